"""Turning a chance of winning into a check, bet, call, raise or fold."""

from random import Random

from draftpoker.bots.betting.equity import pot_odds
from draftpoker.bots.betting.nuts import cannot_lose
from draftpoker.bots.betting.parameters import (
    BLUFFING_SHARE,
    LAST_ROUND_BLUFFING,
    SMALLEST_REAL_BET,
    THRESHOLD_NOISE,
    Style,
)
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.view import View


def choose_wager(
    view: View, chance: float, fraction_dealt: float, style: Style, rng: Random
) -> Action:
    """The move for a hand that expects `chance` of the pot, with so much of its cards dealt."""
    decision = view.decision
    assert decision
    if decision.most:
        total, price = sized_wager(view, decision, style.pot_fraction)
        if _wagers(view, chance, fraction_dealt, price, style, rng):
            return decision.wager(total)
    if not decision.to_call:
        return decision.actions[0]
    fold, call, *_ = decision.actions
    return (
        call if chance >= chance_needed(view, fraction_dealt, style) or cannot_lose(view) else fold
    )


def chance_needed(view: View, fraction_dealt: float, style: Style) -> float:
    """The share of the pot at which a call pays, if everyone live calls too."""
    assert view.decision
    odds = pot_odds(view)
    wariness = style.parameters_for(view.rules).calling.wariness + style.wariness
    margin = 0 if odds.ends_betting else wariness * (1 - fraction_dealt)
    return odds.risk * (1 + margin) / max(odds.final_pot, 1)


def sized_wager(view: View, decision: Decision, pot_fraction: float) -> tuple[int, float]:
    """The legal total nearest to that fraction of the pot, and its share of the pot after it."""
    highest, pot = max(view.wagers), view.pot + decision.to_call
    total = min(max(highest + round(pot_fraction * pot), decision.least), decision.most)
    return total, (total - highest) / (total - highest + pot)


def spare_edge(
    view: View, chance: float, fraction_dealt: float, price: float, style: Style
) -> float:
    """How far a hand's edge is above what a bet, or a raise, needs.

    The edge runs from 0 for an even share of the pot to 1 for all of it.
    """
    rivals, parameters = len(view.live) - 1, style.parameters_for(view.rules)
    base, per_dealt, per_price, discount = (
        parameters.to_raise if faces_a_real_bet(view) else parameters.to_bet
    )
    needed = base + per_dealt * fraction_dealt + per_price * price - discount / rivals
    return (chance * (rivals + 1) - 1) / rivals - needed - style.shyness


def faces_a_real_bet(view: View) -> bool:
    """Whether there is a wager to call, and more than a token one. Those are played as checks."""
    assert view.decision
    least = SMALLEST_REAL_BET * (view.pot - sum(view.wagers))
    is_token = view.rules.betting != "fixed-limit" and max(view.wagers) < least
    return view.decision.to_call > 0 and not is_token


def is_weak(view: View, chance: float) -> bool:
    """Whether a wager with this chance would be a bluff."""
    return chance * len(view.live) < BLUFFING_SHARE


def _wagers(
    view: View, chance: float, fraction_dealt: float, price: float, style: Style, rng: Random
) -> bool:
    """Whether to bet or raise, for value or as a bluff."""
    assert view.decision
    rivals, is_raise = len(view.live) - 1, view.decision.to_call > 0
    noise = THRESHOLD_NOISE * (rng.random() - 0.5)
    if is_weak(view, chance) and rng.random() < _bluff_rate(view, fraction_dealt, price, style):
        return True
    if spare_edge(view, chance, fraction_dealt, price, style) <= noise:
        return False
    if is_raise or rng.random() >= style.traps:
        return True
    return (rivals == 1 and fraction_dealt == 1) or _is_last_to_act(view)


def _bluff_rate(view: View, fraction_dealt: float, price: float, style: Style) -> float:
    """How often a weak hand wagers. Each further rival halves it, and only a late raise bluffs."""
    assert view.decision
    rate: float = style.bluffs * price / 2 ** (len(view.live) - 2)
    if view.decision.to_call:
        return rate if fraction_dealt >= 1 else 0
    return rate * LAST_ROUND_BLUFFING if fraction_dealt >= 1 else rate


def _is_last_to_act(view: View) -> bool:
    """Whether everyone else has checked or is all-in, in a round where nobody has bet."""
    able = len([seat for seat in view.live if view.stacks[seat]])
    return all(event.kind == "check" for event in view.log[1 - able :])

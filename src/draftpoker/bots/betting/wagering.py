"""Turning a chance of winning into a check, bet, call, raise or fold."""

from random import Random

from draftpoker.bots.betting import parameters as fitted
from draftpoker.bots.betting.equity import pot_odds
from draftpoker.bots.betting.nuts import cannot_lose
from draftpoker.bots.betting.parameters import Style
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.view import View


def choose_wager(
    view: View, chance: float, fraction_dealt: float, style: Style, rng: Random
) -> Action:
    """The move for a hand that expects `chance` of the pot, with so much of its cards dealt."""
    decision = view.decision
    assert decision
    if decision.most and (
        total := _total_to_wager(view, decision, chance, fraction_dealt, style, rng)
    ):
        return decision.wager(total)
    if not decision.to_call:
        return decision.actions[0]
    fold, call, *_ = decision.actions
    return (
        call if chance >= chance_needed(view, fraction_dealt, style) or cannot_lose(view) else fold
    )


def chance_needed(view: View, fraction_dealt: float, style: Style) -> float:
    """The share of the pot at which a call pays, if everyone live calls too."""
    odds = pot_odds(view)
    wariness = style.wariness + fitted.WARINESS_WITH_NO_FIXED_LIMIT * (
        view.rules.betting != "fixed-limit"
    )
    margin = 0 if odds.ends_betting else wariness * (1 - fraction_dealt)
    return odds.risk * (1 + margin) / max(odds.final_pot, 1)


def _total_to_wager(
    view: View, decision: Decision, chance: float, fraction_dealt: float, style: Style, rng: Random
) -> int:
    """The total to bet or raise to, or 0 for neither."""
    rivals, highest, pot = len(view.live) - 1, max(view.wagers), view.pot + decision.to_call
    total = min(max(highest + round(style.pot_fraction * pot), decision.least), decision.most)
    price = (total - highest) / (total - highest + pot)
    # The edge runs from 0 for an even share of the pot to 1 for all of it.
    edge = (chance * (rivals + 1) - 1) / rivals
    base, per_dealt, per_price = fitted.TO_RAISE if decision.to_call else fitted.TO_BET
    noise = fitted.THRESHOLD_NOISE * (rng.random() - 0.5)
    leaning = style.shyness - fitted.HEADS_UP_DISCOUNT / rivals + noise
    has_the_edge = edge > leaning + base + per_dealt * fraction_dealt + per_price * price
    if decision.to_call:
        return total if has_the_edge else 0
    is_weak = chance * (rivals + 1) < fitted.BLUFFING_SHARE
    if is_weak and rng.random() < style.bluffs * price / 2 ** (rivals - 1):
        return total
    if not has_the_edge:
        return 0
    is_last_chance = _is_last_to_act(view) or (rivals == 1 and fraction_dealt == 1)
    return 0 if rng.random() < style.traps and not is_last_chance else total


def _is_last_to_act(view: View) -> bool:
    """Whether everyone else has checked or is all-in, in a round where nobody has bet."""
    able = len([seat for seat in view.live if view.stacks[seat]])
    return all(event.kind == "check" for event in view.log[1 - able :])

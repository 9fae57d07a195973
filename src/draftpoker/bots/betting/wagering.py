"""Turning a chance of winning into a check, bet, call, raise or fold."""

from random import Random
from typing import NamedTuple

from draftpoker.bots.betting.nuts import cannot_lose
from draftpoker.bots.betting.pot_odds import pot_odds
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.view import View


class Style(NamedTuple):
    shyness: float = 0.0
    """How much more edge than usual it wants before it bets or raises."""
    bluffs: float = 0.14
    pot_fraction: float = 0.42
    respect: float = 1.0
    """How far it believes rivals' bets."""
    wariness: float = 0.25
    """How much more than its price it takes an early call to cost, for the bets still to come."""
    traps: float = 0.25
    """How often a hand worth a bet is checked instead, so that a check is no invitation."""


STEADY = Style()
CAREFUL = Style(shyness=0.15, bluffs=0.02, pot_fraction=0.35, respect=1.4, wariness=0.8)
BOLD = Style(shyness=-0.1, bluffs=0.8, pot_fraction=0.9, respect=0.8, wariness=0.1)

_WARIER_WITH_NO_FIXED_LIMIT = 0.55


def choose_wager(
    view: View, chance: float, fraction_dealt: float, style: Style, rng: Random
) -> Action:
    """`fraction_dealt` is how much of a player's cards have come, from 0 to 1."""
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
    """For a call to pay. A chance is against everyone live, so they are all taken to call too."""
    odds = pot_odds(view)
    wariness = style.wariness + _WARIER_WITH_NO_FIXED_LIMIT * (view.rules.betting != "fixed-limit")
    margin = 0 if odds.ends_betting else wariness * (1 - fraction_dealt)
    return odds.risk * (1 + margin) / max(odds.final_pot, 1)


def _total_to_wager(
    view: View, decision: Decision, chance: float, fraction_dealt: float, style: Style, rng: Random
) -> int:
    """0 for no bet or raise."""
    rivals, highest, pot = len(view.live) - 1, max(view.wagers), view.pot + decision.to_call
    total = min(max(highest + round(style.pot_fraction * pot), decision.least), decision.most)
    price = (total - highest) / (total - highest + pot)
    # The edge runs from 0 for an even share of the pot to 1 for all of it.
    edge = (chance * (rivals + 1) - 1) / rivals
    needed = style.shyness - 0.24 / rivals + 0.1 * (rng.random() - 0.5)
    if decision.to_call:
        return total if edge > needed + 0.1 + 0.36 * fraction_dealt - 0.1 * price else 0
    if chance * (rivals + 1) < 0.6 and rng.random() < style.bluffs * price / 2 ** (rivals - 1):
        return total
    if edge <= needed - 0.11 + 0.12 * fraction_dealt + 0.23 * price:
        return 0
    is_last_chance = _is_last_to_act(view) or (rivals == 1 and fraction_dealt == 1)
    return 0 if rng.random() < style.traps and not is_last_chance else total


def _is_last_to_act(view: View) -> bool:
    """In a round where nobody has bet: whether everyone else has checked, or is all in."""
    able = len([seat for seat in view.live if view.stacks[seat]])
    return all(event.kind == "check" for event in view.log[1 - able :])

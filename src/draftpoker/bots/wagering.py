"""Turning a chance of winning into a check, bet, call, raise or fold."""

from random import Random
from typing import NamedTuple

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.view import View


class Style(NamedTuple):
    bet_above: float
    raise_above: float
    """Both are how far the chance must be from an even share (0) toward certainty (1)."""
    bluffs: float
    """How often a hopeless hand bets into one opponent. It halves with each one more."""
    pot_fraction: float


def choose_wager(
    view: View, decision: Decision, chance: float, style: Style, rng: Random
) -> Action:
    live, owed = len(view.live), decision.to_call
    edge = (chance * live - 1) / (live - 1)
    if decision.most:
        needed = (style.raise_above if owed else style.bet_above) + 0.1 * (rng.random() - 0.5)
        is_bluff = (
            not owed and chance * live < 0.6 and rng.random() < style.bluffs / 2 ** (live - 2)
        )
        if edge > needed or is_bluff:
            amount = max(view.wagers) + round(style.pot_fraction * (view.pot + owed))
            return decision.wager(min(max(amount, decision.least), decision.most))
    if not owed:
        return decision.actions[0]
    fold, call, *_ = decision.actions
    stake = view.committed[call.seat] + owed
    winnable = 0
    for seat, chips in enumerate(view.committed):
        # The chance is against everyone live, so the pot is counted as if they all call.
        if seat in view.live:
            chips += view.stacks[seat]
        winnable += chips if chips < stake else stake
    return call if chance * winnable >= owed else fold

"""Turning a chance of winning into a check, bet, call, raise or fold."""

from functools import lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.schedule import cards_gained
from draftpoker.engine.view import View


class Style(NamedTuple):
    bet_above: float
    raise_above: float
    """Both are how far the chance must be from an even share (0) toward certainty (1)."""
    bluffs: float
    """How often a hopeless hand bets into one opponent. It halves with each one more."""
    pot_fraction: float
    respect: float = 1.3
    """How much a small bet on a finished hand claims, as the log of the odds."""
    hope: float = 0.0
    """How much of the pot a call expects to win over again, in later bets."""


STEADY = Style(bet_above=0.04, raise_above=0.22, bluffs=0.1, pot_fraction=0.9)
CAREFUL = Style(bet_above=0.2, raise_above=0.45, bluffs=0.02, pot_fraction=0.6, respect=1.8)
BOLD = Style(bet_above=-0.04, raise_above=0.1, bluffs=0.35, pot_fraction=1.2, respect=1.0)

_CLAIMS = {"check": -0.6, "call": 0.25, "bet": 1.0, "raise": 1.3}
_CLAIM_FOR_A_POT = 1.5
"""What a bet of the whole pot adds to the claim of a small one. Larger bets add a little more."""
_EARLY_BELIEF = 0.12
"""What a bet before any card claims, beside one on a finished hand."""
_FADING = 0.5
"""What is left of a claim in the next round."""
_MOST_CLAIMED = 5.0
_LEAST_DOUBT, _DOUBT_A_WAGER, _MOST_DOUBT = 0.05, 0.35, 0.9


def claims(view: View, style: Style) -> list[float]:
    """By seat, how much stronger than usual its betting says it is, as the log of the odds."""
    seats, progress = len(view.stacks), _progress_by_round(view.rules)
    claimed, wagers = [0.0] * seats, [0] * seats
    respect = style.respect * min(1, (seats + 1) / 7)  # At a short table, less is worth a bet.
    pot, belief, size = view.rules.ante * seats, 0.0, 1.0
    for event in view.log:
        kind, seat = event.kind, event.seat or 0
        if kind == "round":
            lateness = progress[event.amount - 1] ** 3
            belief, size = respect * (_EARLY_BELIEF + (1 - _EARLY_BELIEF) * lateness), 1.0
            claimed = [_FADING * claim for claim in claimed]
            wagers = wagers if event.amount == 1 else [0] * seats  # Blinds come before round 1.
        elif kind in ("call", "blind"):
            wagers[seat] += event.amount
            pot += event.amount
        elif kind in ("bet", "raise"):
            size = 1 + _CLAIM_FOR_A_POT * min((event.amount - max(wagers)) / max(pot, 1), 1.5)
            pot += event.amount - wagers[seat]
            wagers[seat] = event.amount
        if kind in _CLAIMS:
            claimed[seat] += belief * size * _CLAIMS[kind]
    return [min(claim, _MOST_CLAIMED) for claim in claimed]


def doubt(view: View) -> float:
    """The chance that the betting means nothing, as where rivals raise from the first card on."""
    earlier = rounds = wagers = 0
    for event in view.log:
        if event.kind == "round":
            earlier, rounds, wagers = earlier + wagers, rounds + 1, 0
        elif event.kind in ("bet", "raise") and event.seat != view.seat:
            wagers += 1
    a_round = earlier / max(1, rounds - 1)
    return min(_MOST_DOUBT, _LEAST_DOUBT + _DOUBT_A_WAGER * max(0, a_round - 0.5))


@lru_cache(maxsize=64)
def _progress_by_round(rules: Rules) -> list[float]:
    """For each betting round, how much of a player's cards have come by then."""
    gained = list(accumulate(cards_gained(rules.phases)))
    rounds = zip(rules.phases, gained, strict=True)
    return [cards / gained[-1] for phase, cards in rounds if isinstance(phase, Bet)]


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
    winnable = 0.0
    for seat, chips in enumerate(view.committed):
        # The chance is against everyone live, so the pot is counted as if they all call.
        if seat in view.live:
            chips += view.stacks[seat]
        winnable += chips if chips < stake else stake
    winnable += style.hope * min(view.pot, view.stacks[call.seat] - owed)
    return call if chance * winnable >= owed else fold

"""Equity and pot odds: the share of a pot to expect, and what a call risks and can win."""

from collections.abc import Iterable
from typing import NamedTuple

from draftpoker.engine.pots import staked
from draftpoker.engine.view import View


class Contest(NamedTuple):
    """How a hand stands in one way of winning: high or low."""

    beating: dict[int, float]
    """By rival, the chance of beating it outright."""
    tying: dict[int, float]
    """By rival, the chance of a tie. It is empty where `beating` already allows for ties."""
    part: float = 1.0
    """How much of the pot goes this way."""


def equity(rivals: Iterable[tuple[float, float]]) -> float:
    """The share of the pot to expect, from each rival's chance of being beaten and of tying."""
    unbeaten = [1.0]  # By the number of rivals who tie, the chance that the rest are beaten.
    for beating, tying in rivals:
        unbeaten = [
            as_many * beating + one_fewer * tying
            for as_many, one_fewer in zip([*unbeaten, 0], [0, *unbeaten], strict=True)
        ]
    return sum([chance / (ties + 1) for ties, chance in enumerate(unbeaten)])


class PotOdds(NamedTuple):
    risk: int
    """The price of the call, less any of it that is sure to come back."""
    pot: int
    """The chips already put in that the caller can win."""
    final_pot: int
    """What the caller can win once it and everyone else live have called."""
    ends_betting: bool
    """Whether the call leaves the caller, or all of its rivals, with nothing more to bet."""


def pot_odds(view: View) -> PotOdds:
    """The odds of a call, for the seat whose decision the view holds."""
    assert view.decision
    seat, paid = view.decision.seat, staked(view.committed, view.paid)
    dead = sum(view.paid)  # The prices of options go to the main pot, which every caller is in.
    limits = list(paid)  # By seat, the most that it could have put in by the showdown.
    for live in view.live:
        limits[live] += view.stacks[live]
    most_matched = min(limits[seat], max(limits[:seat] + limits[seat + 1 :]))
    stake = min(paid[seat] + view.decision.to_call, most_matched)
    return PotOdds(
        risk=max(0, stake - paid[seat]),
        pot=dead + sum([chips if chips < stake else stake for chips in paid]),
        final_pot=dead + sum([chips if chips < stake else stake for chips in limits]),
        ends_betting=stake == most_matched,
    )

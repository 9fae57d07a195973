"""What a call puts at risk and what it can win, leaving out chips that nobody can match."""

from typing import NamedTuple

from draftpoker.engine.view import View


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
    """For the seat whose decision the view holds."""
    assert view.decision
    seat, paid = view.decision.seat, view.committed
    limits = list(paid)  # By seat, the most that it could have put in by the showdown.
    for live in view.live:
        limits[live] += view.stacks[live]
    most_matched = min(limits[seat], max(limits[:seat] + limits[seat + 1 :]))
    stake = min(paid[seat] + view.decision.to_call, most_matched)
    return PotOdds(
        risk=max(0, stake - paid[seat]),
        pot=sum([chips if chips < stake else stake for chips in paid]),
        final_pot=sum([chips if chips < stake else stake for chips in limits]),
        ends_betting=stake == most_matched,
    )

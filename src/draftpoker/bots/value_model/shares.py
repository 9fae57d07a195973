"""How a showdown divided the pot, free of the size of the stakes."""

from collections import Counter

from draftpoker.engine.cards.scoring import Scoring
from draftpoker.engine.pots import Outcome

Shares = dict[int, float]
"""By live seat, its share of the pot."""


def showdown_shares(outcome: Outcome, scorer: Scoring) -> Shares:
    """Each winner's share of the main pot, as if it had no odd chips."""
    winners = outcome.pots[0].shares
    sharing, shares = Counter(winner.side for winner in winners), Shares()
    claimed = [won for sides in scorer.sides_by_scoring if (won := sharing.keys() & sides)]
    parts = {side: len(claimed) * len(sides) for sides in claimed for side in sides}
    for seat, _, side in winners:
        shares[seat] = shares.get(seat, 0) + 1 / parts.get(side, 1) / sharing[side]
    return shares

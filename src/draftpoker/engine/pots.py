"""Side pots, the showdown, and who is paid from each pot."""

from collections.abc import Sequence
from typing import NamedTuple

from draftpoker.engine.cards.scoring import MadeHand, ScoredHand, Side
from draftpoker.engine.events import Won
from draftpoker.engine.state import State


class Share(NamedTuple):
    """What one seat won from one pot, one way."""

    seat: int
    amount: int
    side: Side


class Pot(NamedTuple):
    amount: int
    contestants: tuple[int, ...]
    shares: tuple[Share, ...] = ()


class Outcome(NamedTuple):
    showdown: bool
    """False when everyone else folded or the hand was cancelled, and no card was shown."""
    pots: tuple[Pot, ...]
    """The main pot first."""
    won: tuple[int, ...]
    """By seat, chips taken from the pots."""
    net: tuple[int, ...]
    """By seat, chips won less chips put in."""
    hands: tuple[ScoredHand | None, ...]
    """By seat, the hand that it showed down."""
    cancelled: bool = False
    """Whether the hand was called off. Then there are no pots, and every chip is back."""
    reason: str = ""
    """Why it was cancelled, in words for the whole table. Empty if the players chose to."""

    @property
    def shown(self) -> dict[int, ScoredHand]:
        """`hands`, for the seats that have one."""
        return {seat: hand for seat, hand in enumerate(self.hands) if hand}

    def ranked(self, side: Side) -> list[tuple[int, MadeHand]]:
        """The seats that showed a hand on `side`, with those hands, best first."""
        made = [(seat, best) for seat, hand in self.shown.items() if (best := hand.on(side))]
        return sorted(made, key=lambda entry: entry[1].value, reverse=True)


def build_pots(committed: Sequence[int], live: Sequence[int]) -> list[Pot]:
    """One pot for each different total that a live player has put in."""
    pots = []
    floor = 0
    for level in sorted({committed[seat] for seat in live}):
        amount = sum([min(chips, level) - floor for chips in committed if chips > floor])
        pots.append(Pot(amount, tuple([seat for seat in live if committed[seat] >= level])))
        floor = level
    return pots


def pay_out(state: State) -> Outcome:
    state.refund_unmatched(state.committed)
    live = state.live_from(state.dealer + 1)  # The order in which odd chips go.
    is_showdown, sides = len(live) > 1, state.rules.scorer.sides
    hands: list[ScoredHand | None] = [None] * state.seats
    if is_showdown:
        for seat in live:
            hands[seat] = state.rules.scorer.score(state.cards[seat], state.board)

    pots = []
    won = [0] * state.seats
    for amount, contestants, _ in build_pots(state.committed, live):
        if is_showdown:
            shares = _share_out(amount, contestants, hands, sides)
        else:
            shares = (Share(live[0], amount, sides[0]),)
        pots.append(Pot(amount, contestants, shares))
        for share in shares:
            won[share.seat] += share.amount

    for seat in live:
        if won[seat]:
            state.stacks[seat] += won[seat]
            state.log.append(Won(seat, won[seat]))
    net = tuple([gain - cost for gain, cost in zip(won, state.committed, strict=True)])
    state.committed = [0] * state.seats
    return Outcome(is_showdown, tuple(pots), tuple(won), net, tuple(hands))


def cancelled_outcome(seats: int, reason: str) -> Outcome:
    nothing = (0,) * seats
    return Outcome(False, (), nothing, nothing, (None,) * seats, cancelled=True, reason=reason)


def _share_out(
    amount: int, seats: Sequence[int], hands: Sequence[ScoredHand | None], sides: Sequence[Side]
) -> tuple[Share, ...]:
    """A pot's shares: split between the sides that are won, then among each one's best hands."""
    winners = {side: best for side in sides if (best := _best_seats(seats, hands, side))}
    shares = []
    for side, part in zip(winners, _divide(amount, len(winners)), strict=True):
        for seat, chips in zip(winners[side], _divide(part, len(winners[side])), strict=True):
            shares.append(Share(seat, chips, side))
    return tuple(shares)


def _best_seats(seats: Sequence[int], hands: Sequence[ScoredHand | None], side: Side) -> list[int]:
    values = {
        seat: made.value for seat in seats if (hand := hands[seat]) and (made := hand.on(side))
    }
    best = max(values.values(), default=0)
    return [seat for seat, value in values.items() if value == best]


def _divide(amount: int, ways: int) -> list[int]:
    """So many equal parts, with odd chips going one each to the first."""
    each, odd = divmod(amount, ways)
    return [each + 1] * odd + [each] * (ways - odd)

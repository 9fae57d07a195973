"""Side pots, the showdown, and who is paid from each pot."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeVar

from draftpoker.engine.cards.scoring import NO_SIDE, MadeHand, ScoredHand, Scoring, Side
from draftpoker.engine.errors import DesignError
from draftpoker.engine.events import Collected, Won
from draftpoker.engine.state import State

Taker = TypeVar("Taker")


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
    """False when no card was shown: the hand was ended by folds, or cancelled."""
    pots: tuple[Pot, ...]
    """The main pot first."""
    won: tuple[int, ...]
    """By seat, chips taken from the pots."""
    net: tuple[int, ...]
    """By seat, all the chips gained less all those parted with."""
    hands: tuple[ScoredHand | None, ...]
    """By seat, the hand that it showed down."""
    cancelled: bool = False
    """Whether the hand was called off. Then there are no pots, and every chip is back."""
    reason: str = ""
    """Why it was cancelled, in words for the whole table. Empty if the players chose to."""
    collected: tuple[int, ...] = ()
    """By seat, chips that other players paid to it. It is empty if none did."""

    @property
    def shown(self) -> dict[int, ScoredHand]:
        """`hands`, for the seats that have one."""
        return {seat: hand for seat, hand in enumerate(self.hands) if hand}

    def ranked(self, side: Side) -> list[tuple[int, MadeHand]]:
        """The seats that showed a hand on `side`, with those hands, best first."""
        made = [(seat, best) for seat, hand in self.shown.items() if (best := hand.on(side))]
        return sorted(made, key=lambda entry: entry[1].value, reverse=True)


def staked(committed: Sequence[int], paid: Sequence[int]) -> list[int]:
    """By seat, the antes and bets: what was put in, less what was `paid` for options."""
    if not paid:
        return list(committed)
    return [total - price for total, price in zip(committed, paid, strict=True)]


def build_pots(
    committed: Sequence[int], live: Sequence[int], paid: Sequence[int] = ()
) -> list[Pot]:
    """One pot for each different total that a live player has staked.

    What was `paid` for options is dead money, which goes to the main pot.
    """
    if paid:
        main, *sides = build_pots(staked(committed, paid), live)
        return [main._replace(amount=main.amount + sum(paid)), *sides]
    pots = []
    floor = 0
    levels = sorted({committed[seat] for seat in live})
    for level in levels:
        # A designer's phase can fold those who staked most. Their chips stay in the last pot.
        ceiling = max(committed) if level == levels[-1] else level
        amount = sum([min(chips, ceiling) - floor for chips in committed if chips > floor])
        pots.append(Pot(amount, tuple([seat for seat in live if committed[seat] >= level])))
        floor = level
    return pots


def pay_out(state: State) -> Outcome:
    state.refund_unmatched(staked(state.committed, state.paid))
    live = state.live_from(state.dealer + 1)  # The order in which odd chips go.
    is_showdown, scorer = state.is_contested, state.scorer
    hands: list[ScoredHand | None] = [None] * state.seats
    if is_showdown:
        for seat in live:
            hands[seat] = scorer.score(
                state.cards[seat],
                state.board,
                seat=seat,
                upcards=state.upcards[seat],
                notes=state.notes,
            )
        if scorer.custom:
            _check_comparable(scorer, hands)

    pots = []
    won = [0] * state.seats
    for amount, contestants, _ in build_pots(state.committed, live, state.paid):
        if len(live) > 1:  # If all folded at once, nobody has a claim, and so they tie.
            shares = _share_out(amount, contestants, hands, scorer)
        else:
            shares = (Share(live[0], amount, scorer.sides[0]),)
        pots.append(Pot(amount, contestants, shares))
        for share in shares:
            won[share.seat] += share.amount

    for seat in live:
        if won[seat]:
            state.stacks[seat] += won[seat]
            state.log.append(Won(seat, won[seat]))
    net = tuple([gain - cost for gain, cost in zip(won, state.committed, strict=True)])
    state.committed = [0] * state.seats
    outcome = Outcome(is_showdown, tuple(pots), tuple(won), net, tuple(hands))
    return _with_transfers(state, outcome) if state.transfers else outcome


def _with_transfers(state: State, outcome: Outcome) -> Outcome:
    """Hand over the chips that players paid to each other."""
    net, collected = list(outcome.net), [0] * state.seats
    for payer, payee, chips in state.transfers:
        net[payer] -= chips
        net[payee] += chips
        collected[payee] += chips
    for seat, chips in enumerate(collected):
        if chips:
            state.stacks[seat] += chips
            state.log.append(Collected(seat, chips))
    return outcome._replace(net=tuple(net), collected=tuple(collected))


def cancelled_outcome(seats: int, reason: str) -> Outcome:
    nothing = (0,) * seats
    return Outcome(False, (), nothing, nothing, (None,) * seats, cancelled=True, reason=reason)


def _check_comparable(scorer: Scoring, hands: Sequence[ScoredHand | None]) -> None:
    for side, scoring in scorer.custom.items():
        try:
            sorted(made.value for hand in hands if hand and (made := hand.on(side)))
        except TypeError:
            problem = f"{scoring.title} gave a number for one hand and a tuple for another."
            raise DesignError(f"{problem} Give values of one shape.").at(scoring.where()) from None


def _share_out(
    amount: int, seats: Sequence[int], hands: Sequence[ScoredHand | None], scorer: Scoring
) -> tuple[Share, ...]:
    """A pot's shares: by the scorings that are claimed, then by their sides, then by best hands."""
    claimed = [
        winners
        for sides in scorer.sides_by_scoring
        if (winners := {side: best for side in sides if (best := _best_seats(seats, hands, side))})
    ] or [{NO_SIDE: list(seats)}]
    return tuple(
        [
            Share(seat, chips, side)
            for winners, portion in _divide(amount, claimed)
            for side, part in _divide(portion, winners)
            for seat, chips in _divide(part, winners[side])
        ]
    )


def _best_seats(seats: Sequence[int], hands: Sequence[ScoredHand | None], side: Side) -> list[int]:
    values = {
        seat: made.value for seat in seats if (hand := hands[seat]) and (made := hand.on(side))
    }
    best = max(values.values(), default=0)
    return [seat for seat, value in values.items() if value == best]


def _divide(amount: int, takers: Collection[Taker]) -> list[tuple[Taker, int]]:
    """Each taker with an equal part. Odd chips go one each to the first."""
    each, odd = divmod(amount, len(takers))
    return [(taker, each + (place < odd)) for place, taker in enumerate(takers)]

"""Side pots, and who is paid from each."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from draftpoker.engine.betting import refund_unmatched
from draftpoker.engine.events import Event
from draftpoker.engine.ranking import evaluate, evaluate_low
from draftpoker.engine.state import State


class Share(NamedTuple):
    """What one seat won from one pot, one way."""

    seat: int
    amount: int
    side: Literal["high", "low"]


class Pot(NamedTuple):
    amount: int
    contestants: tuple[int, ...]
    shares: tuple[Share, ...] = ()


class Outcome(NamedTuple):
    showdown: bool
    """False when everyone else folded, and no card was shown."""
    pots: tuple[Pot, ...]
    """The main pot first."""
    won: tuple[int, ...]
    """By seat, chips taken from the pots."""
    net: tuple[int, ...]
    """By seat, chips won less chips put in."""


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
    refund_unmatched(state, state.committed)
    live = state.live_from(state.dealer + 1)  # The order in which odd chips go.
    showdown = len(live) > 1
    highs = {seat: evaluate(state.cards[seat]) for seat in live}
    lows = {}
    if showdown:
        for seat in live:
            state.shown[seat] = state.cards[seat]
        if state.rules.scoring == "hi-lo":
            lows = {seat: evaluate_low(state.cards[seat]) for seat in live}

    pots = []
    won = [0] * state.seats
    for amount, contestants, _ in build_pots(state.committed, live):
        has_low = any(lows.get(seat) for seat in contestants)
        low_half = amount // 2 if has_low else 0
        shares = _split(amount - low_half, contestants, highs, "high")
        if has_low:
            shares += _split(low_half, contestants, lows, "low")
        pots.append(Pot(amount, contestants, shares))
        for share in shares:
            won[share.seat] += share.amount

    for seat in live:
        if won[seat]:
            state.stacks[seat] += won[seat]
            state.log.append(Event("win", seat, won[seat]))
    net = tuple([gain - cost for gain, cost in zip(won, state.committed, strict=True)])
    state.committed = [0] * state.seats
    return Outcome(showdown, tuple(pots), tuple(won), net)


def _split(
    amount: int, seats: Sequence[int], values: Mapping[int, int], side: Literal["high", "low"]
) -> tuple[Share, ...]:
    best = max([values[seat] for seat in seats])
    winners = [seat for seat in seats if values[seat] == best]
    each, odd = divmod(amount, len(winners))
    return tuple([Share(seat, each + (place < odd), side) for place, seat in enumerate(winners)])

"""What the learner is told about some cards. These are plain facts; their worth is learned."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from draftpoker.bots.value_model import feature_keys as fk
from draftpoker.bots.value_model.card_keys import SUIT_MASKS, cards_with, mask_of_ranks, rank_counts
from draftpoker.bots.value_model.feature_keys import Feature
from draftpoker.engine.cards.card import ACE, JOKER
from draftpoker.engine.cards.ranking import (
    STRAIGHTS,
    LazyTable,
    evaluate_high,
    evaluate_lowball,
)
from draftpoker.engine.cards.scoring import Scoring, ScoringRule

Progress = tuple[int, ...]
"""How many cards a player has, with the board, and how many are still to come."""
Sides = Literal[ScoringRule, "both"]
"""Which shapes matter. "both" is high, and low with no qualifier."""
_Facts = TypeVar("_Facts")

_MOST_ENTRIES = 200_000
"""The size of a table. All hands of seven cards fit, while those of ten come to two million."""
_USUAL_HAND = 7

_KICKER_BITS = 16
"""The bits to drop from a value to leave only its category and top rank."""
_STRAIGHT_MASKS = [mask_of_ranks(ranks) for _, ranks in STRAIGHTS]
_IN_A_ROW = LazyTable(lambda held: max((held & each).bit_count() for each in _STRAIGHT_MASKS) // 4)
_TWO_LARGEST_SETS = ((2, 1), (2, 2), (3, 1), (3, 2), (4, 1), (5, 1))
"""The two largest sets, from a pair up to five of a kind."""


class High(NamedTuple):
    set_sizes: tuple[int, int, int]
    """The three largest sets of one rank. Wild cards join the first."""
    first: int
    second: int
    """The ranks of the two largest sets."""
    in_a_row: int
    """The most cards toward one straight."""
    wild: int


class Low(NamedTuple):
    ranks: int
    """How many different ranks count toward a low, up to five."""
    top: int
    next_to_top: int
    total: int


@dataclass(frozen=True, eq=False)
class HandShape:
    """How some cards stand on each side that is played for. Equal ones are one object."""

    cards: int
    high: High | None
    low: Low | None


class Ranks(NamedTuple):
    """All that matters of some cards' ranks."""

    shape: HandShape
    most: int
    next_most: int
    """The sizes of the two largest sets."""
    paired_mask: int
    single_mask: int
    """Masks of the ranks held more than once, and once."""
    paired_count: int
    single_count: int
    """How many cards are held of each."""


class Suits(NamedTuple):
    longest: int
    """Its length, with the wild cards, and up to five."""
    mask: int


def sides_of(scorer: Scoring) -> Sides:
    """A designer's scoring may reward anything, so it gets every shape."""
    if isinstance(scorer.rule, str):
        return scorer.rule
    return "hi-lo" if scorer.is_hi_lo else "both"


def _bounded(describe: Callable[[int], _Facts]) -> LazyTable[_Facts]:
    """A table that starts again when it is full."""

    def work_out(key: int) -> _Facts:
        if len(table) >= _MOST_ENTRIES:
            table.clear()
        return describe(key)

    table = LazyTable(work_out)
    return table


@cache
def ranks_table(rule: Sides) -> LazyTable[Ranks]:
    """The facts about some ranks, by a key less its suits."""
    shape = cache(HandShape)

    def describe(key: int) -> Ranks:
        counts = rank_counts(key)
        cards, wild = sum(counts.values()), counts.pop(JOKER.rank, 0)
        single = [rank for rank, count in counts.items() if count == 1]
        held, held_once = mask_of_ranks(counts), mask_of_ranks(single)
        high = _high(counts, wild, _IN_A_ROW[held])
        low = None if rule == "high" else _low(counts, wild, 8 if rule == "hi-lo" else ACE)
        most, next_most, _ = high.set_sizes
        return Ranks(
            shape(cards, None if rule == "low" else high, low),
            most,
            next_most,
            held - held_once,
            held_once,
            cards - wild - len(single),
            len(single),
        )

    return _bounded(describe)


class Made(NamedTuple):
    """The category and top rank, flushes aside. Greater is better."""

    now: int
    within_reach: int
    """What the best card more would make, for a hand of under seven."""


@cache
def made_table(is_lowball: bool) -> LazyTable[Made]:
    """What some ranks make, by a key less its suits."""
    rank = evaluate_lowball if is_lowball else evaluate_high

    def describe(key: int) -> Made:
        cards = cards_with(key)
        values = rank(cards), rank([*cards, JOKER] if len(cards) < _USUAL_HAND else cards)
        return Made(*(value >> _KICKER_BITS for value in values))

    return _bounded(describe)


def _high(counts: dict[int, int], wild: int, in_a_row: int) -> High:
    sets = sorted(zip(counts.values(), counts, strict=True), reverse=True) + [(0, ACE)] * 3
    (most, first), (fewer, second), (fewest, _) = sets[:3]
    return High((most + wild, fewer, fewest), first, second, min(in_a_row + wild, 5), wild)


def _low(counts: dict[int, int], wild: int, highest: int) -> Low:
    held = {1 if rank == ACE else rank for rank in counts}
    held |= set([rank for rank in range(1, ACE) if rank not in held][:wild])
    lowest = sorted(rank for rank in held if rank <= highest)[:5]
    *_, next_to_top, top = [0, 0, *lowest]
    return Low(len(lowest), top, next_to_top, sum(lowest))


def _suits(key: int) -> Suits:
    counts = [key >> 4 * suit & 15 for suit in range(4)]
    return Suits(min(max(counts), 5), SUIT_MASKS[counts.index(max(counts))])


SUITS = LazyTable(_suits)
"""The longest suit, by the suit bits of a key."""


def hand_features(
    progress: Progress, shape: HandShape, suited: int, is_short: bool
) -> Iterator[Feature]:
    """A hand's features, coarse and fine, so that a rare hand is valued like its neighbours."""
    high, low = shape.high, shape.low
    at, to_come = (*progress, shape.cards), progress[1]
    yield fk.PROGRESS, at
    if is_short:
        yield fk.SHORT_TABLE, at, suited
        yield fk.SHORT_TABLE, at, high and (high.set_sizes[:2], high.in_a_row), low and low.ranks
    if high:
        two_largest, is_straight = high.set_sizes[:2], high.in_a_row == 5
        # What is learned late in a hand holds for the same sets early.
        for sizes in _TWO_LARGEST_SETS:
            if two_largest >= sizes:
                yield fk.SETS_AT_LEAST, sizes
        for size in range(2, two_largest[0] + 1):
            yield fk.LARGEST_SET_AT_LEAST, at, size
        yield fk.SETS, at, high.set_sizes
        yield fk.SETS_AND_SUIT, at, two_largest, suited if suited + to_come >= 5 else 0, is_straight
        if suited + to_come >= 5:
            yield fk.SUITED, at, suited
        if high.in_a_row + to_come >= 5:
            yield fk.STRAIGHT, at, high.in_a_row, suited == 5
        if high.wild:
            yield fk.WILD, at, high.wild
        for rank in range(4, high.first + 1, 1 if two_largest[0] > 2 else 2):
            yield fk.TOP_RANK_AT_LEAST, two_largest[0], to_come > 2, rank
        if to_come < 2:
            yield fk.TOP_RANK, at, two_largest, high.first, suited == 5
            yield fk.SECOND_RANK, at, two_largest, high.second // 4
    if low:
        yield fk.LOW_RANKS, at, low.ranks
        yield fk.LOW_TOP, at, low.ranks, low.top
        yield fk.LOW_TOP_TWO, at, low.ranks, low.top, low.next_to_top
        yield fk.LOW_TOTAL, at, low.ranks, low.total // 3
    if high and low:
        yield fk.BOTH_WAYS, at, low.ranks, two_largest, suited > 3, is_straight

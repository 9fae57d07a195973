"""What the learner is told about some cards. These are plain facts; their worth is learned."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeVar, cast

from draftpoker.bots.keys import cards_with, rank_counts
from draftpoker.engine.cards.card import ACE, JOKER
from draftpoker.engine.cards.lazy import LazyTable
from draftpoker.engine.cards.ranking import STRAIGHTS, evaluate, evaluate_lowball
from draftpoker.engine.cards.scoring import ScoringRule

T = TypeVar("T")
Feature = tuple[object, ...]
Stage = tuple[int, int]
"""How many cards a player has, with the board, and how many are still to come."""

_CATEGORY_AND_TOP_RANK = 16
"""The bits to drop from a value to leave only those."""


class High(NamedTuple):
    groups: tuple[int, int, int]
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


class Ranks(NamedTuple):
    """All that matters of some cards' ranks."""

    sketch: tuple[int, High | None, Low | None]
    """How many cards, and how they stand on each side that is played for."""
    groups: tuple[int, int, int]
    paired: tuple[int, ...]
    single: tuple[int, ...]
    in_sets: int
    """How many cards are of the `paired` ranks."""
    made: int
    """The category and top rank, flushes aside. Greater is better."""


class Suits(NamedTuple):
    lengths: tuple[int, int]
    """Of the two longest, each with the wild cards."""
    longest: int


@cache
def ranks_table(rule: ScoringRule) -> LazyTable[Ranks]:
    """By a key less its suits."""
    shared: dict[object, object] = {}

    def once(value: T) -> T:
        """Most of these tuples recur, and the table has tens of thousands of entries."""
        return cast(T, shared.setdefault((type(value), value), value))

    def describe(key: int) -> Ranks:
        counts, cards = rank_counts(key), cards_with(key)
        wild = counts.pop(JOKER.rank, 0)
        high = _high(counts, wild)
        low = None if rule == "high" else _low(counts, wild, 8 if rule == "hi-lo" else ACE)
        value = evaluate_lowball(cards) if rule == "low" else evaluate(cards)
        return Ranks(
            once((len(cards), None if rule == "low" else high, low)),
            once(high.groups),
            once(tuple(rank for rank, count in counts.items() if count > 1)),
            once(tuple(rank for rank, count in counts.items() if count == 1)),
            sum(count for count in counts.values() if count > 1),
            value >> _CATEGORY_AND_TOP_RANK,
        )

    return LazyTable(describe)


def _high(counts: dict[int, int], wild: int) -> High:
    sets = sorted(((count, rank) for rank, count in counts.items()), reverse=True)
    (most, first), (fewer, second), (fewest, _), *_ = [*sets, *[(0, ACE)] * 3]
    in_a_row = wild + max(len(needed & counts.keys()) for _, needed in STRAIGHTS)
    return High((most + wild, fewer, fewest), first, second, min(in_a_row, 5), wild)


def _low(counts: dict[int, int], wild: int, highest: int) -> Low:
    held = {1 if rank == ACE else rank for rank in counts}
    held |= set([rank for rank in range(1, ACE) if rank not in held][:wild])
    lowest = sorted(rank for rank in held if rank <= highest)[:5]
    *_, next_to_top, top = [0, 0, *lowest]
    return Low(len(lowest), top, next_to_top, sum(lowest))


def _suits(key: int) -> Suits:
    counts = [key >> 4 * suit & 15 for suit in range(4)]
    *_, second, first = sorted(counts)
    return Suits((min(first, 5), min(second, 5)), counts.index(first))


SUITS = LazyTable(_suits)
"""By the suit bits of a key."""


def hand_features(
    stage: Stage, sketch: tuple[int, High | None, Low | None], suits: tuple[int, int]
) -> Iterator[Feature]:
    """Coarse and fine side by side, so that a rare hand is valued like its common neighbours."""
    count, high, low = sketch
    at, suited = (*stage, count), suits[0]
    yield "stage", at
    if high:
        pairs, is_straight, to_come = high.groups[:2], high.in_a_row == 5, stage[1]
        yield "groups", at, high.groups
        yield "groups and suit", at, pairs, suited if suited + to_come >= 5 else 0, is_straight
        if suited + to_come >= 5:
            yield "suits", at, suited
        if high.in_a_row + to_come >= 5:
            yield "straight", at, high.in_a_row, suited == 5
        if high.wild:
            yield "wild", at, high.wild
        for rank in range(4, high.first + 1, 2):
            yield "first at least", pairs[0], to_come > 2, rank
        if to_come < 2:
            yield "first", at, pairs, high.first, suited == 5
            yield "second, roughly", at, pairs, high.second // 4
    if low:
        yield "low", at, low.ranks
        yield "low top", at, low.ranks, low.top
        yield "low top two", at, low.ranks, low.top, low.next_to_top
        yield "low total", at, low.ranks, low.total // 3
    if high and low:
        yield "both ways", at, low.ranks, pairs, suited > 3, is_straight

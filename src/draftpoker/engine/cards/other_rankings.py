"""The deuce-to-seven and short-deck rankings, which only a designer's scoring uses.

Each ranks up to five cards, with jokers for the wild ones. Greater is better.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

from draftpoker.engine.cards.card import ACE, JOKER, Card
from draftpoker.engine.cards.ranking import (
    PAST_EVERY_HAND,
    Category,
    category_of,
    grouped,
    hand_value,
    ranks_of,
)

LOWEST_OF_A_SHORT_DECK = 6
_SHORT_DECK = range(LOWEST_OF_A_SHORT_DECK, ACE + 1)
_SHORT_DECK_WHEEL = [ACE, 9, 8, 7, 6]
_SWAPPED = {Category.FLUSH: Category.FULL_HOUSE, Category.FULL_HOUSE: Category.FLUSH}


def evaluate_deuce_to_seven(five: Sequence[Card]) -> int:
    """A value like `evaluate_lowball`'s, in which aces are high and straights and flushes count."""
    return _deuce_to_seven(*_shape(five))


def evaluate_short_deck(five: Sequence[Card]) -> int:
    """A value like `evaluate`'s, but for `with_flush_and_full_house_swapped`."""
    return _short_deck(*_shape(five))


def with_flush_and_full_house_swapped(value: int) -> int:
    category = category_of(value)
    return hand_value(_SWAPPED.get(category, category), ranks_of(value))


def _shape(five: Sequence[Card]) -> tuple[tuple[int, ...], int, bool]:
    """The natural ranks, how many cards are wild, and whether all five could be of one suit."""
    natural = [card for card in five if card != JOKER]
    is_suited = len(five) == 5 and len({card.suit for card in natural}) <= 1
    return tuple(sorted([card.rank for card in natural])), len(five) - len(natural), is_suited


@cache
def _deuce_to_seven(ranks: tuple[int, ...], wild: int, is_suited: bool) -> int:
    """A wild card never makes a pair or a flush."""
    lacking = [rank for rank in range(2, ACE + 1) if rank not in ranks]
    hands = (sorted(ranks + more, reverse=True) for more in combinations(lacking, wild))
    return PAST_EVERY_HAND - min(_standard(hand, is_suited and not wild) for hand in hands)


@cache
def _short_deck(ranks: tuple[int, ...], wild: int, is_suited: bool) -> int:
    values = []
    for more in combinations_with_replacement(_SHORT_DECK, wild):
        hand = sorted(ranks + more, reverse=True)
        is_flush = is_suited and len({*more} - {*ranks}) == wild  # Each fills a rank that it lacks.
        if hand == _SHORT_DECK_WHEEL:
            kind = Category.STRAIGHT_FLUSH if is_flush else Category.STRAIGHT
            values.append(hand_value(kind, [*hand[1:], 1]))
            continue
        values += [with_flush_and_full_house_swapped(_standard(hand, False))]
        if is_flush:
            values.append(with_flush_and_full_house_swapped(_flush(hand)))
    return max(values)


def _standard(ranks: list[int], is_flush: bool) -> int:
    """The value of ranks, given highest first, with aces only high."""
    unsuited = hand_value(Category.STRAIGHT, ranks) if _is_a_run(ranks) else grouped(ranks)
    return max(unsuited, _flush(ranks)) if is_flush else unsuited


def _flush(ranks: list[int]) -> int:
    return hand_value(Category.STRAIGHT_FLUSH if _is_a_run(ranks) else Category.FLUSH, ranks)


def _is_a_run(ranks: list[int]) -> bool:
    return len(set(ranks)) == 5 and ranks[0] - ranks[-1] == 4

"""Which hand beats which: high, low and showing. Greater is always better.

A high value is a category followed by five ranks, four bits each, in order of importance.

`evaluate` adds up one key per card. The sum counts the cards of each suit and of each rank, and
the rank counts look the value up in a table that fills as new hands are met.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import combinations
from typing import TypeVar

from draftpoker.engine.cards.card import ACE, ALL_CARDS, JOKER, Card, Cards, as_cards
from draftpoker.engine.errors import TooManyCardsError

Value = TypeVar("Value")


class LazyTable(dict[int, Value]):
    """A dict that works out each entry when first asked. A hit is quicker than a cached call."""

    def __init__(self, work_out: Callable[[int], Value]) -> None:
        self.work_out = work_out

    def __missing__(self, key: int) -> Value:
        value = self[key] = self.work_out(key)
        return value


MOST_CARDS = 10
"""The most in a hand, with the board."""
_MOST_TO_EVALUATE = 7


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9

    @property
    def label(self) -> str:
        return self.name.lower().replace("_", " ")


_CATEGORY_SHIFT = 20
_RANK_SHIFTS = (16, 12, 8, 4, 0)


def category_of(value: int) -> Category:
    return Category(value >> _CATEGORY_SHIFT)


def ranks_of(value: int) -> list[int]:
    """The ranks that make a high value, most important first. A wheel's ace is 1."""
    return [rank for shift in _RANK_SHIFTS if (rank := value >> shift & 15)]


def hand_value(category: Category, ranks: Iterable[int]) -> int:
    value = category << _CATEGORY_SHIFT
    for shift, rank in zip(_RANK_SHIFTS, ranks, strict=False):
        value |= rank << shift
    return value


_RANKS_DOWN = range(ACE, 1, -1)
_ONE_OF_RANK = {rank: 1 << 4 * (rank - 2) for rank in range(2, JOKER.rank + 1)}
STRAIGHTS = [
    (top, {r if r > 1 else ACE for r in range(top - 4, top + 1)}) for top in range(14, 4, -1)
]
_GROUPS = (
    (Category.FIVE_OF_A_KIND, 5, 0),
    (Category.FOUR_OF_A_KIND, 4, 0),
    (Category.FULL_HOUSE, 3, 2),
    (Category.THREE_OF_A_KIND, 3, 0),
    (Category.TWO_PAIR, 2, 2),
    (Category.PAIR, 2, 0),
)


def _unpack(counts: int) -> tuple[list[int], int]:
    """The natural ranks, highest first, and the number of jokers."""
    ranks = [rank for rank in _RANKS_DOWN for _ in range(counts >> 4 * (rank - 2) & 15)]
    jokers = counts // _ONE_OF_RANK[JOKER.rank]
    return ranks, jokers


def grouped(ranks: list[int]) -> int:
    """The value of ranks, given highest first, when straights and flushes do not count."""
    counts = {rank: ranks.count(rank) for rank in ranks}
    most = max(counts.values(), default=0)
    for category, first, second in _GROUPS:
        if first > most:
            continue
        lead = next(rank for rank in ranks if counts[rank] >= first)
        made = [lead] * first
        if second:
            made += [r for r in ranks if r != lead and counts[r] >= second][:second]
        if len(made) == first + second:
            return hand_value(category, made + [r for r in ranks if r not in made])
    return hand_value(Category.HIGH_CARD, ranks)


def _straight(category: Category, ranks: list[int], jokers: int) -> int:
    held = set(ranks)
    if len(held) + jokers >= 5:
        for top, needed in STRAIGHTS:
            if len(needed - held) <= jokers:
                return hand_value(category, range(top, top - 5, -1))
    return 0


def _best_unsuited(counts: int) -> int:
    ranks, jokers = _unpack(counts)
    if jokers >= 4 and len(ranks) + jokers >= 5:
        return hand_value(Category.FIVE_OF_A_KIND, [ACE if jokers > 4 else ranks[0]] * 5)
    if jokers:
        without = counts - _ONE_OF_RANK[JOKER.rank]
        return max(_UNSUITED[without + _ONE_OF_RANK[rank]] for rank in _RANKS_DOWN)
    return max(grouped(ranks), _straight(Category.STRAIGHT, ranks, 0))


def _best_suited(counts: int) -> int:
    ranks, jokers = _unpack(counts)
    lacking = [rank for rank in _RANKS_DOWN if rank not in ranks]
    flush = hand_value(Category.FLUSH, sorted(ranks + lacking[:jokers], reverse=True))
    return max(flush, _straight(Category.STRAIGHT_FLUSH, ranks, jokers))


_UNSUITED: LazyTable[int] = LazyTable(_best_unsuited)
_SUITED = LazyTable(_best_suited)

_SUIT_BITS = 16
# Each suit's count starts at 3, so that a fifth card sets the top bit of its four.
_NO_CARDS = 0x3333
_FIVE_OF_A_SUIT = 0x8888
_KEYS = [
    _ONE_OF_RANK[card.rank] << _SUIT_BITS | (0x1111 if card.is_joker else 1 << 4 * card.suit)
    for card in ALL_CARDS
]
_SEQUENCES = (tuple, list)


def evaluate(cards: Iterable[Card] | str) -> int:
    """The value of the best poker hand in up to seven cards. Greater is better; equal ties."""
    if not isinstance(cards, _SEQUENCES):
        cards = wild_as_jokers(cards)
    if len(cards) > _MOST_TO_EVALUATE:
        raise TooManyCardsError(f"A hand has at most {_MOST_TO_EVALUATE} cards, not {len(cards)}.")
    key = _NO_CARDS
    for card in cards:
        if type(card) is not Card:
            return evaluate_high(wild_as_jokers(cards))
        key += _KEYS[card]
    if key & _FIVE_OF_A_SUIT:
        return max(_UNSUITED[key >> _SUIT_BITS], _best_flush(cards, key))
    return _UNSUITED[key >> _SUIT_BITS]


def wild_as_jokers(given: Iterable[Card] | str) -> Cards:
    """Cards however a program gives them, with a joker for each that knows itself to be wild."""
    if not isinstance(given, str) and isinstance(given, Iterable):
        given = [JOKER if isinstance(card, Card) and card.is_wild else card for card in given]
    return as_cards(given)


def evaluate_high(cards: Sequence[Card]) -> int:
    """`evaluate` for up to ten cards, with no checks. One calling the other would slow it."""
    key = _NO_CARDS
    for card in cards:
        key += _KEYS[card]
    if key & _FIVE_OF_A_SUIT:
        return max(_UNSUITED[key >> _SUIT_BITS], _best_flush(cards, key))
    return _UNSUITED[key >> _SUIT_BITS]


def _best_flush(cards: Sequence[Card], key: int) -> int:
    """The value of the best flush. With three jokers or more, several suits can make one."""
    best = 0
    for suit in range(4):
        if key >> 4 * suit & 8:
            suited = 0
            for card in cards:
                if card & 3 == suit or card == JOKER:
                    suited += _KEYS[card]
            best = max(best, _SUITED[suited >> _SUIT_BITS])
    return best


def low_cards(cards: Sequence[Card]) -> list[int]:
    """The different ranks of eight or under, lowest first and ace as 1. Jokers fill the gaps."""
    held = {1 if card.rank == ACE else card.rank for card in cards}
    natural = [rank for rank in range(1, 9) if rank in held]
    wild = [rank for rank in range(1, 9) if rank not in held][: cards.count(JOKER)]
    return sorted(natural + wild)


def low_ranks(cards: Sequence[Card]) -> list[int]:
    """The best eight-or-better low, highest rank first and ace as 1; empty if there is none."""
    best = low_cards(cards)[:5]
    return best[::-1] if len(best) == 5 else []


def evaluate_low(cards: Sequence[Card]) -> int:
    """The value of the best low. Greater is better, and 0 is no low."""
    ranks = low_ranks(cards)
    return hand_value(Category.HIGH_CARD, (15 - rank for rank in ranks))


PAST_EVERY_HAND = len(Category) << _CATEGORY_SHIFT


def _best_lowball(counts: int) -> int:
    natural, jokers = _unpack(counts)
    ranks = [1 if rank == ACE else rank for rank in natural]
    ranks += [rank for rank in range(1, ACE) if rank not in ranks][:jokers]
    if len(set(ranks)) >= 5:
        ranks = sorted(set(ranks))[:5]
    fives = combinations(sorted(ranks, reverse=True), min(5, len(ranks)))
    return PAST_EVERY_HAND - min(grouped(list(five)) for five in fives)


_LOWBALL = LazyTable(_best_lowball)


def evaluate_lowball(cards: Sequence[Card]) -> int:
    """The value of the lowest five, with no qualifier. Greater is better."""
    key = 0
    for card in cards:
        key += _KEYS[card]
    return _LOWBALL[key >> _SUIT_BITS]


def as_high(lowball: int) -> int:
    """The pairs and ranks behind a value from `evaluate_lowball`, with aces as 1."""
    return PAST_EVERY_HAND - lowball


def _best_showing(counts: int) -> tuple[int, int]:
    """The value, and the rank of the leading group."""
    ranks, jokers = _unpack(counts)
    lead = max(ranks, key=ranks.count, default=ACE)
    return grouped(sorted(ranks + [lead] * jokers, reverse=True)), lead


_SHOWING = LazyTable(_best_showing)
_RANK_AND_SUIT = [(card.rank, card.suit) for card in ALL_CARDS]
_NO_SUIT = -1


@lru_cache(maxsize=256)  # The same cards order a betting round, and then the flop after it.
def evaluate_showing(cards: Cards) -> tuple[int, int]:
    """The value of face-up cards, then the best suit in their leading group, to break a tie."""
    key = 0
    for card in cards:
        key += _KEYS[card]
    value, lead = _SHOWING[key >> _SUIT_BITS]
    best_suit = _NO_SUIT
    for card in cards:
        rank, suit = _RANK_AND_SUIT[card]
        if rank == lead and suit > best_suit:
            best_suit = suit
    return value, best_suit

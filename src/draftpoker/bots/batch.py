"""Ranking and drafting many hands at once. Arrays have a row a card and a column a hand."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from draftpoker.bots.keys import KEYS, SUIT_BITS, SUIT_MASK, cards_with
from draftpoker.bots.potential import FLUSH_WORTH, Potential
from draftpoker.engine.cards.card import ALL_CARDS
from draftpoker.engine.cards.ranking import MOST_CARDS, evaluate, evaluate_low

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

CARD_KEYS = np.array(KEYS, dtype=np.int64)
_HALF_BITS = 21


def _number_the_rank_counts() -> tuple[NDArray[Any], NDArray[Any], Ints]:
    """A number for each of the 116,280 ways to hold up to seven ranks, found in two halves."""
    halves = [
        (size, sum(1 << 3 * rank for rank in ranks))
        for size in range(MOST_CARDS + 1)
        for ranks in combinations_with_replacement(range(_HALF_BITS // 3), size)
    ]
    sizes, keys = np.array(halves).T
    # Halves are in order of size, so those that fit beside a given half come first.
    partners = np.searchsorted(sizes, MOST_CARDS - sizes, side="right")
    starts, places = (np.zeros(1 << _HALF_BITS, dtype=kind) for kind in (np.int32, np.int16))
    starts[keys] = np.cumsum(partners) - partners
    places[keys] = np.arange(len(keys))
    rows = [keys[:count] << _HALF_BITS | key for key, count in zip(keys, partners, strict=True)]
    return starts, places, np.concatenate(rows)


_STARTS, _PLACES, _RANKS_KEYS = _number_the_rank_counts()


def _numbered(keys: Ints) -> Ints:
    low_half = keys >> SUIT_BITS & (1 << _HALF_BITS) - 1
    numbers = _STARTS.take(low_half) + _PLACES.take(keys >> SUIT_BITS + _HALF_BITS)
    wide: Ints = numbers.astype(np.int64)
    return wide


class _LazyArray:
    """A table that asks plain Python for each entry once. No entry may be negative."""

    def __init__(self, keys: Ints, work_out: Callable[[int], float], dtype: type) -> None:
        self._keys, self._work_out = keys, work_out
        self._values: NDArray[Any] = np.full(len(keys), -1, dtype=dtype)

    def take(self, numbers: Ints) -> NDArray[Any]:
        values = self._values.take(numbers)
        if values.min(initial=0) < 0:
            missing = np.unique(numbers[values < 0])
            self._values[missing] = list(map(self._work_out, self._keys[missing].tolist()))
            return self._values.take(numbers)
        return values


_UNSUITED = _LazyArray(_RANKS_KEYS, lambda key: evaluate(cards_with(key)), np.int32)
_SUITED = _LazyArray(_RANKS_KEYS, lambda key: evaluate(cards_with(key, suited=True)), np.int32)
_LOW = _LazyArray(_RANKS_KEYS, lambda key: evaluate_low(cards_with(key)), np.int32)
_KEYS_IN_SUIT = np.array(
    [[KEYS[card] * (card.suit == suit or card.is_joker) for card in ALL_CARDS] for suit in range(4)]
)


def keys_of(cards: Ints) -> Ints:
    keys = np.zeros(cards.shape[1:], dtype=np.int64)
    for row in cards:
        keys += CARD_KEYS.take(row)
    return keys


def evaluate_ranks(keys: Ints) -> NDArray[np.int32]:
    """What `evaluate` would give if flushes did not count."""
    return _UNSUITED.take(_numbered(keys))


def evaluate_highs(cards: Ints) -> NDArray[np.int32]:
    """What `evaluate` gives for each column."""
    keys = keys_of(cards)
    values = evaluate_ranks(keys)
    five_of_a_suit = keys + 0x3333 & 0x8888
    flushes = np.flatnonzero(five_of_a_suit)
    suits = np.searchsorted([0x80, 0x800, 0x8000], five_of_a_suit[flushes], side="right")
    suited = _KEYS_IN_SUIT[suits, cards[:, flushes]].sum(axis=0)
    values[flushes] = np.maximum(values[flushes], _SUITED.take(_numbered(suited)))
    return values


def evaluate_lows(cards: Ints) -> NDArray[np.int32]:
    return _LOW.take(_numbered(keys_of(cards)))


class BatchPotential:
    """The potential of a row of hands, with each of some rows of cards on offer."""

    def __init__(self, potential: Potential) -> None:
        self._hi_lo = potential.hi_lo
        self._high = _LazyArray(_RANKS_KEYS, potential.high.work_out, np.float32)
        self._low = _LazyArray(_RANKS_KEYS, potential.low.work_out, np.float32)
        suits_keys = np.arange(SUIT_MASK + 1)
        self._flush = [
            _LazyArray(suits_keys, each.work_out, np.float32) for each in potential.flush
        ]

    def with_each(self, keys: Ints, held: int, offered: Ints) -> Floats:
        grown = keys + CARD_KEYS.take(offered)
        numbers = _numbered(grown)
        high: Floats = self._high.take(numbers)
        high += self._flush[held + 1].take(grown & SUIT_MASK) * np.maximum(FLUSH_WORTH - high, 0)
        if self._hi_lo:
            high += self._low.take(numbers)
        return high


batch_potential = lru_cache(maxsize=8)(BatchPotential)

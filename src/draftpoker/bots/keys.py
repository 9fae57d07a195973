"""A hand as one number: the sum of its cards' keys, which counts each suit and each rank.

The low 16 bits count the suits, four bits each; a joker adds to all four. Above them each rank,
from the two to the joker, has three bits.
"""

from collections.abc import Iterable

from draftpoker.engine.cards.card import ALL_CARDS, JOKER, Card, card_of

SUIT_BITS = 16
SUIT_MASK = (1 << SUIT_BITS) - 1
RANKS = range(2, JOKER.rank + 1)

KEYS = [
    1 << 3 * (card.rank - 2) + SUIT_BITS | (0x1111 if card.is_joker else 1 << 4 * card.suit)
    for card in ALL_CARDS
]


def key_of(cards: Iterable[Card]) -> int:
    key = 0
    for card in cards:
        key += KEYS[card]
    return key


def rank_counts(ranks_key: int) -> dict[int, int]:
    """How many there are of each rank held, from a key less its suits."""
    return {rank: count for rank in RANKS if (count := ranks_key >> 3 * (rank - 2) & 7)}


def cards_with(ranks_key: int, *, suited: bool = False) -> list[Card]:
    """Some cards of these ranks: all of one suit, or too mixed for a flush."""
    ranks = [rank for rank, count in rank_counts(ranks_key).items() for _ in range(count)]
    return [
        JOKER if rank == JOKER.rank else card_of(rank, 0 if suited else place % 4)
        for place, rank in enumerate(ranks)
    ]

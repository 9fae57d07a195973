"""Cards as numbers that are quick to add up and to count.

A hand's key is the sum of its cards' keys. The low 16 bits count the suits, four bits each; a
joker adds to all four. Above them each rank, from the two to the joker, has four bits too.
A mask has a bit for each different card.
"""

from collections.abc import Iterable
from functools import lru_cache

from draftpoker.engine.cards.card import ALL_CARDS, JOKER, Card, Cards, card_of

SUIT_BITS = 16
SUIT_MASK = (1 << SUIT_BITS) - 1

KEYS = [
    1 << 4 * (card.rank - 2) + SUIT_BITS | (0x1111 if card.is_joker else 1 << 4 * card.suit)
    for card in ALL_CARDS
]


def rank_counts(ranks_key: int) -> dict[int, int]:
    """How many there are of each rank held, from a key less its suits."""
    ranks = range(2, JOKER.rank + 1)
    return {rank: count for rank in ranks if (count := ranks_key >> 4 * (rank - 2) & 15)}


def cards_with(ranks_key: int) -> list[Card]:
    """Some cards of these ranks, too mixed for a flush."""
    ranks = [rank for rank, count in rank_counts(ranks_key).items() for _ in range(count)]
    return [
        JOKER if rank == JOKER.rank else card_of(rank, place % 4)
        for place, rank in enumerate(ranks)
    ]


@lru_cache(maxsize=256)  # A seat goes over what it has seen at every turn.
def mask_of(cards: Cards) -> int:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def mask_of_ranks(ranks: Iterable[int]) -> int:
    return sum([0b1111 << 4 * (rank - 2) for rank in ranks])


SUIT_MASKS = [mask_of(ALL_CARDS[suit:52:4]) for suit in range(4)]

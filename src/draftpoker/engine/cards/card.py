"""Cards, and their notation."""

import re
from collections.abc import Iterable

from draftpoker.engine.errors import NotationError, quoted

RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
ACE = 14


class Card(int):
    """A card. It is an int so that it can index tables: 2c is 0, As is 51, a joker is 52."""

    __slots__ = ()

    @property
    def rank(self) -> int:
        """2 to 14 (ace); 15 for a joker."""
        return self // 4 + 2

    @property
    def suit(self) -> int:
        """0 to 3: clubs, diamonds, hearts, spades. It means nothing for a joker."""
        return self % 4

    @property
    def is_joker(self) -> bool:
        return self == JOKER

    def __bool__(self) -> bool:
        return True  # The two of clubs is a card too.

    def __repr__(self) -> str:
        return "Jk" if self.is_joker else RANK_LETTERS[self.rank - 2] + SUIT_LETTERS[self.suit]


Cards = tuple[Card, ...]

ALL_CARDS = tuple(Card(number) for number in range(53))
JOKER = ALL_CARDS[52]


def card_of(rank: int, suit: int) -> Card:
    return ALL_CARDS[(rank - 2) * 4 + suit]


_BY_SPELLING = {str(card).lower(): card for card in ALL_CARDS} | {"joker": JOKER}
# Outline suits, and the selectors that phones put after a suit to make it an emoji.
_TO_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")


def parse_card(text: str) -> Card:
    spelling = text.strip().lower().translate(_TO_LETTERS).replace("10", "t")
    if spelling not in _BY_SPELLING:
        raise NotationError(
            f"{quoted(text)} is not a card. Write a rank and a suit, like As or 10d, or Jk."
        )
    return _BY_SPELLING[spelling]


def parse_cards(text: str) -> Cards:
    """Read cards such as ``"As Td 10h, K♠ Jk"``, in any letter case."""
    return tuple(parse_card(word) for word in re.split(r"[\s,]+", text) if word)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def without(cards: Cards, card: Card) -> Cards:
    """`cards` less one copy of `card`."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]

"""Cards, their notation, and decks of them."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import SupportsIndex

from draftpoker.engine.errors import NotationError, TableError, quoted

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

    @property
    def is_wild(self) -> bool:
        """True of a joker. A `CardInPlay` also knows whether its rank is wild."""
        return self == JOKER

    def __bool__(self) -> bool:
        return True  # The two of clubs is a card too.

    def __repr__(self) -> str:
        return "Jk" if self.is_joker else RANK_LETTERS[self.rank - 2] + SUIT_LETTERS[self.suit]


class CardInPlay(Card):
    """A card as a designer's code is given it. It equals the natural card."""

    wild_ranks: Container[int]
    """The ranks that are wild in its hand. A phase's cards share one set, which it may change."""
    pile: object = None
    slot: int | None = None
    """Where it lay, and where in a grid. These tell apart equal cards, such as two jokers."""

    @property
    def is_wild(self) -> bool:
        return self == JOKER or self.rank in self.wild_ranks


def in_play(card: Card, wild_ranks: Container[int]) -> CardInPlay:
    """A new object for that card, which is wild whenever its rank is among `wild_ranks`."""
    copy = CardInPlay(card)
    copy.wild_ranks = wild_ranks
    return copy


Cards = tuple[Card, ...]

ALL_CARDS = tuple(Card(number) for number in range(53))
JOKER = ALL_CARDS[52]


def card_of(rank: int, suit: int) -> Card:
    return ALL_CARDS[(rank - 2) * 4 + suit]


_BY_SPELLING = {str(card).lower(): card for card in ALL_CARDS} | {"joker": JOKER}
# Outline suits, and the selectors that phones put after a suit to make it an emoji.
_TO_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUIT_LETTERS * 2, "\ufe0e\ufe0f")


_ONE_CARD = re.compile("|".join(sorted(_BY_SPELLING, key=len, reverse=True)))


def _spelling(text: str) -> str:
    return text.strip().lower().translate(_TO_LETTERS).replace("10", "t")


def parse_card(text: str) -> Card:
    if _spelling(text) not in _BY_SPELLING:
        raise NotationError(
            f"{quoted(text)} is not a card. Write a rank and a suit, like As or 10d, or Jk."
        )
    return _BY_SPELLING[_spelling(text)]


def parse_cards(text: str) -> Cards:
    """Read cards such as ``"As Td 10h, K♠ Jk"`` or ``"Ah7c"``, in any letter case."""
    if not isinstance(text, str):
        raise NotationError(f"{quoted(text)} is not text. Write cards like 'As Kd 7h'.")
    cards: list[Card] = []
    for word in re.findall(r"[^\s,]+", text):
        pieces = _ONE_CARD.findall(_spelling(word))
        cards += map(parse_card, pieces if "".join(pieces) == _spelling(word) else [word])
    return tuple(cards)


def as_cards(given: Iterable[Card | str] | str) -> Cards:
    """Cards however a program gives them: as text, or as any iterable of cards or their names."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        return parse_cards(given)
    return tuple([card if type(card) is Card else _as_card(card) for card in given])


def _as_card(given: object) -> Card:
    if isinstance(given, int | SupportsIndex) and 0 <= given.__index__() < len(ALL_CARDS):
        return ALL_CARDS[given]
    return parse_card(str(given))


def face(card: Card) -> str:
    """A card as the screens show it, such as 10♥."""
    return "Jk★" if card.is_joker else str(card)[0].replace("T", "10") + SUIT_SYMBOLS[card.suit]


_CARD_IN_TEXT = re.compile(
    r"(?<!\w)(?!(?<=of )\ws\b|\ws (?:are|wild)\b)"  # Not "pair of 7s" or "7s are wild".
    r"(?!(?<![\w,:] )A[shd],? (?!(?:and|or|is|for|to)\b)[a-z])"  # Nor "As you like".
    r"([2-9TJQKA][cdhs]|Jk)(?!\w)"
)


def with_cards(text: str) -> list[str | Card]:
    """A designer's text, with a card in place of each word, such as Td, that spells one."""
    parts = enumerate(_CARD_IN_TEXT.split(text))
    return [parse_card(part) if at % 2 else part for at, part in parts if part]


def with_faces(text: str) -> str:
    """A designer's text, with its cards as the screens show them."""
    return _CARD_IN_TEXT.sub(lambda found: face(parse_card(found[0])), text)


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def without(cards: Cards, card: Card) -> Cards:
    """`cards` less one copy of `card`."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def without_each(cards: Cards, gone: Iterable[Card]) -> Cards:
    for card in gone:
        cards = without(cards, card)
    return cards


def missing_from(cards: Iterable[Card], wanted: Iterable[Card]) -> Cards:
    """Those of `wanted` that `cards` lacks. Each copy of a card counts once."""
    left, missing = list(cards), []
    for card in wanted:
        if card in left:
            left.remove(card)
        else:
            missing.append(card)
    return tuple(missing)


def ordered_deck(decks: int, jokers: int, lowest_rank: int = 2) -> list[Card]:
    return sorted(ALL_CARDS[card_of(lowest_rank, 0) : JOKER] * decks + (JOKER,) * jokers)


def complete_deck(top: Sequence[Card], full: Sequence[Card]) -> Cards:
    """`top`, then whatever it leaves of the ordered deck `full`."""
    different = set(top)
    has_one_of_each = len(top) == len(different) == len(full) and different.issuperset(full)
    if has_one_of_each or sorted(top) == full:  # The first is quicker, and the usual case.
        return tuple(top)
    left = Counter(full)
    for card, count in Counter(top).items():
        if count > left[card]:
            times = {1: "once", 2: "twice"}.get(count, f"{count} times")
            key = "jokers" if card == JOKER else "decks" if card in full else "lowest_rank"
            raise TableError(
                f"deck: {card} is there {times}, but these rules have {left[card] or 'none'}. "
                f"Take it out, or change {key} in the rules."
            )
        left[card] -= count
    return (*top, *left.elements())

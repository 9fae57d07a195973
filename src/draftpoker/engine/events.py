"""What everyone saw happen in a hand.

A single pick from a pack, or card chosen from a hand, is not an event, so their order is no news.
"""

from dataclasses import dataclass
from operator import attrgetter
from typing import Any, ClassVar

from draftpoker.engine.cards.card import Card, Cards


def _alias(field: str) -> Any:
    """A public attribute that answers with one of the event's own fields."""
    return property(attrgetter(field))


class _Event:
    """An event. Every kind has the public attributes `kind`, `seat`, `amount` and `cards`."""

    kind: ClassVar[str]
    all_in = False

    @property
    def amount(self) -> int:
        return 0

    @property
    def cards(self) -> Cards:
        return ()


class _TableEvent(_Event):
    seat: ClassVar[None] = None


@dataclass(frozen=True)
class _SeatEvent(_Event):
    seat: int


@dataclass(frozen=True)
class _Payment(_SeatEvent):
    chips: int
    amount = _alias("chips")


@dataclass(frozen=True)
class _Wager(_SeatEvent):
    total: int
    """The seat's whole wager in this round."""
    all_in: bool = False
    amount = _alias("total")


@dataclass(frozen=True)
class _PileTurn(_SeatEvent):
    pile: int
    """Which pile, from 0."""

    @property
    def amount(self) -> int:
        return self.pile + 1


@dataclass(frozen=True)
class Anted(_TableEvent):
    kind = "ante"
    chips_each: int
    amount = _alias("chips_each")


@dataclass(frozen=True)
class CardsDealt(_SeatEvent):
    kind = "deal"
    face_down: int
    upcards: Cards
    amount = _alias("face_down")
    cards = _alias("upcards")


@dataclass(frozen=True)
class PacksDealt(_TableEvent):
    kind = "packs"
    size: int
    amount = _alias("size")


@dataclass(frozen=True)
class PassingEnded(_TableEvent):
    kind = "drafted"
    cards_held: int
    amount = _alias("cards_held")


@dataclass(frozen=True)
class FlopDealt(_TableEvent):
    kind = "flop"
    flop: Cards
    """The whole flop, with any card left from the last one."""
    cards = _alias("flop")


@dataclass(frozen=True)
class FlopPicked(_SeatEvent):
    kind = "flop-pick"
    card: Card

    @property
    def cards(self) -> Cards:
        return (self.card,)


@dataclass(frozen=True)
class BoardDealt(_TableEvent):
    kind = "board"
    new_cards: Cards
    cards = _alias("new_cards")


@dataclass(frozen=True)
class CardsShown(_SeatEvent):
    kind = "show"
    turned: Cards
    cards = _alias("turned")


@dataclass(frozen=True)
class _Parting(_TableEvent):
    cards_each: int
    amount = _alias("cards_each")


@dataclass(frozen=True)
class CardsGiven(_Parting):
    kind = "give"
    to_the_left: bool


class CardsDiscarded(_Parting):
    kind = "discard"


class PilePassed(_PileTurn):
    kind = "pile-pass"


class PilePicked(_PileTurn):
    kind = "pile-pick"


class StockPicked(_SeatEvent):
    kind = "stock-pick"


@dataclass(frozen=True)
class RoundOpened(_SeatEvent):
    kind = "round"
    number: int
    """Which round, from 1, counting those that were skipped."""
    amount = _alias("number")


class Checked(_SeatEvent):
    kind = "check"


class Folded(_SeatEvent):
    kind = "fold"


class FoldedByOption(Folded):
    """A fold in a designer's phase, which is no part of a betting round."""


@dataclass(frozen=True)
class Called(_Payment):
    kind = "call"
    all_in: bool = False


@dataclass(frozen=True)
class BlindPosted(_Payment):
    kind = "blind"
    all_in: bool = False


class BetMade(_Wager):
    kind = "bet"


class Raised(_Wager):
    kind = "raise"


class Refunded(_Payment):
    kind = "refund"


class Won(_Payment):
    kind = "win"


class Collected(_Payment):
    """At the payout, a seat got the chips that others had paid to it."""

    kind = "collect"


@dataclass(frozen=True)
class LaidOut(_TableEvent):
    """A designer's phase put cards face up in the middle."""

    kind = "middle"
    new_cards: Cards
    cards = _alias("new_cards")


@dataclass(frozen=True)
class OptionChosen(_SeatEvent):
    """An answer to a designer's question, and what it visibly did. Its cards are sorted."""

    kind = "choose"
    label: str
    """The option's label, if the question was public."""
    taken: Cards
    """The cards that everyone saw the seat take."""
    taken_unseen: int
    drawn: Cards
    """The cards that it drew face up."""
    drawn_unseen: int
    given: Cards
    """The cards that everyone saw it give up."""
    given_unseen: int
    to: int | None
    paid: int
    paid_to: int | None
    is_forced: bool
    """Whether it was the only option."""
    all_in: bool = False
    amount = _alias("paid")

    @property
    def cards(self) -> Cards:
        return self.taken + self.drawn + self.given

    @property
    def moves_cards(self) -> bool:
        return bool(self.cards or self.taken_unseen or self.drawn_unseen or self.given_unseen)


@dataclass(frozen=True)
class Mucked(_Event):
    """A designer's phase put cards out of play."""

    kind = "muck"
    seat: int | None
    """Whose they were, or None for the middle's."""
    face_up: Cards
    face_down: int
    amount = _alias("face_down")
    cards = _alias("face_up")


@dataclass(frozen=True)
class Revealed(_Event):
    """A designer's phase showed everyone cards, which stay where they are."""

    kind = "reveal"
    seat: int | None
    """Whose they are, if they are in a hand."""
    shown: Cards
    cards = _alias("shown")


@dataclass(frozen=True)
class Peeked(_SeatEvent):
    """A designer's phase showed cards to one seat alone."""

    kind = "peek"
    count: int
    amount = _alias("count")


@dataclass(frozen=True)
class Tagged(_SeatEvent):
    kind = "tag"
    text: str


@dataclass(frozen=True)
class Reshuffled(_TableEvent):
    kind = "reshuffle"
    count: int
    """How many cards the new deck has."""
    amount = _alias("count")


@dataclass(frozen=True)
class Said(_TableEvent):
    kind = "say"
    text: str


@dataclass(frozen=True)
class WildSet(_TableEvent):
    kind = "wild"
    ranks: tuple[int, ...]
    """Every rank that is wild from now on."""


BettingMove = Checked | Called | Folded | BetMade | Raised
PileMove = PilePassed | PilePicked | StockPicked
Move = BettingMove | PileMove | FlopPicked | OptionChosen
"""Something that a player chose to do."""
Dealing = CardsDealt | PacksDealt | FlopDealt | BoardDealt | LaidOut
PhaseEnd = PassingEnded | CardsGiven | CardsDiscarded | CardsShown
Announcement = Said | Revealed | Reshuffled
"""News that stays on the screens for a while."""
Payment = Anted | BlindPosted | Refunded | Won | Collected
Event = (
    Move | Dealing | PhaseEnd | Announcement | Payment | RoundOpened
    | WildSet | Mucked | Peeked | Tagged
)  # fmt: skip

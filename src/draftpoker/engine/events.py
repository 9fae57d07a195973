"""What everyone saw happen in a hand.

A single pick from a pack, or card chosen from a hand, is not an event, so their order is no news.
"""

from dataclasses import dataclass
from typing import ClassVar

from draftpoker.engine.cards.card import Card, Cards


class _Event:
    """`kind`, `seat`, `amount` and `cards` are the public API, and answer for every event."""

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

    @property
    def amount(self) -> int:
        return self.chips


@dataclass(frozen=True)
class _Wager(_SeatEvent):
    total: int
    """For the round."""
    all_in: bool = False

    @property
    def amount(self) -> int:
        return self.total


@dataclass(frozen=True)
class _PileTurn(_SeatEvent):
    pile: int
    """From 0."""

    @property
    def amount(self) -> int:
        return self.pile + 1


@dataclass(frozen=True)
class Anted(_TableEvent):
    kind = "ante"
    chips_each: int

    @property
    def amount(self) -> int:
        return self.chips_each


@dataclass(frozen=True)
class CardsDealt(_SeatEvent):
    kind = "deal"
    face_down: int
    upcards: Cards

    @property
    def amount(self) -> int:
        return self.face_down

    @property
    def cards(self) -> Cards:
        return self.upcards


@dataclass(frozen=True)
class PacksDealt(_TableEvent):
    kind = "packs"
    size: int

    @property
    def amount(self) -> int:
        return self.size


@dataclass(frozen=True)
class PassingEnded(_TableEvent):
    kind = "drafted"
    cards_held: int

    @property
    def amount(self) -> int:
        return self.cards_held


@dataclass(frozen=True)
class FlopDealt(_TableEvent):
    kind = "flop"
    flop: Cards
    """With any card left from the last one."""

    @property
    def cards(self) -> Cards:
        return self.flop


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

    @property
    def cards(self) -> Cards:
        return self.new_cards


@dataclass(frozen=True)
class CardsShown(_SeatEvent):
    kind = "show"
    turned: Cards

    @property
    def cards(self) -> Cards:
        return self.turned


@dataclass(frozen=True)
class _Parting(_TableEvent):
    cards_each: int

    @property
    def amount(self) -> int:
        return self.cards_each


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
    """From 1, counting rounds that were skipped."""

    @property
    def amount(self) -> int:
        return self.number


class Checked(_SeatEvent):
    kind = "check"


class Folded(_SeatEvent):
    kind = "fold"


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


BettingMove = Checked | Called | Folded | BetMade | Raised
PileMove = PilePassed | PilePicked | StockPicked
Move = BettingMove | PileMove | FlopPicked
"""Something that a player chose to do."""
Dealing = CardsDealt | PacksDealt | FlopDealt | BoardDealt
PhaseEnd = PassingEnded | CardsGiven | CardsDiscarded | CardsShown
Event = Move | Dealing | PhaseEnd | Anted | BlindPosted | RoundOpened | Refunded | Won

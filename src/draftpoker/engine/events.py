"""What has happened in a hand: events that everyone saw, and looks that only one seat had."""

from typing import Literal, NamedTuple

from draftpoker.engine.cards import Card, Cards

EventKind = Literal[
    "ante",  # amount each
    "packs",  # dealt, of `amount` cards
    "deal",  # `amount` cards face down and `cards` face up
    "drafted",  # a pass draft ended with everyone holding `amount` cards
    "flop",  # now `cards`
    "flop-pick",
    "pile-pass",  # `amount` is the pile, from 1
    "pile-pick",
    "stock-pick",
    "round",  # betting round `amount`, from 1, which `seat` opens
    "check",
    "call",  # `amount` is what it cost
    "fold",
    "bet",  # `amount` is the total for the round
    "raise",
    "refund",
    "win",
]

from_fields = tuple.__new__
"""``from_fields(Event, (...))`` with every field is twice as quick as ``Event(...)``."""


class Event(NamedTuple):
    """Something public. A single pick from a pack is not an event, so their order is no news."""

    kind: EventKind
    seat: int | None = None
    amount: int = 0
    cards: Cards = ()
    all_in: bool = False


class Look(NamedTuple):
    """Cards that one seat saw in private, and what became of them."""

    source: Literal["pack", "pile", "stock", "deal"]
    origin: int
    """Which pack (in the order dealt) or pile, from 0."""
    seen: Cards
    """Sorted, and including the card kept."""
    kept: Card | None
    passed_to: int | None
    when: int
    """How many public events came before it."""

    @property
    def left(self) -> Cards:
        """The cards seen and not kept."""
        return self.seen if self.kept is None else without(self.seen, self.kept)


def without(cards: Cards, card: Card) -> Cards:
    """`cards` less one copy of `card`."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]

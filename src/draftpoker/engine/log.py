"""A hand's history: the log that everyone saw, and the looks that only one seat had."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal, NamedTuple, overload

from draftpoker.engine.cards.card import Card, Cards, without
from draftpoker.engine.events import Event


class Log(Sequence[Event]):
    """The events so far, as an immutable sequence.

    It shares the hand's own list, which only ever grows, so making one costs the same however
    long the hand has run.
    """

    __slots__ = ("_events", "_length")

    def __init__(self, events: Sequence[Event]) -> None:
        self._events, self._length = events, len(events)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Event]:
        return islice(self._events, self._length)

    @overload
    def __getitem__(self, at: int) -> Event: ...

    @overload
    def __getitem__(self, at: slice) -> tuple[Event, ...]: ...

    def __getitem__(self, at: int | slice) -> Event | tuple[Event, ...]:
        places = range(self._length)
        if isinstance(at, slice):
            return tuple([self._events[place] for place in places[at]])
        return self._events[places[at]]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __reduce__(self) -> tuple[type["Log"], tuple[tuple[Event, ...]]]:
        return Log, (tuple(self),)


NOBODY = -1
"""The `origin` of a peek at cards that are in no hand."""


class Look(NamedTuple):
    """Cards that one seat saw in private, and what became of them."""

    source: Literal[
        "pack", "pile", "stock", "deal", "give", "gift", "discard",
        "offer", "peek", "take", "draw",
    ]  # fmt: skip
    """The last four are a designer's: cards shown with a choice or with none, taken, and drawn."""
    origin: int
    """Which pack (in the order dealt) or pile, from 0. For a gift or a peek, whose they were."""
    seen: Cards
    """The cards seen, with the one kept. They are sorted, unless a designer's phase showed them."""
    kept: Card | None
    passed_to: int | None
    when: int
    """How many public events came before it."""
    prompt: str = ""
    """For a peek, what the designer's phase said of the cards."""
    is_forced: bool = False
    """Whether the seat that gave the cards up had no choice."""

    @property
    def left(self) -> Cards:
        """The cards seen and not kept."""
        return self.seen if self.kept is None else without(self.seen, self.kept)

    @property
    def is_news(self) -> bool:
        """Whether its player must be told, since it was no move of theirs and adds no card."""
        return self.source == "peek" or (self.is_forced and bool(self.lost))

    @property
    def gained(self) -> Cards:
        """The cards that joined the seat's hand."""
        if self.source in ("gift", "take"):
            return self.seen
        return () if self.kept is None else (self.kept,)

    @property
    def lost(self) -> Cards:
        """The cards that left the seat's hand."""
        return self.seen if self.source in ("give", "discard") else ()

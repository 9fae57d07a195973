"""Everything on the table during a hand, hidden cards included. It never leaves the engine."""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence
from typing import Protocol

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards import Card, Cards
from draftpoker.engine.events import Event, Look
from draftpoker.engine.ranking import evaluate_showing
from draftpoker.engine.rules import Rules

Pack = tuple[int, Cards]
"""Which pack it is, in the order dealt, and its cards, sorted so that no gap shows."""


class State:
    __slots__ = (
        "button",
        "cards",
        "committed",
        "dealer",
        "dealt",
        "draft_order",
        "flop",
        "fresh",
        "held",
        "live",
        "log",
        "looks",
        "packs",
        "packs_dealt",
        "pass_step",
        "pile",
        "piles",
        "rules",
        "seats",
        "shown",
        "stacks",
        "stock",
        "wagers",
    )

    def __init__(
        self, rules: Rules, stacks: Sequence[int], deck: Cards, dealer: int, number: int
    ) -> None:
        seats = self.seats = len(stacks)
        self.rules = rules
        self.dealer = self.button = dealer
        self.pass_step = 1 if rules.passes_left(number) else -1
        self.live = tuple(range(seats))
        self.stacks = list(stacks)
        self.wagers = [0] * seats
        self.committed = [0] * seats

        self.stock = deque(deck)
        self.dealt = 0
        self.cards: list[Cards] = [()] * seats
        self.shown: list[Cards] = [()] * seats
        self.fresh: list[Cards] = [()] * seats
        # Lags behind `cards` in a pass draft, where the order of picks must tell nobody anything.
        self.held = [0] * seats
        self.packs: list[list[Pack]] = [[] for _ in range(seats)]
        self.packs_dealt = 0
        self.flop: Cards = ()
        self.draft_order: tuple[int, ...] = ()
        self.piles: list[Cards] = []
        self.pile = 0

        self.log: list[Event] = []
        self.looks: list[tuple[Look, ...]] = [()] * seats

    def draw(self, count: int) -> Cards:
        self.dealt += count
        return tuple(map(deque.popleft, (self.stock,) * count))

    def gain(self, seat: int, card: Card, *, face_up: bool = False) -> None:
        self.cards[seat] += (card,)
        self.held[seat] += 1
        if face_up:
            self.shown[seat] += (card,)

    def pay(self, seat: int, chips: int) -> None:
        self.stacks[seat] -= chips
        self.committed[seat] += chips

    def next_live(self, seat: int, step: int = 1) -> int:
        """The nearest live seat to the left of `seat`, or to the right for a step of -1."""
        seat = (seat + step) % self.seats
        while seat not in self.live:
            seat = (seat + step) % self.seats
        return seat

    def live_from(self, first: int) -> list[int]:
        """The live seats clockwise, starting at `first`."""
        live = self.live
        at = bisect_left(live, first)
        return list(live[at:] + live[:at])

    def weakest_showing_first(self) -> list[int]:
        # Only a game of one's own can tie here; then the order is from the dealer's left.
        return sorted(
            self.live_from(self.dealer + 1), key=lambda s: evaluate_showing(self.shown[s])
        )


class Stage(Protocol):
    """A phase under way: a draft or a betting round."""

    turn: int | None
    """Who acts next, or None when the stage is over."""

    def can_act(self, seat: int) -> bool: ...

    def decision(self, seat: int) -> Decision:
        """The choice in front of a seat that can act."""

    def play(self, action: Action) -> None:
        """Make a move of a seat that can act, or raise IllegalActionError and change nothing."""

"""One attempt at playing a view's history again, on the real phases, with a deck of blank cards.

Each card stands for its place in the deck, and gets a face when the viewer sees it. Each phase
replays its own moves, in `resample`, and leaves rivals' hidden choices to a `Guesser`.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from draftpoker.engine.actions import Action, ActionKind, Decision, Effect
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.events import CardsShown, Event
from draftpoker.engine.log import Look
from draftpoker.engine.resampling.faces import Faces, Place
from draftpoker.engine.state import State


class HiddenChoice(NamedTuple):
    """A rival's choice of a card, which the viewer did not see."""

    seat: int
    kind: ActionKind
    offered: Cards
    will_show: bool = False
    """Whether the chosen card turns face up when the phase ends."""
    is_passed_on: bool = False
    """Whether the chosen card goes to another player."""


class Guesser(Protocol):
    def guess(self, choice: HiddenChoice, history: "HistoryReplay") -> Place:
        """Which of the places on offer the rival chose."""

    def note_deal(self, seat: int, places: Cards) -> None:
        """Take note of the face-down cards that a seat holds after a deal."""


class BlankState(State):
    def weakest_showing_first(self) -> list[int]:
        return list(self.live)  # Blank cards have no rank, and the log gives the order.


class Observations(Protocol):
    """What the viewer has seen: the parts of a `View` that a replay follows."""

    @property
    def log(self) -> Sequence[Event]: ...
    @property
    def looks(self) -> tuple[Look, ...]: ...
    @property
    def decision(self) -> Decision | None: ...
    @property
    def pending(self) -> Effect: ...


class HistoryReplay:
    def __init__(
        self, viewer: int, view: Observations, state: State, faces: Faces, guesser: Guesser
    ) -> None:
        self.viewer, self.view, self.state = viewer, view, state
        self.faces, self.guesser = faces, guesser
        self.actions: list[Action] = []
        """The moves so far, with places for cards."""
        self.is_at_last_phase = False
        """Whether the phase being replayed is the one that the view is in."""
        self._events_seen = self._looks_seen = 0

    @property
    def next_event(self) -> Event | None:
        at, log = len(self.state.log), self.view.log
        return log[at] if at < len(log) else None

    @property
    def looks_to_come(self) -> tuple[Look, ...]:
        return self.view.looks[self._looks_seen :]

    def next_shown(self, seat: int) -> Cards:
        """The cards that the seat turns up next."""
        later = self.view.log[len(self.state.log) :]
        return next((e.cards for e in later if isinstance(e, CardsShown) and e.seat == seat), ())

    def pick(self, seat: int, offered: Cards, *, will_show: bool = False) -> Action:
        """A pick from face-down cards: the viewer's as it was, or a guess at a rival's."""
        if seat != self.viewer:
            choice = HiddenChoice(seat, "pick", offered, will_show)
            return Action(seat, "pick", card=self.guesser.guess(choice, self))
        look = self.looks_to_come[0]
        self.faces.see(offered, look.seen)
        return Action(seat, "pick", card=self.faces.place_of(look.kept, offered))

    def record(self, action: Action) -> None:
        """Take note of a move that has just been played."""
        self.actions.append(action)
        self.see_what_is_new()

    def see_what_is_new(self) -> None:
        """Give faces to the cards of every event and look since the last call."""
        log, looks = self.state.log, self.state.looks[self.viewer]
        for at in range(self._looks_seen, len(looks)):
            is_same_pack = (
                at and looks[at].source == "pack" and looks[at].seen == looks[at - 1].left
            )
            if not is_same_pack:
                self.faces.see(looks[at].seen, self.view.looks[at].seen)
        for at in range(self._events_seen, len(log)):
            places, cards = log[at].cards, self.view.log[at].cards
            if isinstance(log[at], CardsShown):  # They are sorted, so their order says nothing.
                self.faces.see(places, cards)
            else:
                for place, card in zip(places, cards, strict=True):
                    self.faces.see((place,), (card,))
        self._events_seen, self._looks_seen = len(log), len(looks)

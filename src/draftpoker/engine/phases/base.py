"""What every phase provides, and what every phase under way does."""

from abc import ABC, abstractmethod
from copy import copy
from typing import ClassVar, Generic, NamedTuple, Self, TypeVar

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.custom.unused import is_in_a_phase
from draftpoker.engine.errors import DesignError
from draftpoker.engine.resampling.history_replay import HistoryReplay
from draftpoker.engine.rules.options import Options
from draftpoker.engine.state import State

Status_co = TypeVar("Status_co", covariant=True)


class CardCounts(NamedTuple):
    """What each live player has at some point of a schedule."""

    down: int = 0
    up: int = 0
    in_pack: int = 0
    drawn: int = 0
    """Cards taken from the deck so far for each player, packs included."""
    board: int = 0
    is_known: bool = True
    """False after a designer's phase, whose cards are not counted until it is played."""

    @property
    def held(self) -> int:
        return self.down + self.up

    @property
    def in_hand(self) -> int:
        return self.held + self.board

    def plus(self, **changes: int) -> "CardCounts":
        return self._replace(**{key: getattr(self, key) + by for key, by in changes.items()})


class Stage(ABC, Generic[Status_co]):
    """A phase under way. Its attributes are immutable, unless it overrides `copy`."""

    turn: int | None
    """Who acts next, or None when the phase is over."""

    def can_act(self, state: State, seat: int) -> bool:
        return seat == self.turn

    @abstractmethod
    def decision(self, state: State, seat: int) -> Decision:
        """The choice in front of a seat that can act."""

    @abstractmethod
    def play(self, state: State, action: Action) -> None:
        """Make a move of a seat that can act, or raise IllegalActionError and change nothing."""

    @abstractmethod
    def status(self, state: State, seat: int | None) -> Status_co:
        """What `seat`, or the public, may be told about the phase."""

    def resampled_move(self, history: HistoryReplay) -> Action | None:
        """The next move of a replayed history, or None once that has reached the view's moment."""
        return None

    def copy(self) -> Self:
        return copy(self)


class PhaseBase(ABC):
    """One step of a schedule. It is plain data, so that it can be saved and compared."""

    notation: ClassVar[str]
    """How it is written, for the message that lists the phases."""
    passes_cards: ClassVar[bool] = False
    """Whether cards go from each player to a neighbour."""

    def __new__(cls, *args: object, **named: object) -> Self:
        if is_in_a_phase():
            raise DesignError(
                f"{cls.__name__}(...) does nothing inside a phase. Put it in the schedule."
            )
        return super().__new__(cls)

    @property
    def cards_lost(self) -> int:
        """How many cards it takes out of each player's hand."""
        return 0

    @classmethod
    @abstractmethod
    def parse(cls, words: str) -> Self | None:
        """The phase that some lower-case words spell, or None if they are not this kind's."""

    @abstractmethod
    def __str__(self) -> str:
        """What `parse` reads."""

    @abstractmethod
    def count_cards(self, before: CardCounts) -> CardCounts:
        """The counts after this phase, or a RulesError if it cannot follow `before`."""

    def cards_set_aside(self, rules: Options) -> int:
        """Cards that it needs beyond those of the players. Phases of one kind share them."""
        return 0

    @abstractmethod
    def begin(self, state: State) -> Stage[object] | None:
        """Do what needs no choice, and give the stage that takes the choices, if there are any."""

    def resample(self, history: HistoryReplay) -> None:
        """Play this phase of a view's history again, guessing at what the viewer did not see."""
        stage = self.begin(history.state)
        history.see_what_is_new()
        while stage and stage.turn is not None and (action := stage.resampled_move(history)):
            stage.play(history.state, action)
            history.record(action)

"""The moves on offer to one player, and which of them is selected."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.view import View
from draftpoker.game.offers import card_places
from draftpoker.tui.table import keys


class OfferedMove(NamedTuple):
    key: str
    label: str
    action: Action
    is_preset: bool = False


class Chooser(ABC):
    """The selection for one decision. It is made afresh, so that none outlives its turn."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.decision = view, decision
        self.seat = decision.seat
        self.selected: int | None = None
        self.chances: Mapping[Action, float] = {}
        """The chance of winning after each choice, once the coach has been asked."""

    @property
    @abstractmethod
    def choices(self) -> list[OfferedMove]: ...

    @abstractmethod
    def press(self, typed: str) -> str:
        """Take a typed character. If it selects nothing, nothing stays selected; this says why."""

    @property
    def action(self) -> Action | None:
        """What Enter would do."""
        return None if self.selected is None else self.choices[self.selected].action

    @property
    def has_selection(self) -> bool:
        """Whether Esc has anything to drop."""
        return self.selected is not None or self.is_typing

    @property
    def is_typing(self) -> bool:
        """Whether an amount is being typed, which then takes every character."""
        return False

    @property
    def problem(self) -> str:
        """What is wrong with the amount that is being typed."""
        return ""

    def select(self, index: int | None) -> None:
        self.selected = index

    def point_at(self, action: Action) -> None:
        self.select([choice.action for choice in self.choices].index(action))

    def move(self, step: int) -> None:
        if self.selected is None:
            self.select(0 if step > 0 else len(self.choices) - 1)
        else:
            self.select((self.selected + step) % len(self.choices))

    def step(self, direction: int) -> None:
        """Take an up arrow (1) or a down arrow (-1)."""
        self.move(-direction)

    def _index_of(self, key: str) -> int | None:
        return next((at for at, choice in enumerate(self.choices) if choice.key == key), None)


class CardChooser(Chooser):
    def __init__(self, view: View, decision: Decision) -> None:
        super().__init__(view, decision)
        self.places = card_places(view, decision)

    @property
    def choices(self) -> list[OfferedMove]:
        kind = self.decision.actions[0].kind
        picks = [
            OfferedMove(keys.CARD_KEYS[at : at + 1], "", Action(self.seat, kind, card=card))
            for at, card in enumerate(self.places)
            if card
        ]
        passes = [action for action in self.decision.actions if action.kind == "pass"]
        return picks + [OfferedMove(keys.MOVE_KEYS["pass"], "Pass", action) for action in passes]

    def press(self, typed: str) -> str:
        self.selected = self._index_of(typed)
        if self.selected is None:
            return "Choose a card with its number, the arrows or the mouse."
        return ""

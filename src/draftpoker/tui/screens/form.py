"""A screen of fields, with a line that explains the one in focus or says what is wrong."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import Static

from draftpoker.tui.paint.controls import Control
from draftpoker.tui.screens.base import BACK, HELP, GameScreen, Result, key


class Form(GameScreen[Result]):
    # Without priority, so that a button in focus gets Enter first.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "Next row; ← → or digits change it", key_display="↓ Tab"),
        Binding("up", "move(-1)", "Row above", key_display="↑"),
        Binding("enter", "onward", "Move on, or press a button", key_display="Enter"),
        key("escape", "back", "Go back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.explanation = Static(classes="explanation")

    def keys(self) -> Sequence[Control]:
        moves = [Control("↑↓", "move", "move(1)"), Control("←→", "change", "")]
        return [*moves, Control("Enter", "next", "onward"), BACK, HELP]

    def explain(self, text: str, *, is_problem: bool = False) -> None:
        self.explanation.update(Text(text))
        self.explanation.set_class(is_problem, "problem")

    def action_move(self, step: int) -> None:
        if step > 0:
            self.focus_next()
        else:
            self.focus_previous()

    def action_onward(self) -> None:
        self.focus_next()

    def on_input_submitted(self) -> None:
        self.action_onward()

    def on_descendant_focus(self, focus: events.DescendantFocus) -> None:
        self.explain(getattr(focus.widget, "hint", ""))

"""A screen of fields, with a line that explains the one in focus or says what is wrong."""

from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.widgets import Button, Static

from draftpoker.tui.terminal.widgets.fields import NumberStepper, Stepper
from draftpoker.tui.terminal.widgets.keys import BACK, key
from draftpoker.tui.terminal.widgets.screen import GameScreen, Result


class Form(GameScreen[Result]):
    # Without priority, so that a button in focus gets Enter first.
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down", "move(1)", "move", "Move between rows", shown_as="↑↓", priority=False),
        key("up", "move(-1)", priority=False),
        key("enter", "onward", "next", "Move on, or press a button", priority=False),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self.explanation = Static(classes="explanation")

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
        # A click on a button both presses and focuses it, and its problem must stay.
        if not (isinstance(focus.widget, Button) and self.explanation.has_class("problem")):
            self.explain(getattr(focus.widget, "hint", ""))

    def on_stepper_changed(self, changed: Stepper.Changed) -> None:
        field = changed.stepper
        if isinstance(field, NumberStepper) and field.is_wrong:
            self.explain(field.problem, is_problem=True)
        else:
            self.explain(field.hint)
            self.field_changed(field)

    def on_number_stepper_refused(self, refused: NumberStepper.Refused) -> None:
        self.explain(refused.stepper.problem, is_problem=True)

    def field_changed(self, field: Stepper) -> None:
        pass

"""Small questions, asked over whatever is on screen."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, OptionList, Static

from draftpoker.engine.errors import DraftPokerError
from draftpoker.tui.paint.controls import Control
from draftpoker.tui.screens.base import BACK, HELP, GameScreen, key
from draftpoker.tui.widgets.fields import TextField

Answer = TypeVar("Answer")


class Dialog(GameScreen[Answer]):
    BINDINGS: ClassVar[list[BindingType]] = [key("escape", "back", "Go back")]

    def __init__(self, title: str, note: str = "") -> None:
        super().__init__()
        self._title, self._note = title, note

    def body(self) -> ComposeResult:
        yield from ()

    def content(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static(Text(self._title), classes="title")
            if self._note:
                yield Static(Text(self._note), classes="note")
            yield from self.body()


class Menu(Dialog[Answer], Generic[Answer]):
    """Gives the value of the item chosen, or None for Esc. The safest item goes first."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("enter", "choose", "Choose; the arrows move", "Enter")
    ]

    def __init__(self, title: str, items: Sequence[tuple[str, Answer]], note: str = "") -> None:
        super().__init__(title, note)
        self.items = items
        self._list = OptionList(*(self._label(at) for at in range(len(items))), compact=True)
        self._marked = 0

    def body(self) -> ComposeResult:
        yield self._list

    def keys(self) -> Sequence[Control]:
        return [Control("↑↓", "move", "down"), Control("Enter", "choose", "choose"), BACK, HELP]

    def action_down(self) -> None:
        self._list.action_cursor_down()

    def action_choose(self) -> None:
        self.leave(self.items[self._list.highlighted or 0][1])

    @on(OptionList.OptionSelected)
    def _clicked(self, selected: OptionList.OptionSelected) -> None:
        self.leave(self.items[selected.option_index][1])

    @on(OptionList.OptionHighlighted)
    def _mark(self, highlighted: OptionList.OptionHighlighted) -> None:
        """With a glyph, for terminals without colour."""
        before, self._marked = self._marked, highlighted.option_index
        self._list.replace_option_prompt_at_index(before, self._label(before))
        self._list.replace_option_prompt_at_index(self._marked, self._label(self._marked, "▶"))

    def _label(self, at: int, mark: str = " ") -> Text:
        return Text(f"{mark} {self.items[at][0]}", no_wrap=True, overflow="ellipsis")


class Confirm(Menu[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("y", "answer(True)", "Yes"),
        key("n", "answer(False)", "No"),
    ]

    def __init__(self, question: str, yes: str, no: str, note: str = "") -> None:
        super().__init__(question, [(f"No, {no}", False), (f"Yes, {yes}", True)], note)

    def keys(self) -> Sequence[Control]:
        answers = [Control("y", "yes", "answer(True)"), Control("n", "no", "answer(False)")]
        return [*answers, *super().keys()]

    def action_answer(self, is_yes: bool) -> None:
        self.leave(is_yes)


class Notice(Menu[None]):
    def __init__(self, title: str, note: str) -> None:
        super().__init__(title, [("OK", None)], note)


class Prompt(Dialog[Answer]):
    """Asks for text until `read` accepts it, and gives what `read` makes of it."""

    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "accept", "Accept", "Enter")]

    def __init__(
        self, title: str, text: str, read: Callable[[str], Answer], note: str = ""
    ) -> None:
        super().__init__(title, note)
        self._read, self._input = read, TextField(text)
        self._problem = Static(classes="problem")

    def body(self) -> ComposeResult:
        yield self._input
        yield self._problem
        with Horizontal(classes="buttons"):
            yield Button("OK", action="screen.accept", compact=True)
            yield Button("Cancel", action="screen.back", compact=True)

    def keys(self) -> Sequence[Control]:
        return [Control("Enter", "accept", "accept"), BACK, HELP]

    def action_accept(self) -> None:
        try:
            self.leave(self._read(self._input.value))
        except DraftPokerError as error:
            self._problem.update(Text(str(error)))

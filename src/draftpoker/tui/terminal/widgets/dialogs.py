"""Small questions, asked over whatever is on screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, OptionList, Static

from draftpoker.engine.errors import DraftPokerError
from draftpoker.tui.terminal.widgets.fields import MOST_TYPED, TextField
from draftpoker.tui.terminal.widgets.keys import BACK, HELP, key
from draftpoker.tui.terminal.widgets.marked_list import MarkedList
from draftpoker.tui.terminal.widgets.screen import GameScreen

Answer = TypeVar("Answer")


class Dialog(GameScreen[Answer], ModalScreen[Answer | None]):
    BINDINGS: ClassVar[list[BindingType]] = [BACK, HELP]

    def __init__(self, title: str, note: str = "") -> None:
        super().__init__()
        self._title, self._note = title, note

    def body(self) -> ComposeResult:
        yield from ()

    def content(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            if self._title:
                yield Static(Text(self._title), classes="title")
            if self._note:
                yield Static(Text(self._note), classes="note")
            yield from self.body()


class Menu(Dialog[Answer], Generic[Answer]):
    """A list that gives the value of the item chosen, or None for Esc.

    The safest item goes first. Where none is safe, `has_default` is off, and Enter alone does
    nothing.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        key("down", "down", "move", shown_as="↑↓"),
        key("enter", "choose", "choose", "Choose; the arrows move"),
    ]

    def __init__(
        self,
        title: str,
        items: Sequence[tuple[str | Text, Answer]],
        note: str = "",
        hotkeys: Mapping[str, Answer] | None = None,
        *,
        has_default: bool = True,
    ) -> None:
        super().__init__(title, note)
        self.items, self._hotkeys = items, hotkeys or {}
        self.options = MarkedList([label for label, _ in items])
        if not has_default:
            self.options.highlighted = None

    def body(self) -> ComposeResult:
        yield self.options

    def on_key(self, event: events.Key) -> None:
        if event.key.lower() in self._hotkeys:
            self.leave(self._hotkeys[event.key.lower()])

    def action_down(self) -> None:
        self.options.action_cursor_down()

    def action_choose(self) -> None:
        if self.options.highlighted is not None and not self.app.is_key_held:
            self.leave(self.items[self.options.highlighted][1])

    def on_option_list_option_selected(self, clicked: OptionList.OptionSelected) -> None:
        self.leave(self.items[clicked.option_index][1])


class Confirm(Menu[bool]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("y", "answer(True)", "yes", "Yes"),
        key("n", "answer(False)", "no", "No"),
    ]

    def __init__(self, question: str, yes: str, no: str, note: str = "") -> None:
        super().__init__(question, [(f"No, {no}", False), (f"Yes, {yes}", True)], note)

    def action_answer(self, is_yes: bool) -> None:
        self.leave(is_yes)


class Notice(Menu[None]):
    def __init__(self, title: str, note: str) -> None:
        super().__init__(title, [("OK", None)], note)

    def closes_when_play_goes_on(self) -> bool:
        return True


class Prompt(Dialog[Answer]):
    """A dialog that asks for text until `read` accepts it, and gives what `read` makes of it."""

    BINDINGS: ClassVar[list[BindingType]] = [key("enter", "accept", "accept", "Accept")]

    def __init__(
        self,
        title: str,
        text: str,
        read: Callable[[str], Answer],
        note: str = "",
        longest: int = MOST_TYPED,
    ) -> None:
        super().__init__(title, note)
        self._read, self._input = read, TextField(text, longest=longest)
        self._problem = Static(classes="problem")

    def body(self) -> ComposeResult:
        yield self._input
        yield self._problem
        with Horizontal(classes="buttons"):
            yield Button("OK", action="screen.accept", compact=True)
            yield Button("Cancel", action="screen.back", compact=True)

    def action_accept(self) -> None:
        if self.app.is_key_held:
            return
        try:
            self.leave(self._read(self._input.value))
        except DraftPokerError as error:
            self._problem.update(Text(str(error)))

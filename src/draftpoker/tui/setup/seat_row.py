"""One seat on the setup form: a name, and who plays it."""

import re

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from draftpoker.bots.registry import BUILT_IN, describe_bot
from draftpoker.tui.terminal.widgets.fields import Stepper, TextField

PERSON = "person"


class LevelStepper(Stepper):
    """The choice of a person or a bot. Its hint says what kind of player the bot is."""

    def __init__(self, level: str) -> None:
        super().__init__("", level, list(dict.fromkeys([PERSON, *BUILT_IN, level])), pad=0)
        self.set(level)

    def set(self, value: object) -> None:
        super().set(value)
        if value == PERSON:
            self.hint = "Who plays this seat: a person, or a bot. Easy suits a first game."
        else:
            self.hint = f"{describe_bot(str(value))}."


class SeatRow(Horizontal):
    def __init__(self, number: int, name: str, bot: str | None) -> None:
        super().__init__()
        self.name_field = TextField(
            name, "Type each name and Enter, clockwise. After the last, Enter again."
        )
        self.level = LevelStepper(bot or PERSON)
        self._number, self._first_name = number, name

    def compose(self) -> ComposeResult:
        yield Static(f"{self._number:>3} ", classes="seat-number")
        yield self.name_field
        yield self.level

    @property
    def is_renamed(self) -> bool:
        return self.name_field.value != self._first_name

    @property
    def is_untaken(self) -> bool:
        """Whether it is a person's seat to which nobody has put a name."""
        return not self.bot and bool(re.fullmatch(r"(Player \d+)?", self.name_field.value.strip()))

    @property
    def bot(self) -> str | None:
        return None if self.level.value == PERSON else str(self.level.value)

"""What screens ask the application to do. Sending these keeps them from importing it."""

from dataclasses import dataclass

from textual.message import Message

from draftpoker.engine.table import Table


class SetUpGame(Message):
    pass


@dataclass
class StartGame(Message):
    table: Table


@dataclass
class ResumeGame(Message):
    key: str

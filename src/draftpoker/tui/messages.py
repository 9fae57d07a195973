"""What screens ask the application to do. Sending these keeps them from importing it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from textual.message import Message

from draftpoker.bots.base import Bot
from draftpoker.engine.table import Table


class SetUpGame(Message):
    pass


@dataclass
class StartGame(Message):
    table: Table


@dataclass
class Rematch(Message):
    ended: Table
    bots: Mapping[str, Bot] = field(default_factory=dict)


@dataclass
class LearnGame(Message):
    game: str | None = None
    """The game to learn, or None to ask."""


@dataclass
class ResumeGame(Message):
    key: str


class ShowPhones(Message):
    """Start serving phones if need be, and show the code."""

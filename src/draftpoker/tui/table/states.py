"""The states of the hot seat. It is in one at a time, and each holds only what it needs."""

from dataclasses import dataclass

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.view import View
from draftpoker.game.reveal import Reveal
from draftpoker.text.lines import Line
from draftpoker.tui.table.choices import Chooser


@dataclass
class Waiting:
    """The public table, while a bot, or the stand-in for someone away, is to move."""

    awaited: int


@dataclass
class OnPhones:
    """The public table, while everyone who is to move has a phone."""

    awaited: int
    """One of them: one whose phone has gone quiet, if any has."""


@dataclass
class Summoning:
    """The public table, asking a person to take the laptop and open their cards."""

    awaited: int


@dataclass
class PublicMove:
    """The public table, with a move that holds no secret, so that anyone may key it in."""

    awaited: int
    chooser: Chooser


@dataclass
class CardsOpen:
    """One player's cards are showing. Someone who plays alone stays in this state."""

    seat: int
    view: View
    """That seat's view: the only secret that a scene is made from."""
    awaited: int
    chooser: Chooser | None
    fresh: Cards
    """The seat's new cards, less any that have had their one showing."""
    news: list[Line]
    """What the seat was shown, or has lost, with no choice."""
    was_opened_before: bool = False
    """Whether they were last opened, and closed again, with no move made."""
    has_moved: bool = False
    is_remembering: bool = False
    """Whether the player is reading their memory of the draft."""


@dataclass
class HandOver:
    """The showdown, and then the result."""

    reveal: Reveal
    selected: int | None = None
    """Which of the buttons under the result the arrows have reached."""


HotSeatState = Waiting | OnPhones | Summoning | PublicMove | CardsOpen | HandOver

"""The paper and the colour that the terminal gives to what `game/` lays out."""

from collections.abc import Iterable

from draftpoker.game.layout import LaidCard
from draftpoker.game.seats import Seat
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.cards import Shown


def on_paper(laid: LaidCard, paper: str = palette.CARD) -> Shown:
    paper = palette.CARD_LIT if laid.is_lit else paper if laid.counts else palette.CARD_DULL
    return Shown(laid.card, paper if laid.card else palette.CARD, laid.plays_as, laid.note)


def colour_of(seat: Seat) -> str:
    return palette.FELT_TEXT if seat.id is None else palette.player_colour(seat.id)


def colours_of(seats: Iterable[Seat]) -> list[str]:
    return [*map(colour_of, seats)]

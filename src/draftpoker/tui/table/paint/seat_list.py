"""Seats in columns, each a plate beside its cards, as large as the room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size

from draftpoker.game.seats import Seat
from draftpoker.tui.table.paint.seats import PLATE_ROWS, as_a_line, draw_holding, draw_plate
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import GIANT, HUGE, LARGE, MEDIUM, POCKET, SMALL, TINY
from draftpoker.tui.terminal.drawing.rows import row_width

_LEAST_PLATE_WIDTH, _PLATE_WIDTH = 19, 26


class SeatList(NamedTuple):
    """The layout of a list. With TINY cards, each seat is one line of text."""

    card_size: Size
    columns: int
    rows: int
    pitch: int
    """The rows from one seat to the next."""
    cards_width: int

    @property
    def height(self) -> int:
        return self.rows * self.pitch


def lay_seat_list(room: Size, seats: int, cards: int) -> SeatList:
    """The layout for so many seats of up to so many cards."""
    for size in (GIANT, HUGE, LARGE, POCKET, MEDIUM, SMALL) if cards else (SMALL,):
        cards_width = row_width(size, cards)
        most_columns = room.width // (_LEAST_PLATE_WIDTH + cards_width + 2)
        height = max(size.height, PLATE_ROWS)
        for least_pitch in (height + 1, height):
            for columns in range(1 if cards else most_columns, most_columns + 1):
                rows = -(-seats // columns)
                if rows * least_pitch <= room.height:
                    return SeatList(size, -(-seats // rows), rows, least_pitch, cards_width)
    columns = -(-seats // room.height)
    return SeatList(TINY, columns, -(-seats // columns), 1, 0)


def draw_seat_list(canvas: Canvas, area: Region, seats: Sequence[Seat], layout: SeatList) -> None:
    size, columns, rows, pitch, cards_width = layout
    width, top = area.width // columns, area.y + (area.height - layout.height + 1) // 2
    name_width = max(cell_len(seat.name) for seat in seats)
    plate_width = min(_PLATE_WIDTH, width - cards_width - 2)
    for at, seat in enumerate(seats):
        column, row = divmod(at, rows)
        x, y = area.x + column * width, top + row * pitch
        if size == TINY:
            canvas.write(x + 1, y, *as_a_line(seat, name_width, width - 1))
            continue
        x += (width - plate_width - cards_width - 1) // 2
        draw_plate(
            canvas,
            Region(x, y + max(0, size.height - PLATE_ROWS) // 2, plate_width, PLATE_ROWS),
            seat,
        )
        # Every second row is darker if they touch, so that they do not run together.
        paper = palette.CARD_IVORY if pitch == size.height and row % 2 else palette.CARD
        cards = Region(x + plate_width + 1, y, cards_width, size.height)
        draw_holding(canvas, cards, seat, size, paper=paper)

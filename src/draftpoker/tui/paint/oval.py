"""The felt in a large window: an oval table with the seats round it."""

from functools import lru_cache
from itertools import groupby
from typing import Literal

from textual.geometry import Region, Size

from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span, width_of, wrap
from draftpoker.tui.paint.cards import (
    MEDIUM,
    NARROW,
    SMALL,
    TINY,
    Shown,
    draw_card,
    draw_row,
    largest_that_fits,
    row_width,
)
from draftpoker.tui.paint.scene import Scene, Seat, packs_travel, pot_line, seats_of
from draftpoker.tui.paint.track import draw_track
from draftpoker.tui.words.text import spaced

Side = Literal["bottom", "left", "top", "right"]

_CLOCKWISE: tuple[Side, ...] = ("bottom", "left", "top", "right")
_SEATS_A_SIDE = {
    2: (1, 0, 1, 0),
    3: (1, 0, 2, 0),
    4: (1, 1, 1, 1),
    5: (1, 1, 2, 1),
    6: (2, 1, 2, 1),
    7: (2, 1, 3, 1),
    8: (3, 1, 3, 1),
    9: (2, 2, 3, 2),
    10: (3, 2, 3, 2),
}
_ARROWS = dict(zip(_CLOCKWISE, ("←→", "↑↓", "→←", "↓↑"), strict=True))
_PLATE = Size(23, 2)
_RINGS = ((3.2, palette.FELT), (2, palette.FELT_SHADE), (0, palette.RAIL))
"""From the middle out: each colour, and how far in from the edge it ends."""


def draw_oval(canvas: Canvas, area: Region, scene: Scene) -> None:
    view = scene.view
    draw_track(canvas, Region(area.x, area.y, area.width, 1), view, palette.MUTED)
    area = area.shrink((1, 1, 0, 1))
    cloth = area.shrink((0, 1, 0, 1))
    for x, y, text, upper, lower in _cloth(*cloth.size):
        canvas.write(cloth.x + x, cloth.y + y, Span(text, upper, lower))
    size = NARROW if area.height >= 25 and area.width >= 130 else SMALL
    places = _places(area, len(view.players), size)
    for seat, (side, plate) in zip(seats_of(scene), places, strict=True):
        _draw_plate(canvas, plate, seat)
        _draw_holding(canvas, plate, side, seat, size)
        if packs_travel(view) and seat.is_live:
            _draw_arrow(canvas, plate, _ARROWS[side][0 if view.passes_left else 1])
    margin = size.height + 3
    _draw_middle(canvas, area.shrink((margin, 26, margin, 26)), scene)


@lru_cache(maxsize=4)
def _cloth(width: int, height: int) -> list[tuple[int, int, str, str, str]]:
    """Runs of half blocks. A cell is two square pixels, one above the other."""

    def colour(x: int, y: int) -> str:
        for inset, ring in _RINGS:
            across, down = width / 2 - inset, height - inset
            if (
                abs((x + 0.5 - width / 2) / across) ** 4 + abs((y + 0.5 - height) / down) ** 2.4
                <= 1
            ):
                return ring
        return palette.ROOM

    runs = []
    for y in range(height):
        x = 0
        for (upper, lower), run in groupby(
            (colour(x, 2 * y), colour(x, 2 * y + 1)) for x in range(width)
        ):
            text = (" " if upper == lower else "▀") * len(list(run))
            runs.append((x, y, text, upper, lower))
            x += len(text)
    return runs


def _places(area: Region, seats: int, card: Size) -> list[tuple[Side, Region]]:
    places = []
    block = _PLATE.height + card.height
    for side, count in zip(_CLOCKWISE, _SEATS_A_SIDE[seats], strict=True):
        for at in range(count)[:: -1 if side in ("bottom", "left") else 1]:
            offset = at - (count - 1) / 2
            if side in ("top", "bottom"):
                pitch = area.width * (0.28 if count == 3 else 0.36)
                x = area.x + round((area.width - _PLATE.width) / 2 + offset * pitch)
                y = area.y if side == "top" else area.bottom - _PLATE.height
            else:
                x = area.x if side == "left" else area.right - _PLATE.width
                y = area.y + int((area.height - block) / 2 + offset * (block + 1) + 0.5)
            places.append((side, Region(x, y, *_PLATE)))
    return places


def _draw_plate(canvas: Canvas, plate: Region, seat: Seat) -> None:
    x, y, width, _ = plate
    canvas.fill(
        plate, palette.GOLD if seat.is_lit else palette.RAISED if seat.is_live else palette.PANEL
    )
    colour = palette.BLACK if seat.is_lit else palette.TEXT if seat.is_live else palette.MUTED
    quiet = palette.BLACK if seat.is_lit else palette.PALE
    end = canvas.write(x, y, "▶" if seat.is_lit else " ", seat.name, colour=colour, bold=True)
    canvas.write(end + 1, y, seat.tag, colour=quiet)
    canvas.write(x, y, seat.stack, width=width - 1, align="right", colour=colour, bold=True)
    canvas.write(x + 1, y + 1, *seat.status, width=width - 4, colour=quiet)
    canvas.write(x, y + 1, *seat.marker, width=width, align="right")


def _draw_holding(canvas: Canvas, plate: Region, side: Side, seat: Seat, size: Size) -> None:
    """The cards, on the table's side of the plate, and the chips beyond them."""
    width = max(0, row_width(len(seat.cards), size))
    y = plate.y - size.height if side == "bottom" else plate.bottom
    x = plate.x + (plate.width - width) // 2
    x = {"left": max(x, plate.x), "right": min(x, plate.right - width)}.get(side, x)
    draw_row(canvas, x, y, size, seat.cards)
    if side in ("top", "bottom"):
        row = y - 1 if side == "bottom" else y + size.height
        canvas.write(plate.x, row, *seat.in_front, width=plate.width, align="centre")
    elif side == "left":
        canvas.write(max(x + width + 1, plate.x + 19), y + size.height - 1, *seat.in_front)
    else:
        end = min(x - 1, plate.right - 19)
        canvas.write(end - width_of(seat.in_front), y + size.height - 1, *seat.in_front)


def _draw_arrow(canvas: Canvas, plate: Region, arrow: str) -> None:
    x = {"←": plate.x - 4, "→": plate.right + 1}.get(arrow, plate.x + plate.width // 2 - 2)
    y = plate.y + 1 if arrow in "←→" else plate.y - 1
    canvas.write(x, y, Span(arrow * 3, palette.GOLD, bold=True))


def _draw_middle(canvas: Canvas, middle: Region, scene: Scene) -> None:
    view, (x, _, width, _) = scene.view, middle
    flop = [] if view.outcome else sorted(view.flop, reverse=True)
    size = largest_that_fits(len(flop), width, middle.height - 4 if view.draft_order else 3)
    has_piles = bool(view.piles) and not view.outcome and not flop
    height = MEDIUM.height + 1 if has_piles else size.height * bool(flop)
    y = middle.y + max(0, middle.height - height - 2) // 2 + (not height)
    for line in wrap(pot_line(view), width):
        canvas.write(x, y, *line, width=width, align="centre")
        y += 1
    if has_piles:
        _draw_piles(canvas, Region(x, y + 1, width, height), view)
    elif size == TINY:
        for row, line in enumerate(wrap(spaced(flop), width), start=y + 1):
            canvas.write(x, row, *line, width=width, align="centre")
    else:
        left = x + (width - row_width(len(flop), size)) // 2
        draw_row(canvas, left, y + 1, size, [Shown(card) for card in flop])
    notice = Span(scene.notice, palette.GOLD, bold=True)
    canvas.write(x, middle.bottom - 1, notice, width=width, align="centre")


def _draw_piles(canvas: Canvas, area: Region, view: View) -> None:
    pitch = 13
    x = area.x + (area.width - 4 * pitch) // 2 + 2
    for label, count in [*((f"Pile {n}", c) for n, c in enumerate(view.piles, 1)), ("Stock", 1)]:
        for at in range(count):
            draw_card(canvas, x + 2 * at, area.y, MEDIUM, Shown(None))
        canvas.write(x, area.bottom - 1, label, colour=palette.FELT_TEXT)
        x += pitch

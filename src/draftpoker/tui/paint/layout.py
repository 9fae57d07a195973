"""Where the parts of the table screen go, and the parts that the replay shares with it."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import LEAST, Canvas, Part, Span, width_of, wrap
from draftpoker.tui.paint.oval import draw_oval
from draftpoker.tui.paint.rows import draw_rows
from draftpoker.tui.paint.scene import Scene
from draftpoker.tui.words.narration import game_title, stakes

LARGE = Size(110, 34)
_MOST = Size(160, 46)


class Layout(NamedTuple):
    felt: Region
    dock: Region
    """Where the player to act is named, and chooses."""
    pane: Region | None
    """Beside the dock, in a large window."""


def lay_out(window: Size, seats: int) -> Layout:
    """The top row is left for the header, and the bottom one for the keys."""
    is_large = window.width >= LARGE.width and window.height >= LARGE.height
    most = _MOST if is_large else Size(LEAST.width, LARGE.height)
    width, height = min(window.width, most.width), min(window.height, most.height) - 2
    stage = Region((window.width - width) // 2, (window.height - height) // 2, width, height)
    if not is_large:
        felt, dock = stage.split_horizontal(-min(10, height - seats - 4))
        return Layout(felt, dock, None)
    felt, below = stage.split_horizontal(-13 if height >= 36 else -12)
    dock, pane = below.split_vertical(LEAST.width)
    return Layout(felt, dock, pane)


def draw_felt(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    (draw_oval if layout.pane else draw_rows)(canvas, layout.felt, scene)


def draw_header(canvas: Canvas, view: View, *aside: Span) -> None:
    width = canvas.area.width
    canvas.fill(Region(0, 0, width, 1), palette.PANEL)
    title = Span(game_title(view.rules), palette.GOLD, bold=True)
    details = Span(f" · {stakes(view.rules)}", palette.MUTED)
    canvas.write(1, 0, title, details, width=width - 3 - width_of(aside))
    canvas.write(0, 0, *aside, width=width - 1, align="right")


def draw_pane(canvas: Canvas, area: Region, title: str, lines: Sequence[Sequence[Part]]) -> None:
    """A titled list. When it is too long, its start is what goes."""
    canvas.fill(area, palette.PANEL)
    inside = area.shrink((1, 1, 0, 1))
    canvas.write(inside.x, area.y, title, width=inside.width, colour=palette.GOLD, bold=True)
    rows = [
        [" " * bool(at), *row]
        for line in lines[-inside.height :]
        for at, row in enumerate(wrap(line, inside.width - 1))
    ]
    for y, row in enumerate(rows[-inside.height :], start=inside.y):
        canvas.write(inside.x, y, *row, width=inside.width)

"""The table itself: green cloth inside a wooden rail."""

from functools import lru_cache

from textual.geometry import Region, Size

from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Appearance, Canvas
from draftpoker.tui.terminal.drawing.spans import Span

_CORNER = 2.6
"""The power of the curve at each end: 2 is a circle, and more is squarer."""
_STRETCH = 1.4
"""How much longer than tall the curve is."""


def draw_cloth(canvas: Canvas, area: Region) -> None:
    canvas.paste(_cloth(area.size), area.x, area.y)


@lru_cache(maxsize=4)
def _cloth(size: Size) -> Canvas:
    canvas = Canvas(*size, Appearance())
    width, height = size.width, 2 * size.height
    rail = max(1, height // 28)
    rings = (
        (0, palette.RAIL),
        (rail, palette.RAIL_LIGHT),
        (rail + 1, palette.FELT_SHADE),
        (2 * rail + 1, palette.FELT),
        (height // 4, palette.FELT_LIGHT),
    )
    for y in range(size.height):
        upper, lower = [palette.ROOM] * width, [palette.ROOM] * width
        for inset, colour in rings:
            for dots, half_row in ((upper, 2 * y), (lower, 2 * y + 1)):
                start = _edge(half_row, height, inset)
                if start is not None and 2 * start < width:
                    dots[start : width - start] = [colour] * (width - 2 * start)
        for x in range(width):
            if upper[x] == lower[x]:
                canvas.fill(Region(x, y, 1, 1), upper[x])
            else:
                canvas.write(x, y, Span("▀", upper[x], lower[x]))
    return canvas


def _edge(half_row: int, height: int, inset: int) -> int | None:
    """Where a ring begins on this row of dots, if it reaches the row."""
    radius = height / 2 - inset
    from_middle = abs(half_row + 0.5 - height / 2)
    if from_middle >= radius:
        return None
    reach: float = (1 - (from_middle / radius) ** _CORNER) ** (1 / _CORNER)
    return round(_STRETCH * (inset + radius * (1 - reach)))

"""The plain table of the home screen and of small windows."""

from textual.geometry import Region

from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span


def draw_rail(canvas: Canvas, area: Region) -> Region:
    """A wooden rail round green felt. Gives the felt."""
    canvas.fill(area, palette.RAIL)
    corners = {"▗": area.offset, "▖": (area.right - 1, area.y)}
    corners |= {"▝": (area.x, area.bottom - 1), "▘": (area.right - 1, area.bottom - 1)}
    for glyph, (x, y) in corners.items():
        canvas.write(x, y, Span(glyph, palette.RAIL, palette.ROOM))
    felt = area.shrink((1, 1, 1, 1))
    canvas.fill(felt, palette.FELT)
    return felt

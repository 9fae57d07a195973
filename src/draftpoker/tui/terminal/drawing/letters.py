"""Words large enough to be read from across a table."""

from rich.cells import cell_len
from textual.geometry import Region

from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.bitmaps import Bitmap, enlarged, lettering
from draftpoker.tui.terminal.drawing.canvas import Align, Canvas, aligned
from draftpoker.tui.terminal.drawing.controls import draw_slab
from draftpoker.tui.terminal.drawing.spans import Span

_PLATE_PADDING = 3


def big_lettering(canvas: Canvas, area: Region, text: str) -> Bitmap | None:
    """The largest that fits, if any does."""
    letters = None if canvas.appearance.ascii_only else lettering(text)
    if letters is None:
        return None
    scale = min(area.width // len(letters[0]), 2 * area.height // len(letters))
    return enlarged(letters, scale) if scale else None


def draw_big(
    canvas: Canvas, area: Region, text: str, colour: str = palette.GOLD, align: Align = "left"
) -> int:
    """Text that the letters cannot spell, or fit, goes on a plate. Gives the next column."""
    if bitmap := big_lettering(canvas, area, text):
        width = len(bitmap[0])
        x, margin = aligned(area, width, align), (2 * area.height - len(bitmap) + 1) // 2
        canvas.dots(x, 2 * area.y + margin, bitmap, {"#": colour})
    else:
        width, height = min(area.width, cell_len(text) + 2 * _PLATE_PADDING), min(3, area.height)
        x = aligned(area, width, align)
        plate = Region(x, area.y + (area.height - height) // 2, width, height)
        draw_slab(canvas, plate, colour, Span(text, palette.BLACK, bold=True))
    return x + width

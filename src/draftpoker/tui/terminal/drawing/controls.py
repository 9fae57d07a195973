"""Buttons, each with its key, and words large enough to be read from across a table."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.bitmaps import Bitmap, enlarged, lettering
from draftpoker.tui.terminal.drawing.canvas import Align, Canvas, aligned
from draftpoker.tui.terminal.drawing.spans import Span, width_of

Mood = Literal["plain", "urged", "selected", "idle", "wrong"]
_COLOURS: dict[Mood, tuple[str, str, str]] = {  # The ground, the key and the label.
    "plain": (palette.RAISED, palette.GOLD, palette.TEXT),
    "urged": (palette.GOLD, palette.RAIL, palette.BLACK),
    "selected": (palette.CARD, palette.RAIL, palette.BLACK),
    "idle": (palette.PANEL, palette.MUTED, palette.MUTED),
    "wrong": (palette.ALARM, palette.CARD, palette.CARD),
}
_MARKS: dict[Mood, str] = {"selected": "▶", "wrong": "×"}
"""The marks shown in place of the key, so that colour is not the only sign."""


class Control(NamedTuple):
    key: str
    label: str
    action: str
    mood: Mood = "plain"

    @property
    def spans(self) -> list[Span]:
        _, key_colour, label_colour = _COLOURS[self.mood]
        lead = _MARKS.get(self.mood, self.key)
        if lead and self.label:
            lead += " "
        is_bold = self.mood not in ("plain", "idle")
        return [Span(lead, key_colour, bold=True), Span(self.label, label_colour, bold=is_bold)]


def draw_slab(canvas: Canvas, area: Region, ground: str, *spans: Span) -> None:
    """A block of colour with words in the middle. A tall one has half a row of margin."""
    if area.height < 3 or canvas.appearance.ascii_only:
        canvas.fill(area, ground)
    else:
        canvas.fill(area.shrink((1, 0, 1, 0)), ground)
        canvas.write(area.x, area.y, "▄" * area.width, colour=ground)
        canvas.write(area.x, area.bottom - 1, "▀" * area.width, colour=ground)
    canvas.write(area.x, area.y + area.height // 2, *spans, width=area.width, align="centre")


def buttons_width(controls: Sequence[Control], padding: int = 1) -> int:
    return sum(width_of(control.spans) + 2 * padding + 1 for control in controls) - 1


def draw_button(canvas: Canvas, area: Region, control: Control) -> None:
    draw_slab(canvas, area, _COLOURS[control.mood][0], *control.spans)
    canvas.clickable(area, control.action)


def draw_buttons(
    canvas: Canvas, area: Region, controls: Sequence[Control], align: Align = "right"
) -> int:
    """Draw a row of buttons, squeezed if need be, and give its first column."""
    most_padding = 3 if area.height > 1 else 1
    fitting = (p for p in range(most_padding, 0, -1) if buttons_width(controls, p) <= area.width)
    padding = next(fitting, 0)
    widths = [width_of(control.spans) + 2 * padding for control in controls]
    while widths and sum(widths) + len(widths) - 1 > area.width:
        widths[widths.index(max(widths))] -= 1
    x = start = aligned(area, sum(widths) + len(widths) - 1, align)
    for control, width in zip(controls, widths, strict=True):
        draw_button(canvas, Region(x, area.y, width, area.height), control)
        x += width + 1
    return start


_PLATE_PADDING = 3


def big_lettering(canvas: Canvas, area: Region, text: str) -> Bitmap | None:
    """The text in the largest letters that fit, if any do."""
    letters = None if canvas.appearance.ascii_only else lettering(text)
    if letters is None:
        return None
    scale = min(area.width // len(letters[0]), 2 * area.height // len(letters))
    return enlarged(letters, scale) if scale else None


def draw_big(
    canvas: Canvas, area: Region, text: str, colour: str = palette.GOLD, align: Align = "left"
) -> int:
    """Draw large letters, or a plate where they cannot be had. Gives the next column."""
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

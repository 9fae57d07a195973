"""Buttons, and the bar of keys. Each shows its key, and can be clicked."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from textual.geometry import Region

from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span, width_of

Mood = Literal["plain", "urged", "selected", "idle"]
_COLOURS: dict[Mood, tuple[str, str, str]] = {  # The ground, the key and the label.
    "plain": (palette.RAISED, palette.GOLD, palette.TEXT),
    "urged": (palette.GOLD, palette.RAIL, palette.BLACK),
    "selected": (palette.CARD, palette.RAIL, palette.BLACK),
    "idle": (palette.PANEL, palette.MUTED, palette.MUTED),
}


class Control(NamedTuple):
    key: str
    label: str
    action: str
    mood: Mood = "plain"

    @property
    def spans(self) -> list[Span]:
        _, key, label = _COLOURS[self.mood]
        # The glyph marks a selection where there is no colour.
        lead = "▶" if self.mood == "selected" else self.key
        gap = " " * bool(lead and self.label)
        is_bold = self.mood in ("urged", "selected")
        return [Span(lead + gap, key, bold=True), Span(self.label, label, bold=is_bold)]

    @property
    def width(self) -> int:
        return width_of(self.spans) + 2


def draw_slab(canvas: Canvas, area: Region, ground: str, *spans: Span) -> None:
    """A block of colour with words in the middle. A tall one has half a row of margin."""
    is_tall = area.height > 1
    canvas.fill(area.shrink((is_tall, 0, is_tall, 0)), ground)
    if is_tall:
        canvas.write(area.x, area.y, "▄" * area.width, colour=ground)
        canvas.write(area.x, area.bottom - 1, "▀" * area.width, colour=ground)
    canvas.write(area.x, area.y + area.height // 2, *spans, width=area.width, align="centre")


def draw_button(canvas: Canvas, area: Region, control: Control) -> None:
    draw_slab(canvas, area, _COLOURS[control.mood][0], *control.spans)
    canvas.clickable(area, control.action)


def draw_buttons(canvas: Canvas, area: Region, controls: Sequence[Control], pad: int = 0) -> None:
    """From the left, giving up padding and then letters if there is too little room."""
    room = area.width - len(controls) + 1
    wanted = [control.width + 2 * pad for control in controls]
    while sum(wanted) > room:
        spare = [width - control.width for width, control in zip(wanted, controls, strict=True)]
        wanted[spare.index(max(spare)) if max(spare) > -2 else wanted.index(max(wanted))] -= 1
    x = area.x
    for control, width in zip(controls, wanted, strict=True):
        draw_button(canvas, Region(x, area.y, width, area.height), control)
        x += width + 1


def draw_key_bar(canvas: Canvas, controls: Sequence[Control]) -> None:
    y, width = canvas.area.bottom - 1, canvas.area.width
    canvas.fill(Region(0, y, width, 1), palette.PANEL)
    gap = int(sum(control.width + 1 for control in controls) <= width)
    x = max(0, (width - sum(control.width + gap for control in controls)) // 2)
    for control in controls:
        canvas.write(x + 1, y, *control.spans)
        canvas.clickable(Region(x, y, control.width, 1), control.action)
        x += control.width + gap

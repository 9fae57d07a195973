"""The middle as a grid of cards, each beside its key and its price."""

from typing import NamedTuple

from textual.geometry import Region, Size

from draftpoker.tui.table.scene import Offer, Slot
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas, aligned
from draftpoker.tui.terminal.drawing.cards import LARGEST_FIRST, draw_card
from draftpoker.tui.terminal.drawing.rows import gap_between
from draftpoker.tui.terminal.drawing.spans import Span


class GridLayout(NamedTuple):
    area: Region
    card_size: Size
    pitch: Size
    margin: int
    """The room on the left of each card, for its words."""


def lay_grid(area: Region, offer: Offer) -> GridLayout | None:
    """The largest cards that fit. None if the offer is no grid, or has no room as one."""
    if not offer.columns:
        return None
    rows, margin = len(offer.slots) // offer.columns, max(map(len, map(_words, offer.slots)))
    for size in LARGEST_FIRST:
        for gap in (1, 0):
            pitch = Size(margin + size.width + gap_between(size), size.height + gap)
            width, height = offer.columns * pitch.width, rows * pitch.height - gap
            if width <= area.width and height <= area.height:
                top = area.y + (area.height - height) // 2
                whole = Region(aligned(area, width), top, width, height)
                return GridLayout(whole, size, pitch, margin)
    return None


def draw_grid(canvas: Canvas, offer: Offer, layout: GridLayout) -> None:
    area, size, pitch, margin = layout
    for at, slot in enumerate(offer.slots):
        row, column = divmod(at, offer.columns)
        x, y = area.x + column * pitch.width, area.y + row * pitch.height
        card = Region(x + margin, y, *size)
        if slot.shown is None:
            canvas.fill(card, palette.FELT_SHADE)
            continue
        shown = slot.shown
        if pitch.height == size.height and shown.paper == palette.CARD:  # Or the rows run together.
            shown = shown._replace(paper=palette.paper(row))
        draw_card(canvas, card.x, card.y, size, shown)
        words = Span(_words(slot), palette.GOLD, bold=True)
        canvas.write(x, y + (size.height - 1) // 2, words, width=margin, align="right")
        canvas.clickable(card.grow((0, 0, 0, margin)), slot.action)


def _words(slot: Slot) -> str:
    mark = "▶" if slot.is_selected else "›" if slot.has_cursor else " "
    return " ".join(filter(None, [slot.price, slot.label])) + mark

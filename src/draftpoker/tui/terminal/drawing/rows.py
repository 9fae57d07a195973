"""Cards side by side, as large as their room allows."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Align, Canvas, aligned
from draftpoker.tui.terminal.drawing.cards import LARGE, LARGEST_FIRST, TINY, Shown, draw_card

_FANNED = 2
"""How much shows of a face-down card that lies under another."""


class CardRow(NamedTuple):
    size: Size
    cards: list[Region]
    """Where each lies."""

    @property
    def area(self) -> Region:
        return Region.from_union(self.cards) if self.cards else Region()


def gap_between(size: Size) -> int:
    return 2 if size.width > LARGE.width + 2 else 1


def row_width(size: Size, cards: int, fanned: int = 0) -> int:
    """The width of so many cards, of which the first `fanned` overlap."""
    overlapped = max(0, fanned - 1)
    gap = gap_between(size)
    return max(0, (cards - overlapped) * (size.width + gap) - gap + overlapped * _FANNED)


def largest_that_fits(room: Size, cards: int, fanned: int = 0) -> Size:
    for size in LARGEST_FIRST:
        if size.height <= room.height and row_width(size, cards, fanned) <= room.width:
            return size
    return TINY


def lay_row(
    area: Region, size: Size, count: int, fanned: int = 0, align: Align = "left"
) -> CardRow:
    """Where the cards go. They fan out only if they must, and tiny ones run on to more rows."""
    pitch = size.width + gap_between(size)
    if row_width(size, count) <= area.width:
        fanned = 0
    if size == TINY and row_width(size, count, fanned) > area.width:
        across = max(1, (area.width + 1) // pitch)
        left = aligned(area, row_width(size, across), align)
        places = (divmod(at, across) for at in range(count))
        return CardRow(size, [Region(left + x * pitch, area.y + y, *size) for y, x in places])
    x, cards = aligned(area, row_width(size, count, fanned), align), []
    for at in range(count):
        cards.append(Region(x, area.y, *size))
        x += _FANNED if at < fanned - 1 else pitch
    return CardRow(size, cards)


def draw_row(canvas: Canvas, row: CardRow, cards: Sequence[Shown | None]) -> None:
    """Draw the cards in their places. None leaves a gap."""
    covered_to = 0
    for place, shown in zip(row.cards, cards, strict=False):
        if shown is None:
            continue
        draw_card(canvas, place.x, place.y, row.size, shown)
        if shown.card is None and place.x < covered_to and row.size.width < LARGE.width:
            canvas.fill(Region(place.x, place.y, 1, place.height), palette.CARD_BACK_SHADE)
        covered_to = place.right if shown.card is None else 0


def draw_fitted(
    canvas: Canvas, area: Region, cards: Sequence[Shown], align: Align = "left"
) -> CardRow:
    row = lay_row(area, largest_that_fits(area.size, len(cards)), len(cards), align=align)
    draw_row(canvas, row, cards)
    return row

"""Playing cards, in five sizes."""

from typing import NamedTuple

from textual.geometry import Region, Size

from draftpoker.engine.cards.card import Card
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span
from draftpoker.tui.words.text import face

TINY, SMALL, NARROW, MEDIUM, LARGE = Size(3, 1), Size(3, 2), Size(4, 3), Size(5, 3), Size(7, 5)


class Shown(NamedTuple):
    """A card as it lies on the table."""

    card: Card | None
    """None when it is face down."""
    paper: str = palette.CARD
    plays_as: Card | None = None
    """What a joker stands for."""


def largest_that_fits(count: int, width: int, height: int) -> Size:
    sizes = (LARGE, MEDIUM, NARROW, SMALL)
    return next((s for s in sizes if s.height <= height and row_width(count, s) <= width), TINY)


def row_width(count: int, size: Size) -> int:
    return count * (size.width + 1) - 1


def draw_card(canvas: Canvas, x: int, y: int, size: Size, shown: Shown) -> None:
    card, paper, plays_as = shown
    area = Region(x, y, *size)
    if card is None:
        _draw_back(canvas, area)
        return
    canvas.fill(area, palette.paper(y) if size == TINY and paper == palette.CARD else paper)
    ink, index = canvas.appearance.ink(card), face(card)
    pip = index[-1]
    if card.is_joker and plays_as:
        index = face(plays_as) if size.height > 1 else f"★{face(plays_as)}"[:3]
    if size == TINY:
        canvas.write(x, y, f"{index:>3}", colour=ink, bold=True)
        return
    canvas.write(x, y, index, colour=ink, bold=True)
    if size.width >= MEDIUM.width:
        canvas.write(x + size.width // 2, y + size.height // 2, pip, colour=ink)
        canvas.write(area.right - len(index), area.bottom - 1, index, colour=ink, bold=True)
    else:
        canvas.write(area.right - 1, area.bottom - 1, pip, colour=ink)


def _draw_back(canvas: Canvas, area: Region) -> None:
    if area.height == 1:  # Less than a full block, so that rows of them do not run together.
        is_faint = canvas.appearance.no_colour or canvas.appearance.ascii_only
        colour = palette.CARD_BACK_PATTERN if is_faint else palette.CARD_BACK
        canvas.write(area.x, area.y, Span("▆" * area.width, colour))
        return
    canvas.fill(area, palette.CARD_BACK, "░", palette.CARD_BACK_PATTERN)
    if area.width >= MEDIUM.width:
        inside = "─" * (area.width - 2)
        rows = [f"╭{inside}╮", *[f"│{'░' * len(inside)}│"] * (area.height - 2), f"╰{inside}╯"]
        for y, row in enumerate(rows, start=area.y):
            canvas.write(area.x, y, row, colour=palette.CARD_BACK_PATTERN)


def draw_row(canvas: Canvas, x: int, y: int, size: Size, cards: list[Shown]) -> int:
    """Cards side by side. Gives the column after them."""
    for shown in cards:
        draw_card(canvas, x, y, size, shown)
        x += size.width + 1
    return x

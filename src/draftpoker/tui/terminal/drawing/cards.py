"""One playing card, at any of its sizes. Every size keeps the plain index, such as A♠."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from draftpoker.engine.cards.card import Card, face
from draftpoker.tui.terminal.drawing import bitmaps, palette
from draftpoker.tui.terminal.drawing.canvas import Appearance, Canvas, aligned
from draftpoker.tui.terminal.drawing.spans import Span

TINY, SMALL, MEDIUM, POCKET = Size(3, 1), Size(3, 2), Size(5, 3), Size(6, 4)
LARGE, HUGE, GIANT, POSTER = Size(7, 5), Size(9, 8), Size(13, 11), Size(19, 17)
LARGEST_FIRST = (POSTER, GIANT, HUGE, LARGE, POCKET, MEDIUM, SMALL, TINY)

_PIP_WIDTHS = {HUGE: 7, GIANT: 11, POSTER: 15}
_LATTICE = ("#...", ".#.#", "..#.", ".#.#")
_CHEQUER = ("#.", ".#")


class Shown(NamedTuple):
    """A card as it lies on the table."""

    card: Card | None
    """None when it is face down."""
    paper: str = palette.CARD
    plays_as: Card | None = None
    """What a wild card stands for."""
    note: str = ""
    """A word in its corner, such as "new"."""


FACE_DOWN = Shown(None)


def short_note(note: str) -> str:
    """A note in one cell. An h for a hole card would read as hearts."""
    return "▼" if note == "hole" else note[0]


def draw_card(canvas: Canvas, x: int, y: int, size: Size, shown: Shown) -> None:
    if size == TINY and shown.paper == palette.CARD:
        shown = shown._replace(paper=palette.paper(y))
    canvas.paste(_picture(size, shown, canvas.appearance), x, y)


@lru_cache(maxsize=256)
def _picture(size: Size, shown: Shown, appearance: Appearance) -> Canvas:
    canvas = Canvas(*size, appearance)
    if shown.card is None:
        _draw_back(
            canvas, palette.CARD_BACK if shown.paper == palette.CARD else palette.CARD_BACK_DARK
        )
        return canvas
    canvas.fill(canvas.area, shown.paper)
    if size.width < LARGE.width:
        _draw_small_face(canvas, shown.card, shown.plays_as)
    else:
        _draw_large_face(canvas, shown.card, shown.plays_as)
    if shown.note and size != TINY:
        note = shown.note if len(shown.note) <= size.width else short_note(shown.note)
        y = 0 if size.width >= LARGE.width else size.height - 1
        y -= size == POCKET or (size == MEDIUM and shown.plays_as is not None)  # Clear of its role.
        canvas.write(0, y, Span(note, palette.CARD, palette.ALARM, bold=True), align="right")
    return canvas


def _draw_small_face(canvas: Canvas, card: Card, plays_as: Card | None) -> None:
    width, height = canvas.area.size
    ink, index = canvas.appearance.ink(card), face(card)
    if height == 1:
        canvas.write(0, 0, index, align="right", colour=ink, bold=True)
        return
    canvas.write(0, 0, index, colour=ink, bold=True)
    foot = index if height > 2 else index[-1]
    canvas.write(0, height - 1, face(plays_as) if plays_as else foot, align="right", colour=ink)
    if height > 2:
        canvas.write(width // 2, (height - 1) // 2, "★" if plays_as else index[-1], colour=ink)


def _draw_large_face(canvas: Canvas, card: Card, plays_as: Card | None) -> None:
    area, ink, index = canvas.area, canvas.appearance.ink(card), face(card)
    rank, suit, foot = index[:-1], index[-1], area.height - 1
    canvas.write(0, 0, index, colour=ink, bold=True)
    if canvas.appearance.ascii_only:
        canvas.write(0, area.height // 2, f"{rank} {suit}", align="centre", colour=ink, bold=True)
        canvas.write(0, foot, index, align="right", colour=ink, bold=True)
    elif area.size == LARGE:
        bitmap = bitmaps.pip(suit, 5) if card.is_joker else bitmaps.short_rank(rank)
        canvas.dots(aligned(area, len(bitmap[0])), 2, bitmap, {"#": ink})
        canvas.write(0, foot, f"{suit} {suit} {suit}", align="centre", colour=ink)
    else:
        _draw_rank_and_pip(canvas, "J" if card.is_joker else rank, suit, ink)
    if plays_as:
        role = Span(f"as {face(plays_as)}".center(area.width), palette.CARD, palette.PURPLE, True)
        canvas.write(0, foot, role)


def _draw_rank_and_pip(canvas: Canvas, rank: str, suit: str, ink: str) -> None:
    area = canvas.area
    if area.size == HUGE:
        numeral = bitmaps.short_rank(rank)
    else:
        numeral = bitmaps.enlarged(bitmaps.tall_rank(rank), 2 if area.size == POSTER else 1)
    pip = bitmaps.pip(suit, _PIP_WIDTHS[area.size])
    top = 2 if area.size == HUGE else 3
    if suit == "★":  # A joker has no rank.
        canvas.dots(aligned(area, len(pip[0])), area.height - len(pip) // 2, pip, {"#": ink})
        return
    canvas.dots(aligned(area, len(numeral[0])), top, numeral, {"#": ink})
    canvas.dots(aligned(area, len(pip[0])), top + len(numeral) + 1, pip, {"#": ink})


def _draw_back(canvas: Canvas, ground: str) -> None:
    area = canvas.area
    if canvas.appearance.ascii_only or area.height == 1:
        canvas.fill(area, ground, "░", palette.CARD_BACK_PATTERN)
        return
    canvas.fill(area, ground)
    if area.width >= LARGE.width:
        _draw_border(canvas, area)
    margin = 2 if area.width > LARGE.width else 1
    across, down = area.width - 2 * margin, 2 * (area.height - margin)
    pattern = _LATTICE if across > 3 else _CHEQUER if across > 1 else ("#",)
    rows = [(pattern[y % len(pattern)] * across)[:across] for y in range(down)]
    canvas.dots(margin, margin, rows, {"#": palette.CARD_BACK_PATTERN})


def _draw_border(canvas: Canvas, area: Region) -> None:
    edge, side = "#" * area.width, "#" + "." * (area.width - 2) + "#"
    canvas.dots(0, 0, [edge, *[side] * (2 * area.height - 2), edge], {"#": palette.CARD_IVORY})

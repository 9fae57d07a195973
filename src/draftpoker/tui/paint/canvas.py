"""A grid of cells to draw on, with places that can be clicked. Text here is never markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from rich.cells import cell_len, chop_cells, split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip

from draftpoker.engine.cards.card import Card
from draftpoker.tui.paint import palette
from draftpoker.tui.words.text import face

LEAST = Size(80, 24)
"""The smallest window that everything fits."""


class Span(NamedTuple):
    text: str
    colour: str = palette.TEXT
    ground: str | None = None
    """None keeps whatever is behind."""
    bold: bool = False


class Appearance(NamedTuple):
    """What the player prefers, and what the terminal can do."""

    four_colour: bool = False
    no_colour: bool = False
    ascii_only: bool = False
    ascii_suits: bool = False

    def ink(self, card: Card) -> str:
        if self.no_colour:
            return palette.BLACK  # Red turns into a grey that barely shows.
        if card.is_joker:
            return palette.PURPLE
        if self.four_colour:
            return (palette.GREEN, palette.BLUE, palette.RED, palette.BLACK)[card.suit]
        return palette.RED if card.suit in (1, 2) else palette.BLACK


Part = str | Card | Span
_Pen = tuple[str, str, bool]


def text_of(part: Part) -> str:
    if isinstance(part, Card):
        return f"{face(part):>3}"
    return part if isinstance(part, str) else part.text


def width_of(parts: Iterable[Part]) -> int:
    return sum(cell_len(text_of(part)) for part in parts)


def wrap(parts: Sequence[Part], width: int) -> list[list[Part]]:
    lines: list[list[Part]] = [[]]
    for word in _words(parts, width):
        if lines[-1] and width_of([*lines[-1], word]) > width:
            lines.append([])
        if lines[-1] or len(lines) == 1 or not text_of(word).isspace():
            lines[-1].append(word)
    return [line for line in lines if line] or [[]]


def _words(parts: Sequence[Part], width: int) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, str):
            for word in re.findall(r" +|[^ ]+", part):
                yield from chop_cells(word, width) if cell_len(word) > width > 1 else [word]
        else:
            yield part


class Canvas:
    def __init__(self, width: int, height: int, appearance: Appearance) -> None:
        self.area, self.appearance = Region(0, 0, width, height), appearance
        self.hotspots: list[tuple[Region, str]] = []
        """Each with the Textual action that a click there runs."""
        self._glyphs = [[" "] * width for _ in range(height)]
        blank: _Pen = (palette.TEXT, palette.ROOM, False)
        self._pens = [[blank] * width for _ in range(height)]

    def fill(self, area: Region, ground: str, glyph: str = " ", colour: str = palette.TEXT) -> None:
        x, y, width, height = area.intersection(self.area)
        for row in range(y, y + height if width else y):
            self._split_wide(x, x + width, row)
            self._glyphs[row][x : x + width] = [glyph] * width
            self._pens[row][x : x + width] = [(colour, ground, False)] * width

    def write(
        self,
        x: int,
        y: int,
        *parts: Part,
        width: int | None = None,
        align: Literal["left", "centre", "right"] = "left",
        colour: str = palette.TEXT,
        bold: bool = False,
    ) -> int:
        """Write within `width` cells, ending in "…" if that is too few. Gives the next column."""
        end = self.area.width if width is None else x + width
        spare = end - x - width_of(parts)
        x += max(0, {"left": 0, "centre": spare // 2, "right": spare}[align])
        for part in parts:
            span = self._span(part, colour, bold, y)
            for glyph, cells in _graphemes(span.text):
                if spare < 0 and x + cells >= end:
                    self._put(x, y, "…", 1, span)
                    return x + 1
                self._put(x, y, glyph, cells, span)
                x += cells
        return x

    def clickable(self, area: Region, action: str) -> None:
        self.hotspots.append((area, action))

    def action_at(self, x: int, y: int) -> str | None:
        return next((action for area, action in self.hotspots[::-1] if area.contains(x, y)), None)

    def differs_at(self, other: "Canvas", y: int) -> bool:
        return self._glyphs[y] != other._glyphs[y] or self._pens[y] != other._pens[y]

    def strip(self, y: int) -> Strip:
        cells = zip(self._pens[y], self._glyphs[y], strict=True)
        runs = groupby(cells, key=lambda cell: cell[0])
        return Strip([Segment("".join(g for _, g in run), _style(*pen)) for pen, run in runs])

    def _span(self, part: Part, colour: str, bold: bool, y: int) -> Span:
        if isinstance(part, Card):
            return Span(text_of(part), self.appearance.ink(part), palette.paper(y), bold=True)
        return Span(part, colour, None, bold) if isinstance(part, str) else part

    def _put(self, x: int, y: int, glyph: str, cells: int, span: Span) -> None:
        if cells and x >= 0 and x + cells <= self.area.width and 0 <= y < self.area.height:
            self._split_wide(x, x + cells, y)
            pen = (span.colour, span.ground or self._pens[y][x][1], span.bold)
            self._glyphs[y][x : x + cells] = [glyph] + [""] * (cells - 1)
            self._pens[y][x : x + cells] = [pen] * cells

    def _split_wide(self, start: int, end: int, y: int) -> None:
        """Blank what would be left of a wide character that is partly drawn over."""
        glyphs = self._glyphs[y]
        if not glyphs[start]:
            glyphs[start - 1] = " "
        if end < len(glyphs) and not glyphs[end]:
            glyphs[end] = " "


@lru_cache(maxsize=1024)
def _graphemes(text: str) -> list[tuple[str, int]]:
    return [(text[start:end], cells) for start, end, cells in split_graphemes(text)[0]]


@lru_cache(maxsize=1024)
def _style(colour: str, ground: str, bold: bool) -> Style:
    return Style(color=colour, bgcolor=ground, bold=bold)

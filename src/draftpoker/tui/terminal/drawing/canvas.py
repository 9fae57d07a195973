"""A grid of cells to draw on, with places that can be clicked.

A cell also holds two square dots, one above the other, drawn with half blocks.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Literal, NamedTuple

from rich.cells import split_graphemes
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.strip import Strip

from draftpoker.engine.cards.card import Card
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.spans import Part, Span, text_of, width_of, wrap

LEAST = Size(80, 24)
"""The smallest window that everything fits."""

Align = Literal["left", "centre", "right"]
_Pen = tuple[str, str, bool]
"""The ink, the ground, and whether it is bold."""


class Appearance(NamedTuple):
    """What the player prefers, and what the terminal can do."""

    four_colour: bool = False
    no_colour: bool = False
    ascii_only: bool = False
    ascii_suits: bool = False
    large_private_cards: bool = False

    def ink(self, card: Card) -> str:
        if self.no_colour:
            return palette.BLACK  # Red turns into a grey that barely shows.
        if card.is_joker:
            return palette.PURPLE
        if self.four_colour:
            return (palette.GREEN, palette.BLUE, palette.RED, palette.BLACK)[card.suit]
        return palette.RED if card.suit in (1, 2) else palette.BLACK


def aligned(area: Region, width: int, align: Align = "centre") -> int:
    """The column at which something so wide starts within `area`."""
    spare = max(0, area.width - width)
    return area.x + {"left": 0, "centre": spare // 2, "right": spare}[align]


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
        for row in range(y, y + height) if width else ():
            self._split_wide(x, x + width, row)
            self._glyphs[row][x : x + width] = [glyph] * width
            self._pens[row][x : x + width] = [(colour, ground, False)] * width

    def paste(self, picture: "Canvas", left: int, top: int) -> None:
        """Lay over this canvas one that has no wide characters."""
        x, y, width, height = picture.area.translate((left, top)).intersection(self.area)
        columns = slice(x - left, x - left + width)
        for row in range(y, y + height) if width else ():
            self._split_wide(x, x + width, row)
            self._glyphs[row][x : x + width] = picture._glyphs[row - top][columns]
            self._pens[row][x : x + width] = picture._pens[row - top][columns]

    def write(
        self,
        x: int,
        y: int,
        *parts: Part,
        width: int | None = None,
        align: Align = "left",
        colour: str = palette.TEXT,
        bold: bool = False,
    ) -> int:
        """Write within `width` cells, ending in "…" if that is too few. Gives the next column."""
        end = self.area.width if width is None else x + width
        needed = width_of(parts)
        is_cut = needed > end - x
        x = aligned(Region(x, y, end - x, 1), needed, align)
        for part in parts:
            span = self._span(part, colour, bold, y)
            if not is_cut and self._is_one_run(span.text, x, y):
                x = self._put_run(x, y, span)
                continue
            for glyph, cells in _graphemes(span.text):
                if is_cut and x + cells >= end:
                    self._put(x, y, "…", 1, span)
                    return x + 1
                self._put(x, y, glyph, cells, span)
                x += cells
        return x

    def write_wrapped(
        self, area: Region, *parts: Part, align: Align = "left", colour: str = palette.TEXT
    ) -> int:
        """Write over several rows, and give the next free one. The last takes all that is left."""
        lines = wrap(parts, area.width)
        for at, line in enumerate(lines[: area.height]):
            if at == area.height - 1:
                line = [part for later in lines[at:] for part in (*later, " ")][:-1]
            self.write(area.x, area.y + at, *line, width=area.width, align=align, colour=colour)
        return area.y + min(len(lines), area.height)

    def dot_at(self, x: int, half_row: int) -> str:
        """The colour of a dot."""
        y = half_row // 2
        if not self.area.contains(x, y):
            return palette.ROOM
        ink, ground, _ = self._pens[y][x]
        return ink if self._glyphs[y][x] in ("█", "▄" if half_row % 2 else "▀") else ground

    def dots(self, x: int, half_row: int, rows: Sequence[str], inks: Mapping[str, str]) -> None:
        """A bitmap. Characters that are not among `inks` leave what is behind them."""
        width, height = self.area.size
        for down, row in enumerate(rows, start=half_row):
            y, is_lower = divmod(down, 2)
            for across, character in enumerate(row, start=x):
                if character in inks and 0 <= across < width and 0 <= y < height:
                    self._dot(across, y, is_lower, inks[character])

    def _dot(self, x: int, y: int, is_lower: int, colour: str) -> None:
        self._split_wide(x, x + 1, y)
        ink, ground, _ = self._pens[y][x]
        other_half = ink if self._glyphs[y][x] in ("█", "▀" if is_lower else "▄") else ground
        self._glyphs[y][x] = "█" if other_half == colour else "▄" if is_lower else "▀"
        self._pens[y][x] = colour, other_half, False

    def clickable(self, area: Region, action: str) -> None:
        if action:
            self.hotspots.append((area, action))

    def action_at(self, x: int, y: int) -> str | None:
        topmost_first = reversed(self.hotspots)
        return next((action for area, action in topmost_first if area.contains(x, y)), None)

    def differs_at(self, other: "Canvas", y: int) -> bool:
        return self._glyphs[y] != other._glyphs[y] or self._pens[y] != other._pens[y]

    def strip(self, y: int) -> Strip:
        cells = zip(self._pens[y], self._glyphs[y], strict=True)
        segments = [
            Segment("".join([glyph for _, glyph in run]), _style(*pen))
            for pen, run in groupby(cells, key=itemgetter(0))
        ]
        return Strip(segments, self.area.width)

    def _span(self, part: Part, colour: str, bold: bool, y: int) -> Span:
        if isinstance(part, Card):
            return Span(text_of(part), self.appearance.ink(part), palette.paper(y), bold=True)
        return Span(part, colour, None, bold) if isinstance(part, str) else part

    def _is_one_run(self, text: str, x: int, y: int) -> bool:
        """Whether the text has a character a cell, and lies wholly on the canvas."""
        is_inside = 0 <= x < x + len(text) <= self.area.width and 0 <= y < self.area.height
        return is_inside and _is_narrow(text)

    def _put_run(self, x: int, y: int, span: Span) -> int:
        """Write such text all at once, which is far quicker. Gives the next column."""
        text, colour, ground, bold = span
        end, pens = x + len(text), self._pens[y]
        self._split_wide(x, end, y)
        self._glyphs[y][x:end] = text
        pens[x:end] = [(colour, ground or behind, bold) for _, behind, _ in pens[x:end]]
        return end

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
def _is_narrow(text: str) -> bool:
    return all(len(glyph) == cells == 1 for glyph, cells in _graphemes(text))


@lru_cache(maxsize=1024)
def _style(colour: str, ground: str, bold: bool) -> Style:
    return Style(color=colour, bgcolor=ground, bold=bold)

"""Making do in a terminal with few colours, or without Unicode."""

import locale
import os
import sys
from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from draftpoker.tui.terminal.drawing.palette import NUMBERED

_SUITS = str.maketrans("♣♦♥♠★", "cdhs*")
_STAND_INS = {
    " ": "▀▄▗▖▝▘▁▂▃▅▇▔▏▎▍▌▋▊▉▕",
    "#": "█▆░▒",
    ">": "▶▸›→",
    "<": "◀◂←",
    "^": "▲↑",
    "v": "▼↓",
    "-": "─━╸╺┈·",
    "|": "│",
    "+": "╭╮╰╯└┘",
    "o": "●",
    "x": "×",
    ".": "…" + "".join(map(chr, range(0x2800, 0x2900))),
}
_EVERYTHING = _SUITS | {ord(glyph): plain for plain, all in _STAND_INS.items() for glyph in all}


def terminal_has_unicode() -> bool:
    if os.name == "nt":  # Its console has, whatever the code page.
        return True
    encodings = (locale.getencoding(), sys.__stderr__.encoding if sys.__stderr__ else "")
    return all(encoding.lower().startswith("utf") for encoding in encodings)


class FewColours(LineFilter):
    """A filter to the palette's own stand-ins. The nearest to the felt would be teal, or grey."""

    def __init__(self, *, only_sixteen: bool) -> None:
        super().__init__()
        self._only_sixteen = only_sixteen

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and _numbered(style, self._only_sixteen), control)
            for text, style, control in segments
        ]


@lru_cache(maxsize=1024)
def _numbered(style: Style, only_sixteen: bool) -> Style:
    def stand_in(colour: RichColor | None) -> RichColor | None:
        numbers = NUMBERED.get(colour.triplet.hex) if colour and colour.triplet else None
        if numbers is None:
            return colour
        of_256, of_16 = numbers
        return RichColor.from_ansi(of_16 if only_sixteen else of_256)

    return style + Style.from_color(stand_in(style.color), stand_in(style.bgcolor))


class PlainGlyphs(LineFilter):
    """Letters for suits. With `ascii_only`, nothing but ASCII, each in the cells it replaces."""

    def __init__(self, ascii_only: bool) -> None:
        super().__init__()
        self._ascii_only = ascii_only

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self._plain(text), style, control) for text, style, control in segments]

    def _plain(self, text: str) -> str:
        if not self._ascii_only:
            return text.translate(_SUITS)
        plain = "".join(
            c if c.isascii() else "?" * cell_len(c) for c in text.translate(_EVERYTHING)
        )
        return plain.ljust(cell_len(text))[: cell_len(text)]

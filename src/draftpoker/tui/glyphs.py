"""Plain stand-ins for symbols, for fonts and locales that lack them."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_SUITS = str.maketrans("♣♦♥♠★", "cdhs*")
_STAND_INS = {
    " ": "▀▄▗▖▝▘▁▂▃▅▇▔▏▎▍▌▋▊▉▕",
    "#": "█▆░▒",
    ">": "▶▸›→",
    "<": "◂←",
    "^": "▲↑",
    "v": "↓",
    "-": "─┈·",
    "|": "│",
    "+": "╭╮╰╯",
    "o": "●",
    "x": "×",
    ".": "…" + "".join(map(chr, range(0x2800, 0x2900))),
}
_EVERYTHING = _SUITS | {ord(glyph): plain for plain, all in _STAND_INS.items() for glyph in all}


class PlainGlyphs(LineFilter):
    """Letters for suits. With `ascii_only`, nothing but ASCII, each in the cells it replaces."""

    def __init__(self, *, ascii_only: bool) -> None:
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

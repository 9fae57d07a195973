"""Styled text with cards in it, measured in cells. It is never read as markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len, chop_cells

from draftpoker.engine.cards.card import Card, face
from draftpoker.text.lines import Line, Name
from draftpoker.tui.terminal.drawing import palette


class Span(NamedTuple):
    text: str
    colour: str = palette.TEXT
    ground: str | None = None
    """None keeps whatever is behind."""
    bold: bool = False


Part = str | Card | Span
Parts = tuple[Part, ...]


def coloured(line: Line, colours: Sequence[str]) -> Parts:
    """`line`, with each name in its seat's colour."""
    return tuple(
        Span(part.text, colours[part.seat], bold=True) if isinstance(part, Name) else part
        for part in line
    )


def uncoloured(line: Line) -> Parts:
    """`line`, for a ground on which players' colours cannot be read."""
    return tuple(part.text if isinstance(part, Name) else part for part in line)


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
        if isinstance(part, Card):
            yield part
            continue
        for word in re.findall(r" +|[^ ]+", text_of(part)):
            for piece in chop_cells(word, width) if cell_len(word) > width > 1 else [word]:
                yield piece if isinstance(part, str) else part._replace(text=piece)

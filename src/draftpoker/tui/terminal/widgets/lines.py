"""Lines with cards in them, as text for ordinary widgets."""

from collections.abc import Iterable

from rich.style import Style
from rich.text import Text

from draftpoker.engine.cards.card import Card
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Appearance
from draftpoker.tui.terminal.drawing.spans import Part, Span, text_of


def as_text(lines: Iterable[Iterable[Part]], appearance: Appearance) -> Text:
    rows = []
    for at, line in enumerate(lines):
        row, paper = Text(), palette.paper(at)
        for part in line:
            if isinstance(part, Card):
                row.append(
                    text_of(part), Style(color=appearance.ink(part), bgcolor=paper, bold=True)
                )
            elif isinstance(part, Span):
                row.append(part.text, Style(color=part.colour, bgcolor=part.ground, bold=part.bold))
            else:
                row.append(part)
        rows.append(row)
    return Text("\n").join(rows)


def heading(text: str) -> list[Part]:
    return [Span(text, palette.GOLD, bold=True)]

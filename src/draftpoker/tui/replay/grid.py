"""The draft grid, with cards as large as the window allows."""

from collections.abc import Sequence

from textual.geometry import Region

from draftpoker.game.draft_grid import DraftGrid, GridCell
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import LARGEST_FIRST, TINY, Shown, draw_card
from draftpoker.tui.terminal.drawing.spans import Span, coloured, width_of

_WIDEST_COLUMN = 20


def draw_grid(canvas: Canvas, area: Region, grid: DraftGrid, colours: Sequence[str]) -> None:
    if not grid.rows:
        nothing = "No hand was shown, or no round of picks was finished."
        canvas.write(area.x, area.y + 2, nothing, width=area.width, align="centre")
        return
    has_marks = any(cell.is_costliest for row in grid.rows for cell in row.cells)
    has_winners = any(cell.has_won for row in grid.rows for cell in row.cells)
    title = grid.title + ". ★ won" * has_winners + ". ! marks a costliest pick" * has_marks
    canvas.write(area.x, area.y, title, width=area.width, align="centre", colour=palette.MUTED)
    labels = [coloured([row.label], colours) for row in grid.rows]
    columns, label_width = max(len(row.cells) for row in grid.rows), max(map(width_of, labels)) + 2
    width = min(_WIDEST_COLUMN, (area.width - label_width) // columns)
    pitch = max(1, (area.height - 2) // len(grid.rows))
    # A blank row ties each caption to the card above it.
    fitting = (size for size in LARGEST_FIRST if size.height + 2 <= pitch and size.width < width)
    size = next(fitting, TINY)
    left = area.x + (area.width - columns * width + label_width) // 2
    for at in range(columns):
        heading = f"{grid.column} {at + 1}" if width > len(grid.column) + 3 else str(at + 1)
        canvas.write(left + at * width, area.y + 1, heading, colour=palette.MUTED)
    top = area.y + 2
    for label, row in zip(labels, grid.rows[: area.height - 2], strict=False):
        canvas.write(left - label_width, top + size.height // 2, *label, colour=palette.MUTED)
        for at, cell in enumerate(row.cells):
            card = Region(left + at * width, top, *size)
            caption = Region(card.x, card.bottom, width - 1, 1)
            if pitch == 1:
                caption = Region(card.right + 1, top, width - size.width - 2, 1)
            _draw_cell(canvas, cell, card, caption, colours)
        top += min(pitch, size.height + 2)


def _draw_cell(
    canvas: Canvas, cell: GridCell, card: Region, caption: Region, colours: Sequence[str]
) -> None:
    paper = palette.CARD_LIT if cell.has_won else palette.CARD
    draw_card(canvas, card.x, card.y, card.size, Shown(cell.card, paper))
    if cell.has_won:
        canvas.write(card.x - 1, card.y, "★", colour=palette.GOLD)
    if cell.is_costliest:
        canvas.write(card.x - 1, card.y, Span("!", palette.CARD, palette.ALARM, bold=True))
    words = coloured([cell.caption], colours)
    canvas.write(caption.x, caption.y, *words, width=caption.width, colour=palette.MUTED)

"""The outline of a game: pictures on strips of felt with words beside them, and its steps."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Region

from draftpoker.engine.cards.card import parse_card
from draftpoker.text.phases import OutlineStep
from draftpoker.tui.table.paint.offer import draw_offer, lay_offer
from draftpoker.tui.table.scene import Offer, Slot
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import FACE_DOWN, Shown
from draftpoker.tui.terminal.drawing.furniture import draw_chips
from draftpoker.tui.terminal.drawing.spans import Span, wrap

STEP_ROWS = 5
_MOST_STEP_ROWS = 11
_POT = 187
_COLUMN_WIDTH = 39
"""Room for a step's number and summary. Two such columns fit the smallest window."""


def steps_that_fit(steps: Sequence[OutlineStep], height: int) -> list[OutlineStep]:
    """The steps to picture in so many rows: the showdown, then those with a card to choose."""
    *phases, showdown = steps
    by_need = [showdown, *sorted(phases, key=lambda step: step.lifted is None)]
    return [step for step in steps if step in by_need[: height // STEP_ROWS]]


def in_columns(lines: Sequence[str], width: int) -> list[Sequence[str]]:
    """Lines shared out, in order, among as many columns as fit."""
    rows = ceil(len(lines) / max(1, width // (_COLUMN_WIDTH + 1)))
    return [lines[at : at + rows] for at in range(0, len(lines), rows)]


def draw_columns(canvas: Canvas, area: Region, columns: Sequence[Sequence[str]]) -> None:
    """Draw columns of numbered lines."""
    width = area.width // len(columns)
    for at, column in enumerate(columns):
        for y, line in enumerate(column, start=area.y):
            number, _, words = line.partition(" ")
            parts = Span(number, palette.GOLD, bold=True), f" {words}"
            canvas.write(area.x + 1 + at * width, y, *parts, width=width - 1)


def draw_steps(canvas: Canvas, area: Region, steps: Sequence[OutlineStep]) -> None:
    rows = min(area.height // len(steps), _MOST_STEP_ROWS)
    top = area.y + (area.height - rows * len(steps)) // 2
    for at, step in enumerate(steps):
        strip = Region(area.x, top + at * rows, area.width, rows)
        picture, words = strip.split_vertical(area.width * 9 // 20)
        canvas.fill(picture, palette.FELT_SHADE if at % 2 else palette.FELT)
        canvas.fill(words, palette.ROOM if at % 2 else palette.PANEL)
        draw_picture(canvas, picture.shrink((0, 1, 0, 1)), step)
        words = words.shrink((0, 1, 0, 2))
        margin = max(0, words.height - 1 - len(wrap([step.text], words.width))) // 2
        title, text = words.shrink((margin, 0, 0, 0)).split_horizontal(1)
        canvas.write(
            title.x, title.y, step.title, width=title.width, colour=palette.GOLD, bold=True
        )
        canvas.write_wrapped(text, step.text)


def draw_picture(canvas: Canvas, area: Region, step: OutlineStep) -> None:
    if not step.cards:
        draw_chips(canvas, area.shrink((1, 0, 1, 0)), _POT, "centre")
        return
    labels = dict(enumerate(step.labels))
    slots = []
    for at, text in enumerate(step.cards.split()):
        is_lifted = at == step.lifted
        paper = palette.CARD_LIT if is_lifted else palette.CARD
        shown = FACE_DOWN if text == "-" else Shown(parse_card(text), paper)
        slots.append(Slot(shown, labels.get(at, ""), is_selected=is_lifted))
    offer = Offer(tuple(slots))
    draw_offer(canvas, area, offer, lay_offer(area.shrink((1, 0, 0, 0)), offer, trim=1))

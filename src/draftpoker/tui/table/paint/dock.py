"""The dock under the felt: who is wanted, in large letters, and their buttons."""

from textual.geometry import Region

from draftpoker.tui.table.scene import Dock
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.controls import Control, buttons_width, draw_big, draw_buttons
from draftpoker.tui.terminal.drawing.rows import draw_fitted
from draftpoker.tui.terminal.drawing.spans import Parts, Span, width_of, wrap

_LEAST_TITLE_WIDTH = 14
_SMALL_HAND_WIDTH = 28


def dock_height(stage: Region) -> int:
    """The dock's rows: enough for large letters, or a lone player's cards, at each size."""
    if stage.height >= 50:
        return 11
    return 7 if stage.height >= 33 else 5


def draw_dock(canvas: Canvas, area: Region, dock: Dock) -> None:
    area = area.shrink((0, max(1, area.width // 40), 0, max(1, area.width // 40)))
    first_row, *later_rows = wrap(dock.prompt, area.width)
    middle, foot = area.shrink((1, 0, 1, 0)), Region(area.x, area.bottom - 1, area.width, 1)
    if len(later_rows) > 1 and not dock.story:  # A designer's words: the title makes room.
        below = canvas.write_wrapped(area.shrink((0, 0, 1, 0)), *dock.prompt)
        middle = Region.from_corners(area.x, below, area.right, max(below + 1, foot.y))
        later_rows, foot = [], foot._replace(width=0) if middle.overlaps(foot) else foot
    else:
        canvas.write(area.x, area.y, *first_row, width=area.width)
    if later_rows and dock.story:  # The story has the last row.
        canvas.write(area.x, middle.y, *later_rows.pop(0), width=area.width)
        middle = middle.shrink((1, 0, 0, 0))
    kept = _SMALL_HAND_WIDTH if dock.hand else _LEAST_TITLE_WIDTH
    left = middle._replace(width=max(kept, middle.width - buttons_width(dock.buttons.main) - 1))
    if dock.hand:
        end = draw_fitted(canvas, left, dock.hand.cards).area.right
        words = Span(dock.hand.name, bold=True)
    else:
        end = draw_big(canvas, left, dock.title, dock.colour)
        words = Span(dock.laptop, palette.MUTED)
    right = Region.from_corners(max(end + 1, middle.x), middle.y, middle.right, middle.bottom)
    _draw_main_buttons(canvas, right, dock.buttons.main)
    if not foot.width:
        return
    free = draw_buttons(canvas, foot, dock.buttons.small) - foot.x - 1
    if dock.story:
        _draw_story(canvas, foot, dock.story)
        return
    if later_rows:
        canvas.write(foot.x, foot.y, *later_rows[0], width=free)
        return
    if len(words.text) > free and not dock.hand:
        words = words._replace(text=words.text.partition(":")[0])
    canvas.write(foot.x, foot.y, words, width=free)


def _draw_story(canvas: Canvas, row: Region, sentences: tuple[Parts, ...]) -> None:
    line, *later = sentences
    for sentence in later:
        if width_of([*line, " ", *sentence]) <= row.width:
            line = (*line, " ", *sentence)
    canvas.write(row.x, row.y, *line, width=row.width, colour=palette.GOLD)


def _draw_main_buttons(canvas: Canvas, area: Region, controls: tuple[Control, ...]) -> None:
    """Draw the buttons. Where room is short, the last one has only its key."""
    if len(controls) > 2 and buttons_width(controls) > area.width:
        controls = (*controls[:-1], controls[-1]._replace(label=""))
    rows = 3 if area.height >= 3 else 1
    top = area.y + (area.height - rows) // 2
    draw_buttons(canvas, area._replace(y=top, height=rows), controls)

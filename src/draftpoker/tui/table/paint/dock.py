"""The dock under the felt: who is wanted, in large letters, and their buttons."""

from rich.cells import cell_len
from textual.geometry import Region

from draftpoker.tui.table.scene import Call, Dock
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.controls import (
    Control,
    big_lettering,
    buttons_width,
    draw_big,
    draw_button,
    draw_buttons,
)
from draftpoker.tui.terminal.drawing.rows import draw_fitted
from draftpoker.tui.terminal.drawing.spans import Parts, Span, width_of, wrap

_LEAST_TITLE_WIDTH = 14
_SMALL_HAND_WIDTH = 28
_GAP = 3
_LEAST_PLACES = 5
"""The row of names is cut into at least so many places, so that a newcomer seldom moves one."""


def dock_height(stage: Region) -> int:
    """The dock's rows: enough for large letters, or a lone player's cards, at each size."""
    if stage.height >= 50:
        return 11
    return 7 if stage.height >= 33 else 5


def draw_dock(canvas: Canvas, area: Region, dock: Dock) -> None:
    """Draw the dock. On a shared laptop, only names can be clicked on its last row.

    So no click that one player makes, on any screen, lands on the next player's name.
    """
    last_row = Region(area.x, area.bottom - 1, area.width, 1)
    area = area.shrink((0, max(1, area.width // 40), 0, max(1, area.width // 40)))
    first_row, *later_rows = wrap(dock.prompt, area.width)
    middle, foot = area.shrink((1, 0, 1, 0)), area._replace(y=last_row.y, height=1)
    # The last row is the story's or the names', or else takes one more row of the prompt.
    is_foot_taken = bool(dock.story or dock.names)
    if len(later_rows) >= middle.height and not is_foot_taken:  # The buttons go above the words.
        buttons, words = area.split_horizontal(1)
        canvas.write_wrapped(words, *dock.prompt)
        _draw_middle(canvas, buttons, foot._replace(width=0), dock)
        return
    if len(later_rows) > (0 if is_foot_taken else 1):  # The title makes room.
        below = canvas.write_wrapped(area._replace(height=middle.height), *dock.prompt)
        middle, later_rows = Region.from_corners(area.x, below, area.right, foot.y), []
    else:
        canvas.write(area.x, area.y, *first_row, width=area.width)

    free = _draw_middle(canvas, middle, foot, dock)
    if dock.names:
        _draw_names(canvas, last_row, dock.names)
    elif dock.story:
        _draw_story(canvas, foot, dock.story)
    elif later_rows:
        canvas.write(foot.x, foot.y, *later_rows[0], width=free)
    elif dock.hand:
        canvas.write(foot.x, foot.y, dock.hand.name, width=free, bold=True)
    else:
        canvas.write(foot.x, foot.y, dock.laptop, width=free, colour=palette.MUTED)


def _draw_middle(canvas: Canvas, area: Region, foot: Region, dock: Dock) -> int:
    """Draw the title or the hand, and the buttons or the call. Gives the width left in `foot`."""
    main, small = dock.buttons
    if dock.call:
        _draw_call(canvas, area, dock, dock.call)
        return foot.width
    kept = _SMALL_HAND_WIDTH if dock.hand else _LEAST_TITLE_WIDTH
    widest = max(buttons_width(main), 0 if dock.hand else buttons_width(small))
    left = area._replace(width=max(kept, area.width - widest - 1))
    if dock.hand:
        end = draw_fitted(canvas, left, dock.hand.cards).area.right
    else:
        end = draw_big(canvas, left, dock.title, dock.colour)
        beside = Region.from_corners(end + left.height + 2, left.y, left.right - 1, left.bottom)
        if dock.facing and beside.width > 0 and big_lettering(canvas, beside, dock.facing):
            end = draw_big(canvas, beside, dock.facing, palette.TEXT)
    right = Region.from_corners(max(end + 1, area.x), area.y, area.right, area.bottom)
    if small and not dock.hand and right.height > 1:
        right, under = right.split_horizontal(-1)
        draw_buttons(canvas, under, small)
    _draw_main_buttons(canvas, right, main)
    return draw_buttons(canvas, foot, small if dock.hand else ()) - foot.x - 1


def _draw_call(canvas: Canvas, area: Region, dock: Dock, call: Call) -> None:
    """Draw the name and the key in large letters, with the words between them."""
    words_width, key_width = max(cell_len(call.words), len(dock.laptop)), 2 * area.height + 2
    name_width = area.width - words_width - key_width - 2 * _GAP
    x = draw_big(canvas, area._replace(width=name_width), dock.title, dock.colour) + _GAP
    y = area.y + (area.height - 1) // 2
    words = Span(call.words, palette.GOLD, bold=True)
    canvas.write(x, y, words, width=words_width, align="right")
    if y + 1 < area.bottom:
        canvas.write(x, y + 1, dock.laptop, width=words_width, align="right", colour=palette.MUTED)
    draw_big(canvas, area._replace(x=x + words_width + _GAP, width=key_width), call.key)


def _draw_names(canvas: Canvas, row: Region, names: tuple[Control | None, ...]) -> None:
    width = (row.width + 1) // max(_LEAST_PLACES, len(names))
    for place, name in enumerate(names):
        if name:
            draw_button(canvas, Region(row.x + place * width, row.y, width - 1, 1), name)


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

"""The box that holds a lesson's words.

It is painted on the table, and is not a dialog, because a dialog closes any open cards.
"""

from textual.geometry import Region

from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.spans import wrap

_WIDTH = 80
_HOW_TO_GO_ON = "Do as the top line says, or press Enter to hide this"


def draw_talk(canvas: Canvas, text: str, *, is_at_foot: bool) -> Region:
    """Draw the box at the foot of the window, or else in the middle. Gives where it is."""
    area = canvas.area
    height = len(wrap([text], _WIDTH - 4)) + 3
    top = area.height - height if is_at_foot else (area.height - height) // 2
    box = Region((area.width - _WIDTH) // 2, top, _WIDTH, height)
    canvas.fill(box, palette.GOLD)
    inside = box.shrink((0, 1, 1, 1))
    canvas.fill(inside, palette.PANEL)
    canvas.write_wrapped(inside.shrink((1, 1, 1, 1)), text)
    canvas.write(
        box.x, inside.bottom, _HOW_TO_GO_ON, width=_WIDTH, align="centre", colour=palette.BLACK
    )
    return box

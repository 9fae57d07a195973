"""Putting the seats in the order of the real chairs."""

from collections.abc import Sequence
from math import cos, pi, sin

from textual.geometry import Region

from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.furniture import draw_cloth
from draftpoker.tui.terminal.drawing.spans import Span, width_of
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu

_LEAST_ROWS = 9


async def ask_for_order(app: Shell, names: Sequence[str]) -> list[int] | None:
    """The places in `names`, clockwise from the first. None if nobody says."""
    order, rest = [0], list(range(1, len(names)))
    while len(rest) > 1:
        so_far = " › ".join(names[at] for at in order)
        question = Menu(
            f"Who sits on {names[order[-1]]}'s left?",
            [(names[at], at) for at in rest],
            f"Clockwise round the table: {so_far} › …",
        )
        if (chosen := await app.push_screen_wait(question)) is None:
            return None
        order.append(chosen)
        rest.remove(chosen)
    return order + rest


def draw_chairs(canvas: Canvas, names: Sequence[str]) -> None:
    """The table from above, where a window has the room."""
    width, height = canvas.area.size
    if height < _LEAST_ROWS:
        return
    across = min(width - 16, 6 * height)
    cloth = Region((width - across) // 2, 1, across, height - 3)
    draw_cloth(canvas, cloth)
    middle_x, middle_y = cloth.center
    note = "Seats go clockwise"
    canvas.write(
        cloth.x, int(middle_y), note, width=across, align="centre", colour=palette.FELT_TEXT
    )
    for at, name in enumerate(names):
        angle = pi / 2 + 2 * pi * at / len(names)
        plate = Span(f" {at + 1} {name[:14]} ", palette.BLACK, palette.player_colour(at), bold=True)
        x = middle_x + cos(angle) * (across / 2 - 3) - width_of([plate]) / 2
        canvas.write(round(x), round(middle_y - 0.5 + sin(angle) * (cloth.height - 1) / 2), plate)

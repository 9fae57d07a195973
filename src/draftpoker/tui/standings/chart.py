"""A line chart in braille dots: eight to a cell."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import set_cell_size
from textual.geometry import Region

from draftpoker.engine.table import Table
from draftpoker.store.database.game_rows import HandSummary
from draftpoker.text.lines import signed
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas

_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))
_AXIS_WIDTH = 8


class Series(NamedTuple):
    values: Sequence[int]
    colour: str
    label: str
    """The text at the end of the line, for terminals without colour."""


def chips_over_the_night(table: Table, hands: Sequence[HandSummary]) -> list[Series]:
    """Each player's net chips after each hand: 0 until they joined."""
    return [
        Series(
            [0, *(hand.nets[player.id] if player.id < len(hand.nets) else 0 for hand in hands)],
            palette.player_colour(player.id),
            set_cell_size(player.name, 3),
        )
        for player in table.standings
    ]


def draw_chart(canvas: Canvas, area: Region, series: Sequence[Series]) -> None:
    plot = area.shrink((0, 3, 0, _AXIS_WIDTH))
    low, high = min(min(s.values) for s in series), max(max(s.values) for s in series)

    def dot_row(value: float) -> int:
        return round((high - value) / (high - low or 1) * (4 * plot.height - 1))

    canvas.write(plot.x, plot.y + dot_row(0) // 4, "┈" * plot.width, colour=palette.RAISED)
    for value in (low, high, 0):
        y = plot.y + dot_row(value) // 4
        canvas.write(area.x, y, f"{signed(value):>{_AXIS_WIDTH - 1}}", colour=palette.MUTED)
    for values, colour, _ in reversed(series):
        cells: dict[tuple[int, int], int] = {}
        last = dot_row(values[0])
        for x in range(2 * plot.width):
            row = dot_row(_between(values, x / (2 * plot.width - 1)))
            for y in range(min(last, row), max(last, row) + 1):
                cells[x // 2, y // 4] = cells.get((x // 2, y // 4), 0) | _DOTS[x % 2][y % 4]
            last = row
        for (x, y), dots in cells.items():
            canvas.write(plot.x + x, plot.y + y, chr(0x2800 + dots), colour=colour, bold=True)
    free = list(plot.line_range)
    for values, colour, label in series[: len(free)]:  # Each takes the nearest row that is free.
        end = plot.y + dot_row(values[-1]) // 4
        _, y = min((abs(each - end), each) for each in free)
        canvas.write(plot.right, y, label, colour=colour, bold=True)
        free.remove(y)


def _between(values: Sequence[int], part: float) -> float:
    at, rest = divmod(part * (len(values) - 1), 1)
    here, following = values[int(at)], values[min(int(at) + 1, len(values) - 1)]
    return here + rest * (following - here)

"""The table's furniture: green cloth inside a wooden rail, and stacks of chips."""

from functools import lru_cache

from textual.geometry import Region, Size

from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Align, Appearance, Canvas, aligned
from draftpoker.tui.terminal.drawing.spans import Span

_CORNER = 2.6
"""The power of the curve at each end: 2 is a circle, and more is squarer."""
_STRETCH = 1.4
"""How much longer than tall the curve is."""


def draw_cloth(canvas: Canvas, area: Region) -> None:
    canvas.paste(_cloth(area.size), area.x, area.y)


@lru_cache(maxsize=4)
def _cloth(size: Size) -> Canvas:
    canvas = Canvas(*size, Appearance())
    width, height = size.width, 2 * size.height
    rail = max(1, height // 28)
    rings = (
        (0, palette.RAIL),
        (rail, palette.RAIL_LIGHT),
        (rail + 1, palette.FELT_SHADE),
        (2 * rail + 1, palette.FELT),
        (height // 4, palette.FELT_LIGHT),
    )
    for y in range(size.height):
        upper, lower = [palette.ROOM] * width, [palette.ROOM] * width
        for inset, colour in rings:
            for dots, half_row in ((upper, 2 * y), (lower, 2 * y + 1)):
                start = _edge(half_row, height, inset)
                if start is not None and 2 * start < width:
                    dots[start : width - start] = [colour] * (width - 2 * start)
        for x in range(width):
            if upper[x] == lower[x]:
                canvas.fill(Region(x, y, 1, 1), upper[x])
            else:
                canvas.write(x, y, Span("▀", upper[x], lower[x]))
    return canvas


def _edge(half_row: int, height: int, inset: int) -> int | None:
    """Where a ring begins on this row of dots, if it reaches the row."""
    radius = height / 2 - inset
    from_middle = abs(half_row + 0.5 - height / 2)
    if from_middle >= radius:
        return None
    reach: float = (1 - (from_middle / radius) ** _CORNER) ** (1 / _CORNER)
    return round(_STRETCH * (inset + radius * (1 - reach)))


_WORTH = (1, 3, 8, 20)
"""The worth of a chip in each stack. It rises gently, so that a large pot looks large."""
_TALLEST = 10


def draw_chips(canvas: Canvas, area: Region, amount: int, align: Align = "left") -> Region:
    """Stand stacks on the foot of `area`. Gives the columns that they take."""
    stacks = _stacks(amount, most=min(2 * area.height, _TALLEST))
    widest = 2 if area.height < 4 else 3 if area.height < 6 else 4
    chip_width = max(1, min(widest, (area.width + 1) // max(1, len(stacks)) - 1))
    stacks = stacks[: (area.width + 1) // (chip_width + 1)]
    width = len(stacks) * (chip_width + 1) - 1
    left = aligned(area, width, align)
    for at, (count, (colour, edge)) in enumerate(zip(stacks, palette.CHIPS, strict=False)):
        rows = [("#" if (count - chip) % 2 else "-") * chip_width for chip in range(count)]
        x = left + at * (chip_width + 1)
        if canvas.appearance.ascii_only:
            height = (count + 1) // 2
            canvas.fill(Region(x, area.bottom - height, chip_width, height), colour, "=", edge)
        else:
            canvas.dots(x, 2 * area.bottom - count, rows, {"#": colour, "-": edge})
    return Region(left, area.y, max(0, width), area.height)


def _stacks(amount: int, most: int) -> list[int]:
    counts: list[int] = []
    for worth in _WORTH:
        if amount > 0:
            # Uneven tops read as stacks, and not as a block.
            count = min(most - len(counts) % 2, -(-amount // worth))
            counts.append(count)
            amount -= count * worth
    return counts

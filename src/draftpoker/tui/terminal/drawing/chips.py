"""Stacks of chips. They grow with the amount, which is always written beside them."""

from textual.geometry import Region

from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Align, Canvas, aligned

_WORTH = (1, 3, 8, 20)
"""Of a chip in each stack. They rise gently, so that a large pot looks large."""
_TALLEST = 10


def draw_chips(canvas: Canvas, area: Region, amount: int, align: Align = "left") -> Region:
    """Stand stacks on the foot of `area`. Gives the columns that they take."""
    chip_width = 2 if area.height < 4 else 3 if area.height < 6 else 4
    stacks = _stacks(amount, most=min(2 * area.height, _TALLEST))[
        : (area.width + 1) // (chip_width + 1)
    ]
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

"""What lies on the cloth in front of the seats: packs, bets, the pot, and confetti."""

from random import Random

from textual.geometry import Region, Size

from draftpoker.text.lines import chips
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas, aligned
from draftpoker.tui.terminal.drawing.cards import FACE_DOWN, HUGE, LARGE, MEDIUM, draw_card
from draftpoker.tui.terminal.drawing.controls import big_lettering, draw_big
from draftpoker.tui.terminal.drawing.furniture import draw_chips
from draftpoker.tui.terminal.drawing.spans import Span

ARROW_WIDTH = 2
_SMALL_PACK = Size(4, 2)
_CELLS_A_SPECK = 14
_LEAST_STACKS, _WIDEST_STACKS, _TALLEST_POT = 3, 15, 8


def pack_size(area: Region) -> Size:
    """The largest pack that fits there, with its edge and its arrow."""
    room = Size(area.width - ARROW_WIDTH - 1, area.height)
    fitting = (
        s for s in (HUGE, LARGE, MEDIUM) if s.height <= room.height and s.width <= room.width
    )
    return next(fitting, _SMALL_PACK)


def draw_pack(canvas: Canvas, x: int, y: int, size: Size, cards: int) -> None:
    """A face-down card with the edges of the others showing, and a band that counts them."""
    if cards != 1:
        edge = ["." if y == 0 else "#" for y in range(2 * size.height)]
        canvas.dots(x + size.width, 2 * y, edge, {"#": palette.CARD_BACK_SHADE})
    draw_card(canvas, x, y, size, FACE_DOWN)
    band = Span(f" ×{cards} ", palette.CARD, palette.CARD_BACK, bold=True)
    if cards:
        canvas.write(x, y + size.height // 2, band, width=size.width, align="centre")


def draw_packs(canvas: Canvas, area: Region, size: Size, packs: tuple[int, ...]) -> Region:
    """Draw a queue of packs, the next on top, and give the room that they take."""
    spare = area.width - size.width - 1
    pitch = max(1, min(size.width + 2, spare // max(1, len(packs) - 1)))
    width = size.width + 1 + pitch * (len(packs) - 1)
    left = aligned(area, width)
    for at, cards in reversed(list(enumerate(packs))):
        if at and pitch < size.width:  # Too little shows for its count.
            draw_pack(canvas, left + at * pitch, area.y, size, 0)
        else:
            draw_pack(canvas, left + at * pitch, area.y, size, cards)
    return Region(left, area.y, width, size.height)


def draw_wager(canvas: Canvas, area: Region, amount: int, *, is_large: bool = False) -> None:
    label = chips(amount)
    height = min(area.height, 3)
    row = Region(area.x, area.y + (area.height - height) // 2, area.width, height)
    if is_large and _draw_large_amount(canvas, row, label, amount, palette.TEXT):
        return
    room = row._replace(width=row.width - len(label) - 1)
    stacks = draw_chips(canvas, room, amount, "centre")
    canvas.write(stacks.right + 1, room.bottom - 1, label, colour=palette.GOLD, bold=True)


def _draw_large_amount(canvas: Canvas, area: Region, label: str, amount: int, colour: str) -> bool:
    """Draw large digits, with so many chips beside them where there is room, if the digits fit."""
    digits = big_lettering(canvas, area, label)
    if digits:
        spare = min(_WIDEST_STACKS, area.width - len(digits[0]) - 2)
        stacks = draw_chips(Canvas(0, 0, canvas.appearance), area._replace(width=spare), amount)
        width = stacks.width + 1 if spare >= _LEAST_STACKS and stacks.width else 0
        left = aligned(area, width + len(digits[0]))
        if width:
            draw_chips(canvas, area._replace(x=left, width=spare), amount)
        draw_big(canvas, area._replace(x=left + width, width=len(digits[0])), label, colour)
    return bool(digits)


def draw_last_move(canvas: Canvas, area: Region, name: str, move: str, colour: str) -> None:
    """Draw the name and the move on one line or two, whichever gives the larger letters."""
    area = area.shrink((max(0, area.height - 2 * _TALLEST_POT) // 2, 1) * 2)
    upper, lower = area.split_horizontal(area.height // 2)
    whole = big_lettering(
        canvas, area._replace(height=min(area.height, _TALLEST_POT)), f"{name} {move}"
    )
    halves = [big_lettering(canvas, upper, name), big_lettering(canvas, lower, move)]
    if whole and len(whole) >= min(len(each or ()) for each in halves):
        line = area._replace(y=area.y + (area.height - (len(whole) + 1) // 2) // 2)
        draw_big(
            canvas, line._replace(height=(len(whole) + 1) // 2), f"{name} {move}", colour, "centre"
        )
    elif halves[1]:
        rows = (len(halves[1]) + 1) // 2
        draw_big(canvas, upper.shrink((upper.height - rows, 0, 0, 0)), name, colour, "centre")
        draw_big(canvas, lower._replace(height=rows), move, colour, "centre")


def draw_pot(
    canvas: Canvas,
    area: Region,
    total: int,
    gathered: int,
    side_pots: str = "",
    *,
    is_large: bool = False,
) -> None:
    """Draw the chips `gathered`, over a `total` that counts the bets still out."""
    if not total:
        return
    rows = min(area.height, _TALLEST_POT + 1 if is_large else 4 if area.height < 9 else 6)
    area = Region(area.x, area.y + (area.height - rows) // 2, area.width, rows)
    stacks, words = area.split_horizontal(-2 if side_pots else -1)
    digits = stacks.shrink((0, 1, 0, 0))  # Clear of the key under any card beside it.
    if not (is_large and _draw_large_amount(canvas, digits, chips(total), gathered, palette.GOLD)):
        draw_chips(canvas, stacks, gathered, "centre")
    label = Span(f"Pot {chips(total)}", palette.GOLD, bold=True)
    canvas.write(words.x, words.y, label, width=words.width, align="centre")
    if side_pots:
        detail = Span(side_pots, palette.FELT_TEXT)
        canvas.write(words.x, words.y + 1, detail, width=words.width, align="centre")


def draw_confetti(canvas: Canvas, area: Region, progress: float) -> None:
    scatter = Random(0)  # The same every time, so that it says nothing.
    for at in range(area.area // _CELLS_A_SPECK):
        x, fall = scatter.randrange(area.width), scatter.random() * progress
        y = area.y + int(fall * area.height)
        canvas.write(area.x + x, y, "*·+"[at % 3], colour=palette.player_colour(at))

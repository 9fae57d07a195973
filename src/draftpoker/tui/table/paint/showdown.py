"""One hand turned over in the spotlight, above everyone who is in the showdown."""

from random import Random

from textual.geometry import Region, Size

from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.tui.table.paint.props import draw_pot
from draftpoker.tui.table.paint.seats import draw_holding, draw_plate
from draftpoker.tui.table.scene import Contender, ShowdownScene
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import FACE_DOWN, LARGE, MEDIUM, SMALL, TINY
from draftpoker.tui.terminal.drawing.controls import draw_big, draw_buttons
from draftpoker.tui.terminal.drawing.rows import draw_row, largest_that_fits, lay_row, row_width
from draftpoker.tui.terminal.drawing.spans import Span

_LEAST_SPOTLIGHT = 11
_TALLEST_NAME = 9
_PLATE_WIDTH = 22
_STANDING_WIDTH = 18
_CELLS_A_SPECK = 14


def draw_showdown(canvas: Canvas, stage: Region, scene: ShowdownScene, progress: float) -> None:
    room = Size(stage.width, stage.height - max(_LEAST_SPOTLIGHT, stage.height * 9 // 20))
    size, columns, pitch = _arrange(room, len(scene.contenders))
    rows = -(-len(scene.contenders) // columns)
    spotlight, below = stage.split_horizontal(-min(room.height, pitch * rows + 1))
    canvas.fill(spotlight, palette.FELT_LIGHT)
    canvas.fill(below, palette.FELT_SHADE)
    canvas.clickable(stage, scene.onward.action)
    if scene.fanfare:
        _draw_confetti(canvas, spotlight, progress)
    _draw_spotlight(canvas, spotlight.shrink((0, 1, 0, 1)), scene, progress)
    top, width = below.bottom - pitch * rows, stage.width // columns
    for at, contender in enumerate(scene.contenders):
        column, row = divmod(at, rows)
        area = Region(stage.x + column * width, top + row * pitch, width, pitch)
        is_shaded = pitch == size.height == SMALL.height and row % 2 == 1
        _draw_contender(canvas, area, _shaded(contender) if is_shaded else contender, size)


def _arrange(room: Size, count: int) -> tuple[Size, int, int]:
    """The largest cards that fit, in how many columns, and how many rows each contender gets."""
    for size in (LARGE, MEDIUM, SMALL):
        width = _PLATE_WIDTH + row_width(size, MOST_CARDS) + _STANDING_WIDTH + 2
        for columns in (1, 2):
            pitch = min(room.height // -(-count // columns), size.height + 1)
            has_gaps = pitch > size.height or pitch == size.height == SMALL.height
            if has_gaps and columns * width <= room.width:
                return size, columns, pitch
    return TINY, 1, 1


def _shaded(contender: Contender) -> Contender:
    """The contender with darker cards, so that rows that touch do not run together."""
    cards = [
        shown._replace(paper=palette.CARD_IVORY) if shown and shown.paper == palette.CARD else shown
        for shown in contender.seat.cards
    ]
    return contender._replace(seat=contender.seat._replace(cards=tuple(cards)))


def _draw_spotlight(canvas: Canvas, area: Region, scene: ShowdownScene, progress: float) -> None:
    head, rest = area.split_horizontal(1 if area.height < 17 else max(4, area.height // 5))
    middle, foot = rest.split_horizontal(-2)
    if scene.fanfare and head.height > 1:
        canvas.fill(head, palette.FELT_LIGHT)
        draw_big(canvas, head.shrink((0, 0, 1, 0)), f"{scene.fanfare}!", align="centre")
    elif scene.fanfare:
        cheer = Span(f" ★ ★ ★  {scene.fanfare.upper()}  ★ ★ ★ ", palette.BLACK, palette.GOLD, True)
        canvas.write(head.x, head.y, cheer, width=head.width, align="centre")
    size = largest_that_fits(Size(middle.width * 2 // 3, middle.height), len(scene.cards))
    spare = middle.width - row_width(size, len(scene.cards))
    left, rest = middle.split_vertical(spare * 2 // 3)
    cards = rest._replace(y=rest.y + (rest.height - size.height) // 2)
    row = lay_row(cards, size, len(scene.cards))
    turned = round(progress * len(scene.cards))
    draw_row(canvas, row, [*scene.cards[:turned], *[FACE_DOWN] * (len(scene.cards) - turned)])
    name, onward = left.shrink((0, 1, 0, 0)).split_horizontal(-3)
    name = name.shrink((max(0, name.height - _TALLEST_NAME), 0, 0, 0))
    draw_big(canvas, name, scene.name, scene.colour, "centre")
    draw_buttons(canvas, onward, [scene.onward], "centre")
    pot = Region.from_corners(row.area.right + 1, middle.y, area.right + 1, middle.bottom)
    draw_pot(canvas, pot, scene.pot, scene.pot)
    if progress == 1:
        for y, line in enumerate(scene.lines, start=foot.bottom - len(scene.lines)):
            canvas.write(foot.x, y, *line, width=foot.width, align="centre")


def _draw_confetti(canvas: Canvas, area: Region, progress: float) -> None:
    scatter = Random(0)  # The same every time, so that it says nothing.
    for at in range(area.area // _CELLS_A_SPECK):
        x, fall = scatter.randrange(area.width), scatter.random() * progress
        y = area.y + int(fall * (area.height - 2))
        canvas.write(area.x + x, y, "*·+"[at % 3], colour=palette.player_colour(at))


def _draw_contender(canvas: Canvas, area: Region, contender: Contender, size: Size) -> None:
    seat = contender.seat
    cards_width = row_width(size, len(seat.cards))
    plate_width = _PLATE_WIDTH if size != TINY else _PLATE_WIDTH + 8
    x = area.x + (area.width - plate_width - cards_width - _STANDING_WIDTH - 2) // 2
    y = area.y + max(0, size.height - 2) // 2
    if size == TINY:
        name = Span(f"{'▶' if seat.is_lit else ' '}{seat.name}", seat.colour, bold=True)
        canvas.write(x, y, name)
        canvas.write(x + 14, y, seat.status, width=plate_width - 14, colour=palette.FELT_TEXT)
    else:
        draw_plate(canvas, Region(x, y, plate_width, 2), seat)
    cards = Region(x + plate_width + 1, area.y, cards_width, size.height)
    draw_holding(canvas, cards, seat, size)
    colour = palette.GOLD if contender.is_leading else palette.FELT_TEXT
    canvas.write(cards.right + 1, y, contender.standing, colour=colour, bold=contender.is_leading)

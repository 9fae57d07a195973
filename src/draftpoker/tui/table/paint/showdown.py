"""One hand turned over in the spotlight, above everyone who is in the showdown."""

from textual.geometry import Region, Size

from draftpoker.tui.table.paint.props import draw_confetti, draw_pot
from draftpoker.tui.table.paint.seat_list import SeatList, draw_seat_list, lay_seat_list
from draftpoker.tui.table.scene import ShowdownScene
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import FACE_DOWN, LARGE
from draftpoker.tui.terminal.drawing.controls import draw_big, draw_buttons
from draftpoker.tui.terminal.drawing.rows import draw_row, largest_that_fits, lay_row, row_width
from draftpoker.tui.terminal.drawing.spans import Span

_LEAST_SPOTLIGHT = 11
_TALLEST_NAME = 9


def draw_showdown(canvas: Canvas, stage: Region, scene: ShowdownScene, progress: float) -> None:
    room = Size(stage.width, stage.height - max(_LEAST_SPOTLIGHT, stage.height * 9 // 20))
    layout = _lay_contenders(room, scene)
    spotlight, below = stage.split_horizontal(-min(room.height, layout.height + 1))
    canvas.fill(spotlight, palette.FELT_LIGHT)
    canvas.fill(below, palette.FELT_SHADE)
    canvas.clickable(stage.shrink((0, 0, 1, 0)), scene.onward.action)  # The last row is for names.
    if scene.fanfare:
        draw_confetti(canvas, spotlight.shrink((0, 0, 2, 0)), progress)
    _draw_spotlight(canvas, spotlight.shrink((0, 1, 0, 1)), scene, progress)
    draw_seat_list(canvas, below, scene.contenders, layout)


def _lay_contenders(room: Size, scene: ShowdownScene) -> SeatList:
    """Room for every card, unless the best five alone can be read from across the table."""
    seats, cards = len(scene.contenders), max(len(seat.cards) for seat in scene.contenders)
    whole, best_five = lay_seat_list(room, seats, cards), lay_seat_list(room, seats, min(cards, 5))
    is_worth_it = whole.card_size.height < LARGE.height <= best_five.card_size.height
    return best_five if is_worth_it else whole


def _draw_spotlight(canvas: Canvas, area: Region, scene: ShowdownScene, progress: float) -> None:
    head, rest = area.split_horizontal(1 if area.height < 17 else max(4, area.height // 5))
    middle, foot = rest.split_horizontal(-max(2, len(scene.lines)))
    if scene.fanfare and head.height > 1:
        canvas.fill(head, palette.FELT_LIGHT)
        draw_big(canvas, head.shrink((0, 0, 1, 0)), f"{scene.fanfare}!", align="centre")
    elif scene.fanfare:
        cheer = Span(f" ★ ★ ★  {scene.fanfare.upper()}  ★ ★ ★ ", palette.BLACK, palette.GOLD, True)
        canvas.write(head.x, head.y, cheer, width=head.width, align="centre")
    places = max(1, len(scene.cards))  # A designer's game may leave a player with no card.
    size = largest_that_fits(Size(middle.width * 2 // 3, middle.height), places)
    spare = middle.width - row_width(size, places)
    left, rest = middle.split_vertical(spare * 2 // 3)
    cards = rest._replace(y=rest.y + (rest.height - size.height) // 2)
    row = lay_row(cards, size, places)
    turned = round(progress * len(scene.cards))
    draw_row(canvas, row, [*scene.cards[:turned], *[FACE_DOWN] * (len(scene.cards) - turned)])
    name, onward = left.shrink((0, 1, 0, 0)).split_horizontal(-3)
    name = name.shrink((max(0, name.height - _TALLEST_NAME), 0, 0, 0))
    draw_big(canvas, name, scene.name, scene.colour, "centre")
    draw_buttons(canvas, onward, [scene.onward], "centre")
    pot = Region.from_corners(row.area.right + 1, middle.y, area.right, middle.bottom)
    draw_pot(canvas, pot, scene.pot, scene.pot)
    if progress == 1:
        for y, line in enumerate(scene.lines, start=foot.bottom - len(scene.lines)):
            canvas.write(foot.x, y, *line, width=foot.width, align="centre")

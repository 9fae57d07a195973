"""One seat: its plate and its cards."""

from itertools import takewhile

from rich.cells import cell_len
from textual.geometry import Region, Size

from draftpoker.game.layout import HOLE
from draftpoker.game.seats import Seat
from draftpoker.tui.table.paint.laid_cards import colour_of, on_paper
from draftpoker.tui.table.scene import Needs
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import (
    LARGE,
    LARGEST_FIRST,
    MEDIUM,
    SMALL,
    TINY,
    Shown,
    short_note,
)
from draftpoker.tui.terminal.drawing.controls import big_lettering, draw_big
from draftpoker.tui.terminal.drawing.rows import CardRow, draw_row, lay_row, row_width
from draftpoker.tui.terminal.drawing.spans import Part, Span, width_of

PLATE_ROWS = 2
"""The least height of a plate: a row for the name and the stack, and one for its lines."""
_BIG_DIGIT_WIDTH = 4


def lines_of(seat: Seat) -> list[str]:
    """What a plate says under the name. Each has a row where there is room, or else they share."""
    return [*filter(None, [seat.tag, seat.status, seat.due])]


def draw_plate(canvas: Canvas, plate: Region, seat: Seat, line_rows: int = 1) -> None:
    """Draw the name and the stack, over so many rows for the seat's lines."""
    name_colour, bright, quiet = colour_of(seat), palette.TEXT, palette.PALE
    if seat.is_lit:
        name_colour = bright = quiet = palette.BLACK
    elif not seat.is_live:
        name_colour = bright = quiet = palette.MUTED
    canvas.fill(plate, colour_of(seat) if seat.is_lit else palette.PANEL)
    canvas.fill(Region(plate.x, plate.y, 1, plate.height), colour_of(seat))
    upper, lower = plate.shrink((0, 1, 0, 2)).split_horizontal(-line_rows)
    lines, foot = lines_of(seat), lower.shrink((line_rows - 1, 0, 0, 0))
    for y, line in zip(range(lower.y, foot.y), lines, strict=False):
        canvas.write(lower.x, y, line, width=lower.width, colour=quiet)
    last_line = " · ".join(lines[line_rows - 1 :])
    name_y = upper.y + (upper.height - 1) // 2
    if seat.is_lit:
        canvas.write(plate.x, name_y, "▶", colour=palette.BLACK)
    status = [Span(last_line, quiet)]
    name_area, stack_area = upper.split_vertical(-(_BIG_DIGIT_WIDTH * len(seat.stack) + 1))
    if not big_lettering(canvas, name_area, seat.name):
        name_area, stack_area = upper.split_vertical(-(len(seat.stack) + 1))
    if big_lettering(canvas, name_area, seat.name):
        draw_big(canvas, name_area, seat.name, name_colour)
        end = upper.x
    else:
        end = canvas.write(upper.x, name_y, seat.name, colour=name_colour, bold=True)
    stack = Span(seat.stack, bright, bold=True)
    if end == upper.x and big_lettering(canvas, stack_area, seat.stack):
        draw_big(canvas, stack_area, seat.stack, bright, "right")
    elif end + 1 + len(seat.stack) <= upper.right:
        canvas.write(upper.x, name_y, stack, width=upper.width, align="right")
    else:
        status = [stack, Span(" "), *status]
    marker = (
        [Span(f" {seat.marker} ", palette.BLACK, palette.CARD, bold=True)] if seat.marker else []
    )
    for played_by in (seat.played_by, seat.played_by.partition(" ")[0]):
        if end > upper.x and end + len(played_by) + len(seat.stack) + 2 <= upper.right:
            canvas.write(end + 1, name_y, played_by, colour=quiet)
            break
        if played_by and width_of(status) + len(played_by) + 6 <= foot.width:
            status = [*status, Span(f" · {played_by}" if last_line else played_by, quiet)]
            break
    canvas.write(foot.x, foot.y, *status, width=foot.width + 1 - 3 * len(marker))
    canvas.write(plate.x, foot.y, *marker, width=plate.width, align="right")


def as_a_line(seat: Seat, name_width: int, width: int) -> list[Part]:
    """A whole seat as text, for when there is no room for its plate."""
    padding = " " * (name_width - cell_len(seat.name))
    name = f"{'▶' if seat.is_lit else ' '} {seat.name}{padding} "
    parts: list[Part] = [Span(name, colour_of(seat), bold=True)]
    for shown in seat.cards:
        if shown and shown.card:
            mark = Span(short_note(HOLE), palette.CARD, palette.ALARM, bold=True)
            parts += [shown.card, *([mark] if shown.note == HOLE else []), " "]
    lines = " · ".join(lines_of(seat))
    endings = (" · ".join(filter(None, (seat.stack, lines))), lines, seat.status, seat.stack)
    fitting = (ending for ending in endings if width_of([*parts, ending]) <= width)
    return [*parts, Span(next(fitting, ""), palette.PALE)]


def size_of_backs(faces: Size) -> Size:
    """The size of face-down cards among face-up ones of that size. Backs say little."""
    if faces.height <= MEDIUM.height:
        return faces
    return MEDIUM if faces.height > LARGE.height else SMALL


def holding_width(size: Size, down: int, up: int) -> int:
    if (back := size_of_backs(size)) == size:
        return row_width(size, down + up, fanned=down)
    return row_width(back, down, fanned=down) + bool(down and up) + row_width(size, up)


def draw_holding(
    canvas: Canvas,
    area: Region,
    seat: Seat,
    size: Size,
    needs: Needs | None = None,
    paper: str = palette.CARD,
) -> None:
    """Draw a seat's cards, no larger than `size`, and leave room for all that the hand `needs`.

    Cards that do not count are left out before the others shrink.
    """
    cards = tuple(on_paper(laid, paper) if laid else None for laid in seat.cards)
    fanned = len(list(takewhile(lambda shown: shown is None or shown.card is None, cards)))
    if seat.has_best_five and row_width(size, len(cards)) > area.width:
        cards = cards[:5]
    sizes = LARGEST_FIRST[LARGEST_FIRST.index(size) :]
    faces = len(cards) - fanned
    is_as_planned = needs is not None and fanned <= needs.down and faces <= needs.up
    backs, places = (needs.down, needs.up) if needs and is_as_planned else (fanned, faces)
    for each in sizes:
        back = size_of_backs(each)
        if back != each and holding_width(each, backs, places) <= area.width:
            start = holding_width(each, backs, 0) + 1 if backs else 0
            below = area.shrink(((each.height - back.height) // 2, 0, 0, 0))
            fan = lay_row(below._replace(width=start - 1), back, fanned, fanned)
            draw_row(canvas, fan, cards[:fanned])
            draw_row(canvas, lay_row(area.shrink((0, 0, 0, start)), each, faces), cards[fanned:])
            return
    count = max(len(cards), needs.down + needs.up if needs else 0)
    down = min(max(fanned, needs.down), fanned + count - len(cards)) if needs else fanned
    fitting = (each for each in sizes if row_width(each, count, down) <= area.width)
    size = next(fitting, TINY)
    if size == TINY and area.height >= SMALL.height and len(cards) * SMALL.width <= area.width:
        row = _touching(area, len(cards))
        cards = tuple(_shaded(shown, at) for at, shown in enumerate(cards))
    else:
        row = lay_row(area, size, len(cards), fanned)
    draw_row(canvas, row, cards)


def _touching(area: Region, count: int) -> CardRow:
    return CardRow(
        SMALL, [Region(area.x + at * SMALL.width, area.y, *SMALL) for at in range(count)]
    )


def _shaded(shown: Shown | None, at: int) -> Shown | None:
    """The card, a shade darker at every other place, for cards with no gap between them."""
    if shown and shown.paper == palette.CARD:
        return shown._replace(paper=palette.paper(at))
    return shown

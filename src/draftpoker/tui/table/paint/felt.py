"""The public table: the cloth, the seats round it, and whatever is moving across it."""

from textual.geometry import Region, Size

from draftpoker.game.seats import Seat
from draftpoker.tui.table.paint.grid import draw_grid, lay_grid
from draftpoker.tui.table.paint.laid_cards import colour_of
from draftpoker.tui.table.paint.offer import draw_offer, lay_offer
from draftpoker.tui.table.paint.props import (
    ARROW_WIDTH,
    draw_confetti,
    draw_last_move,
    draw_pack,
    draw_packs,
    draw_pot,
    draw_wager,
    pack_size,
)
from draftpoker.tui.table.paint.question import draw_question
from draftpoker.tui.table.paint.seating import (
    OFFER_TRIM,
    POT_WIDTH,
    ROOMY,
    Place,
    Seating,
    seat_table,
)
from draftpoker.tui.table.paint.seats import draw_holding, draw_plate, lines_of
from draftpoker.tui.table.scene import Felt, Motion, Spot
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import LARGE, MEDIUM, SMALL, Shown, draw_card
from draftpoker.tui.terminal.drawing.furniture import draw_chips, draw_cloth
from draftpoker.tui.terminal.drawing.spans import Parts, Span, width_of, wrap

_ARROWS_GOING_LEFT = {"bottom": "◀", "left": "▲", "top": "▶", "right": "▼"}
_OPPOSITE = {"◀": "▶", "▶": "◀", "▲": "▼", "▼": "▲"}


def draw_felt(canvas: Canvas, area: Region, felt: Felt, progress: float) -> None:
    draw_cloth(canvas, area)
    lines = max(len(lines_of(seat)) for seat in felt.seats)
    is_shown_down = any(seat.has_best_five for seat in felt.seats)
    seating = seat_table(
        area,
        len(felt.seats),
        felt.needs,
        lines,
        is_shown_down=is_shown_down,
        is_passing=felt.is_passing,
    )
    motions, is_roomy = felt.motions if progress < 1 else (), area.height >= ROOMY
    pot, has_cards = _draw_middle(canvas, seating, felt, is_roomy=is_roomy)
    seats = [
        _before_arrivals(seat, [m for m in motions if m.end.seat == at])
        for at, seat in enumerate(felt.seats)
    ]
    for at, (seat, place) in enumerate(zip(seats, seating.places, strict=True)):
        cards = place.cards
        if seat.packs and felt.packs_go and cards.overlaps(place.pack):
            cards = cards._replace(width=place.pack.x - cards.x - 1)
        if not (has_cards and at == felt.seat_in_the_middle):
            needs = felt.needs if felt.needs.up and not is_shown_down else None
            draw_holding(canvas, cards, seat, seating.card_size, needs)
            if seat.has_best_five and cards.x:  # Or neighbours' hands would run together.
                canvas.fill(Region(cards.x - 1, cards.y, 1, cards.height), colour_of(seat))
        if felt.middle_is == "resting":
            _draw_front(canvas, place, seat, felt, is_roomy=is_roomy)
    for motion in motions:
        _draw_motion(canvas, seating, pot, motion, progress)
    # Last, so that chips pass under any plate on their way, and never seem to land on it.
    for seat, place in zip(seats, seating.places, strict=True):
        draw_plate(canvas, place.plate, seat, seating.line_rows)


def _before_arrivals(seat: Seat, motions: list[Motion]) -> Seat:
    """The seat without whatever is still on its way to it."""
    for motion in motions:
        if motion.end.kind == "pack":
            seat = seat._replace(packs=seat.packs[:-1])
        elif motion.end.kind == "wager":
            seat = seat._replace(wager=0)
        elif motion.end.kind == "cards":
            seat = seat._replace(cards=(*seat.cards[:-1], None))
    return seat


def _draw_front(canvas: Canvas, place: Place, seat: Seat, felt: Felt, *, is_roomy: bool) -> None:
    packs_go = felt.packs_go
    if seat.wager:
        draw_wager(canvas, place.wager, seat.wager, is_large=is_roomy)
    if not seat.packs or packs_go is None:
        return
    is_queue = len(seat.packs) > 1 and place.pack.line_span == place.wager.line_span
    area = place.pack.union(place.wager) if is_queue else place.pack  # Nobody bets meanwhile.
    arrow = _ARROWS_GOING_LEFT[place.side]
    arrow = arrow if packs_go == "left" else _OPPOSITE[arrow]
    is_arrow_first = arrow == "◀" or place.side == "right"
    area = area.shrink((0, 0, 0, ARROW_WIDTH) if is_arrow_first else (0, ARROW_WIDTH, 0, 0))
    size = pack_size(place.pack if felt.is_passing else place.pack._replace(height=SMALL.height))
    packs = draw_packs(canvas, area, size, seat.packs)
    x = packs.x - ARROW_WIDTH if is_arrow_first else packs.right + 1
    colour = palette.GOLD if seat.is_lit else palette.FELT_TEXT
    canvas.write(x, packs.y + packs.height // 2, arrow, colour=colour)


def _draw_middle(
    canvas: Canvas, seating: Seating, felt: Felt, *, is_roomy: bool
) -> tuple[Region, bool]:
    """Draw the middle. Gives where the pot is, and whether there was room for any cards."""
    area = pot = seating.centre if felt.middle_is == "resting" else seating.band
    beside, has_last_move = Region(), is_roomy and felt.last_move is not None
    if felt.has_confetti:
        draw_confetti(canvas, area, 1)
    if felt.summary:
        rows = len(felt.summary)
        has_room = seating.band.height - rows > MEDIUM.height
        if not felt.middle or not (has_room or felt.has_confetti):
            _draw_summary(canvas, seating.band, felt.summary)
            return seating.centre, False
        area, foot = area.split_horizontal(max(area.height - rows, MEDIUM.height + 1))
        _draw_summary(canvas, foot, felt.summary)
    if felt.middle_is == "shown down" and not felt.pot:
        area = area.grow((-1 if area.height > LARGE.height + 2 else 0, 1, 0, 1))
    if felt.middle and felt.middle.is_question:
        taken = draw_question(canvas, area.shrink((0, 0, 0, POT_WIDTH)), felt.middle, area.height)
        width = min(2 * POT_WIDTH, taken.x - pot.x)
        pot = Region(taken.x - width, pot.y, width, pot.height - 2)  # Clear of the caption.
    elif felt.middle and (grid := lay_grid(area.shrink((0, POT_WIDTH) * 2), felt.middle)):
        draw_grid(canvas, felt.middle, grid)
        width = min(2 * POT_WIDTH, grid.area.x - pot.x)
        pot = Region(grid.area.x - width, pot.y, width, pot.height)
    elif felt.middle:
        is_labelled = any(slot.label for slot in felt.middle.slots)
        trim = 1 if is_labelled or felt.middle.caption else 0
        if felt.middle_is == "picked":
            trim = OFFER_TRIM
        cards = area.shrink((0, 0, 0, POT_WIDTH if felt.pot else 0))
        row = lay_offer(area, felt.middle, trim)
        if row.area.x < cards.x:
            area, row = cards, lay_offer(cards, felt.middle, trim)
        beside = Region.from_corners(row.area.right + 2, area.y, area.right, area.bottom)
        draw_offer(canvas, area, felt.middle, row)
        width = min((3 if is_roomy else 2) * POT_WIDTH, row.area.x - pot.x)
        pot = Region(row.area.x - width, pot.y, width, pot.height)
    elif has_last_move:
        pot, beside = area.split_vertical(max(2 * POT_WIDTH, area.width // 5))
        pot, beside = pot.translate((2, 0)), beside.shrink((0, 0, 0, 6))
    if felt.last_move and has_last_move:
        mover = felt.seats[felt.last_move[0]]
        draw_last_move(canvas, beside, mover.name, felt.last_move[1], colour_of(mover))
    gathered = felt.pot - sum(seat.wager for seat in felt.seats)
    draw_pot(canvas, pot, felt.pot, gathered, felt.side_pots, is_large=is_roomy)
    return pot if felt.pot else seating.centre, felt.middle is not None


def _draw_summary(canvas: Canvas, band: Region, lines: tuple[Parts, ...]) -> None:
    width = min(band.width - 2, max(map(width_of, lines)) + 1)
    rows = [row for line in lines for row in wrap(line, width - 1)]
    if len(rows) > band.height:
        rows = [list(line) for line in lines]
    if len(rows) > band.height:
        more = f"…and {len(rows) - band.height + 1} more, in the log"
        rows[band.height - 1 :] = [[Span(more, palette.MUTED)]]
    text = Region(
        band.x + (band.width - width) // 2,
        band.y + (band.height - len(rows)) // 2,
        width,
        len(rows),
    )
    canvas.fill(text.grow((1, 1, 1, 1)).intersection(band), palette.PANEL)
    for y, row in enumerate(rows, start=text.y):
        canvas.write(text.x, y, *row, width=width)


def _draw_motion(
    canvas: Canvas, seating: Seating, pot: Region, motion: Motion, progress: float
) -> None:
    start, end = (_middle_of(spot, seating, pot) for spot in (motion.start, motion.end))
    x, y = (a + (b - a) * progress for a, b in zip(start, end, strict=True))
    size = Size(9, 2)
    if motion.card:
        size = seating.card_size
    elif motion.pack:
        size = pack_size(seating.places[0].pack)
    area = Region(round(x - size.width / 2), round(y - size.height / 2), *size)
    if motion.card:
        draw_card(canvas, area.x, area.y, size, Shown(motion.card, palette.CARD_LIT))
    elif motion.pack:
        draw_pack(canvas, area.x, area.y, size, motion.pack)
    else:
        draw_chips(canvas, area, motion.chips, "centre")


def _middle_of(spot: Spot, seating: Seating, pot: Region) -> tuple[float, float]:
    place = seating.places[spot.seat]
    regions = {
        "plate": place.plate,
        "cards": place.cards,
        "wager": place.wager,
        "pack": place.pack,
        "pot": pot,
        "middle": seating.band,
    }
    return regions[spot.kind].center

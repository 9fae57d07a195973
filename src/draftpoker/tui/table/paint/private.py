"""The whole window for one player: blue where the table is green, under a band of their colour."""

from textual.geometry import Region, Size

from draftpoker.text.lines import face
from draftpoker.tui.table.paint.offer import draw_offer, lay_offer
from draftpoker.tui.table.paint.seating import OFFER_TRIM
from draftpoker.tui.table.paint.seats import draw_holding, draw_plate
from draftpoker.tui.table.scene import Offer, OwnHand, Panel, PrivateScene, Seat
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Align, Canvas
from draftpoker.tui.terminal.drawing.controls import buttons_width, draw_buttons
from draftpoker.tui.terminal.drawing.rows import CardRow, draw_row, largest_that_fits, lay_row
from draftpoker.tui.terminal.drawing.spans import Span, width_of, wrap

_LEAST_LOWER = 8
_ROOMY = 22
_BUTTON_WIDTH = 20
_LEAST_NOTES_WIDTH = 44
_LEAST_BLOCK = Size(14, 4)


def draw_private(canvas: Canvas, stage: Region, scene: PrivateScene, progress: float) -> None:
    banner, rest = stage.split_horizontal(1)
    cloth, lower = rest.split_horizontal(-max(_LEAST_LOWER, rest.height * 2 // 5))
    _draw_banner(canvas, banner, scene)
    canvas.fill(cloth, palette.VELVET)
    margin = max(1, stage.width // 40)
    cloth, lower = cloth.shrink((0, margin, 0, margin)), lower.shrink((0, margin, 0, margin))
    if scene.memory:
        _draw_memory(canvas, cloth, scene.memory)
        _draw_hand_below(canvas, lower, scene)
        return
    if cloth.height > _ROOMY:
        cloth = cloth.shrink((1, 0, 0, 0))
    _draw_prompt(canvas, cloth, scene)
    cloth = cloth.shrink((1, 0, 0, 0))
    if scene.offer:
        _draw_offer(canvas, cloth, scene, scene.offer, progress)
        _draw_hand_below(canvas, lower, scene)
    else:
        row = _draw_hand(canvas, cloth.shrink((0, 0, 1, 0)), scene.hand, "centre")
        name = Span(scene.hand.name, palette.GOLD, bold=True)
        y = row.area.bottom + 1 if row.cards else cloth.y + cloth.height // 2
        canvas.write(cloth.x, y, name, width=cloth.width, align="centre")
        rivals, buttons = lower.split_horizontal(-4)
        _draw_rivals(canvas, rivals, scene.rivals)
        main, small = buttons.split_horizontal(3)
        draw_buttons(canvas, main, scene.buttons.main, "centre")
        draw_buttons(canvas, small, scene.buttons.small, "centre")


def _draw_banner(canvas: Canvas, area: Region, scene: PrivateScene) -> None:
    canvas.fill(area, scene.colour)
    words = Span(scene.banner, palette.BLACK, bold=True)
    canvas.write(area.x, area.y, words, width=area.width, align="centre")
    if scene.hide:
        draw_buttons(canvas, area, [scene.hide])


def _draw_prompt(canvas: Canvas, area: Region, scene: PrivateScene) -> None:
    chips = Span(scene.chips, palette.GOLD, bold=True)
    spare = area.width - width_of(scene.prompt)
    if spare > len(chips.text):
        canvas.write(area.x, area.y, chips, width=area.width, align="right")
    align: Align = "centre" if spare > 2 * (len(chips.text) + 1) else "left"
    canvas.write(area.x, area.y, *scene.prompt, width=area.width, align=align)


def _draw_offer(
    canvas: Canvas, area: Region, scene: PrivateScene, offer: Offer, progress: float
) -> None:
    row = lay_offer(area, offer, OFFER_TRIM)
    slide = round((1 - progress) * row.size.width * 2) if scene.neighbours else 0
    draw_offer(canvas, area, offer, row, slide)
    side, y = row.area.x - area.x - 1, row.area.y + row.size.height // 2
    if scene.neighbours and not slide and max(map(width_of, scene.neighbours)) <= side:
        giver, taker = scene.neighbours
        canvas.write(max(area.x, row.area.x - width_of(giver) - 3), y, *giver)
        canvas.write(min(row.area.right + 3, area.right - width_of(taker)), y, *taker)


def _draw_hand(canvas: Canvas, area: Region, hand: OwnHand, align: Align) -> CardRow:
    """Draw the hand, and under it the bracket that marks the best five."""
    size = largest_that_fits(Size(area.width, area.height - 1), len(hand.cards))
    top = area.y + (area.height - size.height) // 2 if align == "centre" else area.y
    row = lay_row(area._replace(y=top), size, len(hand.cards), align=align)
    draw_row(canvas, row, hand.cards)
    if hand.has_best_five:
        five = Region.from_union(row.cards[:5])
        bracket = f"└{' best five '.center(five.width - 2, '─')}┘"
        canvas.write(five.x, five.bottom, bracket, colour=palette.MUTED)
    return row


def _draw_hand_below(canvas: Canvas, area: Region, scene: PrivateScene) -> None:
    title = [Span("Your hand  ", palette.MUTED), Span(scene.hand.name, bold=True)]
    area = area.shrink((1, 0, 0, 0)) if area.height > _LEAST_LOWER + 3 else area
    canvas.write(area.x, area.y, *title, width=area.width)
    width = max(_BUTTON_WIDTH, *(buttons_width([each]) for each in scene.buttons.main), 0)
    cards, buttons = area.shrink((1, 0, 1, 0)).split_vertical(-width)
    row = _draw_hand(canvas, cards.shrink((0, 1, 0, 0)), scene.hand, "left")
    top = buttons.y + (buttons.height - 3 * len(scene.buttons.main)) // 2
    for at, control in enumerate(scene.buttons.main):
        draw_buttons(canvas, Region(buttons.x, top + 3 * at, width, 3), [control])
    left = max(row.area.right + 3, cards.x)
    beside = Region.from_corners(left, cards.y, cards.right - 1, cards.bottom)
    if scene.memory or not scene.notes:
        return
    if beside.width >= _LEAST_NOTES_WIDTH:
        _draw_panel(canvas, beside, Panel("", scene.notes))
    else:
        canvas.write(
            area.x, area.bottom - 1, *scene.notes[-1], width=area.width, colour=palette.PALE
        )


def _draw_rivals(canvas: Canvas, area: Region, rivals: tuple[Seat, ...]) -> None:
    column = area.width // max(1, len(rivals))
    if column > _LEAST_BLOCK.width and area.height >= _LEAST_BLOCK.height:
        _draw_rivals_as_seats(canvas, area, rivals)
        return
    across = -(-len(rivals) // area.height)
    for at, seat in enumerate(rivals):
        x, y = area.x + at % across * (area.width // across), area.y + at // across
        upcards = [shown.card for shown in seat.cards if shown and shown.card]
        name = Span(seat.name, seat.colour, bold=True)
        cards = [
            Span(face(c), canvas.appearance.ink(c), palette.paper(y), bold=True) for c in upcards
        ]
        state = Span(f" {seat.stack} {seat.status}", palette.PALE)
        spaced = [part for card in cards for part in (" ", card)]
        canvas.write(x, y, name, *spaced, state, width=area.width // across - 1)


def _draw_rivals_as_seats(canvas: Canvas, area: Region, rivals: tuple[Seat, ...]) -> None:
    area = area.shrink((1, 0, 1, 0)) if area.height > 8 else area
    column = min(area.width // len(rivals), 50)
    left = area.x + (area.width - column * len(rivals)) // 2
    has_upcards = any(shown and shown.card for seat in rivals for shown in seat.cards)
    size = largest_that_fits(Size(column - 1, area.height - 2), 5, fanned=1)
    for at, seat in enumerate(rivals):
        block = Region(
            left + at * column, area.y if has_upcards else area.y + 1, column - 1, area.height
        )
        plate, cards = block.split_horizontal(2)
        draw_plate(canvas, plate, seat)
        if has_upcards:
            draw_holding(canvas, cards, seat, size)


def _draw_memory(canvas: Canvas, area: Region, panels: tuple[Panel, ...]) -> None:
    seen, since = panels
    upper, lower = area.split_horizontal(min(len(seen.lines) + 2, area.height - 3))
    _draw_panel(canvas, upper, seen)
    _draw_panel(canvas, lower, since)


def _draw_panel(canvas: Canvas, area: Region, panel: Panel) -> None:
    """Draw a title and its lines. If they are too many, the first are left out."""
    if panel.title:
        canvas.write(area.x, area.y, panel.title, colour=palette.GOLD, bold=True)
        area = area.shrink((1, 0, 0, 0))
    rows = [row for line in panel.lines for row in wrap(line, area.width)]
    for y, row in enumerate(rows[-area.height :], start=area.y):
        canvas.write(area.x, y, *row, width=area.width, colour=palette.PALE)

"""The whole window for one player: blue where the table is green, under a band of their colour."""

from textual.geometry import Region, Size

from draftpoker.tui.table.paint.felt import draw_felt
from draftpoker.tui.table.paint.offer import draw_offer, lay_offer
from draftpoker.tui.table.paint.question import draw_question
from draftpoker.tui.table.paint.seat_list import draw_seat_list, lay_seat_list
from draftpoker.tui.table.paint.seating import OFFER_TRIM
from draftpoker.tui.table.scene import Offer, OwnHand, Panel, PrivateScene
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Align, Canvas
from draftpoker.tui.terminal.drawing.cards import LARGE, POCKET
from draftpoker.tui.terminal.drawing.controls import buttons_width, draw_buttons
from draftpoker.tui.terminal.drawing.rows import CardRow, draw_row, largest_that_fits, lay_row
from draftpoker.tui.terminal.drawing.spans import Span, width_of, wrap

_HAND_ROWS = POCKET.height + 3
"""A small hand, with its name, its bracket and a line of notes."""
_OFFER_ROWS = LARGE.height + OFFER_TRIM
_LEAST_HAND_ROWS = 5
_QUESTION_ROWS = POCKET.height + OFFER_TRIM
_BUTTON_ROWS = 4
_OWN_ROWS, _LEAST_FELT_ROWS = 3 + _QUESTION_ROWS + _HAND_ROWS, 16
_LEAST_SEAT_ROWS = 5
_WIDEST_FOR_SMALL_CARDS = 120
_BUTTON_WIDTH = 20
_LEAST_NOTES_WIDTH = 44


def draw_private(canvas: Canvas, stage: Region, scene: PrivateScene, progress: float) -> None:
    """Draw what is secret on the blue cloth, and what is public under it."""
    is_large = canvas.appearance.large_private_cards or scene.hide is None
    own_rows = max(_OWN_ROWS, stage.height // 2 if is_large else stage.height // 3)
    has_felt = not scene.memory and stage.height - own_rows >= _LEAST_FELT_ROWS
    if scene.felt and has_felt:
        felt, stage = stage.split_horizontal(-own_rows)
        draw_felt(canvas, felt, scene.felt, 1)
    banner, cloth = stage.split_horizontal(1)
    _draw_banner(canvas, banner, scene)
    if scene.felt and has_felt:
        cloth = cloth.shrink((0, 0, 1, 0))  # A click on the last row could next land on a name.
    elif not scene.memory:
        cloth = _draw_seats(canvas, cloth, scene, is_large)
    canvas.fill(cloth, palette.VELVET)
    margin = max(1, stage.width // 40)
    if not is_large:
        margin = max(margin, (stage.width - _WIDEST_FOR_SMALL_CARDS) // 2)
    cloth = cloth.shrink((0, margin, 0, margin))
    tallest = cloth.height if is_large else POCKET.height
    if scene.memory:
        upper, lower = cloth.split_horizontal(-max(_HAND_ROWS, cloth.height // 3))
        _draw_memory(canvas, upper.shrink((0, 0, 1, 0)), scene.memory)
        # A row higher, since a click on the last row could next land on somebody's name.
        _draw_hand_below(canvas, lower.translate((0, -1)), scene, tallest)
    elif scene.offer and scene.offer.is_question:
        _draw_question(canvas, cloth, scene, scene.offer, tallest)
    elif scene.offer:
        upper, lower = cloth.split_horizontal(-max(_HAND_ROWS, cloth.height * 2 // 5))
        offer_rows = tallest + OFFER_TRIM if scene.offer.is_secret else upper.height
        _draw_offer(
            canvas,
            _under_the_prompt(canvas, upper, scene, offer_rows),
            scene,
            scene.offer,
            progress,
        )
        _draw_hand_below(canvas, lower, scene, tallest)
    else:
        area = _under_the_prompt(canvas, cloth, scene, tallest + 3 + _BUTTON_ROWS)
        _draw_hand_alone(canvas, area, scene, tallest)


def _draw_question(
    canvas: Canvas, cloth: Region, scene: PrivateScene, offer: Offer, tallest: int
) -> None:
    """Draw a designer's question over the hand, which gives up rows to a long prompt."""
    prompt_rows = len(wrap(scene.prompt, cloth.width))
    spare = cloth.height - prompt_rows - _QUESTION_ROWS
    hand_rows = min(max(_HAND_ROWS, cloth.height // 3), max(_LEAST_HAND_ROWS, spare))
    upper, lower = cloth.split_horizontal(-hand_rows)
    prompt, question = upper.split_horizontal(prompt_rows)
    if prompt_rows == 1:
        _draw_prompt(canvas, prompt, scene)
    else:
        canvas.write_wrapped(prompt, *scene.prompt)
    draw_question(canvas, question, offer, tallest if offer.is_secret else question.height)
    _draw_hand_below(canvas, lower, scene, tallest)


def _draw_seats(canvas: Canvas, area: Region, scene: PrivateScene, is_large: bool) -> Region:
    """Draw the seats at the foot of `area`, and give what is left of it."""
    own_rows = 1 + _HAND_ROWS + (_OFFER_ROWS if scene.offer else _BUTTON_ROWS)
    if scene.offer and scene.offer.is_question:  # A list can use the room.
        own_rows = max(own_rows, area.height // 2)
    if is_large:
        own_rows = max(own_rows, area.height * 3 // 4)
    room = Size(area.width, max(_LEAST_SEAT_ROWS, area.height - own_rows))
    layout = lay_seat_list(room, len(scene.seats), scene.most_face_up)
    rest, foot = area.split_horizontal(-min(room.height, layout.height + 1))
    draw_seat_list(canvas, foot, scene.seats, layout)
    return rest


def _under_the_prompt(canvas: Canvas, area: Region, scene: PrivateScene, rows: int) -> Region:
    """Draw the prompt, and give up to so many rows under it. Together they are centred."""
    rows = min(rows, area.height - 1)
    gap = min(1, area.height - 1 - rows)
    top = area.y + (area.height - 1 - gap - rows) // 2
    _draw_prompt(canvas, area._replace(y=top), scene)
    return area._replace(y=top + 1 + gap, height=rows)


def _draw_hand_alone(canvas: Canvas, area: Region, scene: PrivateScene, tallest: int) -> None:
    cards, buttons = area.split_horizontal(-_BUTTON_ROWS)
    row = _draw_hand(canvas, cards.shrink((0, 0, 1, 0)), scene.hand, "centre", tallest)
    name = Span(scene.hand.name, palette.GOLD, bold=True)
    y = row.area.bottom + 1 if row.cards else cards.y + cards.height // 2
    canvas.write(cards.x, y, name, width=cards.width, align="centre")
    main, small = buttons.split_horizontal(3)
    draw_buttons(canvas, main, scene.buttons.main, "centre")
    draw_buttons(canvas, small, scene.buttons.small, "centre")
    if scene.notes and not scene.buttons.small:
        canvas.write(
            small.x,
            small.y,
            *scene.notes[-1],
            width=small.width,
            align="centre",
            colour=palette.PALE,
        )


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


def _draw_hand(canvas: Canvas, area: Region, hand: OwnHand, align: Align, tallest: int) -> CardRow:
    """Draw the hand, and under it the bracket that marks the best five."""
    size = largest_that_fits(Size(area.width, min(tallest, area.height - 1)), len(hand.cards))
    top = area.y + (area.height - 1 - size.height) // 2 if align == "centre" else area.y
    row = lay_row(area._replace(y=top), size, len(hand.cards), align=align)
    draw_row(canvas, row, hand.cards)
    if hand.has_best_five:
        five = Region.from_union(row.cards[:5])
        bracket = f"└{' best five '.center(five.width - 2, '─')}┘"
        canvas.write(five.x, five.bottom, bracket, colour=palette.MUTED)
    return row


def _draw_hand_below(canvas: Canvas, area: Region, scene: PrivateScene, tallest: int) -> None:
    width = max(_BUTTON_WIDTH, *(buttons_width([each]) for each in scene.buttons.main), 0)
    title = [Span("Your hand  ", palette.MUTED), Span(scene.hand.name, bold=True)]
    canvas.write(area.x, area.y, *title, width=area.width)
    cards, buttons = area.shrink((1, 0, 1, 0)).split_vertical(-width)
    row = _draw_hand(canvas, cards.shrink((0, 1, 0, 0)), scene.hand, "left", tallest)
    rows = 3 if 3 * len(scene.buttons.main) < area.height else 1
    for at, control in enumerate(scene.buttons.main):
        draw_buttons(canvas, Region(buttons.x, buttons.y + rows * at, width, rows), [control])
    left = max(row.area.right + 3, cards.x)
    beside = Region.from_corners(left, cards.y, cards.right - 1, cards.bottom)
    if scene.memory or not scene.notes:
        return
    if beside.width >= _LEAST_NOTES_WIDTH:
        _draw_panel(canvas, beside, Panel("", scene.notes))
    else:
        free = area.width if len(scene.buttons.main) < 2 else cards.width - 1
        canvas.write(area.x, area.bottom - 1, *scene.notes[-1], width=free, colour=palette.PALE)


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

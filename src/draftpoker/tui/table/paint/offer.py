"""A row of cards on offer, each over its key. The selected one is lifted."""

from textual.geometry import Region, Size

from draftpoker.tui.table.paint.props import draw_pack
from draftpoker.tui.table.scene import Offer, Slot
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import SMALL, TINY, draw_card
from draftpoker.tui.terminal.drawing.rows import CardRow, largest_that_fits, lay_row
from draftpoker.tui.terminal.drawing.spans import Span, width_of


def lay_offer(area: Region, offer: Offer, trim: int) -> CardRow:
    """Where the cards go. `trim` rows are kept clear: one below, another, then one above."""
    count = len(offer.slots)
    size = largest_that_fits(Size(area.width, area.height - trim), count + _extra_width(offer))
    top = area.y if size == TINY else area.y + (area.height - size.height - trim) // 2
    cards = Region(area.x, top + 1 if trim > 2 else top, area.width, size.height)
    row = lay_row(cards, size, count, align="centre")
    if size == TINY and any(slot.chance or slot.price for slot in offer.slots):  # They go under.
        return CardRow(size, [place._replace(y=2 * place.y - cards.y) for place in row.cards])
    return _spread(row) if _extra_width(offer) and size != TINY else row


def draw_offer(canvas: Canvas, area: Region, offer: Offer, row: CardRow, slide: int = 0) -> None:
    """Draw the cards, their keys and the caption. They are still `slide` cells to the left."""
    has_labels = any(slot.label or slot.chance for slot in offer.slots)
    for place, slot in zip(row.cards, offer.slots, strict=True):
        _draw_slot(canvas, place.translate((-slide, 0)), row.size, slot, is_keyed=has_labels)
        canvas.clickable(place if row.size == TINY else place.grow((1, 0, 1, 0)), slot.action)
    y = min(row.area.bottom + 1 if has_labels else row.area.bottom, area.bottom - 1)
    chosen = [place for place, slot in zip(row.cards, offer.slots, strict=True) if slot.is_selected]
    middle, _ = (chosen[0] if chosen else row.area).center
    width = min(width_of(offer.caption), area.width)
    x = min(max(round(middle - width / 2), area.x), area.right - width)
    canvas.write(x, y, *offer.caption, width=width)


def _extra_width(offer: Offer) -> int:
    """The cards' worth of room that piles need for their edges and their names."""
    return 1 if any(slot.depth for slot in offer.slots) else 0


def _spread(row: CardRow) -> CardRow:
    extra = max(1, row.size.width // len(row.cards))
    start = -extra * (len(row.cards) - 1) // 2
    return CardRow(
        row.size, [c.translate((start + at * extra, 0)) for at, c in enumerate(row.cards)]
    )


def _price(slot: Slot, width: int) -> str:
    """A slot's price, as a bare amount under a card too narrow for the words."""
    if len(slot.price) < width:
        return slot.price
    amount = slot.price.removeprefix("pay ").replace("free", "0")
    return f"${amount}" if len(amount) < width else amount


def _draw_slot(canvas: Canvas, place: Region, size: Size, slot: Slot, *, is_keyed: bool) -> None:
    if slot.shown is None:
        return
    y = place.y - 1 if slot.is_selected and size != TINY else place.y
    if slot.depth:
        draw_pack(canvas, place.x, y, size, slot.depth)
    else:
        draw_card(canvas, place.x, y, size, slot.shown)
    if size == TINY:
        if slot.is_selected or slot.has_cursor:
            canvas.write(place.x - 1, y, "▶" if slot.is_selected else "›", colour=palette.GOLD)
        if under_it := slot.chance or _price(slot, place.width):
            canvas.write(place.x, y + 1, under_it, width=place.width, align="right")
        return
    if slot.price:
        price = Span(_price(slot, place.width), bold=True)
        y = place.bottom + 1 if is_keyed else place.bottom
        canvas.write(place.x, y, price, width=place.width, align="centre")
    label = Span(
        f"[{slot.label or ' '}]" if slot.has_cursor else slot.label,
        palette.GOLD if slot.action or slot.is_selected else palette.FELT_TEXT,
        bold=True,
    )
    under = [label]
    if slot.chance:  # Under a narrow card there is no room for the key as well.
        chance = Span(slot.chance, palette.TEXT, bold=slot.is_selected)
        under = [label, Span(" "), chance] if slot.label and size != SMALL else [chance]
    canvas.write(place.x - 1, place.bottom, *under, width=place.width + 2, align="centre")
    if slot.is_selected:
        mark = Span("▲", palette.GOLD)
        canvas.write(place.x, place.bottom - 1, mark, width=place.width, align="centre")

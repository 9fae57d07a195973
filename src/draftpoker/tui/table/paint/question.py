"""A designer's question: its cards, and beside them a list that turns its own pages."""

from collections.abc import Sequence

from textual.geometry import Region

from draftpoker.tui.table.paint.grid import draw_grid, lay_grid
from draftpoker.tui.table.paint.offer import draw_offer, lay_offer
from draftpoker.tui.table.paint.seating import OFFER_TRIM
from draftpoker.tui.table.scene import Entry, Offer
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas, aligned
from draftpoker.tui.terminal.drawing.cards import MEDIUM
from draftpoker.tui.terminal.drawing.controls import Control, draw_buttons
from draftpoker.tui.terminal.drawing.rows import row_width
from draftpoker.tui.terminal.drawing.spans import Span, width_of, wrap

_GAP = 2
_LEAST_LIST_WIDTH, _PAGER_WIDTH = 14, 26
_WIDEST_LIST = 90
_TALLEST_BLOCK = 20


def draw_question(canvas: Canvas, area: Region, offer: Offer, tallest: int) -> Region:
    """Draw it with cards up to so tall, and give the room that it takes."""
    if area.height > _TALLEST_BLOCK and len(offer.entries) < _TALLEST_BLOCK // 2:
        area = area._replace(y=area.y + (area.height - _TALLEST_BLOCK) // 2, height=_TALLEST_BLOCK)
    caption_rows = min(len(wrap(offer.caption, area.width)), max(1, area.height - 4))
    body = area.shrink((0, 0, caption_rows, 0))
    list_width = _list_width(body, offer)
    gap = _GAP if offer.slots and list_width else 0
    trim = OFFER_TRIM + any(slot.price for slot in offer.slots)
    for_cards = body._replace(width=body.width - list_width - gap)
    rows = min(body.height + 1, tallest + trim)  # The trim counts the caption's first row.
    cards = for_cards._replace(y=body.y + (body.height + 1 - rows) // 2, height=rows)
    bare = offer._replace(caption=())
    grid = lay_grid(for_cards, offer)
    width = (grid or lay_offer(cards, bare, trim)).area.width
    left = aligned(body, width + gap + list_width)
    cards = cards._replace(x=left, width=width)
    foot = body.y
    if grid:
        draw_grid(canvas, offer, grid._replace(area=grid.area._replace(x=left)))
        foot = body.bottom
    elif offer.slots:
        draw_offer(canvas, cards, bare, lay_offer(cards, bare, trim))
        foot = cards.bottom - 1
    if offer.entries:
        beside = Region(cards.right + gap, body.y, list_width, body.height)
        foot = max(foot, _draw_list(canvas, beside, offer.entries))
    y = foot if offer.slots else min(foot + 1, body.bottom)
    canvas.write_wrapped(area._replace(y=y, height=caption_rows), *offer.caption, align="centre")
    return Region(left, area.y, width + gap + list_width, area.height)


def _list_width(area: Region, offer: Offer) -> int:
    """Room for the widest entry. Cards keep enough to be read, or at least a third."""
    if not offer.widest_entry:
        return 0
    wanted = min(offer.widest_entry + _key_width(offer.entries) + 3, _WIDEST_LIST)
    wanted = max(wanted, _PAGER_WIDTH if len(offer.entries) > area.height else _LEAST_LIST_WIDTH)
    if not offer.slots:
        return min(wanted, area.width)
    for_cards = min(row_width(MEDIUM, 2 * offer.columns or len(offer.slots)), area.width // 3)
    return min(wanted, area.width - for_cards - _GAP)


def _key_width(entries: Sequence[Entry]) -> int:
    return max([1, *(len(entry.key) for entry in entries)])


def _draw_list(canvas: Canvas, area: Region, entries: Sequence[Entry]) -> int:
    """Draw the page that has the selected entry, and give the row under it."""
    key_width = _key_width(entries)
    room = area.width - key_width - 3
    heights = [1 if width_of(e.words) <= room else len(wrap(e.words, room)) for e in entries]
    has_pages = sum(heights) > area.height
    gap = int(sum(heights) + len(heights) - 1 <= area.height)
    page = range(len(entries))
    y = area.y + (area.height - sum(heights) - gap * (len(heights) - 1)) // 2
    if has_pages:
        selected = next((at for at, entry in enumerate(entries) if entry.is_selected), 0)
        page, y = _page(heights, area.height - 1, selected), area.y
    for at in page:
        row = Region(area.x, y, area.width, min(heights[at], area.bottom - y))
        _draw_entry(canvas, row, entries[at], key_width, is_shaded=not gap and at % 2 == 1)
        y = row.bottom + gap
    if has_pages and y < area.bottom:
        _draw_pager(canvas, area._replace(y=area.bottom - 1, height=1), page, entries)
    return area.bottom if has_pages else y - gap


def _page(heights: Sequence[int], rows: int, wanted: int) -> range:
    """The entries on the same page as the one wanted."""
    start = used = 0
    for at, height in enumerate(heights):
        if used and used + height > rows:
            if at > wanted:
                return range(start, at)
            start, used = at, 0
        used += height
    return range(start, len(heights))


def _draw_entry(
    canvas: Canvas, area: Region, entry: Entry, key_width: int, *, is_shaded: bool
) -> None:
    ground = palette.PANEL if is_shaded else palette.RAISED
    canvas.fill(area, palette.CARD_LIT if entry.is_selected else ground)
    ink = palette.BLACK if entry.is_selected else palette.TEXT
    key = Span(entry.key.rjust(key_width), ink if entry.is_selected else palette.GOLD, bold=True)
    canvas.write(area.x, area.y, Span("▶" if entry.is_selected else " ", ink), key)
    words = [p.text if isinstance(p, Span) and entry.is_selected else p for p in entry.words]
    canvas.write_wrapped(area.shrink((0, 1, 0, key_width + 2)), *words, colour=ink)
    canvas.clickable(area, entry.action)


def _draw_pager(canvas: Canvas, row: Region, page: range, entries: Sequence[Entry]) -> None:
    if entries[0].action:
        back, on = (f"jump({rows})" for rows in (-len(page), len(page)))
        end = draw_buttons(canvas, row, [Control("▲", "", back), Control("▼", "", on)])
        row = row._replace(width=end - row.x)
    where = f"{page.start + 1}-{page.stop} of {len(entries)}"
    canvas.write(row.x + 1, row.y, where, width=row.width - 1, colour=palette.PALE)

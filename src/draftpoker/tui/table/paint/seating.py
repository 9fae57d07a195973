"""Where each seat goes round the table, and how large its cards can be."""

from typing import Literal, NamedTuple

from textual.geometry import Region, Size

from draftpoker.tui.table.paint.seats import PLATE_ROWS
from draftpoker.tui.table.scene import Needs
from draftpoker.tui.terminal.drawing.cards import HUGE, LARGEST_FIRST, MEDIUM, POCKET, SMALL
from draftpoker.tui.terminal.drawing.rows import largest_that_fits, row_width

Side = Literal["bottom", "left", "top", "right"]

POT_WIDTH = 12
OFFER_TRIM = 3
"""The rows round cards on offer: one to lift a card into, one for keys, and one for a caption."""
_LEAST_BAND = 8
_POT_HEIGHT = 4
_WAGER_WIDTH = 9
_LEAST_PLATE_WIDTH = 20
_LEAST_BETWEEN_ENDS = 38
_GRAND = Size(40, 38)
"""The column width and felt height at which a plate has room for large letters."""


class Place(NamedTuple):
    side: Side
    plate: Region
    cards: Region
    pack: Region
    wager: Region


class Seating(NamedTuple):
    places: list[Place]
    """The seats' places, clockwise from the bottom right."""
    card_size: Size
    band: Region
    """All the cloth between the seats."""
    centre: Region
    """What is left of the band when bets and packs are out."""


_SHOWN_DOWN = Needs(down=0, up=5, in_middle=5, has_packs=False)


def seat_shown_down(area: Region, in_play: Seating) -> Seating:
    """The layout for five cards face up at each seat, with nobody moved from their side."""
    ends = len([place for place in in_play.places if place.side in ("left", "right")])
    return _seating(area, len(in_play.places), _SHOWN_DOWN, ends)


def seat_table(area: Region, seats: int, needs: Needs) -> Seating:
    """The layout, with a seat at each end unless the cards would be smaller for it."""

    def size_of_cards(seating: Seating) -> tuple[int, int]:
        room = Size(seating.band.width - POT_WIDTH, seating.band.height - OFFER_TRIM)
        return largest_that_fits(room, needs.in_middle).height, seating.card_size.height

    without_ends = _seating(area, seats, needs, ends=0)
    if seats < 4 or needs.has_questions:
        return without_ends
    with_ends = _seating(area, seats, needs, ends=2)
    is_cramped = with_ends.band.width < _LEAST_BETWEEN_ENDS
    return without_ends if is_cramped else max(with_ends, without_ends, key=size_of_cards)


def _seating(area: Region, seats: int, needs: Needs, ends: int) -> Seating:
    on_bottom = (seats - ends) // 2
    on_top = seats - ends - on_bottom
    widest = area.width // on_top - 1
    if ends:
        widest = min(widest, (area.width - _LEAST_BETWEEN_ENDS) // 2)
    plate_height = PLATE_ROWS + (
        2 if widest >= _GRAND.width and area.height >= _GRAND.height else 0
    )
    size = _card_size(Size(widest, area.height - 2 * plate_height), needs)
    wanted = max(_row_width(size, needs), row_width(size, 5), _LEAST_PLATE_WIDTH)
    block = Size(min(widest, wanted), plate_height + size.height)
    band = area.shrink((block.height, 0, block.height, 0))
    between_ends = band.shrink((0, block.width + 1, 0, block.width + 1))
    middle_height = max(block.height + 2 if ends else 0, size.height + 1, _POT_HEIGHT)
    tallest = HUGE.height if needs.has_packs else MEDIUM.height
    front = max(SMALL.height, min(tallest, (band.height - middle_height) // 2, band.height // 3))
    while ends and 2 * _front_of_an_end(band, front).width + POT_WIDTH > between_ends.width:
        if front <= SMALL.height:
            break
        front -= 1
    end_size = _front_of_an_end(band, front)
    end_front = Region(0, band.y + (band.height - end_size.height) // 2, *end_size)

    def spread(count: int, y: int) -> list[Region]:
        middles = [area.x + round((at + 0.5) * area.width / count) for at in range(count)]
        return [Region(x - block.width // 2, y, *block) for x in middles]

    end_y = band.y + (band.height - block.height) // 2
    blocks: dict[Side, list[Region]] = {
        "bottom": spread(on_bottom, band.bottom)[::-1],
        "left": [Region(area.x, end_y, *block)] if ends else [],
        "top": spread(on_top, area.y),
        "right": [Region(area.right - block.width, end_y, *block)] if ends else [],
    }
    places = [
        _place(side, each, plate_height, front, end_front, needs.has_packs)
        for side, regions in blocks.items()
        for each in regions
    ]
    places = [_with_pack_outermost(place, area) for place in places]
    if needs.has_packs and front == SMALL.height and area.width // on_top >= 2 * block.width:
        places = [_with_pack_beside(place, _row_width(size, needs)) for place in places]
    band = between_ends if ends else band.shrink((0, 1, 0, 1))
    reach = end_front.width if ends else 0
    return Seating(places, size, band, band.shrink((front, reach, front, reach)))


def _row_width(size: Size, needs: Needs) -> int:
    return row_width(size, needs.down + needs.up, fanned=needs.down)


def _card_size(room: Size, needs: Needs) -> Size:
    """The size of seats' cards. The band keeps over half the height, for the middle's cards."""
    fitting = [
        size
        for size in LARGEST_FIRST[: LARGEST_FIRST.index(SMALL)]
        if room.height - 2 * size.height >= max(_LEAST_BAND, 2 * size.height + 1)
        and _row_width(size, needs) <= room.width
    ]
    if not needs.up and len(fitting) > 1:  # Backs say little, and the packs can use the room.
        return next((size for size in fitting[1:] if size != POCKET), fitting[-1])
    return fitting[0] if fitting else SMALL


def _pack_width(height: int) -> int:
    """The width of a pack, with its edge and its arrow."""
    return height + 8


def _front_of_an_end(band: Region, front: int) -> Size:
    """The room before an end seat: its pack above its bet if they fit, or else beside it."""
    if 4 * front <= band.height:
        return Size(_pack_width(front), 2 * front)
    return Size(_pack_width(front) + _WAGER_WIDTH, front)


def _with_pack_outermost(place: Place, area: Region) -> Place:
    """The place with its bet on the side nearer the pot."""
    is_right_of_middle = place.plate.x > area.center[0]
    if place.side in ("top", "bottom") and is_right_of_middle:
        return place._replace(pack=place.wager, wager=place.pack)
    return place


def _with_pack_beside(place: Place, cards_width: int) -> Place:
    """The place with its pack beside the cards, for a band too narrow for packs and bets."""
    if place.side in ("left", "right"):
        return place
    cards = place.cards
    pack = Region(cards.x + cards_width + 1, cards.y, _pack_width(cards.height), cards.height)
    return place._replace(pack=pack, wager=place.pack.union(place.wager))


def _place(
    side: Side, block: Region, plate_height: int, front: int, end_front: Region, has_packs: bool
) -> Place:
    if side == "bottom":
        cards, plate = block.split_horizontal(-plate_height)
    else:
        plate, cards = block.split_horizontal(plate_height)
    if side in ("top", "bottom"):
        row = Region(
            block.x, block.bottom if side == "top" else block.y - front, block.width, front
        )
        pack, wager = row.split_vertical(row.width // 2) if has_packs else (row, row)
    else:
        x = block.right + 1 if side == "left" else block.x - end_front.width - 1
        room = end_front._replace(x=x)
        if room.height > front:
            pack, wager = room.split_horizontal(front)
        elif side == "left":
            pack, wager = room.split_vertical(-_WAGER_WIDTH)
        else:
            wager, pack = room.split_vertical(_WAGER_WIDTH)
    return Place(side, plate, cards, pack, wager)

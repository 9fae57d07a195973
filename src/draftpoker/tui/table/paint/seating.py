"""Where each seat goes round the table, and how large its cards can be."""

from typing import Literal, NamedTuple

from textual.geometry import Region, Size

from draftpoker.tui.table.paint.seats import holding_width
from draftpoker.tui.table.scene import Needs
from draftpoker.tui.terminal.drawing.cards import HUGE, LARGEST_FIRST, MEDIUM, SMALL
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
_GRAND_WITHOUT_UPCARDS = Size(29, 24)
ROOMY = 24
"""The felt's height from which the pot, the bets and the last move are in large letters."""
_LEAST_ROOMY_CENTRE = 90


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
    line_rows: int
    """How many rows a plate has under the name."""

    @property
    def ends(self) -> int:
        return len([place for place in self.places if place.side in ("left", "right")])


_SHOWN_DOWN = Needs(down=0, up=5, in_middle=5, has_packs=False)


def seat_table(
    area: Region,
    seats: int,
    needs: Needs,
    lines: int = 1,
    *,
    is_shown_down: bool = False,
    is_passing: bool = False,
) -> Seating:
    """The layout. Plates get a row for each of their `lines`, unless anything would shrink."""
    usual = _seating(area, seats, needs, ends=0)
    if seats >= 4 and not needs.has_questions:
        with_ends = _seating(area, seats, needs, ends=2)
        is_cramped = area.height >= ROOMY and with_ends.centre.width < _LEAST_ROOMY_CENTRE
        either = (usual, with_ends) if is_cramped else (with_ends, usual)
        if with_ends.band.width >= _LEAST_BETWEEN_ENDS:
            usual = max(either, key=lambda each: _card_heights(each, needs))
    if is_shown_down:  # Five cards lie face up at each seat, and nobody moves from their side.
        needs = _SHOWN_DOWN
        usual = _seating(area, seats, needs, usual.ends)
    for rows in range(lines, 1, -1):
        taller = _seating(area, seats, needs, usual.ends, rows)
        block = taller.places[0].plate.height + taller.card_size.height
        has_room = taller.band.height >= max(_LEAST_BAND + 2, block + 2 * SMALL.height)
        if has_room and _card_heights(taller, needs) == _card_heights(usual, needs):
            usual = taller
            break
    if is_passing:
        # The packs take the room that the pot and the last move have in a round of bets.
        return _seating(area, seats, needs, usual.ends, usual.line_rows, is_passing=True)
    return usual


def _card_heights(seating: Seating, needs: Needs) -> tuple[int, int]:
    """The height of the cards in the middle, and of those at the seats."""
    room = Size(seating.band.width - POT_WIDTH, seating.band.height - OFFER_TRIM)
    return largest_that_fits(room, needs.in_middle).height, seating.card_size.height


def _seating(
    area: Region,
    seats: int,
    needs: Needs,
    ends: int,
    line_rows: int = 1,
    *,
    is_passing: bool = False,
) -> Seating:
    on_bottom = (seats - ends) // 2
    on_top = seats - ends - on_bottom
    widest = area.width // on_top - 1
    if ends:
        widest = min(widest, (area.width - _LEAST_BETWEEN_ENDS) // 2)
    grand = _GRAND if needs.up or needs.has_questions else _GRAND_WITHOUT_UPCARDS
    is_grand = widest >= grand.width and area.height >= grand.height
    plate_height = (3 if is_grand else 1) + line_rows
    size = _card_size(Size(widest, area.height - 2 * plate_height), needs)
    least = _GRAND.width if is_grand else _LEAST_PLATE_WIDTH
    wanted = max(_row_width(size, needs), row_width(size, 5), least)
    block = Size(min(widest, wanted), plate_height + size.height)
    band = area.shrink((block.height, 0, block.height, 0))
    between_ends = band.shrink((0, block.width + 1, 0, block.width + 1))
    middle_height = max(block.height + 2 if ends else 0, size.height + 1, _POT_HEIGHT)
    tallest = min(HUGE.height, band.height * 2 // 5) if is_passing else MEDIUM.height
    front = max(SMALL.height, min(tallest, (band.height - middle_height) // 2))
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
    return Seating(places, size, band, band.shrink((front, reach, front, reach)), line_rows)


def _row_width(size: Size, needs: Needs) -> int:
    return holding_width(size, needs.down, needs.up)


def _card_size(room: Size, needs: Needs) -> Size:
    """The size of seats' cards. The band keeps over half the height, for the middle's cards."""
    fitting = [
        size
        for size in LARGEST_FIRST[: LARGEST_FIRST.index(SMALL)]
        if room.height - 2 * size.height >= max(_LEAST_BAND, 2 * size.height + 1)
        and _row_width(size, needs) <= room.width
    ]
    if not needs.up:  # Backs say little.
        return MEDIUM if HUGE in fitting else SMALL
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

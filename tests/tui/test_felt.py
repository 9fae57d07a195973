"""What the table and the private screen show."""

import gc
from itertools import combinations, product

import pytest
from textual.geometry import Region

from draftpoker import Action, Hand, Rules, parse_cards
from draftpoker.engine.cards.card import face
from draftpoker.tui.table.paint.seating import seat_table
from draftpoker.tui.table.scene import Needs
from draftpoker.tui.table.scenes.director import scene_of
from draftpoker.tui.terminal.drawing import palette
from tests.tui.driving import HUGE, LARGE, NAMES, SMALL, running, table_of
from tests.tui.painting import hand_of, hotseat_at, painted, text_of, up_to

FLOP_GAME = Rules(game="five-card-draft")


def after(rules, players, deck="", moves=()):
    hand = Hand(rules, [50] * players, parse_cards(deck), players=NAMES[:players])
    hotseat = hotseat_at(hand.record)
    for move in moves:
        hotseat.play(Action.parse(move))
    for seat in hotseat.public.live:
        hotseat.session.look(seat)
    return hotseat


def own_cards(hotseat):
    return [face(shown.card) for shown in scene_of(hotseat).hand.cards]


@pytest.mark.parametrize(
    ("pick", "cards", "name"),
    [
        ("9c", "9♥ 9♣ K♥ 7♥ 4♥ 3♠", "Pair of nines, four to a flush"),
        ("Ah", "A♥ K♥ 9♥ 7♥ 4♥ 3♠", "Flush, ace high"),
        ("5d", "K♥ 9♥ 7♥ 5♦ 4♥ 3♠", "King high, four to a flush, four to a straight"),
    ],
)
def test_a_selected_card_joins_the_sorted_hand_before_it_is_taken(pick, cards, name):
    rules = Rules(game="own", schedule=["deal 5 down", "packs 3", "pass 2"])
    hotseat = after(rules, 2, "4h Kh 3s 9h 7h 2c 2d 2h 2s 3c 9c Ah 5d")
    hotseat.open(0)
    moves = [str(choice.action) for choice in hotseat.chooser.choices]
    hotseat.chooser.select(moves.index(f"p1 pick {pick}"))
    text = text_of(painted(hotseat))
    assert own_cards(hotseat) == cards.split()
    assert name in text and name.lower() in text and "best five" in text
    assert len(hotseat.private.cards) == 5


def test_a_card_that_is_being_given_away_no_longer_counts():
    rules = Rules(game="own", schedule=["deal 7 down", "give 2"])
    hotseat = after(rules, 2, "Ac Kc Jh 9s 9h 7d 5s", ["p1 give Ac"])
    hotseat.open(0)
    assert own_cards(hotseat) == ["9♠", "9♥", "K♣", "J♥", "7♦", "5♠", "A♣"]


def test_no_draw_is_named_once_no_card_is_to_come():
    hotseat = after(Rules(game="own", schedule=["deal 5 down", "bet"]), 2, "4h Kh 3s 9h 7h")
    hotseat.open(0)
    assert scene_of(hotseat).hand.name == "King high"


def test_a_seat_shows_only_this_rounds_action():
    moves = ["p2 bet 2", "p3 call", "p1 call"]
    hotseat = after(FLOP_GAME, 3, "2c 9h 3c Ks 4c 5d", moves[:2])
    assert [seat.status for seat in scene_of(hotseat).felt.seats] == [
        "2 to call",
        "bets 2",
        "calls 2",
    ]
    hotseat = after(FLOP_GAME, 3, "2c 9h 3c Ks 4c 5d", moves)
    assert [seat.status for seat in scene_of(hotseat).felt.seats] == [
        "picks 2nd",
        "picks 3rd",
        "picks now",
    ]
    for _ in range(3):
        hotseat.play(hotseat.public.decision.actions[0])
    assert sorted(seat.status for seat in scene_of(hotseat).felt.seats) == ["", "", "to act"]


def test_the_dock_says_who_opens_and_why():
    hotseat = after(FLOP_GAME, 3, "2c 9h 3c 9s 4c 5d")
    hotseat.sync()
    assert "Bo opens with the best showing: nine high, by suit" in text_of(painted(hotseat))


def place_of(index, text):
    return [(line.index(index), y) for y, line in enumerate(text.splitlines()) if index in line]


def test_a_folded_players_upcard_stays_where_it_lay():
    before = after(FLOP_GAME, 3, "2c 9h 3c Ks 4c 5d", ["p2 bet 2"])
    folded = after(FLOP_GAME, 3, "2c 9h 3c Ks 4c 5d", ["p2 bet 2", "p3 fold"])
    assert (
        place_of("5♦", text_of(painted(folded))) == place_of("5♦", text_of(painted(before))) != []
    )


@pytest.mark.parametrize("size", [SMALL, LARGE, HUGE])
async def test_the_flop_appears_once_and_is_picked_where_it_lies(size):
    async with running(table_of("five-card-draft"), size) as g:
        for _ in range(4):
            await g.turn()
        g.table.conceal()
        await g.settle()
        first, *_, last = sorted(g.hotseat.public.flop)
        assert all(g.text.count(face(card)) == 1 for card in g.hotseat.public.flop)
        picker, place = g.hotseat.person, g.find(face(first))
        await g.click(face(last))
        await g.press("enter")
        assert g.hotseat.public.shown[picker][-1] == last
        assert g.find(face(first)) == place


@pytest.mark.parametrize(("direction", "neighbour"), [("left", 1), ("right", 3)])
def test_a_pack_slides_to_the_neighbour(direction, neighbour):
    hotseat = after(Rules(pass_direction=direction), 4, moves=["p1 pick 2c"])
    seating = seat_table(Region(0, 2, 200, 41), 4, scene_of(hotseat).felt.needs, is_passing=True)
    frames = [place_of("×6", text_of(painted(hotseat, HUGE, part))) for part in (0, 0.5, 0.99)]
    [start], [between], [end] = frames
    assert seating.places[0].pack.contains(*start) and seating.places[neighbour].pack.contains(*end)
    assert start != between != end


def test_bets_and_the_pot_are_chips_that_grow_with_the_amount():
    def chip_cells(moves):
        canvas = painted(after(FLOP_GAME.changed({"betting": "no-limit"}), 3, moves=moves))
        colours = {colour for chip in palette.CHIPS for colour in chip}
        return sum(canvas.dot_at(x, y) in colours for x in range(80) for y in range(46))

    assert 0 < chip_cells([]) < chip_cells(["p3 bet 2"]) < chip_cells(["p3 bet 30"])


def test_own_cards_grow_with_the_window():
    def ink(size):
        hotseat = hotseat_at(up_to(hand_of("five-card-draft", 3, 1), 0), [None, "casual", "casual"])
        canvas = painted(hotseat, size)
        dock = range(3 * canvas.area.height // 2, 2 * canvas.area.height)
        return sum(canvas.dot_at(x, y) == palette.CARD_LIT for x in range(40) for y in dock)

    assert 0 < ink(SMALL) < ink(LARGE) < ink(HUGE)


async def test_a_player_keeps_their_colour_when_the_seats_are_shuffled():
    async with running(table_of("five-card-draft", 6, reseat_every=1)) as g:
        before = [(seat.name, seat.id) for seat in scene_of(g.hotseat).felt.seats]
        await g.play_out()
        await g.type("n", "enter")
        now = [(seat.name, seat.id) for seat in scene_of(g.hotseat).felt.seats]
        assert now != before and dict(now) == dict(before) and len(set(dict(now).values())) == 6


@pytest.mark.parametrize(
    "needs", [Needs(7, 0, 0, True), Needs(1, 4, 7, False), Needs(3, 2, 5, True)]
)
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_no_two_things_share_a_place_on_the_felt(needs):
    sizes = product(range(80, 260, 9), range(16, 64, 3), range(2, 11), (1, 3))
    for width, height, seats, lines in sizes:
        area = Region(0, 0, width, height)
        seating = seat_table(area, seats, needs, lines)
        parts = [seating.centre]
        for place in seating.places:
            parts += [place.plate, place.wager]
            parts += (
                [place.cards]
                if place.cards.overlaps(place.pack)
                else {place.cards, place.pack} - {place.wager}
            )
        assert all(area.contains_region(part) and part.area for part in parts)
        assert [(a, b) for a, b in combinations(parts, 2) if a.overlaps(b)] == [], (area, seats)


async def test_ten_players_and_eleven_cards_fit_the_least_window():
    names = ["Zoë", "山田太郎", "[Dee]", "Bo[/]", "🦊 Fox", "WWWWWWWWWWWW", *NAMES[6:]]
    async with running(table_of("five-card-draft", names)) as g:
        while len(g.hotseat.public.flop) < 11 or g.hotseat.public.held[0] < 4:
            await g.turn()
        view = g.hotseat.public
        assert all(g.shows(card) for cards in (view.flop, *view.shown) for card in cards)
        assert all(name in g.text for name in names)
        assert {sum(each.cell_length for each in strip) for strip in g.strips} == {80}


@pytest.mark.parametrize(
    "table",
    [
        table_of("five-card-draft", ["Bartholomew", "Bo"], ["caller"]),
        table_of("five-card-draft", 1, ["caller"]),
    ],
)
@pytest.mark.sweep(1)
async def test_the_footer_always_fits(table):
    async with running(table) as g:
        while not g.hotseat.ending:
            await g.turn()
            await g.pilot.pause(0.08)
            await g.wait_for("? help")


async def test_the_footers_old_keys_are_let_go():
    async with running(table_of()) as g:
        for key, label in [("w", "m memory"), ("space", "look out of turn")] * 5:
            await g.press(key)
            await g.wait_for(label)
            await g.pilot.pause(0.08)
        await g.type("l", "escape")
        gc.collect()
        kept = [each for each in gc.get_objects() if type(each).__name__ == "FooterKey"]
        assert len([each for each in kept if not each.is_attached]) < 20

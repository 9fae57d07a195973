"""The table as the whole room sees it, when phones hold the cards."""

import pytest
from textual.geometry import Region

from draftpoker import Hand, Rules
from draftpoker.engine.cards.card import face
from draftpoker.game.draft_grid import draft_grid
from draftpoker.tui.table.paint.seating import seat_table
from draftpoker.tui.table.scenes.director import scene_of
from tests.tui.driving import HUGE, LARGE, NAMES, SMALL
from tests.tui.painting import hand_of, hotseat_at, painted, text_of, up_to


def on_phones(record, laptop=()):
    hotseat = hotseat_at(record)
    hotseat.session.phones.connected = set(range(len(record.stacks))) - set(laptop)
    hotseat.laptop.called = None
    hotseat.sync()
    return hotseat


def yoker_after(picks, *moves):
    hand = Hand(Rules(), [100] * 5, "", players=NAMES[:5])
    for seat in picks:
        hand.play(hand.decision(hand.turn if seat is None else seat).actions[0])
    for move in moves:
        hand.play(f"p{hand.turn + 1} {move}")
    return hand.record


@pytest.mark.parametrize("size", [LARGE, HUGE])
def test_the_turn_the_price_the_pot_and_the_last_move_are_in_large_letters(size, monkeypatch):
    rows = {}

    def noting(canvas, area, text, *style):
        rows[text] = max(rows.get(text, 0), min(area.height, area.width // len(text)))
        return area.x + 20

    for module in ("props", "dock"):
        monkeypatch.setattr(f"draftpoker.tui.table.paint.{module}.draw_big", noting)
    hotseat = on_phones(yoker_after([None] * 10, "bet 2"))
    text = text_of(painted(hotseat, size))
    assert min(rows[each] for each in ("Bo", "2 to call", "7")) >= 5
    assert rows.get("Ann bets 2", 0) >= 5 or rows["bets 2"] >= 5
    assert "phone" not in text.replace("a new phone", "")


def test_whoever_has_a_queue_of_packs_is_named():
    dock = scene_of(on_phones(yoker_after([0, 1, 1]))).dock
    assert (dock.title, dock.facing) == ("Cy", "has 3 packs")


def test_the_room_keeps_the_table_while_one_player_picks_on_the_laptop():
    hotseat = on_phones(yoker_after([]), laptop=[0])
    hotseat.open(0)
    text = text_of(painted(hotseat, LARGE))
    assert "Only Ann should be looking" in text and text.count("×7") == 5


@pytest.mark.parametrize("players", [4, 6, 10])
def test_chips_on_their_way_cover_no_plate(players):
    record = hand_of("five-card-draft", players, 1, folding=0)
    for steps in range(players, 3 * players):
        hotseat = hotseat_at(up_to(record, steps))
        hotseat.play(record.actions[steps])
        seating = seat_table(Region(0, 2, 80, 16), players, scene_of(hotseat).felt.needs)
        frames = [painted(hotseat, SMALL, progress) for progress in (0.1, 0.5, 0.9, 1)]
        for plate in (place.plate for place in seating.places):
            pictures = [
                [frame.strip(y).crop(*plate.column_span).text for y in plate.line_range]
                for frame in frames
            ]
            assert pictures == pictures[:1] * 4


def test_the_winning_hand_is_drawn_once_and_marked_in_the_grid():
    record = hand_of("five-card-draft", 4, 1, folding=0)
    hotseat = hotseat_at(record)
    hotseat.go_on(to_the_end=True)
    [(_, made), *_] = hotseat.public.outcome.ranked("high")
    felt = "\n".join(text_of(painted(hotseat, LARGE)).splitlines()[:-7])
    assert [felt.count(face(card)) for card in made.cards] == [1] * 5
    grid = draft_grid(record.replay())
    marked = [cell.card for row in grid.rows for cell in row.cells if cell.has_won]
    assert sorted(marked) == sorted(made.cards)

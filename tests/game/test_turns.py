"""Whom the laptop calls: when players are all-in, and after a resume."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from draftpoker import Hand, Rules, load_rules
from draftpoker.engine.table import Table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.saved_games import Unsaved
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.states import Summoning
from tests.tui.driving import table_of

LATE_DEALS = Rules(
    game="own", schedule="packs 3, pass 3, bet, deal 1 down, winston 1, deal 1 down, bet"
)
GAMES = {
    "yoker": table_of("yoker", 4),
    "winston": table_of("yoker", 2),
    "anaconda": table_of("anaconda", 3),
    "five-card-draft": table_of("five-card-draft", 3),
    "snake-draft": table_of("snake-draft", 4),
    "late deals": table_of(LATE_DEALS, 3),
}


def unsaved(table, seed=1):
    return Session(Unsaved(Database()), *table.deal(Random(seed)))


def step(hotseat, rng):
    """Open cards, close them, or move: bet if nobody has, and never fold."""
    if isinstance(hotseat.state, Summoning):
        hotseat.open(hotseat.awaited)
    elif hotseat.chooser:
        actions = [a for a in hotseat.chooser.decision.actions if a.kind not in ("fold", "raise")]
        hotseat.play(actions[-1] if hotseat.chooser.decision.is_bet else rng.choice(actions))
    else:
        hotseat.close()


@pytest.mark.parametrize("game", GAMES)
def test_whoever_is_called_all_in_has_a_card_to_choose(game):
    for seed in range(12):
        rng, table = Random(seed), GAMES[game]
        players = tuple(replace(each, stack=rng.choice([3, 100])) for each in table.players)
        hotseat = HotSeat(unsaved(replace(table, players=players), seed), lambda: 0)
        while not hotseat.ending:
            seat, view = hotseat.awaited, hotseat.public
            if isinstance(hotseat.state, Summoning) and not view.stacks[seat]:
                assert seat in (*hotseat.session.to_act, *view.draft_order)
            step(hotseat, rng)


def test_someone_all_in_still_sees_their_card_before_a_flop_pick():
    hotseat = HotSeat(unsaved(table_of("five-card-draft", 3, stack=1)), lambda: 0)
    assert isinstance(hotseat.state, Summoning) and hotseat.public.flop


@pytest.mark.parametrize(
    ("rules", "stacks", "is_asked"),
    [
        (load_rules("anaconda"), [1, 1, 1], False),
        (load_rules("anaconda"), [1, 1, 50], False),
        (load_rules("anaconda"), [1, 50, 50], True),
        (Rules(game="own", schedule="deal 4 down, show 1, bet, flop 1"), [1, 1, 1], True),
        (Rules(game="own", schedule="deal 5 down, show 1, give 1"), [1, 1, 1], True),
        (Rules(game="own", schedule="deal 3 down, show 1, deal 1 up, board 1"), [1, 1], False),
    ],
)
def test_cards_turn_up_by_themselves_only_if_nothing_can_depend_on_which(rules, stacks, is_asked):
    record = Hand(rules, stacks, "").record
    with closing(Database()) as database:
        session, kinds = Session.start(database, Table.around(record), position=record), set()
        while session.turn is not None:
            action = session.view(session.turn).decision.actions[0]
            kinds.add(action.kind)
            session.play(action)
        assert ("show" in kinds) == is_asked and session.view().outcome.showdown
        timing, moves = session.saved.timing_of(1), session.finished_record().actions
        assert len(timing.seconds) == len(moves)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_a_resume_at_any_moment_calls_the_same_player_who_has_seen_no_more(game):
    rng = Random(1)
    with closing(Database()) as database:
        session = Session.start(database, GAMES[game])
        hotseat, seats = HotSeat(session, lambda: 0), range(len(session.table.seating))
        while not hotseat.ending:
            session.catch_up_on_saving()
            session.saved.release()
            resumed = Session.resume(database, list_games(database)[0].key)
            resumed.saved.release()
            again = HotSeat(resumed, lambda: 0)
            assert (again.awaited, again.private) == (hotseat.awaited, None)
            for seat in seats:
                assert resumed.has_unseen_card(seat) == session.has_unseen_card(seat)
            if hotseat.private is None and rng.random() < 0.2:
                hotseat.open(rng.choice(seats))
            else:
                step(hotseat, rng)


def test_someone_who_sat_down_in_mid_hand_must_still_look_after_a_resume():
    hand = Hand(Rules(game="own", schedule="deal 5 down, bet"), [9, 9], "")
    hand.play("p1 check")
    hand.play("p2 bet 2")
    with closing(Database()) as database:
        Session.start(database, Table.around(hand.record), position=hand.record).close()
        resumed = Session.resume(database, list_games(database)[0].key)
        assert HotSeat(resumed, lambda: 0).state == Summoning(0)


@pytest.mark.parametrize("seen", ["7", "[9, [1, 1, 1], []]", "[0, [1], []]", '[0, "abc", []]'])
def test_a_damaged_note_of_what_was_seen_only_means_looking_again(seen):
    with closing(Database()) as database:
        session = Session.start(database, GAMES["five-card-draft"])
        session.look_on_the_laptop(session.turn)
        session.close()
        with database.transaction(writing=True) as connection:
            update = "UPDATE games SET state = json_set(state, '$.seen', json(?))"
            connection.execute(update, (seen,))
        resumed = Session.resume(database, list_games(database)[0].key)
        assert HotSeat(resumed, lambda: 0).state == Summoning(session.turn)

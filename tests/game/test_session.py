"""Undo, and who needs a curtain."""

from contextlib import closing

import pytest

from draftpoker import Hand, Rules
from draftpoker.engine.table import Table
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session, UndoError
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games


@pytest.fixture
def start():
    with closing(Database()) as database:

        def start(people=("Ann", "Bo"), bots=(), **rules):
            table = new_table(Rules(**rules), people, bots, 100, seed=1)
            return Session.start(database, table)

        start.database = database
        yield start


def play(session, *kinds):
    for kind in kinds:
        actions = session.look(session.turn).decision.actions
        session.play(next(action for action in actions if action.kind == kind))


def test_a_fold_that_ended_the_hand_can_be_undone_and_stays_undone(start):
    session = start(game="five-card-draft")
    play(session, "bet")
    before = session.view()
    play(session, "fold")
    session.undo()
    session.close()
    again = Session.resume(start.database, list_games(start.database)[0].key)
    assert again.view() == before
    assert (again.table.hands_played, again.saved.summaries()) == (0, [])
    assert [player.stack for player in again.table.players] == [100, 100]


def test_only_one_move_can_be_undone(start):
    session = start(game="five-card-draft")
    play(session, "bet", "raise")
    session.undo()
    with pytest.raises(UndoError):
        session.undo()


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        ({"game": "five-card-draft"}, ["check", "check"]),
        ({}, ["pass"]),
        ({}, ["pick"]),
        ({"draft": "pass", "bet_after": [7]}, ["pick"] * 12 + ["check", "check"]),
    ],
    ids=["a flop is dealt", "a pile grows", "a pile restarts", "hands are shown"],
)
def test_no_undo_once_a_card_is_dealt_or_shown(start, rules, moves):
    session = start(**rules)
    play(session, *moves)
    assert not session.can_undo


def test_a_pick_can_be_undone_until_its_pack_is_seen(start):
    session = start(draft="pass")
    play(session, "pick")
    assert session.can_undo
    session.look(session.turn)
    assert not session.can_undo


def test_one_person_needs_no_curtain_until_another_joins(start):
    session = start(["Ann"], ["caller"], game="five-card-draft")
    assert session.only_person == 0
    while session.turn is not None:
        session.play(session.bot_thought(session.turn)())
    session.change(session.table.join("Bo", 100))
    session.next_hand()
    assert session.only_person is None


def test_unseeded_games_deal_differently():
    with closing(Database()) as database:
        table = new_table(Rules(), ["Ann", "Bo", "Cy", "Di"], (), 100)
        packs = {Session.start(database, table).view(0).decision.cards for _ in range(3)}
    assert len(packs) == 3


def test_a_seeded_game_deals_each_hand_afresh_and_the_same_every_time(start):
    def two_decks():
        session, decks = start(game="five-card-draft"), []
        for _ in range(2):
            play(session, "bet", "fold")
            decks.append(session.finished_record().deck)
            session.next_hand()
        return decks

    first, second = two_decks()
    assert first != second
    assert two_decks() == [first, second]


def test_no_undo_once_the_table_has_changed(start):
    session = start(game="five-card-draft")
    play(session, "bet", "fold")
    assert session.can_undo
    session.change(session.table.rebuy(0, 50))
    assert not session.can_undo


def test_a_move_that_is_taken_back_loses_its_time(start):
    session = start(game="five-card-draft")
    play(session, "bet", "raise")
    session.undo()
    assert len(session.saved.timing_of(1).seconds) == 1


def test_a_bot_at_the_table_observes_the_ending_and_is_replaced_if_that_fails(start):
    class Nosy:
        def observe(self, view):
            seen.append((view.seat, view.outcome.net))
            assert len(seen) == 1, "Enough"

    seen, session = [], start(people=["Ann"], bots=["nosy.py"], game="five-card-draft")
    session.bots.by_name["nosy.py"] = Nosy()
    for _ in range(2):
        play(session, "bet", "fold")
        net = session.view().outcome.net
        session.next_hand()
        assert seen[-1] == (1, net)
    assert "Casual plays for it" in session.saved.news[0]


def test_someone_who_sits_down_in_mid_hand_looks_once():
    hand = Hand(Rules(game="five-card-draft"), [9, 9], "")
    with closing(Database()) as database:
        session = Session.start(database, Table.around(hand.record), position=hand.record)
        assert session.has_unseen_card(0)
        session.look(0)
        assert not session.has_unseen_card(0) and session.has_unseen_card(1)

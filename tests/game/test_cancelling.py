"""Cancelling a hand, and ending the night in mid-hand."""

from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from draftpoker import Hand, Rules
from draftpoker.engine.errors import TableError
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.database.season import season_of
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.scenes.director import scene_of
from tests.random_play import random_action, random_rules
from tests.tui.driving import table_of

BLINDS = Rules(game="own", schedule="deal 5 down, bet", blinds=[1, 2])


@pytest.fixture
def database():
    with closing(Database()) as database:
        yield database


def after_a_crash(session, database):
    session.saved.release()
    return Session.resume(database, list_games(database)[0].key)


def play(session, kind):
    actions = session.view(session.turn).decision.actions
    session.play(next(action for action in actions if action.kind == kind))


def in_the_second_hand(database, players=4):
    session = Session.start(database, table_of(BLINDS, players))
    while session.turn is not None:
        play(session, "fold")
    session.next_hand()
    play(session, "raise")
    return session


@pytest.mark.parametrize("seed", range(30))
def test_a_cancelled_hand_gives_every_chip_back_and_no_view_keeps_a_card(seed):
    rng = Random(seed)
    rules, seats = random_rules(rng)
    stacks = tuple(rng.randint(1, 50) for _ in range(seats))
    hand = Hand(rules, stacks, rules.shuffled_deck(rng))
    twin = Hand(rules, stacks, rules.shuffled_deck(rng))
    for _ in range(rng.randrange(20)):
        if not hand.finished:
            hand.play(random_action(hand, rng))
    hand.cancel("A reason.")
    twin = Hand.cancelled_from(twin.record, "A reason.")
    assert (hand.finished, hand.stacks, hand.to_act) == (True, stacks, ())
    assert (hand.outcome.pots, set(hand.outcome.net)) == ((), {0})
    for seat in (None, *range(seats)):
        assert hand.view(seat) == twin.view(seat) and not hand.view(seat).cards


@pytest.mark.parametrize("crashes", [False, True])
def test_the_next_deal_is_the_same_but_for_its_deck(database, crashes):
    session = in_the_second_hand(database)
    first, players = session._hand.record, session.table.players
    decks = {first.deck}
    for _ in range(2):
        session.cancel_hand()
        session = after_a_crash(session, database) if crashes else session
        assert session.view().outcome.cancelled and not session.can_undo
        assert (session.table.players, session.table.hands_played) == (players, 1)
        session.next_hand()
        again = session._hand.record
        assert again._replace(deck=()) == first._replace(deck=(), actions=())
        decks.add(again.deck)
    assert len(decks) == 3


def test_without_blinds_the_dealer_stays_and_then_moves_on_as_usual(database):
    session = Session.start(database, table_of("five-card-draft", 2))
    session.cancel_hand()
    session.next_hand()
    assert session.view().dealer == 0
    play(session, "bet")
    play(session, "fold")
    session.next_hand()
    assert session.view().dealer == 1


def test_open_cards_close_when_the_same_hand_is_dealt_again(database):
    session = Session.start(database, table_of(BLINDS))
    hotseat = HotSeat(session, lambda: 0)
    hotseat.open(hotseat.awaited - 1)
    session.cancel_hand()
    session.next_hand()
    hotseat.catch_up()
    assert hotseat.private is None


def test_a_cancelled_hand_is_not_listed_exported_or_counted(database):
    session = in_the_second_hand(database)
    session.cancel_hand()
    saved = SavedGame(database, list_games(database)[0].key)
    records, problems = saved.finished_hands()
    assert ([record.number for record in records], problems) == ([1], [])
    assert {career.hands for career in season_of(database).careers} == {1}


def test_if_the_dealer_goes_after_a_cancel_the_big_blind_stays(database):
    def big_blind():
        view = session.view()
        return view.players[view.wagers.index(2)]

    session = in_the_second_hand(database, players=5)
    name = big_blind()
    session.cancel_hand()
    session.change(session.table.with_status(session.table.dealer, "left"))
    session.next_hand()
    assert big_blind() == name


def test_a_cancelled_hand_resumes_after_the_game_has_changed_to_one_with_fewer_seats(database):
    session = Session.start(database, table_of(BLINDS, 9))
    session.cancel_hand()
    table = session.table
    for player_id in range(2, 9):
        table = table.with_status(player_id, "left")
    session.change(table.with_rules(Rules()))
    session = after_a_crash(session, database)
    assert session.view().outcome.cancelled
    session.next_hand()
    assert session.view().players == ("Ann", "Bo")


def test_a_night_ended_in_mid_hand_is_over_on_the_disk_with_its_chips_back(database):
    session = in_the_second_hand(database)
    before = session.table
    session.cancel_hand_and_end()
    [game] = list_games(database)
    assert game.over and (game.table.players, game.table.hands_played) == (before.players, 1)


def test_a_hand_that_has_ended_cannot_be_cancelled(database):
    session = in_the_second_hand(database, players=2)
    play(session, "fold")
    before = session.table
    for call_off in (session.cancel_hand, session.cancel_hand_and_end):
        with pytest.raises(TableError, match="result stands"):
            call_off()
    assert session.table == before


def test_a_hand_that_cancels_itself_in_a_move_is_treated_alike(database, monkeypatch):
    rules = Rules(game="own", schedule="bet, deal 5 down")  # No card is dealt to bar an undo.
    session = Session.start(database, table_of(rules))
    hotseat = HotSeat(session, lambda: 0)
    monkeypatch.setattr(Hand, "play", lambda hand, action: hand.cancel("The phase failed."))
    hotseat.play(session.view().decision.actions[0])
    assert scene_of(hotseat).dock.prompt[0].endswith("Every chip is back. The phase failed.")
    assert not session.can_undo
    assert list_games(database)[0].table.was_cancelled


def test_a_hand_can_be_given_as_cancelled_without_running_its_phases(monkeypatch):
    rules = Rules(game="own", schedule="deal 5 down, bet")
    table, hand = replace(table_of(rules), hands_played=3).deal(Random(1))
    monkeypatch.delattr(Hand, "_advance")
    hand.cancel("It is damaged.")
    assert table.cancelled_hand("It is damaged.").view() == hand.view()


def test_bots_do_not_observe_a_cancelled_hand(database):
    class Nosy:
        def observe(self, view):
            raise AssertionError

    session = Session.start(database, table_of(BLINDS, 1, ["nosy.py"]), {"nosy.py": Nosy()})
    session.cancel_hand()
    session.next_hand()
    assert session.saved.news == []


def test_a_cancelled_hand_is_dealt_again_without_another_reseating(database):
    session = Session.start(database, table_of(BLINDS, 6, reseat_every=1))
    while session.turn is not None:
        play(session, "fold")
    session.next_hand()
    seating = session.table.seating
    session.cancel_hand()
    session.next_hand()
    assert session.table.seating == seating != tuple(range(6))

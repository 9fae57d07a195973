"""What setup reads from the saved games: the last group, and its timed hands."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from draftpoker.engine.table import Table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.last_group import last_group
from draftpoker.store.database.playtests import Timing
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.database.settings import write_setting
from draftpoker.store.database.timed_hands import Conditions, TimedHands
from draftpoker.store.files.hand_file import load_hand
from tests.tui.driving import NAMES, table_of


@pytest.fixture
def database():
    return Database()


def sit(database, table, change=lambda table: table):
    session = Session.start(database, table)
    session.change(change(session.table))
    session.close()


def play_timed(database, table, minutes, first_move=None):
    """Save a game whose hands took so many minutes, but for any other time for the first move."""
    saved, rng = SavedGame(database), Random(0)
    for length in minutes:
        table, hand = table.deal(rng)
        while hand.turn is not None:
            decision = hand.view(hand.turn).decision
            hand.play(decision.check_or_call if decision.is_bet else decision.actions[0])
        table, moves = table.settle(hand), len(hand.record.actions)
        seconds = [length * 60 / moves] * moves
        seconds[:1] = first_move or seconds[:1]
        people = tuple(player.bot is None for player in table.dealt_in)
        saved.save(table, hand, Timing(people, tuple(seconds)))
    saved.release()
    return saved


def offered(database):
    return [(player.name, player.bot) for player in last_group(database).present]


def people(*names):
    return [(name, None) for name in names]


def damage(database, statement):
    with closing(sqlite3.connect(database.path)) as connection, connection:
        connection.execute(statement)


def test_games_alone_or_between_bots_do_not_replace_the_group(database):
    assert last_group(database) is None and not database.exists
    sit(database, table_of(players=["Old", "Group"]))
    sit(database, table_of("five-card-draft", 2, ["bold"], stack=30))
    sit(database, table_of(players=1, bots=["easy"] * 3))
    sit(database, table_of(players=0, bots=["easy"] * 2))
    assert offered(database) == [*people("Ann", "Bo"), ("Otter", "bold")]
    table = last_group(database)
    assert (table.rules.game, table.buy_in, table.seed) == ("five-card-draft", 30, None)


def test_looking_at_a_hand_file_does_not_replace_the_group(database):
    sit(database, table_of(players=["Our", "Group"]))
    record = load_hand("tests/fixtures/hand-v1.toml").record
    Session.start(database, Table.around(record), position=record).close()
    assert offered(database) == people("Our", "Group")


@pytest.mark.parametrize(
    ("change", "names"),
    [
        (lambda t: t.join("Di", 5).rename(0, "Anna").moved(3, 0), ["Anna", "Di", "Bo", "Cy"]),
        (lambda t: t.with_status(1, "left").with_status(2, "sitting-out"), ["Ann", "Cy"]),
        (lambda t: t.with_status(0, "left").with_status(1, "left"), NAMES[:3]),
        (lambda t: t.with_bot(0, "easy").with_bot(1, "easy"), NAMES[:3]),
    ],
    ids=["joined and renamed", "one left", "all but one left", "bots took over"],
)
def test_the_group_is_as_the_night_left_it(database, change, names):
    sit(database, table_of(players=3), change)
    assert offered(database) == people(*names)


def test_a_friend_who_joins_a_game_alone_makes_a_group(database):
    sit(database, table_of(players=1, bots=["easy"]), lambda table: table.join("Bo", 5))
    assert offered(database) == [("Ann", None), ("Otter", "easy"), ("Bo", None)]


def test_the_group_is_found_in_the_first_releases_saves(saved_games, database):
    assert offered(database) == [*people("Zoë", "山田", "Cy"), ("Casual 1", "casual")]


def test_damage_costs_only_what_is_damaged(database):
    play_timed(database, table_of(), [3, 4, 5])
    sit(database, table_of(players=["Lost", "Group"]))
    damage(database, "UPDATE games SET state = '{' WHERE id = 2")
    damage(database, "UPDATE hands SET record = '[]' WHERE number = 2")
    damage(database, "UPDATE hands SET timing = 'x' WHERE number = 1")
    assert offered(database) == people(*NAMES[:4]) and timed(database) == [5]
    database.path.write_bytes(b"not a database")
    assert last_group(database) is None and timed(database) == []


def timed(database, table=None, *, on_phones=False):
    table = table or table_of()
    names = [player.name for player in table.players if player.bot is None]
    seats = [player.bot is None for player in table.players]
    conditions = Conditions.of(table.rules.for_players(len(seats)), seats, on_phones)
    return [round(each, 1) for each in TimedHands(database).minutes(names, conditions)]


def test_timed_hands_are_of_these_rules_and_most_of_these_people(database):
    play_timed(database, replace(table_of(), stakes_double_every=1), [3, 4])
    play_timed(database, table_of(players=["ann", "Bo", "Cy", "Zed"]), [5])
    play_timed(database, table_of(players=["Ann", "Bo", "Yan", "Zed"]), [9])
    play_timed(database, table_of("yoker-quick"), [9])
    play_timed(database, table_of(players=5), [9])
    play_timed(database, table_of(players=3, bots=["easy"]), [9])
    assert timed(database) == [5, 4, 3]


def test_hands_on_phones_are_kept_apart(database):
    write_setting(database, play_timed(database, table_of(), [2]).phones_key, {"held": {"a": 0}})
    write_setting(database, play_timed(database, table_of(), [6]).phones_key, {"held": {}})
    assert (timed(database), timed(database, on_phones=True)) == ([6], [2])


def test_a_break_counts_as_two_minutes_and_a_hand_not_timed_throughout_is_left_out(database):
    play_timed(database, table_of(), [0], first_move=[3600])
    play_timed(database, table_of(), [9], first_move=[None])
    session = Session.start(database, table_of())
    session.play(session.view(session.turn).decision.actions[0])
    session.close()
    damage(database, "UPDATE hands SET timing = '[[true, true, true, true], [60]]' WHERE rowid > 2")
    assert timed(database) == [2]


def test_only_the_latest_hands_of_the_latest_games_are_read(database, monkeypatch):
    monkeypatch.setattr("draftpoker.store.database.timed_hands.MOST_GAMES", 2)
    monkeypatch.setattr("draftpoker.store.database.timed_hands.MOST_HANDS_A_GAME", 2)
    for minutes in ([1], [2, 3, 4], [5]):
        play_timed(database, table_of(), minutes)
    assert timed(database) == [5, 4, 3]

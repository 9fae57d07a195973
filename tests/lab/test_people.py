"""Reports on games that were played at a table."""

import json
import sqlite3
from contextlib import closing

import pytest

from draftpoker import Rules, simulate
from draftpoker.engine.table import Table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.playtests import Opinion

NOTE = "[bold]<b>Too</b> wild'; --"


def finish_hand(session):
    while session.turn is not None:
        session.play(session.view(session.turn).decision.actions[0])


@pytest.fixture
def clock(monkeypatch):
    """Every reading is 1.5 seconds after the last, so that a move takes that long."""
    ticks = iter(range(10**6))
    monkeypatch.setattr("draftpoker.game.session.monotonic", lambda: 1.5 * next(ticks))


@pytest.fixture
def night(clock):
    """Two hands of Five Card Draft, with a restart, and then one with jokers that is rated."""
    rules = Rules(game="five-card-draft")
    with closing(Database()) as database:
        table = Table.seat(rules, ["Ann", "Bo", "Fox"], 100, [None, None, "casual"], seed=1)
        session = Session.start(database, table)
        session.play(session.view(session.turn).decision.actions[0])
        session.close()
        session = Session.resume(database, list_games(database)[0].key)
        finish_hand(session)
        session.next_hand()
        finish_hand(session)
        session.change(session.table.with_rules(rules.changed({"jokers": 2})))
        session.next_hand()
        finish_hand(session)
        session.rate(Opinion(session.view().rules, 2, NOTE))
        session.next_hand()
        session.close()


@pytest.mark.slow
def test_a_night_is_split_by_its_rules_with_its_people_times_and_opinions(night, run):
    found = json.loads(run("report", 1, "--json")[1])
    plain, wild = found["variants"]
    assert [each["name"] for each in (plain, wild)] == [
        "five-card-draft",
        "five-card-draft jokers=2",
    ]
    assert (plain["hands"], wild["hands"], plain["people"]) == (2, 1, ["Ann", "Bo"])
    assert plain["length"]["timed_minutes"]["value"] == pytest.approx(21 * 1.5 / 60)
    assert (plain["opinions"], wild["opinions"]) == ([], [{"rating": 2, "note": NOTE}])
    assert found["seed"] is None and not any(each["stands_out"] for each in found["differences"])


def test_the_scorecard_shows_the_verdict_as_text_and_says_that_the_sample_is_small(night, run):
    out = run("report")[1]
    assert NOTE in out and "rated, of 5" in out and "1 hand is a small sample" in out
    assert "<b>" not in run("report", "--html")[1]


def test_a_lone_variant_is_named_for_how_it_differs(night, run, tmp_path):
    run("export", "--to", tmp_path)
    found = json.loads(run("report", tmp_path / "game-1-hand-0003.toml", "--json")[1])
    assert found["name"] == "five-card-draft jokers=2"


@pytest.mark.slow
def test_a_released_save_and_its_exported_files_give_one_report(saved_games, run, tmp_path):
    saved = json.loads(run("report", 2, "--json")[1])
    run("export", 2, "--to", tmp_path / "out")
    assert json.loads(run("report", tmp_path / "out", "--json")[1]) == saved
    assert saved["hands"] == 3 and "Zoë" in saved["bots"] and saved["people"] == []
    assert saved.keys() == simulate("yoker-hi-lo", hands=9, jobs=1).to_dict().keys()


def test_bots_are_set_beside_each_set_of_rules(night, run):
    found = json.loads(run("report", "--against", "casual", "--hands", 8, "--json")[1])
    assert [(each["simulated"], each["hands"], each["players"]) for each in found["variants"]] == [
        (False, 2, 3),
        (True, 8, 3),
        (False, 1, 3),
        (True, 8, 3),
    ]
    pairs = {(each["variant"], each["against"]) for each in found["differences"]}
    assert ("five-card-draft jokers=2: casual", "five-card-draft jokers=2") in pairs


def test_a_bad_or_unfinished_file_is_named_and_left_out(saved_games, run, tmp_path):
    run("export", 2, "--to", tmp_path / "out")
    (tmp_path / "out" / "bad.toml").write_text("stacks = [")
    (tmp_path / "out" / "open.toml").write_text('stacks = [9, 9]\n[rules]\ngame = "yoker"')
    status, out, err = run("report", tmp_path / "out", "--json")
    assert (status, json.loads(out)["hands"]) == (0, 3)
    assert "bad.toml" in err and "open.toml" in err


@pytest.mark.parametrize(
    ("source", "problem"), [("9", "no game 9"), ("nowhere", "Check the path"), (".", "no finished")]
)
def test_nothing_to_report_on_is_said(saved_games, run, tmp_path, monkeypatch, source, problem):
    monkeypatch.chdir(tmp_path)
    status, _, err = run("report", source)
    assert status and problem in err


def test_damaged_timings_and_opinions_cost_no_hand(night, run, data_home):
    with closing(sqlite3.connect(data_home / "games.sqlite3")) as connection, connection:
        connection.execute("UPDATE hands SET timing = '[[1], [\"x\"]]'")
        connection.execute("UPDATE opinions SET rules = '7'")
    plain, wild = json.loads(run("report", "--json")[1])["variants"]
    assert plain["hands"] == 2 and "timed_minutes" not in plain["length"] and not wild["opinions"]


def test_migrating_a_released_database_keeps_every_row(saved_games, data_home):
    def contents():
        with closing(sqlite3.connect(data_home / "games.sqlite3")) as connection:
            queries = [
                "* FROM games",
                "game, number, summary, record FROM hands",
                "* FROM settings",
            ]
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            return version, [connection.execute(f"SELECT {each}").fetchall() for each in queries]

    before = contents()
    with closing(Database()) as database:
        list_games(database)
    assert before[0] == 1 and contents() == (4, before[1])

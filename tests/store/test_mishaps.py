"""Damaged rows, clashing files, other programs and second copies."""

import os
import sqlite3
from contextlib import closing
from random import Random

import pytest
from platformdirs.macos import MacOS
from platformdirs.unix import Unix

from draftpoker import Rules, load_hand
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.files.hand_file import save_bot_failure
from draftpoker.store.paths import data_folder
from tests.store.endless_game import step

posix_only = pytest.mark.skipif(os.name != "posix", reason="modes are a POSIX matter")


def play(session, hands, seed=1):
    rng = Random(seed)
    while session.view().number <= hands:
        step(session, rng)


def start(database, names=("Ann", "Bo"), seed=1):
    return Session.start(database, new_table(Rules(game="five-card-draft"), names, (), 999, seed))


def save_game(hands, names=("Ann", "Bo"), seed=1):
    with closing(Database()) as database, closing(start(database, names, seed)) as session:
        play(session, hands)


def spoil(statement):
    with closing(sqlite3.connect(Database().path)) as connection, connection:
        assert connection.execute(statement).rowcount == 1


DAMAGE = {
    "a bad byte": "replace(state, 'Cy', 'C' || CAST(x'ff' AS TEXT))",
    "cut short": "substr(state, 1, 50)",
    "a wrong kind of value": """replace(state, '"bought": 999', '"bought": "lots"')""",
    "chips from nowhere": "json_set(state, '$.players[0].stack', 10999)",
    "a lost player": """replace(state, '"id": 1', '"id": 7')""",
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.slow
def test_a_damaged_game_is_named_and_everything_else_works(damage, run, tmp_path):
    save_game(2)
    save_game(3, ("Cy", "Di"))
    spoil(f"UPDATE games SET state = {DAMAGE[damage]} WHERE id = 2")
    status, out, _ = run("history")
    assert status == 0 and "Game 2 is damaged" in out and "2 hands" in out
    status, _, err = run("resume")
    assert status == 1 and "Game 2 is damaged" in err
    assert "2 finished hands" in run("export", 1, "--to", tmp_path)[1]
    assert "3 finished hands" in run("export", 2, "--to", tmp_path)[1]


def test_a_damaged_hand_is_named_and_the_others_are_exported(run, tmp_path):
    save_game(3)
    spoil("UPDATE hands SET record = substr(record, 1, 40) WHERE number = 2")
    spoil("UPDATE hands SET summary = '[3' WHERE number = 3")
    status, out, err = run("export", "--to", tmp_path)
    assert status == 1 and "Hand 2 is damaged" in err and "2 finished hands" in out
    assert [path.name[-9:] for path in sorted(tmp_path.glob("*.toml"))] == [
        "0001.toml",
        "0003.toml",
    ]


@pytest.mark.parametrize("record", ["'{'", "json_set(record, '$.stacks[0]', 10999)"])
def test_a_damaged_hand_in_play_is_cancelled_and_dealt_again(record):
    save_game(2)
    spoil(f"UPDATE hands SET record = {record} WHERE number = 3")
    with closing(Database()) as database:
        session = Session.resume(database, list_games(database)[0].key)
        assert "Hand 3 of game 1 is damaged" in session.view().outcome.reason
        dealer = session.view().dealer
        session.close()
        session = Session.resume(database, list_games(database)[0].key)
        assert session.view().outcome.cancelled
        session.next_hand()
        view = session.view()
        assert (view.number, view.dealer, sum(view.stacks) + view.pot) == (3, dealer, 2 * 999)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_export_never_replaces_another_games_files(run, tmp_path, monkeypatch):
    out = tmp_path / "out"
    save_game(2)
    run("export", "--to", out)
    first = contents(out)
    monkeypatch.setenv("DRAFTPOKER_HOME", str(tmp_path / "another"))
    save_game(1, seed=2)
    assert "Another game's files" in run("export", "--to", out)[1]
    assert first.items() < contents(out).items() and len(contents(out)) == 5
    [sheet] = out.glob("game-1-*-results.csv")
    sheet.write_text("my own notes")
    status, _, err = run("export", "--to", out)
    assert (status, sheet.read_text()) == (1, "my own notes") and "another folder" in err


def test_exporting_a_game_again_adds_to_its_files(run, tmp_path):
    with closing(Database()) as database, closing(start(database)) as session:
        for hands in (1, 3):
            play(session, hands)
            assert run("export", "--to", tmp_path / "out")[0] == 0
    assert len(contents(tmp_path / "out")) == 4


def test_the_labs_hands_replace_nothing(run, tmp_path):
    command = [
        "simulate",
        "yoker",
        "--bots",
        "caller",
        "--hands",
        3,
        "--save-hands",
        tmp_path / "o",
    ]
    run(*command, "--seed", 1)
    first = contents(tmp_path / "o")
    run(*command, "--seed", 2)
    assert first.items() < contents(tmp_path / "o").items()


@pytest.mark.parametrize("first_has_quit", [True, False])
def test_two_copies_that_could_take_no_lock_both_keep_their_hands(first_has_quit, monkeypatch):
    save_game(2)
    with closing(Database()) as one, closing(Database()) as other:
        with monkeypatch.context() as read_only:
            read_only.setattr(SavedGame, "claim", lambda self: None)
            first, second = (Session.resume(each, list_games(each)[0].key) for each in (one, other))
        play(first, 6, seed=1)
        if first_has_quit:
            first.close()
        play(second, 3, seed=2)
        assert second.saved.news == ["Another window has this game too. This one is now game 2."]
        kept = {game.id: len(SavedGame(one, game.key).summaries()) for game in list_games(one)}
        assert kept == {1: 6, 2: 3} and not second.warning


@pytest.mark.parametrize("ending", ["next_hand", "keep_last_move", "close", "a flat battery"])
def test_a_win_by_a_fold_is_unfinished_until_it_cannot_be_taken_back(ending, run, tmp_path):
    with closing(Database()) as database:
        session = start(database)
        for kind in ("bet", "fold"):
            session.play(next(a for a in session.view().decision.actions if a.kind == kind))
        assert session.can_undo and len(session.saved.summaries()) == 1
        assert "0 finished hands" in run("export", "--to", tmp_path)[1]
        assert "0 hands" in run("history")[1]
        if ending == "a flat battery":
            session.saved.release()
            assert Session.resume(database, list_games(database)[0].key).table == session.table
        else:
            getattr(session, ending)()
        assert "1 finished hand " in run("export", "--to", tmp_path)[1]
        assert load_hand(tmp_path / "game-1-hand-0001.toml").finished


def test_a_commit_is_made_to_outlast_a_flat_battery():
    with closing(Database()) as database, database.transaction(writing=True) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (3,)
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@posix_only
def test_a_bots_error_makes_the_data_folder_for_its_owner_alone(data_home):
    _, hand = new_table(Rules(), ["Ann", "Bo"], (), 9).deal(Random(1))
    assert str(data_home) in save_bot_failure(hand.record, "Oops.")
    assert data_home.stat().st_mode & 0o777 == 0o700


@posix_only
@pytest.mark.parametrize(
    ("system", "has_older_games", "expected"),
    [("linux", True, "xdg"), ("darwin", False, "xdg"), ("darwin", True, "Library")],
)
def test_xdg_data_home_is_honoured_unless_a_mac_has_games_elsewhere(
    system, has_older_games, expected, tmp_path, monkeypatch
):
    monkeypatch.delenv("DRAFTPOKER_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr("sys.platform", system)
    monkeypatch.setattr("platformdirs.PlatformDirs", MacOS if system == "darwin" else Unix)
    if has_older_games:
        (tmp_path / "Library/Application Support/draftpoker").mkdir(parents=True)
    assert data_folder().relative_to(tmp_path).parts[0] == expected

"""Nothing is lost: not to a kill, a full disk, a second copy, or a later release."""

import csv
import os
import shutil
import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from draftpoker import Hand, Rules, hand_name, load_hand, parse_cards
from draftpoker.cli.common import rules_from
from draftpoker.engine.table import Table
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database, StorageError
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.settings import load_display, load_last_table
from draftpoker.store.files.export import export_game
from draftpoker.store.files.rules_file import presets
from tests.store.endless_game import STACK, step
from tests.sweeps import size

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def database():
    with closing(Database()) as opened:
        yield opened


def start(database, rules=None, names=("Ann", "Bo", "Cy")):
    return Session.start(database, new_table(rules or Rules(), names, (), 1000, seed=1))


def play_hands(session, count, rng):
    while session.table.hands_played < count:
        step(session, rng)


def resumed(database):
    return Session.resume(database, list_games(database)[0].key)


@pytest.mark.slow
def test_a_killed_process_loses_no_confirmed_action():
    rng, confirmed = Random(1), defaultdict(list)
    for life in range(size(4, 25)):
        command = [sys.executable, "-m", "tests.store.endless_game", str(life)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
            lines = [child.stdout.readline() for _ in range(rng.randint(1, 30))]
            time.sleep(rng.random() / 200)
            child.kill()
            lines += child.stdout.readlines()
        for line in lines:
            if line.endswith("\n"):
                number, action = line.strip().split(" ", 1)
                confirmed[int(number)].append(action)
        with closing(Database()) as database, closing(resumed(database)) as session:
            view, extra = session.view(), 0
            assert sum(view.stacks) + view.pot == 4 * STACK
            assert view.number >= max(confirmed)
            for number in range(1, view.number + 1):
                is_latest = number == view.number
                record = session._hand.record if is_latest else session.saved.finished_hand(number)
                saved = [str(action) for action in record.actions]
                assert saved[: len(confirmed[number])] == confirmed[number]
                extra += len(saved) - len(confirmed[number])
                confirmed[number] = saved
            assert extra <= 1  # Saved, and killed before it could say so.


@pytest.mark.parametrize("source", [*(each.name for each in presets()), "examples/hybrid.py"])
@pytest.mark.slow
@pytest.mark.sweep(5)
def test_exported_hands_replay_to_the_same_stacks(source, database, tmp_path):
    session, rng, stacks = start(database, rules_from(source)), Random(1), []
    for count in (1, 2, 3):
        play_hands(session, count, rng)
        stacks.append(session.view().stacks)
    session.next_hand()
    assert export_game(database, list_games(database)[0], tmp_path / "out").hands == 3
    assert [load_hand(path).stacks for path in sorted(tmp_path.glob("out/*.toml"))] == stacks


def test_names_stay_text_in_the_database_and_the_csv(database, tmp_path):
    names = ("=1+1", "'); DROP--", 'Zoë "Z",')
    with closing(start(database, names=names)) as session:
        play_hands(session, 1, Random(1))
    assert resumed(database).view().players == names
    export_game(database, list_games(database)[0], tmp_path)
    rows = list(
        csv.DictReader((tmp_path / "game-1-results.csv").read_text("utf-8-sig").splitlines())
    )
    assert [row["player"] for row in rows] == ["'=1+1", *names[1:]]
    assert sum(int(row["net"]) for row in rows) == 0


def test_a_game_is_open_in_one_copy_at_a_time(database):
    first = start(database)
    with closing(Database()) as other:
        with pytest.raises(StorageError, match="open in another window"):
            resumed(other)
        second, rng = start(other, names=("Ed", "Flo")), Random(1)
        for _ in range(20):
            step(first, rng)
            step(second, rng)
        for session in (first, second):
            session.close()
        views = [Session.resume(other, game.key).view(0) for game in list_games(other)]
    assert views == [second.view(0), first.view(0)]


@pytest.mark.skipif(os.name != "posix", reason="modes are a POSIX matter")
def test_only_its_owner_can_read_the_database(database):
    start(database)
    assert database.path.stat().st_mode & 0o777 == 0o600
    assert database.path.parent.stat().st_mode & 0o777 == 0o700


def make_newer(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (make_newer, "from a newer Draft Poker"),
        (lambda path: path.write_bytes(b"junk" * 999), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"x" * 4096), "is damaged"),
    ],
)
def test_a_damaged_or_newer_database_is_left_untouched(spoil, message):
    with closing(Database()) as database:
        start(database).close()
    spoil(database.path)
    before = database.path.read_bytes()
    with closing(Database()) as database:
        session = start(database)
        play_hands(session, 1, Random(1))
        assert message in session.warning and str(database.path) in session.warning
    assert database.path.read_bytes() == before


def test_the_version_1_database_opens_whole(data_home, database, tmp_path):
    data_home.mkdir()
    shutil.copy(FIXTURES / "games-v1.sqlite3", database.path)
    unfinished, finished = list_games(database)
    assert (finished.over, finished.names, finished.table.hands_played) == (True, "Ann, Bo", 2)
    assert export_game(database, unfinished, tmp_path).hands == 3
    session = Session.resume(database, unfinished.key)
    view = session.view(session.turn)
    assert (view.number, view.players, view.rules.jokers) == (
        4,
        ("Zoë", "山田", "Cy", "Casual 1"),
        1,
    )
    assert (view.stacks, view.pot, str(view.decision.cards)) == (
        (116, 126, 136, 68),
        4,
        "(5h, 8h, Kc, Kd, Kh, Ks, Ah)",
    )
    assert (session.table.player(2).bought, session.player_at(3).bot) == (150, "casual")
    assert load_display(database).four_colour
    assert load_last_table(database).buy_in == 100


def test_a_hands_summary_names_the_best_hand_shown(database):
    rules = Rules(game="own", schedule=["deal 5 down"])
    deck = parse_cards("Ks Kh 9d 7h 2c As Ah 9c 7d 2s Jc Td 8h 4s 3c")
    position = Hand(rules, [10, 10, 10], deck).record
    Session.start(database, Table.around(position), position=position).close()
    [summary] = resumed(database).saved.summaries()
    assert (summary.pot, summary.winners, summary.nets) == (3, [1], [-1, 2, -1])
    assert (summary.best_player, hand_name(summary.best_value)) == (1, "pair of aces")


@pytest.mark.parametrize("name", ["=Ann", "+Ann", "-Ann", "@Ann"])
@pytest.mark.slow
def test_an_exported_name_never_starts_a_formula(name, database, tmp_path):
    play_hands(start(database, names=(name, "Bo")), 2, Random(1))
    export_game(database, list_games(database)[0], tmp_path)
    assert f",'{name}," in (tmp_path / "game-1-results.csv").read_text("utf-8")

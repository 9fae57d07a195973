"""Saved games and hand files that name a Python file: with it, without it, and once it changes."""

import csv
import json
import os
import runpy
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

import draftpoker
from draftpoker import DraftPokerError, Hand, Rules, load_hand, load_rules
from draftpoker.store.database.connection import Database
from draftpoker.store.database.season import season_of
from draftpoker.store.files.hand_file import format_hand, save_hand
from draftpoker.store.files.rules_file import as_rules, format_rules, save_rules
from tests.example_games import PATHS
from tests.own_games import FRAGILE, MARKET, play_night, resume, write

CHANGED = MARKET.replace("market(3)", "market(2)").replace(
    'game="market",', 'game="market", ante=9,'
)
pytestmark = pytest.mark.usefixtures("no_copies")
FIRST_HAND = Path("out/game-1-hand-0001.toml")


@pytest.fixture
def market(forget_code):
    return write(Path("market.py"))


@pytest.fixture
def night(market, forget_code):
    """Three hands of market and some of a fourth, with the file no longer loaded."""
    session = play_night(market)
    forget_code()
    return session


def rows(home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection:
        return list(connection.iterdump())


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


@pytest.mark.slow
def test_only_with_runs_a_file_from_elsewhere(forget_code, data_home):
    play_night(write(Path("market.py"), MARKET + "open('marker', 'w').close()\n"))
    Path("marker").unlink()
    shutil.rmtree(data_home / "code")
    script = """
import contextlib, os, sys
from draftpoker.__main__ import main
for command in sys.argv[1:]:
    sys.argv = ["draftpoker", *command.split()]
    with contextlib.suppress(SystemExit):
        main()
    print("ran" if os.path.exists("marker") else "not run", file=open("log", "a"))
"""
    commands = [
        "history",
        "standings",
        "export --to out",
        "report --jobs 1",
        "report out",
        "resume",
    ]
    commands += [f"{each} {FIRST_HAND}" for each in ("replay", "replay --json", "play --from")]
    commands += [f"replay --json {FIRST_HAND} --with market.py"]
    source = {"PYTHONPATH": str(Path(draftpoker.__file__).parents[1])}
    done = subprocess.run(
        [sys.executable, "-c", script, *commands],
        env=os.environ | source,
        capture_output=True,
        text=True,
    )
    assert Path("log").read_text().splitlines() == ["not run"] * 9 + ["ran"]
    assert done.stderr.count("--with market.py") == 5 and "damaged" not in done.stderr
    assert '"finished": true' in done.stdout and "Market: 3 hands" in done.stdout


def test_resume_without_the_file_says_so_and_writes_nothing(night, run, data_home):
    before = rows(data_home)
    assert "Run: draftpoker resume 1 --with market.py" in run("resume")[2]
    with pytest.raises(DraftPokerError, match=r"--with market\.py"):
        resume()
    assert rows(data_home) == before


def test_a_moved_and_renamed_file_resumes_at_the_same_decision(night, market):
    session = resume(write(Path("elsewhere/bazaar.py")))
    seat = night.turn
    assert session.view(seat)._replace(rules=None) == night.view(seat)._replace(rules=None)
    assert not session.saved.news


@pytest.mark.parametrize(
    "command", ["resume", "export", "report", "report out", "replay HAND", "play --from HAND"]
)
@pytest.mark.slow
def test_another_games_file_is_refused(night, run, command):
    run("export", "--to", "out")
    words = command.replace("HAND", str(FIRST_HAND)).split()
    status, _, error = run(*words, "--with", PATHS["auction"])
    assert status == 1 and "not played with auction.py. It needs market.py." in error


def test_with_is_refused_where_it_can_do_nothing(saved_games, market, run):
    assert "It needs no Python file" in run("resume", "--with", market)[2]
    assert "draftpoker play market.py" in run("play", "--with", market)[2]
    assert "no such file" in run("resume", "--with", "nowhere.py")[2]
    assert "is not one" in run("resume", "--with", "hand.toml")[2]


def test_export_is_the_same_with_and_without_the_file(night, market, run, forget_code):
    assert run("export", "--to", "out")[0] == 0
    without = files_in("out")
    for folder, code in (("out", ()), ("out", ("--with", market)), ("new", ("--with", market))):
        assert run("export", "--to", folder, *code)[0] == 0
        assert files_in(folder) == without and len(without) == 4
    view = load_hand(FIRST_HAND).view()
    first = list(csv.DictReader(without["game-1-results.csv"].decode("utf-8-sig").splitlines()))[:3]
    assert [int(row["stack_after"]) for row in first] == list(view.stacks)
    assert [row["folded"] == "false" for row in first] == [seat in view.live for seat in range(3)]
    assert [row["shown"] for row in first] == [h.main.name if h else "" for h in view.outcome.hands]


def test_a_designers_scores_are_no_best_hand_and_their_names_stay_text(forget_code, run):
    play_night(write(Path("fragile.py"), FRAGILE.replace("top", "high")), moves=0)
    forget_code()
    careers = season_of(Database()).careers
    assert [(career.hands, career.best_value) for career in careers] == [(3, 0)] * 3
    run("export", "--to", "out")
    assert ",'=high [b]card" in Path("out/game-1-results.csv").read_text("utf-8")


@pytest.mark.slow
def test_report_gives_from_results_what_it_gives_with_the_file(night, market, run):
    assert "--with market.py" in run("report", "--against", "caller")[2]
    assert "--with market.py" in run("report", "--rows", "rows")[2]
    assert "results alone" in run("report", "--html")[1]
    alone = json.loads(run("report", "--json", "--jobs", 1)[1])
    full = json.loads(run("report", "--json", "--jobs", 1, "--with", market)[1])
    for section in ("hands", "bots", "seats", "pots", "fairness"):
        assert alone[section] == full[section]
    assert alone["drama"] == {"showdown": full["drama"]["showdown"]}
    assert "folds" in full and "folds" not in alone
    assert "--with market.py" in alone["warnings"][0] and "--with" not in str(full["warnings"])


@pytest.mark.parametrize("name", ["market.py", "second_try.py"])
def test_a_changed_file_cancels_the_hand_and_the_night_goes_on(market, forget_code, run, name):
    before = play_night(market, doubling=2).table
    forget_code()
    session = resume(write(Path(name), CHANGED))
    [news] = session.saved.news
    assert news.startswith(f"{name} has changed. The hand in play is cancelled")
    assert session.view().outcome.cancelled and session.table.players == before.players
    session.saved.release()  # As a crash would.
    session = resume(name)
    assert session.view().outcome.cancelled and session.table.cancellations == 1
    session.next_hand()
    view = session.view()
    assert (view.number, view.rules.ante, str(view.rules.phases[2])) == (4, 2, "market(2)")
    assert len(session.saved.summaries()) == 3
    with pytest.raises(DraftPokerError, match="Hand 1 cannot be replayed without market"):
        session.saved.finished_hand(1)
    assert run("export", "--to", "out", "--with", name)[0] == 0
    assert f"{name} has changed since" in run("replay", FIRST_HAND, "--with", name)[2]


def test_between_hands_a_changed_file_deals_the_next(market, forget_code):
    play_night(market, moves=None)
    forget_code()
    session = resume(write(market, CHANGED))
    assert "cancelled" not in session.saved.news[0]
    assert (session.view().number, session.view().outcome) == (4, None)


def test_a_changed_file_deals_no_hand_after_the_nights_last(market, forget_code):
    play_night(market, moves=None)
    session = resume()
    session.change(replace(session.table, ending="hands", hand_limit=3))
    session.close()
    forget_code()
    session = resume(write(market, CHANGED))
    assert session.over and session.table.hands_played == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("+ spare", "+ spare // 0", "market.py, line 9: ZeroDivisionError"),
        ("Deal(down=2, up=1)", '"packs 9", "pass 1", ' * 2 + "Deal(1)", "3 players need 57 cards"),
        ("RULES =", "GAME =", "does not define RULES"),
        ("def market", "dfe market", "failed to load"),
    ],
)
@pytest.mark.slow
def test_a_changed_file_that_cannot_be_played_is_refused(night, data_home, old, new, message):
    before = rows(data_home)
    with pytest.raises(DraftPokerError, match=message):
        resume(write(Path("market.py"), MARKET.replace(old, new)))
    assert rows(data_home) == before
    assert resume(write(Path("market.py"))).turn == night.turn


def test_a_table_that_has_moved_on_to_yoker_needs_no_file(market, forget_code):
    play_night(market, moves=None)
    session = resume()
    session.change(session.table.with_rules(Rules()))
    session.close()
    forget_code()
    session = resume()
    assert (session.view().rules.game, session.view().number) == ("yoker", 4)
    assert "damaged" not in session.saved.news[0]


def test_load_hand_works_once_the_file_is_imported(night, market, run):
    run("export", "--to", "out")
    with pytest.raises(DraftPokerError, match="needs its Python file"):
        load_hand(FIRST_HAND)
    runpy.run_path(market)
    record = load_hand(FIRST_HAND).record
    runpy.run_path(market)  # Its functions are now other objects.
    assert save_hand(FIRST_HAND, record) == FIRST_HAND
    assert save_hand(FIRST_HAND, record._replace(number=2)) != FIRST_HAND


@pytest.mark.parametrize(
    "changes",
    [{}, {"scoring": ["high", "low"]}, {"game": "own", "schedule": ["packs 10", "pass 5"]}],
)
def test_files_are_written_in_the_current_format(changes, tmp_path):
    rules = Rules(**changes)
    record = Hand(rules, [9, 9], "").record
    assert "format = 2" in format_rules(rules) and "format = 3" in format_hand(record)
    assert load_rules(write(tmp_path / "rules.toml", format_rules(rules))) == rules
    assert load_hand(write(tmp_path / "hand.toml", format_hand(record))).record == record


def test_rules_files_hold_no_code(market, run, forget_code, data_home):
    hand = format_hand(Hand(as_rules(market), [9, 9], "").record)
    assert hand.startswith("format = 3\n")
    for flags in ((), ("--as-schedule",)):
        status, out, error = run("rules", market, *flags)
        assert (status, out) == (1, "") and "Edit RULES in market.py" in error
    with pytest.raises(DraftPokerError, match=r"^Market has phases or scorings in Python"):
        save_rules("mine", as_rules(market))
    assert not data_home.exists()
    forget_code()
    write(market, MARKET + "open('marker', 'w').close()\n")
    rules = write(Path("rules.toml"), hand[hand.index("[rules]") :])
    assert "a rules file never loads code" in run("play", rules, "--bots", 2)[2]
    assert not Path("marker").exists()

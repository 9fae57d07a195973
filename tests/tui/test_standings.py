"""Whose record is whose, and games that should not count."""

from contextlib import closing
from io import StringIO

import pytest

from draftpoker import Hand
from draftpoker.engine.table import Table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.season import season_of
from tests.store.test_mishaps import spoil
from tests.tui.driving import position, running
from tests.tui.test_night import menu
from tests.tui.test_season import ACES, ALL_IN, KINGS


def a_night(*names, bots=()):
    """One hand, in which the first player wins a chip from the second."""
    record = Hand(ALL_IN, [50, 50], f"{ACES} {KINGS}", players=names).record
    table = Table.around(record, bots)
    with closing(Session.start(Database(), table, position=record)) as session:
        return session


def records():
    """Each name's net chips and nights."""
    return {
        career.name + " bot" * career.is_bot: (career.net, len(career.games))
        for career in season_of(Database()).careers
    }


def test_a_person_and_a_bot_of_one_name_are_kept_apart():
    a_night("Fox", "Bo")
    a_night("Bo", "Fox", bots=[None, "casual"])
    assert records() == {"Fox": (1, 1), "Fox bot": (-1, 1), "Bo": (0, 2)}


def test_someone_who_hands_their_seat_to_a_bot_keeps_that_night():
    a_night("Ann", "Bo")
    session = a_night("Ann", "Bo")
    session.change(session.table.with_bot(0, "casual"))
    assert records() == {"Ann": (2, 2), "Bo": (-2, 2)}


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("Yes", {"Annie": (2, 2)}), ("No", {"Ann": (1, 1), "Annie": (1, 1)})],
)
@pytest.mark.sweep(1)
async def test_a_record_follows_a_new_name_unless_it_is_someone_elses(answer, expected):
    a_night("Ann", "Bo")
    async with running(**position(ALL_IN, [50, 50], f"{ACES} {KINGS}")) as g:
        await g.type("escape")
        await menu(g, "Rebuy", "Ann", "Rename")
        await g.type(*"Annie", "enter")
        await g.choose(answer)
    assert records() == expected | {"Bo": (-2, 2)}


async def test_a_newcomer_is_renamed_with_no_question():
    async with running(**position(ALL_IN, [50, 50], f"{ACES} {KINGS}")) as g:
        await g.type("escape")
        await menu(g, "Rebuy", "Ann", "Rename")
        await g.type(*"Annie", "enter")
        assert "Ann is now Annie." in g.text and g.showing == "TableScreen"


def test_names_are_merged_merged_again_and_parted(run):
    for names in (("Ann", "Bo"), ("Annie", "Bo"), ("Anne", "Annie")):
        a_night(*names)
    assert run("merge", "annie", "Ann")[0] == 0
    assert records() == {"Ann": (1, 3), "Anne": (1, 1), "Bo": (-2, 2)}
    run("merge", "Ann", "Anne")
    assert records() == {"Anne": (2, 3), "Bo": (-2, 2)}
    run("merge", "Anne", "Annie")
    assert records() == {"Annie": (2, 3), "Bo": (-2, 2)}
    assert run("merge", "--undo", "Ann")[0] == 0
    assert records() == {"Annie": (1, 2), "Ann": (1, 1), "Bo": (-2, 2)}


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["Anm", "Bo"], "Did you mean Ann?"),
        (["Fox", "Ann"], "No person called 'Fox'"),
        (["Ann"], "Give two names"),
        (["Ann", " "], "empty"),
        (["--undo", "Ann"], "has not been merged"),
    ],
)
def test_a_merge_that_cannot_be_made_says_why(arguments, problem, run):
    a_night("Ann", "Fox", bots=[None, "casual"])
    status, _, err = run("merge", *arguments)
    assert status == 1 and problem in err and records() == {"Ann": (1, 1), "Fox bot": (-1, 1)}


async def test_names_are_merged_on_the_screen():
    a_night("Ann", "Bo")
    a_night("Annie", "Bo")
    async with running() as g:
        await g.type("s", "m")
        await g.choose("Annie", "Ann", "Yes")
        await g.wait_for("Ann +2 2")
        await g.type("escape")
        assert g.showing == "Home"


@pytest.mark.parametrize(("typed", "left"), [("y\n", [2]), ("\n", [2, 1]), ("", [2, 1])])
def test_the_command_deletes_a_game_after_a_question(typed, left, run, monkeypatch):
    a_night("Ann", "Bo")
    a_night("Cy", "Di")
    monkeypatch.setattr("sys.stdin", StringIO(typed))
    assert "Ann +1" in run("delete", 1)[1]
    assert [game.id for game in list_games(Database())] == left
    assert ("Ann" in records()) == (1 in left)


def test_a_deleted_game_leaves_no_rows_and_an_open_one_is_not_deleted(run):
    session = a_night("Ann", "Bo")
    session.saved.claim()
    assert "open in another window" in run("delete", 1, "--yes")[2]
    session.saved.release()
    assert run("delete", 1, "--yes")[0] == 0
    with Database().transaction() as connection:
        assert not connection.execute("SELECT 1 FROM hands").fetchall()


@pytest.mark.parametrize("is_damaged", [False, True])
async def test_history_deletes_a_game_after_a_question(is_damaged):
    a_night("Ann", "Bo")
    if is_damaged:
        spoil("UPDATE games SET state = '{'")
    async with running() as g:
        await g.type("h", "enter")
        await g.choose("Delete", "No")
        assert list_games(Database())
        if is_damaged:
            await g.type("enter")
        await g.choose("Delete", "Yes")
        await g.wait_for("There is no saved game")
        await g.type("enter")
        assert "Resume" not in g.text

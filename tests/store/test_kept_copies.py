"""Kept copies: a played game needs no --with, an edit costs no hand, and nothing else is run."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from draftpoker import DraftPokerError, load_hand, load_rules
from draftpoker.store.files.examples import examples
from draftpoker.store.files.game_files import edit_of, edited, game_named, played_files
from draftpoker.store.files.program import read_program
from draftpoker.tui.setup.catalogue import as_listed, own_files
from tests.own_games import MARKET, move, play_night, resume, write
from tests.tui.driving import running

MINE = MARKET.replace("market(3)", "market(SPARE)").replace(
    "@phase", "from spare import SPARE\n@phase"
)
TRAP = MINE + "open('marker', 'w').close()\n"
FIRST_HAND = Path("out/game-1-hand-0001.toml")


@pytest.fixture
def night(forget_code):
    """Three hands and some of a fourth, of a game with a neighbour."""
    write(Path("g/spare.py"), "SPARE = 4")
    session = play_night(write(Path("g/mine.py"), MINE))
    forget_code()
    return session


@pytest.mark.parametrize("command", ["replay --json HAND", "report out", "report --against caller"])
@pytest.mark.slow
def test_commands_need_no_file(night, run, forget_code, command):
    shutil.rmtree("g")
    run("export", "--to", "out")
    forget_code()
    words = command.replace("HAND", str(FIRST_HAND)).split()
    status, out, errors = run(*words, *["--hands", 2, "--jobs", 1] * (words[0] == "report"))
    assert status == 0 and "--with" not in out + errors


def test_a_night_resumes_and_is_listed_when_its_folder_is_gone(night):
    shutil.rmtree("g")
    session = resume()
    assert session.view(night.turn).cards == night.view(night.turn).cards
    assert not session.saved.news and session.saved.finished_hand(1).replay().finished
    [copy] = played_files()
    assert game_named(copy).rules == session.table.rules and played_files() == [copy]


def test_the_hand_in_play_ends_under_its_own_version_and_both_replay(night, forget_code):
    write(Path("g/spare.py"), "SPARE = 1")
    session = resume()
    assert session.turn == night.turn and not session.saved.news
    while session.turn is not None:
        move(session, Random(1))
    game = session.table.with_rules(session.table.rules.changed({"ante": 7})).games[0]
    assert edit_of(game)
    new = edited(game)
    assert not edit_of(new)
    session.change(session.table.with_games([new]))
    session.next_hand()
    assert (str(session.view().rules.phases[2]), session.view().rules.ante) == ("market(1)", 7)
    session.close()
    forget_code()
    assert str(resume().saved.finished_hand(4).replay().record.rules.phases[2]) == "market(4)"


@pytest.mark.parametrize(
    ("edit", "answer", "phase"),
    [
        ("1", "Play the new", "market(1)"),
        ("1", "Keep to", "market(4)"),
        ("(", "Play the new", None),
    ],
)
async def test_the_table_offers_an_edit_between_hands(night, edit, answer, phase):
    async with running() as g:
        await g.type("r")
        write(Path("g/spare.py"), f"SPARE = {edit}")
        g.session.cancel_hand()
        g.table.catch_up()
        await g.type("n")
        await g.choose(answer)
        if phase:
            assert g.hotseat.ending is None and str(g.hotseat.public.rules.phases[2]) == phase
        else:
            assert "spare.py, line 1" in g.words and "still has the old one" in g.words


def test_an_edit_to_a_rules_file_is_offered_too(forget_code):
    game = game_named(str(write(Path("house.toml"), 'game = "yoker"\nante = 3')))
    write(Path("house.toml"), 'game = "yoker"\nante = 5\njokers = 1')
    assert edit_of(game) and (edited(game).rules.ante, edited(game).rules.jokers) == (5, 1)


@pytest.mark.parametrize(
    "by_hand",
    [
        {"jokers": 2},
        {"scoring": "low"},
        {"game": "five-card-draft"},
        {"game": "Mine", "schedule": ["deal 5 down", "bet"]},
    ],
)
def test_a_rule_changed_by_hand_outlasts_an_edit(forget_code, by_hand):
    game = game_named(str(write(Path("house.toml"), 'game = "yoker"\nante = 3')))
    game = game._replace(rules=game.rules.changed(by_hand))
    write(Path("house.toml"), 'game = "yoker"\nante = 5')
    assert edited(game).rules == game.rules.changed({"ante": 5})


def test_a_designers_phases_are_the_new_ones_under_a_scoring_changed_by_hand(forget_code):
    write(Path("g/spare.py"), "SPARE = 4")
    game = game_named(str(write(Path("g/mine.py"), MINE)))
    game = game._replace(rules=game.rules.changed({"scoring": "low"}))
    write(Path("g/spare.py"), "SPARE = 2")
    rules = edited(game).rules
    assert (rules.scoring, str(rules.phases[2])) == ("low", "market(2)")


def test_files_are_listed_latest_first_and_a_damaged_list_is_empty(forget_code, data_home):
    for name in "abca":
        game_named(str(write(Path(f"{name}.toml"), 'game = "yoker"')))
    assert [Path(each).stem for each in played_files()] == ["a", "c", "b"]
    (data_home / "played.json").write_text("[[1, 2], 3")
    assert played_files() == []


@pytest.mark.parametrize("forgery", ["its own checksum", "a path", "a planted copy"])
def test_a_forged_hand_file_runs_nothing(night, run, forget_code, data_home, forgery):
    run("export", "--to", "out")
    [(_, real)] = night.table.rules.code_files
    trap = write(Path("g/trap.py"), TRAP).absolute()
    checksum = read_program(trap, trap.read_bytes()).checksum
    if forgery == "a path":
        checksum = str(trap.parent)
    elif forgery == "a planted copy":
        checksum = real
        write(data_home / "code" / real / "mine.py", TRAP)
    FIRST_HAND.write_text(
        FIRST_HAND.read_text().replace(real, checksum).replace("mine.py", "trap.py")
    )
    forget_code()
    with pytest.raises(DraftPokerError):
        load_hand(FIRST_HAND)
    assert not Path("marker").exists()


def test_a_forged_database_cannot_have_a_file_offered(night, data_home):
    trap = write(Path("g/trap.py"), TRAP).absolute()
    with closing(sqlite3.connect(data_home / "games.sqlite3")) as connection, connection:
        state = json.loads(connection.execute("SELECT state FROM games").fetchone()[0])
        state["games"][0][3][0] = str(trap)
        connection.execute("UPDATE games SET state = ?", (json.dumps(state),))
    [game] = resume().table.games
    assert game.file.source == str(trap) and edit_of(game) is None
    assert str(trap) not in played_files() and not Path("marker").exists()


def test_an_example_plays_by_name_unless_saved_rules_have_it(data_home):
    assert [load_rules(each.name).game for each in examples()] == [e.name for e in examples()]
    assert load_rules("Short_Deck").game == "short-deck" and played_files() == []
    data_home.mkdir()
    write(data_home / "rules" / "guts.toml", 'game = "yoker"')
    assert load_rules("guts").game == "yoker"


def test_a_game_whose_file_is_gone_is_listed_once(night):
    shutil.rmtree("g")
    row = as_listed(resume().table.games[0], own_files())
    assert row.title == "Mine" and "Its file is gone" in row.description

"""A game's neighbouring files, its checksum, and results that a replay cannot change."""

import json
import pickle
import shutil
import sys
from pathlib import Path

import pytest

from draftpoker import DraftPokerError, Hand, Rules, load_hand, load_rules
from draftpoker.bots.cache import draft_of
from draftpoker.bots.value_model.weights_file import game_line
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.files.program import read_program
from draftpoker.store.files.rules_file import as_rules
from draftpoker.store.files.supplied import supply
from tests.own_games import MARKET, play_night, resume, write
from tests.tui.driving import running

FIXTURES = Path(__file__).parent.parent / "fixtures"
GAME = """\
from draftpoker import *
{}
@phase
def speak(table):
    table.say(word())
RULES = Rules(game="own", schedule=[Deal(5), speak()])
"""
pytestmark = pytest.mark.usefixtures("forget_code")


def game_in(folder, word, importing="from helpers import word"):
    write(Path(folder, "helpers.py"), f"def word():\n    return {word}\n")
    return write(Path(folder, "game.py"), GAME.format(importing))


def said(rules):
    return Hand(rules, [9, 9], "").view().log[-2].text


def test_two_games_neighbours_stay_apart():
    first, second = (as_rules(game_in(each, repr(each))) for each in ("one", "two"))
    assert (said(first), said(second)) == ("one", "two") and "helpers" not in sys.modules


@pytest.mark.parametrize(
    "importing",
    [
        "from helpers import word",
        "import helpers as h; word = h.word",
        "word = lambda: late()\ndef late():\n    import helpers\n    return helpers.word()",
        "import lib.words; word = lib.words.word",
        "from lib import words; word = words.word",
    ],
)
def test_an_edit_to_a_neighbour_is_a_new_game_to_saves_and_bots(importing):
    Path("g").mkdir()
    write(Path("g/lib/words.py"), "from .more import word")
    write(Path("g/lib/more.py"), "from helpers import word")
    before, after = (as_rules(game_in("g", word, importing)) for word in ("'old'", "'new'"))
    assert (said(before), said(after)) == ("old", "new")
    assert before.code_files != after.code_files
    assert game_line(draft_of(before)) != game_line(draft_of(after))


def test_a_worker_needs_no_disk_for_the_neighbours(forget_code):
    sent = pickle.dumps(as_rules(game_in("g", "'hello'")))
    shutil.rmtree("g")
    forget_code()
    assert said(pickle.loads(sent)) == "hello"


def test_a_mistake_in_a_neighbour_names_that_file():
    with pytest.raises(DraftPokerError, match=r"^helpers\.py, line 2: ZeroDivisionError"):
        said(as_rules(game_in("g", "1 / 0")))
    with pytest.raises(DraftPokerError, match=r"helpers\.py, line 2"):
        as_rules(game_in("g", "(]"))


EDITS = {
    "a space at the end of a line": lambda text: text.replace(":\n", ": \n"),
    "a comment": lambda text: f"# Mine\n\n{text}# The end",
    "a docstring": lambda text: text.replace("Take a card from", "Help yourself from"),
    "Windows line endings": lambda text: text.replace("\n", "\r\n"),
    "a byte order mark": lambda text: f"\ufeff{text}",
    "other quotes": lambda text: text.replace('"Take a card"', "'Take a card'"),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.slow
def test_what_is_no_change_of_code_costs_no_hand(edit, forget_code):
    night = play_night(write(Path("market.py")), hands=1)
    forget_code()
    Path("market.PY").write_bytes(EDITS[edit](MARKET).encode())
    session = resume("market.PY")
    assert not session.saved.news and session.view().stacks == night.view().stacks
    assert session.saved.finished_hand(1).replay().finished


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("x = 1", "x = 1.0"),
        ("x = None", "x = ..."),
        ("f(a, b)", "f((a, b))"),
        ("x = 'a b'", "x = 'a  b'"),
    ],
)
def test_the_least_change_of_code_changes_the_checksum(one, other):
    assert len({read_program(Path("a.py"), each.encode()).checksum for each in (one, other)}) == 2


def test_a_checksum_never_changes_with_the_release_or_with_python():
    source = b"def f(a, /, *b, c=1):\n    return [f'{a!r:>{c}}', u'x', None, *b][1:]"
    assert read_program(Path("a.py"), source).checksum.startswith("74ac87b0c3a72677")


@pytest.fixture
def release_3(data_home):
    """Yoker, an Omaha hand whose wild twos were played as twos, and market in its fourth hand."""
    shutil.unpack_archive(FIXTURES / "data-v3.zip", data_home)
    return data_home


def game(number, *files):
    database = Database()
    [entry] = [each for each in list_games(database) if each.id == number]
    return Session.resume(database, entry.key, supply(files))


def test_what_the_third_release_stored_opens_whole(release_3):
    assert [player.net for player in game(1).table.players] == [17, -20, 3]
    market = game(3, release_3 / "market.py")
    assert not market.saved.news and len(market.saved.finished_hands()[0]) == 3
    assert (market.view().stacks, str(market.view(0).cards)) == ((41, 52, 50), "(7s, Ah, Jc)")
    assert load_hand(release_3 / "hand-v2.toml").stacks == (49, 60, 41)
    assert load_rules(FIXTURES / "rules-v2.toml") == Rules(scoring=["high", "low"], lowest_rank=4)


def test_a_stored_result_stands_when_the_replay_comes_out_otherwise(release_3, run):
    code, told = ("--with", release_3 / "omaha.py"), "stored result stands: Ann -2, Bo +2"
    run("export", 2, "--to", "out", *code)
    hand = Path("out/game-2-hand-0001.toml")
    assert "result = [48, 52]" in hand.read_text()
    _, out, errors = run("replay", "--json", hand, *code)
    assert json.loads(out)["stacks"] == [48, 52] and told in errors
    for command in (["report", 2], ["report", "out"], ["play", "--from", hand]):
        assert told in run(*command, *code)[2]
    with pytest.warns(UserWarning, match="comes out otherwise"):
        load_hand(hand)
    session = game(2, code[1])
    assert told in session.saved.news[0]
    assert [player.stack for player in session.table.players] == [48, 52]


async def test_history_says_when_a_replay_is_not_what_happened(release_3):
    supply([release_3 / "omaha.py"])
    async with running() as g:
        await g.click("History")
        await g.click("Omaha")
        await g.choose("Replay a hand", "Hand 1")
        await g.wait_for("stored result stands: Ann -2, Bo")


def test_a_result_that_does_not_add_up_is_refused():
    text = 'stacks = [9, 9]\ndeck = ""\nresult = [9, 99]\n[rules]\ngame = "yoker"'
    with pytest.raises(DraftPokerError, match="result does not add up"):
        load_hand(write(Path("hand.toml"), text))

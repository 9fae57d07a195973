"""The real command on a real pseudo-terminal."""

import os
import re
import signal
import sys
from dataclasses import replace

import pytest

from draftpoker import Rules
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from tests.terminal import Terminal, turn_off_introductions
from tests.tui.driving import table_of

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

GAME = [sys.executable, "-m", "draftpoker"]
FRIENDS = [*GAME, "play", "yoker", "--players", "Ann,Zoë,山田,Di"]


@pytest.fixture(autouse=True)
def no_introductions(data_home):
    turn_off_introductions()


def open_pack(terminal):
    terminal.pause(1)  # It slides in.
    terminal.wait_for("Enter confirm")
    return list(dict.fromkeys(re.findall(r"\w+[♣♦♥♠]", terminal.text)))


def hold(terminal, key):
    terminal.send(key)
    terminal.pause(0.5)
    for _ in range(40):
        terminal.send(key)
        terminal.pause(0.04)


def after_a_beat(terminal):
    terminal.pause(1.6)
    terminal.send(" ")


HABITS = {
    "Space after a beat": after_a_beat,
    "Ann's key held": lambda terminal: hold(terminal, "w"),
    "Enter held": lambda terminal: hold(terminal, "\r"),
}


@pytest.mark.parametrize(
    ("players", "keys", "habit"),
    [
        *(("Ann,Bo,Cy,Di", "1\r", habit) for habit in HABITS),
        ("Bo,Ann", "p\rp\rp\r", "Space after a beat"),
        ("Ann,Bo,Cy,Di", "1", "a double click"),
    ],
)
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_no_habit_opens_the_next_players_cards(players, keys, habit):
    with Terminal([*GAME, "play", "yoker", "--players", players]) as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.open_cards("Ann")
        terminal.wait_for("Only Ann should be looking")
        terminal.send(keys)
        if habit in HABITS:
            HABITS[habit](terminal)
        else:
            terminal.wait_for("Enter take")
            terminal.double_click("Enter take")
        terminal.wait_for("Bo, press")
        terminal.pause(0.5)
        assert b"Only Bo" not in terminal.output
        terminal.open_cards("Bo")
        terminal.wait_for("Only Bo should be looking")


@pytest.mark.slow
@pytest.mark.sweep(0)
def test_the_keypads_plus_works_under_the_kitty_protocol():
    with Terminal([*GAME, "play", "five-card-draft-no-limit", "--players", "A,B"]) as terminal:
        terminal.wait_for("Pass the laptop")
        terminal.send("wzb\x1b[57413u")
        assert terminal.wait_for("Bet 4")


@pytest.mark.slow
@pytest.mark.sweep(0)
def test_shift_or_ctrl_alone_is_no_key_under_the_kitty_protocol():
    with Terminal(FRIENDS) as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.send("\x1b[57441;2u\x1b[57442;5u")
        terminal.pause(0.5)
        assert "Pass the laptop to Ann" in terminal.text


@pytest.mark.slow
def test_a_crash_at_the_last_showdown_loses_neither_it_nor_the_recap():
    table = table_of(Rules(game="own", schedule=["deal 5 down", "bet"]), 1, ["caller"])
    Session.start(Database(), replace(table, ending="hands", hand_limit=1)).close()
    with Terminal([*GAME, "resume"]) as terminal:
        terminal.wait_for("Enter confirm")
        terminal.send("k\r")
        terminal.wait_for("Turn the hands over")
    with Terminal([*GAME, "resume"]) as terminal:
        terminal.wait_for("Turn the hands over")
        terminal.send("\x1b[F")
        terminal.wait_for("The recap")
        terminal.send("n")
        terminal.wait_for("Rematch")
    assert list_games(Database())[0].over


@pytest.mark.slow
def test_a_bot_that_hangs_does_not_stop_the_program_from_quitting(tmp_path):
    (tmp_path / "stuck.py").write_text("class Bot:\n def act(self, view, rng):\n  while True: pass")
    with Terminal([*GAME, "play", "yoker", "--bots", tmp_path / "stuck.py"]) as terminal:
        terminal.wait_for("is thinking")
        terminal.send("\x03")
        terminal.wait_for("Quit Draft Poker?")
        terminal.send("y")
        while terminal.read(3):
            pass
        assert terminal.process.wait(20) == 0


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGHUP"])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_a_game_that_is_cut_off_resumes_with_the_same_cards(ending):
    with Terminal(FRIENDS) as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.send("w1\rz")
        terminal.wait_for("Only Zoë")
        pack = open_pack(terminal)
        terminal.process.send_signal(getattr(signal, ending))
        while terminal.read(1):
            pass
        assert b"Traceback" not in terminal.output
    with Terminal([*GAME, "resume"]) as terminal:
        terminal.wait_for("Pass the laptop to Zoë")
        terminal.send("z")
        terminal.wait_for("Only Zoë")
        assert open_pack(terminal) == pack and len(pack) == 7


@pytest.mark.slow
def test_a_closed_window_that_sends_no_signal_frees_the_game():
    with Terminal(FRIENDS) as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.hang_up()
        terminal.process.wait(60)
    with Terminal([*GAME, "resume"]) as terminal:
        assert terminal.wait_for("Pass the laptop to Ann")


@pytest.mark.slow
def test_a_locale_without_utf_8_gets_ascii_alone():
    with Terminal(FRIENDS, LC_ALL="C") as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.send(" 1")
        terminal.wait_for(" ^ ")
        assert terminal.output.isascii() and b"\\u" not in terminal.output


@pytest.mark.slow
def test_python_opens_the_table_with_a_bot_of_ones_own():
    program = (
        "import draftpoker; from examples.greedy import Greedy; from examples.hybrid import RULES;"
        "draftpoker.play(RULES, ['Ann'], bots=[Greedy()], seed=1); print('back in Python')"
    )
    with Terminal([sys.executable, "-c", program]) as terminal:
        terminal.wait_for("Greedy 1")
        terminal.send("x")
        terminal.check_to_the_showdown()
        terminal.send("\x03y")
        assert terminal.wait_for("back in Python")


@pytest.mark.slow
def test_replay_steps_through_a_file_and_exits():
    with Terminal([*GAME, "replay", "tests/fixtures/hand-v1.toml"]) as terminal:
        terminal.wait_for("Zoë will bet 2")
        terminal.send("    ")
        terminal.wait_for("The file ends here, with Ann to move")
        terminal.send("q")
        while terminal.read(5):
            pass
        assert terminal.process.wait(30) == 0


def test_shell_completion_offers_presets():
    asking = {"_DRAFTPOKER_COMPLETE": "complete_bash", "COMP_CWORD": "2"}
    with Terminal(GAME, COMP_WORDS="draftpoker play yoker-j", **asking) as terminal:
        assert terminal.wait_for("yoker-jokers")

"""The real command on a real pseudo-terminal."""

import os
import re
import signal
import sys

import pytest

from tests.terminal import Terminal

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

GAME = [sys.executable, "-m", "draftpoker"]
FRIENDS = [*GAME, "play", "yoker", "--players", "Ann,Zoë,山田,Di"]


def open_pack(terminal):
    terminal.wait_for("choose first")
    return re.findall(r"\w+[♣♦♥♠]", terminal.text.splitlines()[-6])


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGHUP"])
def test_a_game_that_is_cut_off_resumes_with_the_same_cards(ending):
    with Terminal(FRIENDS) as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.send(" 1\r ")
        terminal.wait_for("Zoë: pick 1")
        pack = open_pack(terminal)
        terminal.process.send_signal(getattr(signal, ending))
        while terminal.read(1):
            pass
        assert b"Traceback" not in terminal.output
    with Terminal([*GAME, "resume"]) as terminal:
        terminal.wait_for("Pass the laptop to Zoë")
        terminal.send(" ")
        terminal.wait_for("Zoë: pick 1")
        assert open_pack(terminal) == pack and len(pack) == 7


def test_a_closed_window_that_sends_no_signal_frees_the_game():
    with Terminal(FRIENDS) as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.hang_up()
        terminal.process.wait(60)
    with Terminal([*GAME, "resume"]) as terminal:
        assert terminal.wait_for("Pass the laptop to Ann")


def test_a_locale_without_utf_8_gets_ascii_alone():
    with Terminal(FRIENDS, LC_ALL="C") as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.send(" 1")
        terminal.wait_for("^^^")
        assert terminal.output.isascii() and b"\\u" not in terminal.output


def test_a_key_that_is_not_utf_8_is_ignored():
    with Terminal(FRIENDS) as terminal:
        terminal.wait_for("Pass the laptop to Ann")
        terminal.send("\udce9 ")
        assert terminal.wait_for("Ann: pick 1")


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

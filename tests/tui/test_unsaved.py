"""Leaving the table while NOT SAVED shows."""

import os
import re
import signal
import sys

import pytest

from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.saved_games import SavedGame
from tests.terminal import Terminal
from tests.tui.driving import running, table_of

WAYS_OUT = {
    "quit": ["q", "down", "enter"],
    "home": ["q", "down", "down", "enter"],
    "Ctrl-C": ["ctrl+c", "y"],
}


@pytest.fixture(autouse=True)
def no_data_folder(data_home):
    data_home.write_text("a file where the folder should be")


def moves_saved_in(folder):
    [game] = list_games(database := Database(folder))
    return SavedGame(database, game.key).latest().record.count("pick ")


@pytest.mark.parametrize("way", WAYS_OUT)
async def test_every_way_out_asks_first_and_can_save_elsewhere(way, tmp_path, data_home):
    async with running(table_of()) as g:
        left = []
        g.app.exit = g.table.leave = lambda: left.append(True)
        await g.turn()
        await g.type(*WAYS_OUT[way])
        await g.choose("Stay")
        assert g.showing == "TableScreen" and not left
        await g.type(*WAYS_OUT[way])
        await g.choose("Save it in another folder")
        for folder, answer in ((data_home, "File exists"), (tmp_path / "stick", "To go on")):
            g.app.screen._input.value = str(folder)
            await g.type("enter")
            await g.wait_for(answer)
        await g.type("enter")
        assert left and moves_saved_in(tmp_path / "stick") == 1
    assert not g.app.has_left_a_game_unsaved


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("is_dropped", [True, False])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_an_unsaved_game_ends_in_failure_and_is_kept_unless_dropped(is_dropped, tmp_path):
    command = [sys.executable, "-m", "draftpoker", "play", "yoker", "--players", "Ann,Bo,Cy,Di"]
    with Terminal(command, TMPDIR=str(tmp_path)) as terminal:
        terminal.wait_for("Any key")
        terminal.send(" w1\r")
        terminal.wait_for("Bo, press")
        if is_dropped:
            for keys, answer in (("\x03y", "Drop it"), ("\x1b[B\x1b[B\r", "Lose every")):
                terminal.send(keys)
                terminal.wait_for(answer)
            terminal.send("y")
        else:
            terminal.process.send_signal(signal.SIGTERM)
        terminal.wait_for("The game was not saved")
        assert terminal.process.wait(60) == 1
        terminal.pause(0.1)
    folders = re.findall(rb"DRAFTPOKER_HOME=(\S+)", terminal.output)
    assert [moves_saved_in(tmp_path / each.decode()) for each in folders] == [1] * (not is_dropped)

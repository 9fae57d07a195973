"""Each of Textual's private names that is used still does what it is used for."""

import gc
import os
import sys
import weakref
from contextlib import suppress

import pytest
from textual.drivers._writer_thread import MAX_QUEUED_WRITES, WriterThread

from draftpoker.store.database.connection import Database
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.terminal.textual_internals import Crash, outlive_the_terminal
from tests.terminal import Terminal, turn_off_introductions
from tests.tui.driving import running, table_of


async def test_a_crash_prints_no_cards_and_loses_nothing(data_home, monkeypatch, capsys):
    def fail(self, seat):
        deck = self.session.view(0).decision.cards  # noqa: F841
        raise RuntimeError("planted")

    monkeypatch.setattr(HotSeat, "open", fail)
    with pytest.raises(Crash):
        async with running(table_of()) as g:
            await g.pilot.press(g.key_of(g.hotseat.awaited))
    printed = "".join(capsys.readouterr())
    assert "draftpoker resume" in printed and "Traceback" not in printed
    report = (data_home / "crash.txt").read_text()
    assert "RuntimeError: planted" in report and "deck =" not in report
    assert Database().exists


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_a_key_that_is_not_utf_8_is_ignored():
    turn_off_introductions()
    with Terminal([sys.executable, "-m", "draftpoker", "play", "--players", "A,B,C,D"]) as terminal:
        terminal.wait_for("Pass the laptop to A")
        terminal.send("\udce9w")
        assert terminal.wait_for("Only A should be looking")


async def test_the_lines_of_a_closed_screen_are_let_go():
    async with running(table_of()) as g:
        await g.type("s")
        assert "No hand has finished" in g.text
        lines = weakref.ref(g.app.screen._styles_cache)
        await g.type("escape", "l", "escape")
        gc.collect()
        assert lines() is None


def test_the_writer_goes_on_taking_text_once_the_terminal_has_closed():
    outlive_the_terminal()
    reading, writing = os.pipe()
    os.close(reading)
    with suppress(BrokenPipeError), os.fdopen(writing, "w") as closed:
        writer = WriterThread(closed)
        writer.start()
        for _ in range(10 * MAX_QUEUED_WRITES):
            writer._queue.put("x" * 9999, timeout=5)
        writer.stop()
    assert writer._queue.empty()

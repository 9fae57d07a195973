import gc
import os
import shutil
import signal
import sys
from functools import cache
from inspect import iscoroutinefunction
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from draftpoker.__main__ import main
from draftpoker.engine.custom.code import LOADED
from draftpoker.store.files import kept_code, usercode
from tests.sweeps import beyond_the_slice

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_home(tmp_path, monkeypatch):
    """No test touches the real data folder, or depends on the terminal it is run from."""
    home = tmp_path / "data"
    monkeypatch.setenv("DRAFTPOKER_HOME", str(home))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("draftpoker.tui.terminal.shell.terminal_has_unicode", lambda: True)
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "yes")  # So that the system itself is not asked.
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setattr("draftpoker.bots.learning.MOVES", 60)
    monkeypatch.setattr("draftpoker.game.sampling.HANDS", 6)
    monkeypatch.setattr("draftpoker.bots.players.sharp.MOVES", 600)
    monkeypatch.setattr("draftpoker.bots.yielding._SECONDS", 0)
    monkeypatch.setattr("ifaddr.get_adapters", list)  # So that no stray j listens on a network.
    return home


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command line, and gives its status, its output and its errors."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["draftpoker", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def saved_games(data_home):
    """Game 1 is over. Game 2, a Yoker game of Zoë, 山田, Cy and a bot, is in its fourth hand."""
    data_home.mkdir()
    shutil.copy(Path(__file__).parent / "fixtures/games-v1.sqlite3", data_home / "games.sqlite3")


@pytest.fixture
def forget_code(tmp_path, monkeypatch):
    """Works in an empty folder. Calling it unloads every designer's file, as a new process has."""

    def forget():
        LOADED.clear()
        kept_code._search.cache_clear()
        monkeypatch.setattr(usercode, "run_program", cache(usercode.run_program.__wrapped__))

    before = dict(LOADED)
    monkeypatch.chdir(tmp_path)
    forget()
    yield forget
    LOADED.clear()
    LOADED.update(before)


@pytest.fixture
def no_copies(monkeypatch):
    """As for a game from an earlier release or another machine, whose file is no example."""
    monkeypatch.setattr("draftpoker.store.files.kept_code.kept_copy", lambda checksum: None)


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_reaches_child_processes():
    """A shell starts a background job with Ctrl-C ignored, which its children would inherit."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests of browsers and terminals mostly wait."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    # As the real program does. Or a fifth of the run goes on looking for garbage.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_collection_modifyitems(config, items):
    left_out = set(beyond_the_slice(items))
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]
    for item in items:
        if iscoroutinefunction(item.function):  # Each of these starts the whole application.
            item.add_marker(pytest.mark.slow)

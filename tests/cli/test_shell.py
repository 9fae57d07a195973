"""The command among pipes, signals, full disks and other encodings."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

GAME = [sys.executable, "-m", "draftpoker"]
QUICK = ["--bots", "caller", "--hands", "4", "--jobs", "1"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and devices")


@posix_only
@pytest.mark.slow
def test_ctrl_c_stops_workers_that_would_never_finish(tmp_path):
    (tmp_path / "slow.py").write_text(
        "import time\nclass Bot:\n def act(self, view, rng):\n"
        f"  open({str(tmp_path / 'began')!r}, 'w').close(); time.sleep(999)"
    )
    command = [*GAME, "simulate", "yoker", "--jobs", "2", "--bots", tmp_path / "slow.py"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as lab:
        while not (tmp_path / "began").exists() and lab.poll() is None:
            time.sleep(0.05)
        os.killpg(lab.pid, signal.SIGINT)
        _, errors = lab.communicate(timeout=30)
    assert lab.returncode == 130
    assert errors == b"draftpoker: Stopped before there was a hand to report on.\n"


def test_ctrl_c_while_starting_is_quiet():
    program = """
import sys
class Interrupt:
    def find_spec(self, name, *_):
        if name.startswith("draftpoker.engine"):
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupt())
from draftpoker.__main__ import main
main()
"""
    ending = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (ending.returncode, ending.stderr) == (130, b"")


@posix_only
@pytest.mark.slow
def test_hands_are_saved_though_nobody_reads_the_report(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*GAME, "simulate", "yoker", *QUICK, "--save-hands", tmp_path]
    ending = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert b"Traceback" not in ending.stderr and list(tmp_path.glob("*.toml"))


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full disk")
@pytest.mark.parametrize("command", [["rules", "yoker"], ["simulate", "yoker", *QUICK]])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_output_to_a_full_disk_gets_one_line(command):
    with Path("/dev/full").open("w") as full:
        ending = subprocess.run([*GAME, *command], stdout=full, stderr=subprocess.PIPE)
    assert ending.returncode == 1
    assert ending.stderr.splitlines() == [b"draftpoker: The output: No space left on device."]


@pytest.mark.parametrize("command", [["rules"], ["simulate", "--csv", *QUICK]])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_redirected_output_is_utf_8_whatever_the_locale(command, tmp_path):
    (tmp_path / "Łódź.toml").write_text('game = "Łódź"\nschedule = ["deal 5 down"]', "utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*GAME, *command, tmp_path / "Łódź.toml"], env=environment)
    assert "Łódź" in printed.decode("utf-8")


def test_a_quoted_tilde_means_home(run, saved_games, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    run("export", "--to", "~/x")
    run("simulate", "yoker", *QUICK, "--save-hands", "~/y")
    assert run("replay", "--json", "~/x/game-2-hand-0001.toml")[0] == 0
    assert list(tmp_path.glob("y/*.toml")) and not (tmp_path / "~").exists()


@posix_only
@pytest.mark.parametrize("command", ["rules {}.py", "rules {}.toml", "simulate yoker --bots {}.py"])
def test_a_user_who_does_not_exist_is_named(command, run):
    status, _, err = run(*command.format("~nosuch/x").split())
    assert status == 1 and "no user nosuch" in err


@pytest.mark.parametrize("schedule", ['["packs 5", "pass 5", "bet"]', "packs 5,pass 5,bet"])
def test_a_schedule_can_be_set(schedule, run):
    _, out, _ = run("rules", "yoker", "--set", f"schedule={schedule}")
    assert 'schedule = [ "packs 5", "pass 5", "bet", ]' in " ".join(out.split())


def test_a_schedule_can_be_varied(run):
    sweep = 'schedule=["deal 5 down", "bet"],["deal 7 up"]'
    status, out, _ = run("compare", "examples/hybrid.py", "--vary", sweep, *QUICK, "--json")
    assert status == 0 and '"schedule": ["deal 7 up"]' in out


@pytest.mark.skipif(os.name != "posix" or not shutil.which("make"), reason="needs make")
def test_a_venv_that_cannot_be_made_is_not_left_half_made(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "Makefile", tmp_path)
    (tmp_path / "pyproject.toml").touch()
    python = tmp_path / "python"
    python.write_text('#!/bin/sh\n[ "$1" = -c ] || { mkdir -p .venv/bin; exit 1; }\n')
    python.chmod(0o755)
    ending = subprocess.run(["make", f"PYTHON={python}"], cwd=tmp_path, capture_output=True)
    assert b"python3-venv" in ending.stderr and not (tmp_path / ".venv").exists()

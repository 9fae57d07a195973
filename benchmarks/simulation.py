"""The lab: its speed on one core and on two, and its memory over a long run."""

import subprocess
import sys
from functools import partial
from itertools import count
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.frame import interleaved, per_second, row
from benchmarks.play import pokerkit_stud
from draftpoker import Rules, simulate

LONG_RUN = 10_000
_seeds = count(1)


def casual_hands(hands: int, jobs: int) -> int:
    simulate(Rules(), players=6, hands=hands, seed=next(_seeds), jobs=jobs)
    return hands


def called_down() -> int:
    pokerkit_stud(300, lambda state: state.check_or_call())
    return 300


def whole_command() -> int:
    """A long run in a new process, so that start-up and the filling of tables are paid for."""
    options = f"--hands {LONG_RUN} --jobs 1 --seed {next(_seeds)}".split()
    command = [sys.executable, "-m", "draftpoker", "simulate", "yoker", *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return LONG_RUN


@row("simulate", peer="PokerKit stud", unit="hands/s", at_least=2.1)
def one_core() -> tuple[float, float]:
    called_down()
    ours = per_second(whole_command, perf_counter)
    return interleaved(ours, per_second(called_down), rounds=3, warm_up=False)


@row("simulate-two-cores", peer="one core", unit="hands/s", at_least=1.5)
def two_cores() -> tuple[float, float]:
    return interleaved(
        per_second(partial(casual_hands, 2000, 2), perf_counter),
        per_second(partial(casual_hands, 2000, 1), perf_counter),
        rounds=3,
    )


def peak_megabytes(hands: int) -> float:
    """With every hand and decision written out. Callers are quick, and make the most rows."""
    with TemporaryDirectory() as folder:
        program = (
            "import draftpoker, benchmarks.frame as frame;"
            f"draftpoker.simulate('yoker', hands={hands}, bots='caller', jobs=1, rows={folder!r});"
            "print(frame.peak_megabytes())"
        )
        return float(subprocess.check_output([sys.executable, "-c", program]))


@row("memory-20,000-hands-of-rows", peer="2,000 hands", unit="MB", at_most=1.25)
def memory() -> tuple[float, float]:
    return peak_megabytes(20_000), peak_megabytes(2_000)

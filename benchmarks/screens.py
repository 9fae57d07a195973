"""The real program on a pseudo-terminal, beside a Textual app that does next to nothing."""

import asyncio
import gc
import sys
from compileall import compile_dir
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from statistics import quantiles
from time import perf_counter

import draftpoker
from benchmarks.frame import interleaved, peak_megabytes, row
from tests.terminal import Terminal

GAME = [sys.executable, "-m", "draftpoker"]
BUSY_TABLE = [
    *GAME,
    "play",
    "five-card-draft",
    "--players",
    "Ann",
    "--bots",
    ",".join(["sharp"] * 9),
]
EMPTY_APP = [
    sys.executable,
    "-c",
    """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    def compose(self): yield Static("slower")
    def key_x(self):
        self.fast = not getattr(self, "fast", False)
        self.query_one(Static).update("faster" if self.fast else "slower")
Empty().run()
""",
]


def launching(command: list[str], first_words: str) -> float:
    start = perf_counter()
    with Terminal(command) as terminal:
        terminal.wait_for_bytes(first_words)
        return perf_counter() - start


@row("launch", peer="empty app", unit="s", at_most=1.5)
def launch() -> tuple[float, float]:
    compile_dir(Path(draftpoker.__file__).parent, quiet=1)  # As installing a wheel does.
    return interleaved(
        partial(launching, GAME, "New game"), partial(launching, EMPTY_APP, "slower")
    )


def milliseconds_until(terminal: Terminal, key: str, answer: str) -> float:
    seen, start = len(terminal.output), perf_counter()
    terminal.send(key)
    terminal.wait_for_bytes(answer, seen)
    return 1000 * (perf_counter() - start)


def rest(terminal: Terminal) -> None:
    while terminal.read(0.03):
        pass


@cache
def at_the_table() -> tuple[list[float], float]:
    """Switch the felt and the memory panel to and fro, while nine sharp bots play flat out."""
    times = []
    with Terminal([*BUSY_TABLE, "--stack", "100000", "--seed", "1"]) as terminal:
        terminal.wait_for("faster")
        terminal.send("x")
        while len(times) < 300:
            state = terminal.wait_for("Next hand", "Confirm", "is thinking")
            if state != "is thinking":
                terminal.send(
                    "n" if state == "Next hand" else "c\r" if "Fold" in terminal.text else "1\r"
                )
            elif not _is_last_round(terminal.text):
                times.append(milliseconds_until(terminal, "m", "What you have seen"))
                rest(terminal)
                times.append(milliseconds_until(terminal, "m", "Pot"))
            rest(terminal)
        return times, peak_megabytes(terminal.process.pid)


def _is_last_round(screen: str) -> bool:
    """The hand could end under the key, and there is no memory panel then."""
    return "bet  › show" in screen or screen.count("folds") > 6


@cache
def in_the_empty_app() -> tuple[list[float], float]:
    times = []
    with Terminal(EMPTY_APP) as terminal:
        terminal.wait_for("slower")
        for answer in ["faster", "slower"] * 150:
            times.append(milliseconds_until(terminal, "x", answer))
            rest(terminal)
        return times, peak_megabytes(terminal.process.pid)


@row("key-to-redraw-p95", peer="empty app", unit="ms")
def key_to_redraw() -> tuple[float, float]:
    return quantiles(at_the_table()[0], n=20)[-1], quantiles(in_the_empty_app()[0], n=20)[-1]


@row("memory-in-play", peer="empty app", unit="MB", at_most=3)
def memory_in_play() -> tuple[float, float]:
    return at_the_table()[1], in_the_empty_app()[1]


async def a_night() -> tuple[float, float]:
    from tests.tui.driving import running, table_of

    peaks = {}
    async with running(table_of("five-card-draft", 3, stack=10**6)) as game:
        for hand in range(1, 501):
            await game.turn("b")
            await game.turn("f")
            await game.turn("f")
            await game.type("s", "escape", "n")
            if hand in (50, 500):
                gc.collect()
                peaks[hand] = peak_megabytes()
    return peaks[500], peaks[50]


@row("memory-500-hand-night", peer="after 50 hands", unit="MB", at_most=1.15)
def memory_over_a_night() -> tuple[float, float]:
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        return fresh.submit(run_a_night).result()


def run_a_night() -> tuple[float, float]:
    return asyncio.run(a_night())

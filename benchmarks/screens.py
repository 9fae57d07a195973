"""The real program on a pseudo-terminal, beside a Textual app that does next to nothing."""

import asyncio
import gc
import re
import sys
from collections.abc import Callable
from compileall import compile_dir
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path
from statistics import quantiles
from time import perf_counter
from typing import NamedTuple

import draftpoker
from benchmarks.frame import interleaved, peak_megabytes, row
from tests.terminal import Terminal

Size = tuple[int, int]
SMALL, LARGE = (80, 24), (160, 45)
OFFER_OF_SYNCHRONISED_OUTPUT = "\x1b[?2026;2$y"
END_OF_FRAME = b"\x1b[?2026l"
SHOWDOWN = "Turn the hands over"

GAME = [sys.executable, "-m", "draftpoker"]
PLAY = [*GAME, "play", "--stack", "100000", "--seed", "1"]
BUSY_TABLE = [*PLAY, "five-card-draft", "--players", "Ann", "--bots", ",".join(["sharp"] * 9)]
HOT_SEAT = [*PLAY, "yoker", "--players", "Ann,Bo,Cy,Di,Ed,Flo"]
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


@row("launch", peer="empty app", unit="s", at_most=1.6)
def launch() -> tuple[float, float]:
    compile_dir(Path(draftpoker.__file__).parent, quiet=1)  # As installing a wheel does.
    return interleaved(
        partial(launching, GAME, "New game"), partial(launching, EMPTY_APP, "slower")
    )


class TimedTerminal(Terminal):
    """It offers synchronised output, so Textual marks the end of each frame."""

    def __init__(self, command: list[str], size: Size, first_words: str) -> None:
        super().__init__(command, size, COLORTERM="truecolor")
        self.output = bytearray()  # Copying megabytes at each read would be timed too.
        self.wait_for(first_words)
        self.send(OFFER_OF_SYNCHRONISED_OUTPUT)
        self.pause(0.5)

    def pause(self, seconds: float) -> None:
        until = perf_counter() + seconds
        while (left := until - perf_counter()) > 0:
            self.read(left)

    def has_drawn(self, words: str, since: int) -> bool:
        """Whether the words have come, and so has all the rest of their frame."""
        at = self.output.find(words.encode(), since)
        return at >= 0 and self.output.find(END_OF_FRAME, at) >= 0

    def time_key(
        self, key: str, *answers: str, unless: Callable[[], bool] = lambda: False
    ) -> float:
        """Milliseconds until every answer is drawn, or until `unless` says that none will be."""
        seen, start = len(self.output), perf_counter()
        self.send(key)
        while not all(self.has_drawn(answer, seen) for answer in answers) and not unless():
            assert self.read(30), f"{answers} never came:\n{self.text}"
        return 1000 * (perf_counter() - start)


class Visit(NamedTuple):
    milliseconds: list[float]
    megabytes: float

    @property
    def p95(self) -> float:
        return quantiles(self.milliseconds, n=20)[-1]


@cache
def among_bots(size: Size) -> Visit:
    """Swap the felt and the memory panel to and fro, while nine sharp bots play flat out."""
    times = []
    with TimedTerminal(BUSY_TABLE, size, "speed") as terminal:
        terminal.send("x")
        while len(times) < 80:
            if terminal.wait_for(SHOWDOWN, "Enter confirm") == SHOWDOWN:
                terminal.time_key("\x1b", "Next hand")
                terminal.time_key("n", "speed")
            else:
                times += move_then_remember(terminal)
        return Visit(times, peak_megabytes(terminal.process.pid))


def move_then_remember(terminal: TimedTerminal) -> list[float]:
    """Ann neither folds nor bets, so a hand that ends under the keys ends in a showdown."""
    has_ended = partial(terminal.has_drawn, SHOWDOWN, len(terminal.output))
    terminal.send("1\r" if "take a card" in terminal.text else "c\r")
    times = []
    # The felt is known by a stack. A change of the cloth's colour can split any word on it.
    for answer in ["What you have seen", "99,"] * 5:
        terminal.pause(0.1)
        milliseconds = terminal.time_key("m", answer, unless=has_ended)
        if has_ended():
            break
        times.append(milliseconds)
    return times


def behind_the_curtain(size: Size) -> Visit:
    """Open and hide a hand. The footer follows in a frame of its own, which is not timed."""
    times = []
    with TimedTerminal(HOT_SEAT, size, "look away") as terminal:
        key = re.findall(r", press (\w)", terminal.text)[0].lower()
        for _ in range(20):
            terminal.pause(0.5)
            times.append(terminal.time_key(key, "should be looking"))
            terminal.pause(0.5)
            times.append(terminal.time_key(" ", "look away"))
        return Visit(times, peak_megabytes(terminal.process.pid))


@cache
def in_the_empty_app(size: Size) -> Visit:
    times = []
    with TimedTerminal(EMPTY_APP, size, "slower") as terminal:
        for answer in ["faster", "slower"] * 50:
            times.append(terminal.time_key("x", answer))
            terminal.pause(0.05)
        return Visit(times, peak_megabytes(terminal.process.pid))


def key_to_redraw(size: Size) -> tuple[float, float]:
    """Ours is the worse of two tables."""
    return max(among_bots(size).p95, behind_the_curtain(size).p95), in_the_empty_app(size).p95


@row("key-to-redraw-p95-80x24", peer="empty app", unit="ms", under=50)
def key_to_redraw_small() -> tuple[float, float]:
    return key_to_redraw(SMALL)


@row("key-to-redraw-p95-160x45", peer="empty app", unit="ms", under=50)
def key_to_redraw_large() -> tuple[float, float]:
    return key_to_redraw(LARGE)


@row("memory-in-play", peer="empty app", unit="MB", at_most=2.6)
def memory_in_play() -> tuple[float, float]:
    return among_bots(SMALL).megabytes, in_the_empty_app(SMALL).megabytes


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

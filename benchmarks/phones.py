"""Ten phones and the real program, over the loopback address."""

import asyncio
import re
from contextlib import AsyncExitStack
from statistics import quantiles
from time import perf_counter

from benchmarks.frame import peak_megabytes, row
from benchmarks.screens import PLAY, SMALL, TimedTerminal
from tests.phones.tables import Client, client, command, moves_in, passive_move
from tests.terminal import turn_off_introductions
from tests.tui.driving import NAMES

TABLE = [*PLAY, "five-card-draft", "--players", ",".join(NAMES), "--listen", "127.0.0.1:0"]
HEARTBEAT = {"do": "beat"}


class Night:
    """Every step changes every screen: whose turn it is, if nothing else."""

    def __init__(self, laptop: TimedTerminal, phones: list[Client]) -> None:
        self.laptop, self.phones = laptop, phones
        self.milliseconds: list[float] = []
        self._last_beat = perf_counter()

    async def step(self, phone: Client, message: dict[str, str], *, is_timed: bool) -> None:
        for each in self.phones:
            each.frames.clear()
        self.laptop.output.clear()
        start = perf_counter()
        await phone.send(message)
        for each in self.phones:
            await each.until(lambda _, each=each: each.frames)
        if is_timed:
            while not self.laptop.has_drawn("", 0):
                self.laptop.read(0.001)
            self.milliseconds.append(1000 * (perf_counter() - start))
            self.laptop.pause(0.45)  # Until the movement is over, so that the next frame is new.
        while self.laptop.read(0):
            pass
        if perf_counter() > self._last_beat + 2:
            self._last_beat = perf_counter()
            for each in self.phones:
                await each.send(HEARTBEAT)

    async def play_a_hand(self, *, is_timed: bool) -> None:
        """Timed hands are checked down. In the others one bets and the rest fold."""
        while mover := next((each for each in self.phones if "decision" in each.state), None):
            first, *_, last = moves_in(mover.state)
            quickest = first if first["move"] == "fold" else last
            await self.step(
                mover, passive_move(mover.state) if is_timed else quickest, is_timed=is_timed
            )
        for verb in ("skip", "deal") if is_timed else ("deal",):
            await self.step(self.phones[0], command(self.phones[0].state, verb), is_timed=False)


async def a_night(hands: int, *, is_timed: bool) -> tuple[list[float], dict[int, float]]:
    turn_off_introductions()
    with TimedTerminal(TABLE, SMALL, "Scan this") as laptop:
        async with AsyncExitStack() as stack:
            url = re.findall(r"http://\S+", laptop.text)[0]
            phones = [await stack.enter_async_context(client(url)) for _ in NAMES]
            for phone, name in zip(phones, NAMES, strict=True):
                await phone.join(name)
                laptop.pause(0.1)  # What it draws must be read, or its next write blocks.
            for phone in phones:
                await phone.until(lambda state: state["screen"] == "table")
            laptop.pause(1)
            night, peaks = Night(laptop, phones), {}
            for hand in range(1, hands + 1):
                await night.play_a_hand(is_timed=is_timed)
                peaks[hand] = peak_megabytes(laptop.process.pid)
            return night.milliseconds, peaks


@row("move-to-every-screen-p95", peer="the median", unit="ms", under=100)
def move_to_every_screen() -> tuple[float, float]:
    times, _ = asyncio.run(a_night(3, is_timed=True))
    twentieths = quantiles(times, n=20)
    return twentieths[-1], twentieths[9]


@row("memory-500-hands-on-phones", peer="after 50 hands", unit="MB", at_most=1.15)
def memory_on_phones() -> tuple[float, float]:
    _, peaks = asyncio.run(a_night(500, is_timed=False))
    return peaks[500], peaks[50]

"""From an edit to a verdict, and to a deal, in the hands that PokerKit calls down meanwhile."""

import subprocess
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.bot_matches import EXAMPLES
from benchmarks.frame import interleaved, per_second, row
from benchmarks.screens import GAME
from benchmarks.simulation import called_down
from tests.terminal import Terminal

MARKET = (EXAMPLES / "market.py").read_text(encoding="utf-8")


def after_each_edit(name: str, texts: list[str], wait: Callable[[str], object], hands: int):
    """Seconds to wait after an edit, and for so many hands. The first text is the warm-up."""
    versions, speed = cycle(texts), per_second(called_down)
    with TemporaryDirectory() as folder:

        def edit_and_wait() -> float:
            (path := Path(folder, name)).write_text(next(versions), encoding="utf-8")
            start = perf_counter()
            wait(str(path))
            return perf_counter() - start

        return interleaved(edit_and_wait, lambda: hands / speed(), rounds=len(texts) - 1)


def compare(*arguments: str) -> None:
    subprocess.run([*GAME, "compare", *arguments], check=True, capture_output=True)


@row("verdict-on-a-wild-rank", peer="600 hands of PokerKit", unit="s", at_most=1)
def wild_rank() -> tuple[float, float]:
    texts = [f'game = "yoker"\nwild = "{rank}"\n' for rank in "3579JK"]
    return after_each_edit("house.toml", texts, lambda path: compare("yoker", path), 600)


@row("verdict-on-a-market", peer="600 hands of PokerKit", unit="s", at_most=1)
def market() -> tuple[float, float]:
    def judge(path: str) -> None:
        compare("five-card-draft", path, "--players", "4")

    texts = [MARKET.replace("market(3)", f"market({spare})") for spare in (3, 1, 2, 4, 5, 6)]
    return after_each_edit("market.py", texts, judge, 600)


@row("deal-after-an-edit", peer="200 hands of PokerKit", unit="s", at_most=1)
def deal() -> tuple[float, float]:
    def open_the_table(path: str) -> None:
        with Terminal([*GAME, "play", path, "--players", "Ann", "--bots", "3"]) as terminal:
            terminal.wait_for("Enter confirm")

    texts = [MARKET.replace("Take a card", f"Take a card {mark}") for mark in "abcdef"]
    return after_each_edit("market.py", texts, open_the_table, 200)

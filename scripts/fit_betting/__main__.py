"""The command: ``python -m scripts.fit_betting`` rewrites the bots' `parameters.toml`."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import tomlkit

from benchmarks.bot_matches import GAMES
from draftpoker.bots.betting.parameters import FITTED_FILE
from scripts.fit_betting.fitting import fit


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.fit_betting")
    parser.add_argument("--iterations", type=int, default=16)
    parser.add_argument("--hands", type=int, default=1500, help="for each iteration of each game")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=FITTED_FILE)
    asked = parser.parse_args(arguments)
    fit_game = partial(fit, iterations=asked.iterations, hands=asked.hands, seed=asked.seed)
    with ProcessPoolExecutor() as pool:
        fitted = dict(zip(GAMES, pool.map(fit_game, GAMES), strict=True))
    settings = f"--iterations {asked.iterations} --hands {asked.hands} --seed {asked.seed}"
    heading = f"# Written by: python -m scripts.fit_betting {settings}\n\n"
    asked.output.write_text(heading + tomlkit.dumps(fitted), encoding="utf-8")


if __name__ == "__main__":
    main()

"""The long form of the random tests: ``python -m tests.soak --help``."""

import argparse
import asyncio
import os
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

from tests.every_verb import every_verb_hand
from tests.example_games import NAMES, example_hand
from tests.invariants import play_checked
from tests.phones.tapping import tap
from tests.random_play import random_hand
from tests.tui.mashing import mash

HANDS_A_SEED = 1000
INPUTS_A_SEED = 500
TAPS_A_SEED = 300


def a_designed_hand(rng):
    return every_verb_hand(rng) if rng.random() < 0.3 else example_hand(rng.choice(NAMES), rng)


def soak_engine(seed):
    rng = Random(seed)
    for _ in range(HANDS_A_SEED):
        is_example = rng.random() < 0.2
        play_checked(a_designed_hand(rng) if is_example else random_hand(rng), rng)
    return Counter(hands=HANDS_A_SEED)


def soak_phones(seed):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DRAFTPOKER_HOME"] = home
        return tap(Random(seed), TAPS_A_SEED)


def soak_screens(seed):
    with tempfile.TemporaryDirectory() as home:
        os.environ["DRAFTPOKER_HOME"] = home
        return asyncio.run(mash(Random(seed), INPUTS_A_SEED))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak")
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--taps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="the first of a run of seeds")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    work = {
        soak_engine: asked.hands // HANDS_A_SEED,
        soak_phones: asked.taps // TAPS_A_SEED,
        soak_screens: asked.inputs // INPUTS_A_SEED,
    }
    with ProcessPoolExecutor(asked.jobs) as pool:
        for soak, count in work.items():
            runs = {seed: pool.submit(soak, seed) for seed in range(asked.seed, asked.seed + count)}
            total = Counter()
            for seed, run in runs.items():
                if run.exception():
                    print(f"{soak.__name__} failed at seed {seed}")
                    pool.shutdown(cancel_futures=True)
                total += run.result()
            print(f"{soak.__name__} passed: {dict(total.most_common())}", flush=True)


if __name__ == "__main__":
    main()

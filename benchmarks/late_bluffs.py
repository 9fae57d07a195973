"""What late bluffs win from casual: ``python -m benchmarks.late_bluffs``.

Casual wins nothing from itself, so a bluffer wins what its bluff adds to casual's own result. One
hand between casual bots gives that for every seat and size, and a hand with no bluff adds no noise.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.bot_matches import GAMES, SEED
from benchmarks.branching import CachingCasual, deal, play_out
from benchmarks.late_wagers import BLUFFS, late_wagers, sizes_under
from draftpoker import Rules, load_rules
from draftpoker.bots.betting.parameters import STEADY, Style


def bluffers_winnings(
    rules: Rules, players: int, hands: int, rng: Random, style: Style = STEADY
) -> dict[tuple[str, str], tuple[float, float]]:
    """By kind and size of bluff, one seat's chips per 100 hands, and half their 95% interval."""
    rules, bots = rules.for_players(players), [CachingCasual(style) for _ in range(players)]
    by_hand = []
    for _ in range(hands):
        gains = Counter[tuple[str, str]]()
        for wager in late_wagers(play_out(deal(rules, players, rng), bots, rng), bots, BLUFFS, rng):
            gains[wager.kind, wager.size] += wager.gain
        by_hand.append(gains)
    return {
        (kind, size): _per_100([gains[kind, size] / players for gains in by_hand])
        for kind in BLUFFS
        for size in sizes_under(rules.betting)
    }


def _per_100(chips: Sequence[float]) -> tuple[float, float]:
    return 100 * fmean(chips), 100 * 1.96 * stdev(chips) / sqrt(len(chips))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.late_bluffs")
    parser.add_argument("--hands", type=int, default=3000, help="for each game and size of table")
    parser.add_argument("--games", nargs="+", default=GAMES)
    parser.add_argument("--players", nargs="+", type=int, default=range(2, 7))
    parser.add_argument("--seed", type=int, default=SEED)
    asked = parser.parse_args()
    for game in asked.games:
        rules = load_rules(game)
        tables = [
            bluffers_winnings(rules, players, asked.hands, Random(f"{asked.seed} {players}"))
            for players in asked.players
        ]
        for kind, size in tables[0]:
            cells = ["{:+,.0f} ±{:,.0f}".format(*table[kind, size]) for table in tables]
            print(f"| `{game}` | {kind}, {size} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

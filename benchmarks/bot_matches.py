"""Each bot against its inferiors: ``python -m benchmarks.bot_matches [casual|sharp]``.

This prints the tables of docs/bots.md. The bots were tuned on seed 1.
"""

import argparse

from draftpoker import Rules, simulate

SEED = 2027
TABLES = [
    (game, players, betting)
    for game, sizes in (("yoker", (2, 7)), ("five-card-draft", (2, 10)))
    for players in sizes
    for betting in ("fixed-limit", "no-limit")
]


def hands_for_sharp(players: int, betting: str) -> int:
    """No limit is noisier, and a full table is slower."""
    return (4000 if players == 2 else 1400) * (2 if betting == "no-limit" else 1)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bot_matches")
    parser.add_argument("bot", help="casual, or sharp with a budget such as sharp:1000")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    rivals = ["random", "caller", "raiser"] if asked.bot == "casual" else ["casual"]
    for game, players, betting in TABLES:
        hands = 2800 if asked.bot == "casual" else hands_for_sharp(players, betting)
        cells = [game, str(players), betting, f"{hands:,}"]
        for rival in rivals:
            rules, bots = Rules(game=game, betting=betting), [asked.bot, rival]
            report = simulate(
                rules, players=players, hands=hands, bots=bots, seed=SEED, jobs=asked.jobs
            )
            won = report.to_dict()["bots"][asked.bot]
            cells.append("{:+,.0f} ({:,.0f} to {:,.0f})".format(won["chips_per_100"], *won["ci95"]))
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

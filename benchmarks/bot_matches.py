"""The tables of docs/bots.md: ``python -m benchmarks.bot_matches MATCHES``.

The bots were tuned on other seeds.
"""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from benchmarks.challengers import Maniac, RandomPicker, Rock, Thief
from draftpoker import Bot, DraftPokerError, load_rules, simulate
from draftpoker.store.files.rules_file import presets

SEED = 2027
GAMES = ("yoker", "yoker-no-limit", "five-card-draft", "five-card-draft-no-limit")
EXAMPLES = Path(__file__).parents[1] / "examples" / "games"
NO_CHOICE_OF_CARDS = ("chicago", "follow_the_queen", "omaha", "omaha_hi_lo", "short_deck")


def won(preset: str, bots: Sequence[str | Bot], players: int, hands: int) -> tuple[float, float]:
    """The first bot's chips per 100 hands, and half the width of their 95% interval."""
    report = simulate(preset, players=players, hands=hands, bots=bots, seed=SEED).to_dict()
    figure = next(iter(report["bots"].values()))
    return figure["chips_per_100"], figure["ci95"][1] - figure["chips_per_100"]


def at_a_table(bot: str | Bot, rival: str, games: Sequence[str], hands: int) -> None:
    cells = ["{:+,.0f} ±{:,.0f}".format(*won(g, [bot, *[rival] * 5], 6, hands)) for g in games]
    name = bot if isinstance(bot, str) else type(bot).__name__
    print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


def baselines(hands: int) -> None:
    """Every preset, for two players and for the most that it seats."""
    for preset, _ in presets():
        sizes = []
        for players in range(2, 11):
            with suppress(DraftPokerError):
                load_rules(preset).for_players(players)
                sizes.append(players)
        for players in (sizes[0], sizes[-1]):
            rivals = ("random", "caller", "raiser")
            results = (won(preset, ["casual", rival], players, hands) for rival in rivals)
            print(preset, players, *("{:+,.0f} ±{:,.0f}".format(*each) for each in results))


def examples(hands: int, names: Sequence[str]) -> None:
    """Two seats of casual against two of each rival, in each example or in those named."""
    for path in sorted(EXAMPLES.glob("*.py")):
        if names and path.stem not in names:
            continue
        rivals = ("caller", RandomPicker())[: 1 if path.stem in NO_CHOICE_OF_CARDS else 2]
        results = [won(str(path), ["casual", rival], 4, hands) for rival in rivals]
        cells = [*("{:+,.0f} ±{:,.0f}".format(*each) for each in results), "no picks"][:2]
        print(f"| `{path.stem}` | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bot_matches")
    parser.add_argument(
        "matches", nargs="+", help="baselines, challengers, examples, or a bot's name"
    )
    parser.add_argument("--hands", type=int, default=1800)
    parser.add_argument("--table", default="casual", help="the bot in the other five seats")
    parser.add_argument("--games", nargs="+", default=())
    asked = parser.parse_args()
    for name in asked.matches:
        if name == "baselines":
            baselines(asked.hands)
            continue
        if name == "examples":
            examples(asked.hands, asked.games)
            continue
        for bot in (Rock(), Thief(), Maniac()) if name == "challengers" else (name,):
            at_a_table(bot, asked.table, asked.games or GAMES, asked.hands)


if __name__ == "__main__":
    main()

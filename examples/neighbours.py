"""Does it pay to sit next to a poor drafter?  python examples/neighbours.py [HANDS]

Each bot object is reported on its own, and keeps its neighbours as the seats rotate.
"""

import sys

from greedy import Greedy

from draftpoker import Rules, simulate

if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else 30_000
    for direction in ("left", "right"):
        table = ["caller", *(Greedy() for _ in range(5))]
        rules = Rules(pass_direction=direction)
        _, *others = simulate(rules, hands=hands, bots=table, seed=2027).to_dict()["bots"].values()
        print(f"Passing {direction}: chips per 100 hands, clockwise from the poor drafter")
        for won in others:
            print("  {:+.0f} ({:.0f} to {:.0f})".format(won["chips_per_100"], *won["ci95"]))

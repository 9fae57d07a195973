"""How often does each first pick go on to win?  python examples/first_pick.py [HANDS]

It needs pandas.
"""

import sys
from tempfile import TemporaryDirectory

import pandas as pd

from draftpoker import simulate

if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        simulate("yoker", hands=int(sys.argv[1]) if sys.argv[1:] else 3000, seed=1, rows=folder)
        hands = pd.read_csv(f"{folder}/hands.csv")
        decisions = pd.read_csv(f"{folder}/decisions.csv")

    first_picks = decisions[decisions.kind == "pack"].drop_duplicates(["hand", "seat"])
    seats = hands.merge(first_picks[["hand", "seat", "card"]])
    seats = seats.assign(rank=seats.card.str[0], is_winner=seats.won > 0)
    study = seats.groupby("rank").agg(
        picked=("card", "size"), win_rate=("is_winner", "mean"), net=("net", "mean")
    )
    print(study.sort_values("win_rate", ascending=False).round(2))

"""Omaha: four cards in the hole, of which you must use exactly two."""

from itertools import combinations

from draftpoker import Bet, Board, Deal, Rules, Score, evaluate, hand_name, scoring


@scoring
def omaha(hand):
    """The best hand from exactly two of your own cards and three of the board."""
    threes = list(combinations(hand.board, min(3, len(hand.board))))
    best = max(
        (two + three for two in combinations(hand.down, 2) for three in threes), key=evaluate
    )
    return Score(evaluate(best), hand_name(evaluate(best)), best)


RULES = Rules(
    game="omaha",
    scoring=[omaha],
    ante=0,
    blinds=[1, 2],
    schedule=[Deal(down=4), Bet("left"), Board(3), Bet("left"), *[Board(1), Bet("left")] * 2],
)

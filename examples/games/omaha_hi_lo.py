"""Omaha hi-lo: half the pot for the best hand, and half for the best low of eight or under."""

from itertools import combinations

from draftpoker import Bet, Board, Deal, Rules, best_hand, scoring


def best_two_and_three(hand, ranking):
    threes = list(combinations(hand.board, min(3, len(hand.board))))
    fives = [two + three for two in combinations(hand.down, 2) for three in threes]
    scores = filter(None, (best_hand(five, ranking) for five in fives))
    return max(scores, key=lambda score: score.value, default=None)


@scoring
def high(hand):
    """The best hand from exactly two of your own cards and three of the board."""
    return best_two_and_three(hand, "high")


@scoring
def low(hand):
    """The best low of eight or under, from two of your own cards and three of the board."""
    return best_two_and_three(hand, "eight-or-better")


RULES = Rules(
    game="omaha-hi-lo",
    scoring=[high, low],
    ante=0,
    blinds=[1, 2],
    schedule=[Deal(down=4), Bet("left"), Board(3), Bet("left"), *[Board(1), Bet("left")] * 2],
)

"""Short-deck hold'em: no card below a six, and its own order of hands."""

from draftpoker import Bet, Board, Deal, Rules, best_hand, scoring


@scoring
def short_deck(hand):
    """The best five cards. A flush beats a full house, and A-6-7-8-9 is a straight."""
    return best_hand(hand.down + hand.board, "short-deck")


RULES = Rules(
    game="short-deck",
    scoring=[short_deck],
    lowest_rank=6,
    schedule=[Deal(down=2), Bet("left"), Board(3), Bet("left"), *[Board(1), Bet("left")] * 2],
)

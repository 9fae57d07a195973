"""Chicago: seven-card stud, in which the highest spade in the hole takes half the pot."""

from draftpoker import Bet, Deal, Rules, Score, scoring

SPADES = 3


@scoring
def high_spade(hand):
    """The highest spade in the hole."""
    spades = [card for card in hand.down if card.suit == SPADES and not card.is_joker]
    return Score(max(spades).rank, f"{max(spades)} in the hole", [max(spades)]) if spades else None


RULES = Rules(
    game="chicago",
    scoring=["high", high_spade],
    schedule=[Deal(down=2), *[Deal(up=1), Bet("showing")] * 4, Deal(down=1), Bet("showing")],
)

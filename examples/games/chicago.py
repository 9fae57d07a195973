"""Chicago: seven-card stud, in which the highest spade in the hole takes half the pot."""

from draftpoker import Bet, Deal, Rules, Score, evaluate, hand_name, scoring

SPADES = 3


@scoring
def high_spade(hand):
    """The highest spade in the hole. A wild card has no suit."""
    spades = [card for card in hand.down if card.suit == SPADES and not card.is_wild]
    if not spades:
        return None
    best = max(spades)
    rank = hand_name(evaluate([best])).removesuffix(" high")
    return Score(best.rank, f"{rank} of spades in the hole", [best])


RULES = Rules(
    game="chicago",
    scoring=["high", high_spade],
    schedule=[Deal(down=2), *[Deal(up=1), Bet("showing")] * 4, Deal(down=1), Bet("showing")],
)

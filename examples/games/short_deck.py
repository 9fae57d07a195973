"""Short-deck hold'em: no card below a six, and its own order of hands."""

from itertools import combinations

from draftpoker import Bet, Board, Card, Deal, Rules, Score, evaluate, hand_name, scoring


def score(five):
    ranked = five
    if sorted(card.rank for card in five) == [6, 7, 8, 9, 14]:  # The ace plays as a five.
        ranked = [Card(card - 4 * 9) if card.rank == 14 else card for card in five]
    value = evaluate(ranked)
    name = hand_name(value)
    beats_a_full_house = name.startswith(("flush", "four", "straight flush", "royal"))
    return Score((beats_a_full_house, value), name, five)


@scoring
def short_deck(hand):
    """The best five cards. A flush beats a full house, and A-6-7-8-9 is a straight."""
    cards = hand.down + hand.board
    return max(map(score, combinations(cards, min(5, len(cards)))), key=lambda each: each.value)


RULES = Rules(
    game="short-deck",
    scoring=[short_deck],
    lowest_rank=6,
    schedule=[Deal(down=2), Bet("left"), Board(3), Bet("left"), *[Board(1), Bet("left")] * 2],
)

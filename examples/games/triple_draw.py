"""Deuce-to-seven triple draw: the worst hand wins, after three draws."""

from itertools import combinations

from draftpoker import Ask, Bet, Deal, Option, Rules, best_hand, phase, scoring


@phase
def draw(table):
    """Discard any cards, and draw as many. If the deck runs out, the discards are shuffled."""
    for seat in table.live:
        discards = [cards for n in range(6) for cards in combinations(table.down(seat), n)]
        yield Ask(seat, "Discard any cards", [Option(give=c, draw=len(c)) for c in discards])


@scoring
def deuce_to_seven(hand):
    """The worst hand. Aces are high, and straights and flushes count against you."""
    return best_hand(hand.down, "deuce-to-seven")


RULES = Rules(
    game="triple-draw",
    scoring=[deuce_to_seven],
    ante=0,
    blinds=[1, 2],
    schedule=[Deal(down=5), Bet("left"), *[draw(), Bet("left")] * 3],
)

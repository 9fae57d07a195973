"""Five-card draw, high and low: draw up to three, then declare which half you are after."""

from itertools import combinations

from draftpoker import Ask, Bet, Deal, Option, Rules, best_hand, phase, scoring


@phase
def draw(table):
    """Discard up to three cards, and draw as many."""
    for seat in table.live:
        discards = [cards for n in range(4) for cards in combinations(table.down(seat), n)]
        yield Ask(seat, "Discard up to three", [Option(give=c, draw=len(c)) for c in discards])


@phase
def declare(table):
    """Everyone declares high or low, in secret and at once."""
    chosen = yield [Ask(s, "High or low?", [Option("High"), Option("Low")]) for s in table.live]
    for seat, option in zip(table.live, chosen, strict=True):
        table.notes[seat] = option.label
        table.tag(seat, option.label)


@scoring
def high(hand):
    """The best hand among those who declared high."""
    return None if hand.notes.get(hand.seat) == "Low" else best_hand(hand.down)


@scoring
def low(hand):
    """The lowest hand among those who declared low. Aces are low, and straights do not count."""
    return None if hand.notes.get(hand.seat) == "High" else best_hand(hand.down, "low")


RULES = Rules(
    game="draw-and-declare",
    scoring=[high, low],
    schedule=[Deal(down=5), Bet("left"), draw(), Bet("left"), declare()],
)

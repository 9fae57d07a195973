"""Whole decks, and short ones that are completed in order."""

from collections import Counter
from collections.abc import Sequence

from draftpoker.engine.cards.card import ALL_CARDS, JOKER, Card, Cards
from draftpoker.engine.errors import TableError


def ordered_deck(decks: int, jokers: int) -> list[Card]:
    return sorted(ALL_CARDS[:52] * decks + (JOKER,) * jokers)


def complete_deck(top: Sequence[Card], full: Sequence[Card]) -> Cards:
    """`top`, then whatever it leaves of the ordered deck `full`."""
    if sorted(top) == full:
        return tuple(top)
    left = Counter(full)
    for card, count in Counter(top).items():
        if count > left[card]:
            times = {1: "once", 2: "twice"}.get(count, f"{count} times")
            key = "jokers" if card == JOKER else "decks"
            raise TableError(
                f"deck: {card} is there {times}, but these rules have {left[card] or 'none'}. "
                f"Take it out, or change {key} in the rules."
            )
        left[card] -= count
    return (*top, *left.elements())

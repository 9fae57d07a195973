"""Hands in words, and the cards that make them."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from draftpoker.engine.cards import ACE, JOKER, Card, Cards, card_of
from draftpoker.engine.ranking import Category, category_of, evaluate, low_ranks, ranks_of

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS = dict(enumerate(("ace", *_NUMBERS, "jack", "queen", "king", "ace"), start=1))


class MadeHand(NamedTuple):
    name: str
    cards: Cards
    """The five that count, or fewer early on, most important first."""
    played_as: Cards
    """The same, with each joker replaced by the card that it stands for."""


def _plural(rank: int) -> str:
    return _WORDS[rank] + ("es" if rank == 6 else "s")


def hand_name(value: int) -> str:
    """A value from `evaluate` in words, such as "flush, ace high"."""
    category, ranks = category_of(value), ranks_of(value)
    if not ranks:
        return "no cards"
    top = ranks[0]
    match category:
        case Category.HIGH_CARD:
            return f"{_WORDS[top]} high"
        case Category.PAIR:
            return f"pair of {_plural(top)}"
        case Category.TWO_PAIR:
            return f"two pair, {_plural(top)} and {_plural(ranks[2])}"
        case Category.FULL_HOUSE:
            return f"full house, {_plural(top)} over {_plural(ranks[3])}"
        case Category.STRAIGHT_FLUSH if top == ACE:
            return "royal flush"
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            return f"{category.label}, {_WORDS[top]} high"
        case _:
            return f"{_WORDS[ranks.count(top)]} {_plural(top)}"


def why_it_wins(winner: int, loser: int) -> str:
    """Why one high value beats another, down to the card that decides."""
    won, lost = hand_name(winner), hand_name(loser)
    if won != lost:
        return f"{won}{',' * (',' in won)} beats {lost}"
    ours, theirs = next(
        pair for pair in zip(ranks_of(winner), ranks_of(loser), strict=True) if pair[0] != pair[1]
    )
    decider = "next card" if category_of(winner) == Category.FLUSH else "kicker"
    return f"{won}, wins on the {decider}: {_WORDS[ours]} beats {_WORDS[theirs]}"


def best_high(cards: Sequence[Card]) -> MadeHand:
    value = evaluate(cards)
    # Jokers sort last, so a joker is only used when it is needed.
    five = next(
        five for five in combinations(sorted(cards), min(5, len(cards))) if evaluate(five) == value
    )
    is_flush = category_of(value) in (Category.FLUSH, Category.STRAIGHT_FLUSH)
    return _lay_out(hand_name(value), five, ranks_of(value), five[0].suit if is_flush else None)


def best_low(cards: Sequence[Card]) -> MadeHand | None:
    ranks = low_ranks(cards)
    if not ranks:
        return None
    name = "-".join("A" if rank == 1 else str(rank) for rank in ranks)
    return _lay_out(f"{name} low", cards, ranks, None)


def _lay_out(name: str, cards: Sequence[Card], ranks: list[int], suit: int | None) -> MadeHand:
    unused = sorted(cards, reverse=True)
    used: list[Card] = []
    played_as: list[Card] = []
    for rank in (ACE if rank == 1 else rank for rank in ranks):
        card = next((card for card in unused if card.rank == rank), JOKER)
        unused.remove(card)
        used.append(card)
        if card == JOKER:
            options = [card_of(rank, s) for s in ((3, 2, 1, 0) if suit is None else (suit,))]
            card = next((c for c in options if c not in (*cards, *played_as)), options[0])
        played_as.append(card)
    return MadeHand(name, tuple(used), tuple(played_as))

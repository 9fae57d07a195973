"""Hands in words."""

from typing import SupportsIndex

from draftpoker.engine.cards.card import ACE, Card
from draftpoker.engine.cards.ranking import Category, as_high, category_of, ranks_of
from draftpoker.engine.errors import DraftPokerError, quoted

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_WORDS = dict(enumerate(("ace", *_NUMBERS, "jack", "queen", "king", "ace"), start=1))
_SUITS = ("club", "diamond", "heart", "spade")
_LOW_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K", ACE: "A"}


def card_name(card: Card) -> str:
    """A card in words, such as "ace of spades"."""
    return "joker" if card.is_joker else f"{rank_name(card)} of {suit_name(card)}s"


def rank_name(card: Card) -> str:
    return _WORDS[card.rank]


def suit_name(card: Card) -> str:
    return _SUITS[card.suit]


def plural(rank: int) -> str:
    return _WORDS[rank] + ("es" if rank == 6 else "s")


def hand_name(value: int) -> str:
    """A value from `evaluate` in words, such as "flush, ace high"."""
    if type(value) is not int and not isinstance(value, SupportsIndex):  # The second test is slow.
        raise DraftPokerError(
            f"{quoted(value)} is no hand's value. Use hand_name(evaluate(cards))."
        )
    category, ranks = category_of(value), ranks_of(value)
    if not ranks:
        return "no cards"
    top = ranks[0]
    match category:
        case Category.HIGH_CARD:
            return f"{_WORDS[top]} high"
        case Category.PAIR:
            return f"pair of {plural(top)}"
        case Category.TWO_PAIR:
            return f"two pair, {plural(top)} and {plural(ranks[2])}"
        case Category.FULL_HOUSE:
            return f"full house, {plural(top)} over {plural(ranks[3])}"
        case Category.STRAIGHT_FLUSH if top == ACE:
            return "royal flush"
        case Category.STRAIGHT | Category.FLUSH | Category.STRAIGHT_FLUSH:
            return f"{category.label}, {_WORDS[top]} high"
        case _:
            return f"{_WORDS[ranks.count(top)]} {plural(top)}"


def low_name(value: int) -> str:
    """A value from `evaluate_lowball` in words, such as "7-5-4-2-A low"."""
    high = as_high(value)
    if category_of(high) != Category.HIGH_CARD or not high:
        return hand_name(high)
    return "-".join(_LOW_LETTERS.get(rank, str(rank)) for rank in ranks_of(high)) + " low"


def why_low_wins(winner: int, loser: int) -> str:
    won, lost = low_name(winner), low_name(loser)
    return f"{won} beats {lost}" if won != lost else f"{won}, with lower side cards"


def why_high_wins(winner: int, loser: int) -> str:
    """Why one high value beats another, down to the card that decides."""
    won, lost = hand_name(winner), hand_name(loser)
    if won != lost:
        return f"{won}, beats {lost}" if "," in won else f"{won} beats {lost}"
    ours, theirs = next(
        pair for pair in zip(ranks_of(winner), ranks_of(loser), strict=True) if pair[0] != pair[1]
    )
    decider = "next card" if category_of(winner) == Category.FLUSH else "kicker"
    return f"{won}, wins on the {decider}: {_WORDS[ours]} beats {_WORDS[theirs]}"

"""What an unfinished hand is close to making."""

from typing import Literal, NamedTuple

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.ranking import STRAIGHTS, Category, low_cards
from draftpoker.engine.cards.scoring import Scoring


class Draw(NamedTuple):
    goal: Literal["flush", "straight", "low"]
    held: int
    """How many are held of the five cards that it takes."""


def draws(own: Cards, board: Cards, scorer: Scoring, cards_to_come: int) -> list[Draw]:
    """The draws that would better the hand, and that the cards to come could complete."""
    scored = scorer.score(own, board)
    cards = scorer.as_jokers(own + board)
    natural = [card for card in cards if not card.is_joker]
    wild, ranks = len(cards) - len(natural), {card.rank for card in natural}
    found = []
    if high := scored.on("high"):
        suited = wild + max(len([c for c in natural if c.suit == suit]) for suit in range(4))
        in_a_row = wild + max(len(needed & ranks) for _, needed in STRAIGHTS)
        category = high.category or Category.HIGH_CARD
        if category < Category.FLUSH and suited >= 3:
            found.append(Draw("flush", suited))
        if category < Category.STRAIGHT and in_a_row == 4:
            found.append(Draw("straight", in_a_row))
    if scorer.splits_pots and 3 <= len(low_cards(cards)) < 5:
        found.append(Draw("low", len(low_cards(cards))))
    return [draw for draw in found if draw.held + cards_to_come >= 5]

"""What a hand is worth under the rules in force. Nothing else decides who beats whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from draftpoker.engine.cards.card import ACE, JOKER, Card, Cards, card_of
from draftpoker.engine.cards.naming import hand_name, low_name, why_high_wins, why_low_wins
from draftpoker.engine.cards.ranking import (
    STRAIGHTS,
    Category,
    as_high,
    category_of,
    evaluate,
    evaluate_low,
    evaluate_lowball,
    evaluate_showing,
    low_cards,
    ranks_of,
)

ScoringRule = Literal["high", "hi-lo", "low"]
Side = Literal["high", "low"]

_BEST_SUIT_FIRST = (3, 2, 1, 0)


class CardInHand(NamedTuple):
    """One of the cards that count."""

    card: Card
    plays_as: Card
    """The card itself, unless it is wild."""


@dataclass(frozen=True)
class MadeHand:
    """The best that some cards make on one side. Its details are worked out when first asked."""

    side: Side
    value: int
    """Greater is better, on either side."""
    own: Cards
    board: Cards
    scorer: "Scoring"

    @property
    def held(self) -> Cards:
        """Every card that it was chosen from."""
        return self.own + self.board

    @property
    def name(self) -> str:
        return hand_name(self.value) if self.side == "high" else low_name(self.value)

    @property
    def category(self) -> Category | None:
        return category_of(self.value) if self.side == "high" else None

    @cached_property
    def five(self) -> tuple[CardInHand, ...]:
        """The cards that count, most important first. There are fewer early in a hand."""
        scorer = self.scorer
        if self.side == "low":
            return _lay_out(self.held, ranks_of(as_high(self.value)), _BEST_SUIT_FIRST, scorer)
        # Wild cards sort last, so that one is only used when it is needed.
        in_order = sorted(sorted(self.held), key=scorer.is_wild)
        fives = combinations(in_order, min(5, len(in_order)))
        five = next(five for five in fives if evaluate(scorer.as_jokers(five)) == self.value)
        is_flush = self.category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
        suits = [five[0].suit] if is_flush else _BEST_SUIT_FIRST
        return _lay_out(five, ranks_of(self.value), suits, scorer)

    @property
    def cards(self) -> Cards:
        return tuple(played.card for played in self.five)

    @property
    def wild_roles(self) -> Cards:
        """What each wild card among the five stands for."""
        return tuple(plays_as for card, plays_as in self.five if card != plays_as)

    def why_it_beats(self, loser: "MadeHand") -> str:
        if self.side == "high":
            return why_high_wins(self.value, loser.value)
        return why_low_wins(self.value, loser.value)


class ScoredHand(NamedTuple):
    """One player's own cards, and what they make with the board."""

    cards: Cards
    made: tuple[MadeHand, ...]
    """One for each side that the cards qualify for. There is always a first."""

    @property
    def main(self) -> MadeHand:
        return self.made[0]

    def on(self, side: Side) -> MadeHand | None:
        return next((hand for hand in self.made if hand.side == side), None)


@dataclass(frozen=True)
class Scoring:
    """The way that hands are compared: high, low or both, and with any wild rank."""

    rule: ScoringRule = "high"
    wild_rank: int | None = None

    @property
    def sides(self) -> tuple[Side, ...]:
        """The ways that a pot is contested. An odd chip goes to the first."""
        return ("high", "low") if self.rule == "hi-lo" else (self.rule,)

    @property
    def splits_pots(self) -> bool:
        return len(self.sides) > 1

    def is_wild(self, card: Card) -> bool:
        return card == JOKER or card.rank == self.wild_rank

    def as_jokers(self, cards: Cards) -> Cards:
        """The cards with each wild one as a joker, the only wild card that the rankings know."""
        if self.wild_rank is None:
            return cards
        return tuple([JOKER if card.rank == self.wild_rank else card for card in cards])

    def score(self, cards: Cards, board: Cards = ()) -> ScoredHand:
        ranked = self.as_jokers(cards + board)
        made = (
            [] if self.rule == "low" else [MadeHand("high", evaluate(ranked), cards, board, self)]
        )
        if self.rule == "low" or (self.rule == "hi-lo" and evaluate_low(ranked)):
            made.append(MadeHand("low", evaluate_lowball(ranked), cards, board, self))
        return ScoredHand(cards, tuple(made))

    def value(self, cards: Cards, board: Cards = ()) -> int:
        """The value of the main hand that `score` would give, found more quickly."""
        return (evaluate_lowball if self.rule == "low" else evaluate)(self.as_jokers(cards + board))

    def showing(self, upcards: Cards) -> tuple[int, int]:
        """The strength of face-up cards: their value, and then a suit to break a tie."""
        if self.rule == "low":
            return evaluate_lowball(self.as_jokers(upcards)), 0
        return evaluate_showing(self.as_jokers(upcards))

    def name_showing(self, value: int) -> str:
        return low_name(value) if self.rule == "low" else hand_name(value)


def _lay_out(
    cards: Sequence[Card], ranks: list[int], suits: Sequence[int], scorer: Scoring
) -> tuple[CardInHand, ...]:
    """A card for each of `ranks`. A wild card takes the first of `suits` that repeats no card."""
    wild = sorted(filter(scorer.is_wild, cards))
    natural = sorted((card for card in cards if not scorer.is_wild(card)), reverse=True)
    taken, five = set(natural), []
    for rank in (ACE if rank == 1 else rank for rank in ranks):
        if card := next((card for card in natural if card.rank == rank), None):
            natural.remove(card)
            five.append(CardInHand(card, card))
            continue
        options = [card_of(rank, suit) for suit in suits]
        plays_as = next((option for option in options if option not in taken), options[0])
        taken.add(plays_as)
        five.append(CardInHand(wild.pop(), plays_as))
    return tuple(five)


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

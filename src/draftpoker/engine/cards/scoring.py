"""What a hand is worth under the rules in force. Nothing else decides who beats whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from draftpoker.engine.cards.card import ACE, JOKER, Card, Cards, card_of
from draftpoker.engine.cards.naming import hand_name, low_name, why_high_wins
from draftpoker.engine.cards.ranking import (
    Category,
    category_of,
    evaluate,
    evaluate_low,
    evaluate_showing,
    low_ranks,
    ranks_of,
)

ScoringRule = Literal["high", "hi-lo"]
Side = Literal["high", "low"]

_BEST_SUIT_FIRST = (3, 2, 1, 0)


class Played(NamedTuple):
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
    held: Cards

    @property
    def name(self) -> str:
        return hand_name(self.value) if self.side == "high" else low_name(low_ranks(self.held))

    @property
    def category(self) -> Category | None:
        return category_of(self.value) if self.side == "high" else None

    @cached_property
    def five(self) -> tuple[Played, ...]:
        """The cards that count, most important first. There are fewer early in a hand."""
        if self.side == "low":
            return _lay_out(self.held, low_ranks(self.held), _BEST_SUIT_FIRST)
        # Jokers sort last, so a joker is only used when it is needed.
        fives = combinations(sorted(self.held), min(5, len(self.held)))
        five = next(five for five in fives if evaluate(five) == self.value)
        is_flush = self.category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
        return _lay_out(
            five, ranks_of(self.value), [five[0].suit] if is_flush else _BEST_SUIT_FIRST
        )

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
        return f"{self.name} beats {loser.name}"


class ScoredHand(NamedTuple):
    """One player's cards, and what they make."""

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
    rule: ScoringRule = "high"

    @property
    def sides(self) -> tuple[Side, ...]:
        """The ways that a pot is contested. An odd chip goes to the first."""
        return ("high", "low") if self.rule == "hi-lo" else ("high",)

    @property
    def splits_pots(self) -> bool:
        return len(self.sides) > 1

    def score(self, cards: Cards) -> ScoredHand:
        made = [MadeHand("high", evaluate(cards), cards)]
        if self.splits_pots and (low := evaluate_low(cards)):
            made.append(MadeHand("low", low, cards))
        return ScoredHand(cards, tuple(made))

    def showing(self, upcards: Cards) -> tuple[int, int]:
        """The strength of face-up cards: their value, and then a suit to break a tie."""
        return evaluate_showing(upcards)


def _lay_out(cards: Sequence[Card], ranks: list[int], suits: Sequence[int]) -> tuple[Played, ...]:
    """A card for each of `ranks`. A joker takes the first of `suits` that repeats no card."""
    unused, taken = sorted(cards, reverse=True), set(cards)
    five = []
    for rank in (ACE if rank == 1 else rank for rank in ranks):
        card = plays_as = next((card for card in unused if card.rank == rank), JOKER)
        unused.remove(card)
        if card == JOKER:
            options = [card_of(rank, suit) for suit in suits]
            plays_as = next((option for option in options if option not in taken), options[0])
            taken.add(plays_as)
        five.append(Played(card, plays_as))
    return tuple(five)

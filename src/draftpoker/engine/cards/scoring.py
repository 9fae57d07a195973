"""What a hand is worth under the rules in force. Nothing else decides who beats whom."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Any, Literal, NamedTuple

from draftpoker.engine.cards.card import (
    ACE,
    ALL_CARDS,
    JOKER,
    Card,
    Cards,
    card_of,
    in_play,
    missing_from,
    with_faces,
)
from draftpoker.engine.cards.naming import hand_name, low_name, why_high_wins, why_low_wins
from draftpoker.engine.cards.ranking import (
    STRAIGHTS,
    Category,
    as_high,
    category_of,
    evaluate_high,
    evaluate_low,
    evaluate_lowball,
    evaluate_showing,
    low_cards,
    ranks_of,
)
from draftpoker.engine.custom.scoring import CustomScoring, HandToScore, Score
from draftpoker.engine.errors import DesignError

ScoringRule = Literal["high", "hi-lo", "low"]
Scorings = ScoringRule | tuple[ScoringRule | CustomScoring, ...]
"""The `scoring` option: one of the built-in rules, or a list of ways to win."""
Side = str
"""A way that a pot is contested: "high", "low", or the name of a designer's scoring."""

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
            return in_order(self.held, as_high(self.value), scorer.is_wild)
        # Wild cards sort last, so that one is only used when it is needed.
        cards = sorted(sorted(self.held), key=scorer.is_wild)
        fives = combinations(cards, min(5, len(cards)))
        five = next(five for five in fives if evaluate_high(scorer.as_jokers(five)) == self.value)
        return in_order(five, self.value, scorer.is_wild)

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


@dataclass(frozen=True)
class CustomHand(MadeHand):
    """What some cards make under a designer's scoring. Its value may be a tuple."""

    score: Score

    @property
    def name(self) -> str:
        return with_faces(self.score.name)

    @cached_property
    def five(self) -> tuple[CardInHand, ...]:
        """The cards that the scoring names, however many, or else all the player's own."""
        if self.score.cards:
            return tuple(map(CardInHand, self.score.cards, self.score.stand_for))
        return tuple(CardInHand(card, card) for card in sorted(self.own, reverse=True))

    def why_it_beats(self, loser: MadeHand) -> str:
        assert isinstance(loser, CustomHand)
        return with_faces(self.score.why_it_beats(loser.score))


NO_SIDE: Side = ""
"""The side of a hand that has no claim under any scoring, and of a pot that nobody claims."""
_NO_CLAIM = Score(0, "no claim")


class ScoredHand(NamedTuple):
    """One player's own cards, and what they make with the board."""

    cards: Cards
    made: tuple[MadeHand, ...]
    """One for each side that the cards qualify for. With none, there is one on `NO_SIDE`."""

    @property
    def main(self) -> MadeHand:
        return self.made[0]

    def on(self, side: Side) -> MadeHand | None:
        return next((hand for hand in self.made if hand.side == side), None)


@dataclass(frozen=True)
class Scoring:
    """The way that hands are compared: high, low, both or a designer's, with any wild ranks."""

    rule: Scorings = "high"
    wild_ranks: tuple[int, ...] = ()

    @cached_property
    def sides_by_scoring(self) -> tuple[tuple[Side, ...], ...]:
        """The sides of each scoring in the list. Only hi-lo has two."""
        rules = (self.rule,) if isinstance(self.rule, str) else self.rule
        return tuple(("high", "low") if rule == "hi-lo" else (str(rule),) for rule in rules)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        """The ways that a pot is contested. An odd chip goes to the first."""
        return tuple(side for sides in self.sides_by_scoring for side in sides)

    @cached_property
    def custom(self) -> dict[Side, CustomScoring]:
        """The designer's scorings among them."""
        return {rule.name: rule for rule in self.rule if isinstance(rule, CustomScoring)}

    @cached_property
    def is_lowball(self) -> bool:
        """Whether the lowest hand leads, as it does when the first scoring is low."""
        return self.sides[0] == "low"

    @cached_property
    def is_hi_lo(self) -> bool:
        """Whether a low must be eight or better."""
        return ("high", "low") in self.sides_by_scoring

    @property
    def splits_pots(self) -> bool:
        return len(self.sides) > 1

    def side_name(self, side: Side) -> str:
        return self.custom[side].title if side in self.custom else side

    def with_wild(self, ranks: Iterable[int]) -> "Scoring":
        """The same, with these ranks wild as well."""
        return replace(self, wild_ranks=tuple(sorted({*self.wild_ranks, *ranks})))

    def is_wild(self, card: Card) -> bool:
        return card == JOKER or card.rank in self.wild_ranks

    def as_jokers(self, cards: Cards) -> Cards:
        """The cards with each wild one as a joker, the only wild card that the rankings know."""
        if not self.wild_ranks:
            return cards
        return tuple([JOKER if card.rank in self.wild_ranks else card for card in cards])

    def in_play(self, cards: Cards) -> Cards:
        """The cards as a designer's code is given them: each knows whether it is wild."""
        deck = _deck_in_play(self.wild_ranks)
        return tuple([deck[card] for card in cards])

    def score(
        self,
        cards: Cards,
        board: Cards = (),
        *,
        seat: int = 0,
        upcards: Cards = (),
        notes: Mapping[Any, Any] | None = None,
    ) -> ScoredHand:
        """What a player's cards make. `upcards` are those of them that lay face up.

        Only a showdown has `notes`. Without them this is a preview, of a hand that a designer's
        scoring may not be written for, so one that fails counts as no claim.
        """
        ranked = self.as_jokers(cards + board)
        made: list[MadeHand] = []
        for side in self.sides:
            if side == "high":
                made.append(MadeHand(side, evaluate_high(ranked), cards, board, self))
            elif side == "low":
                if not self.is_hi_lo or evaluate_low(ranked):
                    made.append(MadeHand(side, evaluate_lowball(ranked), cards, board, self))
            else:
                down, up, shared = map(self.in_play, (missing_from(upcards, cards), upcards, board))
                hand = HandToScore(seat, down, up, shared, self.wild_ranks, dict(notes or {}))
                if score := _claim(self.custom[side], hand, is_preview=notes is None):
                    made.append(CustomHand(side, score.value, cards, board, self, score))
        if not made:
            made.append(CustomHand(NO_SIDE, 0, cards, board, self, _NO_CLAIM))
        return ScoredHand(cards, tuple(made))

    def value(self, cards: Cards, board: Cards = ()) -> int:
        """The cards' value as a high hand, or in lowball a low one. It asks no designer's code."""
        rank = evaluate_lowball if self.is_lowball else evaluate_high
        return rank(self.as_jokers(cards + board))

    def showing(self, upcards: Cards) -> tuple[int, int]:
        """The strength of face-up cards: their value, and then a suit to break a tie."""
        ranked = self.as_jokers(upcards) if self.wild_ranks else upcards
        return (evaluate_lowball(ranked), 0) if self.is_lowball else evaluate_showing(ranked)

    def name_showing(self, value: int) -> str:
        return low_name(value) if self.is_lowball else hand_name(value)


@lru_cache(maxsize=64)
def _deck_in_play(wild_ranks: tuple[int, ...]) -> Cards:
    """Only the wild cards need be `CardInPlay`, and the others are quicker to evaluate."""
    return tuple(
        in_play(card, wild_ranks) if card.rank in wild_ranks else card for card in ALL_CARDS
    )


def _claim(scoring: CustomScoring, hand: HandToScore, *, is_preview: bool) -> Score | None:
    try:
        return scoring.score(hand)
    except DesignError:
        if is_preview:
            return None
        raise


def in_order(
    cards: Sequence[Card], value: int, is_wild: Callable[[Card], bool]
) -> tuple[CardInHand, ...]:
    """A card for each rank of a high value. A wild one takes the best suit that repeats no card."""
    wild = sorted(filter(is_wild, cards))
    natural = sorted((card for card in cards if not is_wild(card)), reverse=True)
    is_flush = category_of(value) in (Category.FLUSH, Category.STRAIGHT_FLUSH)
    suits = [(natural or wild)[0].suit] if is_flush else _BEST_SUIT_FIRST
    taken, five = set(natural), []
    for rank in (ACE if rank == 1 else rank for rank in ranks_of(value)):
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
    if scorer.is_hi_lo and 3 <= len(low_cards(cards)) < 5:
        found.append(Draw("low", len(low_cards(cards))))
    return [draw for draw in found if draw.held + cards_to_come >= 5]

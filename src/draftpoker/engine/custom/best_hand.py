"""`best_hand`: a designer's score by one of the usual rankings."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

from draftpoker.engine.cards.card import JOKER, Card, Cards, missing_from
from draftpoker.engine.cards.naming import hand_name, low_name, why_high_wins, why_low_wins
from draftpoker.engine.cards.other_rankings import (
    LOWEST_OF_A_SHORT_DECK,
    evaluate_deuce_to_seven,
    evaluate_short_deck,
    with_flush_and_full_house_swapped,
)
from draftpoker.engine.cards.ranking import (
    MOST_CARDS,
    as_high,
    evaluate_high,
    evaluate_low,
    evaluate_lowball,
    wild_as_jokers,
)
from draftpoker.engine.cards.scoring import CardInHand, in_order
from draftpoker.engine.custom.questions import GivenCards, designers_cards
from draftpoker.engine.custom.scoring import Score
from draftpoker.engine.errors import DesignError, quoted
from draftpoker.engine.spelling import did_you_mean, squash

Evaluator = Callable[[Sequence[Card]], int]


class _Ranking(NamedTuple):
    evaluate: Evaluator
    """The value of up to ten cards, with jokers for the wild ones."""
    name: Callable[[int], str]
    as_high: Callable[[int], int]
    """The usual high value of the cards that make a value."""
    why: Callable[[int, int], str]
    """Why one value beats another."""


def _best_of_every_five(evaluate_five: Evaluator) -> Evaluator:
    return lambda cards: max(map(evaluate_five, combinations(cards, min(5, len(cards)))))


_LOW = _Ranking(evaluate_lowball, lru_cache(4096)(low_name), as_high, why_low_wins)
_RANKINGS = {
    "high": _Ranking(evaluate_high, lru_cache(4096)(hand_name), int, why_high_wins),
    "low": _LOW,
    "eight-or-better": _LOW,
    "deuce-to-seven": _LOW._replace(evaluate=_best_of_every_five(evaluate_deuce_to_seven)),
    "short-deck": _Ranking(
        _best_of_every_five(evaluate_short_deck),
        lambda value: hand_name(with_flush_and_full_house_swapped(value)),
        with_flush_and_full_house_swapped,
        lambda *values: why_high_wins(*map(with_flush_and_full_house_swapped, values)),
    ),
}


class _BestHand(Score):
    """A score whose five cards are only sought if they are asked for, which most never are."""

    _held: Cards
    _ranking: _Ranking

    def __init__(self, held: Cards, ranking: _Ranking, value: int) -> None:
        vars(self).update(value=value, name=ranking.name(value), _held=held, _ranking=ranking)

    @cached_property
    def cards(self) -> Cards:
        return tuple([each.card for each in self._five])

    @property
    def stand_for(self) -> Cards:
        return tuple([each.plays_as for each in self._five])

    def marking_only(self, held: Cards) -> Score:
        """A scoring may rank other cards too, such as a joker for one that it counts as wild."""
        if missing_from(held, self._held) and missing_from(held, self.cards):
            return Score(self.value, self.name)
        return self

    def why_it_beats(self, loser: Score) -> str:
        if isinstance(loser, _BestHand) and loser._ranking is self._ranking:
            return self._ranking.why(self.value, loser.value)
        return super().why_it_beats(loser)

    @cached_property
    def _five(self) -> tuple[CardInHand, ...]:
        # Wild cards sort last, so that one is only used when it is needed.
        held, ranking = sorted(self._held, key=_is_wild), self._ranking
        fives = combinations(held, min(5, len(held)))
        five = next(each for each in fives if ranking.evaluate(wild_as_jokers(each)) == self.value)
        return in_order(five, ranking.as_high(self.value), _is_wild)


def best_hand(cards: GivenCards, ranking: str = "high") -> Score | None:
    """The score of the best five cards, or of all if there are fewer. Wild cards play as wild.

    Only "eight-or-better" gives None, for cards with no such low.
    """
    held, name = designers_cards("cards", cards), _ranking_named(str(ranking))
    if len(held) > MOST_CARDS:
        raise DesignError(f"best_hand takes at most {MOST_CARDS} cards, not {len(held)}.")
    ranked = [JOKER if card.is_wild else card for card in held]
    if name == "eight-or-better" and not evaluate_low(ranked):
        return None
    if name == "short-deck" and min(ranked, default=JOKER).rank < LOWEST_OF_A_SHORT_DECK:
        raise DesignError("A short deck has no card below a six. Give the Rules lowest_rank=6.")
    return _BestHand(held, _RANKINGS[name], _RANKINGS[name].evaluate(ranked))


@lru_cache(maxsize=32)
def _ranking_named(typed: str) -> str:
    for name in _RANKINGS:
        if squash(name) == squash(typed):
            return name
    hint = did_you_mean(typed, _RANKINGS)
    raise DesignError(f"{quoted(typed)} is no ranking.{hint} They are {', '.join(_RANKINGS)}.")


def _is_wild(card: Card) -> bool:
    return card.is_wild

"""Where a hand's score stands among random hands. That puts any scoring on one scale."""

from bisect import bisect_left, bisect_right
from contextlib import suppress
from functools import lru_cache
from math import fsum
from random import Random
from typing import Any, NamedTuple

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.scoring import Scoring
from draftpoker.engine.view import View

_RANDOM_HANDS = 400

Scores = tuple[Any, ...]
"""By side, a hand's value, or None where it has no claim."""


class Holding(NamedTuple):
    """A player's own cards."""

    cards: Cards
    upcards: Cards
    """Those of them that lie face up."""


@lru_cache(maxsize=1024)  # A seat has several turns with the same cards.
def scores_of(scorer: Scoring, holding: Holding, board: Cards) -> Scores:
    scored = scorer.score(holding.cards, board, upcards=holding.upcards)
    values = {made.side: made.value for made in scored.made}
    return tuple(map(values.get, scorer.sides))


class Percentiles:
    """The scores of random hands of each size, dealt when first needed and always the same."""

    def __init__(self, scorer: Scoring, deck: Cards) -> None:
        self._scorer, self._deck = scorer, deck
        self._by_size: dict[tuple[int, int, int], list[list[Any]]] = {}

    def of(self, scores: Scores, holding: Holding, board: Cards) -> list[float | None]:
        """By side, the part of such hands that it beats, with half of the ties."""
        size = len(holding.cards), len(holding.upcards), len(board)
        if size not in self._by_size:
            self._by_size[size] = self._deal(*size)
        return list(map(_percentile, scores, self._by_size[size]))

    def _deal(self, held: int, up: int, board: int) -> list[list[Any]]:
        """By side, the values of the hands that have a claim, in order."""
        rng, hands = Random(0), []
        for _ in range(_RANDOM_HANDS):
            cards = tuple(rng.sample(self._deck, held + board))
            hands.append(scores_of(self._scorer, Holding(cards[:held], cards[:up]), cards[held:]))
        claims = [
            [value for value in side if value is not None] for side in zip(*hands, strict=True)
        ]
        for values in claims:
            with suppress(TypeError):
                values.sort()
        return claims


def _percentile(value: Any, claims: list[Any]) -> float | None:
    if value is None:
        return None
    try:
        better = len(claims) - (bisect_left(claims, value) + bisect_right(claims, value)) / 2
    except TypeError:  # A scoring need only give values of one shape at the showdown.
        return None
    return 1 - better / _RANDOM_HANDS


def beats(value: Any, other: Any) -> bool:
    """Whether a claim is greater than another, or than none."""
    try:
        return value is not None and (other is None or value > other)
    except TypeError:
        return False


_shared = lru_cache(maxsize=32)(Percentiles)


def percentiles_for(view: View) -> Percentiles:
    """Those of the view's game. Ranks that a phase has made wild count as a hand's good luck."""
    return _shared(view.rules.scorer, tuple(view.rules.full_deck))


def chance_by_percentile(view: View, holding: Holding) -> float:
    """The share of the pot to expect under any scorings, against random hands."""
    scores = scores_of(view.scorer, holding, view.board)
    percentiles = percentiles_for(view).of(scores, holding, view.board)
    return fsum([(each or 0) ** (len(view.live) - 1) for each in percentiles]) / len(scores)

"""Learned weights, and the strength that they give a hand.

A strength is a sum of weights, in hundredths. A player's chance is e to the power of their
strength, over the sum of that for everyone live. Rivals' strengths go by what they show.
"""

from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from draftpoker.bots.value_model import feature_keys as fk
from draftpoker.bots.value_model.feature_keys import slot_of
from draftpoker.bots.value_model.hand_features import hand_features

UNIT = 100
"""The scale of weights. They are whole numbers, so their sums agree on every Python."""

Term = tuple[Any, ...]
"""A group of features whose weights are added up once, in one of three forms:

- `(OWN, progress, shape, suited, is_short)`, or the same with RIVAL: all of `hand_features`.
- `(COUNT, RIVALS, ..., 3)`: a feature for each of the counts 0, 1 and 2.
- `(LEAD, progress, margin, is_flush)`: that one feature.
"""
Weights = Sequence[int]


def mean_of(several: Sequence[Weights]) -> Weights:
    totals = map(sum, zip(*several, strict=True))
    return array("h", [round(total / len(several)) if total else 0 for total in totals])


@lru_cache(maxsize=1 << 15)
def slots_of(term: Term) -> tuple[int, ...]:
    form, *arguments = term
    if form in (fk.OWN, fk.RIVAL):
        return tuple(slot_of((form, *feature)) for feature in hand_features(*arguments))
    if form == fk.COUNT:  # A weight for each step, so that near counts share what they learn.
        *what, count = arguments
        return tuple(slot_of((*what, step)) for step in range(count))
    return (slot_of(term),)


class Values(dict[Term, int]):
    """The weight of each term, added up when it is first asked for.

    `start` gives what a term was worth before the learning, which the weights then correct.
    """

    def __init__(self, weights: Weights, start: Callable[[Term], int] = lambda term: 0) -> None:
        self.weights, self.start = weights, start

    def __missing__(self, term: Term) -> int:
        weights = self.weights
        total = self[term] = self.start(term) + sum([weights[slot] for slot in slots_of(term)])
        return total

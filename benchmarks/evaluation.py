"""Ranking seven-card hands."""

from collections.abc import Callable
from itertools import starmap
from random import Random

from benchmarks.frame import interleaved, per_second, row
from draftpoker import Card, Rules, evaluate


def random_hands(count: int) -> list[tuple[Card, ...]]:
    rng, deck = Random(1), Rules().full_deck
    return [tuple(rng.sample(deck, 7)) for _ in range(count)]


def beside(theirs: Callable[..., int]) -> tuple[float, float]:
    hands = random_hands(200_000)
    numbered = [tuple(map(int, hand)) for hand in hands]  # Its fastest input.
    return interleaved(
        per_second(lambda: len([evaluate(hand) for hand in hands])),
        per_second(lambda: len(list(starmap(theirs, numbered)))),
    )


@row("evaluate", peer="phevaluator's checking wrapper", unit="hands/s", at_least=0.9)
def beside_the_wrapper() -> tuple[float, float]:
    from phevaluator import evaluate_cards

    return beside(evaluate_cards)


@row("evaluate-bare", peer="phevaluator's C function", unit="hands/s", at_least=0.13)
def beside_the_bare_function() -> tuple[float, float]:
    from phevaluator._pheval import evaluate_7cards

    return beside(evaluate_7cards)

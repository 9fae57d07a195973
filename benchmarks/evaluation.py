"""Ranking seven-card hands."""

from random import Random

from benchmarks.frame import interleaved, per_second, row
from draftpoker import Card, Rules, evaluate


def random_hands(count: int) -> list[tuple[Card, ...]]:
    rng, deck = Random(1), Rules().full_deck
    return [tuple(rng.sample(deck, 7)) for _ in range(count)]


@row("evaluate", peer="phevaluator", unit="hands/s", at_least=1)
def one_hand_a_call() -> tuple[float, float]:
    from phevaluator import evaluate_cards

    hands = random_hands(200_000)
    numbered = [tuple(map(int, hand)) for hand in hands]  # Its fastest input.
    return interleaved(
        per_second(lambda: len([evaluate(hand) for hand in hands])),
        per_second(lambda: len([evaluate_cards(*hand) for hand in numbered])),
    )

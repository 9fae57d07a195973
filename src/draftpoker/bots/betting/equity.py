"""The share of a pot to expect, from the chances of beating and of tying with each rival."""

from collections.abc import Iterable
from typing import NamedTuple


class Contest(NamedTuple):
    """How a hand stands in one way of winning: high or low."""

    beating: dict[int, float]
    """By rival, the chance of beating it outright."""
    tying: dict[int, float]
    """By rival, the chance of a tie. It is empty where `beating` already allows for ties."""
    part: float = 1.0
    """How much of the pot goes this way."""


def equity(rivals: Iterable[tuple[float, float]]) -> float:
    """Each rival is a chance of beating it and one of tying. They are taken as independent."""
    unbeaten = [1.0]  # By the number of rivals who tie, the chance that the rest are beaten.
    for beating, tying in rivals:
        unbeaten = [
            as_many * beating + one_fewer * tying
            for as_many, one_fewer in zip([*unbeaten, 0], [0, *unbeaten], strict=True)
        ]
    return sum([chance / (ties + 1) for ties, chance in enumerate(unbeaten)])

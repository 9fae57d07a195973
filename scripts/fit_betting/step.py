"""One damped Gauss-Newton step, toward margins that predict what each close decision won."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import lsq_linear

from scripts.fit_betting.close_decisions import Sample

_DAMPING = 0.002
"""The cost of moving a parameter across its range. It holds back those with little evidence."""
_PULL_TO_START = 0.0001


class Range(NamedTuple):
    start: float
    least: float
    most: float


def step(
    values: Sequence[float], ranges: Sequence[Range], samples: Sequence[Sample], rate: float
) -> list[float]:
    """A group's values, moved by `rate` of the way to those that fit the samples best."""
    if not samples:
        return list(values)
    now, (start, least, most) = np.array(values), np.array(ranges).T
    weights = np.array([sample.weight for sample in samples])
    roots = np.sqrt(weights / weights.sum())
    slopes = np.array([sample.slopes for sample in samples])
    errors = np.array([sample.advantage - sample.margin for sample in samples])
    damping, pull = (np.diag(cost**0.5 / (most - least)) for cost in (_DAMPING, _PULL_TO_START))
    change = lsq_linear(
        np.vstack([roots[:, None] * slopes, damping, pull]),
        np.concatenate([roots * errors, np.zeros(len(now)), pull @ (start - now)]),
        bounds=(least - now, most - now),
    ).x
    return [float(value) for value in now + rate * change]

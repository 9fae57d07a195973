"""Estimates and their intervals. A deal, with all of its replays, is one sample.

Every measure is a ratio of two sums, and its error is found by the delta method. Variants play the
same deals, so the error of a difference allows for how their results move together.
"""

from collections.abc import Sequence
from copy import copy
from math import inf, pi, sqrt, tan
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from draftpoker.lab.measures import Unit

Numbers = NDArray[np.float64]
ALPHA = 0.05


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    """The ends of the 95% interval; infinite when there was only one deal."""


class Difference(NamedTuple):
    estimate: Estimate
    errors: float
    """How many standard errors it is from zero."""
    samples: int


def t_quantile(chance: float, freedom: int) -> float:
    """Student's t: exact for one or two degrees of freedom, and a series beyond."""
    if freedom < 1:
        return inf
    if freedom == 1:
        return tan(pi * (chance - 0.5))
    if freedom == 2:
        return (2 * chance - 1) / sqrt(2 * chance * (1 - chance))
    z = NormalDist().inv_cdf(chance)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))


class Tally:
    """Running sums, of a size that does not grow with the number of deals."""

    def __init__(self, samples: Numbers) -> None:
        """`samples` is indexed by deal, measure, variant, and then sum or chances."""
        deals, measures, variants, _ = samples.shape
        flat = samples.reshape(deals, measures, 2 * variants)
        self._sums: Numbers = flat.sum(axis=0)
        self._products: Numbers = np.einsum("dma,dmb->mab", flat, flat)
        self._samples: NDArray[np.int64] = (samples[..., 1] > 0).sum(axis=0)

    def __add__(self, other: "Tally") -> "Tally":
        total = copy(self)
        total._sums = self._sums + other._sums
        total._products = self._products + other._products
        total._samples = self._samples + other._samples
        return total

    def estimate(self, measure: int, variant: int, unit: Unit) -> Estimate | None:
        samples = int(self._samples[measure, variant])
        if not samples:
            return None
        value, slopes = self._ratio(measure, variant, unit)
        error = self._error(measure, slopes, samples)
        if unit == "share":
            return _wilson(value, error, samples)
        return _around(value, error, samples)

    def difference(self, measure: int, variant: int, unit: Unit) -> Difference | None:
        """`variant` less the first one."""
        samples = int(self._samples[measure, [0, variant]].min())
        if not samples:
            return None
        base, base_slopes = self._ratio(measure, 0, unit)
        value, slopes = self._ratio(measure, variant, unit)
        change, error = value - base, self._error(measure, slopes - base_slopes, samples)
        if abs(change) <= 1e-12 * abs(base):
            change = 0.0
        errors = abs(change) / error if error else inf if change else 0
        return Difference(_around(change, error, samples), errors, samples)

    def _ratio(self, measure: int, variant: int, unit: Unit) -> tuple[float, Numbers]:
        """The value, and how it moves with each of the sums."""
        pair = slice(2 * variant, 2 * variant + 2)
        total, chances = self._sums[measure, pair]
        ratio, slopes = float(total / chances), np.zeros(self._sums.shape[1])
        slopes[pair] = 1 / chances, -ratio / chances
        if unit == "per-100":
            return 100 * ratio, 100 * slopes
        if unit == "root-mean" and ratio:
            return sqrt(ratio), slopes / (2 * sqrt(ratio))
        return ratio, slopes

    def _error(self, measure: int, slopes: Numbers, samples: int) -> float:
        if samples < 2:
            return inf
        variance = slopes @ self._products[measure] @ slopes
        rounding = 1e-12 * (abs(slopes) @ abs(self._products[measure]) @ abs(slopes))
        return sqrt(variance * samples / (samples - 1)) if variance > rounding else 0.0


def _around(value: float, error: float, samples: int) -> Estimate:
    margin = t_quantile(1 - ALPHA / 2, samples - 1) * error
    return Estimate(value, value - margin, value + margin)


def _wilson(share: float, error: float, samples: int) -> Estimate:
    """It stays within 0 and 1, and is still honest about something that was never seen."""
    if samples < 2:
        return Estimate(share, 0, 1)
    trials = share * (1 - share) / error**2 if error and 0 < share < 1 else samples
    pull = t_quantile(1 - ALPHA / 2, samples - 1) ** 2 / trials
    centre, margin = share + pull / 2, sqrt(pull * max(0, share * (1 - share)) + pull**2 / 4)
    low, high = (centre - margin) / (1 + pull), (centre + margin) / (1 + pull)
    return Estimate(share, min(share, max(0, low)), max(share, min(1, high)))


def standing_out(differences: Sequence[Difference]) -> list[bool]:
    """Holm's method: at most a 5% chance that noise alone marks any of them."""
    marked = [False] * len(differences)
    strongest_first = sorted(range(len(differences)), key=lambda at: -differences[at].errors)
    for place, at in enumerate(strongest_first):
        chance = 1 - ALPHA / 2 / (len(differences) - place)
        if not differences[at].errors > t_quantile(chance, differences[at].samples - 1):
            break
        marked[at] = True
    return marked

"""Estimates and their intervals. A deal, with all of its replays, is one sample.

Every measure is a ratio of two sums, and its error is found by the delta method. Variants play the
same deals, so the error of a difference allows for how their results move together.

Bots that learn bring a second kind of luck. Deals are shared out among the members of an ensemble,
and where those disagree by more than the deals explain, their spread sets the error.
"""

from collections.abc import Collection, Sequence
from copy import copy
from functools import cache
from math import exp, inf, log, sqrt
from typing import NamedTuple

import mpmath
import numpy as np
from numpy.typing import NDArray

from draftpoker.bots.value_model.weights_file import MEMBERS
from draftpoker.lab.measures.measure import Unit

Numbers = NDArray[np.float64]
ALPHA = 0.05
LEAST_DEALS = 20
"""With fewer, no difference is judged. A few deals often agree by chance, and look like proof."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    """The ends of the 95% interval; infinite when there are too few deals to tell."""


class Error(NamedTuple):
    variance: float
    freedom: float

    def margin(self, chance: float = ALPHA) -> float:
        """The change that noise alone exceeds with that chance."""
        return critical_t(int(self.freedom), chance) * sqrt(self.variance) if self.variance else 0

    def p_value(self, change: float) -> float:
        """The chance that noise alone gives so large a change. Any over `ALPHA` counts as 1."""
        if abs(change) <= self.margin():
            return 1
        return _beyond(change / sqrt(self.variance), int(self.freedom)) if self.variance else 0


def _beyond(t: float, freedom: int) -> float:
    """The chance that Student's t is further than that from zero."""
    return float(mpmath.betainc(freedom / 2, 0.5, 0, freedom / (freedom + t * t), regularized=True))


@cache
def critical_t(freedom: int, chance: float = ALPHA) -> float:
    """The value that Student's t is beyond, either way, with that chance."""
    if freedom < 1:
        return inf
    # In logarithms the tail is nearly straight, so the search cannot go astray.
    return exp(
        mpmath.findroot(lambda u: log(_beyond(exp(u), freedom) / chance), (0.7, 1), tol=1e-16)
    )


_UNKNOWN = Error(inf, 0)


class Difference(NamedTuple):
    estimate: Estimate
    errors: tuple[Error, ...]
    """Its errors by deals and by members of the ensemble. To stand out it must clear both."""

    @property
    def is_likely(self) -> bool:
        """Whether its interval leaves out zero, and there were enough deals to judge by."""
        return self.errors != (_UNKNOWN,) and not self.estimate.low <= 0 <= self.estimate.high


class Tally:
    """Running sums, of a size that does not grow with the number of deals."""

    def __init__(self, samples: Numbers, members: Sequence[int] | None = None) -> None:
        """`samples` is by deal, measure, variant, and then sum or chances. `members` is by deal."""
        deals, measures, variants, _ = samples.shape
        flat = samples.reshape(deals, measures, 2 * variants)
        self._sums: Numbers = flat.sum(axis=0)
        self._products: Numbers = np.einsum("dma,dmb->mab", flat, flat)
        self._samples: NDArray[np.int64] = (samples[..., 1] > 0).sum(axis=0)
        self._sums_by_member: Numbers = np.zeros((MEMBERS, *self._sums.shape))
        np.add.at(self._sums_by_member, np.array(members or [0] * deals), flat)

    def __add__(self, other: "Tally") -> "Tally":
        total = copy(self)
        total._sums = self._sums + other._sums
        total._products = self._products + other._products
        total._samples = self._samples + other._samples
        total._sums_by_member = self._sums_by_member + other._sums_by_member
        return total

    def estimate(
        self, measure: int, variant: int, unit: Unit, *, is_learned: bool = False
    ) -> Estimate | None:
        samples = int(self._samples[measure, variant])
        if not samples:
            return None
        value, slopes = self._ratio(measure, variant, unit)
        error = self._by_deals(measure, slopes, samples)
        if is_learned:
            error = _allowing_for(self._by_members(measure, variant, slopes), error)
        if unit == "share":
            return _wilson(value, error, samples)
        return around(value, _at_least_one_deal_off(error, value, samples, unit))

    def difference(
        self, measure: int, variant: int, unit: Unit, base: int = 0, learned: Collection[int] = ()
    ) -> Difference | None:
        """`variant` less `base`. `learned` has those of the two whose learning is their own."""
        samples = int(self._samples[measure, [base, variant]].min())
        if not samples:
            return None
        before, base_slopes = self._ratio(measure, base, unit)
        value, slopes = self._ratio(measure, variant, unit)
        change = value - before if abs(value - before) > 1e-12 * abs(before) else 0.0
        by_deals = self._by_deals(measure, slopes - base_slopes, samples)
        if samples < LEAST_DEALS:
            estimate = around(change, _at_least_one_deal_off(by_deals, change, samples, unit))
            return Difference(estimate, (_UNKNOWN,))
        if not learned:
            return Difference(around(change, by_deals), (by_deals,))
        first, second = (
            self._by_members(measure, side, its_slopes)
            if side in learned
            else self._by_deals(measure, its_slopes, int(self._samples[measure, side]))
            for side, its_slopes in ((base, base_slopes), (variant, slopes))
        )
        # Two sets of as many members are pooled, as in Student's test.
        freedoms = first.freedom, second.freedom
        freedom = sum(freedoms) if len(learned) == 2 else min(freedoms)
        by_members = Error(first.variance + second.variance, freedom)
        estimate = around(change, _allowing_for(by_members, by_deals))
        return Difference(estimate, (by_deals, by_members))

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

    def _by_deals(self, measure: int, slopes: Numbers, samples: int) -> Error:
        if samples < 2:
            return _UNKNOWN
        variance = float(slopes @ self._products[measure] @ slopes)
        rounding = 1e-12 * (abs(slopes) @ abs(self._products[measure]) @ abs(slopes))
        return Error(variance * samples / (samples - 1) if variance > rounding else 0, samples - 1)

    def _by_members(self, measure: int, variant: int, slopes: Numbers) -> Error:
        sums = self._sums_by_member[:, measure]
        members = int((sums[:, 2 * variant + 1] > 0).sum())
        if members < 2:
            return _UNKNOWN
        variance, rounding = (
            ((sums @ slopes) ** 2).sum(),
            1e-24 * (abs(sums) @ abs(slopes)).sum() ** 2,
        )
        return Error(
            float(variance) * members / (members - 1) if variance > rounding else 0, members - 1
        )


def _allowing_for(by_members: Error, by_deals: Error) -> Error:
    """The larger error. Only the excess rests on so few members, so it sets the freedom."""
    if by_members.variance <= by_deals.variance:
        return by_deals
    if by_members.variance == inf:
        return by_members
    share = 1 - by_deals.variance / by_members.variance
    return Error(by_members.variance, min(by_deals.freedom, by_members.freedom / share))


def _at_least_one_deal_off(error: Error, value: float, samples: int, unit: Unit) -> Error:
    """The error, or if a few deals all agreed, that of one of them being off by the whole value."""
    if error.variance or samples >= LEAST_DEALS:
        return error
    scale = max(abs(value), 100 if unit == "per-100" else 1)
    return Error((scale / samples) ** 2, samples - 1)


def around(value: float, error: Error) -> Estimate:
    margin = error.margin()
    return Estimate(value, value - margin, value + margin)


def _wilson(share: float, error: Error, samples: int) -> Estimate:
    """Wilson's interval, which stays within 0 and 1 and is honest about what was never seen."""
    if error.variance == inf:
        return Estimate(share, 0, 1)
    if not error.variance and 0 < share < 1 and samples >= LEAST_DEALS:  # It never varies.
        return Estimate(share, share, share)
    trials = share * (1 - share) / error.variance if error.variance and 0 < share < 1 else samples
    pull = critical_t(int(error.freedom)) ** 2 / trials
    centre, margin = share + pull / 2, sqrt(pull * max(0, share * (1 - share)) + pull**2 / 4)
    low, high = (centre - margin) / (1 + pull), (centre + margin) / (1 + pull)
    return Estimate(share, min(share, max(0, low)), max(share, min(1, high)))


def standing_out(differences: Sequence[Difference], alpha: float = ALPHA) -> list[bool]:
    """Holm's method: a chance of at most `alpha` that noise alone marks any of them."""
    chances = [
        max(error.p_value(each.estimate.value) for error in each.errors) for each in differences
    ]
    changed, limit = len([each for each in differences if each.estimate.value]), 0.0
    for place, chance in enumerate(sorted(chances)[:changed]):
        if chance >= alpha / (changed - place):
            break
        limit = alpha / (changed - place)
    return [chance < limit for chance in chances]

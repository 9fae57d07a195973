"""Quantiles of Student's t. The formulas are from Abramowitz and Stegun, by their numbers."""

from functools import lru_cache
from itertools import count
from math import exp, inf, lgamma, log, log1p, pi, sqrt, tan
from statistics import NormalDist


@lru_cache(maxsize=4096)
def t_quantile(chance: float, freedom: int) -> float:
    """The value that t falls below with this chance, to ten digits."""
    if freedom < 1:
        return inf
    if chance == 0.5:
        return 0.0
    return _exceeded(1 - chance, freedom) if chance > 0.5 else -_exceeded(chance, freedom)


def _exceeded(tail: float, freedom: int) -> float:
    """The value that t exceeds with the chance `tail`, which is under a half."""
    if freedom == 1:
        return 1 / tan(pi * tail)
    if freedom == 2:
        return (1 - 2 * tail) / sqrt(2 * tail * (1 - tail))
    z = -NormalDist().inv_cdf(tail)
    t = _from_normal(z, freedom)
    if freedom > 200 * (1 + z * z):  # The series is exact by now, and lgamma is losing digits.
        return t
    for _ in range(50):  # Newton's method, on logarithms, where the tail is nearly straight.
        log_density = _log_density(t, freedom)
        log_tail = _log_tail(t, freedom, log_density)
        step = (log_tail - log(tail)) * exp(log_tail - log_density) / t
        t *= exp(step)
        if abs(step) < 1e-8:
            break
    return t


def _from_normal(z: float, freedom: int) -> float:
    """A series for t from the normal quantile (26.7.5). With little freedom it is only a start."""
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))


def _log_density(t: float, freedom: int) -> float:
    at_zero = lgamma((freedom + 1) / 2) - lgamma(freedom / 2) - log(freedom * pi) / 2
    return at_zero - (freedom + 1) / 2 * log1p(t * t / freedom)


def _log_tail(t: float, freedom: int, log_density: float) -> float:
    """The log of the tail beyond t, by the incomplete beta function (26.7.1)."""
    if t > 2:
        fraction = _beta_fraction(freedom / 2, 0.5, freedom / (freedom + t * t))
        return log_density + log(t * fraction / freedom)
    fraction = _beta_fraction(0.5, freedom / 2, t * t / (freedom + t * t))
    return log(0.5 - exp(log_density) * t * fraction)


def _beta_fraction(a: float, b: float, x: float) -> float:
    """The incomplete beta function's continued fraction (26.5.8), by Lentz's method."""
    value, numerators, denominators = 1.0, 1.0, inf  # The last two are ratios, of each to the last.
    for n in count(1):
        m = n // 2
        term = x * (-(a + m) * (a + b + m) if n % 2 else m * (b - m)) / ((a + n - 1) * (a + n))
        numerators, denominators = 1 + term / numerators, 1 + term / denominators
        value *= numerators / denominators
        if abs(numerators / denominators - 1) < 1e-15:
            break
    return 1 / value

"""A sweep of three or more steps as curves, with the best step by each measure."""

from collections import defaultdict
from itertools import combinations
from math import isfinite
from typing import NamedTuple

from draftpoker.lab.measures.measure import Headline, Measure
from draftpoker.lab.measures.statistics import Difference, standing_out
from draftpoker.lab.reports import scorecard
from draftpoker.lab.reports.report import Report, Row
from draftpoker.lab.reports.warnings import broken_variants

_LEAST_POINTS = 3


class Curve(NamedTuple):
    measure: Measure
    label: str
    names: list[str]
    heights: list[float | None]
    """By variant, its value from 0 to 1. None where it was not measured."""
    best: list[str]
    """The sound variants that no other clearly beats. It is empty if that is all of them."""


def curves(report: Report) -> list[Curve]:
    """A curve for each measure that can be better or worse, over variants with one baseline."""
    if not report.plan.is_sweep:
        return []
    groups = defaultdict[int, list[int]](list)
    for at, variant in enumerate(report.plan.variants):
        groups[variant.baseline].append(at)
    sweeps = [group for group in groups.values() if len(group) >= _LEAST_POINTS]
    return [curve for places in sweeps for curve in _curves(report, places)]


def _curves(report: Report, places: list[int]) -> list[Curve]:
    rows = [
        (headline, row)
        for _, headline, row in scorecard.rows(report)
        if headline.better in ("higher", "lower")
    ]
    sound = sorted(set(places) - set(broken_variants(report)))
    pairs = {
        (row.measure, first, second): difference
        for _, row in rows
        for first, second in combinations(sound, 2)
        if (difference := report.difference(row.measure, second, first))
    }
    marks = standing_out(list(pairs.values()))
    clear = {pair: pairs[pair] for pair, is_marked in zip(pairs, marks, strict=True) if is_marked}
    names = [variant.name for variant in report.plan.variants]
    return [
        Curve(
            row.measure,
            headline.label,
            [names[at] for at in places],
            _heights(headline, row, places),
            [names[at] for at in _best(headline, row, sound, clear)],
        )
        for headline, row in rows
    ]


def _best(
    headline: Headline,
    row: Row,
    places: list[int],
    clear: dict[tuple[Measure, int, int], Difference],
) -> list[int]:
    beaten = {
        first if headline.merit(difference.estimate.value) > 0 else second
        for (measure, first, second), difference in clear.items()
        if measure is row.measure and abs(difference.estimate.value) >= headline.noticeable
    }
    return [at for at in places if at not in beaten and row.cells[at].estimate] if beaten else []


def _heights(headline: Headline, row: Row, places: list[int]) -> list[float | None]:
    """The scale holds every interval and several noticeable steps, so that noise looks flat."""
    estimates = [row.cells[at].estimate for at in places]
    ends = [end for each in estimates for end in each or () if isfinite(end)] or [0]
    middle, span = (min(ends) + max(ends)) / 2, max(max(ends) - min(ends), 4 * headline.noticeable)
    return [0.5 + (each.value - middle) / span if each else None for each in estimates]

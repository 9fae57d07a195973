"""The few figures that say which variant to keep. The terminal and the page both draw it."""

from itertools import groupby
from math import isfinite
from statistics import mean
from typing import NamedTuple

from draftpoker.lab.measures.catalogue import OWN
from draftpoker.lab.measures.measure import Headline, Unit
from draftpoker.lab.measures.skill import BOTS
from draftpoker.lab.reports import wording
from draftpoker.lab.reports.report import Cell, Report, Row

_HOLDS = {None: "", True: "for all bots", False: "not for all bots"}
KEY = (
    "* is beyond the noise, ? likely. Wins are big bets per 100 hands, swing big bets, and chips "
    "per 100. Settled by: cards out when the winner leads for good."
)


class Figure(NamedTuple):
    value: str = ""
    margin: str = ""
    mark: str = ""


class Line(NamedTuple):
    group: str
    label: str
    figures: list[Figure]
    """One figure for each variant."""


class Change(NamedTuple):
    variant: str
    label: str
    before: str
    after: str
    mark: str
    meaning: str


def lines(report: Report) -> list[Line]:
    found = []
    for group, rows in groupby(_rows(report), lambda each: each[0].group):
        for at, (headline, row) in enumerate(rows):
            figures = [_figure(cell, row.measure.unit) for cell in row.cells]
            found.append(Line("" if at else group, headline.label, figures))
    ratings = [[each.rating for each in variant.opinions] for variant in report.plan.variants]
    if any(ratings):
        figures = [Figure(f"{mean(each):.1f}") if each else Figure() for each in ratings]
        found.append(Line("Fun", "rated, of 5", figures))
    return found


def changes(report: Report) -> list[Change]:
    """The changes that stand out and then the likely ones, each by relative size."""
    found = []
    for (_, label, meaning), row in _rows(report):
        for at, (variant, cell) in enumerate(zip(report.plan.variants, row.cells, strict=True)):
            before, after = row.cells[variant.baseline].estimate, cell.estimate
            if not (_mark(cell) and before and after):
                continue
            was, now = (_short(each.value, row.measure.unit) for each in (before, after))
            upshot = meaning.when_higher if after.value > before.value else meaning.when_lower
            said = ", ".join(filter(None, [upshot, _HOLDS[report.holds(row, at)]]))
            size = abs(after.value - before.value) / (abs(after.value) + abs(before.value))
            change = Change(variant.name, label, was, now, _mark(cell), said)
            found.append(((cell.stands_out, size), change))
    return [change for _, change in sorted(found, key=lambda each: each[0], reverse=True)]


def _rows(report: Report) -> list[tuple[Headline, Row]]:
    rows = [(row.measure.headline, row) for row in report.rows if row.measure.headline]
    groups = {OWN: "Yours"} | ({BOTS: "Chips"} if len(set(report.plan.bot_names)) > 1 else {})
    for row in report.rows:
        if group := groups.get(row.measure.section):
            rows.append((Headline(group, row.measure.label), row))
    return [(headline, row) for headline, row in rows if any(cell.estimate for cell in row.cells)]


def _mark(cell: Cell) -> str:
    """* for a change that stands out, and ? for one whose interval only leaves out zero."""
    is_likely = cell.change and (cell.change.low > 0 or cell.change.high < 0)
    return "*" if cell.stands_out else "?" if is_likely else ""


def _figure(cell: Cell, unit: Unit) -> Figure:
    if cell.estimate is None:
        return Figure()
    value, low, high = cell.estimate
    is_unknown = not isfinite(high) or (unit == "share" and (low, high) == (0, 1))
    margin = "" if is_unknown else f"±{_short((high - low) / 2, unit).strip('+%')}"
    return Figure(_short(value, unit), margin, _mark(cell))


def _short(value: float, unit: Unit) -> str:
    if unit == "share":
        return f"{value:z.0%}"
    return f"{value:+z,.0f}" if unit == "per-100" else wording.figure(value, unit)

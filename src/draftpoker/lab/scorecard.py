"""The few figures that say which variant to keep. The terminal and the page both draw it."""

from math import isfinite
from statistics import mean
from typing import NamedTuple

from draftpoker.lab import wording
from draftpoker.lab.measures import BOTS, OWN, Unit
from draftpoker.lab.report import Cell, Report, Row

_LABELS = {
    "skill.picks": ("Skill", "good picks earn"),
    "skill.betting": ("", "good betting earns"),
    "skill.swing": ("Luck", "swing of one hand"),
    "choices.clear": ("Picks", "clear-cut picks"),
    "choices.forced": ("", "forced picks"),
    "suspense.lead_changes": ("Drama", "lead changes"),
    "suspense.comebacks": ("", "comebacks"),
    "suspense.settled": ("", "settled by"),
    "fairness.dealer": ("Seats", "the dealer wins"),
    "fairness.left_half": ("", "dealer's left wins"),
    "length.passes": ("Time", "laptop passes"),
    "length.minutes": ("", "minutes, estimated"),
    "length.timed_minutes": ("", "minutes, as timed"),
}
_HOLDS = {None: "", True: "holds for all bots", False: "not for all bots"}
KEY = (
    "Wins are big bets per 100 hands; swing is in big bets. Comebacks: behind at half way. "
    "Settled by: cards out when the winner leads for good."
)


class Figure(NamedTuple):
    value: str = ""
    margin: str = ""
    stands_out: bool = False


class Line(NamedTuple):
    group: str
    label: str
    figures: list[Figure]
    """By variant."""


class Change(NamedTuple):
    variant: str
    label: str
    before: str
    after: str
    holds: str
    """Under the other bots, where bots were varied."""


def lines(report: Report) -> list[Line]:
    found = [
        Line(group, label, [_figure(cell, row.measure.unit) for cell in row.cells])
        for group, label, row in _rows(report)
    ]
    ratings = [[each.rating for each in variant.opinions] for variant in report.plan.variants]
    if any(ratings):
        figures = [Figure(f"{mean(each):.1f}") if each else Figure() for each in ratings]
        found.append(Line("Fun", "rated, of 5", figures))
    return found


def changes(report: Report) -> list[Change]:
    """Those on the scorecard that stand out, the largest for its size first."""
    found = []
    for _, label, row in _rows(report):
        for at, (variant, cell) in enumerate(zip(report.plan.variants, row.cells, strict=True)):
            before, after = row.cells[variant.baseline].estimate, cell.estimate
            if cell.stands_out and before and after and row.measure.section != BOTS:
                size = abs(after.value - before.value) / (abs(after.value) + abs(before.value))
                was, now = (_short(each.value, row.measure.unit) for each in (before, after))
                holds = _HOLDS[report.holds(row, at)]
                found.append((size, Change(variant.name, label, was, now, holds)))
    return [change for _, change in sorted(found, key=lambda each: -each[0])]


def _rows(report: Report) -> list[tuple[str, str, Row]]:
    by_key = {row.measure.full_key: row for row in report.rows}
    rows = [(group, label, by_key[key]) for key, (group, label) in _LABELS.items()]
    extras = [("Yours", OWN)]
    if len(set(report.plan.bot_names)) > 1:
        extras.append(("Chips", BOTS))
    for group, section in extras:
        own = [row for row in report.rows if row.measure.section == section]
        rows += [("" if at else group, row.measure.label, row) for at, row in enumerate(own)]
    shown, group_owed = [], ""
    for group, label, row in rows:
        group_owed = group or group_owed
        if any(cell.estimate for cell in row.cells):
            shown.append((group_owed, label, row))
            group_owed = ""
    return shown


def _figure(cell: Cell, unit: Unit) -> Figure:
    if cell.estimate is None:
        return Figure()
    value, low, high = cell.estimate
    margin = _short(max(value - low, high - value), unit) if isfinite(high) else "?"
    return Figure(_short(value, unit), f"±{margin.strip('+%')}", cell.stands_out)


def _short(value: float, unit: Unit) -> str:
    if unit == "share":
        return f"{value:z.0%}"
    return f"{value:+z,.0f}" if unit == "per-100" else wording.figure(value, unit)

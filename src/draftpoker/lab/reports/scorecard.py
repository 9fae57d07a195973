"""The few figures that say which variant to keep. The terminal and the page both draw it."""

from itertools import groupby
from math import isfinite
from statistics import mean
from typing import NamedTuple

from draftpoker.engine.cards.card import with_faces
from draftpoker.lab.measures.catalogue import OWN, SCORECARD
from draftpoker.lab.measures.measure import Headline, Measure, Unit
from draftpoker.lab.measures.skill import BOTS
from draftpoker.lab.reports import wording
from draftpoker.lab.reports.questions import Answer
from draftpoker.lab.reports.report import Report, Row
from draftpoker.lab.reports.warnings import broken_variants

_HOLDS = {None: "", True: "for all bots", False: "not for all bots"}
KEY = (
    "Skill, without bets: 0% if thought gains nothing, 100% if it always wins. "
    "Wins: big bets per 100 hands. Swing: big bets. * sure and noticeable, ? likely."
)
QUESTIONS_TITLE = "Answers: how often given, and chips gained per 100 hands by always giving it"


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
    """A difference from a baseline that is at least likely, and large enough to notice."""

    at: int
    """The variant's place."""
    measure: Measure
    label: str
    before: str
    after: str
    mark: str
    meaning: str
    is_gain: bool | None
    """None where that is a matter of taste."""
    holds: str


def lines(report: Report) -> list[Line]:
    found = []
    for group, entries in groupby(rows(report), lambda each: each[0]):
        for place, (_, headline, row) in enumerate(entries):
            figures = [_figure(report, headline, row, at) for at in range(len(row.cells))]
            found.append(Line("" if place else group, headline.label, figures))
    ratings = [[each.rating for each in variant.opinions] for variant in report.plan.variants]
    if any(ratings):
        figures = [Figure(f"{mean(each):.1f}") if each else Figure() for each in ratings]
        found.append(Line("Fun", "rated, of 5", figures))
    return found


class QuestionLine(NamedTuple):
    variant: str
    prompt: str
    answers: list[tuple[str, str, str]]
    """For each its name, how often it is given, and what always giving it wins."""


def question_lines(report: Report) -> list[QuestionLine]:
    def figures(answer: Answer) -> tuple[str, str, str]:
        value, _, high = answer.gain
        margin = f" ±{_margin(high - value, 'per-100')}" if isfinite(high) else ""
        return (
            with_faces(answer.name),
            short(answer.share, "share"),
            short(value, "per-100") + margin,
        )

    return [
        QuestionLine(
            variant.name,
            question.quoted,
            [
                *(map(figures, question.answers) if len(question.answers) > 1 else ()),
                ("choosing at random", "", figures(question.at_random)[2]),
            ],
        )
        for variant, questions in zip(report.plan.variants, report.questions, strict=True)
        for question in questions
    ]


def changes(report: Report) -> list[Change]:
    """The changes that stand out and then the likely ones, each in the order of what matters."""
    broken = broken_variants(report)
    found = [
        change
        for _, headline, row in rows(report)
        for at in range(len(row.cells))
        if at not in broken and (change := _change(report, headline, row, at))
    ]
    return sorted(found, key=lambda change: change.mark != "*")


def rows(report: Report) -> list[tuple[str, Headline, Row]]:
    """The scorecard's rows that have a figure, each with its group and its headline."""
    groups = {group: list(map(report.row, measures)) for group, measures in SCORECARD.items()}
    for group, section in (("Yours", OWN), ("Chips", BOTS)):
        groups[group] = [row for row in report.rows if row.measure.section == section]
    return [
        (group, row.measure.headline or Headline(row.measure.label), row)
        for group, its_rows in groups.items()
        for row in its_rows
        if report.is_on_the_scorecard(row.measure) and any(cell.estimate for cell in row.cells)
    ]


def _change(report: Report, headline: Headline, row: Row, at: int) -> Change | None:
    after, change, stands_out, is_likely = row.cells[at]
    before = row.cells[report.plan.variants[at].baseline].estimate
    if not (before and after and change and is_likely):
        return None
    was, now = (short(each.value, row.measure.unit) for each in (before, after))
    gain = headline.merit(after.value) - headline.merit(before.value)
    # From +13 to -19 is a large change, but it may leave a seat no further from even.
    if was == now or abs(gain) < max(headline.noticeable, change.high - change.value):
        return None
    return Change(
        at,
        row.measure,
        headline.label,
        was,
        now,
        "*" if stands_out else "?",
        headline.meaning(before.value, after.value),
        gain > 0 if headline.better else None,
        _HOLDS[report.holds(row, at)],
    )


def _figure(report: Report, headline: Headline, row: Row, at: int) -> Figure:
    estimate, unit = row.cells[at].estimate, row.measure.unit
    if estimate is None:
        return Figure()
    value, low, high = estimate
    is_unknown = not isfinite(high) or (unit == "share" and (low, high) == (0, 1))
    change = _change(report, headline, row, at)
    margin = "" if is_unknown else f"±{_margin((high - low) / 2, unit)}"
    return Figure(short(value, unit), margin, change.mark if change else "")


def _margin(margin: float, unit: Unit) -> str:
    """A margin's digits. Only a figure that never varies is given a margin of zero."""
    digits = short(margin, unit).strip("+%")
    return digits if not margin or digits.strip("0.") else f"{digits[:-1]}1"


def short(value: float, unit: Unit) -> str:
    if unit in ("share", "percent"):
        return f"{value:z.0%}"
    return f"{value:+z,.0f}" if unit == "per-100" else wording.figure(value, unit)

"""A report as one self-contained HTML page."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from draftpoker.lab.measures.measure import Section
from draftpoker.lab.reports import scorecard, wording
from draftpoker.lab.reports.report import Report, Row
from draftpoker.lab.reports.sweep import curves
from draftpoker.lab.reports.verdict import other_warnings, verdicts


class _Bar(NamedTuple):
    variant: int
    value: str
    interval: str
    stands_out: bool
    zero: float
    at: float
    low: float
    high: float
    """The last four are percentages of the chart's width."""


def format_page(report: Report) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    page = templates.get_template("page.html").render(
        title=wording.title(report),
        summary=wording.summary(report),
        names=[variant.name for variant in report.plan.variants],
        lines=scorecard.lines(report),
        key=scorecard.KEY,
        questions=scorecard.question_lines(report),
        questions_title=scorecard.QUESTIONS_TITLE,
        changes=scorecard.changes(report),
        verdicts=verdicts(report),
        warnings=other_warnings(report),
        curves=curves(report),
        best_of=wording.best_of,
        opinions=wording.opinions(report),
        sections=[
            (section, [(row.measure.label, _bars(row, rows)) for row in rows])
            for section, rows in _not_shown_already(report)
        ],
        footer=[*wording.setting(report), *wording.footnotes(report)],
    )
    # As references, so that the page is right however a shell saves it.
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _not_shown_already(report: Report) -> Iterator[tuple[Section, list[Row]]]:
    """The rows that the scorecard lacks."""
    for section, rows in report.sections():
        others = [row for row in rows if not report.is_on_the_scorecard(row.measure)]
        if others:
            yield section, others


def _bars(row: Row, neighbours: list[Row]) -> list[_Bar]:
    unit = row.measure.unit
    least, most = wording.scale(neighbours, unit)

    def across(value: float) -> float:
        return round(100 * (min(max(value, least), most) - least) / (most - least), 2)

    return [
        _Bar(
            variant,
            wording.figure(estimate.value, unit),
            wording.interval(estimate, unit),
            stands_out,
            *map(across, (0, *estimate)),
        )
        for variant, (estimate, _, stands_out, _) in enumerate(row.cells)
        if estimate
    ]

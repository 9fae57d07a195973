"""What moved between two runs of one comparison, when a file was edited in between."""

from collections.abc import Iterator
from math import hypot, sqrt

from draftpoker.lab.measures.measure import Unit
from draftpoker.lab.measures.statistics import Estimate
from draftpoker.lab.reports import scorecard
from draftpoker.lab.reports.report import Report


def what_moved(before: Report, now: Report) -> list[str]:
    """A line for each figure that changed by more than its margins, as "Name: label 1 -> 2"."""
    earlier, found = {label: estimate for label, estimate, _ in _figures(before)}, []
    for label, estimate, unit in _figures(now):
        was = earlier.get(label, estimate)
        margin = hypot(was.high - was.low, estimate.high - estimate.low) / 2
        old, new = (scorecard.short(each.value, unit) for each in (was, estimate))
        if old != new and abs(estimate.value - was.value) > margin:
            found.append(f"{label} {old} -> {new}")
    return found


def _figures(report: Report) -> Iterator[tuple[str, Estimate, Unit]]:
    for at, variant in enumerate(report.plan.variants):
        for _, headline, row in scorecard.rows(report):
            if estimate := row.cells[at].estimate:
                yield f"{variant.name}: {headline.label}", estimate, row.measure.unit
        for question in report.questions[at]:
            for answer in question.answers:
                margin = 1 / sqrt(question.asked)  # The widest that a share's 95% margin can be.
                share = Estimate(answer.share, answer.share - margin, answer.share + margin)
                yield f"{variant.name}: {answer.name} is given", share, "share"
                yield f"{variant.name}: always {answer.name}", answer.gain, "per-100"

"""A report as CSV: a row for each measure of each variant."""

import json
from collections.abc import Iterator
from math import isfinite

from draftpoker.lab.measures.statistics import Estimate
from draftpoker.lab.reports.report import Report
from draftpoker.store.files.export import format_csv
from draftpoker.version import __version__

_HEADER = (
    *("variant", "measure", "value", "ci95_low", "ci95_high"),
    *("difference", "difference_low", "difference_high", "stands_out"),
    *("players", "hands", "bots", "stack", "seed", "version", "rules"),
)


def format_table(report: Report) -> str:
    return format_csv([_HEADER, *_rows(report)])


def _rows(report: Report) -> Iterator[list[object]]:
    plan = report.plan
    for at, variant in enumerate(plan.variants):
        seed = "" if variant.recorded else plan.seed
        run = (variant.players, report.hands[at], ",".join(plan.lineup(variant)), plan.stack, seed)
        source = (*run, __version__, json.dumps(variant.settled.to_mapping()))
        for measure, cells in report.rows:
            estimate, change, stands_out, _ = cells[at]
            if estimate:
                mark = str(stands_out).lower() if change else ""
                figures = (*_numbers(estimate), *_numbers(change))
                yield [variant.name, measure.full_key, *figures, mark, *source]
        for question in report.questions[at]:
            for answer in (*question.answers, question.at_random):
                key = f"questions.{question.prompt}.{answer.name}"
                yield [variant.name, key, *_numbers(answer.gain), *_numbers(None), "", *source]


def _numbers(estimate: Estimate | None) -> list[object]:
    if estimate is None:
        return [""] * 3
    return [round(number, 6) if isfinite(number) else "" for number in estimate]

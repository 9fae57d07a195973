"""A report as the dict that `--json` prints."""

from collections.abc import Iterator
from math import isfinite
from typing import Any

from draftpoker.lab.measures.catalogue import OWN
from draftpoker.lab.measures.fairness import SEAT_CHIPS, SEAT_WINS
from draftpoker.lab.measures.skill import BOTS
from draftpoker.lab.measures.statistics import Estimate
from draftpoker.lab.reports.describing import not_simulated, people_in
from draftpoker.lab.reports.questions import Question
from draftpoker.lab.reports.report import Report
from draftpoker.lab.reports.sweep import curves
from draftpoker.lab.reports.verdict import verdicts
from draftpoker.lab.reports.warnings import warnings
from draftpoker.version import __version__


def as_dict(report: Report) -> dict[str, Any]:
    """The figures for one variant, or for several side by side."""
    plan = report.plan
    variants = [_variant(report, at) for at in range(len(plan.variants))]
    if len(variants) == 1:
        return variants[0]
    lineup = plan.bot_names
    if plan.variants[0].bot or plan.variants[0].recorded:
        lineup = list(dict.fromkeys(name for each in variants for name in each["lineup"]))
    return _settings(report) | {
        "warnings": warnings(report),
        "lineup": lineup,
        "verdict": " ".join(verdicts(report)),
        "best": [
            {"measure": each.measure.full_key, "variants": each.best} for each in curves(report)
        ],
        "variants": variants,
        "differences": list(_differences(report)),
    }


def _differences(report: Report) -> Iterator[dict[str, Any]]:
    variants = report.plan.variants
    for row in report.rows:
        for at, (variant, cell) in enumerate(zip(variants, row.cells, strict=True)):
            if cell.change:
                yield {
                    "variant": variant.name,
                    "against": variants[variant.baseline].name,
                    "measure": row.measure.full_key,
                    **_figure("difference", cell.change),
                    "stands_out": cell.stands_out,
                    "holds": report.holds(row, at),
                }


def _settings(report: Report) -> dict[str, Any]:
    return {
        "version": __version__,
        "seed": report.plan.seed if report.is_simulated else None,
        "stack": report.plan.stack,
        "interrupted": report.interrupted,
        "stopped_when_clear": report.was_clear,
        "not_simulated": list(not_simulated(report.plan)),
    }


def _variant(report: Report, at: int) -> dict[str, Any]:
    variant = report.plan.variants[at]
    seats: list[dict[str, Any]] = [{"wins": None} for _ in range(variant.players)]
    found: dict[str, Any] = {
        "name": variant.name,
        "players": variant.players,
        "hands": report.hands[at],
        **_settings(report),
        "warnings": warnings(report, only=at),
        "lineup": report.plan.lineup(variant),
        "simulated": not variant.recorded,
        "people": people_in(variant),
        "opinions": [{"rating": each.rating, "note": each.note} for each in variant.opinions],
        "rules": variant.settled.to_mapping(),
        "seats": seats,
        "questions": list(map(_question, report.questions[at])),
    }
    for measure, cells in report.rows:
        section, estimate = measure.section, cells[at].estimate
        if section in (SEAT_CHIPS, SEAT_WINS):
            place, key = measure.key.split(".")
            if estimate and section == SEAT_CHIPS:
                seats[int(place)] |= _figure(key, estimate)
            elif estimate:
                seats[int(place)][key] = _figure("value", estimate)
        elif section == OWN and not estimate:
            found.setdefault(section.key, {})[measure.key] = None
        elif estimate:
            figure = _figure("chips_per_100" if section == BOTS else "value", estimate)
            found.setdefault(section.key, {})[measure.key] = figure
    return found


def _question(question: Question) -> dict[str, Any]:
    return {
        "prompt": question.prompt,
        "asked": question.asked,
        "answers": [
            {
                "answer": each.name,
                "share": round(each.share, 6),
                **_figure("chips_per_100", each.gain),
            }
            for each in question.answers
        ],
        "at_random": _figure("chips_per_100", question.at_random.gain),
    }


def _figure(key: str, estimate: Estimate) -> dict[str, Any]:
    value, *ends = (round(number, 6) + 0.0 if isfinite(number) else None for number in estimate)
    return {key: value, "ci95": ends}

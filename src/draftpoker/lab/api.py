"""The lab's public functions."""

import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

from draftpoker.bots.base import Bot
from draftpoker.bots.registry import as_lineup
from draftpoker.engine.errors import quoted
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import USUAL_STACK
from draftpoker.lab.reports.json_report import as_dict
from draftpoker.lab.reports.report import Report
from draftpoker.lab.reports.terminal import report_text
from draftpoker.lab.run.plan import OwnMeasures, Plan, PlanError, Variant
from draftpoker.lab.run.runner import run, seed_or_new
from draftpoker.lab.run.variants import with_distinct_names
from draftpoker.store.files.rules_file import as_rules
from draftpoker.store.paths import typed_path


class Results:
    """The public face of a report. It prints as its scorecard."""

    def __init__(self, report: Report) -> None:
        self._report = report

    def to_dict(self) -> dict[str, Any]:
        """The figures as `--json` prints them."""
        return as_dict(self._report)

    def __str__(self) -> str:
        return report_text(self._report)


def simulate(
    rules: Rules | str,
    *,
    players: int = 6,
    hands: int = 2000,
    bots: Sequence[str | Bot] = ("casual",),
    seed: int | None = None,
    stack: int = USUAL_STACK,
    jobs: int | None = None,
    executor: Executor | None = None,
    measures: OwnMeasures | None = None,
    rows: str | os.PathLike[str] | None = None,
) -> Results:
    """Play bots against each other: on `executor`, or else on `jobs` processes, or every core."""
    rules = as_rules(rules)
    variants = (Variant(rules.game, rules, players),)
    plan = Plan(variants, tuple(as_lineup(bots)), hands, seed_or_new(seed), stack, measures or {})
    return _results_of(plan, jobs, executor, rows)


def compare(
    variants: Iterable[Rules | str] | Mapping[str, Rules | str],
    *,
    players: int = 6,
    hands: int = 2000,
    bots: Sequence[str | Bot] = ("casual",),
    seed: int | None = None,
    stack: int = USUAL_STACK,
    jobs: int | None = None,
    executor: Executor | None = None,
    measures: OwnMeasures | None = None,
    rows: str | os.PathLike[str] | None = None,
) -> Results:
    """Simulate each variant on the same deals, and set the others against the first."""
    named = with_distinct_names(
        Variant(name, as_rules(rules), players) for name, rules in _with_names(variants)
    )
    if len(named) < 2:
        raise PlanError("compare needs two variants, like compare(['yoker', 'yoker-jokers']).")
    plan = Plan(named, tuple(as_lineup(bots)), hands, seed_or_new(seed), stack, measures or {})
    return _results_of(plan, jobs, executor, rows)


def _results_of(
    plan: Plan, jobs: int | None, executor: Executor | None, rows: str | os.PathLike[str] | None
) -> Results:
    folder = None if rows is None else typed_path(rows)
    return Results(run(plan, jobs=jobs, executor=executor, rows=folder))


def _with_names(
    variants: Iterable[Rules | str] | Mapping[str, Rules | str],
) -> list[tuple[str, Rules | str]]:
    if isinstance(variants, Mapping):
        return [(str(name), rules) for name, rules in variants.items()]
    if isinstance(variants, str) or not isinstance(variants, Iterable):
        raise PlanError(f"variants cannot be {quoted(variants)}. Give a list, or a dict by name.")
    return [(each.game if isinstance(each, Rules) else str(each), each) for each in variants]

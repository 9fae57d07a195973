"""A run's progress on standard error: figures that tighten on a terminal, and elsewhere a line."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console, Group
from rich.live import Live
from rich.text import Text

from draftpoker.lab.reports.report import Report
from draftpoker.lab.reports.terminal import figures_so_far
from draftpoker.lab.run.batches import Total
from draftpoker.lab.run.plan import Plan
from draftpoker.lab.run.runner import Progress

SECONDS_A_REDRAW, SECONDS_A_LINE = 0.7, 10


@contextmanager
def showing_progress(plan: Plan) -> Iterator[Progress]:
    console, shown_at = Console(stderr=True, highlight=False), monotonic()
    most = f" of {'at most ' * bool(plan.looks)}{max(map(plan.hands_of, plan.variants)):,}"
    # It is redrawn by hand: a drawing thread would not survive the fork into workers.
    live = Live(console=console, transient=True, auto_refresh=False, redirect_stdout=False)

    def show(doing: str, total: Total | None) -> None:
        nonlocal shown_at
        line, waited = f"{doing}{most if total else ''}…", monotonic() - shown_at
        if not console.is_terminal:
            if waited >= SECONDS_A_LINE:
                print(f"draftpoker: {line}", file=sys.stderr)
                shown_at = monotonic()
        elif total is None:
            live.update(Text(line, "dim"), refresh=True)
        elif waited >= SECONDS_A_REDRAW:
            figures = figures_so_far(Report(plan, total), console)
            live.update(Group(*figures, Text(line, "dim")), refresh=True)
            shown_at = monotonic()

    if console.is_terminal:
        with live:
            yield show
    else:
        yield show

"""Running a plan from the command line: its progress, its report and its files."""

import json
import re
import sys
from pathlib import Path

import typer
from rich.console import Console

from draftpoker.cli.progress import showing_progress
from draftpoker.engine.errors import DraftPokerError
from draftpoker.lab.reports.csv_table import format_table
from draftpoker.lab.reports.json_report import as_dict
from draftpoker.lab.reports.page import format_page
from draftpoker.lab.reports.report import Report
from draftpoker.lab.reports.terminal import print_report
from draftpoker.lab.run.plan import Plan
from draftpoker.lab.run.runner import run
from draftpoker.store.files.hand_file import save_hand
from draftpoker.store.files.toml_file import errors_naming
from draftpoker.store.paths import typed_path


def chosen_form(*, full: bool, **formats: bool) -> str:
    """The form of report asked for. --full adds nothing to JSON, CSV or the page."""
    chosen = [name for name, is_chosen in formats.items() if is_chosen]
    if len(chosen) > 1:
        raise DraftPokerError("Choose one of --json, --csv and --html.")
    return chosen[0] if chosen else "full" if full else "scorecard"


def run_and_print(
    plan: Plan, form: str, jobs: int | None, rows: Path | None, save_hands: Path | None = None
) -> Report:
    for flag, folder in (("--rows", rows), ("--save-hands", save_hands)):
        if str(folder).startswith("--"):
            raise DraftPokerError(f"{flag} needs a folder before {folder}, like {flag} out.")
    if save_hands:
        save_hands = typed_path(save_hands)
        with errors_naming(save_hands):
            save_hands.mkdir(parents=True, exist_ok=True)
    try:
        with showing_progress(plan) as show:
            report = run(plan, jobs=jobs, rows=typed_path(rows) if rows else None, on_progress=show)
    except KeyboardInterrupt:
        print("draftpoker: Stopped before there was a hand to report on.", file=sys.stderr)
        raise typer.Exit(130) from None
    try:
        if save_hands:  # First, since whatever reads the report may stop reading.
            _save_notable(report, save_hands)
    finally:
        _print(report, form)
    if report.interrupted:
        raise typer.Exit(130)
    return report


def _print(report: Report, form: str) -> None:
    if form == "json":
        print(json.dumps(as_dict(report)))
    elif form in ("csv", "html"):
        print(format_table(report) if form == "csv" else format_page(report), end="")
    else:
        print_report(report, Console(highlight=False), full=form == "full")


def _save_notable(report: Report, folder: Path) -> None:
    plan, saved = report.plan, 0
    for variant, reason, record in report.notable_hands():
        name = plan.variants[variant].name
        slug = re.sub(r"\W+", "-", name).strip("-")[-60:]
        prefix = f"{variant + 1}-" if len(plan.variants) > 1 else ""
        bots = ", ".join(plan.lineup(plan.variants[variant]))
        comment = f"{reason} of {name}, seed {plan.seed}, played by {bots}"
        save_hand(folder / f"{prefix}{slug}-{reason}.toml", record, comment, record.replay().stacks)
        saved += 1
    print(f"Saved {saved} hands in {folder}", file=sys.stderr)

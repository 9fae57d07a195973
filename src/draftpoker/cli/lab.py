"""The playtest lab's commands."""

import json
import re
import sys
from itertools import product
from math import prod
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from draftpoker.cli.common import BOTS_HELP, RULES_HELP, Settings, Stack, complete_rules, rules_from
from draftpoker.engine.errors import DraftPokerError, RulesError, quoted
from draftpoker.engine.spelling import squash, whole_number
from draftpoker.engine.table import USUAL_STACK
from draftpoker.paths import typed_path
from draftpoker.store.hand_file import save_hand
from draftpoker.store.rules_file import with_settings
from draftpoker.store.toml_file import errors_naming

if TYPE_CHECKING:
    from draftpoker.lab.plan import Plan, Variant
    from draftpoker.lab.report import Report


def lab(
    context: typer.Context,
    sources: Annotated[
        list[str],
        typer.Argument(metavar="RULES...", help=RULES_HELP, autocompletion=complete_rules),
    ],
    players: Annotated[
        int | None, typer.Option(help="Seats at the table.", show_default="6, or --bots N")
    ] = None,
    hands: Annotated[int, typer.Option(help="Hands to play of each variant.")] = 2000,
    bots: Annotated[str, typer.Option(help=f"{BOTS_HELP} They repeat round the table.")] = "casual",
    seed: Annotated[int | None, typer.Option(help="Repeat a run exactly.")] = None,
    stack: Stack = USUAL_STACK,
    jobs: Annotated[int | None, typer.Option(help="Processes.", show_default="every core")] = None,
    settings: Settings = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Sweep a rule, or players. May be repeated."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    as_html: Annotated[bool, typer.Option("--html", help="Print a web page with charts.")] = False,
    save_hands: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep notable hands as hand files.")
    ] = None,
) -> None:
    from draftpoker.bots.registry import bot_list
    from draftpoker.lab.plan import Plan
    from draftpoker.lab.run import seed_or_new

    if [as_json, as_csv, as_html].count(True) > 1:
        raise DraftPokerError("Choose one of --json, --csv and --html.")
    if len(sources) > 1 and (as_csv or as_html) and re.search(r"\.(csv|html?)$", sources[-1]):
        flag = "--csv" if as_csv else "--html"
        raise DraftPokerError(f"{flag} prints the report. To save it: {flag} > {sources[-1]}")
    lineup = bot_list(bots)
    if players is None:
        players = len(lineup) if whole_number(bots) is not None else max(6, len(lineup))
    variants = _variants(sources, settings, vary or [], players)
    if context.info_name == "compare" and len(variants) < 2:
        raise DraftPokerError("compare needs two variants. Name more rules, or add --vary.")
    lineup = lineup[:1] if len(set(lineup)) == 1 else lineup
    plan = Plan(tuple(variants), tuple(lineup), hands, seed_or_new(seed), stack)
    if save_hands:
        save_hands = typed_path(save_hands)
        with errors_naming(save_hands):
            save_hands.mkdir(parents=True, exist_ok=True)
    try:
        report = _run_with_progress(plan, jobs)
    except KeyboardInterrupt:
        print("draftpoker: Stopped before there was a hand to report on.", file=sys.stderr)
        raise typer.Exit(130) from None
    try:
        if save_hands:  # First, since whatever reads the report may stop reading.
            _save_notable(report, save_hands)
    finally:
        _print(report, as_json, as_csv, as_html)
    raise typer.Exit(130 if report.interrupted else 0)


def _variants(
    sources: list[str], settings: list[str] | None, sweeps: list[str], players: int
) -> list["Variant"]:
    from draftpoker.lab.plan import MOST_VARIANTS, Variant, check_count

    steps = [_steps(sweep) for sweep in sweeps]
    check_count("The number of variants", len(sources) * prod(map(len, steps)), MOST_VARIANTS)
    variants: list[Variant] = []
    for source, *changes in product(sources, *steps):
        rules, seats = rules_from(source, settings), players
        for change in changes:
            key, _, value = change.partition("=")
            try:
                if squash(key) != "players":
                    rules = with_settings(rules, [change])
                elif not (seats := whole_number(value) or 0):
                    raise RulesError(f"players cannot be {quoted(value)}. Use 2 to 10.")
            except RulesError as error:
                raise RulesError(f"--vary: {error}") from None
        name = " ".join(changes if changes and len(sources) == 1 else [source, *changes])
        is_taken = any(variant.name == name for variant in variants)
        variants.append(
            Variant(f"{name} ({len(variants) + 1})" if is_taken else name, rules, seats)
        )
    return variants


def _steps(sweep: str) -> list[str]:
    """``jokers=0,1`` as two settings. A list keeps its commas: ``bet_after=[4,7],[7]``."""
    key, _, typed = sweep.partition("=")
    values = [value.strip() for value in re.findall(r"\s*\[[^\]]*\]|[^,]+", typed)]
    if not values:
        raise RulesError(f"--vary: {quoted(sweep)} has no values. Write it like jokers=0,1,2.")
    return [f"{key.strip()}={value}" for value in values]


def _run_with_progress(plan: "Plan", jobs: int | None) -> "Report":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from draftpoker.lab.run import run

    console = Console(stderr=True)
    # It is redrawn by hand: a drawing thread would not survive the fork into workers.
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        auto_refresh=False,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task, hands = bar.add_task("Hands", total=None), plan.hands * len(plan.variants)

        def show(description: str, completed: float, total: int) -> None:
            bar.update(
                task, description=description, completed=completed, total=total, refresh=True
            )

        return run(
            plan,
            jobs=jobs,
            on_progress=lambda done: show("Hands", done, hands),
            on_learning=lambda part: show("Learning new rules", round(100 * part), 100),
        )


def _print(report: "Report", as_json: bool, as_csv: bool, as_html: bool) -> None:
    from rich.console import Console

    from draftpoker.lab.csv_rows import format_table
    from draftpoker.lab.page import format_page
    from draftpoker.lab.terminal import print_report

    if as_json:
        is_one = len(report.plan.variants) == 1
        print(json.dumps(report.to_dict() if is_one else report.comparison_dict()))
    elif as_csv or as_html:
        print(format_table(report) if as_csv else format_page(report), end="")
    else:
        print_report(report, Console(highlight=False))


def _save_notable(report: "Report", folder: Path) -> None:
    plan, saved = report.plan, 0
    for variant, reason, record in report.notable_hands():
        name = plan.variants[variant].name
        slug = re.sub(r"\W+", "-", name).strip("-")[-60:]
        prefix = f"{variant + 1}-" if len(plan.variants) > 1 else ""
        comment = f"{reason} of {name}, seed {plan.seed}, played by {', '.join(plan.bot_names)}"
        save_hand(folder / f"{prefix}{slug}-{reason}.toml", record, comment)
        saved += 1
    print(f"Saved {saved} hands in {folder}", file=sys.stderr)

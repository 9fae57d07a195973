"""The playtest lab's commands."""

import re
from pathlib import Path
from typing import Annotated

import typer

from draftpoker.cli.common import (
    BOTS_HELP,
    RULES_HELP,
    Settings,
    Stack,
    With,
    complete_rules,
    rules_from,
)
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.spelling import whole_number
from draftpoker.engine.table import MOST_BUY_IN, USUAL_STACK

_SEED_OF_EDITS = 1

Seed = Annotated[int | None, typer.Option(help="Repeat a run exactly.")]
Jobs = Annotated[int | None, typer.Option(help="Processes.", show_default="every core")]
Full = Annotated[bool, typer.Option("--full", help="Print every measure after the scorecard.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV.")]
AsHtml = Annotated[bool, typer.Option("--html", help="Print a web page with charts.")]
RowsFolder = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Write hands.csv and decisions.csv there.")
]


def lab(
    context: typer.Context,
    sources: Annotated[
        list[str],
        typer.Argument(metavar="RULES...", help=RULES_HELP, autocompletion=complete_rules),
    ],
    players: Annotated[
        int | None, typer.Option(help="Seats at the table.", show_default="6, or --bots N")
    ] = None,
    hands: Annotated[
        int | None,
        typer.Option(
            help="Hands to play of each variant.",
            show_default="2000; compare stops when it is clear",
        ),
    ] = None,
    bots: Annotated[str, typer.Option(help=f"{BOTS_HELP} They repeat round the table.")] = "casual",
    seed: Seed = None,
    stack: Stack = USUAL_STACK,
    jobs: Jobs = None,
    settings: Settings = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=A,B,C", help="Sweep a rule, players or bots. May be repeated."),
    ] = None,
    full: Full = False,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    as_html: AsHtml = False,
    rows: RowsFolder = None,
    save_hands: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep notable hands as hand files.")
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Run again whenever a file is saved.")
    ] = False,
) -> None:
    from draftpoker.bots.registry import bot_list
    from draftpoker.cli.lab_run import chosen_form, run_and_print
    from draftpoker.lab.measures.replays import USUAL_HANDS
    from draftpoker.lab.reports.report import Report
    from draftpoker.lab.run.plan import LOOKS, Plan
    from draftpoker.lab.run.runner import seed_or_new
    from draftpoker.lab.run.variants import swept

    form = chosen_form(full=full, json=as_json, csv=as_csv, html=as_html)
    if len(sources) > 1 and (as_csv or as_html) and re.search(r"\.(csv|html?)$", sources[-1]):
        raise DraftPokerError(f"--{form} prints the report. To save it: --{form} > {sources[-1]}")
    lineup = bot_list(bots)
    if players is None:
        players = len(lineup) if whole_number(bots) is not None else max(6, len(lineup))
    lineup = lineup[:1] if len(set(lineup)) == 1 else lineup
    is_comparing = context.info_name == "compare"
    looks = LOOKS if is_comparing and hands is None else ()
    count = hands if hands is not None else looks[-1] if looks else USUAL_HANDS
    # Every edit gets the same deals, so that the baseline is played once.
    seed = _SEED_OF_EDITS if looks and seed is None else seed_or_new(seed)

    def run() -> Report:
        games = [(each, rules_from(each, settings)) for each in sources]
        variants = swept(games, vary or [], players)
        if is_comparing and len(variants) < 2:
            raise DraftPokerError("compare needs two variants. Name more rules, or add --vary.")
        if variants[0].bot and lineup != ["casual"]:
            raise DraftPokerError("--vary bots fills every seat. Leave out --bots.")
        plan = Plan(
            variants,
            tuple(lineup),
            count,
            seed,
            stack,
            keeps_hands=bool(save_hands),
            looks=looks,
            is_sweep=bool(vary),
        )
        return run_and_print(plan, form, jobs, rows, save_hands)

    if watch:
        from draftpoker.cli.watching import run_at_every_save

        run_at_every_save(sources, run)
    else:
        run()


def report(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="GAME|FOLDER",
            help="A game's number in `history`, or a folder of hand files.",
            show_default="the latest game",
        ),
    ] = None,
    against: Annotated[
        str | None, typer.Option(metavar="BOT", help="Set a table of this bot beside them.")
    ] = None,
    hands: Annotated[int, typer.Option(help="With --against: hands for the bots.")] = 2000,
    seed: Seed = None,
    jobs: Jobs = None,
    full: Full = False,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    as_html: AsHtml = False,
    rows: RowsFolder = None,
    code: With = None,
) -> None:
    """Give the lab's measures for hands that were played at a table."""
    from statistics import median_low

    from draftpoker.bots.registry import load_bot
    from draftpoker.cli.lab_run import chosen_form, run_and_print
    from draftpoker.cli.played import played_variants
    from draftpoker.lab.run.plan import MOST_VARIANTS, Plan
    from draftpoker.lab.run.runner import seed_or_new
    from draftpoker.lab.run.variants import beside_bots

    form = chosen_form(full=full, json=as_json, csv=as_csv, html=as_html)
    if against is not None:
        load_bot(against)
    most = MOST_VARIANTS // (2 if against else 1)
    variants = played_variants(source, most, code, needs_code=bool(against or rows))
    stack = median_low(chips for hand in variants[0].recorded for chips in hand.record.stacks)
    if against:
        variants = beside_bots(variants, against)
    plan = Plan(variants, (against or "casual",), hands, seed_or_new(seed), min(stack, MOST_BUY_IN))
    run_and_print(plan, form, jobs, rows)

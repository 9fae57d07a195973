"""Commands that read rules files and hand files."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from draftpoker.cli.common import RULES_HELP, Settings, With, complete_rules, rules_from
from draftpoker.engine.errors import DraftPokerError, IllegalActionError
from draftpoker.store.files.hand_file import load_hand_with, rules_in
from draftpoker.store.files.results import Replayed
from draftpoker.store.files.rules_file import check_fits_a_rules_file, format_rules, named_rules
from draftpoker.store.files.supplied import SuppliedFile, check_supplied, supply
from draftpoker.tui.launch import launch


def rules(
    source: Annotated[
        str | None,
        typer.Argument(metavar="RULES", help=RULES_HELP, autocompletion=complete_rules),
    ] = None,
    settings: Settings = None,
    as_schedule: Annotated[
        bool, typer.Option("--as-schedule", help="Print it as a house game that plays the same.")
    ] = False,
    players: Annotated[
        int, typer.Option(help="With --as-schedule: the table. Yoker differs for 2, 3 and 8.")
    ] = 4,
) -> None:
    """List the presets, or print one as a commented file to edit."""
    if source is not None:
        chosen = rules_from(source, settings)
        check_fits_a_rules_file(chosen)
        if as_schedule and chosen.schedule is None:
            players = min(players, 3) if chosen.draft == "winston" else players
            chosen = chosen.as_schedule(players)
            print(f"# The schedule is the one that {players} players get.")
        print(format_rules(chosen), end="")
        return
    if as_schedule:
        raise DraftPokerError("--as-schedule needs a game, like: rules yoker --as-schedule")
    if settings:
        raise DraftPokerError("--set needs rules to change, like: rules yoker --set jokers=2")
    known = named_rules()
    width = max(len(each.name) for each in known)
    for each in known:
        print(f"{each.name:{width}}  {each.summary}")
    print("\nThe examples that `draftpoker new` lists also play by name.", file=sys.stderr)


def replay(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Hand files.", readable=False)
    ],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print where each hand stands, one line a file.")
    ] = False,
    code: With = None,
) -> None:
    """Step through hand files."""
    supplied = supplied_for(code, files)
    if not as_json:
        hands = [load_hand_with(path, supplied) for path in files]
        launch(lambda app: app.replay_then_exit(hands))
        return
    failed = False
    for path in files:
        try:
            line = position(load_hand_with(path, supplied))
            if "warning" in line:
                print(f"draftpoker: {path}: {line['warning']}", file=sys.stderr)
        except DraftPokerError as error:
            failed = True
            print(f"draftpoker: {error}", file=sys.stderr)
            line = {"error": str(error)}
            if isinstance(error, IllegalActionError):
                line["action"] = error.number
        print(json.dumps(line))
    raise typer.Exit(failed)


def supplied_for(code: list[str] | None, files: list[Path]) -> list[SuppliedFile]:
    """Run the files of --with, and check that those hand files have a use for them."""
    supplied = supply(code or [])
    if supplied and (played := rules_in(files)):
        check_supplied(supplied, played)
    return supplied


def position(replayed: Replayed) -> dict[str, object]:
    hand, difference = replayed.hand, replayed.difference
    views = [hand.view(seat, perfect_memory=True) for seat in range(len(hand.stacks))]
    return {
        "finished": hand.finished,
        "stacks": list(replayed.stacks),
        "cards": [[str(card) for card in view.cards or ()] for view in views],
        "legal": [move for view in views if view.decision for move in view.decision.spelled_out()],
        **({"warning": difference, "replayed_stacks": list(hand.stacks)} if difference else {}),
    }

"""The command line. It parses arguments and hands over; heavy imports wait for their command."""

from typing import Annotated

import typer

from draftpoker.cli import files, game, history, lab, new
from draftpoker.tui.launch import launch
from draftpoker.version import __version__

app = typer.Typer(
    help="Yoker and Five Card Draft: poker in which you draft your hand. "
    "With no command, opens the home screen.",
    pretty_exceptions_enable=False,  # They would print locals, the deck among them.
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(game.play)
app.command()(game.learn)
app.command()(game.resume)
app.command()(history.history)
app.command()(history.standings)
app.command()(history.export)
app.command()(history.delete)
app.command()(history.merge)
app.command()(files.replay)
app.command()(files.rules)
app.command()(new.new)
app.command("simulate", help="Play bots against each other, and report on the game.")(lab.lab)
app.command("compare", help="Simulate variants on the same deals, side by side.")(lab.lab)
app.command()(lab.report)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"draftpoker {__version__}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _home(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        launch()

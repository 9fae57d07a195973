"""Arguments that several commands share."""

import sys
from typing import Annotated

import typer

from draftpoker.engine.errors import RulesError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import small_bet_warning
from draftpoker.store.files.rules_file import as_rules, named_rules, with_settings

RULES_HELP = "A preset, a TOML file, or a Python file that defines RULES."
BOTS_HELP = (
    "A count, or a list of easy, casual, careful, bold, sharp, random, caller, raiser "
    "and file.py:Name."
)


def complete_rules(incomplete: str) -> list[str]:
    return [name for name, _ in named_rules() if name.startswith(incomplete)]


Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change one rule. May be repeated."),
]
With = Annotated[
    list[str] | None,
    typer.Option(
        "--with",
        metavar="FILE.py",
        help="Run the Python file that the game was played with. May be repeated.",
    ),
]
Stack = Annotated[int, typer.Option(help="Each player's chips.")]


def rules_from(source: str, settings: list[str] | None = None) -> Rules:
    """The rules that a RULES argument and its --set options ask for."""
    rules = as_rules(source)
    try:
        rules = with_settings(rules, settings or [])
    except RulesError as error:
        raise RulesError(f"--set: {error}") from None
    if warning := small_bet_warning(rules):
        print(f"draftpoker: {source}: {warning}", file=sys.stderr)
    return rules


def check_seats(source: str, rules: Rules, players: int) -> None:
    """Refuse a table that the rules cannot serve, naming where they came from."""
    try:
        rules.for_players(players)
    except RulesError as error:
        raise RulesError(f"{source}: {error}") from None

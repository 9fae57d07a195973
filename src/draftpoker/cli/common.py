"""Arguments that several commands share."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from draftpoker.engine.custom.trial import try_out
from draftpoker.engine.errors import DesignError, DraftPokerError, RulesError
from draftpoker.engine.games import MOST_GAMES, Game
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import small_bet_warning
from draftpoker.engine.spelling import squash
from draftpoker.store.files.examples import examples
from draftpoker.store.files.game_files import game_named
from draftpoker.store.files.rules_file import as_rules, named_rules, with_settings

RULES_HELP = "A preset, an example, a TOML file, or a Python file that defines RULES."
BOTS_HELP = (
    "A count, or a list of easy, casual, careful, bold, sharp, random, caller, raiser "
    "and file.py:Name."
)


def complete_rules(incomplete: str) -> list[str]:
    return [name for name, _ in (*named_rules(), *examples()) if name.startswith(incomplete)]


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
    return _with_settings(source, as_rules(source), settings or [])


def games_from(sources: Sequence[str], settings: list[str] | None = None) -> list[Game]:
    """A night's games. Among several, each --set goes to those that have its rule."""
    if len(sources) > MOST_GAMES:
        raise RulesError(f"A night has at most {MOST_GAMES} games, not {len(sources)}.")
    games = [game_named(source) for source in sources]

    def has_rule(game: Game, setting: str) -> bool:
        keys = [squash(option.key) for option in game.rules.options]
        return squash(setting.partition("=")[0]) in keys

    # One that no game has goes to the first, which says what is wrong with it.
    unknown = [each for each in settings or [] if not any(has_rule(g, each) for g in games)]
    changed = []
    for source, game in zip(sources, games, strict=True):
        own = [each for each in settings or [] if has_rule(game, each) or each in unknown]
        changed.append(game._replace(rules=_with_settings(source, game.rules, own)))
    return changed


def _with_settings(source: str, rules: Rules, settings: list[str]) -> Rules:
    try:
        rules = with_settings(rules, settings)
    except RulesError as error:
        raise RulesError(f"--set: {error}") from None
    if warning := small_bet_warning(rules):
        print(f"draftpoker: {source}: {warning}", file=sys.stderr)
    return rules


def check_seats(source: str, rules: Rules, players: int) -> None:
    """Refuse a table that the rules cannot serve, naming where they came from."""
    try:
        try_out(rules.for_players(players), players)
    except RulesError as error:
        raise RulesError(f"{source}: {error}") from None
    except DesignError as error:
        raise DraftPokerError(f"{source}, with {players} players: {error}") from None

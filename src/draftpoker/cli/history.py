"""Commands that read and tidy the saved games."""

import sys
from contextlib import closing
from pathlib import Path
from textwrap import fill
from typing import Annotated

import typer

from draftpoker.cli.common import With
from draftpoker.engine.errors import DraftPokerError, quoted
from draftpoker.engine.names import clean_name
from draftpoker.engine.spelling import did_you_mean
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import DamagedGame, GameEntry, list_games, titles_played
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.database.season import (
    counted_as,
    merge_names,
    merged_names,
    separate_name,
)
from draftpoker.store.files.supplied import SuppliedFile, check_supplied, supply
from draftpoker.store.paths import typed_path
from draftpoker.text.games import night_title
from draftpoker.text.lines import counted

Game = Annotated[
    int | None,
    typer.Argument(metavar="GAME", help="Its number in `history`.", show_default="the latest"),
]


def history() -> None:
    """List saved games, the latest first."""
    with closing(Database()) as database:
        games, titles = list_games(database), titles_played(database)
    if not games:
        print("No game has been played yet.")
        return
    for game in games:
        _print_game(game, titles[game.key])


def standings() -> None:
    """Add up all saved games, by name."""
    from draftpoker.store.database.season import season_of
    from draftpoker.text.recap import HEADER, NO_SEASON, season_lines

    with closing(Database()) as database:
        careers, problems = season_of(database)
    print("\n".join([HEADER, *map("".join, season_lines(careers))]) if careers else NO_SEASON)
    for problem in problems:
        print(f"draftpoker: {problem}", file=sys.stderr)


def export(
    game: Game = None,
    folder: Annotated[Path, typer.Option("--to", help="The folder to write in.")] = Path(
        "draftpoker-export"
    ),
    code: With = None,
) -> None:
    """Write a game's finished hands as hand files, and its results as CSV."""
    from draftpoker.store.files.export import export_game

    supplied = supply(code or [])
    with closing(Database()) as database:
        entry = find_game(list_games(database), game)
        check_played_with(supplied, database, entry)
        hands, stem, problems = export_game(database, entry, folder := typed_path(folder))
    print(f"Wrote {counted(hands, 'finished hand')} of game {entry.id} to {folder}")
    if stem != f"game-{entry.id}":
        print(f"Another game's files are there, so these are named {stem}-…")
    for problem in problems:
        print(f"draftpoker: {problem} It is left out.", file=sys.stderr)
    raise typer.Exit(1 if problems else 0)


def delete(
    game: Annotated[int, typer.Argument(metavar="GAME", help="Its number in `history`.")],
    is_sure: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Delete a saved game, and take it out of the standings."""
    with closing(Database()) as database:
        entry = find_game(list_games(database), game)
        _print_game(entry, titles_played(database)[entry.key])
        if not is_sure:
            typer.confirm("Delete this game and its hands? There is no undo.", abort=True)
        SavedGame(database, entry.key).delete()
    print(f"Deleted game {entry.id}.")


def merge(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A person's name in `standings`.")],
    new: Annotated[
        str | None, typer.Argument(metavar="NEW", help="The name to count it under.")
    ] = None,
    undo: Annotated[bool, typer.Option("--undo", help="Give OLD its own record again.")] = False,
) -> None:
    """Count two names as one person in the standings."""
    from draftpoker.store.database.season import season_of

    if undo == (new is not None):
        raise DraftPokerError("Give two names, like merge Annie Ann, or one after --undo.")
    old = clean_name(old)
    with closing(Database()) as database:
        merged = merged_names(database)
        if new is None:
            if old.casefold() not in merged:
                raise DraftPokerError(f"{quoted(old)} has not been merged into another name.")
            separate_name(database, old)
            print(f"{old} has a record of their own again.")
            return
        new, people = clean_name(new), [career.name for career in season_of(database).people]
        if counted_as(old, merged).casefold() not in map(str.casefold, people):
            hint = did_you_mean(old, people) or " `draftpoker standings` lists them."
            raise DraftPokerError(f"No person called {quoted(old)} has played.{hint}")
        merge_names(database, old, new)
    print(f"{old} is counted as {new} from now on, on every night.")


def _print_game(game: GameEntry | DamagedGame, played: list[str]) -> None:
    if isinstance(game, DamagedGame):
        print(f"{game.id:3}  {game.problem}")
        return
    line = f"{game.id:3}  {game.date}  {night_title(game.table, played)}: {game.progress}"
    print(fill(line, 78, subsequent_indent=" " * 5))
    nets = ", ".join(f"{player.name} {player.net:+,}" for player in game.table.standings)
    print(fill(nets, 78, initial_indent=" " * 5, subsequent_indent=" " * 5))


def check_played_with(
    supplied: list[SuppliedFile], database: Database, game: GameEntry | DamagedGame
) -> None:
    """Refuse a file of --with that the game has never used."""
    if supplied:
        in_force = [each.rules for each in game.table.games] if isinstance(game, GameEntry) else []
        check_supplied(supplied, in_force + SavedGame(database, game.key).rules_played())


def find_game(
    games: list[GameEntry | DamagedGame], wanted: int | None, kind: str = ""
) -> GameEntry | DamagedGame:
    for game in games:
        if wanted in (None, game.id):
            return game
    if wanted is None:
        raise DraftPokerError(f"There is no {kind}game yet. `draftpoker` starts one.")
    raise DraftPokerError(f"There is no {kind}game {wanted}. `draftpoker history` lists them.")

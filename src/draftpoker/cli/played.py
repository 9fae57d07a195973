"""Finding the hands that `report` is asked about."""

import os
import sys
from contextlib import closing

from draftpoker.cli.history import find_game
from draftpoker.engine.errors import DraftPokerError
from draftpoker.lab.run.plan import Recorded, Variant
from draftpoker.lab.run.variants import as_played
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.playtests import Opinion
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.files.hand_file import load_hand
from draftpoker.store.files.toml_file import errors_naming
from draftpoker.store.paths import typed_path
from draftpoker.text.lines import counted


def played_variants(source: str | None, most: int) -> tuple[Variant, ...]:
    """A variant for each set of rules played. What is left out is told on standard error."""
    if source is None or (source.isdecimal() and len(source) < 19):
        hands, opinions, problems = _saved(None if source is None else int(source))
    else:
        hands, opinions, problems = _in_files(source)
    for problem in problems:
        print(f"draftpoker: {problem} It is left out.", file=sys.stderr)
    if not hands:
        place = source if source and not source.isdecimal() else "That game"
        raise DraftPokerError(f"{place} has no finished hand to report on.")
    variants = as_played(hands, opinions)
    most_played = sorted(variants, key=lambda variant: -len(variant.recorded))[:most]
    if left_out := len(variants) - len(most_played):
        print(
            f"draftpoker: {counted(left_out, 'set')} of rules, the least played, did not fit.",
            file=sys.stderr,
        )
    return tuple(variant for variant in variants if variant in most_played)


def _saved(number: int | None) -> tuple[list[Recorded], list[Opinion], list[str]]:
    with closing(Database()) as database:
        game = SavedGame(database, find_game(list_games(database), number).key)
        records, problems = game.finished_hands()
        hands = [Recorded(record, game.timing_of(record.number)) for record in records]
        return hands, game.opinions(), problems


def _in_files(source: str) -> tuple[list[Recorded], list[Opinion], list[str]]:
    path, hands, problems = typed_path(source), [], []
    if os.path.isfile(path):  # noqa: PTH113  # pathlib raises on a name that is too long.
        files = [path]
    else:
        with errors_naming(path):
            files = sorted(each for each in path.iterdir() if each.suffix.lower() == ".toml")
    for file in files:
        try:
            hand = load_hand(file)
        except DraftPokerError as error:
            problems.append(str(error))
            continue
        if hand.finished:
            hands.append(Recorded(hand.record))
        else:
            problems.append(f"{file}: the hand is not finished.")
    return hands, [], problems

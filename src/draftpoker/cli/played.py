"""Finding the hands that `report` is asked about."""

import os
import sys
from contextlib import closing

from draftpoker.cli.files import supplied_for
from draftpoker.cli.history import check_played_with, find_game
from draftpoker.engine.errors import DraftPokerError
from draftpoker.lab.run.plan import Recorded, Variant
from draftpoker.lab.run.variants import as_played
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games, titles_played
from draftpoker.store.database.playtests import Opinion
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.files.hand_file import load_hand_with, rules_in
from draftpoker.store.files.supplied import require_code, supply
from draftpoker.store.files.toml_file import errors_naming
from draftpoker.store.paths import typed_path
from draftpoker.text.lines import counted


def played_variants(
    source: str | None, most: int, code: list[str] | None = None, *, needs_code: bool = False
) -> tuple[Variant, ...]:
    """A variant for each set of rules played. What is left out is told on standard error.

    A saved hand whose code is not loaded is given by its result, unless the report `needs_code`.
    """
    if source is None or (source.isdecimal() and len(source) < 19):
        number = None if source is None else int(source)
        hands, opinions, problems = _saved(number, code, needs_code)
    else:
        hands, opinions, problems = _in_files(source, code)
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


def _saved(
    number: int | None, code: list[str] | None, needs_code: bool
) -> tuple[list[Recorded], list[Opinion], list[str]]:
    supplied = supply(code or [])
    with closing(Database()) as database:
        games = list_games(database)
        titles = {} if number else titles_played(database)
        entry = find_game([each for each in games if each.key in titles] or games, number)
        check_played_with(supplied, database, entry)
        game = SavedGame(database, entry.key)
        records, problems = game.finished_hands()
        if records and needs_code and all(record.rules.lacks_code for record in records):
            require_code(supplied, records[-1].rules)
        hands = []
        for record in records:
            timing = game.timing_of(record.number)
            if not record.rules.lacks_code and (difference := game.difference_in_replay(record)):
                problems.append(difference)
            elif not record.rules.lacks_code:
                hands.append(Recorded(record, timing))
            elif needs_code:
                problems.append(f"Hand {record.number} needs its Python file, as it was then.")
            else:
                hands.append(Recorded(record, timing, game.results_of(record)))
        return hands, game.opinions(), problems


def _in_files(
    source: str, code: list[str] | None
) -> tuple[list[Recorded], list[Opinion], list[str]]:
    path, hands, problems = typed_path(source), [], []
    if os.path.isfile(path):  # noqa: PTH113  # pathlib raises on a name that is too long.
        files = [path]
    else:
        with errors_naming(path):
            files = sorted(each for each in path.iterdir() if each.suffix.lower() == ".toml")
    supplied = supplied_for(code, files)
    if (played := rules_in(files)) and all(rules.lacks_code for rules in played):
        require_code(supplied, played[-1])  # Once, and not for each file.
    for file in files:
        try:
            replayed = load_hand_with(file, supplied)
        except DraftPokerError as error:
            problems.append(str(error))
            continue
        if replayed.difference:
            problems.append(f"{file}: {replayed.difference}")
        elif replayed.hand.finished:
            hands.append(Recorded(replayed.hand.record))
        else:
            problems.append(f"{file}: the hand is not finished.")
    return hands, [], problems

"""A saved game as hand files and results, and CSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from draftpoker.engine.hand import HandRecord
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import DamagedGame, GameEntry
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.files.hand_file import is_free_for, save_hand
from draftpoker.store.files.toml_file import FileError, errors_naming

_HEADER = (
    *("game", "hand", "seat", "player"),
    *("stack_before", "net", "stack_after", "folded", "shown"),
)


class Exported(NamedTuple):
    hands: int
    stem: str
    """What the files' names start with."""
    problems: list[str]
    """One for each hand that is damaged."""


def export_game(database: Database, entry: GameEntry | DamagedGame, folder: Path) -> Exported:
    game = SavedGame(database, entry.key)
    records, problems = game.finished_hands()
    rows = [[entry.id, each.number, *row] for each in records for row in _rows(each, game)]
    # Without the mark, Excel garbles names with accents.
    results = format_csv([_HEADER, *rows]).encode("utf-8-sig")
    with errors_naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
        stem = _free_stem(folder, entry, records, results)
    for record in records:
        save_hand(_hand_path(folder, stem, record), record, result=game.stacks_after(record))
    with errors_naming(path := folder / f"{stem}-results.csv"):
        path.write_bytes(results)
    return Exported(len(records), stem, problems)


def _free_stem(
    folder: Path, entry: GameEntry | DamagedGame, records: list[HandRecord], results: bytes
) -> str:
    """A start for file names that no other game's have. Ids repeat in a new database."""
    unique = "".join(filter(str.isalnum, entry.key[:8]))
    for stem in (f"game-{entry.id}", f"game-{entry.id}-{unique}"):
        sheet = folder / f"{stem}-results.csv"
        # An earlier export of the same game is the start of this one, and loses nothing.
        earlier = sheet.read_bytes().replace(b"\r\n", b"\n") if sheet.exists() else b""
        hands_fit = (is_free_for(_hand_path(folder, stem, record), record) for record in records)
        if results.startswith(earlier) and all(hands_fit):
            return stem
    raise FileError(f"the files {stem}-… hold something else. Choose another folder with --to.")


def _hand_path(folder: Path, stem: str, record: HandRecord) -> Path:
    return folder / f"{stem}-hand-{record.number:04}.toml"


def _rows(record: HandRecord, game: SavedGame) -> Iterator[list[object]]:
    seats = zip(record.players or (), record.stacks, game.results_of(record), strict=True)
    for seat, (name, stack, result) in enumerate(seats, start=1):
        chips = (stack, result.net, stack + result.net)
        yield [seat, name, *chips, str(result.folded).lower(), result.shown]


def format_csv(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return out.getvalue()


def _as_text(cell: object) -> object:
    """The cell, with an apostrophe before text that a spreadsheet would run as a formula."""
    is_risky = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if is_risky else cell

"""A saved game as hand files and a CSV of results."""

from collections.abc import Iterator
from pathlib import Path

from draftpoker.engine.hand import HandRecord
from draftpoker.store.database import Database
from draftpoker.store.hand_file import save_hand
from draftpoker.store.saved_games import GameEntry, SavedGame
from draftpoker.store.spreadsheet import format_csv
from draftpoker.store.toml_file import errors_naming

_HEADER = (
    "game",
    "hand",
    "seat",
    "player",
    "stack_before",
    "net",
    "stack_after",
    "folded",
    "shown",
)


def export_game(database: Database, entry: GameEntry, folder: Path) -> int:
    """Write the finished hands, and give their number."""
    game, rows = SavedGame(database, entry.key), [list[object](_HEADER)]
    summaries = game.summaries()
    with errors_naming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for summary in summaries:
        record = game.finished_hand(summary.number)
        save_hand(folder / f"game-{entry.id}-hand-{summary.number:04}.toml", record)
        rows += ([entry.id, summary.number, *row] for row in _results(record))
    path = folder / f"game-{entry.id}-results.csv"
    with errors_naming(path):
        # Without the mark, Excel garbles names with accents.
        path.write_text(format_csv(rows), encoding="utf-8-sig")
    return len(summaries)


def _results(record: HandRecord) -> Iterator[list[object]]:
    view = record.replay().view()
    assert view.outcome
    for seat, name in enumerate(view.players):
        hand = view.outcome.hands[seat]
        chips = (record.stacks[seat], view.outcome.net[seat], view.stacks[seat])
        yield [
            seat + 1,
            name,
            *chips,
            str(seat not in view.live).lower(),
            hand.main.name if hand else "",
        ]

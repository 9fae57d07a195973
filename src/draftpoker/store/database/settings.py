"""Preferences that outlive a game. Losing them is no disaster, so failures are silent."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.names import clean_name
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import Database, StorageError
from draftpoker.store.database.game_rows import games_from_rows, games_to_rows

_STORED_FIELDS = {
    "ending": "ending",
    "hand_limit": "hand_limit",
    "ante_doubles_every": "stakes_double_every",
    "rotate_every": "rotate_every",
}
"""Fields of a `Table`, by the keys that they are stored under."""


class Display(NamedTuple):
    four_colour: bool = False
    ascii_suits: bool = False
    animation: bool = True
    fast_bots: bool = False
    ascii_only: bool = False
    introductions: bool = True
    large_private_cards: bool = False


def load_display(database: Database) -> Display:
    stored = read_setting(database, "display")
    return Display(**{key: bool(stored[key]) for key in Display._fields if key in stored})


def save_display(database: Database, display: Display) -> None:
    write_setting(database, "display", display._asdict())


def load_last_table(database: Database) -> Table | None:
    """The last new game, as it was set up."""
    stored = read_setting(database, "last_table")
    with suppress(DraftPokerError, ValueError, TypeError, KeyError):
        if "games" not in stored:  # Before database 4.
            stored |= {"games": [[stored["rules"], "", "", None, None]], "rotate_every": 0}
        games = games_from_rows(stored["games"])
        others = {field: stored[key] for key, field in _STORED_FIELDS.items()}
        return Table.seat(games, stored["names"], stored["buy_in"], stored["bots"], **others)
    return None


def save_last_table(database: Database, table: Table) -> None:
    values = {
        "games": games_to_rows(table.games),
        "names": [player.name for player in table.players],
        "bots": [player.bot for player in table.players],
        "buy_in": table.buy_in,
    }
    others = {key: getattr(table, field) for key, field in _STORED_FIELDS.items()}
    write_setting(database, "last_table", values | others)


def load_own_name(database: Database) -> str:
    """The name of whoever plays alone here, or nothing if they have not given one."""
    with suppress(DraftPokerError, KeyError, TypeError):
        return clean_name(read_setting(database, "alone")["name"])
    return ""


def save_own_name(database: Database, name: str) -> None:
    write_setting(database, "alone", {"name": name})


def read_setting(database: Database, key: str) -> dict[str, Any]:
    if database.exists:
        with suppress(StorageError, ValueError, TypeError), database.transaction() as connection:
            query = "SELECT value FROM settings WHERE key = ?"
            return dict(json.loads(connection.execute(query, (key,)).fetchone()[0]))
    return {}


def write_setting(database: Database, key: str, value: dict[str, Any]) -> bool:
    """Write a setting, and say whether that could be done."""
    try:
        with database.transaction(writing=True) as connection:
            query = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
            connection.execute(query, (key, json.dumps(value)))
    except StorageError:
        return False
    return True

"""The last group of people who played together, read from the saved games."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from draftpoker.engine.player import Player
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import Database, StorageError
from draftpoker.store.database.game_rows import DamagedRowError, table_from_json
from draftpoker.store.database.playtests import Timing, timing_from_json

_GAMES_FOR_KEYS = 20
_GAMES_LATEST_FIRST = """
    SELECT state,
        (SELECT timing FROM hands WHERE game = games.key ORDER BY number LIMIT 1),
        (SELECT COUNT(*) FROM hands WHERE game = games.key)
    FROM games ORDER BY updated DESC, id DESC
"""


def last_group(database: Database) -> Table | None:
    """A new table like that of the latest game with two or more people, if there is one.

    Anyone who left early comes last, with the status "left".
    """
    for table, first_hand in _games(database):
        if first_hand:
            table = _with_seats_handed_back(table, first_hand)
        if len([player for player in table.players if player.bot is None]) > 1:
            return _afresh(table)
    return None


def usual_keys(database: Database) -> dict[str, str]:
    """By name in lower case, the key that each person last had to open their cards."""
    tables = [table for table, _ in islice(_games(database), _GAMES_FOR_KEYS)]
    return {p.name.casefold(): p.key for table in reversed(tables) for p in table.players if p.key}


def _games(database: Database) -> Iterator[tuple[Table, Timing | None]]:
    """Each game's table and the timing of its first hand, the latest played first."""
    rows = []
    if database.exists:
        with suppress(StorageError), database.transaction() as connection:
            rows = connection.execute(_GAMES_LATEST_FIRST).fetchall()
    for state, stored_timing, hands in rows:
        timing = timing_from_json(stored_timing)
        # The names in a hand file that someone has looked at are not of people who were here.
        is_only_a_hand_file = hands == 1 and timing is not None and None in timing.seconds
        if not is_only_a_hand_file:
            with suppress(DamagedRowError):
                yield table_from_json(state, "A game"), timing


def _with_seats_handed_back(table: Table, first_hand: Timing) -> Table:
    """The table with people in the seats that they let bots take over."""
    # In a game's first hand, a player's seat is their id.
    people = {seat for seat, is_person in enumerate(first_hand.people) if is_person}
    players = (replace(p, bot=None) if p.id in people else p for p in table.players)
    return replace(table, players=tuple(players))


def _afresh(table: Table) -> Table:
    if len(table.people) < 2:
        # They left one by one because the night was over.
        players = (p if p.bot else replace(p, status="playing") for p in table.players)
        table = replace(table, players=tuple(players))
    fresh = table.afresh()
    gone = [player.name for player in table.players if player.status == "left" and not player.bot]
    absent = (
        Player(at, name, table.buy_in, table.buy_in, status="left")
        for at, name in enumerate(gone, start=len(fresh.players))
    )
    return replace(fresh, players=(*fresh.players, *absent))

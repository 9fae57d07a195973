"""Which games there are."""

import time
from collections import defaultdict
from typing import NamedTuple

from draftpoker.engine.custom.code import printable
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_rows import DamagedRowError, HandSummary, table_from_json

_LATEST_DATE = 2**35
"""The latest time stamp that is shown as a date. Some systems cannot format a later one."""


class GameEntry(NamedTuple):
    id: int
    key: str
    started: float
    over: bool
    table: Table

    @property
    def date(self) -> str:
        if not isinstance(self.started, float) or not 0 <= self.started < _LATEST_DATE:
            return "(no date)"
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.started))

    @property
    def progress(self) -> str:
        played = self.table.hands_played
        hands = "1 hand" if played == 1 else f"{played:,} hands"
        return hands if self.over else f"{hands}, unfinished"

    @property
    def names(self) -> str:
        return ", ".join(player.name for player in self.table.players)


class DamagedGame(NamedTuple):
    """A game whose table cannot be read, though its hands may be."""

    id: int
    key: str
    over: bool
    problem: str


def list_games(database: Database) -> list[GameEntry | DamagedGame]:
    """The latest played first."""
    if not database.exists:
        return []
    with database.transaction() as connection:
        query = "SELECT id, key, started, over, state FROM games ORDER BY updated DESC, id DESC"
        rows = connection.execute(query).fetchall()
    games: list[GameEntry | DamagedGame] = []
    for game_id, key, started, over, state in rows:
        try:
            table = table_from_json(state, f"Game {game_id}")
            games.append(GameEntry(game_id, key, started, bool(over), table))
        except DamagedRowError as error:
            problem = f"{error} `draftpoker export {game_id}` writes out its hands."
            games.append(DamagedGame(game_id, key, bool(over), problem))
    return games


def titles_played(database: Database) -> dict[str, list[str]]:
    """By a night's key, the titles of its finished hands' games, in the order first played."""
    query = """
        SELECT game, json_extract(summary, ?), json_extract(record, '$.rules.game') FROM hands
        WHERE json_valid(summary) AND json_valid(record) GROUP BY 1, 2, 3 ORDER BY min(number)
    """
    titles = defaultdict[str, list[str]](list)
    if database.exists:
        with database.transaction() as connection:
            rows = connection.execute(query, (f"$[{HandSummary._fields.index('game')}]",))
            for key, title, name in rows:
                titles[key].append(printable(title or str(name).replace("-", " ").title()))
    return titles

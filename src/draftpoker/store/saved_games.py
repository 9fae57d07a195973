"""Saved games: a table, and every hand dealt at it."""

import json
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields
from typing import Any, NamedTuple

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import Player, Table
from draftpoker.store.database import Database, StorageError
from draftpoker.store.folders import make_private_folder
from draftpoker.store.hand_file import record_from_mapping, record_to_mapping


class GameEntry(NamedTuple):
    id: int
    key: str
    started: float
    over: bool
    table: Table

    @property
    def date(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.started))

    @property
    def progress(self) -> str:
        played = self.table.hands_played
        hands = "1 hand" if played == 1 else f"{played:,} hands"
        return hands if self.over else f"{hands}, unfinished"

    @property
    def names(self) -> str:
        return ", ".join(player.name for player in self.table.players)


class HandSummary(NamedTuple):
    """What was public at the end of a hand. Players are given by id."""

    number: int
    pot: int
    winners: list[int]
    best_value: int
    """Of the best high hand shown; 0 without a showdown."""
    best_player: int
    nets: list[int]
    """By id, chips won in the whole game so far."""


def list_games(database: Database) -> list[GameEntry]:
    """The latest played first. One that cannot be read does not hide the others."""
    if not database.exists:
        return []
    with database.transaction() as connection:
        query = "SELECT id, key, started, over, state FROM games ORDER BY updated DESC, id DESC"
        rows = connection.execute(query).fetchall()
    games = []
    for game_id, key, started, over, state in rows:
        with suppress(StorageError), _reading(database):
            games.append(GameEntry(game_id, key, started, bool(over), _table_from(state)))
    return games


class SavedGame:
    """One game's record. What cannot be written waits in memory, and goes with the next save."""

    def __init__(self, database: Database, key: str | None = None) -> None:
        self._database = database
        self._key = key or secrets.token_hex(8)
        self._is_on_disk = key is not None
        self._unsaved: dict[int, tuple[HandSummary | None, HandRecord]] = {}
        self._lock: Any = None

    def claim(self) -> None:
        """Keep other copies of the program out of this game, until `release` or this one dies."""
        from filelock import FileLock, Timeout  # Slow to import, and the home screen needs none.

        if self._lock is None:
            folder = self._database.path.with_name("locks")
            lock = FileLock(folder / f"{self._key}.lock", timeout=0, mode=0o600)
            try:
                make_private_folder(folder)
                self._lock = lock.acquire().lock
            except Timeout:
                raise StorageError("That game is open in another window. Quit it there.") from None
            except OSError:
                pass  # Where no lock can be made, no other copy can save either.

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def save(self, table: Table, hand: Hand) -> None:
        """One transaction, whose cost does not depend on how long the game has run."""
        record, now = hand.record, time.time()
        self._unsaved[record.number] = (_summarise(table, hand), record)
        with self._database.transaction(writing=True) as connection:
            self.claim()
            game = (now, table.over and hand.finished, _table_json(table), self._key)
            update = "UPDATE games SET updated = ?, over = ?, state = ? WHERE key = ?"
            if not connection.execute(update, game).rowcount:
                insert = "INSERT INTO games (started, updated, over, state, key) VALUES (?,?,?,?,?)"
                connection.execute(insert, (now, *game))
            for number, (summary, unsaved) in self._unsaved.items():
                texts = (summary and json.dumps(summary), json.dumps(record_to_mapping(unsaved)))
                replace = "INSERT OR REPLACE INTO hands VALUES (?,?,?,?)"
                connection.execute(replace, (self._key, number, *texts))
        self._unsaved.clear()
        self._is_on_disk = True

    def latest(self) -> tuple[Table, Hand]:
        with self._database.transaction() as connection, _reading(self._database):
            state, record = connection.execute(
                "SELECT state, record FROM games JOIN hands ON game = key "
                "WHERE key = ? ORDER BY number DESC LIMIT 1",
                (self._key,),
            ).fetchone()
            return _table_from(state), record_from_mapping(json.loads(record)).replay()

    def summaries(self) -> list[HandSummary]:
        """Of finished hands, in order."""
        found: dict[int, HandSummary | None] = {}
        if self._is_on_disk:
            query = "SELECT number, summary FROM hands WHERE game = ? AND summary NOT NULL"
            with self._database.transaction() as connection, _reading(self._database):
                rows = connection.execute(query, (self._key,))
                found = {number: HandSummary(*json.loads(text)) for number, text in rows}
        found |= {number: summary for number, (summary, _) in self._unsaved.items()}
        return [summary for _, summary in sorted(found.items()) if summary]

    def finished_hand(self, number: int) -> HandRecord:
        """A hand that is still being played is never given out."""
        if number in self._unsaved and self._unsaved[number][0]:
            return self._unsaved[number][1]
        query = "SELECT record FROM hands WHERE game = ? AND number = ? AND summary NOT NULL"
        with self._database.transaction() as connection, _reading(self._database):
            [record] = connection.execute(query, (self._key, number)).fetchone()
            return record_from_mapping(json.loads(record)).replay().record


@contextmanager
def _reading(database: Database) -> Iterator[None]:
    try:
        yield
    except (DraftPokerError, ValueError, TypeError, LookupError, AttributeError):
        raise StorageError(f"That game cannot be read from {database.path}.") from None


def _summarise(table: Table, hand: Hand) -> HandSummary | None:
    view = hand.view()
    if view.outcome is None:
        return None
    values = [(made.value, table.seating[seat]) for seat, made in view.outcome.ranked("high")]
    winners = {share.seat for pot in view.outcome.pots for share in pot.shares}
    return HandSummary(
        view.number,
        sum(view.outcome.won),
        [table.seating[seat] for seat in sorted(winners)],
        *max(values, default=(0, 0)),
        [table.player(player_id).net for player_id in range(len(table.players))],
    )


def _table_json(table: Table) -> str:
    players = [_fields_of(player) for player in table.players]
    return json.dumps(_fields_of(table) | {"rules": table.rules.to_mapping(), "players": players})


def _fields_of(item: Table | Player) -> dict[str, Any]:
    return {field.name: getattr(item, field.name) for field in fields(item)}


def _table_from(text: str) -> Table:
    values = json.loads(text)
    values["rules"] = Rules.from_mapping(values["rules"])
    values["players"] = tuple(Player(**player) for player in values["players"])
    values["seating"] = tuple(values["seating"])
    return Table(**values)

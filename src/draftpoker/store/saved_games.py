"""One saved game: a table, and every hand dealt at it."""

import json
import secrets
import sqlite3
import time
from contextlib import suppress
from typing import Any, NamedTuple

from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.table import Table
from draftpoker.folders import make_private_folder
from draftpoker.store.database import Database, StorageError
from draftpoker.store.game_rows import (
    DamagedRowError,
    HandSummary,
    hand_from_json,
    summarise,
    summary_from_json,
    table_from_json,
    table_to_json,
)
from draftpoker.store.hand_file import record_to_mapping
from draftpoker.store.playtests import Opinion, Timing, save_opinion, timing_from_json


class GameInUseError(StorageError):
    """Another copy of the program has the game open."""


class _Waiting(NamedTuple):
    summary: HandSummary | None
    record: HandRecord
    timing: Timing | None


class SavedGame:
    """What cannot be written waits in memory, and goes with the next save."""

    def __init__(self, database: Database, key: str | None = None) -> None:
        self._database = database
        self._key = key or secrets.token_hex(8)
        self._key_on_disk = key
        """Where the saved hands are. It lags behind `_key` until a save has worked."""
        self._updated: float | None = None
        """The game's time stamp, as this copy last read or wrote it."""
        self._unsaved: dict[int, _Waiting] = {}
        self._provisional: HandSummary | None = None
        self._lock: Any = None
        self.news: list[str] = []
        """What the players should be told. Whoever tells them takes it out."""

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
                raise GameInUseError(
                    "That game is open in another window. Quit it there."
                ) from None
            except OSError:
                pass  # Then `save` notices if another copy has been here.

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def save(
        self,
        table: Table,
        hand: Hand,
        timing: Timing | None = None,
        *,
        before_payout: Table | None = None,
    ) -> None:
        """One transaction, whose cost does not depend on how long the game has run.

        With `before_payout`, the hand's last move may yet be taken back, so it is saved as
        unfinished: nothing else may list it or export its deck.
        """
        record, summary = hand.record, summarise(table, hand)
        if before_payout:
            self._provisional, summary, table = summary, None, before_payout
        else:
            self._provisional = None
        self._unsaved[record.number] = _Waiting(summary, record, timing)
        now = time.time()
        with self._database.transaction(writing=True) as connection:
            if self._has_gone_on_elsewhere(connection):
                self.release()
                self._key = secrets.token_hex(8)
                self.claim()
            game_id = self._write(connection, table, table.over and summary is not None, now)
        if self._key_on_disk not in (None, self._key):
            self.news.append(f"Another window has this game too. This one is now game {game_id}.")
        self._key_on_disk, self._updated = self._key, now
        self._unsaved.clear()

    def latest(self) -> tuple[Table, Hand | None]:
        """The hand is None if it is damaged."""
        with self._database.transaction() as connection:
            query = "SELECT id, updated, state FROM games WHERE key = ?"
            game = connection.execute(query, (self._key,)).fetchone()
            query = "SELECT number, record FROM hands WHERE game = ? ORDER BY number DESC LIMIT 1"
            number, record = connection.execute(query, (self._key,)).fetchone() or (1, "")
        if game is None:
            raise DamagedRowError("That game is damaged, and cannot be read.")
        game_id, self._updated, state = game
        table = table_from_json(state, f"Game {game_id}")
        try:
            return table, hand_from_json(record, f"Hand {number} of game {game_id}")
        except DamagedRowError as error:
            self.news.append(f"{error} A new hand is dealt, with the chips as last settled.")
            return table, None

    def finished_numbers(self) -> list[int]:
        return list(self._summary_texts())

    def summaries(self) -> list[HandSummary]:
        """Of finished hands, in order, less any whose summary is damaged."""
        found: dict[int, HandSummary | None] = {}
        for number, text in self._summary_texts().items():
            with suppress(DamagedRowError):
                found[number] = summary_from_json(text, f"Hand {number}")
        found |= {number: hand.summary for number, hand in self._unsaved.items()}
        if self._provisional:
            found[self._provisional.number] = self._provisional
        return [summary for _, summary in sorted(found.items()) if summary]

    def finished_hand(self, number: int) -> HandRecord:
        """A hand that is still being played is never given out."""
        if number in self._unsaved and self._unsaved[number].summary:
            return self._unsaved[number].record
        query = "SELECT record FROM hands WHERE game = ? AND number = ? AND summary NOT NULL"
        with self._database.transaction() as connection:
            [record] = connection.execute(query, (self._key_on_disk, number)).fetchone() or [""]
        hand = hand_from_json(record, f"Hand {number}")
        if not hand.finished:
            raise DamagedRowError(f"Hand {number} is damaged: it has lost its ending.")
        return hand.record

    def finished_hands(self) -> tuple[list[HandRecord], list[str]]:
        """Those that can be read, and a problem for each that is damaged."""
        records, problems = [], []
        for number in self.finished_numbers():
            try:
                records.append(self.finished_hand(number))
            except DamagedRowError as error:
                problems.append(str(error))
        return records, problems

    def timing_of(self, number: int) -> Timing | None:
        query = "SELECT timing FROM hands WHERE game = ? AND number = ?"
        with self._database.transaction() as connection:
            [text] = connection.execute(query, (self._key_on_disk, number)).fetchone() or [None]
        return timing_from_json(text)

    def add_opinion(self, opinion: Opinion) -> None:
        save_opinion(self._database, self._key, opinion)

    def _summary_texts(self) -> dict[int, str]:
        if self._key_on_disk is None:
            return {}
        query = "SELECT number, summary FROM hands WHERE game = ? AND summary NOT NULL ORDER BY 1"
        with self._database.transaction() as connection:
            return dict(connection.execute(query, (self._key_on_disk,)))

    def _has_gone_on_elsewhere(self, connection: sqlite3.Connection) -> bool:
        """That can happen if no lock could be made when the game was resumed."""
        try:
            self.claim()
        except GameInUseError:
            return True
        query = "SELECT updated FROM games WHERE key = ?"
        return connection.execute(query, (self._key,)).fetchone() not in (None, (self._updated,))

    def _write(self, connection: sqlite3.Connection, table: Table, over: bool, now: float) -> int:
        game = (now, over, table_to_json(table), self._key)
        update = "UPDATE games SET updated = ?, over = ?, state = ? WHERE key = ?"
        if not connection.execute(update, game).rowcount:
            insert = "INSERT INTO games (started, updated, over, state, key) VALUES (?,?,?,?,?)"
            connection.execute(insert, (now, *game))
            connection.execute(
                "INSERT OR IGNORE INTO hands SELECT ?, number, summary, record, timing FROM hands "
                "WHERE game = ? AND number < ?",
                (self._key, self._key_on_disk, min(self._unsaved)),
            )
        for number, (summary, record, timing) in self._unsaved.items():
            texts = [
                each and json.dumps(each) for each in (summary, record_to_mapping(record), timing)
            ]
            replace = "INSERT OR REPLACE INTO hands VALUES (?,?,?,?,?)"
            connection.execute(replace, (self._key, number, *texts))
        query = "SELECT id FROM games WHERE key = ?"
        return int(connection.execute(query, (self._key,)).fetchone()[0])


class Unsaved(SavedGame):
    """For a hand that is no part of anyone's record, such as a lesson."""

    def save(
        self,
        table: Table,
        hand: Hand,
        timing: Timing | None = None,
        *,
        before_payout: Table | None = None,
    ) -> None:
        pass

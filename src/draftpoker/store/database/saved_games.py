"""One saved game: a table, and every hand dealt at it."""

import json
import secrets
import sqlite3
import time
from contextlib import suppress
from typing import Any, NamedTuple

from draftpoker.engine.errors import DesignError
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import Database, StorageError
from draftpoker.store.database.game_rows import (
    DamagedRowError,
    HandSummary,
    SeatResult,
    Seen,
    hand_from_record,
    reason_from_json,
    record_from_json,
    seat_results,
    seen_from_json,
    summarise,
    summary_from_json,
    table_from_json,
    table_to_json,
)
from draftpoker.store.database.phone_seats import StoredPhones, phones_from_json
from draftpoker.store.database.playtests import (
    Opinion,
    OpinionRow,
    Timing,
    opinion_to_row,
    opinions_from_rows,
    timing_from_json,
)
from draftpoker.store.files.hand_file import record_to_mapping
from draftpoker.store.files.kept_code import with_kept_code
from draftpoker.store.files.results import Replayed
from draftpoker.store.files.supplied import with_options
from draftpoker.store.paths import make_private_folder


class GameInUseError(StorageError):
    """Another copy of the program has the game open."""


class UnplayableHandError(StorageError):
    """A hand is sound, but its game's code is not loaded, or fails when it is played again."""


class Latest(NamedTuple):
    """A saved game as it was left."""

    id: int
    table: Table
    number: int
    """The number of its last hand."""
    record: str
    """That hand, in JSON."""
    seen: Seen | None
    reason: str
    """Why that hand was cancelled, if it was."""


class _HandRow(NamedTuple):
    """A hand as it is stored, in JSON. Only a finished one has a summary."""

    summary: str | None
    record: str
    timing: str | None


class SavedGame:
    """A game's rows in the database, with a copy of them in memory.

    From that copy, a save writes whatever the file lacks: what could not be written earlier, or
    the whole game if the file has been moved or replaced.
    """

    def __init__(self, database: Database, key: str | None = None) -> None:
        self._database = database
        self._key = key or secrets.token_hex(8)
        self._started = time.time()
        self._updated: float | None = None
        """The game's time stamp, as this copy last read or wrote it."""
        self._hands: dict[int, _HandRow] = {}
        self._has_every_hand = key is None
        self._unwritten: set[int] = set()
        self._opinions: list[OpinionRow] = []
        self._provisional: HandSummary | None = None
        self._has_new_key = False
        self._reason = ""
        self._phones_written: StoredPhones | None = None
        self.phones: StoredPhones | None = None
        """The game's phones, which go with the next save."""
        self._lock: Any = None
        self.seen: Seen | None = None
        """Who has looked at what in the hand in play, as last saved."""
        self.news: list[str] = []
        """What the players should be told. Whoever tells them takes it out."""

    @property
    def phones_key(self) -> str:
        """The setting that keeps this game's phones."""
        return f"phones {self._key}"

    def move_to(self, database: Database) -> Database:
        """Save in another database from now on, and give the one that it was saved in."""
        self.release()
        before, self._database = self._database, database
        return before

    def claim(self) -> None:
        """Keep other copies of the program out of this game, until `release` or this one dies."""
        from filelock import FileLock, Timeout  # Slow to import, and the home screen needs none.

        if self._lock is None:
            folder = self._database.path.with_name("locks")
            # A soft lock is a file, which would outlive a crash and shut the game for good.
            path = folder / f"{self._key}.lock"
            lock = FileLock(path, timeout=0, mode=0o600, fallback_to_soft=False)
            try:
                make_private_folder(folder)
                self._lock = lock.acquire().lock
            except Timeout:
                raise GameInUseError(
                    "That game is open in another window. Quit it there."
                ) from None
            except (OSError, NotImplementedError):
                pass  # No lock can be had here, so `save` notices if another copy has been by.

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def save(
        self,
        table: Table,
        hand: Hand,
        timing: Timing | None = None,
        seen: Seen | None = None,
        *,
        title: str = "",
        before_payout: Table | None = None,
        is_over: bool = False,
    ) -> None:
        """Save the table and its hand, at a cost that does not grow with the game.

        With `before_payout`, the hand's last move may yet be taken back, so it is saved as
        unfinished: nothing else may list it or export its deck. A cancelled hand is saved as
        unfinished too, until the next deal takes its place.
        """
        self.seen, self._reason = seen, hand.outcome.reason if hand.outcome else ""
        record, summary = hand.record, summarise(table, hand, title)
        if before_payout:
            self._provisional, summary, table = summary, None, before_payout
        else:
            self._provisional = None
        self._hands[record.number] = _HandRow(
            json.dumps(summary) if summary else None,
            json.dumps(record_to_mapping(record)),
            json.dumps(timing) if timing else None,
        )
        self._unwritten.add(record.number)
        self._write(table, is_over=is_over and hand.finished and not before_payout)

    def is_up_to_date(self) -> bool:
        """Whether the file still holds the latest save. A sync tool may have replaced it."""
        with suppress(StorageError), self._database.transaction() as connection:
            return self._stored_stamp(connection) == self._updated
        return False

    def delete(self) -> None:
        self.claim()
        try:
            with self._database.transaction(writing=True) as connection:
                connection.execute("DELETE FROM hands WHERE game = ?", (self._key,))
                connection.execute("DELETE FROM opinions WHERE game = ?", (self._key,))
                connection.execute("DELETE FROM games WHERE key = ?", (self._key,))
                connection.execute("DELETE FROM settings WHERE key = ?", (self.phones_key,))
        finally:
            self.release()

    def latest(self) -> Latest:
        with self._database.transaction() as connection:
            query = "SELECT id, started, state FROM games WHERE key = ?"
            game = connection.execute(query, (self._key,)).fetchone()
            self._updated = self._stored_stamp(connection)
            self._read_hands(connection)  # All of them, since the file may go at any moment.
            self.phones = self._phones_written = self._stored_phones(connection)
            self._opinions = self._stored_opinions(connection)
        if game is None:
            raise DamagedRowError("That game is damaged, and cannot be read.")
        game_id, self._started, state = game
        table, number = table_from_json(state, f"Game {game_id}"), max(self._hands, default=1)
        record = self._hands[number].record if self._hands else ""
        seen, reason = seen_from_json(state), reason_from_json(state)
        return Latest(game_id, table, number, record, seen, reason)

    def summaries(self) -> list[HandSummary]:
        """The summaries of the finished hands, in order, less any that is damaged."""
        found = []
        for number, row in self._finished_rows().items():
            with suppress(DamagedRowError):
                found.append(summary_from_json(row.summary or "", f"Hand {number}"))
        return [*found, self._provisional] if self._provisional else found

    def finished_hand(self, number: int) -> HandRecord:
        """One hand's record, which can be played. One that is still in play is never given out."""
        record = self._finished_record(number)
        if record.rules.lacks_code:
            files = " and ".join(file.name for file in record.rules.code_files)
            raise UnplayableHandError(
                f"Hand {number} cannot be replayed without {files}, as it was for that hand. "
                "If you have that, write the hand out with `draftpoker export`, and run: "
                f"draftpoker replay FILE {with_options(record.rules)}"
            )
        return record

    def finished_hands(self) -> tuple[list[HandRecord], list[str]]:
        """The finished hands that can be read, even if they lack code, and the others' problems."""
        records, problems = [], []
        for number in self._finished_rows():
            try:
                records.append(self._finished_record(number))
            except (DamagedRowError, UnplayableHandError) as error:
                problems.append(str(error))
        return records, problems

    def results_of(self, record: HandRecord) -> tuple[SeatResult, ...]:
        """By seat, how one of `finished_hands` ended."""
        row, what = self._row(record.number), f"Hand {record.number}"
        results: tuple[SeatResult, ...] = ()
        with suppress(DamagedRowError):
            results = tuple(summary_from_json((row and row.summary) or "", what).results)
        if not results and not record.rules.code_files:  # Older databases kept no results.
            return seat_results(record.replay().view())
        if len(results) != len(record.stacks):
            raise DamagedRowError(f"{what} is damaged: it has lost its result.")
        return results

    def stacks_after(self, record: HandRecord) -> tuple[int, ...]:
        """By seat, the chips that one of `finished_hands` ended with."""
        results = self.results_of(record)
        return tuple(stack + each.net for stack, each in zip(record.stacks, results, strict=True))

    def difference_in_replay(self, record: HandRecord) -> str:
        """How one of `finished_hands` comes out otherwise than it did, if it does."""
        return Replayed(record.replay(), self.stacks_after(record)).difference

    def rules_played(self) -> list[Rules]:
        """The rules of each hand that can be read, finished or not."""
        found = []
        for row in self._every_hand().values():
            with suppress(DamagedRowError):
                found.append(record_from_json(row.record, "A hand").rules)
        return found

    def stored_record(self, number: int) -> str:
        """A hand's record as it is stored, to tell whether two games have the same hand."""
        row = self._row(number)
        return row.record if row else ""

    def timing_of(self, number: int) -> Timing | None:
        row = self._row(number)
        return timing_from_json(row.timing) if row else None

    def add_opinion(self, opinion: Opinion) -> None:
        """Keep a rating, to go with the next save."""
        self._opinions.append(opinion_to_row(opinion))

    def opinions(self) -> list[Opinion]:
        with self._database.transaction() as connection:
            return opinions_from_rows(self._stored_opinions(connection))

    def _finished_record(self, number: int) -> HandRecord:
        """A finished hand's record, checked as far as it can be with the code that is kept."""
        row, what = self._row(number), f"Hand {number}"
        record = record_from_json(row.record if row and row.summary else "", what)
        if record.rules.code_files:
            self.results_of(record)
            record = record._replace(rules=with_kept_code(record.rules))
        if record.rules.lacks_code:
            return record
        try:
            hand = hand_from_record(record, what)
        except DesignError as error:
            raise UnplayableHandError(f"{what} cannot be replayed: {error}") from None
        if not hand.finished:
            raise DamagedRowError(f"{what} is damaged: it has lost its ending.")
        return hand.record

    def _row(self, number: int) -> _HandRow | None:
        return self._hands.get(number) or self._every_hand().get(number)

    def _finished_rows(self) -> dict[int, _HandRow]:
        return {number: row for number, row in sorted(self._every_hand().items()) if row.summary}

    def _every_hand(self) -> dict[int, _HandRow]:
        if not self._has_every_hand:
            with self._database.transaction() as connection:
                self._read_hands(connection)
        return self._hands

    def _read_hands(self, connection: sqlite3.Connection) -> None:
        self._hands, self._has_every_hand = self._stored_hands(connection) | self._hands, True

    def _stored_hands(self, connection: sqlite3.Connection) -> dict[int, _HandRow]:
        query = "SELECT CAST(number AS INTEGER), summary, record, timing FROM hands WHERE game = ?"
        rows = connection.execute(query, (self._key,))
        return {number: _HandRow(*texts) for number, *texts in rows}

    def _stored_phones(self, connection: sqlite3.Connection) -> StoredPhones | None:
        query = "SELECT value FROM settings WHERE key = ?"
        row = connection.execute(query, (self.phones_key,)).fetchone()
        return phones_from_json(row[0]) if row else None

    def _stored_opinions(self, connection: sqlite3.Connection) -> list[OpinionRow]:
        query = "SELECT rules, rating, note FROM opinions WHERE game = ? ORDER BY rowid"
        return connection.execute(query, (self._key,)).fetchall()

    def _stored_stamp(self, connection: sqlite3.Connection) -> float | None:
        query = "SELECT CAST(updated AS REAL) FROM games WHERE key = ?"
        row = connection.execute(query, (self._key,)).fetchone()
        return row[0] if row else None

    def _write(self, table: Table, *, is_over: bool) -> None:
        now = time.time()
        with self._database.transaction(writing=True) as connection:
            is_open_elsewhere = self._is_open_elsewhere()
            if is_open_elsewhere or self._stored_stamp(connection) != self._updated:
                self._prepare_to_write_everything(connection, is_open_elsewhere)
            game = (now, is_over, table_to_json(table, self.seen, self._reason), self._key)
            update = "UPDATE games SET updated = ?, over = ?, state = ? WHERE key = ?"
            if not connection.execute(update, game).rowcount:
                insert = "INSERT INTO games (started, updated, over, state, key) VALUES (?,?,?,?,?)"
                connection.execute(insert, (self._started, *game))
            hands = [(self._key, number, *self._hands[number]) for number in self._unwritten]
            connection.executemany("INSERT OR REPLACE INTO hands VALUES (?,?,?,?,?)", hands)
            opinions = self._opinions[len(self._stored_opinions(connection)) :]
            connection.executemany(
                "INSERT INTO opinions VALUES (?,?,?,?)", [(self._key, *row) for row in opinions]
            )
            if self.phones and self.phones != self._phones_written:
                setting = self.phones_key, json.dumps(self.phones._asdict())
                connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", setting)
            query = "SELECT id FROM games WHERE key = ?"
            [game_id] = connection.execute(query, (self._key,)).fetchone()
        if self._has_new_key:
            self.news.append(f"Another window has this game too. This one is now game {game_id}.")
        self._updated, self._unwritten, self._has_new_key = now, set(), False
        self._phones_written = self.phones

    def _is_open_elsewhere(self) -> bool:
        """Whether another copy has the lock, as it may if none could be made at the resume."""
        try:
            self.claim()
        except GameInUseError:
            return True
        return False

    def _prepare_to_write_everything(
        self, connection: sqlite3.Connection, is_open_elsewhere: bool
    ) -> None:
        """Deal with a file that is not as it was left. If it has play of its own, keep both."""
        stored, oldest = self._stored_hands(connection), min(self._hands)
        self._hands |= {number: row for number, row in stored.items() if number < oldest}
        self._unwritten, self._phones_written = set(self._hands), None
        has_other_hands = any(
            number not in self._hands or (row.summary and row.record != self._hands[number].record)
            for number, row in stored.items()
        )
        is_later = (self._stored_stamp(connection) or 0) > (self._updated or 0)
        if is_open_elsewhere or has_other_hands or is_later:
            self.release()
            self._key, self._has_new_key = secrets.token_hex(8), True
            self.claim()


class Unsaved(SavedGame):
    """A game that is no part of anyone's record, such as a lesson."""

    def is_up_to_date(self) -> bool:
        return True

    def _write(self, table: Table, *, is_over: bool) -> None:
        pass

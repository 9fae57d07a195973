"""The SQLite file that holds saved games and settings."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from draftpoker.engine.errors import DraftPokerError
from draftpoker.store.database.recovery import (
    has_content,
    journal_of,
    keep_backup,
    log_of,
    set_aside_strays,
)
from draftpoker.store.database.sqlite_file import (
    connect,
    is_sound,
    uses_a_write_ahead_log,
    version_of,
)
from draftpoker.store.paths import data_folder, keep_private, make_private_folder

MIGRATIONS = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            key TEXT NOT NULL UNIQUE,
            started REAL NOT NULL,
            updated REAL NOT NULL,
            over INTEGER NOT NULL,
            state TEXT NOT NULL
        )""",
        """CREATE TABLE hands (
            game TEXT NOT NULL REFERENCES games (key),
            number INTEGER NOT NULL,
            summary TEXT,
            record TEXT NOT NULL,
            PRIMARY KEY (game, number)
        )""",
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE hands ADD COLUMN timing TEXT",
        """CREATE TABLE opinions (
            game TEXT NOT NULL,
            rules TEXT NOT NULL,
            rating INTEGER NOT NULL,
            note TEXT NOT NULL
        )""",
    ),
    ("CREATE TABLE merged_names (name TEXT PRIMARY KEY, counted_as TEXT NOT NULL)",),
    (),  # A table's row has several games, which an older release would take for damage.
)
"""The statements that bring each version to the next. Released ones never change."""

UNREADABLE_BYTE = "\ufffd"
"""What a byte that is not UTF-8 is read as, so that one bad row does not fail a whole query."""
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class StorageError(DraftPokerError):
    """Saved games cannot be read or written just now."""


class Database:
    """The one file of saved games, kept with SQLite's rollback journal.

    Each transaction opens it afresh, so a file that was moved or replaced is never written to in
    vain. A damaged or newer file is refused until it changes.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or data_folder()) / "games.sqlite3"
        self._stamp = self.path.with_suffix(".checked")
        self._sound_fingerprint = ""
        """The file as it was when last known to be sound."""
        self._version = 0
        """The file's version, when it was last checked."""
        self._refusals: dict[str, StorageError] = {}
        """Why the file was refused, by its fingerprint at the time."""

    @property
    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110  # pathlib raises in a locked folder.

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with closing(self._open(writing=writing)) as connection, connection:
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
        # SQLite quotes a damaged schema in its message, which Python may then fail to decode.
        except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
            raise self._explained(error) from None
        self._sound_fingerprint = self._fingerprint()

    def close(self) -> None:
        """Note that the file is sound, to spare the next launch from reading all of it."""
        if self._sound_fingerprint:
            with suppress(OSError):
                self._stamp.write_text(self._sound_fingerprint)

    def _open(self, *, writing: bool) -> sqlite3.Connection:
        if not self.exists:
            make_private_folder(self.path.parent)
            self.path.touch(mode=0o600)
        fingerprint = self._fingerprint()
        if fingerprint in self._refusals:
            raise self._refusals[fingerprint]
        if fingerprint != self._sound_fingerprint:
            keep_private(self.path)
            if self.path.parent == data_folder():
                keep_private(self.path.parent)
            set_aside_strays(self.path)
            self._check(is_known_sound=fingerprint == self._read_stamp())
        try:
            return self._connect_to_write()
        except (sqlite3.OperationalError, OSError):
            if writing:
                raise
        # The upgrade has to wait for a reader, for room or for permission. Reading need not.
        in_memory = connect(None)
        with closing(self._connect_to_read()) as original:
            version_of(original)  # `backup` would wait for ever on a locked file; this gives up.
            original.backup(in_memory)
        return _upgraded(in_memory)

    def _connect_to_write(self) -> sqlite3.Connection:
        """A connection to the file. One of an older version is backed up, and then upgraded."""
        if 0 < self._version < len(MIGRATIONS):
            keep_backup(self.path, f"version-{self._version}")
        connection = _upgraded(connect(self.path))
        self._version = len(MIGRATIONS)
        return connection

    def _connect_to_read(self) -> sqlite3.Connection:
        """A connection that will not move a write-ahead log into the file, or need to make one."""
        if not uses_a_write_ahead_log(self.path):
            return connect(self.path)
        return connect(self.path, "mode=ro" if has_content(log_of(self.path)) else "immutable=1")

    def _check(self, *, is_known_sound: bool) -> None:
        with closing(self._connect_to_read()) as connection:
            version = self._version = version_of(connection)
            if version > len(MIGRATIONS):
                raise self._refuse("is from a newer Draft Poker", "Upgrade to use it")
            if not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise self._refuse("belongs to another program", "Move it aside")
            if not is_known_sound and not is_sound(connection):
                raise self._refuse_as_damaged()

    def _read_stamp(self) -> str:
        with suppress(OSError, ValueError):
            return self._stamp.read_text()
        return ""

    def _fingerprint(self) -> str:
        """Text that changes whenever the file or a log beside it does."""
        parts = []
        for path in (self.path, journal_of(self.path), log_of(self.path)):
            with suppress(OSError):
                status = path.stat()
                parts += [status.st_ino, status.st_size, status.st_mtime_ns]
        return str(parts)

    def _explained(self, error: Exception) -> StorageError:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE_CODES or isinstance(error, UnicodeDecodeError):
            return self._refuse_as_damaged()
        if code == sqlite3.SQLITE_BUSY:
            return StorageError(f"Another program is using {self.path}")
        cause = getattr(error, "strerror", None) or error
        return StorageError(f"{str(cause).capitalize()}: {self.path}")

    def _refuse_as_damaged(self) -> StorageError:
        return self._refuse("is damaged", "Move it aside to start afresh")

    def _refuse(self, problem: str, way_out: str) -> StorageError:
        refusal = StorageError(f"{self.path} {problem}, and is left untouched. {way_out}.")
        self._refusals = {self._fingerprint(): refusal}
        return refusal


def _upgraded(connection: sqlite3.Connection) -> sqlite3.Connection:
    """The same connection, to a database of today's version. It is closed if that fails."""
    try:
        # Both are needed for a commit to outlast a flat battery; the second only on macOS.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA journal_mode = DELETE")
        if version_of(connection) < len(MIGRATIONS):
            _migrate(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        version = version_of(connection)  # Another copy may have got there first.
        for statements in MIGRATIONS[version:]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {max(version, len(MIGRATIONS))}")

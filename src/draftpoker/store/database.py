"""The SQLite file that holds saved games and settings."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from draftpoker.engine.errors import DraftPokerError
from draftpoker.folders import data_folder, make_private_folder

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
)
"""The statements that bring each version to the next. Released ones never change."""

UNREADABLE_BYTE = "\ufffd"
"""What a byte that is not UTF-8 is read as, so that one bad row does not fail a whole query."""
_BUSY_SECONDS = 0.25
"""Only another writer makes a save wait, and the screen waits with it."""


class StorageError(DraftPokerError):
    """Saved games cannot be read or written just now."""


class Database:
    """It opens when first used, and tries again after any failure but a damaged or newer file."""

    def __init__(self) -> None:
        self.path = data_folder() / "games.sqlite3"
        self._stamp = self.path.with_suffix(".checked")
        self._connection: sqlite3.Connection | None = None
        self._refusal: StorageError | None = None

    @property
    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110  # pathlib raises in a locked folder.

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        if self._refusal:
            raise self._refusal
        try:
            if self._connection is None and not writing and self._is_frozen:
                with closing(self._open(frozen=True)) as connection:
                    yield connection
                return
            connection = self._connection = self._connection or self._open()
            if writing:
                # A write-ahead log, so that no reader can hold up a save.
                connection.execute("PRAGMA journal_mode = WAL")
            with connection:
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                self._check_version(connection)
                yield connection
        except (sqlite3.Error, OSError) as error:
            self._disconnect()
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise self._refuse("is damaged", "Move it aside to start afresh") from None
            cause = getattr(error, "strerror", None) or error
            raise StorageError(f"{str(cause).capitalize()}: {self.path}") from None

    def close(self) -> None:
        is_sound = self._connection is not None and not self._refusal
        self._disconnect()  # This moves the log into the file.
        if is_sound:
            with suppress(OSError):
                self._stamp.write_text(self._fingerprint())

    @property
    def _is_frozen(self) -> bool:
        """Read-only. SQLite could neither migrate it nor make the files that it needs to read."""
        has_log = os.path.exists(f"{self.path}-wal")  # noqa: PTH110
        is_writable = os.access(self.path.parent, os.W_OK) and os.access(self.path, os.W_OK)
        return self.exists and not has_log and not is_writable

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _open(self, *, frozen: bool = False) -> sqlite3.Connection:
        if not self.exists:
            make_private_folder(self.path.parent)
            self.path.touch(mode=0o600)
        name = f"{self.path.absolute().as_uri()}?immutable=1" if frozen else self.path
        connection = sqlite3.connect(name, uri=frozen, timeout=_BUSY_SECONDS, isolation_level=None)
        connection.text_factory = partial(bytes.decode, errors="replace")
        try:
            self._check_version(connection)
            # Both are needed for a commit to outlast a flat battery; the second only on macOS.
            connection.execute("PRAGMA synchronous = EXTRA")
            connection.execute("PRAGMA fullfsync = ON")
            self._check_pages(connection)
            if _version(connection) < len(MIGRATIONS):
                connection = _moved_to_memory(connection) if frozen else connection
                self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _check_version(self, connection: sqlite3.Connection) -> None:
        if _version(connection) > len(MIGRATIONS):
            raise self._refuse("is from a newer Draft Poker", "Upgrade to use it")

    def _check_pages(self, connection: sqlite3.Connection) -> None:
        """This reads the whole file, so it is skipped if nothing has touched it since `close`."""
        with suppress(OSError, ValueError):
            if self._stamp.read_text() == self._fingerprint():
                return
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self._refuse("is damaged", "Move it aside to start afresh")

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version = _version(connection)
            if not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise self._refuse("belongs to another program", "Move it aside")
            for statements in MIGRATIONS[version:]:
                for statement in statements:
                    connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {max(version, len(MIGRATIONS))}")

    def _fingerprint(self) -> str:
        status = self.path.stat()
        return f"{status.st_size} {status.st_mtime_ns}"

    def _refuse(self, problem: str, way_out: str) -> StorageError:
        self._refusal = StorageError(f"{self.path} {problem}, and is left untouched. {way_out}.")
        return self._refusal


def _moved_to_memory(connection: sqlite3.Connection) -> sqlite3.Connection:
    in_memory = sqlite3.connect(":memory:", isolation_level=None)
    in_memory.text_factory = connection.text_factory
    with closing(connection):
        connection.backup(in_memory)
    return in_memory


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])

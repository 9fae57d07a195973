"""Opening an SQLite file, and the few things that are read from it directly."""

import sqlite3
from functools import partial
from pathlib import Path, PurePath

_BUSY_SECONDS = 0.25
"""How long a save waits for another program. The screen waits with it."""
_WAL_FLAG, _CHANGE_COUNTER = slice(18, 19), slice(24, 28)
"""Places in the header: https://www.sqlite.org/fileformat.html#the_database_header"""


def connect(path: Path | None, options: str = "") -> sqlite3.Connection:
    """A connection to that file, or with None to a database in memory."""
    uri = f"{sqlite_uri(path.absolute())}?{options}" if path else ":memory:"
    connection = sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None)
    connection.text_factory = partial(bytes.decode, errors="replace")
    return connection


def sqlite_uri(path: PurePath) -> str:
    """A path as a URI. SQLite takes no host, so a Windows share's is made part of the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def is_sound(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def uses_a_write_ahead_log(path: Path) -> bool:
    return _header(path)[_WAL_FLAG] == b"\x02"


def commits_in(path: Path) -> int:
    """How many transactions have changed a file that keeps a rollback journal."""
    return int.from_bytes(_header(path)[_CHANGE_COUNTER])


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)

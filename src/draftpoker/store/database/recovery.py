"""What a crash leaves beside the database: a rollback journal, or version 2's write-ahead log.

SQLite applies either to whatever file it finds there, even a backup that has been put back. So each
is tried on a copy first, and the files are kept as they were in `backups/`.
"""

import shutil
import sqlite3
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from draftpoker.store.database.sqlite_file import (
    commits_in,
    connect,
    is_sound,
    uses_a_write_ahead_log,
)
from draftpoker.store.paths import make_private_folder


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def has_content(path: Path) -> bool:
    """Whether there is such a file with anything in it. A failed read can leave an empty log."""
    with suppress(OSError):
        return path.stat().st_size > 0
    return False


def set_aside_strays(path: Path) -> None:
    """Remove a journal or a log that is another file's, once it is in a backup."""
    if _has_hot_journal(path):
        keep_backup(path, "crash")
        if not _is_own_journal(path):
            journal_of(path).unlink()
    if has_content(log_of(path)) and not _is_own_log(path):
        keep_backup(path, "crash")
        log_of(path).unlink()


def keep_backup(path: Path, occasion: str) -> None:
    """Copy the database, with its journal or log, to a folder named after their contents."""
    files = [path, *filter(has_content, (journal_of(path), log_of(path)))]
    checksum = sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    folder = path.with_name("backups") / f"{occasion}-{checksum[:8]}"
    if folder.exists():
        return
    make_private_folder(folder.parent)
    with TemporaryDirectory(dir=folder.parent) as scratch:  # So that no backup is left half made.
        unfinished = Path(scratch, folder.name)
        unfinished.mkdir()
        for file in files:
            shutil.copyfile(file, unfinished / file.name)
        unfinished.rename(folder)


def _has_hot_journal(path: Path) -> bool:
    """Whether SQLite would roll a journal back, as it does not while its writer lives."""
    if not has_content(journal_of(path)):
        return False
    if not has_content(path):  # Its database was moved away, and SQLite would delete it.
        return True
    try:
        with closing(connect(path, "mode=ro")) as connection:
            connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _is_own_journal(path: Path) -> bool:
    """Whether the journal undoes one commit of this very file, or is all that can mend it."""
    with TemporaryDirectory() as scratch:
        rolled_back = _opened_copy(Path(scratch), path, journal_of(path))
        if rolled_back is None:
            return False
        return commits_in(path) - commits_in(rolled_back) in (0, 1) or not _is_sound_alone(path)


def _is_own_log(path: Path) -> bool:
    """Whether the file keeps a log, and this one leaves it no worse than it is alone."""
    if not uses_a_write_ahead_log(path):
        return False
    with TemporaryDirectory() as scratch:
        return bool(_opened_copy(Path(scratch), path, log_of(path))) or not _is_sound_alone(path)


def _is_sound_alone(path: Path) -> bool:
    with TemporaryDirectory() as scratch:
        return bool(_opened_copy(Path(scratch), path))


def _opened_copy(folder: Path, path: Path, *beside: Path) -> Path | None:
    """A copy of the database once SQLite has applied the files beside it, if it is then sound."""
    for file in (path, *beside):
        shutil.copyfile(file, folder / file.name)
    with suppress(sqlite3.Error, UnicodeDecodeError), closing(connect(folder / path.name)) as copy:
        if is_sound(copy):
            return folder / path.name
    return None

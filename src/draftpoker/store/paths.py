"""Paths as people type them, and the folder where the user's data lives."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from draftpoker.engine.errors import DraftPokerError, quoted


def typed_path(typed: str | os.PathLike[str]) -> Path:
    """A path with ~ expanded, as the shell would have done but for quotes."""
    if not isinstance(typed, str | os.PathLike) or "\0" in str(typed):
        raise DraftPokerError(f"{quoted(typed)} is not a path.")
    # pathlib's own raises RuntimeError for a user who does not exist.
    path = Path(os.path.expanduser(typed))  # noqa: PTH111
    if str(path).startswith("~") and len(path.parts) > 1:
        raise DraftPokerError(f"{path}: there is no user {path.parts[0][1:]}. Check the path.")
    return path


def data_folder() -> Path:
    if chosen := os.environ.get("DRAFTPOKER_HOME"):
        return typed_path(chosen)
    # Before platformdirs 4.6, a Mac's games went here even if XDG_DATA_HOME was set.
    on_a_mac = typed_path("~/Library/Application Support/draftpoker")
    usual = user_data_path("draftpoker", appauthor=False)
    has_only_older_games = os.path.isdir(on_a_mac) and not os.path.isdir(usual)  # noqa: PTH112
    return on_a_mac if sys.platform == "darwin" and has_only_older_games else usual


def make_private_folder(folder: Path) -> None:
    """Create `folder` for its owner alone. If it lies in the data folder, so is that."""
    if folder.is_relative_to(data_folder()):
        data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        keep_private(data_folder())
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def keep_private(path: Path) -> None:
    """Take away other users' rights to a file or a folder, unless it is one that they share."""
    with suppress(OSError):
        mode = stat.S_IMODE(path.stat().st_mode)
        is_shared = mode & stat.S_ISVTX or path == typed_path("~")  # As /tmp is, and a home may be.
        if mode & 0o077 and not is_shared:
            path.chmod(mode & ~0o077)

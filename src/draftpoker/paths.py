"""Paths as people type them."""

import os
from pathlib import Path

from draftpoker.engine.errors import DraftPokerError, quoted


def typed_path(typed: str | os.PathLike[str]) -> Path:
    """With ~ expanded, as the shell would have done but for quotes."""
    if not isinstance(typed, str | os.PathLike) or "\0" in str(typed):
        raise DraftPokerError(f"{quoted(typed)} is not a path.")
    # pathlib's own raises RuntimeError for a user who does not exist.
    path = Path(os.path.expanduser(typed))  # noqa: PTH111
    if str(path).startswith("~") and len(path.parts) > 1:
        raise DraftPokerError(f"{path}: there is no user {path.parts[0][1:]}. Check the path.")
    return path

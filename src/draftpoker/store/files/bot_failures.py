"""Keeping the position in which a bot failed. It holds the deck, so it is for its owner alone."""

from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from zlib import crc32

from draftpoker.engine.hand import HandRecord
from draftpoker.store.files.hand_file import save_hand
from draftpoker.store.files.toml_file import FileError
from draftpoker.store.paths import data_folder, make_private_folder


def bot_failures_folder() -> Path:
    return data_folder() / "bot-errors"


def save_bot_failure(record: HandRecord, problem: str) -> str:
    """Gives the problem, with where to find the position."""
    name = f"bot-error-{crc32(repr(record).encode()):08x}.toml"
    for make_folder in (_usual_folder, _temporary_folder):
        with suppress(OSError, FileError):
            path = save_hand(make_folder() / name, record, problem)
            return f"{problem} The position is in {path}"
    return problem


def _usual_folder() -> Path:
    make_private_folder(bot_failures_folder())
    return bot_failures_folder()


def _temporary_folder() -> Path:
    return Path(mkdtemp(prefix="draftpoker-"))

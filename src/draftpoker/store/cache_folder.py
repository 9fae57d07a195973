"""Files that only save time. Any may be lost, and the least recently used make room."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from draftpoker.store.paths import data_folder, make_private_folder

MOST_BYTES = 20_000_000
"""The limit of each folder."""


class CacheFolder:
    """Bytes by key, in a folder of the data folder. Whoever reads them checks them for damage."""

    def __init__(self, name: str) -> None:
        self._name = name

    def read(self, key: bytes) -> bytes | None:
        data = None
        with suppress(OSError):
            data = self._path(key).read_bytes()
            self._path(key).touch()
        return data

    def write(self, key: bytes, data: bytes) -> None:
        """Keep them if that can be done. If not, they are only made again."""
        path, room = self._path(key), MOST_BYTES
        with suppress(OSError):
            make_private_folder(path.parent)
            path.write_bytes(data)
            for file in sorted(path.parent.iterdir(), key=lambda each: -each.stat().st_mtime):
                room -= file.stat().st_size
                if room < 0:
                    file.unlink()

    def _path(self, key: bytes) -> Path:
        return data_folder() / self._name / sha256(key).hexdigest()[:24]

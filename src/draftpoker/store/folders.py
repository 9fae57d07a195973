"""Where the user's data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("DRAFTPOKER_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("draftpoker", appauthor=False)


def make_private_folder(folder: Path) -> None:
    """Create `folder`, and the data folder that it lies in, for their owner alone."""
    data_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)

"""How the presets are grouped in a list, as `preset_groups.toml` gives it."""

from functools import cache
from pathlib import Path
from typing import Any

from draftpoker.store.files.toml_file import read_packaged_toml


def presets_suited_to(players: int) -> list[str]:
    """The names of the presets to suggest first to so many players."""
    return [name for name, sizes in _groups()["suited"].items() if players in sizes]


def presets_by_heading() -> dict[str, list[str]]:
    return dict(_groups()["headings"])


@cache
def _groups() -> dict[str, Any]:
    return read_packaged_toml(Path(__file__).with_suffix(".toml"))

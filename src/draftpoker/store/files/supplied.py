"""The Python files given with --with, and how they match those that stored rules name."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from shlex import quote
from typing import NamedTuple

from draftpoker.engine.custom.code import LOADED, CodeFile
from draftpoker.engine.errors import MissingCodeError
from draftpoker.engine.rules.rules import Rules
from draftpoker.store.files.decorators import run_of
from draftpoker.store.files.kept_code import keep_code
from draftpoker.store.files.usercode import UserCodeError, is_python_file, load_module
from draftpoker.store.paths import typed_path


class SuppliedFile(NamedTuple):
    """A file that the user named, and that has been run."""

    path: Path
    code_files: frozenset[CodeFile]
    """The names and checksums of its own phases and scorings, and of those that its RULES use."""
    rules: Rules | None

    @property
    def name(self) -> str:
        return self.path.name

    def is_named_by(self, stored: Rules) -> bool:
        """Whether it has the very contents that `stored` names, under any file name."""
        return bool(_checksums(self.code_files) & _checksums(stored.code_files))

    def is_a_version_of(self, stored: Rules) -> bool:
        """Whether it has the name of that game's file, or defines a game of the same name."""
        names = {self.name, *(file.name for file in self.code_files)}
        is_same_game = self.rules is not None and self.rules.game == stored.game
        is_same_file = any(file.name in names for file in stored.code_files)
        return bool(stored.code_files) and (is_same_file or is_same_game)


def supply(paths: Iterable[str | os.PathLike[str]]) -> list[SuppliedFile]:
    """Run files, and keep copies, so that stored rules find their phases and scorings."""
    supplied = []
    for path in map(typed_path, paths):
        if not is_python_file(path):
            raise UserCodeError(f"--with takes a game's Python file, and {path} is not one.")
        names = vars(load_module(path))
        rules = names["RULES"] if isinstance(names.get("RULES"), Rules) else None
        own = {
            (checksum, name): each
            for (checksum, name), each in LOADED.items()
            if run_of(each.loaded.__globals__) is run_of(names)
            or (rules and each in rules.functions)
        }
        keep_code(own.values())
        files = [CodeFile(each.files[0].name, checksum) for (checksum, _), each in own.items()]
        supplied.append(SuppliedFile(path, frozenset(files), rules))
    return supplied


def check_supplied(supplied: Sequence[SuppliedFile], played: Sequence[Rules]) -> None:
    """Refuse a file that has nothing to do with any of the rules that were played."""
    for file in supplied:
        if not any(file.is_named_by(rules) or file.is_a_version_of(rules) for rules in played):
            names = sorted({each.name for rules in played for each in rules.code_files})
            way_out = f"It needs {' and '.join(names)}" if names else "It needs no Python file"
            raise UserCodeError(f"This game was not played with {file.name}. {way_out}.")


def new_version(supplied: Sequence[SuppliedFile], stored: Rules) -> SuppliedFile | None:
    """The file that has changed since `stored` was played, if that is why they lack their code."""
    missing = _missing_files(stored)
    versions = [file for file in supplied if file.is_a_version_of(stored)]
    names = {each.name for file in versions for each in file.code_files}
    has_changed = any(not file.is_named_by(stored) for file in versions) or any(
        file.name in names for file in missing
    )
    if not (stored.lacks_code and has_changed):
        return None
    return next((file for file in versions if file.rules), versions[0])


def require_code(supplied: Sequence[SuppliedFile], stored: Rules) -> None:
    """Raise a MissingCodeError unless `stored` can be played."""
    if changed := new_version(supplied, stored):
        raise MissingCodeError(
            f"{changed.name} has changed since this was played. "
            "To play it again, give the file as it was."
        )
    if stored.lacks_code:
        raise MissingCodeError(f"This game needs its Python file. Add: {with_options(stored)}")


def with_options(stored: Rules) -> str:
    """What a command needs to play those rules, such as ``--with market.py``."""
    return " ".join(f"--with {quote(file.name)}" for file in stored.code_files)


def _missing_files(stored: Rules) -> list[CodeFile]:
    loaded = {checksum for checksum, _ in LOADED}
    return [file for file in stored.code_files if file.checksum not in loaded]


def _checksums(files: Iterable[CodeFile]) -> set[str]:
    return {file.checksum for file in files}

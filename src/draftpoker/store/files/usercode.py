"""Loading a bot or a game from a Python file. Only a path that the user typed comes here."""

import importlib.util
import os
import sys
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.spelling import did_you_mean
from draftpoker.store.paths import typed_path


class UserCodeError(DraftPokerError):
    """A user's Python file is missing, fails to run, or lacks what was asked of it."""


def names_code(spec: str) -> bool:
    """Whether `spec` is ``file.py`` or ``file.py:Name``."""
    return spec.endswith(".py") or spec.rpartition(":")[0].endswith(".py")


def anchored(spec: str, folder: Path) -> str:
    """The spec with any relative path taken from `folder`."""
    return str(folder / typed_path(spec.strip())) if names_code(spec.strip()) else spec


def load_object(spec: str, default_name: str) -> object:
    path, _, name = (spec, "", default_name) if spec.endswith(".py") else spec.rpartition(":")
    module = _load_module(Path(os.path.realpath(typed_path(path))))
    if not hasattr(module, name):
        hint = did_you_mean(name, vars(module)) or " Name what to load, as file.py:Name."
        raise UserCodeError(f"{path} does not define {name}.{hint}")
    return getattr(module, name)


@cache
def _load_module(path: Path) -> ModuleType:
    name = f"draftpoker_user_{sha256(bytes(path)).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path)
    if not os.path.isfile(path) or spec is None or spec.loader is None:  # noqa: PTH113
        raise UserCodeError(f"{path}: there is no such file.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise UserCodeError(f"{path} failed to load: {type(error).__name__}: {error}") from error
    return module

"""Loading a bot or a game from a Python file. Only a path that the user typed comes here."""

import linecache
import os
import sys
import tokenize
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import FunctionType, ModuleType

from draftpoker.engine.custom.code import last_line_in
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.spelling import did_you_mean
from draftpoker.store.paths import typed_path

_SOURCE = "__draftpoker_source__"
"""The global in which a loaded file keeps its own text."""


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
    module = load_module(path)
    if not hasattr(module, name):
        hint = did_you_mean(name, vars(module)) or " Name what to load, as file.py:Name."
        raise UserCodeError(f"{path} does not define {name}.{hint}")
    return getattr(module, name)


def load_module(typed: str | os.PathLike[str]) -> ModuleType:
    """A Python file as a module. It runs once, and again whenever its text has changed."""
    path = Path(os.path.realpath(typed_path(typed)))
    if not os.path.isfile(path):  # noqa: PTH113
        raise UserCodeError(f"{path}: there is no such file.")
    try:
        with tokenize.open(path) as file:
            source = file.read()
    except (OSError, SyntaxError, UnicodeError) as error:
        raise UserCodeError(f"{path} failed to load: {error}. Is it saved as UTF-8?") from None
    return run_source(path, source)


@cache
def run_source(path: Path, source: str) -> ModuleType:
    """Run a file's text. An import could run an old .pyc, if the file was edited a moment ago."""
    name = f"draftpoker_user_{sha256(bytes(path)).hexdigest()[:12]}"
    module = sys.modules[name] = ModuleType(name)
    vars(module).update({"__file__": str(path), _SOURCE: source})
    try:
        exec(compile(source, str(path), "exec"), vars(module))
    except (Exception, SystemExit) as error:
        line = last_line_in(str(path), error.__traceback__)
        at = f" at line {line}" if line else ""  # A syntax error gives its own.
        kind = "" if isinstance(error, DraftPokerError) else f"{type(error).__name__}: "
        raise UserCodeError(f"{path} failed to load{at}: {kind}{error}") from error
    return module


def source_of(function: FunctionType) -> str:
    """The text of the file that a function is in, or nothing if it has none."""
    filename, names = function.__code__.co_filename, function.__globals__
    linecache.checkcache(filename)
    text: str = names.get(_SOURCE) or "".join(linecache.getlines(filename, names))
    return text.rstrip("\n") + "\n" if text else ""

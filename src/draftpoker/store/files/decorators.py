"""`@phase` and `@scoring`, which note the file that a designer's function came from."""

import copyreg
import marshal
from collections.abc import Callable
from hashlib import sha256
from itertools import count
from pathlib import Path
from pickle import UnpicklingError
from types import FunctionType
from typing import Any, TypeVar

from draftpoker.engine.custom.code import LOADED, CodeFile, DesignerFunction, printable
from draftpoker.engine.custom.scoring import CustomScoring
from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.phases.custom import PhaseFunction
from draftpoker.store.files.usercode import run_source, source_of

Kind = TypeVar("Kind", bound=DesignerFunction)

_BUILT_IN_SIDES = ("high", "low")
_SOURCES: dict[str, str] = {}
"""Each file's text as it was when it ran, by its checksum."""


def phase(function: Callable[..., Any]) -> PhaseFunction:
    """Make `f(table, *args)` a phase, written `f(*args)` in a schedule."""
    return _register(PhaseFunction, function)


def scoring(function: Callable[..., Any]) -> CustomScoring:
    """Make `f(hand)` a scoring, which gives a `Score`, or None for no claim."""
    return _register(CustomScoring, function)


def _register(kind: type[Kind], function: object) -> Kind:
    if not isinstance(function, FunctionType):
        raise RulesError(f"{quoted(function)} is not a function. Put the decorator above a def.")
    code, source = function.__code__, source_of(function)
    # A function typed at a prompt has no text, so it stands as a file of its own.
    checksum = sha256(source.encode() or marshal.dumps(code)).hexdigest()
    file = CodeFile(printable(Path(code.co_filename).name) if source else code.co_name, checksum)
    if "__file__" in function.__globals__:  # A notebook's cell would not run alone.
        _SOURCES[checksum] = source
    name = _free_name(function, checksum)
    registered = LOADED[checksum, name] = kind(name, (file,), function)
    registered.__doc__ = function.__doc__
    return registered


def _free_name(function: FunctionType, checksum: str) -> str:
    """Its name, with a number if its file has made another function of that name."""
    stem = function.__name__.strip("<>").replace("lambda", "unnamed")
    stem = f"own_{stem}" if stem in _BUILT_IN_SIDES else stem
    for number in count(1):
        name = stem if number == 1 else f"{stem}_{number}"
        other = LOADED.get((checksum, name))
        # With other globals, that one is from an earlier run of the same file.
        if other is None or other.loaded.__globals__ is not function.__globals__:
            break
    return name


def _pickled(each: DesignerFunction) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    """A function with its file's text, since the lab's workers may have no disk in common."""
    if each.function is None:
        return type(each), (each.name, each.files)
    path, checksum = each.function.__code__.co_filename, each.files[0].checksum
    return _unpickled, (
        each.name,
        checksum,
        path,
        _SOURCES.get(checksum, ""),
    )


def _unpickled(name: str, checksum: str, path: str, source: str) -> DesignerFunction:
    if (checksum, name) not in LOADED and source:
        run_source(Path(path), source)
    if (checksum, name) not in LOADED:
        raise UnpicklingError(f"{name} is not defined at the top level of a Python file.")
    return LOADED[checksum, name]


for _kind in (PhaseFunction, CustomScoring):
    copyreg.pickle(_kind, _pickled)

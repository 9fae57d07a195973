"""`@phase` and `@scoring`, which note the file that a designer's function came from."""

import copyreg
import linecache
import marshal
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from inspect import isasyncgenfunction, iscoroutinefunction
from itertools import count
from pathlib import Path
from pickle import UnpicklingError
from types import FunctionType
from typing import Any, TypeVar

from draftpoker.engine.custom.code import LOADED, PROGRAM, CodeFile, DesignerFunction, printable
from draftpoker.engine.custom.scoring import CustomScoring
from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.phases.custom import PhaseFunction
from draftpoker.store.files.program import Program, checksum_of_text, read_program
from draftpoker.store.files.usercode import run_program

Kind = TypeVar("Kind", bound=DesignerFunction)

_BUILT_IN_SIDES = ("high", "low")
_PROGRAMS: dict[str, Program] = {}
"""Each program as it was when it ran, by its checksum."""


def phase(function: Callable[..., Any]) -> PhaseFunction:
    """Make `f(table, *args)` a phase, written `f(*args)` in a schedule."""
    return _register(PhaseFunction, function)


def scoring(function: Callable[..., Any]) -> CustomScoring:
    """Make `f(hand)` a scoring, which gives a `Score`, or None for no claim."""
    return _register(CustomScoring, function)


def _register(kind: type[Kind], given: object) -> Kind:
    if not isinstance(given, FunctionType):
        raise RulesError(f"{quoted(given)} is not a function. Put the decorator above a def.")
    if iscoroutinefunction(given) or isasyncgenfunction(given):
        raise RulesError(f"{given.__name__} cannot be async. Write a plain def.")
    is_noting = vars(given).get("notes_calls_of") is getattr(given, "__wrapped__", False)
    function: FunctionType = vars(given)["notes_calls_of"] if is_noting else given
    code, source = function.__code__, _source_of(function)
    if source:
        alone = read_program(Path(code.co_filename).absolute(), source)
        program = function.__globals__.get(PROGRAM, alone)
        file = CodeFile(printable(program.main.path.name), program.checksum)
        # Stored games may name its file alone: as imported by a script, or by format 2's checksum.
        checksums = [file.checksum, alone.checksum, checksum_of_text(source)]
        if "__file__" in function.__globals__:  # A notebook's cell would not run alone.
            _PROGRAMS[file.checksum] = program
    else:  # A function typed at a prompt has no text, so it stands as a file of its own.
        file = CodeFile(code.co_name, sha256(marshal.dumps(code)).hexdigest())
        checksums = [file.checksum]
    registered = kind(_free_name(function, file.checksum), (file,), function)
    registered.__doc__ = function.__doc__
    LOADED.update({(each, _free_name(function, each)): registered for each in checksums})
    return registered


def _source_of(function: FunctionType) -> bytes:
    """The text of the file that a function is in, or nothing if it has none."""
    filename, names = function.__code__.co_filename, function.__globals__
    if PROGRAM in names:
        return bytes(names["__spec__"].loader_state.source)
    with suppress(OSError):
        return Path(filename).read_bytes()
    return "".join(linecache.getlines(filename, names)).encode()


def _free_name(function: FunctionType, checksum: str) -> str:
    """Its name, with a number if its program has made another function of that name."""
    stem = function.__name__.strip("<>").replace("lambda", "unnamed")
    stem = f"own_{stem}" if stem in _BUILT_IN_SIDES else stem
    for number in count(1):
        name = stem if number == 1 else f"{stem}_{number}"
        other = LOADED.get((checksum, name))
        if other is None or run_of(other.loaded.__globals__) is not run_of(function.__globals__):
            break
    return name


def run_of(names: dict[str, Any]) -> object:
    """What the globals of all the files in one run of a program have in common."""
    return names["__spec__"].loader if PROGRAM in names else names


def _pickled(each: DesignerFunction) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    """A function with its program's text, since the lab's workers may have no disk in common."""
    if each.function is None:
        return type(each), (each.name, each.files)
    checksum = each.files[0].checksum
    return _unpickled, (each.name, checksum, _PROGRAMS.get(checksum))


def _unpickled(name: str, checksum: str, program: Program | None) -> DesignerFunction:
    if (checksum, name) not in LOADED and program:
        run_program(program)
    if (checksum, name) not in LOADED:
        raise UnpicklingError(f"{name} is not defined at the top level of a Python file.")
    return LOADED[checksum, name]


for _kind in (PhaseFunction, CustomScoring):
    copyreg.pickle(_kind, _pickled)

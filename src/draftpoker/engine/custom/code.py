"""A designer's function: which file it came from, and where in it a mistake lies."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from traceback import walk_tb
from types import FrameType
from typing import Any, NamedTuple, Self

from draftpoker.engine.errors import DesignError, MissingCodeError

MOST_CHARACTERS = 200
"""The longest prompt, label, name of a hand, or thing said."""
PROGRAM = "__draftpoker_program__"
"""The global in which each file that a user's program loads keeps that program."""


class CodeFile(NamedTuple):
    """A Python file, as a saved game or a hand file names it."""

    name: str
    """Its name without its folder."""
    checksum: str


@dataclass(eq=False)
class DesignerFunction:
    """A function that `@phase` or `@scoring` was put on.

    Stored rules can name one that is not loaded. Then `function` is None, and `files` holds every
    file that those rules name.
    """

    name: str
    """What stored rules call it. No other function of its file has the same."""
    files: tuple[CodeFile, ...]
    function: Callable[..., Any] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, DesignerFunction) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        return self.name

    @property
    def _identity(self) -> object:
        return self.name, self.files, self.function

    @property
    def title(self) -> str:
        """Its name in words, such as "high spade"."""
        name = self.function.__name__ if self.function else self.name
        return " ".join(name.replace("_", " ").split())

    @property
    def rule(self) -> str:
        """Its docstring, on one line."""
        return printable((self.function and self.function.__doc__) or "")

    @property
    def loaded(self) -> Callable[..., Any]:
        if self.function is None:
            raise missing_code(self.files)
        return self.function

    @classmethod
    def find(cls, name: str, files: tuple[CodeFile, ...]) -> Self:
        """The function of that name in one of `files`. This never loads a file."""
        for file in files:
            if isinstance(found := LOADED.get((file.checksum, name)), cls):
                return found
        return cls(name, files)

    def where(self, frames: Iterable[tuple[FrameType, int]] = ()) -> str:
        """The file and line of the last of `frames` that is the designer's, or else its own."""
        code = self.loaded.__code__
        return last_place(frames, code.co_filename) or place(code.co_filename, code.co_firstlineno)

    def call(self, step: Callable[..., Any], *args: object) -> Any:
        """Run the designer's code, and turn whatever it raises into a DesignError."""
        try:
            return step(*args)
        except (Exception, SystemExit) as error:
            where = self.where(walk_tb(error.__traceback__))
            if isinstance(error, DesignError):
                raise error.at(where) from None
            kind = type(error).__name__
            problem = f"{kind}: {printable(error)[: 2 * MOST_CHARACTERS]}".removesuffix(": ")
            raise DesignError(problem, f"{kind} in {self.title}.", where) from error


LOADED: dict[tuple[str, str], DesignerFunction] = {}
"""Every function that this process has met, by a checksum of its files and its name."""


def missing_code(files: Iterable[CodeFile]) -> MissingCodeError:
    """The error for rules that name `files`, when their functions are not loaded."""
    checksums = {checksum for checksum, _ in LOADED}
    names = {file.name for each in LOADED.values() for file in each.files}
    files = list(files)
    name = next((file for file in files if file.checksum not in checksums), files[0]).name
    if name in names:
        return MissingCodeError(
            f"{name} has changed since this was played. To play it again, give the file as it was."
        )
    return MissingCodeError(f"This game needs its Python file. Add: --with {name}")


def place(filename: str, line: int) -> str:
    """A line of a file, as messages name it."""
    name = re.split(r"[/\\]", filename)[-1]
    return f"{printable(name)}, line {line}"


def last_place(frames: Iterable[tuple[FrameType, int]], filename: str) -> str:
    """The last of those frames and lines that is in that file or any other of a user's program."""
    found = ""
    for frame, line in frames:
        if frame.f_code.co_filename == filename or PROGRAM in frame.f_globals:
            found = place(frame.f_code.co_filename, line)
    return found


def printable(text: object) -> str:
    """Text on one line, with nothing that a terminal would obey."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(text)).split())


def short_text(what: str, text: object) -> str:
    """A designer's text as the screens will show it, or a DesignError if it is too long."""
    clean = str(text)
    if not clean.isprintable():
        clean = printable(clean)
    if len(clean) > MOST_CHARACTERS:
        raise DesignError(f"{what} has {len(clean):,} characters. The most is {MOST_CHARACTERS}.")
    return clean

"""A designer's function: which file it came from, and where in it a mistake lies."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import TracebackType
from typing import Any, NamedTuple, Self

from draftpoker.engine.errors import DesignError, MissingCodeError

MOST_CHARACTERS = 200
"""The longest prompt, label, name of a hand, or thing said."""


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

    def where(self, line: int | None = None) -> str:
        """Its file and a line of it: by default, the line that it starts on."""
        return f"{self.files[0].name}, line {line or self.loaded.__code__.co_firstlineno}"

    def call(self, step: Callable[..., Any], *args: object) -> Any:
        """Run the designer's code, and turn whatever it raises into a DesignError."""
        try:
            return step(*args)
        except (Exception, SystemExit) as error:
            where = self.where(last_line_in(self.loaded.__code__.co_filename, error.__traceback__))
            if isinstance(error, DesignError):
                raise error.at(where) from None
            kind = type(error).__name__
            problem = f"{kind}: {printable(error)[: 2 * MOST_CHARACTERS]}".removesuffix(": ")
            raise DesignError(problem, f"{kind} in {self.title}.", where) from error


LOADED: dict[tuple[str, str], DesignerFunction] = {}
"""Every function that this process has met, by its file's checksum and its name."""


def missing_code(files: Iterable[CodeFile]) -> MissingCodeError:
    """The error for rules that name `files`, when their functions are not loaded."""
    loaded = {file for each in LOADED.values() for file in each.files}
    checksums, names = {file.checksum for file in loaded}, {file.name for file in loaded}
    files = list(files)
    name = next((file for file in files if file.checksum not in checksums), files[0]).name
    if name in names:
        return MissingCodeError(
            f"{name} has changed since this was played. To play it again, give the file as it was."
        )
    return MissingCodeError(f"This game needs its Python file. Add: --with {name}")


def last_line_in(filename: str, traceback: TracebackType | None) -> int | None:
    """The line of that file that is nearest to where an exception was raised."""
    line = None
    while traceback:
        if traceback.tb_frame.f_code.co_filename == filename:
            line = traceback.tb_lineno
        traceback = traceback.tb_next
    return line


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

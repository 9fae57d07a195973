"""Copies of the Python games that this user has run, from which stored rules get their code.

Stored rules give only a checksum, and it is matched against the code itself. So nothing runs here
but what this user has chosen to run before, and the examples.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path

from draftpoker.engine.custom.code import PROGRAM, DesignerFunction
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.games import Game
from draftpoker.engine.rules.rules import Rules
from draftpoker.store.files import usercode
from draftpoker.store.files.examples import examples
from draftpoker.store.files.program import Program, checksum_of_text, read_program
from draftpoker.store.paths import data_folder, make_private_folder


def kept_folder() -> Path:
    return data_folder() / "code"


def is_a_copy(path: Path) -> bool:
    return path.is_relative_to(kept_folder())


def keep_code(functions: Iterable[DesignerFunction]) -> None:
    """Copy the programs that those are in. A script that imported them is not one to run again."""
    programs = {each.function.__globals__.get(PROGRAM) for each in functions if each.function}
    for program in filter(None, programs):
        with suppress(OSError):  # With no copy, --with still works.
            _keep(program)


def _keep(program: Program) -> None:
    for module in program.modules:
        path = kept_folder() / program.checksum / module.path.relative_to(program.main.path.parent)
        is_a_file = module.path.suffix.lower() == ".py"
        make_private_folder(path.parent if is_a_file else path)
        if is_a_file and not (path.exists() and path.read_bytes() == module.source):
            path.write_bytes(module.source)


def kept_copy(checksum: str) -> Program | None:
    """The copy or the example that has that checksum. A copy that is damaged has another."""
    folders = sorted(kept_folder().glob("*"), key=lambda folder: folder.name != checksum)
    return _search(checksum, tuple(folders))


@lru_cache(maxsize=16)  # Or each hand of a game with no copy would read them all again.
def _search(checksum: str, folders: tuple[Path, ...]) -> Program | None:
    for program in _programs_in(folders):
        with suppress(SyntaxError, UnicodeError):
            as_text = (checksum_of_text(module.source) for module in program.modules)
            if checksum == program.checksum or checksum in as_text:
                return program
    return None


def _programs_in(folders: Iterable[Path]) -> Iterator[Program]:
    for path in chain(
        (path for folder in folders for path in folder.glob("*.[pP][yY]")),
        (example.path for example in examples()),
    ):
        with suppress(OSError):
            yield read_program(path, path.read_bytes())


def with_kept_code(stored: Rules) -> Rules:
    """Stored rules, with any code that they lack and that is kept."""
    if not stored.lacks_code:
        return stored
    for file in stored.code_files:
        if program := kept_copy(file.checksum):
            with suppress(DraftPokerError):
                usercode.run_program(program)
    return Rules.from_mapping(stored.to_mapping())


def games_with_kept_code(games: Iterable[Game]) -> tuple[Game, ...]:
    return tuple(game._replace(rules=with_kept_code(game.rules)) for game in games)

"""The example games that ship with the program, and starting a game of one's own from one."""

import ast
import json
import sys
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from draftpoker.engine.custom.code import printable
from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.schedule import FIVE_CARD_DRAFT_SCHEDULE
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, YOKER
from draftpoker.engine.spelling import squash
from draftpoker.store.files.toml_file import FileError, errors_naming

_PACKAGE = Path(__file__).parents[2]
_IN_A_WHEEL, _IN_A_CHECKOUT = _PACKAGE / "examples", _PACKAGE.parents[1] / "examples" / "games"
_STARTING_POINT = "market"
_MISSPELT = 0.8
"""How alike two names are, by difflib, when one letter of five is wrong."""


class Example(NamedTuple):
    name: str
    """Its game's name, with hyphens."""
    path: Path

    @property
    def source(self) -> str:
        return self.path.read_text(encoding="utf-8")

    @property
    def summary(self) -> str:
        return summary_of(self.path)


def summary_of(path: Path) -> str:
    """The first line of a Python file's docstring, if it has one. The file is not run."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError):
        return printable((ast.get_docstring(ast.parse(path.read_bytes())) or "").partition("\n")[0])
    return ""


def examples() -> list[Example]:
    paths = sorted(_IN_A_WHEEL.glob("*.py")) or sorted(_IN_A_CHECKOUT.glob("*.py"))
    if not paths:
        raise FileError(f"{_IN_A_WHEEL}: the examples are missing. Install Draft Poker again.")
    return [Example(path.stem.replace("_", "-"), path) for path in paths]


def start_game(typed: str) -> tuple[Path, Example]:
    """Write NAME.py in the working folder, and give it with the example that it came from."""
    name = "-".join((typed[:-3] if typed.lower().endswith(".py") else typed).split())
    known = {squash(each.name): each for each in examples()}
    example = known.get(squash(name), known[_STARTING_POINT])
    source = example.source
    if squash(name) not in known:
        _check_new_name(name, known)
        game = json.dumps(name.replace("_", "-"), ensure_ascii=False)
        source = source.replace(f'game="{example.name}"', f"game={game}")
        title = name.replace("_", " ").replace("-", " ").capitalize()
        source = source.replace(f"{example.name.capitalize()}:", f"{title}:", 1)
    with errors_naming(path := Path(f"{name}.py")):
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(source)
        except FileExistsError:
            raise FileError("that file exists, and is left as it is. Use another name.") from None
    return path, example


def _check_new_name(name: str, known: dict[str, Example]) -> None:
    if squash(name) in map(squash, (YOKER, FIVE_CARD_DRAFT)):
        raise RulesError(f"{name} is a built-in game. Give yours another name, like my-{name}.")
    try:
        Rules(game=name, schedule=FIVE_CARD_DRAFT_SCHEDULE)
    except RulesError:
        raise RulesError(
            f"{quoted(name)} cannot name a game. Use up to 24 letters, digits and hyphens."
        ) from None
    if name in (*sys.stdlib_module_names, "draftpoker"):
        raise RulesError(f"{name}.py would hide Python's module {name}. Try {name}-draft.")
    for nearest in get_close_matches(squash(name), known, n=1, cutoff=_MISSPELT):
        if nearest not in squash(name):  # my-market and market2 are names of their own.
            raise RulesError(
                f"There is no example called {name}. Did you mean {known[nearest].name}? "
                "For a new game, choose a name that is less like it."
            )

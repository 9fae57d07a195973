"""The command that starts a game of one's own."""

from shlex import quote
from textwrap import fill
from typing import Annotated

import typer

from draftpoker.engine.spelling import squash
from draftpoker.store.files.examples import examples, start_game


def _complete_example(incomplete: str) -> list[str]:
    return [each.name for each in examples() if each.name.startswith(incomplete)]


def new(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="NAME",
            help="An example, or a name for a new game.",
            show_default="lists the examples",
            autocompletion=_complete_example,
        ),
    ] = None,
) -> None:
    """Write a game in Python to NAME.py, to start from."""
    if name is None:
        _list_examples()
        return
    path, example = start_game(name)
    how = "the" if squash(path.stem) == squash(example.name) else "a new game that starts as the"
    print(f"Wrote {path}, {how} {example.name} example. Edit it, and try:")
    print(f"  draftpoker play {quote(str(path))} --bots 3")
    print(f"  draftpoker simulate {quote(str(path))} --players 4")


def _list_examples() -> None:
    known = examples()
    width = max(len(each.name) for each in known) + 2
    for each in known:
        print(fill(f"{each.name:{width}}{each.summary}", 79, subsequent_indent=" " * width))
    print("\n`draftpoker new NAME` writes one out. Any other NAME starts a new game.")

"""Games by their names and files: the files that this user has played, and edits to them."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from draftpoker.engine.custom.code import printable
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.games import MOST_GAMES, Game, GameFile
from draftpoker.store.files.examples import summary_of
from draftpoker.store.files.kept_code import is_a_copy, kept_copy
from draftpoker.store.files.program import read_program
from draftpoker.store.files.rules_file import NamedRules, as_rules, locate, path_of
from draftpoker.store.files.usercode import is_python_file
from draftpoker.store.paths import data_folder, make_private_folder

MOST_PLAYED = MOST_GAMES
_STRUCTURE = {"game", "schedule", "scoring"}
"""The rules that decide which other rules a game has."""


def game_named(source: str) -> Game:
    """The game of a RULES argument. A user's file is run if it is Python, and noted as played."""
    rules, path = as_rules(source), path_of(source)
    title, summary = described(path or locate(source))
    if path is None or is_a_copy(path):
        return Game(rules, title, summary)
    name = "" if is_python_file(source) == is_python_file(path) else f":{source.rpartition(':')[2]}"
    whole = os.path.realpath(path) + name
    file = GameFile(whole, _version_of(path), json.dumps(rules.to_mapping()))
    _note_played(file)
    return Game(rules, title, summary, file)


def described(path: Path) -> tuple[str, str]:
    """A title for the game in a file, and a line about it. The file is not run."""
    if (named := NamedRules(path.stem, path)).is_preset:
        return named.title, named.summary
    title = printable(path.stem.replace("_", " ").replace("-", " ").title())
    summary = summary_of(path) if is_python_file(path) else ""
    lead, _, rest = summary.partition(": ")
    line = rest[:1].upper() + rest[1:] if lead.casefold() == title.casefold() else summary
    return title, line.removesuffix(".") or printable(f"Your own, from {path.name}")


def played_files() -> list[str]:
    """The files that this user has played, the latest first. A copy stands for one that is gone."""
    found = []
    for source, version in _played().items():
        path = path_of(source)
        if path and os.path.isfile(path):  # noqa: PTH113  # pathlib raises in a locked folder.
            found.append(source)
        elif copy := kept_copy(version):
            found.append(f"{copy.main.path}{source.removeprefix(str(path))}")
    return found


def edit_of(game: Game) -> GameFile | None:
    """The game's file as it is now, if it has been edited. The file is not run."""
    # A saved game may be someone else's, so its word alone does not make a file this user's.
    if game.file and game.file.source in _played() and (path := path_of(game.file.source)):
        with suppress(OSError):
            if (version := _version_of(path)) != game.file.version:
                return game.file._replace(version=version)
    return None


def edited(game: Game) -> Game:
    """The game as its file now has it, with the rules that were changed by hand still changed."""
    assert game.file
    written, new = json.loads(game.file.as_written), game_named(game.file.source)
    now = game.rules.to_mapping()
    by_hand = {key: value for key, value in now.items() if written.get(key) != value}
    rules = new.rules.changed({key: by_hand[key] for key in by_hand.keys() & _STRUCTURE})
    options = {option.key for option in rules.options} - _STRUCTURE
    rules = rules.changed({key: by_hand[key] for key in by_hand.keys() & options})
    return new._replace(rules=rules, opening_stakes=game.opening_stakes)


def _version_of(path: Path) -> str:
    source = path.read_bytes()
    return (
        read_program(path, source).checksum if is_python_file(path) else sha256(source).hexdigest()
    )


def _played() -> dict[str, str]:
    """By source, the version that was last played. It is not in the database, which may travel."""
    with suppress(OSError, ValueError, TypeError, RecursionError, DraftPokerError):
        stored = dict(json.loads((data_folder() / "played.json").read_bytes()))
        return {source: str(version) for source, version in stored.items() if path_of(source)}
    return {}


def _note_played(file: GameFile) -> None:
    earlier = [each for each in _played().items() if each[0] != file.source]
    with suppress(OSError):
        make_private_folder(data_folder())
        latest = [file[:2], *earlier][:MOST_PLAYED]
        (data_folder() / "played.json").write_text(json.dumps(latest), encoding="utf-8")

"""Hand files: one hand as TOML, written by the program or typed by a person."""

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from zlib import crc32

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Cards, format_cards, parse_cards
from draftpoker.engine.errors import (
    DesignError,
    DraftPokerError,
    IllegalActionError,
    NotationError,
    quoted,
)
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.names import clean_names
from draftpoker.engine.notation import seat_named
from draftpoker.engine.rules.rules import OPTIONS, Rules
from draftpoker.engine.spelling import did_you_mean, number_hint, squash, whole_number
from draftpoker.store.files.kept_code import with_kept_code
from draftpoker.store.files.results import Replayed
from draftpoker.store.files.rules_file import rules_from_mapping
from draftpoker.store.files.supplied import SuppliedFile, require_code
from draftpoker.store.files.toml_file import FileError, errors_naming, read_toml, without_format
from draftpoker.store.paths import data_folder, make_private_folder, typed_path

FORMAT = 3
MOST_HAND_NUMBER = 10**12

_EXAMPLES = {
    "number": "number = 1",
    "players": 'players = ["Ann", "Bo"]',
    "stacks": "stacks = [50, 50]",
    "dealer": "dealer = 1",
    "deck": 'deck = "As Kd 7h"',
    "actions": 'actions = ["p1 check"]',
    "result": "result = [48, 52]",
    "rules": '[rules], with game = "yoker" under it',
}


def load_hand(path: str | os.PathLike[str]) -> Hand:
    """The hand in a hand file, played as far as the file goes."""
    replayed = load_hand_with(path, ())
    if replayed.difference:
        warnings.warn(f"{path}: {replayed.difference}", stacklevel=2)
    return replayed.hand


def load_hand_with(path: str | os.PathLike[str], supplied: Sequence[SuppliedFile]) -> Replayed:
    """A hand file's hand and result, for a command that was given those Python files."""
    file = typed_path(path)
    with errors_naming(file):
        values = _read(file)
        if supplied:
            require_code(supplied, _playable_opening(values).rules)
        hand = hand_from_mapping(values)
        return Replayed(hand, _result(values, hand.record))


def _read(path: Path) -> dict[str, Any]:
    return _clean_keys(without_format(read_toml(path), FORMAT))


def _result(values: Mapping[str, Any], record: HandRecord) -> tuple[int, ...] | None:
    if "result" not in values:
        return None
    result = tuple(_number("result", stack) for stack in _list("result", values["result"]))
    if len(result) != len(record.stacks) or sum(result) != sum(record.stacks) or min(result) < 0:
        raise FileError("result does not add up to the same chips as stacks. Take it out.")
    return result


def rules_in(paths: Iterable[Path]) -> list[Rules]:
    """The rules of each of those hand files that can be read. Nothing is played."""
    found = []
    for path in paths:
        with suppress(DraftPokerError, OSError):
            found.append(_playable_opening(_read(typed_path(path))).rules)
    return found


def is_free_for(path: Path, record: HandRecord) -> bool:
    """Whether there is no such file, or one that holds this very hand."""
    if not os.path.lexists(path):
        return True
    # As mappings, which need no code, and are equal across two loads of one file.
    wanted = record_to_mapping(record)
    with suppress(DraftPokerError, OSError):
        stored = {key: value for key, value in _read(path).items() if key != "result"}
        return wanted in (stored, record_to_mapping(record_from_mapping(stored)))
    return False


def save_hand(
    path: Path, record: HandRecord, comment: str = "", result: Sequence[int] = ()
) -> Path:
    """Write a hand file, and give its path: a numbered one, if `path` holds something else."""
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    free = next(name for name in names if is_free_for(name, record))
    with errors_naming(free), suppress(FileExistsError), free.open("x", encoding="utf-8") as file:
        file.write(format_hand(record, comment, result))
    return free


def format_hand(record: HandRecord, comment: str = "", result: Sequence[int] = ()) -> str:
    """A hand file's text. `result` is the stacks at the end, for a finished hand."""
    import tomlkit  # Slow to import, and only writing needs it.

    values: dict[str, Any] = {"format": FORMAT, **record_to_mapping(record)}
    values |= {"result": list(result)} if result else {}
    values["actions"] = tomlkit.item(values["actions"]).multiline(True)
    printable = ("".join(filter(str.isprintable, line)) for line in comment.splitlines())
    return "".join(f"# {line}\n" for line in printable) + tomlkit.dumps(values)


def record_to_mapping(record: HandRecord) -> dict[str, Any]:
    """A record in a hand file's keys. Every rule is there, so that it outlives new defaults."""
    return {
        "number": record.number,
        **({"players": list(record.players)} if record.players else {}),
        "stacks": list(record.stacks),
        "dealer": record.dealer + 1,
        "deck": format_cards(record.deck),
        "actions": [str(action) for action in record.actions],
        "rules": record.rules.for_players(len(record.stacks)).to_mapping(),
    }


def record_from_mapping(stored: Mapping[str, Any]) -> HandRecord:
    """The inverse of `record_to_mapping`. Nothing is played, so it needs no code."""
    values = _clean_keys(stored)
    actions = map(Action.parse, _texts("actions", values.get("actions", [])))
    return _opening(values)._replace(actions=tuple(actions))


def _opening(values: Mapping[str, Any]) -> HandRecord:
    """The record of a hand before its first move."""
    if not isinstance(values["rules"], dict):
        raise _wrong("rules", values["rules"])
    players = clean_names(_texts("players", values["players"])) if "players" in values else None
    return HandRecord(
        rules_from_mapping(values["rules"]),
        tuple(_number("stacks", stack) for stack in _list("stacks", values["stacks"])),
        _deck(values["deck"]),
        dealer=_dealer(values.get("dealer", 1), players or ()),
        number=_hand_number(values.get("number", 1)),
        players=players,
    )


def _playable_opening(values: Mapping[str, Any]) -> HandRecord:
    record = _opening(values)
    return record._replace(rules=with_kept_code(record.rules))


def hand_from_mapping(typed: Mapping[str, Any]) -> Hand:
    values = _clean_keys(typed)
    hand = _playable_opening(values).replay()
    for number, text in enumerate(_texts("actions", values.get("actions", [])), start=1):
        try:
            hand.play(text)
        except NotationError as error:
            raise FileError(f"actions, number {number}: {error}") from None
        except IllegalActionError as error:
            message = f"action {number} ({quoted(text)}) is not allowed: {error}"
            raise IllegalActionError(message, number) from None
    return hand


def _dealer(value: object, players: Sequence[str]) -> int:
    if isinstance(value, str) and whole_number(value) is None:
        seat, rest = seat_named(value, players)
        if seat is not None and not rest:
            return seat
        raise FileError(
            f"dealer cannot be {quoted(value)}.{did_you_mean(value, players)} "
            "Use a seat's number, or a name from players."
        )
    return _number("dealer", value) - 1


def _clean_keys(typed: Mapping[str, Any]) -> dict[str, Any]:
    if typed and all(squash(key) in map(squash, OPTIONS) for key in typed):
        raise FileError("this is a rules file, not a hand. Play it with: play FILE")
    values: dict[str, Any] = {}
    for typed_key, value in typed.items():
        key = squash(typed_key)
        if key in map(squash, OPTIONS):
            raise FileError(f"{quoted(typed_key)} is a rule. In a hand file it goes under [rules].")
        if key not in _EXAMPLES:
            hint = did_you_mean(key, _EXAMPLES) or f" The keys are {', '.join(_EXAMPLES)}."
            raise FileError(f"{quoted(typed_key)} is not a key of a hand file.{hint}")
        if key in values:
            raise FileError(f"{key} is given twice. Take one out.")
        values[key] = value
    rules = values.get("rules")
    for key in rules if isinstance(rules, dict) else ():
        if squash(key) in (*_EXAMPLES, "format"):
            raise FileError(f"{quoted(key)} is not a rule. Move it above the [rules] line.")
    for key in ("stacks", "deck", "rules"):
        if key not in values:
            raise FileError(f"{key} is missing. Add {_EXAMPLES[key]}.")
    return values


def _wrong(key: str, value: object) -> FileError:
    return FileError(
        f"{key} cannot hold {quoted(value)}.{number_hint(value)} Write it like {_EXAMPLES[key]}."
    )


def _number(key: str, value: object) -> int:
    number = whole_number(value)
    if number is None:
        raise _wrong(key, value)
    return number


def _hand_number(value: object) -> int:
    number = _number("number", value)
    if not 1 <= number <= MOST_HAND_NUMBER:
        raise FileError(f"number cannot be {quoted(value)}. Use 1 to {MOST_HAND_NUMBER:,}.")
    return number


def _list(key: str, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise _wrong(key, value)
    return value


def _texts(key: str, value: object) -> list[str]:
    for item in _list(key, value):
        if not isinstance(item, str):
            raise _wrong(key, item)
    return _list(key, value)


def _deck(value: object) -> Cards:
    try:
        return parse_cards(value if isinstance(value, str) else " ".join(_texts("deck", value)))
    except NotationError as error:
        raise FileError(f"deck: {error}") from None


def bot_failures_folder() -> Path:
    """The folder of positions in which a bot failed. They hold the deck, so it is private."""
    return data_folder() / "bot-errors"


def save_bot_failure(record: HandRecord, problem: str) -> str:
    """Write the position to a file, and give the problem with where to find it."""
    path = _save_privately(bot_failures_folder(), "bot-error", record, problem)
    return f"{problem} The position is in {path}" if path else problem


def save_design_error(record: HandRecord, error: DesignError) -> Path | None:
    """Write the position in which a game's own code failed, under the full message."""
    return _save_privately(data_folder() / "game-errors", "game-error", record, str(error))


def _save_privately(folder: Path, stem: str, record: HandRecord, comment: str) -> Path | None:
    """Write a hand file in a private folder, or failing that in a temporary one."""
    name = f"{stem}-{crc32(repr(record).encode()):08x}.toml"
    with suppress(OSError, FileError):
        make_private_folder(folder)
        return save_hand(folder / name, record, comment)
    with suppress(OSError, FileError):
        return save_hand(Path(mkdtemp(prefix="draftpoker-")) / name, record, comment)
    return None

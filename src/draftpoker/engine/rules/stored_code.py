"""How stored rules name a designer's phases and scorings. Reading them never loads a file."""

import ast
import re
from collections.abc import Mapping
from typing import Any

from draftpoker.engine.custom.code import CodeFile
from draftpoker.engine.custom.scoring import CustomScoring
from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.phases.custom import PhaseFunction
from draftpoker.engine.rules.schedule import split_schedule

_MOST_CHARACTERS = 10_000
_BUILT_IN_SCORINGS = ("high", "low")


def read_code_files(value: object) -> tuple[CodeFile, ...]:
    """The files that a `code` table names."""
    if not isinstance(value, Mapping) or not all(
        isinstance(checksum, str) and name.isprintable() and len(name) < 256
        for name, checksum in value.items()
    ):
        raise RulesError(f"code cannot be {quoted(value)}. It gives each Python file's checksum.")
    return tuple(CodeFile(name, checksum) for name, checksum in value.items())


def with_functions(values: dict[str, Any], files: tuple[CodeFile, ...]) -> dict[str, Any]:
    """Rules' keys and values, with the functions of `files` in place of their names."""
    values = dict(values)
    if files and isinstance(schedule := values.get("schedule"), str | list):
        phases = split_schedule(schedule) if isinstance(schedule, str) else schedule
        values["schedule"] = [_phase(item, files) for item in phases]
    if files and isinstance(scorings := values.get("scoring"), list):
        values["scoring"] = [_scoring(item, files) for item in scorings]
    return values


def _phase(item: object, files: tuple[CodeFile, ...]) -> object:
    if not isinstance(item, str) or not re.fullmatch(r"\s*\w+\(.*\)\s*", item):
        return item
    try:
        call = ast.parse(item.strip()[:_MOST_CHARACTERS], mode="eval").body
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            args = [ast.literal_eval(arg) for arg in call.args]
            named = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
            return PhaseFunction.find(call.func.id, files)(*args, **named)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        pass
    raise RulesError(f"schedule: {quoted(item)} is not a phase. Write it like 'market(3)'.")


def _scoring(item: object, files: tuple[CodeFile, ...]) -> object:
    if isinstance(item, str) and item.isidentifier() and item not in _BUILT_IN_SCORINGS:
        return CustomScoring.find(item, files)
    return item

"""What a rule option is: its meaning, its limits, and how to read it as people type it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import ClassVar, get_args

from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.phases import MOST_PHASES, Phase, Schedule, check_schedule, parse_phase
from draftpoker.engine.ranking import MOST_CARDS

YOKER = "yoker"
FIVE_CARD_DRAFT = "five-card-draft"
OWN_GAME = "own"
"""Stands for any game that brings its own schedule."""


def squash(text: str) -> str:
    """Text without the case, spaces, hyphens and underscores that people vary."""
    return re.sub(r"[\s_\-‐‑–]", "", unicodedata.normalize("NFKC", text).casefold())


def did_you_mean(text: str, known: Iterable[str]) -> str:
    """A sentence that suggests the nearest of `known`, or nothing."""
    by_squashed = {squash(word): word for word in known}
    nearest = get_close_matches(squash(text[:100]), by_squashed, n=1)
    return f" Did you mean {by_squashed[nearest[0]]}?" if nearest else ""


def whole_number(value: object) -> int | None:
    """The whole number that `value` is or spells, if any. True is not 1."""
    if isinstance(value, str):
        text = value.strip()
        if re.fullmatch(r"[+-]?(\d{1,30}|\d{1,3}([,_]\d{3}){1,9})", text):
            return int(re.sub("[,_]", "", text))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


@dataclass(frozen=True, kw_only=True)
class Option:
    key: str = ""
    default: object = None
    meaning: str
    games: tuple[str, ...] = (YOKER, FIVE_CARD_DRAFT, OWN_GAME)
    when_unset: str = ""
    """What leaving it out means, for an option whose default depends on the table."""

    @property
    def allowed(self) -> str:
        """The values that it takes, in words."""
        raise NotImplementedError

    def read(self, value: object) -> object:
        """The clean form of a value as typed, or a RulesError that says what is allowed."""
        raise NotImplementedError

    def refuse(self, value: object, hint: str = "") -> RulesError:
        return RulesError(f"{self.key} cannot be {quoted(value)}.{hint} Use {self.allowed}.")


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    choices: tuple[str, ...]
    _ALIASES: ClassVar = {"highlow": "hilo", "hilow": "hilo", "limit": "fixedlimit"}

    @property
    def allowed(self) -> str:
        return f"{', '.join(self.choices[:-1])} or {self.choices[-1]}"

    def read(self, value: object) -> str:
        if not isinstance(value, str):
            raise self.refuse(value)
        typed = squash(value).replace("/", "")
        for choice in self.choices:
            if squash(choice) == self._ALIASES.get(typed, typed):
                return choice
        raise self.refuse(value, did_you_mean(value, self.choices))


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    least: int
    most: int

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.least:,} to {self.most:,}"

    def read(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.least <= number <= self.most:
            raise self.refuse(value)
        return number


@dataclass(frozen=True, kw_only=True)
class PickNumbers(Option):
    @property
    def allowed(self) -> str:
        return f"a list of different picks from 1 to {MOST_CARDS}, or [] for none"

    def read(self, value: object) -> tuple[int, ...]:
        items = value if isinstance(value, list | tuple) else [value]
        if isinstance(value, str):
            items = [] if squash(value) == "none" else re.findall(r"[^\s,\[\]]+", value)
        picks = {whole_number(item) or 0 for item in items}
        if len(picks) < len(items) or not all(1 <= pick <= MOST_CARDS for pick in picks):
            raise self.refuse(value)
        return tuple(sorted(picks))


@dataclass(frozen=True, kw_only=True)
class Phases(Option):
    @property
    def allowed(self) -> str:
        return f'a list of up to {MOST_PHASES} phases, like ["packs 5", "pass 5", "bet"]'

    def read(self, value: object) -> Schedule:
        if not isinstance(value, list | tuple) or len(value) > MOST_PHASES:
            raise self.refuse(value)
        if not all(isinstance(item, (str, *get_args(Phase))) for item in value):
            raise self.refuse(value)
        schedule = tuple(parse_phase(str(item)) for item in value)
        check_schedule(schedule)
        return schedule

"""What a rule option is: its meaning, its limits, and how to read it as people type it."""

import re
from dataclasses import dataclass, field
from typing import Any, ClassVar

from draftpoker.engine.cards.card import RANK_LETTERS
from draftpoker.engine.cards.naming import plural
from draftpoker.engine.custom.scoring import CustomScoring
from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.spelling import did_you_mean, number_hint, squash, whole_number

YOKER = "yoker"
FIVE_CARD_DRAFT = "five-card-draft"
OWN_GAME = "own"
"""The family of every game that brings its own schedule."""
MOST_PICKS = 7
"""The most cards that a player drafts in Yoker."""
MOST_SCORINGS = 4


@dataclass(frozen=True, kw_only=True)
class OptionSpec:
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
class ChoiceSpec(OptionSpec):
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
        # A choice that is only the start of what was typed would drop the rest of the meaning.
        whole = [choice for choice in self.choices if not typed[:-2].startswith(squash(choice))]
        raise self.refuse(value, did_you_mean(value, whole))


@dataclass(frozen=True, kw_only=True)
class ScoringSpec(ChoiceSpec):
    """One of the choices, or a list of them and of a designer's scorings."""

    def read(self, value: object) -> Any:
        if isinstance(value, str) and "," not in value:
            return super().read(value)
        if isinstance(value, str):
            value = re.findall(r"[\w/-]+", value)
        items = value if isinstance(value, list | tuple) else [value]
        scorings = tuple(map(self._read_one, items))
        names = [str(scoring) for scoring in scorings]
        sides = [
            side for name in names for side in (["high", "low"] if name == "hi-lo" else [name])
        ]
        if not 1 <= len(scorings) <= MOST_SCORINGS or len(set(sides)) < len(sides):
            raise RulesError(
                f"{self.key} cannot be {quoted(value)}. List from 1 to {MOST_SCORINGS} scorings, "
                "each once. hi-lo counts as both high and low."
            )
        return names[0] if len(scorings) == 1 and isinstance(scorings[0], str) else scorings

    def _read_one(self, item: object) -> str | CustomScoring:
        if isinstance(item, CustomScoring):
            return item
        if callable(item):
            name = getattr(item, "__name__", item)
            raise RulesError(f"{self.key}: {name} is not a scoring. Put @scoring above it.")
        return super().read(item)


@dataclass(frozen=True, kw_only=True)
class NumberSpec(OptionSpec):
    least: int
    most: int

    @property
    def allowed(self) -> str:
        return f"a whole number from {self.least:,} to {self.most:,}"

    def read(self, value: object) -> int:
        number = whole_number(value)
        if number is None or not self.least <= number <= self.most:
            raise self.refuse(value, number_hint(value))
        return number


@dataclass(frozen=True, kw_only=True)
class PickNumbersSpec(OptionSpec):
    @property
    def allowed(self) -> str:
        return f"a list of different picks from 1 to {MOST_PICKS}, or [] for none"

    def read(self, value: object) -> tuple[int, ...]:
        items = value if isinstance(value, list | tuple) else [value]
        if isinstance(value, str):
            items = [] if squash(value) == "none" else re.findall(r"[^\s,\[\]]+", value)
        picks = {whole_number(item) or 0 for item in items}
        if len(picks) < len(items) or not all(1 <= pick <= MOST_PICKS for pick in picks):
            raise self.refuse(value)
        return tuple(sorted(picks))


@dataclass(frozen=True, kw_only=True)
class RankSpec(ChoiceSpec):
    choices: tuple[str, ...] = ("none", *map(str, range(2, 11)), "J", "Q", "K", "A")

    @property
    def allowed(self) -> str:
        return "none, or a rank: 2 to 10, J, Q, K or A"

    def read(self, value: object) -> str:
        typed = squash(str(value))
        for rank, choice in enumerate(self.choices[1:], start=2):
            names = (choice.lower(), RANK_LETTERS[rank - 2].lower(), plural(rank))
            if any(typed in (name, f"{name}s", name.removesuffix("s")) for name in names):
                return choice
        return "2" if typed in ("deuce", "deuces") else super().read(value)


@dataclass(frozen=True, kw_only=True)
class BlindsSpec(OptionSpec):
    most: int

    @property
    def allowed(self) -> str:
        return "[small, big] such as [1, 2], from 1 and with small no more than big, or [] for none"

    def read(self, value: object) -> tuple[int, ...]:
        items = value if isinstance(value, list | tuple) else [value]
        if isinstance(value, str):
            items = [] if squash(value) == "none" else re.findall(r"[^\s,/\[\]]+", value)
        blinds = tuple(whole_number(item) or 0 for item in items)
        if blinds and not (len(blinds) == 2 and 1 <= blinds[0] <= blinds[1] <= self.most):
            raise self.refuse(value)
        return blinds


def declare(default: object, option: OptionSpec) -> Any:
    """A field of the rules, with all that there is to know about it."""
    return field(default=default, metadata={"option": option})

"""What is kept of a variant beside its hands: who played, how slowly, and their verdict."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules

RATINGS = range(1, 6)
LONGEST_NOTE = 200
LONGEST_DECISION = 120
"""The most seconds that a move counts for. Anything longer was a break."""

OpinionRow = tuple[str, int, str]
"""An opinion as it is stored: the rules in JSON, the rating and the note."""


class Timing(NamedTuple):
    people: tuple[bool, ...]
    """By seat, whether a person was dealt in."""
    seconds: tuple[float | None, ...] = ()
    """By move, since the one before. None for a move that was not made at this table."""

    def minutes(self, moves: int) -> float | None:
        """The time from the deal to the last of so many moves, or None unless each was timed."""
        timed = [min(each, LONGEST_DECISION) for each in self.seconds if each is not None]
        return sum(timed) / 60 if len(timed) == moves else None


class Opinion(NamedTuple):
    rules: Rules
    """The rules, settled for the table that played them."""
    rating: int
    note: str


def timing_from_json(text: object) -> Timing | None:
    """A stored timing, or None if there is none or it is damaged: a hand is whole without it."""
    with suppress(ValueError, TypeError, RecursionError):
        people, seconds = json.loads(str(text))
        if all(each is None or 0 <= each < float("inf") for each in seconds):
            return Timing(tuple(map(bool, people)), tuple(seconds))
    return None


def opinion_to_row(opinion: Opinion) -> OpinionRow:
    return json.dumps(opinion.rules.to_mapping()), opinion.rating, opinion.note[:LONGEST_NOTE]


def opinions_from_rows(rows: Iterable[OpinionRow]) -> list[Opinion]:
    """The opinions in those rows, less any that is damaged."""
    opinions = []
    for rules, rating, note in rows:
        with suppress(DraftPokerError, ValueError, TypeError, AttributeError, RecursionError):
            if rating in RATINGS:
                opinions.append(Opinion(Rules.from_mapping(json.loads(rules)), rating, str(note)))
    return opinions

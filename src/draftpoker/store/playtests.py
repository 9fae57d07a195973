"""What is kept of a variant beside its hands: who played, how slowly, and their verdict."""

import json
from contextlib import suppress
from typing import NamedTuple

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules
from draftpoker.store.database import Database

RATINGS = range(1, 6)
LONGEST_NOTE = 200


class Timing(NamedTuple):
    people: tuple[bool, ...]
    """By seat, whether a person was dealt in."""
    seconds: tuple[float | None, ...] = ()
    """By move, since the one before. None for a move that was not made at this table."""


class Opinion(NamedTuple):
    rules: Rules
    """Settled for the table that played them."""
    rating: int
    note: str


def timing_from_json(text: object) -> Timing | None:
    """None where it was never recorded, or is damaged: a hand is whole without it."""
    with suppress(ValueError, TypeError, RecursionError):
        people, seconds = json.loads(str(text))
        if all(each is None or 0 <= each < float("inf") for each in seconds):
            return Timing(tuple(map(bool, people)), tuple(seconds))
    return None


def save_opinion(database: Database, game_key: str, opinion: Opinion) -> None:
    rules, rating, note = opinion
    with database.transaction(writing=True) as connection:
        connection.execute(
            "INSERT INTO opinions VALUES (?,?,?,?)",
            (game_key, json.dumps(rules.to_mapping()), rating, note[:LONGEST_NOTE]),
        )


def opinions_of(database: Database, game_key: str) -> list[Opinion]:
    """In the order given, less any that is damaged."""
    with database.transaction() as connection:
        query = "SELECT rules, rating, note FROM opinions WHERE game = ? ORDER BY rowid"
        rows = connection.execute(query, (game_key,)).fetchall()
    opinions = []
    for rules, rating, note in rows:
        with suppress(DraftPokerError, ValueError, TypeError, AttributeError, RecursionError):
            if rating in RATINGS:
                opinions.append(Opinion(Rules.from_mapping(json.loads(rules)), rating, str(note)))
    return opinions

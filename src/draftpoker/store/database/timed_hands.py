"""How long a group's own hands have taken, read from the saved games."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import USUAL_STAKES
from draftpoker.store.database.connection import Database, StorageError
from draftpoker.store.database.game_list import GameEntry, list_games
from draftpoker.store.database.playtests import timing_from_json
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.database.settings import read_setting

MOST_GAMES = 10
MOST_HANDS_A_GAME = 30
"""How much of a group's latest play is read, so that a long history costs no more."""


class Conditions(NamedTuple):
    """What must be the same for two hands' times to be compared."""

    rules: Rules
    seats: int
    people: int
    on_phones: bool

    @classmethod
    def of(cls, settled: Rules, people: Sequence[bool], on_phones: bool) -> "Conditions":
        """`people` says, by seat, who is not a bot. The stakes are left out, since they rise."""
        return cls(USUAL_STAKES.applied_to(settled), len(people), sum(people), on_phones)


class TimedHands:
    """The times of finished hands. Each game is read when first needed, and only once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._games: list[GameEntry] = []
        self._hands: dict[str, list[tuple[Conditions, float]]] = {}
        with suppress(StorageError):
            self._games = [game for game in list_games(database) if isinstance(game, GameEntry)]

    def minutes(self, names: Sequence[str], conditions: Conditions) -> list[float]:
        """The minutes of each such hand, the latest first, in games that most of `names` played."""
        games = [game for game in self._games if _has_most_of(game, names)][:MOST_GAMES]
        for game in games:
            if game.key not in self._hands:
                self._hands[game.key] = self._read(game.key)
        hands = (hand for game in games for hand in self._hands[game.key])
        return [minutes for played_in, minutes in hands if played_in == conditions]

    def _read(self, key: str) -> list[tuple[Conditions, float]]:
        # A hand does not record where its cards were held, but a game keeps its phones' seats.
        phones = read_setting(self._database, SavedGame(self._database, key).phones_key)
        query = (
            "SELECT record, timing FROM hands WHERE game = ? AND summary IS NOT NULL "
            "ORDER BY number DESC LIMIT ?"
        )
        rows = []
        with suppress(StorageError), self._database.transaction() as connection:
            rows = connection.execute(query, (key, MOST_HANDS_A_GAME)).fetchall()
        hands = (_timed(record, timing, bool(phones.get("held"))) for record, timing in rows)
        return [hand for hand in hands if hand]


def _has_most_of(game: GameEntry, names: Sequence[str]) -> bool:
    played = {player.name.casefold() for player in game.table.players}
    return 2 * len([name for name in names if name.strip().casefold() in played]) > len(names)


def _timed(record: str, stored_timing: object, on_phones: bool) -> tuple[Conditions, float] | None:
    """A hand's conditions and minutes, or None if it is damaged or was not timed throughout."""
    with suppress(DraftPokerError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        values, timing = json.loads(record), timing_from_json(stored_timing)
        if timing and (minutes := timing.minutes(len(values["actions"]))):
            return _conditions(json.dumps(values["rules"]), timing.people, on_phones), minutes
    return None


@lru_cache(maxsize=64)  # Checking rules is slow, and most hands have the last one's.
def _conditions(rules_json: str, people: tuple[bool, ...], on_phones: bool) -> Conditions:
    return Conditions.of(Rules.from_mapping(json.loads(rules_json)), people, on_phones)

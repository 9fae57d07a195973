"""One of the games that a table plays in a night."""

from typing import NamedTuple

from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import Stakes

MOST_GAMES, MOST_HANDS_A_GAME = 20, 1000


class GameFile(NamedTuple):
    """The file that a game came from, so that an edit to it can be offered."""

    source: str
    """Its whole path, with any ``:NAME``."""
    version: str
    as_written: str
    """Its rules in JSON, before any was changed by hand."""


class Game(NamedTuple):
    rules: Rules
    title: str = ""
    """What tells it from a like game, such as "Quick Yoker"."""
    summary: str = ""
    file: GameFile | None = None
    opening_stakes: Stakes | None = None
    """The stakes before they first doubled, once `rules` no longer has them."""

    def doubled(self, times: int) -> "Game":
        if not times:
            return self
        stakes = Stakes.of(self.rules)
        rules = stakes.doubled(times).applied_to(self.rules)
        return self._replace(rules=rules, opening_stakes=self.opening_stakes or stakes)

    def at_opening_stakes(self) -> "Game":
        stakes = self.opening_stakes or Stakes.of(self.rules)
        return self._replace(rules=stakes.applied_to(self.rules), opening_stakes=None)

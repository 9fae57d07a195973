"""How long a hand would take the table that is being set up, and what would be quicker."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean
from typing import NamedTuple

from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import Stakes
from draftpoker.game.sampling import Sample, sample_of
from draftpoker.game.thinker import Thinker
from draftpoker.store.database.timed_hands import Conditions, TimedHands
from draftpoker.text.setup import HandLength
from draftpoker.tui.setup.catalogue import named_variants, suited

LEAST_TIMED_HANDS = 3
"""Fewer say little, since one hand may be won by folds in the first round."""
MOST_TIMED_HANDS = 30
LONG_HAND_MINUTES = 5
_LEAST_SAVING = 0.1
"""The fraction of a hand's time that a change must save to be worth naming."""


class PlannedGame(NamedTuple):
    rules: Rules
    """The rules, settled for this table."""
    family: str
    """The game that they are listed under."""
    people: tuple[bool, ...]
    """By seat, who is not a bot."""
    names: Sequence[str]
    """The people's names."""
    on_phones: bool


class HandLengths:
    """Lengths from a group's timed hands where it has enough, and otherwise from bots' hands."""

    def __init__(self, timed: TimedHands, thinker: Thinker) -> None:
        self._timed, self._thinker = timed, thinker
        self._samples: dict[tuple[Rules, tuple[bool, ...]], Sample] = {}
        """Kept here so that a repeated question has no wait, in which the form would flicker."""

    async def of(self, game: PlannedGame) -> HandLength:
        conditions = Conditions.of(game.rules, game.people, game.on_phones)
        timed = self._timed.minutes(game.names, conditions)[:MOST_TIMED_HANDS]
        if len(timed) >= LEAST_TIMED_HANDS:
            return HandLength(fmean(timed), game.on_phones, len(timed))
        return HandLength(await self._estimate(game), game.on_phones)

    async def quicker_than(self, game: PlannedGame) -> dict[str, float]:
        """By name, the minutes of what would shorten a long hand. Nothing, for a short one.

        They are phones, and the quickest suited variant of this game and of any other.
        """
        now = (await self.of(game)).minutes
        if round(now) < LONG_HAND_MINUTES:
            return {}
        quicker: dict[str, float] = {}
        for changes in _changes_to(game):
            lengths = [(await self._after(game, each), name) for name, each in changes.items()]
            minutes, name = min(lengths, default=(now, ""))
            if minutes <= now * (1 - _LEAST_SAVING) and round(minutes) < round(now):
                quicker[name] = minutes
        return quicker

    async def _after(self, game: PlannedGame, changed: PlannedGame) -> float:
        """The minutes after a change, for a group that stays as slow or quick as it was timed."""
        length = await self.of(changed)
        if length.timed_hands:
            return length.minutes
        return length.minutes * (await self.of(game)).minutes / await self._estimate(game)

    async def _estimate(self, game: PlannedGame) -> float:
        table = game.rules, game.people
        if table not in self._samples:
            self._samples[table] = await self._thinker.think(partial(sample_of, *table))
        sample = self._samples[table]
        return sample.minutes_on_phones if game.on_phones else sample.minutes


def _changes_to(game: PlannedGame) -> list[dict[str, PlannedGame]]:
    """Three sets of changed games, by name: on phones, as a variant, and as another game."""
    phones = {"phones": game._replace(on_phones=True)} if len(game.names) > 1 else {}
    same_game, other_games = {}, {}
    for variant in suited(named_variants(), len(game.people)):
        assert variant.rules
        rules = Stakes.of(game.rules).applied_to(variant.rules).for_players(len(game.people))
        if variant.family == game.family:
            same_game[variant.title] = game._replace(rules=rules)
        elif variant.preset == variant.family:
            other_games[rules.title] = game._replace(rules=rules)
    return [phones, same_game, other_games]

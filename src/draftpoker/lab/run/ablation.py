"""A bot with half of its play spoiled. What the whole one wins from it is what that half earns."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from draftpoker.bots.base import Bot
from draftpoker.bots.players.baselines import Caller
from draftpoker.engine.actions import Action
from draftpoker.engine.view import View


@dataclass(frozen=True)
class _Halves:
    picker: Bot
    bettor: Bot

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        return (self.bettor if view.decision.is_bet else self.picker).act(view, rng)


SPOILERS: dict[str, Callable[[Bot], Bot]] = {
    "picks": lambda bot: _Halves(picker=Caller(), bettor=bot),
    "betting": lambda bot: _Halves(picker=bot, bettor=Caller()),
}
"""A caller picks at random, and always checks or calls."""

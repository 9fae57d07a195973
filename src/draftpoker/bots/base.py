"""What a bot is."""

from random import Random
from typing import Protocol, runtime_checkable

from draftpoker.engine.actions import Action
from draftpoker.engine.view import View


@runtime_checkable
class Bot(Protocol):
    def act(self, view: View, rng: Random) -> Action:
        """Choose a move for `view.decision`. Take all randomness from `rng`."""

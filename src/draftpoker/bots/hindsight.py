"""Each player's costliest pick in a hand, judged only by what they knew at the time."""

from random import Random
from typing import NamedTuple

from draftpoker.bots.casual import Casual
from draftpoker.bots.chances import chances_by_action
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import HandRecord

_LEAST_COST = 0.02
"""Learned values cannot tell closer picks apart."""


class Slip(NamedTuple):
    step: int
    """How many moves came before it."""
    made: Action
    chances: dict[Action, float]

    @property
    def better(self) -> Action:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def cost(self) -> float:
        return self.chances[self.better] - self.chances[self.made]


def costliest_picks(record: HandRecord) -> dict[int, Slip]:
    """By seat, for those who slipped at all."""
    hand, judge, worst = record.replay(0), Casual(), dict[int, Slip]()
    for step, action in enumerate(record.actions):
        view = hand.view(action.seat, perfect_memory=True)
        if view.decision and view.decision.kind != "bet":
            slip = Slip(step, action, chances_by_action(judge.outlook(view), Random(0)))
            if slip.cost > (worst[action.seat].cost if action.seat in worst else _LEAST_COST):
                worst[action.seat] = slip
        hand.play(action)
    return worst

"""Sharp as a teacher: what to do now, and which pick of a finished hand cost most."""

from random import Random
from typing import NamedTuple

from draftpoker.bots.betting.chances import by_rival, chances_by_action, odds_against
from draftpoker.bots.betting.parameters import STEADY
from draftpoker.bots.players.sharp import Advice, Sharp
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.view import View

_SUSPECTS = 2
_LEAST_COST = 0.02
"""The least loss of chance that counts. Closer picks cannot be told apart."""


class Coach(Sharp):
    """Sharp without bluffs or traps, which have no reason that the cards would bear out."""

    rounds_ahead_of_a_pick = None
    """It looks to the showdown, so that a card's chance is the one given at the next bet."""

    def __init__(self) -> None:
        super().__init__(style=STEADY._replace(bluffs=0, traps=0))

    def explain(self, view: View) -> Advice:
        """The advice for a view, always the same, with chances that allow for the betting."""
        advice = self.advise(view, Random(len(view.log)))
        threats, opponents = odds_against(self.features(view), 0), self.opponent_model(view)

        def after_the_betting(chance: float) -> float:
            scale = max(1 / chance - 1, 1e-9) / sum(threats.values())
            odds = {seat: scale * threat for seat, threat in threats.items()}
            return opponents.chance(by_rival(odds), self.style.respect)

        by_action = {action: after_the_betting(each) for action, each in advice.by_action.items()}
        return Advice(advice.action, by_action.get(advice.action, advice.chance), by_action)


class CostlyPick(NamedTuple):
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


def costliest_pick(record: HandRecord, seat: int) -> CostlyPick | None:
    """The seat's worst pick, by what it knew then. Learned values shortlist; the coach judges."""
    hand, coach, suspects = record.replay(0), Coach(), []
    for step, action in enumerate(record.actions):
        view = hand.view(seat, perfect_memory=True)
        if action.seat == seat and view.decision and not view.decision.is_bet:
            chances = chances_by_action(coach.features(view), Random(0))
            suspects.append((CostlyPick(step, action, chances), view))
        hand.play(action)
    suspects.sort(key=lambda suspect: -suspect[0].cost)
    costly_picks = [
        costly._replace(chances=coach.explain(view).by_action)
        for costly, view in suspects[:_SUSPECTS]
        if costly.cost > 0
    ]
    return max(
        (s for s in costly_picks if s.cost > _LEAST_COST), key=lambda s: s.cost, default=None
    )

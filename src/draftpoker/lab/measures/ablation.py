"""Measures of what a skill earns in chips, by taking it away from half of the seats."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean

from draftpoker.bots.base import Bot
from draftpoker.bots.players.baselines import Caller
from draftpoker.engine.actions import Action
from draftpoker.engine.phases.limits import big_bet_of
from draftpoker.engine.view import View
from draftpoker.lab.measures.measure import Measure
from draftpoker.lab.measures.picking_skill import SKILL
from draftpoker.lab.measures.replays import Deal, Replay

_HANDS = 220


@dataclass(frozen=True)
class _TwoBots:
    """A bot that leaves its picks to one bot and its bets to another."""

    picker: Bot
    bettor: Bot

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        return (self.bettor if view.decision.is_bet else self.picker).act(view, rng)


def _big_bets_earned(ablate: Callable[[Bot], Bot], deal: Deal) -> float | None:
    """Half the gap between an intact seat's result and an ablated one's.

    At an even table that is what an intact seat wins. At an odd one it still is, on the same scale.
    """
    if deal.learner is None:
        return None
    hand, rng, seats = deal.record.replay(), Random(deal.seed), range(len(deal.record.stacks))
    intact = rng.sample(seats, (len(seats) + rng.randrange(2)) // 2)
    bots = [deal.learner if seat in intact else ablate(deal.learner) for seat in seats]
    while (seat := hand.turn) is not None:
        hand.play(bots[seat].act(hand.view(seat, perfect_memory=True), rng))
    assert hand.outcome
    net = hand.outcome.net
    gap = fmean(net[s] for s in intact) - fmean(net[s] for s in seats if s not in intact)
    return gap / 2 / big_bet_of(deal.record.rules)


def _measure(key: str, label: str, ablate: Callable[[Bot], Bot]) -> Measure:
    replay = Replay(partial(_big_bets_earned, ablate), _HANDS)
    return Measure(SKILL, key, label, lambda earned: (earned, 1), "per-100", replay=replay)


# A caller picks at random, and always checks or calls.
ABLATION_MEASURES = (
    _measure("picks", "good picks earn", lambda bot: _TwoBots(Caller(), bot)),
    _measure("betting", "good betting earns", lambda bot: _TwoBots(bot, Caller())),
)

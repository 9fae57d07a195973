"""The sharp bot: it imagines thousands of deals that fit what it has seen, and plays them out."""

from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from draftpoker.bots.batch import Ints, evaluate_highs, evaluate_lows
from draftpoker.bots.casual import Casual
from draftpoker.bots.learning.outlook import Outlook
from draftpoker.bots.learning.values import UNIT
from draftpoker.bots.potential import has_tables
from draftpoker.bots.reading import belief, strength_shown
from draftpoker.bots.rollout import roll_out
from draftpoker.bots.wagering import choose_wager
from draftpoker.engine.actions import Action
from draftpoker.engine.view import View

ROLLOUTS = 60_000
_BATCH = 5_000
"""Larger arrays fall out of the processor's cache, and would let memory grow with the budget."""
_SAY_OF_LEARNING = 0.7
_DOUBT = 0.003
"""No number of rollouts makes a result certain."""


class Advice(NamedTuple):
    action: Action
    chance: float
    """The seat's expected share of the pot, if everyone still live goes to the showdown."""


class Sharp(Casual):
    """Where its tables do not describe the game, it plays as casual does."""

    def __init__(self, rollouts: int = ROLLOUTS) -> None:
        super().__init__()
        self.rollouts = rollouts

    def act(self, view: View, rng: Random) -> Action:
        return self.advise(view, rng).action

    def advise(self, view: View, rng: Random) -> Advice:
        decision = view.decision
        assert decision
        if not has_tables(view.rules):
            return Advice(super().act(view, rng), self.chance(Outlook(self.game(view), view)))
        choices = () if decision.kind == "bet" else decision.actions
        generator = np.random.default_rng(rng.getrandbits(64))
        batches = -(-self.rollouts // _BATCH)
        count = max(10, self.rollouts // batches // max(1, len(choices)))
        chances = np.mean(
            [
                _chances(view, roll_out(view, choices, count, generator), count)
                for _ in range(batches)
            ],
            axis=0,
        )
        # The rollouts and the learned values go wrong in different ways, so each has a say.
        outlook = self.outlook(view)
        if choices:
            learned = np.array(self.scores(outlook, decision, rng)) / UNIT
            best = int((_log_odds(chances) + _SAY_OF_LEARNING * learned).argmax())
            return Advice(choices[best], float(chances[best]))
        opinions = _log_odds(np.array([chances[0], self.chance(outlook)]))
        chance = float(1 / (1 + np.exp(-np.average(opinions, weights=(1, _SAY_OF_LEARNING)))))
        return Advice(choose_wager(view, decision, chance, self.style, rng), chance)


def _log_odds(chances: NDArray[np.float64]) -> NDArray[np.float64]:
    log_odds: NDArray[np.float64] = np.log((chances + _DOUBT) / (1 - chances + _DOUBT))
    return log_odds


def _chances(view: View, cards: Ints, count: int) -> NDArray[np.float64]:
    """For each block of `count` deals, this seat's share, weighted by how rivals have bet."""
    me = view.live.index(view.seat)
    highs = np.array([evaluate_highs(cards[seat]) for seat in view.live])
    shares = _shares(highs)
    standings = _standings(highs)
    if view.rules.scorer.splits_pots:
        lows = np.array([evaluate_lows(cards[seat]) for seat in view.live])
        shares = np.where(lows.any(axis=0), (shares + _shares(lows)) / 2, shares)
        standings = np.maximum(standings, _standings(lows) * (lows > 0))
    weights, claims = np.ones(highs.shape[1]), strength_shown(view)
    for place, seat in enumerate(view.live):
        if place != me and claims[seat]:
            weights *= belief(claims[seat], standings[place])
    # Among picks that all lose, or all win, the better hand breaks the tie.
    results = 0.999 * shares[me] + 0.001 * highs[me] / (10 << 20)
    chances: NDArray[np.float64] = np.average(
        results.reshape(-1, count), weights=weights.reshape(-1, count), axis=1
    )
    return chances


def _shares(values: NDArray[np.int32]) -> NDArray[np.float64]:
    wins = values == values.max(axis=0)
    shares: NDArray[np.float64] = wins / wins.sum(axis=0)
    return shares


def _standings(values: NDArray[np.int32]) -> NDArray[np.float64]:
    """Where each value stands in its row, from 0 to 1, judged against a sample of the row."""
    step = max(1, values.shape[1] // 64)
    samples = np.sort(values[:, ::step])
    pairs = zip(samples, values, strict=True)
    places = np.array([np.searchsorted(sample, row) for sample, row in pairs])
    standings: NDArray[np.float64] = places / samples.shape[1]
    return standings

"""What rivals' picks and bets say about their hidden cards."""

import numpy as np
from numpy.typing import NDArray

from draftpoker.bots.batch import CARD_KEYS, Floats, batch_potential
from draftpoker.bots.keys import key_of
from draftpoker.bots.potential import potential_for
from draftpoker.engine.cards.card import Cards, without
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.view import View

_PICK_SLACK = 0.03
"""How much potential a player will give up in a pick without it meaning anything."""
_LEAST_ODDS = 0.04
_STRENGTH_SHOWN = {"check": -1.6, "call": 1.2, "bet": 3.2, "raise": 4.5}
_MOST_SHOWN = 9


def hole_card_odds(view: View, seat: int) -> Floats:
    """For each card, how well holding it would explain what `seat` took from the flops."""
    potential = batch_potential(potential_for(view.rules))
    odds = np.ones(len(CARD_KEYS), dtype=np.float32)
    flop: Cards = ()
    showing: Cards = ()
    for event in view.log:
        if event.kind == "flop":
            flop = event.cards
        elif event.kind == "flop-pick":
            if event.seat == seat and len(showing) + 2 <= len(potential_for(view.rules).slots):
                keys, offered = key_of(showing) + CARD_KEYS, np.array(flop)[:, None]
                liking = potential.with_each(keys, len(showing) + 1, offered)
                given_up = liking.max(axis=0) - liking[flop.index(event.cards[0])]
                odds *= np.exp(-given_up / _PICK_SLACK) + _LEAST_ODDS
            flop = without(flop, event.cards[0])
        if event.seat == seat:
            showing += event.cards
    return odds


def strength_shown(view: View) -> list[float]:
    """By seat, how strongly its betting claims a good hand. Late rounds say more than early."""
    counts = zip(view.rules.phases, view.rules.card_counts, strict=True)
    progress = [count.held for phase, count in counts if isinstance(phase, Bet)]
    held = view.rules.card_counts[-1].held
    shown, weight = [0.0] * len(view.stacks), 0.0
    for event in view.log:
        if event.kind == "round":
            weight = (progress[event.amount - 1] / held) ** 2
            shown = [0.7 * claim for claim in shown]  # A new card outdates some of what was said.
        elif event.kind in _STRENGTH_SHOWN and event.seat is not None:
            shown[event.seat] += weight * _STRENGTH_SHOWN[event.kind]
    return [min(claim, _MOST_SHOWN) for claim in shown]


def belief(claim: float, standing: NDArray[np.float64]) -> NDArray[np.float64]:
    """A weight for each deal, from where the rival's hand stands (0 to 1) among all its deals."""
    honest = np.exp(claim * standing)
    weights: NDArray[np.float64] = 0.9 * honest / honest.mean() + 0.1  # Anyone may be bluffing.
    return weights

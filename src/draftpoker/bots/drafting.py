"""Picking by rule of thumb: the card that adds most potential, with an eye on the flop's rivals."""

from random import Random

from draftpoker.bots.potential import Potential
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.view import View

_BLOCKING = 0.5
"""What denying a rival counts for, against gaining the same oneself."""
_OBVIOUS_GAIN = 0.1
_PILE_TRIALS = 6


def choose_card(view: View, decision: Decision, potential: Potential, rng: Random) -> Action:
    offered = decision.cards
    if decision.kind == "pile" or len(decision.actions) != len(offered):
        offered = tuple(dict.fromkeys(offered))  # To match the actions, one for one.
    scores = potential.with_each(view.cards or (), offered)
    if decision.kind == "flop":
        _add_blocks(scores, offered, view, potential)
    best = max(scores)
    if decision.kind == "pile" and best < _worth_of_passing(view, potential, rng):
        return decision.actions[-1]
    return decision.actions[scores.index(best)]


def _add_blocks(scores: list[float], offered: Cards, view: View, potential: Potential) -> None:
    """Favour a card that would plainly help the strongest hand still to pick."""
    later = view.draft_order[view.draft_order.index(view.seat) + 1 :]
    if later and len(offered) > 1:
        showing = max((view.shown[seat] for seat in later), key=potential.of)
        theirs = potential.with_each(showing, offered)
        *_, second, best = sorted(theirs)
        if best - second > _OBVIOUS_GAIN:
            scores[theirs.index(best)] += _BLOCKING * (best - second)


def _worth_of_passing(view: View, potential: Potential, rng: Random) -> float:
    still_to_see = sum(view.piles[view.pile + 1 :]) or 1
    offers = (rng.sample(view.rules.full_deck, still_to_see) for _ in range(_PILE_TRIALS))
    return sum(max(potential.with_each(view.cards or (), offer)) for offer in offers) / _PILE_TRIALS

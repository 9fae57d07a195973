"""Picking by rule of thumb: the card that adds most potential, with an eye on the flop's rivals."""

from random import Random

from draftpoker.bots.potential import Potential
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.view import View

_BLOCKING = 0.5
"""What denying a rival counts for, against gaining the same oneself."""
_OBVIOUS_GAIN = 0.1
_PILE_TRIALS = 6


def choose_card(view: View, decision: Decision, potential: Potential, rng: Random) -> Action:
    offered, cards = decision.cards, view.cards or ()
    scores = potential.with_each(cards, offered)
    if decision.kind == "flop":
        _add_blocks(scores, view, potential)
    best = max(scores)
    if decision.kind == "pile" and best < _worth_of_passing(view, potential, rng):
        return decision.actions[-1]
    return Action(decision.actions[0].seat, "pick", 0, offered[scores.index(best)])


def _add_blocks(scores: list[float], view: View, potential: Potential) -> None:
    """Favour a card that would plainly help the strongest hand still to pick."""
    later = view.draft_order[view.draft_order.index(view.seat) + 1 :]
    if later:
        showing = max((view.shown[seat] for seat in later), key=potential.of)
        theirs = potential.with_each(showing, view.flop)
        *_, second, best = sorted(theirs)
        if best - second > _OBVIOUS_GAIN:
            scores[theirs.index(best)] += _BLOCKING * (best - second)


def _worth_of_passing(view: View, potential: Potential, rng: Random) -> float:
    still_to_see = sum(view.piles[view.pile + 1 :]) or 1
    offers = (rng.sample(view.rules.full_deck, still_to_see) for _ in range(_PILE_TRIALS))
    return sum(max(potential.with_each(view.cards or (), offer)) for offer in offers) / _PILE_TRIALS

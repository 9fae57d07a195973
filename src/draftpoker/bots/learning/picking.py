"""Choosing a card by learned strength. Self-play and the bots choose the same way."""

from math import exp, fsum, log
from random import Random

from draftpoker.bots.learning.outlook import Game, Outlook
from draftpoker.bots.learning.values import UNIT
from draftpoker.bots.plain import Plain
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.view import View

_PILE_TRIALS = 4


def outlook_for(game: Game, view: View, decision: Decision) -> Outlook:
    changes = {"bet": 0, "show": 0, "give": -1, "discard": -1}
    return Outlook(game, view, changes.get(decision.kind, 1))


def key_after(outlook: Outlook, action: Action) -> int:
    if action.card is None or action.kind == "show":
        return outlook.key
    key = outlook.game.keys[action.card]
    return outlook.key + key if action.kind == "pick" else outlook.key - key


def card_scores(outlook: Outlook, decision: Decision, rng: Random) -> list[int]:
    """One for each of the decision's actions."""
    if decision.kind == "show":  # It changes no hand, so keep the best of it hidden.
        least_telling = Plain().act(outlook.view, rng)
        return [UNIT * (action == least_telling) for action in decision.actions]
    scores = [
        outlook.strength(key_after(outlook, action)) if action.card else _passing(outlook, rng)
        for action in decision.actions
    ]
    if decision.kind == "flop" and len(scores) > 1:
        _add_blocking(scores, outlook, decision)
    return scores


def best_card(outlook: Outlook, decision: Decision, rng: Random) -> Action:
    scores = card_scores(outlook, decision, rng)
    return decision.actions[scores.index(max(scores))]


def _passing(outlook: Outlook, rng: Random) -> int:
    """The best of as many unseen cards as the later piles hold, on average."""
    view, keys = outlook.view, outlook.game.keys
    unseen, to_see = outlook.unseen() or view.rules.full_deck, sum(view.piles[view.pile + 1 :]) or 1
    total = 0
    for _ in range(_PILE_TRIALS):
        offer = rng.choices(unseen, k=to_see)
        total += max([outlook.strength(outlook.key + keys[card]) for card in offer])
    return total // _PILE_TRIALS


def _add_blocking(scores: list[int], outlook: Outlook, decision: Decision) -> None:
    """A card is also worth what the strongest rival still to pick loses by missing it."""
    view, keys = outlook.view, outlook.game.keys
    assert isinstance(view.status, FlopStatus)
    later = [seat for seat in view.status.still_to_pick if seat != view.seat]
    if not later:
        return
    strengths = {seat: outlook.rival_strength(key) for seat, key in outlook.showing.items()}
    rival = max(later, key=strengths.__getitem__)
    showing = outlook.showing[rival]
    theirs = [outlook.rival_strength(showing + keys[a.card or 0]) for a in decision.actions]
    *_, second, best = sorted(theirs)
    others = fsum(exp(strength / UNIT) for seat, strength in strengths.items() if seat != rival)
    gain = log((others + exp(best / UNIT)) / (others + exp(second / UNIT)))
    scores[theirs.index(best)] += round(UNIT * gain)

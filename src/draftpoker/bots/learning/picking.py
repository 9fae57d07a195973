"""Choosing a card by learned strength. Self-play and the bots choose the same way."""

from math import exp, fsum, log
from random import Random

from draftpoker.bots.learning.outlook import Outlook
from draftpoker.bots.learning.values import UNIT
from draftpoker.bots.plain import Plain
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.phases.flop import FlopStatus

_PILE_SAMPLE = 12


def card_scores(outlook: Outlook, decision: Decision, rng: Random) -> list[int]:
    """One for each of the decision's actions."""
    if decision.kind == "show":  # It changes no hand, so keep the best of it hidden.
        least_telling = Plain().act(outlook.view, rng)
        strength = outlook.strength(outlook.key)
        return [strength + (action == least_telling) for action in decision.actions]
    scores = [
        outlook.strength(outlook.key_after(action)) if action.card else _passing(outlook, rng)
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
    sample = rng.choices(unseen, k=_PILE_SAMPLE)
    strengths = sorted([outlook.strength(outlook.key + keys[card]) for card in sample])
    # So many of the possible draws have each card of the sample as their best.
    total = sum([each * ((at + 1) ** to_see - at**to_see) for at, each in enumerate(strengths)])
    return int(total // _PILE_SAMPLE**to_see)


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

"""Choosing a card by learned strength. Self-play and the bots choose the same way."""

from math import exp, fsum, log
from random import Random

from draftpoker.bots.players.untrained import Untrained
from draftpoker.bots.value_model.custom_features import CustomFeatures
from draftpoker.bots.value_model.features import Features
from draftpoker.bots.value_model.option_values import Worth, option_worths
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action, Decision, card_effect
from draftpoker.engine.phases.flop import FlopStatus

_PILE_SAMPLE = 12
_LEAST_CHANCE = 0.001


def card_scores(features: Features, decision: Decision, rng: Random) -> list[int]:
    """For each action, the strength of the hand that it leaves, plus any gain from blocking.

    For a designer's options it is the log of the odds of winning, less the price, on that scale.
    """
    if decision.options:
        return [_as_strength(worth.net) for worth in learned_worths(features, rng)]
    if not decision.changes_hand:  # So keep the best of it hidden.
        least_telling = Untrained().act(features.view, rng)
        return [
            features.strength(decision.effect(action)) + (action == least_telling)
            for action in decision.actions
        ]
    scores = [
        features.strength(decision.effect(action))
        if action.card
        else _strength_of_passing_a_pile(features, rng)
        for action in decision.actions
    ]
    if decision.kind == "flop" and len(scores) > 1:
        _add_blocking(scores, features, decision)
    return scores


def best_card(features: Features, decision: Decision, rng: Random) -> Action:
    scores = card_scores(features, decision, rng)
    return decision.actions[scores.index(max(scores))]


def learned_worths(features: Features, rng: Random) -> list[Worth]:
    """What each option of a designer's question is worth."""
    view = features.view
    assert view.decision and isinstance(features, CustomFeatures)
    return option_worths(view, view.decision.options, features.chance_with, rng)


def _as_strength(chance: float) -> int:
    chance = max(_LEAST_CHANCE, min(chance, 1 - _LEAST_CHANCE))
    return round(UNIT * log(chance / (1 - chance)))


def _strength_of_passing_a_pile(features: Features, rng: Random) -> int:
    """The strength of passing a pile: the mean best of as many cards as the later ones hold."""
    view = features.view
    unseen, to_see = (
        features.unseen() or view.rules.full_deck,
        sum(view.piles[view.pile + 1 :]) or 1,
    )
    sample = rng.choices(unseen, k=_PILE_SAMPLE)
    strengths = sorted([features.strength(card_effect("pick", card)) for card in sample])
    # So many of the possible draws have each card of the sample as their best.
    total = sum([each * ((at + 1) ** to_see - at**to_see) for at, each in enumerate(strengths)])
    return int(total // _PILE_SAMPLE**to_see)


def _add_blocking(scores: list[int], features: Features, decision: Decision) -> None:
    """Add to a card's score what the strongest rival still to pick loses by missing it."""
    view, keys = features.view, features.model.card_keys
    assert isinstance(view.status, FlopStatus)
    later = [seat for seat in view.status.still_to_pick if seat != view.seat]
    if not later:
        return
    strengths = {seat: features.rival_strength(key) for seat, key in features.showing.items()}
    rival = max(later, key=strengths.__getitem__)
    showing = features.showing[rival]
    theirs = [features.rival_strength(showing + keys[a.card or 0]) for a in decision.actions]
    *_, second, best = sorted(theirs)
    others = fsum(exp(strength / UNIT) for seat, strength in strengths.items() if seat != rival)
    gain = log((others + exp(best / UNIT)) / (others + exp(second / UNIT)))
    scores[theirs.index(best)] += round(UNIT * gain)

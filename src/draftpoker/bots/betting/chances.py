"""The chance of beating each rival, before anything is read from its bets."""

from math import exp, fsum
from random import Random

from draftpoker.bots.betting.counting import can_be_counted, counted
from draftpoker.bots.betting.equity import Contest
from draftpoker.bots.value_model.features import Features
from draftpoker.bots.value_model.picking import card_scores
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action


def on_the_cards(features: Features) -> list[Contest]:
    """Counted where that can be done, and otherwise by the learned values."""
    if can_be_counted(features):
        return counted(features)
    return by_rival(odds_against(features, features.strength(features.key)))


def chances_by_action(features: Features, rng: Random) -> dict[Action, float]:
    """Where a card is to be chosen, the share of the pot to expect after each choice."""
    decision = features.view.decision
    assert decision
    scores = zip(decision.actions, card_scores(features, decision, rng), strict=True)
    return {
        action: 1 / (1 + fsum(odds_against(features, score).values())) for action, score in scores
    }


def odds_against(features: Features, strength: int) -> dict[int, float]:
    """By rival, how many times as often it wins as a hand of that strength does."""
    showing = features.showing
    odds = {
        key: exp((features.rival_strength(key) - strength) / UNIT) for key in {*showing.values()}
    }
    return {seat: odds[key] for seat, key in showing.items()}


def by_rival(odds: dict[int, float]) -> list[Contest]:
    """The share of the pot, as a product in which each rival has a part as large as its threat."""
    total = fsum(odds.values())
    return [Contest({seat: (1 + total) ** (-each / total) for seat, each in odds.items()}, {})]

"""Choosing among appraised options, by what has been learned of their question."""

from collections.abc import Sequence
from math import exp, fsum
from random import Random

from draftpoker.bots.answers.appraisal import Appraisal, Facts, facts_about
from draftpoker.bots.answers.naming import question_name
from draftpoker.bots.value_model.custom_features import CustomFeatures
from draftpoker.engine.actions import Action

Answers = dict[str, list[Facts]]
"""By question, the weight of each fact, as several rounds of learning had it."""

_TEMPERATURE = 0.003
"""In pots. Answers this near in worth are mixed, so that a rival cannot count on one."""


def worths_by(
    weights: Facts, appraisals: Sequence[Appraisal], facts: Sequence[Facts]
) -> list[float]:
    """In pots: what each option's cards and price say, and what results have added to that."""
    return [
        appraisal.net + fsum([weights.get(name, 0) * value for name, value in its_facts.items()])
        for appraisal, its_facts in zip(appraisals, facts, strict=True)
    ]


def choose(
    appraisals: Sequence[Appraisal], features: CustomFeatures, answers: Answers, rng: Random
) -> Action:
    """One of the best. It goes by any one round, since best replies to each other go in circles."""
    rounds = answers.get(question_name(features.view)) if len(appraisals) > 1 else None
    if not rounds:
        return max(appraisals, key=lambda each: each.net).action
    worths = worths_by(rng.choice(rounds), appraisals, facts_about(appraisals, features))
    best = max(worths)
    odds = [exp((worth - best) / _TEMPERATURE) for worth in worths]
    return rng.choices(appraisals, odds)[0].action

"""Learning what each answer wins: try them on the same cards, and fit weights to the gaps."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from draftpoker.bots.answers.appraisal import (
    ALWAYS,
    Appraisal,
    Facts,
    appraise,
    facts_about,
    is_about_cards,
)
from draftpoker.bots.answers.branching import Line, play_line
from draftpoker.bots.answers.choosing import Answers
from draftpoker.bots.answers.naming import question_name
from draftpoker.bots.players.designers_choice import designers_choice
from draftpoker.bots.players.learned import LearnedPlayer
from draftpoker.bots.value_model.custom_features import CustomFeatures
from draftpoker.bots.value_model.option_values import DRAWS_IN_LEARNING, expected_pot
from draftpoker.bots.value_model.self_play import starting_stacks
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.rules.rules import Rules

_QUESTIONS_A_HAND, _ANSWERS_A_QUESTION = 4, 4
_OPTIONS_A_MOVE = 4
_PATIENCE = 12
"""How many hands may go by with no question to learn, before a game is taken to have none."""
_KEPT_A_ROUND = 0.8
"""How much a round's trials count in the next. Rivals have changed their play since."""
_PENALTIES = [10 ** (power / 2) for power in range(-4, 9)]
_STRETCHES = (1, 3, 10)
"""How much more an answer may be worth in itself than by any one fact of the situation."""


class Trial(NamedTuple):
    """One question, played with several of its answers."""

    question: str
    is_about_cards: bool
    facts: list[Facts]
    surprises: list[float]
    """In pots, what each answer won beyond what its cards and its price led a bot to expect."""


def try_answers(
    rules: Rules, players: int, bot: LearnedPlayer, moves: int, seed: str
) -> list[Trial]:
    """Play about so many moves, betting included, and branch at the questions."""
    rng, trials, hands = Random(seed), list[Trial](), 0
    stacks = tuple(starting_stacks(rules, players))
    while moves > 0 and (trials or hands < _PATIENCE):
        hands += 1
        record = HandRecord(rules, stacks, tuple(rules.shuffled_deck(rng)), number=hands)
        line = play_line(record, (), bot.act, f"{seed} {hands}")
        moves -= _work_of(line, 0)
        for asked in rng.sample(line.asked, min(len(line.asked), _QUESTIONS_A_HAND)):
            view, features = asked.view, bot.features(asked.view)
            assert view.decision and isinstance(features, CustomFeatures)
            if len(tried := _answers_to_try(features, line.actions[asked.step], rng)) < 2:
                continue
            surprises, pot = [], expected_pot(view)
            for each in tried:
                branch = line
                if each.action != line.actions[asked.step]:
                    first = (*line.actions[: asked.step], each.action)
                    branch = play_line(record, first, bot.act, f"{seed} {hands}")
                    moves -= _work_of(branch, asked.step)
                surprises.append(branch.net[each.action.seat] / pot - each.net)
            question, facts = question_name(view), facts_about(tried, features)
            trials.append(Trial(question, is_about_cards(view.decision), facts, surprises))
    return trials


def _work_of(line: Line, first_step: int) -> int:
    """In moves. Weighing a few options is as much work as one."""
    options = [len(each.view.decision.options) for each in line.asked if each.view.decision]
    return 1 + len(line.actions) - first_step + sum(options) // _OPTIONS_A_MOVE


def _answers_to_try(features: CustomFeatures, given: Action, rng: Random) -> list[Appraisal]:
    """A few at random, with the one that was given, whose result is known already."""
    view = features.view
    assert view.decision
    if designers_choice(view, rng):
        return []
    actions = view.decision.actions
    appraisals = [
        each for each in appraise(features, actions, rng, DRAWS_IN_LEARNING) if each.net > -1
    ]
    rng.shuffle(appraisals)
    appraisals.sort(key=lambda each: each.action != given)
    return appraisals[:_ANSWERS_A_QUESTION]


def fitted(rounds: Sequence[Iterable[Trial]]) -> dict[str, Facts]:
    """By question, the weights that best explain the gaps between answers' results."""
    by_question = defaultdict[str, list[tuple[Trial, float]]](list)
    for age, trials in enumerate(reversed(rounds)):
        for trial in trials:
            by_question[trial.question].append((trial, _KEPT_A_ROUND**age))
    return {question: _ridge_regression(each) for question, each in by_question.items()}


def with_round(answers: Answers, latest: dict[str, Facts], kept: int) -> Answers:
    """The answers with another round's weights, and no more than so many rounds in all."""
    return answers | {
        question: [*answers.get(question, []), weights][-kept:]
        for question, weights in latest.items()
    }


def _ridge_regression(trials: Sequence[tuple[Trial, float]]) -> Facts:
    """Its penalties are the likeliest ones, so results that are all noise change little."""
    import numpy as np  # Slow to import, and only learning needs it.

    names = sorted({name for trial, _ in trials for facts in trial.facts for name in facts})
    columns = {name: at for at, name in enumerate(names)}
    blocks, gaps, freedom = [], [], 0.0
    for trial, weight in trials:
        block = np.zeros((len(trial.facts), len(names)))
        for row, facts in zip(block, trial.facts, strict=True):
            row[[columns[name] for name in facts]] = list(facts.values())
        blocks.append((block - block.mean(axis=0)) * weight**0.5)
        gaps += [(each - fmean(trial.surprises)) * weight**0.5 for each in trial.surprises]
        freedom += weight * (len(trial.facts) - 1)
    x, y = np.vstack(blocks), np.array(gaps)
    is_constant, fits = np.array([name.endswith(ALWAYS) for name in names]), []
    for stretch in (np.where(is_constant, each, 1) for each in _STRETCHES):
        scales, axes = np.linalg.eigh((x * stretch).T @ (x * stretch))
        scales, along = scales.clip(0), axes.T @ ((x * stretch).T @ y)
        for penalty in _PENALTIES:
            unexplained = max(y @ y - (along**2 / (scales + penalty)).sum(), 1e-12)
            improbability = freedom * np.log(unexplained) + np.log1p(scales / penalty).sum()
            fits.append((round(improbability, 6), stretch * (axes @ (along / (scales + penalty)))))
    _, weights = min(fits, key=lambda fit: fit[0])
    # Rounded, so that machines whose sums differ in the last digit still play alike.
    return {name: round(float(each), 4) for name, each in zip(names, weights, strict=True)}

"""Learning weights from drafts on the real engine, in which everyone checks."""

from array import array
from collections.abc import Callable, Sequence
from math import exp, fsum, sqrt
from random import Random
from typing import NamedTuple

from draftpoker.bots.answers.appraisal import appraise
from draftpoker.bots.answers.choosing import Answers, choose
from draftpoker.bots.players.designers_choice import designers_choice
from draftpoker.bots.value_model.custom_features import CustomFeatures, model_for
from draftpoker.bots.value_model.feature_keys import SLOTS
from draftpoker.bots.value_model.features import Features, ValueModel
from draftpoker.bots.value_model.option_values import DRAWS_IN_LEARNING, prospect_of
from draftpoker.bots.value_model.picking import best_card
from draftpoker.bots.value_model.shares import showdown_shares
from draftpoker.bots.value_model.weights import UNIT, Term, Values, Weights, slots_of
from draftpoker.bots.yielding import yield_to_ui
from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import missing_from
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.hand import Hand
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View

_EXPLORING = 0.02
_LEARNING_RATE = 0.18
_TRUST_IN_THE_RESULT = 0.35
"""The weight of the result in a target, as in TD(λ). The next estimate has the rest."""
_MOST_WORK_A_MOVE = 8
"""The work allowed for a move. No preset comes to 7; a dearer game plays fewer moves."""

# For a game with a designer's code. Set by hand, so that no example learns much slower than Yoker.
_WORK_A_SCORING = 2
"""The work of weighing one hand under a designer's scorings."""
_MOST_OPTIONS = 64
"""How many of a question's options are weighed."""
_EXPLORING_OPTIONS = 0.06
_ANTES_A_STACK = 100


class Course(NamedTuple):
    """How much self-play to learn from, and how boldly."""

    moves: int
    rounds: int
    """How many times play takes up what has been learned. It is fixed in between."""
    caution: float
    """What AdaGrad's sums start from. The larger, the smaller its first steps."""


class _Position(NamedTuple):
    own: list[Term]
    rivals: list[Term]


class _Cost(NamedTuple):
    moves: int
    work: int
    """One for each card that was weighed, and one for each player in each phase."""


class _Learner:
    """Gradient descent on the cross-entropy, with AdaGrad's step for each weight."""

    def __init__(self, start: Callable[[Term], int], caution: float) -> None:
        self._weights, self._start = array("d", bytes(8 * SLOTS)), start
        self._squared_errors = [caution] * SLOTS

    def weights(self) -> Weights:
        return _rounded_mean([self._weights], UNIT)

    def learn(self, positions: list[_Position], share: float) -> None:
        """From one seat's positions in a hand, and the share of the pot that it won."""
        target = share
        for position in reversed(positions):
            own = [slot for term in position.own for slot in slots_of(term)]
            rivals = {term: slots_of(term) for term in position.rivals}
            odds = {t: self._odds([t], rivals[t]) * position.rivals.count(t) for t in rivals}
            own_odds, against = self._odds(position.own, own), fsum(odds.values())
            chance = own_odds / (own_odds + against)
            self._step(own, target - chance)
            for term, slots in rivals.items():
                self._step(slots, (chance - target) * odds[term] / against)
            target = _TRUST_IN_THE_RESULT * target + (1 - _TRUST_IN_THE_RESULT) * chance

    def _odds(self, terms: Sequence[Term], slots: Sequence[int]) -> float:
        weights = self._weights
        return exp(sum(map(self._start, terms)) / UNIT + fsum([weights[slot] for slot in slots]))

    def _step(self, slots: Sequence[int], error: float) -> None:
        if abs(error) < 0.002:  # Many positions are hopeless, and known to be.
            return
        weights, squares, step = self._weights, self._squared_errors, _LEARNING_RATE * error
        for slot in slots:
            squares[slot] += error * error
            weights[slot] += step / sqrt(squares[slot])


def learn(
    rules: Rules,
    tables: Sequence[int],
    course: Course,
    seed: int,
    start: Callable[[Term], int] = lambda term: 0,
    answers: Answers | None = None,
) -> Weights:
    """Learn weights by self-play at tables of those sizes. The same arguments give the same."""
    rng, learner = Random(seed), _Learner(start, course.caution)
    rounds, played, worked = [learner.weights()], 0, 0
    for finished in range(1, course.rounds + 1):
        values = Values(rounds[-1], start)
        models = [model_for(rules, size, values) for size in tables]
        while max(played, worked / _MOST_WORK_A_MOVE) < course.moves * finished / course.rounds:
            yield_to_ui()
            cost = _study_a_hand(rng.choice(models), learner, answers or {}, rng)
            played, worked = played + cost.moves, worked + cost.work
        rounds.append(learner.weights())
    # Self-play chases its own tail, and the mean of its later rounds is steadier than the last.
    return _rounded_mean(rounds[-course.rounds // 2 :])


def _rounded_mean(several: Sequence[Sequence[float]], scale: int = 1) -> Weights:
    import numpy as np  # Slow to import, and only learning needs it.

    return array("h", np.rint(np.mean(several, axis=0) * scale).astype(np.int16).tobytes())


def starting_stacks(rules: Rules, players: int) -> list[int]:
    """Only in a designer's game are chips needed for more than the ante."""
    if not rules.custom_phases:
        return [2 * rules.ante] * players
    return [_ANTES_A_STACK * max(1, rules.ante, rules.bet // 2, *rules.blinds[:1])] * players


def _study_a_hand(model: ValueModel, learner: _Learner, answers: Answers, rng: Random) -> _Cost:
    rules, players = model.rules, model.players
    hand = Hand(rules, starting_stacks(rules, players), rules.shuffled_deck(rng))
    histories: list[list[_Position]] = [[] for _ in range(players)]
    last_progress: list[object] = [None] * players
    chosen: dict[int, tuple[CustomFeatures, Option]] = {}
    weighed = 0
    while (seat := hand.turn) is not None:
        view = hand.view(seat)
        decision = view.decision
        assert decision
        if seat in chosen:
            histories[seat].append(_position_after(*chosen.pop(seat), view))
        features, action = model.features(view), decision.check_or_call
        if decision.options:
            assert isinstance(features, CustomFeatures)
            action = designers_choice(view, rng) or _choose_an_option(features, answers, rng)
            weighed += features.weighed
            if decision.changes_hand:
                chosen[seat] = features, decision.options[action.amount - 1]
            hand.play(action)
            continue
        if not decision.is_bet:
            weighed += len(decision.actions)
            is_exploring = rng.random() < _EXPLORING
            action = (
                rng.choice(decision.actions) if is_exploring else best_card(features, decision, rng)
            )
        is_news = features.progress != last_progress[seat] or any(view.upcards)
        effect = decision.effect(action)
        if is_news and (decision.is_bet or effect.gained or effect.lost):
            histories[seat].append(_position(features, features.terms_after(effect)))
            last_progress[seat] = features.progress
        hand.play(action)
    for seat, choice in chosen.items():
        histories[seat].append(_position_after(*choice, hand.view(seat)))
    for history, share in zip(histories, _shares(hand, rules), strict=True):
        learner.learn(history, share)
    work = weighed * (_WORK_A_SCORING if rules.scorer.custom else 1)
    return _Cost(len(hand.record.actions) + 1, work + players * len(rules.phases))


def _choose_an_option(features: CustomFeatures, answers: Answers, rng: Random) -> Action:
    """Any option but a fold, since the weights are for a hand's chance at the showdown."""
    decision = features.view.decision
    assert decision
    if rng.random() < _EXPLORING_OPTIONS:
        return rng.choice(decision.staying_in)
    actions = rng.sample(decision.staying_in, min(len(decision.staying_in), _MOST_OPTIONS))
    return choose(appraise(features, actions, rng, DRAWS_IN_LEARNING), features, answers, rng)


def _shares(hand: Hand, rules: Rules) -> list[float]:
    """By seat, the share of the pot that it won."""
    assert hand.outcome
    won = hand.outcome.won
    if not rules.custom_phases:  # The ante is one that splits evenly.
        return [chips / (rules.ante * len(won)) for chips in won]
    shares = showdown_shares(hand.outcome, rules.scorer)
    return [shares.get(seat, 0) for seat in range(len(won))]


def _position(features: Features, own: list[Term]) -> _Position:
    return _Position(own, [features.rival_term(key) for key in features.showing.values()])


def _position_after(features: CustomFeatures, option: Option, later: View) -> _Position:
    """The position that an option left. The seat's next view tells which cards it drew."""
    prospect = prospect_of(features.view, option)
    holding = prospect.with_cards(missing_from(prospect.holding.cards, later.cards or ()))
    sized = features.sized_for(holding)
    return _position(sized, sized.terms_of(holding))

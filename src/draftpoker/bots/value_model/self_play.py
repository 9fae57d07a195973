"""Learning weights from drafts on the real engine, in which everyone checks."""

from array import array
from collections.abc import Sequence
from contextlib import suppress
from math import exp, fsum, sqrt
from random import Random
from typing import NamedTuple

from draftpoker.bots.value_model.feature_keys import SLOTS
from draftpoker.bots.value_model.features import Features, ValueModel
from draftpoker.bots.value_model.picking import best_card
from draftpoker.bots.value_model.weights import UNIT, Term, Values, Weights, mean_of, slots_of
from draftpoker.bots.yielding import yield_to_ui
from draftpoker.engine.errors import RulesError
from draftpoker.engine.hand import Hand
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.rules.rules import Rules

_ROUNDS = 16
"""How many times play takes up what has been learned. It is fixed in between."""
_EXPLORING = 0.02
_LEARNING_RATE = 0.18
_TRUST_IN_THE_RESULT = 0.35
"""The weight of the result in a target, as in TD(λ). The next estimate has the rest."""
_MOST_WORK_A_MOVE = 8
"""The work allowed for a move. No preset comes to 7; a dearer game plays fewer moves."""


class _Position(NamedTuple):
    own: list[Term]
    rivals: list[Term]


class _Cost(NamedTuple):
    moves: int
    work: int
    """One for each card that was weighed, and one for each player in each phase."""


class _Learner:
    """Gradient descent on the cross-entropy, with AdaGrad's step for each weight."""

    def __init__(self) -> None:
        self._weights = [0.0] * SLOTS
        self._squared_errors = [0.1] * SLOTS

    def weights(self) -> Weights:
        return array("h", [round(weight * UNIT) if weight else 0 for weight in self._weights])

    def learn(self, positions: list[_Position], share: float) -> None:
        """From one seat's positions in a hand, and the share of the pot that it won."""
        target = share
        for position in reversed(positions):
            own = [slot for term in position.own for slot in slots_of(term)]
            rivals = {term: slots_of(term) for term in position.rivals}
            odds = {t: self._odds(slots) * position.rivals.count(t) for t, slots in rivals.items()}
            own_odds, against = self._odds(own), fsum(odds.values())
            chance = own_odds / (own_odds + against)
            self._step(own, target - chance)
            for term, slots in rivals.items():
                self._step(slots, (chance - target) * odds[term] / against)
            target = _TRUST_IN_THE_RESULT * target + (1 - _TRUST_IN_THE_RESULT) * chance

    def _odds(self, slots: Sequence[int]) -> float:
        weights = self._weights
        return exp(fsum([weights[slot] for slot in slots]))

    def _step(self, slots: Sequence[int], error: float) -> None:
        if abs(error) < 0.002:  # Many positions are hopeless, and known to be.
            return
        weights, squares, step = self._weights, self._squared_errors, _LEARNING_RATE * error
        for slot in slots:
            squares[slot] += error * error
            weights[slot] += step / sqrt(squares[slot])


def learn(rules: Rules, moves: int, seed: int) -> Weights:
    """Learn weights by self-play. The same arguments always give the same weights."""
    rng, learner, tables = Random(seed), _Learner(), _table_sizes(rules)
    rounds, played, worked = [learner.weights()], 0, 0
    for finished in range(1, _ROUNDS + 1):
        values = Values(rounds[-1])
        models = [ValueModel(rules, players, values) for players in tables]
        while max(played, worked / _MOST_WORK_A_MOVE) < moves * finished / _ROUNDS:
            yield_to_ui()
            cost = _study_a_hand(rng.choice(models), learner, rng)
            played, worked = played + cost.moves, worked + cost.work
        rounds.append(learner.weights())
    # Self-play chases its own tail, and the mean of its later rounds is steadier than the last.
    return mean_of(rounds[-_ROUNDS // 2 :])


def _table_sizes(rules: Rules) -> list[int]:
    sizes = []
    for players in range(2, 4 if rules.has_phase(WinstonDraft) else 9):
        with suppress(RulesError):
            rules.for_players(players)
            sizes.append(players)
    return sizes


def _study_a_hand(model: ValueModel, learner: _Learner, rng: Random) -> _Cost:
    rules, players = model.rules, model.players
    hand = Hand(rules, [2 * rules.ante] * players, rules.shuffled_deck(rng))
    histories: list[list[_Position]] = [[] for _ in range(players)]
    last_progress: list[object] = [None] * players
    work = players * len(rules.phases)
    while (seat := hand.turn) is not None:
        view = hand.view(seat)
        decision = view.decision
        assert decision
        features, action = Features(model, view), decision.actions[0]
        if not decision.is_bet:
            work += len(decision.actions)
            is_exploring = rng.random() < _EXPLORING
            action = (
                rng.choice(decision.actions) if is_exploring else best_card(features, decision, rng)
            )
        is_news = features.progress != last_progress[seat] or any(view.upcards)
        effect = decision.effect(action)
        if is_news and (decision.is_bet or effect.gained or effect.lost):
            histories[seat].append(_position(features, features.key_after(effect)))
            last_progress[seat] = features.progress
        hand.play(action)
    assert hand.outcome
    for history, won in zip(histories, hand.outcome.won, strict=True):
        learner.learn(history, won / (rules.ante * players))
    return _Cost(len(hand.record.actions) + 1, work)


def _position(features: Features, key: int) -> _Position:
    rivals = [features.rival_term(key) for key in features.showing.values()]
    return _Position(features.terms(key), rivals)

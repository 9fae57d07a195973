"""Learning weights from drafts on the real engine, in which everyone checks."""

from array import array
from collections.abc import Sequence
from contextlib import suppress
from math import ceil, exp, fsum, sqrt
from random import Random
from typing import NamedTuple

from draftpoker.bots.players.designers_choice import designers_choice
from draftpoker.bots.value_model.custom_features import CustomFeatures, model_for
from draftpoker.bots.value_model.feature_keys import SLOTS
from draftpoker.bots.value_model.features import Features, ValueModel
from draftpoker.bots.value_model.option_values import best_of, option_worths, prospect_of
from draftpoker.bots.value_model.picking import best_card
from draftpoker.bots.value_model.shares import showdown_shares
from draftpoker.bots.value_model.weights import UNIT, Term, Values, Weights, slots_of
from draftpoker.bots.yielding import yield_to_ui
from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import missing_from
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.errors import DesignError, RulesError
from draftpoker.engine.hand import Hand
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View

_ROUNDS = 16
"""How many times play takes up what has been learned. It is fixed in between."""
_EXPLORING = 0.02
_LEARNING_RATE = 0.18
_TRUST_IN_THE_RESULT = 0.35
"""The weight of the result in a target, as in TD(λ). The next estimate has the rest."""
_MOST_WORK_A_MOVE = 8
"""The work allowed for a move. No preset comes to 7; a dearer game plays fewer moves."""

# For a game with a designer's code. Set by hand, so that no example learns much slower than Yoker.
_PART_OF_THE_MOVES = 1 / 4
_WORK_A_SCORING = 2
"""The work of weighing one hand under a designer's scorings."""
_MOST_OPTIONS, _DRAWS = 64, 60
"""How many of a question's options are weighed, and on how many sampled draws in all."""
_EXPLORING_OPTIONS = 0.06
_ANTES_A_STACK = 100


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
        self._weights = array("d", bytes(8 * SLOTS))
        self._squared_errors = [0.1] * SLOTS

    def weights(self) -> Weights:
        return _rounded_mean([self._weights], UNIT)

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
    """Learn weights by self-play. The same arguments always give the same weights.

    A designer's game may not suit every table, so a size is dropped at its first DesignError.
    With none left, that of the smallest is raised.
    """
    moves = ceil(moves * _PART_OF_THE_MOVES) if rules.functions else moves
    failures: dict[int, DesignError] = {}
    rng, learner, tables = Random(seed), _Learner(), _table_sizes(rules)
    rounds, played, worked = [learner.weights()], 0, 0
    for finished in range(1, _ROUNDS + 1):
        values = Values(rounds[-1])
        models = [model_for(rules, size, values) for size in tables if size not in failures]
        while max(played, worked / _MOST_WORK_A_MOVE) < moves * finished / _ROUNDS:
            yield_to_ui()
            model = rng.choice(models)
            try:
                cost = _study_a_hand(model, learner, rng)
            except DesignError as error:
                failures[model.players] = error
                models.remove(model)
                if not models:
                    raise failures[min(failures)] from None
                continue
            played, worked = played + cost.moves, worked + cost.work
        rounds.append(learner.weights())
    # Self-play chases its own tail, and the mean of its later rounds is steadier than the last.
    return _rounded_mean(rounds[-_ROUNDS // 2 :])


def _rounded_mean(several: Sequence[Sequence[float]], scale: int = 1) -> Weights:
    import numpy as np  # Slow to import, and only learning needs it.

    return array("h", np.rint(np.mean(several, axis=0) * scale).astype(np.int16).tobytes())


def _table_sizes(rules: Rules) -> list[int]:
    sizes = []
    for players in range(2, 4 if rules.has_phase(WinstonDraft) else 9):
        with suppress(RulesError):
            rules.for_players(players)
            sizes.append(players)
    return sizes


def starting_stacks(rules: Rules, players: int) -> list[int]:
    """Nobody bets, so chips are only needed for a designer's prices."""
    return [(_ANTES_A_STACK if rules.custom_phases else 2) * rules.ante] * players


def _study_a_hand(model: ValueModel, learner: _Learner, rng: Random) -> _Cost:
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
        features, action = model.features(view), decision.actions[0]
        if decision.options:
            assert isinstance(features, CustomFeatures)
            action = designers_choice(view, rng) or _choose_an_option(features, rng)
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


def _choose_an_option(features: CustomFeatures, rng: Random) -> Action:
    view, decision = features.view, features.view.decision
    assert decision
    if rng.random() < _EXPLORING_OPTIONS:
        return rng.choice(decision.staying_in)
    actions = rng.sample(decision.staying_in, min(len(decision.staying_in), _MOST_OPTIONS))
    options = [decision.options[action.amount - 1] for action in actions]
    worths = option_worths(view, options, features.chance_with, rng, _DRAWS)
    return best_of(actions, [worth.net for worth in worths], rng)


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

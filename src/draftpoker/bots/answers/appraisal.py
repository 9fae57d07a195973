"""What a bot makes of each option: the worth of its cards less its price, and the situation."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from math import exp, fsum
from random import Random
from statistics import fmean
from typing import NamedTuple

from draftpoker.bots.answers.naming import answer_names, cards_in, numbers_in, seat_named_in
from draftpoker.bots.value_model.custom_features import CustomFeatures
from draftpoker.bots.value_model.option_values import DRAWS, expected_pot, option_worths
from draftpoker.bots.value_model.percentiles import Holding, percentiles_for, scores_of
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Cards, missing_from
from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.engine.log import NOBODY

Facts = dict[str, float]
"""Numbers by name, each of which gets a learned weight. Most lie between -1 and 1."""

ALWAYS = "always"
"""The fact whose weight is what an answer is worth in any situation."""

_KNOTS = (0, 0.3, 0.55, 0.75, 0.9, 1)
"""The percentiles at which an answer's worth is learned. Between them it is a straight line."""
_MOSTLY = 0.75
_MOST_OF_AN_ANSWER = 10
"""How many of an answer's options are appraised, if their labels or their players differ."""


class Appraisal(NamedTuple):
    action: Action
    answer: str
    chance: float
    """The share of the pot to expect with the cards that it leaves."""
    net: float
    """That, less its price as a part of the pot to come."""


def appraise(
    features: CustomFeatures, actions: Sequence[Action], rng: Random, draws: int = DRAWS
) -> list[Appraisal]:
    """The options worth weighing. Of those that differ only in the cards moved, it is the best."""
    view = features.view
    assert view.decision
    options, names = view.decision.options, answer_names(view)
    chosen = [options[action.amount - 1] for action in actions]
    worths = option_worths(view, chosen, features.chance_with, rng, draws)
    ranked = rng.sample(list(zip(actions, chosen, worths, strict=True)), len(actions))  # For ties.
    ranked.sort(key=lambda each: -each[2].net)
    best = defaultdict[str, dict[object, Appraisal]](dict)
    for action, option, worth in ranked:
        name, look = names[action.amount - 1], (option.label, option.to, option.pay_to)
        if look not in best[name] and len(best[name]) < _MOST_OF_AN_ANSWER:
            best[name][look] = Appraisal(action, name, worth.chance, worth.net)
    return [each for alike in best.values() for each in alike.values()]


def facts_about(appraisals: Sequence[Appraisal], features: CustomFeatures) -> list[Facts]:
    """For each appraised option, what its worth may depend on."""
    return list(map(_Situation(features).facts_of, appraisals))


def is_about_cards(decision: Decision) -> bool:
    """Whether each option takes other cards, so that its worth is roughly known already."""
    taken = {option.take for option in decision.options}
    return all(taken) and len(taken) > _MOSTLY * len(decision.options)


class _Situation:
    """What a seat knows as it is asked, which any answer's worth may depend on."""

    def __init__(self, features: CustomFeatures) -> None:
        view = self._view = features.view
        assert view.decision and view.seat is not None
        self._features, self._pot = features, expected_pot(view)
        self._holding = Holding(view.cards or (), view.upcards[view.seat])
        self._chance = features.chance_with(self._holding)
        self._facts: Facts = {ALWAYS: 1}
        if not is_about_cards(view.decision):
            self._facts |= self._of_the_seat()

    def _of_the_seat(self) -> Facts:
        view = self._view
        assert view.decision and view.seat is not None
        prompt, rivals = view.decision.prompt, len(view.live) - 1
        peeked = [look.seen for look in view.looks[-1:] if look.origin == NOBODY]
        offered = [card for option in view.decision.options for card in option.take + option.give]
        shown = cards_in(prompt) + missing_from(offered, view.decision.cards) + sum(peeked, ())
        own_price = sum(view.paid[view.seat : view.seat + 1])  # `paid` may be empty.
        middle = [self._gain_from((card,)) for card in view.flop[:MOST_CARDS]]
        return {
            **_by_knots("chance", self._chance ** (1 / rivals)),
            **self._by_scoring(),
            "rivals": 1 / rivals - 1 / (len(view.stacks) - 1),
            "phase": view.phase_index / len(view.rules.phases) - 0.5,
            "a chip": 10 / (10 + self._pot) - 0.3,
            "paid by rivals": (sum(view.paid) - own_price) / self._pot,
            "number": self._in_pots(sum(numbers_in(prompt)[:1])),
            "rank shown": _mean_rank(shown),
            "gain shown": self._gain_from(shown),
            "best of the middle": max(middle) - fmean(middle) if middle else 0,
        }

    def facts_of(self, appraisal: Appraisal) -> Facts:
        """Those of the whole question, and those whose weights are the answer's own."""
        view = self._view
        assert view.decision
        option = view.decision.options[appraisal.action.amount - 1]
        named = cards_in(option.label)
        seats = (option.pay_to, option.to, seat_named_in(option.label, view.players))
        rival = next((seat for seat in seats if seat in self._features.showing), None)
        own = {"price": self._in_pots(option.pay), "rank named": _mean_rank(named)}
        facts = {
            "chance": appraisal.chance - self._chance,
            "price": own["price"],
            "number": self._in_pots(sum(numbers_in(option.label)[:1])),
            "gain named": self._gain_from(named),
            "threat": 0 if rival is None else self._threat_of(rival),
        }
        facts |= {f"{appraisal.answer}: {key}": x for key, x in (self._facts | own).items()}
        return {key: value for key, value in facts.items() if value}

    def _by_scoring(self) -> Facts:
        """Where the hand stands under each of several scorings."""
        view, facts = self._view, Facts()
        if view.scorer.splits_pots:
            scores = scores_of(view.scorer, self._holding, view.board)
            percentiles = percentiles_for(view).of(scores, self._holding, view.board)
            for side, percentile in enumerate(percentiles):
                facts |= _by_knots(f"scoring {side}", percentile or 0)
        return facts

    def _gain_from(self, cards: Cards) -> float:
        """How much the hand owes to those of the cards that it holds, or would gain by the rest."""
        if not cards:
            return 0
        held, upcards = self._holding
        if new := missing_from(held, cards)[: max(0, MOST_CARDS - len(held + self._view.board))]:
            return self._features.chance_with(Holding(held + new, upcards)) - self._chance
        without = Holding(missing_from(cards, held), missing_from(cards, upcards))
        return self._chance - self._features.chance_with(without)

    def _threat_of(self, rival: int) -> float:
        """How much more than an even part of the rivals' chances that one has."""
        features = self._features
        odds = {s: exp(features.rival_strength(key) / UNIT) for s, key in features.showing.items()}
        return odds[rival] / fsum(odds.values()) - 1 / len(odds)

    def _in_pots(self, chips: int) -> float:
        return min(chips / self._pot, 3)


def _by_knots(name: str, percentile: float) -> Facts:
    """A percentile as the shares of it that go to the two knots on either side."""
    upper = min(bisect(_KNOTS, percentile), len(_KNOTS) - 1)
    part = (percentile - _KNOTS[upper - 1]) / (_KNOTS[upper] - _KNOTS[upper - 1])
    return {f"{name} {upper - 1}": 1 - part, f"{name} {upper}": part}


def _mean_rank(cards: Cards) -> float:
    """From -1 for twos to 1 for aces."""
    return (fmean(card.rank for card in cards) - 8) / 6 if cards else 0

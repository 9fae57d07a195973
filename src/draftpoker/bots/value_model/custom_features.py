"""The features of a game with a designer's phases or scorings."""

from bisect import bisect
from copy import copy
from itertools import accumulate
from math import exp, fsum
from typing import Self

from draftpoker.bots.value_model import feature_keys as fk
from draftpoker.bots.value_model.features import Features, ValueModel, card_keys_under
from draftpoker.bots.value_model.hand_features import Progress
from draftpoker.bots.value_model.option_values import fewest_cards
from draftpoker.bots.value_model.percentiles import Holding, beats, percentiles_for, scores_of
from draftpoker.bots.value_model.weights import UNIT, Term, Values
from draftpoker.engine.actions import Effect
from draftpoker.engine.phases.custom import CustomPhase
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View

_STEPS = (0.1, 0.2, 0.3, 0.4, 0.5, 0.58, 0.66, 0.73, 0.79, 0.84, 0.88, 0.92, 0.95, 0.97, 0.99)
"""The percentiles that each have a weight. They are closer at the top, where pots are won."""


def model_for(rules: Rules, players: int, values: Values) -> ValueModel:
    return (CustomModel if rules.functions else ValueModel)(rules, players, values)


class CustomModel(ValueModel):
    def __init__(self, rules: Rules, players: int, values: Values) -> None:
        self._is_custom = [isinstance(phase, CustomPhase) for phase in rules.phases]
        self._begun = list(accumulate(map(int, self._is_custom)))
        self._fewest = fewest_cards(rules) if rules.custom_phases else []
        super().__init__(rules, players, values)

    def progress(self, phase_index: int, in_hand: int) -> Progress:
        """It also counts the designer's phases begun, as a draw leaves a hand's size unchanged."""
        _, to_come = super().progress(phase_index, in_hand)
        if self._is_custom[phase_index]:
            to_come = self._to_come[phase_index + 1] + max(0, self._fewest[phase_index] - in_hand)
        return in_hand, max(0, to_come), self._begun[phase_index]

    def features(self, view: View) -> "CustomFeatures":
        model = self
        if view.wild:
            model = copy(self)
            model.card_keys = card_keys_under(view.scorer)
        return CustomFeatures(model, view)


class CustomFeatures(Features):
    """A hand's usual features, and where it stands under each of the game's scorings."""

    def __init__(self, model: ValueModel, view: View) -> None:
        super().__init__(model, view)
        self.weighed = 0
        """How many hands have been judged."""
        self._scorer = scorer = view.scorer
        self._by_size: dict[int, tuple[Self, float]] = {}
        self._percentiles = percentiles_for(view)
        # The usual features already set a hand against those showing, by the built-in rankings.
        shown = [view.upcards[seat] for seat in self.showing] if scorer.custom else []
        self._rivals = [scores_of(scorer, Holding(up, up), view.board) for up in shown if up]

    def terms_after(self, effect: Effect) -> list[Term]:
        view, pending = self.view, self.view.pending
        cards = effect.cards_after(pending.cards_after(view.cards or ()))
        upcards = view.upcards[view.seat or 0] + pending.shown + effect.shown
        phase = view.phase
        if isinstance(phase, FlopDraft) or (isinstance(phase, PassDraft) and phase.up):
            upcards += effect.gained
        return super().terms_after(effect) + self._scoring_terms(Holding(cards, upcards))

    def sized_for(self, holding: Holding) -> Self:
        """These features at the progress of that many cards, in which options may differ."""
        return self._sized(holding)[0]

    def terms_of(self, holding: Holding) -> list[Term]:
        key = self.model.key_of(holding.cards + self.view.board)
        return self.terms(key) + self._scoring_terms(holding)

    def chance_with(self, holding: Holding) -> float:
        """The share of the pot to expect. Unlike strength, it compares hands of different sizes."""
        self.weighed += 1
        sized, against = self._sized(holding)
        odds = exp(sum(map(self.model.values.__getitem__, sized.terms_of(holding))) / UNIT)
        return odds / (odds + against)

    def _sized(self, holding: Holding) -> tuple[Self, float]:
        """With the rivals' odds, all told."""
        size = len(holding.cards) + len(self.view.board)
        if size not in self._by_size:
            sized = copy(self)
            sized.progress = self.model.progress(self.view.phase_index, size)
            rivals = [exp(sized.rival_strength(key) / UNIT) for key in self.showing.values()]
            self._by_size[size] = sized, fsum(rivals)
        return self._by_size[size]

    def _scoring_terms(self, holding: Holding) -> list[Term]:
        board, progress, terms = self.view.board, self.progress, list[Term]()
        scores = scores_of(self._scorer, holding, board)
        for side, percentile in enumerate(self._percentiles.of(scores, holding, board)):
            steps = 0 if percentile is None else 1 + bisect(_STEPS, percentile)
            terms.append((fk.COUNT, fk.PERCENTILE, side, progress, steps))
            if self._rivals:
                ahead = sum([beats(theirs[side], scores[side]) for theirs in self._rivals])
                terms.append((fk.COUNT, fk.RIVALS_AHEAD, side, progress, ahead))
        return terms

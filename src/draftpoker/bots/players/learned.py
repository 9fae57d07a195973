"""A player that goes by learned values and answers, wherever they come from."""

from random import Random

from draftpoker.bots.answers.appraisal import appraise
from draftpoker.bots.answers.choosing import choose
from draftpoker.bots.betting.chances import on_the_cards
from draftpoker.bots.betting.equity import Contest
from draftpoker.bots.betting.opponent_model import OpponentModel
from draftpoker.bots.betting.parameters import STEADY, Style
from draftpoker.bots.betting.wagering import choose_wager
from draftpoker.bots.players.designers_choice import designers_choice
from draftpoker.bots.value_model.custom_features import CustomFeatures, model_for
from draftpoker.bots.value_model.features import Features, ValueModel
from draftpoker.bots.value_model.option_values import DRAWS
from draftpoker.bots.value_model.picking import best_card
from draftpoker.bots.value_model.weights_file import Ensemble
from draftpoker.engine.actions import Action
from draftpoker.engine.view import View


class LearnedPlayer:
    """A bot that picks, answers and bets by an ensemble."""

    draws = DRAWS
    """How many unknown cards it samples for a question."""

    def __init__(
        self,
        style: Style = STEADY,
        *,
        asks_the_designer: bool = True,
        learned: Ensemble | None = None,
    ) -> None:
        self.style, self.asks_the_designer, self._learned = style, asks_the_designer, learned
        self._member: int | None = None
        self._models: dict[int | None, ValueModel] = {}
        """The model that it last played by, for each member of the ensemble."""
        self._opponents: OpponentModel | None = None

    def __getstate__(self) -> dict[str, object]:
        """The state to copy, less its caches, which are quicker to rebuild than to copy."""
        return vars(self) | {"_models": {}, "_opponents": None}

    def learned(self, view: View) -> Ensemble:
        assert self._learned
        return self._learned

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        if view.decision.options:
            return self._designers_choice(view, rng) or self._answer(view, rng)
        if not view.decision.is_bet:
            return best_card(self.features(view), view.decision, rng)
        opponents = self.opponent_model(view)
        chance = opponents.chance(self.contests(view), self.style.respect)
        return choose_wager(view, chance, opponents.fraction_dealt, self.style, rng)

    def contests(self, view: View) -> list[Contest]:
        """How its hand stands against each rival on the cards, before bets are read."""
        return on_the_cards(self.features(view))

    def use_member(self, member: int) -> None:
        """Play by one member of the ensemble, in place of their mean."""
        self._member = member

    def features(self, view: View) -> Features:
        model, players = self._models.get(self._member), len(view.stacks)
        if model is None or model.rules is not view.rules or model.players != players:
            learned = self.learned(view)
            values = learned.mean if self._member is None else learned.members[self._member]
            model = self._models[self._member] = model_for(view.rules, players, values)
        return model.features(view)

    def opponent_model(self, view: View) -> OpponentModel:
        """The model of this hand's betting. It is kept, so that a log is only read once."""
        if self._opponents is None or not self._opponents.is_continued_by(view):
            self._opponents = OpponentModel(view, self.style.parameters_for(view.rules).calling)
        self._opponents.catch_up(view)
        return self._opponents

    def _designers_choice(self, view: View, rng: Random) -> Action | None:
        return designers_choice(view, rng) if self.asks_the_designer else None

    def _answer(self, view: View, rng: Random) -> Action:
        features = self.features(view)
        assert view.decision and isinstance(features, CustomFeatures)
        appraisals = appraise(features, view.decision.actions, rng, self.draws)
        return choose(appraisals, features, self.learned(view).answers, rng)

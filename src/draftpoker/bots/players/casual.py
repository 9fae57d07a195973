"""The casual bot, which plays by learned values, and the easy one, with a newcomer's mistakes."""

from random import Random

from draftpoker.bots.betting.chances import on_the_cards
from draftpoker.bots.betting.equity import Contest
from draftpoker.bots.betting.opponent_model import OpponentModel
from draftpoker.bots.betting.parameters import STEADY, Style
from draftpoker.bots.betting.wagering import choose_wager
from draftpoker.bots.players.designers_choice import designers_choice
from draftpoker.bots.value_model.cache import learned_for
from draftpoker.bots.value_model.custom_features import model_for
from draftpoker.bots.value_model.features import Features, ValueModel
from draftpoker.bots.value_model.option_values import best_of
from draftpoker.bots.value_model.picking import best_card, card_scores
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.view import View


class Casual:
    def __init__(self, style: Style = STEADY, *, asks_the_designer: bool = True) -> None:
        self.style, self.asks_the_designer = style, asks_the_designer
        self._member: int | None = None
        self._models: dict[int | None, ValueModel] = {}
        """The model that it last played by, for each member of the ensemble."""
        self._opponents: OpponentModel | None = None

    def __getstate__(self) -> dict[str, object]:
        """The state to copy, less its caches, which are quicker to rebuild than to copy."""
        return vars(self) | {"_models": {}, "_opponents": None}

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        if view.decision.options and (chosen := self._designers_choice(view, rng)):
            return chosen
        if not view.decision.is_bet:
            return best_card(self.features(view), view.decision, rng)
        opponents = self.opponent_model(view)
        chance = opponents.chance(self.contests(view), self.style.respect)
        return choose_wager(view, chance, opponents.fraction_dealt, self.style, rng)

    def contests(self, view: View) -> list[Contest]:
        """How its hand stands against each rival on the cards, before bets are read."""
        return on_the_cards(self.features(view))

    def _designers_choice(self, view: View, rng: Random) -> Action | None:
        return designers_choice(view, rng) if self.asks_the_designer else None

    def use_member(self, member: int) -> None:
        """Play by one member of the ensemble, in place of their mean."""
        self._member = member

    def features(self, view: View) -> Features:
        model, players = self._models.get(self._member), len(view.stacks)
        if model is None or model.rules is not view.rules or model.players != players:
            learned = learned_for(view.rules)
            values = learned.mean if self._member is None else learned.members[self._member]
            model = self._models[self._member] = model_for(view.rules, players, values)
        return model.features(view)

    def opponent_model(self, view: View) -> OpponentModel:
        """The model of this hand's betting. It is kept, so that a log is only read once."""
        if self._opponents is None or not self._opponents.is_continued_by(view):
            self._opponents = OpponentModel(view, self.style.parameters_for(view.rules).calling)
        self._opponents.catch_up(view)
        return self._opponents


_HOPEFUL = Style(shyness=0.35, bluffs=0, pot_fraction=0.25, respect=0.1, wariness=-1.25, traps=0)
"""A style that hardly notices bets, calls too much, and bets too little with a good hand."""
_LOVE_OF_SUITS = UNIT // 3
_LOVE_OF_PICTURES = UNIT // 2


class Easy(Casual):
    def __init__(self) -> None:
        super().__init__(_HOPEFUL)

    def act(self, view: View, rng: Random) -> Action:
        decision = view.decision
        assert decision
        if decision.is_bet:
            return super().act(view, rng)
        if chosen := self._designers_choice(view, rng):
            return chosen
        scores = card_scores(self.features(view), decision, rng)
        values_with = [
            score + _charm(action, view.cards or (), decision)
            for score, action in zip(scores, decision.actions, strict=True)
        ]
        if decision.options:
            return best_of(decision.actions, values_with, rng)
        return decision.actions[values_with.index(max(values_with))]


def _charm(action: Action, held: Cards, decision: Decision) -> int:
    """What a newcomer adds to a move's value, for cards that are suited or picture cards."""
    effect = decision.effect(action)
    if decision.options:  # It sees only what it would take.
        return sum([_charm_of(card, held) for card in effect.gained])
    charm = _charm_of(action.card, held) if action.card else 0
    return charm if effect.gained else -charm


def _charm_of(card: Card, held: Cards) -> int:
    suited = len([other for other in held if other.suit == card.suit])
    return _LOVE_OF_SUITS * suited + _LOVE_OF_PICTURES * (card.rank > 10)

"""The casual bot, which plays by learned values, and the easy one, with a newcomer's mistakes."""

from random import Random

from draftpoker.bots.answers.naming import answer_names
from draftpoker.bots.betting.parameters import Style
from draftpoker.bots.cache import learned_for
from draftpoker.bots.players.learned import LearnedPlayer
from draftpoker.bots.value_model.option_values import best_of
from draftpoker.bots.value_model.picking import card_scores
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.bots.value_model.weights_file import Ensemble
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.view import View


class Casual(LearnedPlayer):
    def learned(self, view: View) -> Ensemble:
        return learned_for(view.rules, len(view.stacks))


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
        if decision.is_bet or (decision.options and len(set(answer_names(view))) > 1):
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

"""The easy bot. It knows the game, and makes a newcomer's mistakes."""

from random import Random

from draftpoker.bots.betting.wagering import Style
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.value_model.picking import card_scores
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.view import View

_HOPEFUL = Style(shyness=0.35, bluffs=0, pot_fraction=0.25, respect=0.1, wariness=-1, traps=0)
"""It hardly notices bets, calls to see one more card, and bets too little with a good hand."""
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
        scores = card_scores(self.features(view), decision, rng)
        values_with = [
            score + _charm(action, view.cards or (), decision)
            for score, action in zip(scores, decision.actions, strict=True)
        ]
        return decision.actions[values_with.index(max(values_with))]


def _charm(action: Action, held: Cards, decision: Decision) -> int:
    """It chases flushes, and cannot let a picture card go."""
    card = action.card
    if card is None:
        return 0
    suited = len([other for other in held if other.suit == card.suit])
    charm = _LOVE_OF_SUITS * suited + _LOVE_OF_PICTURES * (card.rank > 10)
    return charm if decision.effect(action).gained else -charm

"""What plays while new rules are being learned. It goes by what its cards make now."""

from functools import partial
from random import Random

from draftpoker.bots.betting.equity import equity
from draftpoker.bots.betting.parameters import Style
from draftpoker.bots.betting.wagering import choose_wager
from draftpoker.bots.players.designers_choice import designers_choice
from draftpoker.bots.value_model.option_values import best_option
from draftpoker.bots.value_model.percentiles import Holding, chance_by_percentile
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Cards, without_each
from draftpoker.engine.view import View

_STYLE = Style(shyness=0.3)
_RIVAL_HANDS = 20


class Untrained:
    def __init__(self, *, asks_the_designer: bool = True) -> None:
        self._asks_the_designer = asks_the_designer

    def act(self, view: View, rng: Random) -> Action:
        decision = view.decision
        assert decision
        if decision.is_bet:
            return choose_wager(view, _chance(view, rng), 1, _STYLE, rng)
        if decision.options:
            chosen = designers_choice(view, rng) if self._asks_the_designer else None
            return chosen or best_option(view, partial(chance_by_percentile, view), rng)
        return _best_card(view, decision)


def _chance(view: View, rng: Random) -> float:
    """The share of the pot to expect, if each rival holds the better of two random hands."""
    cards, deck = view.cards or (), view.rules.full_deck
    if view.scorer.custom:
        return chance_by_percentile(view, Holding(cards, view.upcards[view.seat or 0])) ** 2
    own = _value(view, cards)
    rivals = [_value(view, tuple(rng.sample(deck, len(cards)))) for _ in range(_RIVAL_HANDS)]
    beating = (sum(own > rival for rival in rivals) + 0.5) / (_RIVAL_HANDS + 1)
    not_losing = beating + rivals.count(own) / (_RIVAL_HANDS + 1)
    return equity([(beating**2, not_losing**2 - beating**2)] * (len(view.live) - 1))


def _best_card(view: View, decision: Decision) -> Action:
    """The move that leaves the best hand face down."""
    cards = without_each(view.cards or (), view.pending.lost + view.pending.shown)

    def value_after(action: Action) -> float:
        if action.card is None:
            return 0
        effect = decision.effect(action)
        return _value(view, without_each(effect.cards_after(cards), effect.shown))

    return max(decision.actions, key=value_after)


def _value(view: View, cards: Cards) -> float:
    if view.scorer.custom:
        return chance_by_percentile(view, Holding(cards, view.upcards[view.seat or 0]))
    return view.scorer.value(cards, view.board)

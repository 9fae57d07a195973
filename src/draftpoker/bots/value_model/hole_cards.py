"""What a rival's picks from the flop say about a card that it holds face down."""

from functools import lru_cache
from math import exp, fsum

from draftpoker.bots.value_model.features import ValueModel
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.cards.card import ALL_CARDS, Card, Cards, without
from draftpoker.engine.events import CardsDealt, CardsShown, FlopDealt, FlopPicked
from draftpoker.engine.view import View

_SLACK = 0.12 * UNIT
"""How much strength a player may give up in a pick without its meaning much."""
_WHIMS = 0.1
"""How often a pick is a block, or a blunder."""

_Pick = tuple[Cards, Cards, Card]
"""What the player showed, what was on offer, and what it took."""


def hole_card_odds(model: ValueModel, view: View, seat: int) -> list[float]:
    """For each card, how well holding it would explain what `seat` took."""
    flop: Cards = ()
    showing: Cards = ()
    picks: list[_Pick] = []
    for event in view.log:
        if isinstance(event, FlopDealt):
            flop = event.flop
        elif isinstance(event, FlopPicked):
            if event.seat == seat:
                picks.append((showing, flop, event.card))
            flop = without(flop, event.card)
        if event.seat == seat and isinstance(event, CardsDealt | CardsShown | FlopPicked):
            showing += event.cards
    return _odds_after(model, tuple(picks))


@lru_cache(maxsize=64)  # Every seat reads the same picks, at every turn.
def _odds_after(model: ValueModel, picks: tuple[_Pick, ...]) -> list[float]:
    if not picks:
        return [1.0] * len(ALL_CARDS)
    showing, offered, taken = picks[-1]
    shown, odds = model.key_of(showing), []
    for hole, so_far in zip(ALL_CARDS, _odds_after(model, picks[:-1]), strict=True):
        values_with = model.values_with(shown + model.card_keys[hole], len(showing) + 2, offered)
        best = max(values_with)
        appeal = [exp((each - best) / _SLACK) for each in values_with]
        chance = appeal[offered.index(taken)] / fsum(appeal)
        odds.append(so_far * (chance + _WHIMS / len(offered)))
    return odds

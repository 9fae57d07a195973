"""Likely faces for the cards that a seat never sees, so that imagined rivals have drafted well."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from draftpoker.bots.value_model.features import ValueModel
from draftpoker.bots.value_model.hole_cards import hole_card_odds
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.resampling.faces import Faces, Place
from draftpoker.engine.view import View, cards_seen


class HiddenCardSampler:
    """A source of likely cards for one view. Its guesses give way to any card that is seen."""

    def __init__(self, model: ValueModel, view: View, rng: Random) -> None:
        self._model, self._rng = model, rng
        self._never_seen = list(
            (Counter(view.rules.full_deck) - Counter(cards_seen(view))).elements()
        )
        self._hole_odds = [hole_card_odds(model, view, seat) for seat in range(model.players)]
        self._faces = Faces((), {}, rng)
        self._spare: list[Card] = []
        self._tried: dict[Place, Card] = {}

    def start_on(self, faces: Faces) -> None:
        self._faces, self._spare = faces, self._never_seen.copy()

    def deal(self, seat: int, places: Cards) -> None:
        """Guess at face-down cards, to suit what the seat went on to take from the flops."""
        odds = self._hole_odds[seat]
        for place in places:
            if self._spare and not self._face_of(place):
                weights = [odds[card] for card in self._spare]
                self._write(place, self._rng.choices(self._spare, weights)[0])

    def regrets(self, held: Cards, offered: Cards, change: int) -> Sequence[float]:
        """For each place on offer, how much worse it is than the best, as the log of the odds.

        `change` is what the choice does to the size of the hand.
        """
        for place in held:
            if self._spare and not self._face_of(place):
                self._write(place, self._rng.choice(self._spare))
        blank = [place for place in offered if not self._face_of(place)]
        if not change or len(blank) > len(self._spare):
            return [0.0] * len(offered)
        self._tried = dict(zip(blank, self._rng.sample(self._spare, len(blank)), strict=True))
        cards = tuple([self._face_of(place) or self._tried[place] for place in offered])
        hand = tuple(filter(None, map(self._face_of, held)))
        values = self._model.values_with(
            self._model.key_of(hand), len(hand) + change, cards, change
        )
        best = max(values)
        return [(best - each) / UNIT for each in values]

    def keep(self, place: Place) -> None:
        """Settle on the face that was last tried there. The others that were tried stay spare."""
        if place in self._tried:
            self._write(place, self._tried[place])
        self._tried = {}

    def _face_of(self, place: Place) -> Card | None:
        return self._faces.get(place, self._faces.guessed.get(place))

    def _write(self, place: Place, card: Card) -> None:
        self._faces.guessed[place] = card
        self._spare.remove(card)

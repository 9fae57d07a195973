"""Which card lies at which place of an imagined deck, as far as that has been settled."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from draftpoker.engine.cards.card import Card, Cards

Place = Card
"""A place in the deck, from 0. The engine moves it about as it would a card."""


@cache
def blank_deck(count: int) -> Cards:
    return tuple(map(Place, range(count)))


class ConflictError(Exception):
    """The card at `place` went somewhere that the view rules out."""

    def __init__(self, place: Place) -> None:
        self.place = place


class Faces(dict[Place, Card]):
    """The card at each place that the viewer has seen."""

    def __init__(self, deck: Sequence[Card], order: Mapping[Card, float], rng: Random) -> None:
        """`order` settles which card goes where, when several are seen together."""
        self._left, self._order, self._rng = Counter(deck), order, rng
        self._places: defaultdict[Card, list[Place]] = defaultdict(list)
        self.guessed: dict[Place, Card] = {}
        """Faces for places that are never seen."""

    def see(self, places: Cards, cards: Cards) -> None:
        """Record that those places hold those cards, in some order."""
        to_place = list(cards)
        for place in places:
            if place in self:
                if self[place] not in to_place:
                    raise ConflictError(place)
                to_place.remove(self[place])
        blank = sorted(place for place in places if place not in self)
        for place, card in zip(blank, sorted(to_place, key=self._order.__getitem__), strict=True):
            if not self._left[card]:
                raise ConflictError(self._rng.choice(self._places[card]))
            self[place] = card
            self._left[card] -= 1
            self._places[card].append(place)

    def place_of(self, card: Card | None, places: Cards) -> Place:
        return next(place for place in places if self.get(place) == card)

    def whole_deck(self) -> list[Card]:
        """A deck in which guessed faces stand, and blank places get the cards that are left."""
        left, deck = self._left.copy(), dict(self)
        for place, card in self.guessed.items():
            if place not in deck and left[card]:
                deck[place] = card
                left[card] -= 1
        unseen = list(left.elements())
        self._rng.shuffle(unseen)
        return [deck.get(place) or unseen.pop() for place in blank_deck(len(deck) + len(unseen))]

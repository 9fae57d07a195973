"""A designer's own way to win: what it is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, NamedTuple

from draftpoker.engine.cards.card import Cards, format_cards, missing_from
from draftpoker.engine.custom.code import DesignerFunction, short_text
from draftpoker.engine.custom.questions import GivenCards, designers_cards
from draftpoker.engine.errors import DesignError


class HandToScore(NamedTuple):
    """One player's hand, as a scoring gets it."""

    seat: int
    down: Cards
    up: Cards
    board: Cards
    wild: tuple[int, ...]
    """The ranks that are wild. Jokers always are."""
    notes: Mapping[Any, Any]
    """What the phases wrote in `table.notes`. It is empty before the showdown."""


@dataclass(frozen=True, init=False)
class Score:
    """A hand's claim to a pot."""

    value: Any
    """A number, or a tuple of them. The greatest wins."""
    name: str
    cards: Cards
    """The cards that count, which the showdown marks."""

    def __init__(self, value: Any, name: str, cards: GivenCards = ()) -> None:
        vars(self).update(  # A frozen class cannot assign.
            value=_comparable(value),
            name=short_text("A Score's name", name),
            cards=designers_cards("cards", cards),
        )

    @property
    def stand_for(self) -> Cards:
        """What each of `cards` plays as."""
        return self.cards

    def marking_only(self, held: Cards) -> "Score":
        """The score as the showdown can mark it on those cards, or a DesignError."""
        if strangers := missing_from(held, self.cards):
            problem = "A Score marks a card that is not in the hand or on the board"
            advice = "Leave it out of the Score's cards."
            raise DesignError(
                f"{problem}: {format_cards(strangers)}. {advice}", f"{problem}. {advice}"
            )
        return self

    def why_it_beats(self, loser: "Score") -> str:
        if self.name == loser.name:
            return f"{self.name}, with a better score"
        return f"{self.name}{',' if ',' in self.name else ''} beats {loser.name}"


class CustomScoring(DesignerFunction):
    """A function that `@scoring` was put on."""

    def __call__(self, hand: HandToScore) -> Any:
        """Run it as the plain function that it was, so that one scoring can build on another."""
        return self.loaded(hand)

    def score(self, hand: HandToScore) -> Score | None:
        """What it says of a hand, or a DesignError."""
        score = self.call(self.loaded, hand)
        if score is not None and not isinstance(score, Score):
            kind = type(score).__name__
            problem = (
                f"{self.title} gave a value of type {kind}. Return Score(value, name), or None."
            )
            raise DesignError(problem).at(self.where())
        try:
            return score and score.marking_only(hand.down + hand.up + hand.board)
        except DesignError as error:
            raise error.at(self.where()) from None


def _comparable(value: object) -> object:
    if type(value) is int or (isinstance(value, Real) and value == value):  # NaN is not itself.
        return value
    if isinstance(value, tuple | list):
        return tuple(map(_comparable, value))
    kind = "NaN" if isinstance(value, Real) else f"a {type(value).__name__}"
    raise DesignError(f"A Score's value must be a number or a tuple of numbers, not {kind}.")

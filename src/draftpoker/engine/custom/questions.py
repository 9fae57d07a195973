"""The questions that a designer's phase asks, and the options that answer them."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import islice
from typing import Any

from draftpoker.engine.cards.card import Card, Cards, parse_cards
from draftpoker.engine.custom.code import short_text
from draftpoker.engine.custom.unused import note_made
from draftpoker.engine.errors import DesignError, quoted

MOST_OPTIONS = 1024
"""The most in one question: enough for every way to choose from ten cards."""
_MOST_CARDS_NAMED = 106
"""Two decks and their jokers."""

_LEFT_OUT: Any = object()

GivenCards = Card | Iterable[Card] | str


@dataclass(frozen=True, init=False)
class Option:
    """One answer to an `Ask`. The engine carries it out before the phase gets it back."""

    label: str
    """What the screens call it. With none, they say what it does."""
    _: KW_ONLY
    take: Cards
    """Cards to take, from the middle or from those drawn."""
    face_up: bool
    """Whether the cards gained lie face up: the chooser's, or else those that it gives away."""
    give: Cards
    """Cards of the chooser's own to give up. They may be among those just taken."""
    to: int | None
    """The seat that gets the cards given, or None to discard them."""
    draw: int
    """How many cards to draw from the deck."""
    pay: int
    """Chips to pay."""
    pay_to: int | None
    """The seat that gets those chips at the payout, or None for the main pot."""
    fold: bool
    """Whether the chooser folds, after doing all the rest."""
    value: Any = field(hash=False)
    """Anything that the phase wants back. No other player is shown it."""

    def __init__(
        self,
        label: str = "",
        *,
        take: GivenCards = _LEFT_OUT,
        face_up: bool = False,
        give: GivenCards = _LEFT_OUT,
        to: int | None = None,
        draw: int = _LEFT_OUT,
        pay: int = _LEFT_OUT,
        pay_to: int | None = None,
        fold: bool = False,
        value: Any = None,
    ) -> None:
        # Left out, and not merely empty: one of many options may well give no cards.
        if to is not None and give is _LEFT_OUT:
            hint = "" if pay is _LEFT_OUT else " To pay a player, write pay_to=."
            raise DesignError(
                f"to= names who gets the cards of give=, and this Option has no give=.{hint}"
            )
        if pay_to is not None and pay is _LEFT_OUT:
            raise DesignError("pay_to= names who gets the chips of pay=, and this Option has none.")
        if face_up and to is None and take is _LEFT_OUT and draw is _LEFT_OUT:
            raise DesignError(
                "face_up= does nothing here: it is for the cards of take=, draw= or give= with to=."
            )
        vars(self).update(  # A frozen class cannot assign.
            label=short_text("A label", label),
            take=() if take is _LEFT_OUT else designers_cards("take", take),
            face_up=designers_flag("face_up", face_up),
            give=() if give is _LEFT_OUT else designers_cards("give", give),
            to=None if to is None else designers_number("to", to),
            draw=0 if draw is _LEFT_OUT else designers_number("draw", draw),
            pay=0 if pay is _LEFT_OUT else designers_number("pay", pay),
            pay_to=None if pay_to is None else designers_number("pay_to", pay_to),
            fold=designers_flag("fold", fold),
            value=value,
        )

    def as_seen_by_others(self) -> "Option":
        return self if self.value is None else replace(self, value=None)


@dataclass(frozen=True, init=False)
class Ask:
    """A question for one seat. A phase yields it, and gets back the `Option` that was chosen."""

    seat: int
    prompt: str
    options: tuple[Option, ...]
    _: KW_ONLY
    cards: Cards
    """Cards for that seat alone to see, besides those that the options name."""
    public: bool
    """Whether the others see the prompt, the options and the answer."""

    def __init__(
        self,
        seat: int,
        prompt: str,
        options: Iterable[Option],
        *,
        cards: GivenCards = (),
        public: bool = False,
    ) -> None:
        vars(self).update(
            seat=designers_number("seat", seat),
            prompt=short_text("A prompt", prompt),
            options=_checked_options(options),
            cards=designers_cards("cards", cards),
            public=designers_flag("public", public),
        )
        note_made(self, "Ask")


def _checked_options(given: object) -> tuple[Option, ...]:
    options = tuple(islice(given, MOST_OPTIONS + 1)) if isinstance(given, Iterable) else (given,)
    if not options:
        raise DesignError("An Ask has no options. Give it at least one, or do not ask.")
    if len(options) > MOST_OPTIONS:
        raise DesignError(f"An Ask has over {MOST_OPTIONS:,} options. Ask in two steps.")
    for option in options:
        if not isinstance(option, Option):
            kind = type(option).__name__
            raise DesignError(f"An Ask's options must each be an Option, not a {kind}.")
    return options


def designers_cards(what: str, given: object) -> Cards:
    """Cards as a designer gives them: one, any iterable of them, or text such as "As Kd"."""
    if isinstance(given, str):
        return parse_cards(given)
    if isinstance(given, Card):
        return (given,)
    cards = tuple(islice(given, _MOST_CARDS_NAMED + 1)) if isinstance(given, Iterable) else (given,)
    for card in cards:
        if not isinstance(card, Card):
            hint = " For new cards, use table.draw(n)." if type(given) is int else ""
            problem = f"{what} must be a list of cards, and holds a {type(card).__name__}.{hint}"
            raise DesignError(problem)
    return cards


def designers_flag(what: str, given: object) -> bool:
    """A yes or no. Text is refused, since "no" and "down" would both count as yes."""
    if isinstance(given, str):
        raise DesignError(f"{what} must be True or False, not {quoted(given)}.")
    return bool(given)


def designers_number(what: str, given: object) -> int:
    """A count, a price or a seat. A card is an int too, but is none of these."""
    if isinstance(given, Card) or not hasattr(given, "__index__") or given.__index__() < 0:
        problem = f"{what} must be a whole number, 0 or more"
        raise DesignError(f"{problem}, not {quoted(given)}.", f"{problem}.")
    return int(given.__index__())

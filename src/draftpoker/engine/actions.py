"""What players do, and the choices open to them."""

import re
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter
from typing import Literal, NamedTuple, get_args

from draftpoker.engine.cards.card import (
    ALL_CARDS,
    Card,
    Cards,
    missing_from,
    parse_card,
    without_each,
)
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.errors import NotationError, quoted
from draftpoker.engine.rules.options import MOST_PLAYERS
from draftpoker.engine.spelling import whole_number

ChoiceKind = Literal["give", "discard", "show"]
ActionKind = Literal["check", "call", "fold", "bet", "raise", "pick", "pass", ChoiceKind, "choose"]
DecisionKind = Literal["bet", "pack", "flop", "pile", ChoiceKind, "choose"]
CHOICES = get_args(ChoiceKind)
"""The moves that name one of a player's own cards."""
WITH_A_CARD = ("pick", *CHOICES)
WITH_AN_AMOUNT = ("bet", "raise", "choose")


class Action(NamedTuple):
    """One move. Seats count from 0 here, and from 1 in its text: ``p1 raise 8``."""

    seat: int
    kind: ActionKind
    amount: int = 0
    """For a bet or raise, the total for the round. For `choose`, which option, from 1."""
    card: Card | None = None

    def __str__(self) -> str:
        detail = f" {self.amount}" if self.kind in WITH_AN_AMOUNT else ""
        return f"p{self.seat + 1} {self.kind}{detail}" + (f" {self.card}" if self.card else "")

    @staticmethod
    def parse(text: str) -> "Action":
        found = re.fullmatch(
            r"p ?(\d{1,3}):? ([a-z]+)(?: to)?(?: (\S+))?", " ".join(text.lower().split())
        )
        if found and found[2] in _VERBS:
            seat, kind, detail = int(found[1]) - 1, _VERBS[found[2]], found[3]
            if kind in WITH_A_CARD and detail:
                return Action(seat, kind, card=parse_card(detail))
            if kind in WITH_AN_AMOUNT and (amount := whole_number(detail)) is not None:
                return Action(seat, kind, amount)
            if kind in ("check", "call", "fold", "pass") and not detail:
                return Action(seat, kind)
        raise NotationError(
            f"{quoted(text)} is not an action. Write a seat and then check, call, fold, "
            "bet 4, raise 8, pick As, pass, give As, discard As, show As or choose 2, "
            "like 'p1 bet 4'."
        )


_VERBS: dict[str, ActionKind] = {
    kind + ending: kind for kind in get_args(ActionKind) for ending in ("", "s")
} | {"passes": "pass"}


class Effect(NamedTuple):
    """What a move does to the cards and chips of the seat that makes it."""

    gained: Cards = ()
    lost: Cards = ()
    shown: Cards = ()
    """Cards that the seat held face down, and turns face up."""
    drawn: int = 0
    """How many cards it gains that it has not yet seen."""
    paid: int = 0
    folds: bool = False
    """Whether a designer's option folds the seat."""

    @property
    def size_change(self) -> int:
        """The cards gained less those lost, leaving out any that are drawn."""
        return len(self.gained) - len(self.lost)

    @property
    def changes_hand(self) -> bool:
        return bool(self.gained or self.lost or self.drawn)

    def cards_after(self, cards: Cards) -> Cards:
        """What is left of a hand, with what it gains."""
        return without_each(cards, self.lost) + self.gained


NO_EFFECT = Effect()
_CARD_EFFECTS: dict[ActionKind, Callable[[Cards], Effect]] = {
    "pick": lambda cards: Effect(gained=cards),
    "give": lambda cards: Effect(lost=cards),
    "discard": lambda cards: Effect(lost=cards),
    "show": lambda cards: Effect(shown=cards),
}


@lru_cache(maxsize=4096)  # A bot asks about every card on offer.
def card_effect(kind: ActionKind, *cards: Card) -> Effect:
    """The effect of making that kind of move with each of `cards`."""
    return _CARD_EFFECTS[kind](cards)


def option_effect(seat: int, option: Option) -> Effect:
    """The effect of choosing an option. A card that is taken and given at once is in neither."""
    gained, lost = missing_from(option.give, option.take), missing_from(option.take, option.give)
    if option.to == seat:  # Giving to oneself only turns cards up.
        shown = lost if option.face_up else ()
        return Effect(option.take, (), shown, option.draw, option.pay, option.fold)
    return Effect(gained, lost, (), option.draw, option.pay, option.fold)


class Decision(NamedTuple):
    """The choice in front of one seat."""

    kind: DecisionKind
    actions: tuple[Action, ...]
    """Every legal move, once each. A bet or raise is last, at its least amount."""
    cards: Cards = ()
    """The pack, flop or pile on offer, or the seat's face-down cards that are not yet chosen.

    For `choose`, the cards that the question shows, and any more that its options name.
    """
    to_call: int = 0
    """What a call would cost."""
    least: int = 0
    most: int = 0
    """The range of a bet or raise, as totals for the round; both 0 if there can be none."""
    wagered: int = 0
    """What the seat has already bet in this round."""
    prompt: str = ""
    options: tuple[Option, ...] = ()
    """For `choose`, the question and its options, one for each of `actions`."""
    is_open: bool = False
    """For `choose`, whether everyone may watch the seat choose."""

    @property
    def seat(self) -> int:
        return self.actions[0].seat

    @property
    def is_bet(self) -> bool:
        """Whether this is a turn of a betting round, and not a choice of cards."""
        return self.kind == "bet"

    @property
    def check_or_call(self) -> Action:
        """The move that stays in a betting round for the least."""
        return self.actions[1 if self.to_call else 0]

    @property
    def offers_new_cards(self) -> bool:
        """Whether `cards` are for the seat to take, and not its own."""
        if self.options:
            given = {card for option in self.options for card in option.give}
            return any(option.take for option in self.options) or not given >= set(self.cards)
        return bool(self.effect(self.actions[0]).gained)

    @property
    def changes_hand(self) -> bool:
        """Whether the seat's hand depends on the choice, as it does not when showing a card."""
        if self.options:
            return any(self.effect(action).changes_hand for action in self.actions)
        return self.effect(self.actions[0]).changes_hand

    @property
    def staying_in(self) -> tuple[Action, ...]:
        """The moves that are no option to fold, or all of them if each is."""
        kept = [a for a, each in zip(self.actions, self.options, strict=False) if not each.fold]
        return tuple(kept) or self.actions

    def effect(self, action: Action) -> Effect:
        """What one of these moves would do."""
        if action.card is not None:
            return card_effect(action.kind, action.card)
        if action.kind == "choose":
            return option_effect(action.seat, self.options[action.amount - 1])
        if action.kind == "call":
            return Effect(paid=self.to_call)
        return Effect(paid=action.amount - self.wagered) if action.amount else NO_EFFECT

    @property
    def is_private(self) -> bool:
        """Whether the cards on offer are for this seat's eyes only."""
        return self.kind not in ("bet", "flop") and not self.is_open

    def wager(self, amount: int) -> Action:
        """The bet or raise to `amount`."""
        is_raise = self.to_call or self.actions[-1].kind == "raise"  # The big blind owes nothing.
        return Action(self.seat, "raise" if is_raise else "bet", amount)

    def allows(self, action: object) -> bool:
        if type(action) is not Action or type(action.seat) is not int:
            return False
        if action.kind in WITH_A_CARD and type(action.card) is not Card:
            return False
        return type(action.amount) is int and (
            action in self.actions
            or (self.least < action.amount <= self.most and action == self.wager(action.amount))
        )

    def spelled_out(self) -> list[str]:
        """The moves as text, with a range written ``p1 raise 4..49``."""
        moves = [str(action) for action in self.actions]
        if self.most > self.least:
            moves[-1] += f"..{self.most}"
        return moves


# Made once, since listing the legal moves is the hottest path of a simulation.
_PICK = [[Action(seat, "pick", card=card) for card in ALL_CARDS] for seat in range(MOST_PLAYERS)]


def picks(seat: int, cards: Cards) -> tuple[Action, ...]:
    """The moves that pick each different card."""
    by_card = _PICK[seat]
    if 1 < len(cards) == len(set(cards)):  # The usual case, in half the time.
        moves: tuple[Action, ...] = itemgetter(*cards)(by_card)
        return moves
    return tuple({card: by_card[card] for card in cards}.values())

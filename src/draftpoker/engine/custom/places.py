"""Where a designer's phase finds the cards that it names, and the limits on where it puts them."""

from collections.abc import Iterable
from typing import NamedTuple

from draftpoker.engine.cards.card import (
    ALL_CARDS,
    Card,
    Cards,
    format_cards,
    in_play,
    missing_from,
    without_each,
)
from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.engine.errors import DesignError
from draftpoker.engine.state import State


class Found(NamedTuple):
    """Some cards, by where they lay."""

    in_the_middle: Cards
    drawn: Cards


def for_a_phase(state: State, cards: Cards) -> list[Card]:
    """The cards as new objects, which know whether they are wild however that changes."""
    return [in_play(card, state.wild_ranks) for card in cards]


def keep_drawn(state: State, cards: Cards) -> list[Card]:
    """Put cards in the phase's keeping.

    Each is a new object, so that it can be told from an equal card that lies in the middle.
    """
    copies = for_a_phase(state, cards)
    state.drawn += tuple(copies)
    return copies


def find(state: State, cards: Cards) -> Found:
    """Where cards lie, or a DesignError for one that is neither in the middle nor drawn."""
    drawn = [card for card in cards if any(card is kept for kept in state.drawn)]
    others = missing_from(drawn, cards)
    not_in_the_middle = missing_from(state.flop, others)
    found = Found(without_each(others, not_in_the_middle), (*drawn, *not_in_the_middle))
    if absent := missing_from(state.drawn, found.drawn):
        raise card_error(absent[:1], _why_absent(state, absent[0]))
    return found


def _why_absent(state: State, card: Card) -> str:
    if card in state.drawn + state.flop:
        return "is taken twice."
    problem = "is not in the middle, or among those drawn. Has someone taken it already?"
    if any(card in cards for cards in state.cards):
        return f"{problem} To move a player's card, ask its owner, with Option(give=..., to=...)."
    return problem


def pick_up(state: State, cards: Cards) -> Found:
    """Take cards out of the middle, or out of the phase's keeping."""
    found = find(state, cards)
    state.flop = without_each(state.flop, found.in_the_middle)
    state.drawn = without_each(state.drawn, found.drawn)
    return found


def as_dealt(cards: Iterable[Card]) -> Cards:
    """The deck's own objects for these cards, which is how the rest of the engine holds them."""
    return tuple([ALL_CARDS[card] for card in cards])


def check_live(state: State, seat: int, what: str) -> None:
    if seat not in state.live:
        why = "has folded" if seat < state.seats else "is not at the table"
        raise DesignError(f"{what} seat {seat}, which {why}. Take seats from table.live.")


def check_hand_sizes(state: State) -> None:
    most = max([len(state.cards[seat]) for seat in state.live]) + len(state.board)
    if most > MOST_CARDS:
        raise DesignError(
            f"A player has {most} cards, any board included, and {MOST_CARDS} is the most."
        )


def card_error(cards: Cards, problem: str) -> DesignError:
    return DesignError(f"{format_cards(cards)} {problem}", f"A card {problem}")

"""Where a designer's phase finds the cards that it names, and the limits on where it puts them."""

from collections.abc import Iterable, Sequence
from typing import Literal

from draftpoker.engine.cards.card import (
    ALL_CARDS,
    Card,
    CardInPlay,
    Cards,
    format_cards,
    in_play,
    without,
)
from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.engine.errors import DesignError
from draftpoker.engine.state import Grid, State

Pile = Literal["middle", "drawn", "discards", "board"] | int
"""Somewhere that cards lie. A number is that seat's hand."""

FREE: tuple[Pile, ...] = ("middle", "drawn", "discards")
"""The piles whose cards can be dealt or taken."""


def for_a_phase(state: State, cards: Iterable[Card], pile: Pile) -> list[Card]:
    """The cards as new objects, which know where they lie and whether they are wild."""
    copies = [in_play(card, state.wild_ranks) for card in cards]
    note_moved(copies, pile)
    return [*copies]


def grid_for_a_phase(state: State) -> list[list[Card | None]]:
    """The middle in rows. If it is no grid, it is one row."""
    rows: list[list[Card | None]] = []
    for y, row in enumerate(state.grid or filter(None, [state.flop])):
        rows.append([])
        for x, card in enumerate(row):
            if card is not None:
                card = in_play(card, state.wild_ranks)
                card.pile, card.slot = "middle", y * len(row) + x
            rows[-1].append(card)
    return rows


def note_moved(cards: Iterable[Card], pile: Pile) -> None:
    """Tell the phase's own objects where they now lie, since it may name them again."""
    for card in cards:
        if isinstance(card, CardInPlay):
            card.pile = pile


def find(state: State, cards: Cards, piles: Sequence[Pile] = FREE) -> list[Pile]:
    """For each card, which of `piles` it lies in, or a DesignError.

    Of equal cards, the one meant lies where the phase got it from, or else in the first pile.
    """
    left, found = {pile: _cards_in(state, pile) for pile in piles}, []
    for card in cards:
        known = getattr(card, "pile", None)
        holding = [pile for pile in piles if card in left[pile]]
        if not holding:
            raise card_error((card,), _why_absent(state, card, piles))
        found.append(known if known in holding else holding[0])
        left[found[-1]] = without(left[found[-1]], card)
    return found


def _cards_in(state: State, pile: Pile) -> Cards:
    match pile:
        case "middle":
            return state.flop
        case "drawn":
            return state.drawn
        case "discards":
            return state.discards
        case "board":
            return state.board
        case seat:
            return state.cards[seat]


def _why_absent(state: State, card: Card, piles: Sequence[Pile]) -> str:
    if any(card in _cards_in(state, pile) for pile in piles):
        return "is taken twice."
    if "middle" not in piles:
        return "is not among those drawn or discarded, so it cannot be laid out."
    if card in state.board:
        return "is on the board, where it stays."
    if card in state.discards:
        return "is out of play already."
    if any(isinstance(pile, int) for pile in piles):
        return "is not on the table. To get a card from the deck, use table.draw."
    problem = "is not in the middle, or among those drawn. Has someone taken it already?"
    if any(card in cards for cards in state.cards):
        return f"{problem} To move a player's card, ask its owner, with Option(give=..., to=...)."
    return problem


def pick_up(state: State, cards: Cards, piles: Sequence[Pile] = FREE) -> Cards:
    """Take cards from where they lie, and give those of them that were in the middle."""
    from_the_middle = []
    for card, pile in zip(cards, find(state, cards, piles), strict=True):
        if pile == "drawn":
            state.drawn = without(state.drawn, card)
        elif pile == "discards":
            state.discards = without(state.discards, card)
            state.clear_folded_hands()
        else:
            _take_from_the_middle(state, card)
            from_the_middle.append(card)
    return as_dealt(from_the_middle)


def _take_from_the_middle(state: State, card: Card) -> None:
    if not state.grid:
        state.flop = without(state.flop, card)
        return
    slots = [each for row in state.grid for each in row]
    copies, known = [at for at, each in enumerate(slots) if each == card], getattr(card, "slot", 0)
    slots[known if known in copies else copies[0]] = None
    _set_grid(state, slots, len(state.grid[0]))


def put_in_the_middle(state: State, cards: Cards, columns: int | None) -> None:
    """Add to the row, or fill a grid's gaps and then new rows. An empty grid is forgotten."""
    as_it_is = len(state.grid[0]) if state.grid and state.flop else None
    if not (columns := columns or as_it_is):
        state.grid, state.flop = (), state.flop + cards
        return
    rows: Grid = state.grid if columns == as_it_is else (state.flop,)
    new = iter(cards)
    _set_grid(state, [*(card or next(new, None) for row in rows for card in row), *new], columns)


def _set_grid(state: State, slots: list[Card | None], columns: int) -> None:
    slots += [None] * (-len(slots) % columns)
    state.grid = tuple([tuple(slots[at : at + columns]) for at in range(0, len(slots), columns)])
    state.flop = tuple(filter(None, slots))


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

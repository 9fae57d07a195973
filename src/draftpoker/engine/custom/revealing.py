"""Showing cards where they lie: to everyone, or to one seat."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.custom.places import FREE, Pile, as_dealt, find
from draftpoker.engine.errors import DesignError
from draftpoker.engine.events import Peeked, Revealed
from draftpoker.engine.log import NOBODY, Look
from draftpoker.engine.state import State


def anywhere(state: State) -> tuple[Pile, ...]:
    """Every pile whose cards a phase can know."""
    return (*state.live, *FREE, "board")


def reveal(state: State, cards: Cards, to: int | None, prompt: str = "") -> None:
    """Show cards in the order given. Of a peek, the others learn only how many cards it had."""
    state.undo_barrier += bool(cards)
    for owner, shown in _by_owner(state, cards):
        if to is None:
            state.log.append(Revealed(None if owner == NOBODY else owner, shown))
        else:
            state.looks[to] += (Look("peek", owner, shown, None, None, len(state.log), prompt),)
    if cards and to is not None:
        state.log.append(Peeked(to, len(cards)))


def _by_owner(state: State, cards: Cards) -> Iterator[tuple[int, Cards]]:
    """Each run of cards that lie in one hand, or in none."""

    def owner_of(card: Card) -> int:
        with suppress(DesignError):  # A question may show any card at all.
            [pile] = find(state, (card,), anywhere(state))
            return pile if isinstance(pile, int) else NOBODY
        return NOBODY

    return ((owner, as_dealt(run)) for owner, run in groupby(cards, owner_of))

"""The `table` that a designer's phase reads and acts on."""

from typing import Any

from draftpoker.engine.cards.card import ACE, JOKER, RANK_LETTERS, Card
from draftpoker.engine.custom.answers import lose
from draftpoker.engine.custom.code import short_text
from draftpoker.engine.custom.places import (
    as_dealt,
    check_hand_sizes,
    check_live,
    find,
    for_a_phase,
    grid_for_a_phase,
    note_moved,
    pick_up,
    put_in_the_middle,
)
from draftpoker.engine.custom.questions import (
    GivenCards,
    designers_cards,
    designers_flag,
    designers_number,
)
from draftpoker.engine.custom.revealing import anywhere, reveal
from draftpoker.engine.errors import DesignError, quoted
from draftpoker.engine.events import BoardDealt, CardsDealt, LaidOut, Mucked, Said, Tagged, WildSet
from draftpoker.engine.log import Look
from draftpoker.engine.state import LEFT, State

MOST_USES = 100_000
"""How often a phase may use the table between two questions. Past it, it is stuck in a loop."""

MOST_COLUMNS = 10
_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, start=2)} | {"10": 10}


class PhaseTable:
    """A hand as a phase sees it. Seats count from 0, and each list is the caller's own copy."""

    __slots__ = ("_hand", "_uses")

    def __init__(self, state: State) -> None:
        self._hand, self._uses = state, 0

    @property
    def _state(self) -> State:
        self._uses += 1
        if self._uses > MOST_USES:
            raise DesignError(
                f"The phase has used the table {MOST_USES:,} times without asking or ending. "
                "Is there a loop with no way out?"
            )
        return self._hand

    @property
    def live(self) -> list[int]:
        """The seats that have not folded, clockwise from the dealer's left."""
        state = self._state
        return list(state.live_from(state.dealer + 1))

    @property
    def middle(self) -> list[Card]:
        """The face-up cards that are there to be taken, in the order that they lie."""
        return [card for row in self.grid for card in row if card]

    @property
    def grid(self) -> list[list[Card | None]]:
        """The middle in rows, with None for each gap."""
        return grid_for_a_phase(self._state)

    @property
    def discards(self) -> list[Card]:
        """The cards out of play, folded hands included, the earliest first."""
        return for_a_phase(self._hand, self._state.discards, "discards")

    @property
    def cards_left(self) -> int:
        """How many cards are in the deck."""
        return len(self._state.stock)

    @property
    def pot(self) -> int:
        return sum(self._state.committed)

    @property
    def board(self) -> list[Card]:
        """The face-up cards that join every hand."""
        return for_a_phase(self._hand, self._state.board, "board")

    @property
    def notes(self) -> dict[Any, Any]:
        """A dict that lasts the hand. Only phases and scorings see it."""
        return self._state.notes

    def left_of(self, seat: int) -> int:
        """The nearest live seat on that seat's left."""
        return self._state.next_live(self._seat(seat), LEFT)

    def weakest_first(self) -> list[int]:
        """The live seats, from the weakest hand showing to the best."""
        return self._state.weakest_showing_first()

    def name(self, seat: int) -> str:
        return self._state.players[self._seat(seat)]

    def stack(self, seat: int) -> int:
        return self._state.stacks[self._seat(seat)]

    def down(self, seat: int) -> list[Card]:
        return for_a_phase(self._hand, self._state.face_down(self._seat(seat)), seat)

    def up(self, seat: int) -> list[Card]:
        return for_a_phase(self._hand, self._state.upcards[self._seat(seat)], seat)

    def draw(self, n: int) -> list[Card]:
        """Cards off the deck. Nobody sees them until they are placed or offered."""
        state = self._state
        cards = state.draw(designers_number("The number of cards to draw", n))
        state.drawn += cards
        return for_a_phase(state, cards, "drawn")

    def deal(self, seat: int, cards: GivenCards, face_up: bool = False) -> None:
        """Give a seat cards that were drawn or discarded, or that lie in the middle."""
        state, seat, given = self._state, self._seat(seat), designers_cards("cards", cards)
        check_live(state, seat, "Cards are dealt to")
        pick_up(state, given)
        note_moved(given, seat)
        dealt, face_up = as_dealt(given), designers_flag("face_up", face_up)
        for card in dealt:
            if face_up:
                state.gain(seat, card, face_up=True)
            else:
                state.gain_unseen(seat, card, "deal")
        if dealt:
            state.undo_barrier += 1
            state.log.append(
                CardsDealt(seat, 0, dealt) if face_up else CardsDealt(seat, len(dealt), ())
            )
        check_hand_sizes(state)

    def lay_out(self, cards: GivenCards, columns: int | None = None) -> None:
        """Put drawn cards or discards face up in the middle. With `columns`, it is a grid."""
        state, given = self._state, designers_cards("cards", cards)
        if columns is not None and not 1 <= designers_number("columns", columns) <= MOST_COLUMNS:
            raise DesignError(f"columns must be from 1 to {MOST_COLUMNS}, not {columns}.")
        pick_up(state, given, ("drawn", "discards"))
        note_moved(given, "middle")
        put_in_the_middle(state, as_dealt(given), columns and int(columns))
        if given:
            state.undo_barrier += 1
            state.log.append(LaidOut(as_dealt(given)))

    def muck(self, cards: GivenCards) -> None:
        """Put cards out of play: from any hand, from the middle, or from those drawn."""
        state, given = self._state, designers_cards("cards", cards)
        piles = find(state, given, ("middle", "drawn", *state.live))
        for pile in dict.fromkeys(piles):
            its_cards = tuple([card for card, at in zip(given, piles, strict=True) if at == pile])
            gone = tuple(sorted(as_dealt(its_cards)))
            if isinstance(pile, int):
                look = Look("discard", 0, gone, None, None, len(state.log), is_forced=True)
                state.looks[pile] += (look,)
                face_up = lose(state, pile, gone)
                state.log.append(Mucked(pile, face_up, len(gone) - len(face_up)))
                state.undo_barrier += 1
            elif pick_up(state, its_cards, [pile]):
                state.log.append(Mucked(None, gone, 0))
            state.discards += gone
        note_moved(given, "discards")

    def reveal(self, cards: GivenCards, to: int | None = None) -> None:
        """Show cards to one seat, or to everyone, without moving them."""
        state, given = self._state, designers_cards("cards", cards)
        if to is not None:
            check_live(state, self._seat(to), "Cards are revealed to")
        find(state, given, anywhere(state))
        reveal(state, given, None if to is None else self._seat(to))

    def tag(self, seat: int, text: str) -> None:
        """Put a few public words on a seat until the hand ends. With none, they are removed."""
        state = self._state
        if not isinstance(text, str | int):
            raise DesignError(f'A tag must be text, not a {type(text).__name__}. "" removes one.')
        state.undo_barrier += 1  # It may tell a secret.
        state.log.append(Tagged(self._seat(seat), short_text("A tag", text)))

    def add_to_board(self, cards: GivenCards) -> None:
        """Make cards that were drawn, or that lie in the middle, part of every hand."""
        state, given = self._state, designers_cards("cards", cards)
        pick_up(state, given)
        note_moved(given, "board")
        if given:
            state.board += as_dealt(given)
            state.undo_barrier += 1
            state.log.append(BoardDealt(as_dealt(given)))
        check_hand_sizes(state)

    def set_wild(self, *ranks: int | str) -> None:
        """Make these ranks wild, in place of any set before. The rules' own `wild` stays wild."""
        state = self._state
        wild = tuple(sorted({_rank(rank) for rank in ranks} - {JOKER.rank}))
        if wild != state.wild:
            state.wild, state.scorer = wild, state.rules.scorer.with_wild(wild)
            state.wild_ranks.clear()
            state.wild_ranks.update(state.scorer.wild_ranks)
            state.undo_barrier += 1
            state.log.append(WildSet(state.scorer.wild_ranks))

    def set_opener(self, seat: int) -> None:
        """Have that seat open the next betting round, whatever its `Bet` says."""
        self._state.next_opener = self._seat(seat)

    def skip_to_showdown(self) -> None:
        """Leave out the rest of the schedule, once this phase has ended."""
        self._state.is_cut_short = True

    def say(self, text: str) -> None:
        """Tell everyone something."""
        state = self._state
        if said := short_text("What is said", text):
            state.undo_barrier += 1  # It may tell a secret.
            state.log.append(Said(said))

    def _seat(self, given: int) -> int:
        seat = designers_number("seat", given)
        if seat >= self._hand.seats:
            raise DesignError(
                f"There is no seat {seat}: they run from 0 to {self._hand.seats - 1}."
            )
        return seat


def reset_uses(table: PhaseTable) -> None:
    """Count the table's uses afresh. It is no method, since designers would see one."""
    table._uses = 0


def _rank(given: object) -> int:
    rank = _RANKS.get(given.upper()) if isinstance(given, str) else given
    if type(rank) is not int or not 2 <= rank <= JOKER.rank:
        problem = f"set_wild takes ranks from 2 to {ACE}, such as card.rank"
        raise DesignError(f"{problem}, not {quoted(given)}.", f"{problem}.")
    return rank

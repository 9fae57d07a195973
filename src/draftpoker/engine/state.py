"""Everything on the table during a hand, hidden cards included. It never leaves the engine."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from draftpoker.engine.cards.card import ALL_CARDS, Card, Cards, without_each
from draftpoker.engine.errors import DesignError
from draftpoker.engine.events import Anted, CardsShown, Event, Refunded, Reshuffled
from draftpoker.engine.log import Look
from draftpoker.engine.rules.options import MOST_PLAYERS, Direction, Options

UNNAMED = tuple(f"Player {seat + 1}" for seat in range(MOST_PLAYERS))
LEFT, RIGHT = 1, -1
"""What to add to a seat to reach its neighbour."""


Pack = tuple[int, Cards]
"""Which pack it is, in the order dealt, and its cards: sorted, so that no gap shows."""

Grid = tuple[tuple[Card | None, ...], ...]
"""Rows of cards, with None for a gap."""


class Transfer(NamedTuple):
    """Chips that have left one player's stack, and reach another's at the payout."""

    payer: int
    payee: int
    chips: int


class State:
    """Every card and chip of a hand.

    Each value is immutable, or a flat list of immutable things. `copy` counts on that. Only `notes`
    and `wild_ranks` are neither, and a hand that uses them is copied by playing it again.
    """

    discards: Cards = ()
    """The cards out of play. A folded seat goes on seeing its own, until `clear_folded_hands`."""
    players = UNNAMED

    # Only a designer's phases change these. As defaults, they cost a new hand nothing.
    drawn: Cards = ()
    """Cards that a phase has drawn, and not yet placed."""
    grid: Grid = ()
    """The middle in rows, if it is laid out so."""
    transfers: tuple[Transfer, ...] = ()
    next_opener: int | None = None
    """The seat that a phase has named to open the next betting round."""
    is_cut_short = False
    """Whether a phase has called for the showdown, so that the later ones are skipped."""
    has_everyone_folded = False
    """Whether the seats in `live` all folded at once, which ends the hand."""
    paid: tuple[int, ...] = ()
    """By seat, how much of `committed` was paid for options. It is empty until something is."""
    wild: tuple[int, ...] = ()
    """The ranks that a phase has made wild."""
    trace: tuple[tuple[str, object], ...] = ()
    """Each place where a phase stopped, and how things stood, to tell whether it repeats."""

    def __init__(
        self, rules: Options, stacks: Sequence[int], deck: Cards, *, dealer: int, number: int
    ) -> None:
        seats = self.seats = len(stacks)
        self.rules, self.scorer = rules, rules.scorer
        self.notes: dict[Any, Any] = {}
        self.dealer = self.button = dealer
        self.pass_step = LEFT if rules.passes_left(number) else RIGHT
        self.live = tuple(range(seats))
        self.stacks = list(stacks)
        self.wagers = [0] * seats
        self.committed = [0] * seats
        self.betting_rounds = self.rounds_begun = 0

        self.deck = self.stock = deck
        self.undo_barrier = 0
        """A count that rises when anything is dealt or revealed. No undo goes back past that."""
        self.cards: list[Cards] = [()] * seats
        self.upcards: list[Cards] = [()] * seats
        self.fresh: list[Cards] = [()] * seats
        # Lags behind `cards` in a pass draft, where the order of picks must tell nobody anything.
        self.held = [0] * seats
        self.packs: list[tuple[Pack, ...]] = [()] * seats
        self.packs_dealt = 0
        self.flop: Cards = ()
        self.board: Cards = ()
        self.draft_order: tuple[int, ...] = ()
        self.piles: list[Cards] = []
        self.pile = 0

        self.log: list[Event] = []
        self.looks: list[tuple[Look, ...]] = [()] * seats

    def copy(self) -> "State":
        other = object.__new__(State)
        for name, value in vars(self).items():
            setattr(other, name, value.copy() if type(value) is list else value)
        return other

    @cached_property
    def wild_ranks(self) -> set[int]:
        """The ranks that are wild now. The cards that a phase is given all look in this one set."""
        return set(self.scorer.wild_ranks)

    @property
    def is_contested(self) -> bool:
        return len(self.live) > 1 and not self.has_everyone_folded

    def draw(self, count: int) -> Cards:
        if count > len(self.stock):
            self._reshuffle_for(count)
        drawn, self.stock = self.stock[:count], self.stock[count:]
        self.undo_barrier += count
        return drawn

    def _reshuffle_for(self, count: int) -> None:
        """Shuffle the discards, and put them under what is left of the deck."""
        if count > (left := len(self.stock) + len(self.discards)):
            raise DesignError(
                f"The deck has run out: it has {left} left with the discards, and {count} must be "
                "drawn. Draw fewer, seat fewer, or set decks = 2."
            )
        in_order = sorted(map(ALL_CARDS.__getitem__, self.discards), key=self.deck.index)
        earlier = len([event for event in self.log if isinstance(event, Reshuffled)])
        self.stock += _shuffled(in_order, bytes([*self.deck, earlier % 256]))
        self.log.append(Reshuffled(len(self.discards)))
        self.discards = ()
        self.clear_folded_hands()

    def clear_folded_hands(self) -> None:
        """Take every folded hand from its seat, so that no gap tells which discard was used."""
        for seat in set(range(self.seats)) - set(self.live):
            self.cards[seat] = self.upcards[seat] = self.fresh[seat] = ()
            self.held[seat] = 0

    def gain(self, seat: int, card: Card, *, face_up: bool = False) -> None:
        self.cards[seat] += (card,)
        self.held[seat] += 1
        if face_up:
            self.upcards[seat] += (card,)

    def face_down(self, seat: int) -> Cards:
        return without_each(self.cards[seat], self.upcards[seat])

    def lose(self, seat: int, cards: Cards) -> None:
        self.cards[seat] = without_each(self.cards[seat], cards)
        self.held[seat] -= len(cards)
        self._no_longer_fresh(seat, cards)

    def turn_up(self, seat: int, cards: Cards) -> None:
        self.upcards[seat] += cards
        self.undo_barrier += 1
        self._no_longer_fresh(seat, cards)
        self.log.append(CardsShown(seat, cards))

    def _no_longer_fresh(self, seat: int, cards: Cards) -> None:
        self.fresh[seat] = tuple((Counter(self.fresh[seat]) - Counter(cards)).elements())

    def gain_unseen(self, seat: int, card: Card, source: Literal["deal", "stock", "draw"]) -> None:
        """Give `seat` a face-down card that its player has yet to see."""
        self.gain(seat, card)
        self.fresh[seat] += (card,)
        self.looks[seat] += (Look(source, 0, (card,), card, None, len(self.log)),)

    def fold(self, seat: int) -> None:
        self.live = tuple([other for other in self.live if other != seat])
        self.discards += self.cards[seat]
        self.discard_packs(seat)

    def discard_packs(self, seat: int) -> None:
        for _, pack in self.packs[seat]:
            self.discards += pack
        self.packs[seat] = ()

    def pay(self, seat: int, chips: int) -> None:
        self.stacks[seat] -= chips
        self.committed[seat] += chips

    def wager(self, seat: int, chips: int) -> None:
        self.stacks[seat] -= chips
        self.committed[seat] += chips
        self.wagers[seat] += chips

    def take_antes(self) -> None:
        if ante := self.rules.ante:
            for seat in self.live:
                self.pay(seat, min(ante, self.stacks[seat]))
            self.log.append(Anted(ante))

    def refund_unmatched(self, put_in: list[int]) -> None:
        *_, second, top = sorted(put_in)
        if top > second:
            seat, unmatched = put_in.index(top), top - second
            self.pay(seat, -unmatched)
            self.log.append(Refunded(seat, unmatched))

    def next_live(self, seat: int, step: int) -> int:
        """The nearest live seat to the `LEFT` or `RIGHT` of `seat`."""
        return self.neighbours(step)[seat]

    def neighbours(self, step: int) -> tuple[int, ...]:
        """By seat, the nearest live seat on that side."""
        return _neighbours(self.live, self.seats, step)

    def step_toward(self, direction: Direction | None) -> int:
        """`LEFT` or `RIGHT`. With no direction, it is the way that packs go."""
        return {"left": LEFT, "right": RIGHT, None: self.pass_step}[direction]

    def live_from(self, first: int) -> tuple[int, ...]:
        """The live seats clockwise, starting at `first`."""
        return _rotated(self.live, first)

    def weakest_showing_first(self) -> list[int]:
        """The live seats by their hands showing. Of equals, the dealer's left is the weakest."""
        showing, upcards = self.scorer.showing, self.upcards
        return sorted(self.live_from(self.dealer + 1), key=lambda seat: showing(upcards[seat]))


def _shuffled(cards: Sequence[Card], seed: bytes) -> Cards:
    """The cards in order of hashes, which unlike `random` are the same in every Python."""
    places = sorted(range(len(cards)), key=lambda at: sha256(seed + b" %d" % at).digest())
    return tuple([cards[at] for at in places])


@cache
def _rotated(live: tuple[int, ...], first: int) -> tuple[int, ...]:
    at = bisect_left(live, first)
    return live[at:] + live[:at]


@cache
def _neighbours(live: tuple[int, ...], seats: int, step: int) -> tuple[int, ...]:
    def nearest(seat: int) -> int:
        return min(live, key=lambda other: ((other - seat) * step - 1) % seats)

    return tuple(map(nearest, range(seats)))

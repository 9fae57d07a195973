"""What each seat shows to everyone, at any moment of a hand or its showdown.

Both screens draw these as they are: `tui/table/paint/seats.py`, and `seats` in the phones' script.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.player import Player
from draftpoker.engine.view import View
from draftpoker.game.layout import LaidCard, face_up, lay_out, shown_off
from draftpoker.game.reveal import Reveal
from draftpoker.text.announcements import chips_due, tag_of
from draftpoker.text.hands import short_name
from draftpoker.text.lines import chips
from draftpoker.text.narration import seat_status

_BY_STATUS = {"playing": "", "sitting-out": "away", "left": "left"}


class Seat(NamedTuple):
    """One seat. A phone is sent every field, so each holds only what is public."""

    name: str
    cards: tuple[LaidCard | None, ...]
    """None is the gap where a folded card lay."""
    id: int | None = None
    """Its player's, which gives its colour. The board, when listed among the seats, has none."""
    played_by: str = ""
    """A word or two on who plays it, such as "bold bot"."""
    tag: str = ""
    """What a designer's phase has written on it."""
    due: str = ""
    """The chips that other players have paid to it, until it collects them."""
    stack: str = ""
    marker: str = ""
    """D for the dealer, or B for the right to open."""
    status: str = ""
    wager: int = 0
    packs: tuple[int, ...] = ()
    is_live: bool = True
    is_lit: bool = False
    """Whether it is awaited, or is being paid."""
    picks_later: bool = False
    """Whether it has yet to pick from the flop that is out."""
    has_best_five: bool = False
    """Whether the first five cards are those that count."""


def seats_of(
    view: View,
    players: Sequence[Player],
    reveal: Reveal | None = None,
    awaited: Container[int] = (),
    quiet: Container[int] = (),
) -> tuple[Seat, ...]:
    """The seats of a public view. `quiet` has the ids of those whose phones have gone quiet."""
    seats = []
    for at, player in enumerate(players):
        is_live, upcards = at in view.live, view.upcards[at]
        hidden = [LaidCard(None) if is_live else None] * (view.held[at] - len(upcards))
        played_by = f"{player.bot} bot" if player.bot else _BY_STATUS[player.status]
        seat = Seat(
            name=view.players[at],
            cards=(*hidden, *(face_up(card, view)._replace(counts=is_live) for card in upcards)),
            id=player.id,
            played_by=played_by or "quiet" * (player.id in quiet),
            tag=tag_of(view, at),
            due="" if reveal and reveal.is_over else chips_due(view, at),
            stack=_stack_in_play(view.stacks[at]),
            marker="D" if at == view.dealer else "B" if at == view.button else "",
            status=seat_status(view, at, at in awaited),
            wager=view.wagers[at],
            packs=view.packs[at],
            is_live=is_live,
            is_lit=at in awaited,
            picks_later=isinstance(view.status, FlopStatus) and at in view.status.still_to_pick,
        )
        seats.append(_as_revealed(seat, at, player, view, reveal) if reveal else seat)
    return tuple(seats)


def _as_revealed(seat: Seat, at: int, player: Player, view: View, reveal: Reveal) -> Seat:
    """The seat at a hand's end, with only as much of the result as the table has been shown."""
    assert view.outcome
    sides = [share.side for each in reveal.paid for share in each.shares if share.seat == at]
    to_come = view.outcome.won[at] - reveal.won(at) + sum(view.outcome.collected[at : at + 1])
    stack = _stack_in_play(view.stacks[at] - to_come)
    seat, made = seat._replace(stack=chips(player.stack) if reveal.is_over else stack), None
    if at in reveal.turned:
        hand = view.outcome.shown[at]
        made = (hand.on(sides[0]) if sides else None) or hand.main
        seat = seat._replace(status=short_name(hand))
    elif reveal.shown_off and at in view.live:
        made = shown_off(view, reveal)
    if made:
        cards = lay_out(made, view.upcards[at])
        if reveal.is_over and not sides:
            cards = [card._replace(counts=False) for card in cards]
        seat = seat._replace(cards=tuple(cards), has_best_five=len(made.five) == 5)
    if not sides:
        return seat
    being_paid = reveal.paid if reveal.is_over else reveal.paid[-1:]
    is_lit = any(share.seat == at for each in being_paid for share in each.shares)
    return seat._replace(status=f"wins {chips(reveal.won(at))}", is_lit=is_lit)


def _stack_in_play(stack: int) -> str:
    return chips(stack) if stack else "all-in"

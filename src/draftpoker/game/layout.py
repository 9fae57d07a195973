"""A hand of cards laid out for reading, on any screen: the five that count first."""

from typing import NamedTuple

from draftpoker.engine.actions import NO_EFFECT
from draftpoker.engine.cards.card import Card, Cards, without_each
from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.view import View
from draftpoker.game.reveal import Reveal
from draftpoker.text.hands import hand_so_far, preview
from draftpoker.text.lines import sentence

HOLE = "hole"


class LaidCard(NamedTuple):
    card: Card | None
    """None when it is face down."""
    counts: bool = True
    plays_as: Card | None = None
    """What a wild card stands for."""
    note: str = ""
    is_lit: bool = False


def lay_out(made: MadeHand, upcards: Cards = ()) -> list[LaidCard]:
    """The five that count, and then the rest. Sorting keeps the order of picks a secret.

    If the hand has `upcards`, its other cards are marked as hole cards.
    """
    cards = [LaidCard(card, plays_as=None if role == card else role) for card, role in made.five]
    rest = sorted(without_each(made.held, made.cards), reverse=True)
    cards += [LaidCard(card, counts=False) for card in rest]
    for card in made.board:
        _note(cards, card, "board")
    for card in without_each(made.own, upcards) if upcards else ():
        _note(cards, card, HOLE)
    return cards


def lay_out_own(view: View, fresh: Cards, trying: Cards = ()) -> tuple[list[LaidCard], str]:
    """The viewer's hand and its name. `trying` are cards that are selected, and not yet taken."""
    assert view.seat is not None
    upcards, pending = view.upcards[view.seat], view.pending if view.cards else NO_EFFECT
    if view.cards is None:
        known = [LaidCard(card) for card in (*upcards, *fresh, *trying)]
        hidden = view.held[view.seat] + len(trying) - len(known)
        cards, name = [*[LaidCard(None)] * hidden, *known], "Picks stay face down: remember them"
    elif held := pending.cards_after(view.cards) + trying:
        cards = lay_out(preview(held, view).main)
        name = sentence(hand_so_far(held, view))
    else:
        cards, name = [], "No cards yet"
    cards += [LaidCard(card, counts=False, note="gone") for card in pending.lost]
    chosen = pending.lost + pending.shown
    for card in pending.shown:
        _note(cards, card, "up")
    if view.cards and upcards:
        for card in without_each(view.cards, upcards + chosen):
            _note(cards, card, HOLE)
    for card in fresh:
        _light(cards, card, "new")
    for card in trying:
        _light(cards, card, "")
    return cards, name


def shown_off(view: View, reveal: Reveal) -> MadeHand:
    """The hand of a winner by folds who chose to show it."""
    [seat] = view.live
    cards, upcards = reveal.shown_off, view.upcards[seat]
    return view.scorer.score(cards, view.board, seat=seat, upcards=upcards).main


def hand_in_the_middle(view: View, reveal: Reveal) -> tuple[int, MadeHand] | None:
    """The seat and the hand that everyone is looking at, as a hand's end is shown."""
    assert view.outcome
    if reveal.shown_off:
        return view.live[0], shown_off(view, reveal)
    if reveal.is_turning:
        return reveal.turned[-1], view.outcome.shown[reveal.turned[-1]].main
    if not reveal.paid:
        return None
    payout = reveal.paid[0 if reveal.is_over else -1]  # The main pot's is the best hand of all.
    return (payout.shares[0].seat, payout.hand) if payout.hand else None


def _note(cards: list[LaidCard], card: Card, note: str) -> None:
    at = next(at for at, laid in enumerate(cards) if laid.card == card and not laid.note)
    cards[at] = cards[at]._replace(note=note)


def _light(cards: list[LaidCard], card: Card, note: str) -> None:
    """Light up the last copy of the card that is not yet lit."""
    for at, laid in reversed(list(enumerate(cards))):
        if laid.card == card and not laid.is_lit and laid.note != "board":
            cards[at] = laid._replace(
                is_lit=True, note=HOLE if laid.note == HOLE and note else note
            )
            return

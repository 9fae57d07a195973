"""A hand of cards laid out for reading, on any screen: the five that count first."""

from typing import NamedTuple

from draftpoker.engine.actions import NO_EFFECT, Effect
from draftpoker.engine.cards.card import Card, Cards, missing_from, without_each
from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.view import View
from draftpoker.game.reveal import Reveal
from draftpoker.text.hands import hand_so_far, preview
from draftpoker.text.lines import sentence

HOLE = "hole"
_NO_CARDS = {True: "No cards yet", False: "Folded"}


class LaidCard(NamedTuple):
    card: Card | None
    """None when it is face down."""
    counts: bool = True
    plays_as: Card | None = None
    """What a wild card stands for."""
    note: str = ""
    is_lit: bool = False


def face_up(card: Card, view: View) -> LaidCard:
    """A card on the table, marked if its rank is wild. A joker needs no mark."""
    return LaidCard(card, note="wild" if card.rank in view.scorer.wild_ranks else "")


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


def lay_out_own(view: View, fresh: Cards, trying: Effect = NO_EFFECT) -> tuple[list[LaidCard], str]:
    """The viewer's hand and its name. `trying` is a move that is selected, and not yet made."""
    assert view.seat is not None
    upcards = view.upcards[view.seat]
    effect = view.pending if trying == NO_EFFECT else trying
    if view.cards is None:
        known = [LaidCard(card) for card in (*upcards, *fresh, *trying.gained)]
        hidden = view.held[view.seat] + len(trying.gained) - len(known)
        cards, name = [*[LaidCard(None)] * hidden, *known], "Picks stay face down: remember them"
    else:
        cards, name = _after(effect, view.cards, view)
        for card in effect.shown:
            _note(cards, card, "up")
        down = missing_from(upcards, view.cards) if upcards else ()
        for card in missing_from(effect.lost + effect.shown, down):
            _note(cards, card, HOLE)
    for card in missing_from(trying.lost, fresh):
        _light(cards, card, "new")
    for card in effect.gained:
        _light(cards, card, "")
    return cards, name


def _after(effect: Effect, before: Cards, view: View) -> tuple[list[LaidCard], str]:
    """The hand that a move leaves, and then the cards that it loses."""
    held = effect.cards_after(before)
    cards = lay_out(preview(held, view).main) if held else []
    name = sentence(hand_so_far(held, view)) if held else _NO_CARDS[view.seat in view.live]
    cards += [LaidCard(card, counts=False, note="gone") for card in effect.lost]
    return cards, f"{name}, and {effect.drawn} to draw" if effect.drawn else name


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
    """Put a note on the first copy of the card that has none."""
    for at, laid in enumerate(cards):
        if laid.card == card and not laid.note:
            cards[at] = laid._replace(note=note)
            return


def _light(cards: list[LaidCard], card: Card, note: str) -> None:
    """Light up the last copy of the card that is not yet lit."""
    for at, laid in reversed(list(enumerate(cards))):
        if laid.card == card and not laid.is_lit and laid.note != "board":
            cards[at] = laid._replace(
                is_lit=True, note=HOLE if laid.note == HOLE and note else note
            )
            return

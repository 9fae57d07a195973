"""A hand of cards laid out for reading: the five that count first, and its name."""

from draftpoker.engine.actions import NO_EFFECT
from draftpoker.engine.cards.card import Card, Cards, without_each
from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.view import View
from draftpoker.text.hands import hand_so_far
from draftpoker.text.lines import sentence
from draftpoker.tui.table.scene import OwnHand
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.cards import FACE_DOWN, Shown


def best_five(made: MadeHand, paper: str = palette.CARD, board: Cards = ()) -> tuple[Shown, ...]:
    return laid_out(made, paper, board)[: len(made.five)]


def laid_out(made: MadeHand, paper: str = palette.CARD, board: Cards = ()) -> tuple[Shown, ...]:
    """The five that count, then the rest, dull. Sorting keeps the order of picks a secret."""
    cards = [Shown(card, paper, None if role == card else role) for card, role in made.five]
    rest = without_each(made.held, made.cards)
    cards += [Shown(card, palette.CARD_DULL) for card in sorted(rest, reverse=True)]
    for card in board:
        _note(cards, card, "board")
    return tuple(cards)


def own_hand(view: View, fresh: Cards = (), trying: Card | None = None) -> OwnHand:
    """The viewer's hand. `trying` is a card that is selected, and not yet taken."""
    assert view.seat is not None
    added = (trying,) if trying else ()
    if view.cards is None:
        known = [Shown(card) for card in (*view.upcards[view.seat], *fresh, *added)]
        hidden = view.held[view.seat] + len(added) - len(known)
        cards, name = [*[FACE_DOWN] * hidden, *known], "Picks stay face down: remember them"
    elif held := view.cards + added:
        made = view.rules.scorer.score(held, view.board).main
        cards = list(laid_out(made, board=view.board))
        name = sentence(hand_so_far(held, view))
    else:
        cards, name = [], "No cards yet"
    pending = view.pending if view.cards else NO_EFFECT
    chosen = pending.lost + pending.shown
    for card in chosen:
        _note(cards, card, "gone" if pending.lost else "up")
    if view.cards and view.upcards[view.seat]:
        for card in without_each(view.cards, view.upcards[view.seat] + chosen):
            _note(cards, card, "hole")
    for card in fresh:
        _mark(cards, card, "new")
    for card in added:
        _mark(cards, card, "")
    return OwnHand(tuple(cards), name, has_best_five=view.cards is not None and len(cards) > 5)


def _note(cards: list[Shown], card: Card, note: str) -> None:
    at = next(at for at, shown in enumerate(cards) if shown.card == card and not shown.note)
    cards[at] = cards[at]._replace(note=note)


def _mark(cards: list[Shown], card: Card, note: str) -> None:
    """Light up the last copy of the card that is not yet lit."""
    for at in reversed(range(len(cards))):
        shown = cards[at]
        if shown.card == card and shown.paper != palette.CARD_LIT and shown.note != "board":
            cards[at] = cards[at]._replace(paper=palette.CARD_LIT, note=note)
            return

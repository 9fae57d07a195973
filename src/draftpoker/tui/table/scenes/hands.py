"""Hands of cards as the terminal shows them."""

from draftpoker.engine.actions import Effect
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.view import View
from draftpoker.game.layout import LaidCard, lay_out, lay_out_own
from draftpoker.tui.table.scene import OwnHand
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.cards import Shown


def best_five(made: MadeHand, upcards: Cards, paper: str = palette.CARD) -> tuple[Shown, ...]:
    return laid_out(made, upcards, paper)[: len(made.five)]


def laid_out(made: MadeHand, upcards: Cards, paper: str = palette.CARD) -> tuple[Shown, ...]:
    return tuple(_shown(laid, paper) for laid in lay_out(made, upcards))


def own_hand(view: View, fresh: Cards, trying: Effect) -> OwnHand:
    cards, name = lay_out_own(view, fresh, trying)
    has_best_five = view.cards is not None and len(cards) > 5 and cards[4].counts
    return OwnHand(tuple(_shown(laid, palette.CARD) for laid in cards), name, has_best_five)


def _shown(laid: LaidCard, paper: str) -> Shown:
    paper = palette.CARD_LIT if laid.is_lit else paper if laid.counts else palette.CARD_DULL
    return Shown(laid.card, paper, laid.plays_as, laid.note)

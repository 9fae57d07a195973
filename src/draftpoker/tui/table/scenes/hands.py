"""Hands of cards as the terminal shows them."""

from draftpoker.engine.actions import Effect
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.view import View
from draftpoker.game.layout import lay_out, lay_out_own
from draftpoker.tui.table.paint.laid_cards import on_paper
from draftpoker.tui.table.scene import OwnHand
from draftpoker.tui.terminal.drawing.cards import Shown


def best_five(made: MadeHand, upcards: Cards, paper: str) -> tuple[Shown, ...]:
    return tuple(on_paper(laid, paper) for laid in lay_out(made, upcards)[: len(made.five)])


def own_hand(view: View, fresh: Cards, trying: Effect) -> OwnHand:
    cards, name = lay_out_own(view, fresh, trying)
    has_best_five = view.cards is not None and len(cards) > 5 and cards[4].counts
    return OwnHand(tuple(map(on_paper, cards)), name, has_best_five)

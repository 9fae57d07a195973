"""What a player chooses among, as slots and buttons."""

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Card
from draftpoker.engine.view import View
from draftpoker.game import layout
from draftpoker.game.offers import flop_places
from draftpoker.text.lines import percent, plain
from draftpoker.text.narration import instruction
from draftpoker.tui.table import keys
from draftpoker.tui.table.bet_choices import BetChooser
from draftpoker.tui.table.choices import CardChooser, Chooser
from draftpoker.tui.table.option_choices import OptionChooser
from draftpoker.tui.table.paint.laid_cards import on_paper
from draftpoker.tui.table.scene import Buttons, Offer, Slot
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.cards import FACE_DOWN, Shown
from draftpoker.tui.terminal.drawing.controls import Control, Mood
from draftpoker.tui.terminal.widgets.keys import button


def face_up(card: Card, view: View, paper: str = palette.CARD) -> Shown:
    return on_paper(layout.face_up(card, view), paper)


def board_offer(view: View) -> Offer | None:
    """The board, with places kept for the cards to come, so that none shifts."""
    if not view.board:
        return None
    to_come = [Slot(None)] * (view.rules.card_counts[-1].board - len(view.board))
    slots = (*(Slot(face_up(card, view)) for card in view.board), *to_come)
    return Offer(slots, ("board",) if len(slots) < 3 else ())  # A row of them speaks for itself.


def card_slots(chooser: CardChooser) -> tuple[Slot, ...]:
    choices = iter(enumerate(chooser.choices))
    slots = []
    for card in chooser.places:
        if card is None:
            slots.append(Slot(None))
            continue
        at, choice = next(choices)
        is_selected = at == chooser.selected
        shown = face_up(card, chooser.view, palette.CARD_LIT if is_selected else palette.CARD)
        chance = _chance(chooser, choice.action)
        slots.append(Slot(shown, choice.key, f"select({at})", is_selected, chance=chance))
    return tuple(slots)


def _chance(chooser: Chooser, action: Action) -> str:
    return percent(chooser.chances[action]) if action in chooser.chances else ""


def flop_slots(view: View) -> tuple[Slot, ...]:
    """The flop, for when nobody at the keyboard is picking from it."""
    return tuple(Slot(face_up(card, view) if card else None) for card in flop_places(view))


def pile_slots(
    view: View, opened: tuple[Slot, ...] = (), *, marks: bool = False
) -> tuple[Slot, ...]:
    """Winston's piles and the stock. `opened` takes the place of the pile that has been reached."""
    slots: list[Slot] = []
    for at, size in enumerate(view.piles):
        is_reached = at == view.pile
        closed = Slot(FACE_DOWN, f"pile {at + 1}", is_selected=marks and is_reached, depth=size)
        slots += opened if opened and is_reached else [closed]
    return (*slots, Slot(FACE_DOWN, "stock"))


def buttons_of(chooser: Chooser) -> Buttons:
    if isinstance(chooser, OptionChooser):  # Its options are on the cloth.
        return Buttons((button(keys.CONFIRM, "confirm", "urged" if chooser.action else "idle"),))
    main, small = [], []
    for at, choice in enumerate(chooser.choices):
        label = f"{choice.label} {_chance(chooser, choice.action)}".strip()
        control = Control(choice.key, label, f"select({at})", _mood(chooser, at))
        if choice.is_preset:
            small.append(control)
        elif choice.label:
            main.append(control)
    if isinstance(chooser, BetChooser) and chooser.has_range:
        small = [Control(keys.LESS, "", "step(-1)"), Control(keys.MORE, "", "step(1)"), *small]
    return Buttons((*main, _confirm_button(chooser)), tuple(small))


def _mood(chooser: Chooser, at: int) -> Mood:
    if at != chooser.selected:
        return "plain"
    return "wrong" if chooser.problem else "selected"


def _confirm_button(chooser: Chooser) -> Control:
    if chooser.action is None:
        return button(keys.CONFIRM, "confirm", "idle")
    is_bet = isinstance(chooser, BetChooser)  # Its own button already spells a bet out.
    return button(
        keys.CONFIRM, "confirm" if is_bet else plain(instruction(chooser.action)), "urged"
    )

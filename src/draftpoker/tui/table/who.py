"""Asking who has the laptop, when a key alone does not say."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Button

from draftpoker.game.session import Session
from draftpoker.tui.table import keys
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.scenes.director import company_of
from draftpoker.tui.terminal.widgets.dialogs import Dialog, Menu
from draftpoker.tui.terminal.widgets.keys import key


class WhoIsLooking(Menu[int]):
    """The list of people, for someone who asked to look out of turn. It gives their seat."""

    def __init__(self, hotseat: HotSeat) -> None:
        names, colours = hotseat.public.players, company_of(hotseat.session).colours
        seats = list(filter(hotseat.session.is_person, range(len(names))))
        items = []
        for seat in seats:
            label = Text.assemble(
                f"{keys.CARD_KEYS[seat]}  ", (names[seat], f"bold {colours[seat]}")
            )
            if seat == hotseat.awaited:
                label.append(", who is next")
            items.append((label, seat))
        note = "Take the laptop, then press your own number."
        hotkeys = {keys.CARD_KEYS[seat]: seat for seat in seats}
        super().__init__("Who is looking?", items, note, hotkeys, has_default=False)


class UnaskedQuestion(Dialog[bool]):
    """A question that nobody asked for, so no key of a move answers it: only y, or a click."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("y", "yes", "yes", "Yes"),
        key("n,u", "back", "no", "No"),  # An undo is u and then y, which must not say yes here.
    ]

    def __init__(self, title: str, note: str, yes: str) -> None:
        super().__init__(title, note)
        self._yes = yes

    def body(self) -> ComposeResult:
        with Horizontal(classes="buttons"):
            for label, action in ((f"y  {self._yes}", "yes"), ("Esc  No", "back")):
                button = Button(Text(label), action=f"screen.{action}", compact=True)
                button.can_focus = False  # Or Enter would press it.
                yield button

    def action_yes(self) -> None:
        self.leave(True)


class AreYouNext(UnaskedQuestion):
    """The question before cards open, if Space was hasty or the seat has a phone."""

    def __init__(self, session: Session, seat: int) -> None:
        name = session.player_at(seat).name
        note = "Space came right after the last move, so no cards were opened.\n"
        note += "If not, press Esc and pass the laptop."
        if session.is_on_a_phone(seat):
            note = f"{name} has a phone, but can play on the laptop too. Everyone else, look away."
        super().__init__(f"Are you {name}?", note, "Yes, show my cards")
        self._session, self._seat, self._decision_id = session, seat, session.decision_id(seat)

    def closes_when_play_goes_on(self) -> bool:
        return self._session.decision_id(self._seat) != self._decision_id

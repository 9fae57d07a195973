"""Asking who has the laptop, when a key alone does not say."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import BindingType

from draftpoker.tui.table import keys
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.scenes.director import company_of
from draftpoker.tui.widgets.dialogs import Menu
from draftpoker.tui.widgets.keys import key, typed_text


class WhoIsLooking(Menu[int]):
    """Gives the seat to open. Nothing is highlighted at first, so Enter alone opens nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [key("space", "open_called")]

    def __init__(self, hotseat: HotSeat, space_opens: Callable[[], int | None]) -> None:
        """`space_opens` gives the seat that Space may open just now, if any."""
        session, names = hotseat.session, hotseat.public.players
        colours = company_of(session).colours
        items = []
        for seat in filter(session.is_person, range(len(names))):
            label = Text.assemble(
                f"{keys.CARD_KEYS[seat]}  ", (names[seat], f"bold {colours[seat]}")
            )
            if seat == hotseat.called:
                label.append(", who is next")
            items.append((label, seat))
        note = "All cards are hidden. Take the laptop, then press your own number."
        super().__init__("Who is looking?", items, note)
        self._space_opens = space_opens
        self.options.highlighted = None

    def on_key(self, event: events.Key) -> None:
        for _, seat in self.items:
            if typed_text(event) == keys.CARD_KEYS[seat]:
                self.leave(seat)

    def action_open_called(self) -> None:
        if (seat := self._space_opens()) is not None:
            self.leave(seat)

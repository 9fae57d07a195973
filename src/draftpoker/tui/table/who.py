"""Asking who has the laptop, when a key alone does not say."""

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

    BINDINGS: ClassVar[list[BindingType]] = [key("space", "point_at_the_next")]

    def __init__(self, hotseat: HotSeat, *, was_asked_for: bool) -> None:
        names, colours = hotseat.public.players, company_of(hotseat.session).colours
        self._hotseat, self._was_asked_for = hotseat, was_asked_for
        self._seats = list(filter(hotseat.session.is_person, range(len(names))))
        items = []
        for seat in self._seats:
            label = Text.assemble(
                f"{keys.CARD_KEYS[seat]}  ", (names[seat], f"bold {colours[seat]}")
            )
            if seat == hotseat.called:
                label.append(", who is next")
            items.append((label, seat))
        note = "Take the laptop, then press your own number."
        if not was_asked_for:
            note = f"That came right after the last move, so no cards were opened.\n{note}"
        super().__init__("Who is looking?", items, note)
        self.options.highlighted = None

    def on_key(self, event: events.Key) -> None:
        for seat in self._seats:
            if typed_text(event) == keys.CARD_KEYS[seat] and not self._is_a_slip(seat):
                self.leave(seat)

    def action_point_at_the_next(self) -> None:
        """It never opens, since whoever brought this up may press it to get rid of it."""
        hotseat = self._hotseat
        is_meant = not (self._was_asked_for or hotseat.guard.is_hasty(self.app.input_time))
        if is_meant and hotseat.person is not None:
            self.options.highlighted = self._seats.index(hotseat.person)

    def _is_a_slip(self, seat: int) -> bool:
        """Space and a number is also how a pick begins."""
        hotseat = self._hotseat
        is_expected = self._was_asked_for or seat in (hotseat.called, hotseat.holder)
        return not (is_expected or hotseat.guard.is_quiet(self.app.input_time))

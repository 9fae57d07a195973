"""Answering a designer's question with keys: digits, and a cursor that the arrows move."""

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.view import View
from draftpoker.game.option_picker import OptionPicker
from draftpoker.text.lines import plain
from draftpoker.tui.table import keys
from draftpoker.tui.table.choices import Chooser, OfferedMove

_DIGITS = keys.CARD_KEYS[:10]


class OptionChooser(Chooser):
    def __init__(self, view: View, decision: Decision) -> None:
        super().__init__(view, decision)
        self.picker = OptionPicker.to_answer(view)
        self.cursor: int | None = None
        """The place of the card that the arrows have reached."""
        self._markable = list(filter(self.picker.can_mark, range(len(self.picker.places))))
        self._typed = ""

    @property
    def choices(self) -> list[OfferedMove]:
        actions = enumerate(self.decision.actions)
        return [OfferedMove("", plain(self.picker.description(at)), each) for at, each in actions]

    @property
    def action(self) -> Action | None:
        return self.picker.action

    @property
    def has_selection(self) -> bool:
        return self.action is not None or bool(self.picker.marks)

    @property
    def marks_several(self) -> bool:
        return self.picker.most_marks > 1

    @property
    def how_to_select(self) -> str:
        picker = self.picker
        if not picker.is_marking:
            return "Choose with a number, ↑ ↓ or the mouse."
        if picker.is_undecided:
            return "Now choose from the list, with a number or ↓."
        if self.marks_several:
            return f"Mark {picker.instruction}: numbers, or ← → and ↑."
        if len(self._markable) > len(_DIGITS):
            return f"Choose a card with ← → or the mouse.{' ↓ is the list.' * bool(picker.entries)}"
        return "Choose a card with its number, ← → or the mouse."

    def card_key(self, place: int) -> str:
        at = self._markable.index(place) if place in self._markable else len(_DIGITS)
        return _DIGITS[at : at + 1]

    def entry_key(self, row: int) -> str:
        """The list's numbers go on from the cards'. With no cards to mark, they have no end."""
        at = len(self._markable) + row
        return _DIGITS[at : at + 1] if self._markable else str(at + 1)

    def select(self, index: int | None) -> None:
        self.picker.select(index)
        self.cursor, self._typed = None, ""

    def mark(self, place: int) -> None:
        if place in self._markable:
            self.picker.toggle(place)
            self.cursor = place

    def press(self, typed: str) -> str:
        entries = {self.entry_key(row): at for row, at in enumerate(self.picker.entries)}
        cards = {self.card_key(place): place for place in self._markable}
        number = self._typed + typed if self._typed + typed in entries else typed
        if typed in cards:
            self.mark(cards[typed])
        elif number in entries:
            self.select(entries[number])
            self._typed = "" if self._markable else number
        else:
            self.select(None)
            return self.how_to_select
        return ""

    def move(self, step: int) -> None:
        """Go along the cards. Where one card is enough, the one reached is marked."""
        if not self._markable:
            self._go_along_the_list(step)
            return
        self.cursor = _next(self._markable, self.cursor, step)
        if not self.marks_several and self.cursor not in self.picker.marks:
            self.mark(self.cursor)

    def step(self, direction: int) -> None:
        if direction > 0 and self.marks_several and self.cursor is not None:
            self.mark(self.cursor)
        elif self.picker.entries:
            self._go_along_the_list(-direction)
        else:
            self.move(-direction)

    def jump(self, rows: int) -> None:
        """Go so far along the list, and stop at its end."""
        entries, selected = self.picker.entries, self.picker.selected
        row = entries.index(selected) if selected in entries else 0
        if entries:
            self.select(entries[min(max(row + rows, 0), len(entries) - 1)])

    def _go_along_the_list(self, step: int) -> None:
        self.select(_next(self.picker.entries, self.picker.selected, step))


def _next(ring: list[int], here: int | None, step: int) -> int:
    if here is None or here not in ring:
        return ring[0 if step > 0 else -1]
    return ring[(ring.index(here) + step) % len(ring)]

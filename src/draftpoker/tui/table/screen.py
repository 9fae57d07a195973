"""The table's keys. The screen is the curtain too: until cards are opened, it is public."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from textual import events, work
from textual.binding import ActiveBinding, BindingType

from draftpoker.game.session import Session
from draftpoker.text.advice import coaching
from draftpoker.tui.messages import ShowPhones
from draftpoker.tui.replay.screen import Replay
from draftpoker.tui.standings.screen import Standings
from draftpoker.tui.table import keys
from draftpoker.tui.table.availability import (
    for_the_footer,
    how_to_open,
    is_available,
    nudge,
    taken_letters,
)
from draftpoker.tui.table.display import TableDisplay
from draftpoker.tui.table.option_choices import OptionChooser
from draftpoker.tui.table.paint.laid_cards import colours_of
from draftpoker.tui.table.questions import Questions
from draftpoker.tui.table.roster import NameChoice
from draftpoker.tui.table.scenes.director import result_buttons
from draftpoker.tui.table.states import CardsOpen, HandOver
from draftpoker.tui.terminal.widgets.keys import typed_text
from draftpoker.tui.terminal.widgets.reader import log_reader

_CHOOSING_A_NAME = ("left", "right", "up", "down", keys.OPEN_SELECTED.key)

_USE_TAB = "Enter opens no cards. Press Space, go to your name with ← →, and press Tab."


class TableScreen(TableDisplay):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.BINDINGS]

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        super().__init__(session, clock)
        self.questions = Questions(self)

    def on_mount(self) -> None:
        if self.session.table.is_yet_to_deal and not self.session.phones.is_gathering:
            self.action_next()

    def keys_explained(self) -> dict[str, str]:
        for_questions = keys.QUESTION_KEYS if self.rules_in_force().custom_phases else {}
        explained = keys.TYPED_KEYS | for_questions | super().keys_explained()
        taken = taken_letters(self.hotseat)
        return {key: meaning for key, meaning in explained.items() if key not in taken}

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        taken = taken_letters(self.hotseat)
        return {
            key: active._replace(binding=for_the_footer(self.hotseat, active.binding))
            for key, active in super().active_bindings.items()
            if key.lower() not in taken
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return is_available(self.hotseat, action)

    def on_key(self, event: events.Key) -> None:
        """Take a key. An amount gets every character; then come people's keys, and bindings."""
        chooser, typed = self.hotseat.chooser, typed_text(event)
        is_own_key = typed.lower() in taken_letters(self.hotseat)
        if (
            not is_own_key
            and event.key not in _CHOOSING_A_NAME
            and self._ends_name_choice(event.key)
        ):
            event.stop().prevent_default()
        elif chooser and chooser.is_typing and typed:
            event.stop().prevent_default()
            self.hint(chooser.press(typed))
            if event.key == "space":
                self.conceal()
        elif is_own_key:
            event.stop().prevent_default()
            self.action_open(typed.lower())
        elif event.key not in self.active_bindings:
            refused = [each.action for each in keys.BINDINGS if event.key in each.key.split(",")]
            if chooser and typed.strip() and refused not in (["undo"], ["advice"]):
                self.hint(chooser.press(typed.lower()))
            else:
                self.hint(nudge(self.hotseat, *refused[:1]))

    def action_open(self, key: str) -> None:
        """Open the cards of the person whose key that is, if they may look."""
        hotseat = self.hotseat
        if key in hotseat.people and hotseat.may_open(hotseat.people[key]):
            # One would cover the name of who may look, and one may still be on its way.
            self.app.clear_notifications()
            self.app.call_later(self.app.clear_notifications)
            hotseat.open(hotseat.people[key])
            self.moved_on(is_movement=True)
            self.call_after_refresh(self._catch_up_on_saving)  # The cards do not wait for the disk.
        elif not hotseat.private:  # With cards open, it is only their player's key repeating.
            self._choose_a_name(None, nudge(hotseat) if hotseat.ending else how_to_open(hotseat))

    def action_open_selected(self) -> None:
        if (choice := self.hotseat.laptop.name_choice) and choice.selected:
            self.action_open(choice.selected)

    def action_names(self) -> None:
        self._choose_a_name(NameChoice(is_out_of_turn=False))

    def action_look(self) -> None:
        self._choose_a_name(NameChoice(is_out_of_turn=True))

    def action_close(self) -> None:
        self.conceal()

    def action_escape(self) -> None:
        hotseat, chooser = self.hotseat, self.hotseat.chooser
        if isinstance(hotseat.state, CardsOpen) and hotseat.state.is_remembering:
            self.action_memory()
        elif chooser and chooser.has_selection:
            self.action_select(None)
        elif is_available(hotseat, "close"):
            self.conceal()
        else:
            self.action_menu()

    def action_select(self, index: int | None) -> None:
        if (chooser := self.hotseat.chooser) and (index or 0) < len(chooser.choices):
            chooser.select(index)
        self.hint("")

    def action_mark(self, place: int) -> None:
        if isinstance(chooser := self.hotseat.chooser, OptionChooser):
            chooser.mark(place)
        self.hint("")

    def action_jump(self, rows: int) -> None:
        if isinstance(chooser := self.hotseat.chooser, OptionChooser):
            chooser.jump(rows)
        self.hint("")

    def action_move(self, step: int) -> None:
        if choice := self.hotseat.laptop.name_choice:
            choice.move(sorted(self.hotseat.people, key=self._id_of), step)
        elif self.hotseat.chooser:
            self.hotseat.chooser.move(step)
        elif isinstance(state := self.hotseat.state, HandOver):
            state.selected = 0 if state.selected is None else state.selected + step
        self.hint("")

    def action_step(self, direction: int) -> None:
        if self.hotseat.laptop.name_choice:
            self.action_move(-direction)
        elif self.hotseat.chooser:
            self.hotseat.chooser.step(direction)
        self.hint("")

    async def action_confirm(self) -> None:
        hotseat, state = self.hotseat, self.hotseat.state
        if hotseat.chooser and hotseat.chooser.problem:
            hotseat.confirm()
            self.redraw()
        elif hotseat.confirm():
            self.notice = ""
            self.moved_on(is_movement=True)
        elif isinstance(state, HandOver) and (state.selected is not None or not self._is_early()):
            buttons = result_buttons(hotseat, state).main
            await self.app.run_action(buttons[(state.selected or 0) % len(buttons)].action, self)
        elif is_available(hotseat, "close") and not hotseat.chooser and not self._is_early():
            self.conceal()
        else:
            self.hint(hotseat.message or nudge(hotseat))

    def action_go_on(self) -> None:
        ending = self.hotseat.ending
        if ending and ending.is_waiting and not self.hotseat.is_solo and self._is_early():
            self.hint("Put the laptop in the middle first. Then press Space.")
        else:
            self.hotseat.go_on()
            self.moved_on(is_movement=True)

    def action_skip(self) -> None:
        self.hotseat.go_on(to_the_end=True)
        self.moved_on(is_movement=True)

    def action_memory(self) -> None:
        if isinstance(state := self.hotseat.state, CardsOpen):
            state.is_remembering = not state.is_remembering
        self.redraw()

    def action_haste(self) -> None:
        is_fast = not self.app.preferences.fast_bots
        self.app.prefer(self.app.preferences._replace(fast_bots=is_fast))
        self.announce("The bots hurry." if is_fast else "The bots take their time.")

    def action_replay(self) -> None:
        self.app.push_screen(self._replay())

    def action_grid(self) -> None:
        self.app.push_screen(self._replay().at_the_grid())

    def action_phones(self) -> None:
        self.post_message(ShowPhones())

    def action_log(self) -> None:
        colours = colours_of(self.session.seats(()))
        self.app.push_screen(log_reader(self.hotseat.public, colours, self.hotseat.laptop.looks))

    def action_standings(self) -> None:
        if self.session.over:
            self.session.keep_last_move()
        self.app.push_screen(Standings(self.session.table, self.session.saved))

    def action_next(self) -> None:
        self._ask(self.questions.next_hand)

    def action_rematch(self) -> None:
        self._ask(self.questions.rematch)

    def action_undo(self) -> None:
        self._ask(self.questions.undo)

    def action_show_cards(self) -> None:
        self._ask(self.questions.show_cards)

    def action_leave_table(self) -> None:
        self._ask(self.questions.leave)

    def action_menu(self) -> None:
        self._ask(self.questions.menu)

    @work(group="advice", exclusive=True)
    async def action_advice(self) -> None:
        chooser, view = self.hotseat.chooser, self.hotseat.private
        if chooser is None or view is None:
            self.hint(nudge(self.hotseat, "advice"))
            return
        if view.cards is None:
            self.hint("No coach while the peek rule hides your picks.")
            return
        self.hint("The coach is thinking…")
        text, action, chances = await self.app.thinker.think(partial(coaching, view))
        if self.hotseat.chooser is chooser:
            chooser.chances = chances
            if action:
                chooser.point_at(action)
            self.hint(text)

    @work(group="question", exclusive=True)
    async def _ask(self, questions: Callable[[], Awaitable[None]]) -> None:
        with self.questions.asking():
            await questions()

    def _replay(self) -> Replay:
        self.session.keep_last_move()
        own = [] if self.session.only_person is None else [self.session.only_person]
        return Replay(self.session.finished_record(), self.session.table.seating, own)

    def _is_early(self) -> bool:
        return self.app.is_key_held or self.hotseat.debounce.covers(self.app.input_time)

    def _id_of(self, key: str) -> int:
        return self.session.player_at(self.hotseat.people[key]).id

    def _choose_a_name(self, choice: NameChoice | None, message: str = "") -> None:
        """Begin a choice from the row of names, or with None end it."""
        self.hotseat.laptop.name_choice, self.hotseat.message = choice, message
        self.moved_on()

    def _ends_name_choice(self, key: str) -> bool:
        """End any choice of a name, and say whether that is all that the key should do."""
        choice = self.hotseat.laptop.name_choice
        if choice is None:
            return False
        has_missed_tab = key == "enter" and choice.selected is not None
        self._choose_a_name(None, _USE_TAB if has_missed_tab else "")
        return key in ("enter", "space", "escape")

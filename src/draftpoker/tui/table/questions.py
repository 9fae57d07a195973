"""What the table is asked before it goes on: the next deal, an undo, the menu, and leaving."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from draftpoker.engine.errors import DraftPokerError
from draftpoker.game.commands import Verb, commands_for, games_on_offer
from draftpoker.text.news import changes_at_deal
from draftpoker.tui.messages import Rematch
from draftpoker.tui.standings.recap import Recap
from draftpoker.tui.table import keys
from draftpoker.tui.table.availability import as_offered, is_available, nudge
from draftpoker.tui.table.dealers_choice import DealersChoice, Edits
from draftpoker.tui.table.display import TableDisplay
from draftpoker.tui.table.menu import TableMenu
from draftpoker.tui.table.rating import ask_for_rating, has_a_game_to_rate
from draftpoker.tui.table.seating import offer_rebuys
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu, Notice
from draftpoker.tui.terminal.widgets.screen import GameScreen

Answer = TypeVar("Answer")


class Questions:
    def __init__(self, table: TableDisplay) -> None:
        self._table, self._session, self._hotseat = table, table.session, table.hotseat
        self._open, self._edits = 0, Edits(table.session)
        self._last_checked = ""
        table.session.watchers.append(self._tell_of_edits)

    @property
    def is_open(self) -> bool:
        return self._open > 0

    @contextmanager
    def asking(self) -> Iterator[None]:
        """Mark a question as open, since phones must not change the table under its answer."""
        self._open += 1
        try:
            yield
        finally:
            self._open -= 1

    async def next_hand(self) -> None:
        if self._session.over:
            await self._end_the_night()
        elif (
            self._hotseat.ending
            and await offer_rebuys(self._table.app, self._session, self._ask_with_phones)
            and await self._edits.offer(self._table.app)
        ):
            await self._choose_and_deal()

    def _tell_of_edits(self) -> None:
        session = self._session
        if session.reveal and session.reveal.is_over and session.deal_id != self._last_checked:
            self._last_checked = session.deal_id
            if session.phones.players and (news := self._edits.news):
                self._table.call_later(self._table.announce, news)

    async def _choose_and_deal(self) -> None:
        table = self._session.table
        if table.chooser is None:
            self.deal()
            return
        question = DealersChoice(table.chooser.name, games_on_offer(table))
        if (choice := await self._ask_with_phones(question)) is not None:
            self.deal(choice)

    async def _ask_with_phones(self, question: GameScreen[Answer]) -> Answer | None:
        """Ask what a phone may answer too. The question goes if one changes the table."""
        session, table = self._session, self._session.table

        def close_if_answered() -> None:
            if session.table != table:
                question.leave()

        session.watchers.append(close_if_answered)
        self._open -= 1
        try:
            answer = await self._table.app.push_screen_wait(question)
        finally:
            self._open += 1
            session.watchers.remove(close_if_answered)
        return answer if session.table == table else None

    async def undo(self) -> None:
        await self._confirm_and_do("undo", "take it back", "it stands")

    async def show_cards(self) -> None:
        note = "Everyone else folded, so you do not have to."
        await self._confirm_and_do("show", "show them", "keep them secret", note)

    async def _confirm_and_do(self, verb: Verb, yes: str, no: str, note: str = "") -> None:
        if (command := commands_for(self._session).get(verb)) is None:
            self._table.hint(nudge(self._hotseat, verb))
            return
        is_wanted = await self._table.app.push_screen_wait(Confirm(command.question, yes, no, note))
        if (
            is_wanted and commands_for(self._session).get(verb) == command
        ):  # A phone may have moved.
            self._table.announce(self._hotseat.carry_out(verb))

    async def leave(self) -> None:
        app = self._table.app
        note = "The game is not saved." if self._session.warning else "The game is saved."
        items = [("Keep playing", ""), ("Quit", "quit"), ("Go to the home screen", "home")]
        answer = await app.push_screen_wait(Menu("Leave the table?", items, note))
        if not answer or not await self._table.unsaved.may_leave():
            return
        if answer == "quit":
            app.exit()
        else:
            self._table.leave()

    async def menu(self) -> None:
        table, session, hotseat = self._table, self._session, self._hotseat
        hotseat.close()
        shortcuts = [
            (label, as_offered(hotseat, binding))
            for label, binding in keys.IN_THE_MENU
            if is_available(hotseat, binding.action)
        ]
        news, action = await TableMenu(table.app, session, shortcuts).run()
        hotseat.sync()
        table.announce(table.notice if news is None else news)
        if session.over and session.table.stopped and not action:
            action = keys.NEXT_HAND.action
        if action:
            table.call_later(table.app.run_action, action, table)

    async def _end_the_night(self) -> None:
        app, session = self._table.app, self._session
        session.note_the_end_shown()
        rate = partial(ask_for_rating, app, session) if has_a_game_to_rate(session) else None
        what_next = await self._ask_with_phones(Recap(session.table, session.saved, rate))
        if what_next == "rematch":
            await self.rematch()
        elif what_next and await self._table.unsaved.may_leave():
            self._table.leave()

    async def rematch(self) -> None:
        app, session = self._table.app, self._session
        session.note_the_end_shown()
        while not self._table.is_on_top:  # A phone may ask with the recap open.
            await app.pop_screen()
        if await self._table.unsaved.may_leave():
            self._table.leave()
            app.post_message(Rematch(session.table, session.bots.by_name))

    def deal(self, choice: int | None = None) -> None:
        table, hotseat, before = self._table, self._hotseat, self._hotseat.public
        try:
            hotseat.next_hand(choice)
        except DraftPokerError as error:
            table.hint(f"{error} Press {keys.MENU.key_display}.")
            return
        news, announcements = changes_at_deal(before, hotseat.public, self._session.table)
        table.announce(news, is_movement=True)
        table.introduce()
        for title, note in announcements:
            table.app.push_screen(Notice(title, note))

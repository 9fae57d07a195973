"""The table. It is the curtain too: until cards are opened, it shows only what is public."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import ActiveBinding, BindingType
from textual.reactive import var

from draftpoker.bots.base import BotError
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import small_bet_warning
from draftpoker.game.session import Session
from draftpoker.text.advice import coaching
from draftpoker.text.news import changes_at_deal, undone
from draftpoker.tui.messages import Rematch
from draftpoker.tui.replay.screen import Replay
from draftpoker.tui.standings.recap import Recap
from draftpoker.tui.standings.screen import Standings
from draftpoker.tui.table import keys, questions
from draftpoker.tui.table.availability import for_the_footer, is_available, nudge
from draftpoker.tui.table.bot_turns import bot_move
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.introduction import Introductions
from draftpoker.tui.table.log import log_reader
from draftpoker.tui.table.menu import TableMenu
from draftpoker.tui.table.paint.window import draw_scene
from draftpoker.tui.table.scene import Scene
from draftpoker.tui.table.scenes.director import company_of, result_buttons, scene_of
from draftpoker.tui.table.seating import offer_rebuys
from draftpoker.tui.table.verdicts import Verdicts
from draftpoker.tui.table.who import AreYouNext, WhoIsLooking
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.widgets.dialogs import Notice
from draftpoker.tui.terminal.widgets.keys import typed_text
from draftpoker.tui.terminal.widgets.screen import GameScreen

_MOVEMENT_SECONDS = 0.35
_EVENTS_A_NOTICE_LASTS = 3
_SECONDS_BETWEEN_RETRIES = 5


class TableScreen(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [*keys.BINDINGS]

    progress = var(1.0, init=False)
    """How far the latest movement has gone."""

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        super().__init__()
        self.session, self.hotseat = session, HotSeat(session, clock)
        self._notice, self._notice_lasts_until, self._warned = "", 0, ""
        self._in_footer: list[str] = []
        self._verdicts = Verdicts(session)
        self._introductions = Introductions(self.hotseat)

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def rules_in_force(self) -> Rules:
        return self.hotseat.public.rules

    def table_size(self) -> int:
        return len(self.hotseat.public.players)

    def scene(self) -> Scene:
        return scene_of(self.hotseat, self._notice)

    def keys_explained(self) -> dict[str, str]:
        return keys.TYPED_KEYS | super().keys_explained()

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return {
            key: active._replace(binding=for_the_footer(self.hotseat, active.binding))
            for key, active in super().active_bindings.items()
        }

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return is_available(self.hotseat, action)

    def conceal(self) -> None:
        self.hotseat.close()
        self.moved_on()

    def hint(self, text: str) -> None:
        self.hotseat.message = text
        self.redraw()

    def on_mount(self) -> None:
        # The footer ignores changes while the window has no focus.
        self.watch(self.app, "app_focus", self.refresh_bindings, init=False)
        self.set_interval(_SECONDS_BETWEEN_RETRIES, self._retry_saving)
        self._introduce()
        if warning := small_bet_warning(self.hotseat.public.rules):
            self._announce(warning)

    def on_screen_resume(self) -> None:
        self.moved_on()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "bot")

    def on_unmount(self) -> None:
        if self.hotseat.ending and self.hotseat.ending.is_over:
            self.session.note_the_end_shown()
        self.session.close()
        if self.session.warning:
            self.app.parting_words.append(f"The game was not saved. {self.session.warning}")
        self.app.parting_words += self.session.saved.news

    def on_key(self, event: events.Key) -> None:
        """An amount takes every character. Otherwise a binding has first call on a key."""
        chooser, typed = self.hotseat.chooser, typed_text(event)
        self._is_hasty()  # Any key of a habit starts the wait again.
        if chooser and chooser.is_typing and typed:
            event.stop().prevent_default()
            self.hint(chooser.press(typed))
            if event.key == "space":
                self.conceal()
        elif event.key not in self.active_bindings:
            refused = [each.action for each in keys.BINDINGS if event.key in each.key.split(",")]
            if chooser and typed.strip() and refused not in (["undo"], ["advice"]):
                self.hint(chooser.press(typed.lower()))
            else:
                self.hint(nudge(self.hotseat, *refused[:1]))

    def watch_progress(self) -> None:
        self.redraw()

    def action_open(self) -> None:
        seat = self.hotseat.person
        if seat is None:
            self.hotseat.guard.hand_over()  # The next Space may come as someone is called.
            self.hint(f"Wait for the bots, or press {keys.LOOK.key_display} to see your cards.")
        elif self._is_hasty():
            self.app.push_screen(AreYouNext(self.hotseat.public.players[seat], seat), self._open)
        else:
            self._open(seat)

    def action_look(self) -> None:
        self.app.push_screen(WhoIsLooking(self.hotseat), self._open)

    def action_close(self) -> None:
        self.conceal()

    def action_escape(self) -> None:
        hotseat, chooser = self.hotseat, self.hotseat.chooser
        if hotseat.is_remembering:
            self.action_memory()
        elif chooser and (chooser.selected is not None or chooser.is_typing):
            self.action_select(None)
        elif is_available(hotseat, "close"):
            self.conceal()
        else:
            self.action_menu()

    def action_select(self, index: int | None) -> None:
        if (chooser := self.hotseat.chooser) and (index or 0) < len(chooser.choices):
            chooser.select(index)
        self.hint("")

    def action_move(self, step: int) -> None:
        if self.hotseat.chooser:
            self.hotseat.chooser.move(step)
        elif ending := self.hotseat.ending:
            ending.selected = 0 if ending.selected is None else ending.selected + step
        self.hint("")

    def action_step(self, direction: int) -> None:
        if self.hotseat.chooser:
            self.hotseat.chooser.step(direction)
        self.hint("")

    async def action_confirm(self) -> None:
        hotseat, ending = self.hotseat, self.hotseat.ending
        if hotseat.chooser and hotseat.chooser.problem:
            hotseat.confirm()
            self.redraw()
        elif hotseat.confirm():
            self._notice = ""
            self.moved_on(is_movement=True)
        elif ending and (ending.selected is not None or not self._is_early()):
            buttons = result_buttons(hotseat, ending).main
            await self.app.run_action(buttons[(ending.selected or 0) % len(buttons)].action, self)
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
        self.hotseat.is_remembering = not self.hotseat.is_remembering
        self.redraw()

    def action_haste(self) -> None:
        is_fast = not self.app.preferences.fast_bots
        self.app.prefer(self.app.preferences._replace(fast_bots=is_fast))
        self._announce("The bots hurry." if is_fast else "The bots take their time.")

    def action_replay(self) -> None:
        self.session.keep_last_move()
        colours = company_of(self.session).colours
        own = [] if self.session.only_person is None else [self.session.only_person]
        self.app.push_screen(Replay(self.session.finished_record(), colours, own))

    def action_log(self) -> None:
        colours = company_of(self.session).colours
        self.app.push_screen(log_reader(self.hotseat.public, colours, self.hotseat.looks))

    def action_standings(self) -> None:
        if self.session.over:
            self.session.keep_last_move()
        self.app.push_screen(Standings(self.session.table, self.session.saved))

    @work(group="question", exclusive=True)
    async def action_next(self) -> None:
        if self.session.over:
            await self._end_the_night()
        elif self.hotseat.ending and await offer_rebuys(self.app, self.session):
            self._deal()

    @work(group="question", exclusive=True)
    async def action_undo(self) -> None:
        if not self.session.can_undo:
            self.hint(nudge(self.hotseat, "undo"))
            return
        move = undone(self.session.undoable, self.hotseat.public)
        if await questions.agrees_to_undo(self.app, move) and self.session.can_undo:
            self.hotseat.undo()
            self._announce(f"Taken back: {move}.")

    @work(group="question", exclusive=True)
    async def action_show_cards(self) -> None:
        name = self.hotseat.public.players[self.hotseat.public.live[0]]
        if await questions.agrees_to_show(self.app, name):
            self.hotseat.show_winners_cards()
            self._announce(f"{name} shows.")

    @work(group="question", exclusive=True)
    async def action_leave_table(self) -> None:
        match await questions.way_out(self.app, self.session):
            case "quit":
                self.app.exit()
            case "home":
                self.leave()

    @work(group="question", exclusive=True)
    async def action_menu(self) -> None:
        self.hotseat.close()
        shortcuts = [
            each for each in keys.IN_THE_MENU if is_available(self.hotseat, each[1].action)
        ]
        rules = self.session.table.next_rules
        news, action = await TableMenu(self.app, self.session, shortcuts).run()
        if self.session.table.next_rules != rules:
            await self._verdicts.ask(self.app)
        self.hotseat.sync()
        self._announce(news or self._notice)
        if self.session.over and self.session.table.stopped and not action:
            action = keys.NEXT_HAND.action
        if action:
            self.call_later(self.app.run_action, action, self)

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

    async def _end_the_night(self) -> None:
        self.session.note_the_end_shown()
        table = self.session.table
        what_next = await self.app.push_screen_wait(Recap(table, self.session.saved))
        await self._verdicts.ask(self.app)
        if what_next:
            self.leave()
            if what_next == "rematch":
                self.app.post_message(Rematch(table, self.session.bots.by_name))

    def _introduce(self) -> None:
        self._introductions.show_if_new(self.app)
        if self.session.has_bots_still_learning:
            self._announce("The bots are learning these rules, and play simply for a minute or so.")

    def _retry_saving(self) -> None:
        warning = self.session.warning
        self.session.retry_saving()
        self._tell_of_saving()
        if self.session.warning != warning:
            self.redraw()

    def _tell_of_saving(self) -> None:
        warning, news = self.session.warning, self.session.saved.news
        if warning and warning != self._warned:
            self.notify(warning, title="Not saved", severity="error", timeout=12, markup=False)
        self._warned = warning
        while news:
            self.app.push_screen(Notice("The saved game", news.pop()))

    def _is_hasty(self) -> bool:
        return self.hotseat.guard.is_hasty(self.app.input_time)

    def _is_early(self) -> bool:
        return self.app.is_key_held or self.hotseat.guard.is_early(self.app.input_time)

    def _open(self, seat: int | None) -> None:
        if seat is None:
            self.hotseat.guard.hand_over()
        elif is_available(self.hotseat, "open"):
            # One would cover the name of who may look, and one may still be on its way.
            self.app.clear_notifications()
            self.app.call_later(self.app.clear_notifications)
            self.hotseat.open(seat)
            self.moved_on(is_movement=True)

    def _deal(self) -> None:
        before = self.hotseat.public
        try:
            self.hotseat.next_hand()
        except DraftPokerError as error:
            self.hint(f"{error} Press {keys.MENU.key_display}.")
            return
        news, announcements = changes_at_deal(before, self.hotseat.public, self.session.table)
        self._announce(news, is_movement=True)
        self._introduce()
        for title, note in announcements:
            self.app.push_screen(Notice(title, note))

    def _paint(self, canvas: Canvas) -> None:
        if not self.app.is_too_small:
            draw_scene(canvas, self.scene(), self.progress)

    def _announce(self, news: str, *, is_movement: bool = False) -> None:
        """It stays until a person moves, or bots have made a few moves."""
        self._notice = news
        self._notice_lasts_until = len(self.hotseat.public.log) + _EVENTS_A_NOTICE_LASTS
        self.moved_on(is_movement=is_movement)

    def moved_on(self, *, is_movement: bool = False) -> None:
        self._tell_of_saving()
        if is_movement and self.app.preferences.animation:
            self.set_reactive(TableScreen.progress, 0.0)
            self.animate("progress", 1.0, duration=_MOVEMENT_SECONDS, easing="out_cubic")
        self.redraw()
        self._refresh_footer()
        if self.hotseat.waits_for_bot and self.is_on_top:
            self._bot_move()
        else:
            self.workers.cancel_group(self, "bot")

    def _refresh_footer(self) -> None:
        """Only when it would change, since Textual builds it anew each time."""
        shown = [
            each.binding.description for each in self.active_bindings.values() if each.binding.show
        ]
        if shown != self._in_footer:
            self._in_footer = shown
            self.refresh_bindings()

    @work(group="bot", exclusive=True)
    async def _bot_move(self) -> None:
        view, seat = self.hotseat.public, self.hotseat.called
        if seat is None or not self.hotseat.waits_for_bot:  # The game has moved on already.
            return
        try:
            action = await bot_move(self.app, self.session, seat)
        except BotError as error:
            self.app.push_screen(
                Notice("A bot failed", self.session.replace_failed_bot(seat, error))
            )
            return
        is_still_wanted = self.hotseat.public is view and self.is_on_top
        if is_still_wanted:
            self.hotseat.play(action)
            if len(self.hotseat.public.log) > self._notice_lasts_until:
                self._notice = ""
        self.moved_on(is_movement=is_still_wanted)

"""The table as it is shown and kept up to date: painting, notices, saving, and bots' turns."""

from collections.abc import Callable

from textual import work
from textual.app import ComposeResult
from textual.reactive import var

from draftpoker.bots.base import BotError
from draftpoker.bots.yielding import is_key_being_answered
from draftpoker.engine.rules.in_use import no_effect_warning
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import small_bet_warning
from draftpoker.game.bot_turns import bot_move, pause_for_a_bot
from draftpoker.game.session import Session
from draftpoker.game.turns import next_bot
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.introduction import Introductions
from draftpoker.tui.table.paint.window import draw_scene
from draftpoker.tui.table.scene import Scene
from draftpoker.tui.table.scenes.director import scene_of
from draftpoker.tui.table.unsaved import UnsavedGame
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.widgets.dialogs import Notice
from draftpoker.tui.terminal.widgets.screen import GameScreen

_MOVEMENT_SECONDS = 0.35
_EVENTS_A_NOTICE_LASTS = 3
_SECONDS_BETWEEN_RETRIES = 5


class TableDisplay(GameScreen[None]):
    """All of the table's screen but its keys, which `TableScreen` adds."""

    progress = var(1.0, init=False)
    """How far the latest movement has gone."""

    def __init__(self, session: Session, clock: Callable[[], float]) -> None:
        super().__init__()
        self.session, self.hotseat = session, HotSeat(session, clock)
        self.unsaved = UnsavedGame(self.app, session)
        self.notice = ""
        self._notice_lasts_until, self._warned = 0, ""
        self._bot_decision = ""
        """The name of the decision that a bot is thinking about."""
        self._in_footer: list[str] = []
        self._introductions = Introductions(self.hotseat)

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def rules_in_force(self) -> Rules:
        return self.hotseat.public.rules

    def table_size(self) -> int:
        return len(self.hotseat.public.players)

    def scene(self) -> Scene:
        return scene_of(self.hotseat, self.notice)

    def conceal(self) -> None:
        self.hotseat.close()
        self.moved_on()

    def hint(self, text: str) -> None:
        self.hotseat.message = text
        self.redraw()

    def announce(self, news: str, *, is_movement: bool = False) -> None:
        """Show news for the whole table, until a person moves or bots have made a few moves."""
        self.notice = news
        self._notice_lasts_until = len(self.hotseat.public.log) + _EVENTS_A_NOTICE_LASTS
        self.moved_on(is_movement=is_movement)

    def catch_up(self, news: str | None = None) -> None:
        """Show a bot's or a phone's move, with any `news`. None is for a change of phones."""
        message = self.hotseat.message
        was_open = self.hotseat.private is not None and not self.hotseat.is_solo
        self.hotseat.catch_up()
        if was_open and self.hotseat.private:
            self.hotseat.message = message
        if news:
            self.announce(news, is_movement=not was_open)
            return
        if news is not None and len(self.hotseat.public.log) > self._notice_lasts_until:
            self.notice = ""
        self.moved_on(is_movement=news is not None and not was_open)

    def introduce(self) -> None:
        """Explain the game, if its rules are new to this table."""
        self._introductions.show_if_new(self.app)
        if self.session.has_bots_still_learning:
            self.announce("The bots are learning these rules, and play simply for a moment.")

    def moved_on(self, *, is_movement: bool = False) -> None:
        """Show the hot seat as it now is, and let a bot move if it is the turn of one."""
        self._tell_of_saving()
        if is_movement and self.app.preferences.animation:
            self.set_reactive(TableDisplay.progress, 0.0)
            self.animate("progress", 1.0, duration=_MOVEMENT_SECONDS, easing="out_cubic")
        self.redraw()
        self._refresh_footer()
        self._start_or_stop_bot()

    def on_mount(self) -> None:
        # The footer ignores changes while the window has no focus.
        self.watch(self.app, "app_focus", self.refresh_bindings, init=False)
        self.set_interval(_SECONDS_BETWEEN_RETRIES, self._catch_up_on_saving)
        self.introduce()
        view = self.hotseat.public
        in_vain = (
            no_effect_warning(self.session.table.rules, len(view.players))
            if self.session.is_new
            else ""
        )
        if warning := f"{small_bet_warning(view.rules)} {in_vain}".strip():
            self.announce(warning)

    def on_screen_resume(self) -> None:
        self.moved_on()

    def on_screen_suspend(self) -> None:
        self._start_or_stop_bot()

    def on_unmount(self) -> None:
        if self.hotseat.ending and self.hotseat.ending.is_over:
            self.session.note_the_end_shown()
        self.unsaved.close()
        self.app.parting_words += self.session.saved.news

    def watch_progress(self) -> None:
        if self.progress == 1 or not is_key_being_answered():  # A frame would hold up the answer.
            self.redraw()

    def _paint(self, canvas: Canvas) -> None:
        if not self.app.is_too_small:
            draw_scene(canvas, self.scene(), self.progress)

    def _catch_up_on_saving(self) -> None:
        warning = self.session.warning
        self.session.catch_up_on_saving()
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

    def _refresh_footer(self) -> None:
        """Rebuild the footer only if it would change, since that is slow."""
        shown = [
            each.binding.description for each in self.active_bindings.values() if each.binding.show
        ]
        if shown != self._in_footer:
            self._in_footer = shown
            self.refresh_bindings()

    def _bot_to_move(self) -> int | None:
        """The bot that may move now. With phones, none waits for cards or a menu to close."""
        phones = self.session.phones
        is_watched = self.hotseat.waits_for_bot and self.is_on_top
        return (
            next_bot(self.session)
            if (is_watched or phones.players) and not phones.is_gathering
            else None
        )

    def _start_or_stop_bot(self) -> None:
        seat = self._bot_to_move()
        decision = "" if seat is None else self.session.decision_id(seat)
        if decision != self._bot_decision:
            self._bot_decision = decision
            self.workers.cancel_group(self, "bot")
            if seat is not None:
                self._bot_move(seat, decision)

    @work(group="bot")
    async def _bot_move(self, seat: int, decision: str) -> None:
        app, session = self.app, self.session

        def is_still_wanted() -> bool:
            return self._bot_to_move() == seat and session.decision_id(seat) == decision

        action, pause = None, app.pace * pause_for_a_bot(session, is_fast=app.preferences.fast_bots)
        try:
            if is_still_wanted():
                action = await bot_move(session, seat, app.thinker, pause)
        except BotError as error:
            app.push_screen(Notice("A bot failed", session.replace_failed_bot(seat, error)))
        self._bot_decision = ""
        if action and is_still_wanted():
            session.play(action)
            self.catch_up("")
        else:
            self.moved_on()

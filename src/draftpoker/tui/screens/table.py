"""The table. It is the curtain too: until cards are opened, it knows only what is public."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.reactive import var

from draftpoker.bots.base import BotError
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import Table
from draftpoker.session import Session
from draftpoker.tui.bot_turns import bot_move
from draftpoker.tui.hotseat import HotSeat
from draftpoker.tui.paint.canvas import Canvas
from draftpoker.tui.paint.controls import Control
from draftpoker.tui.paint.table import draw_table
from draftpoker.tui.screens.base import HELP, GameScreen, key
from draftpoker.tui.screens.dialogs import Confirm, Menu, Notice
from draftpoker.tui.screens.reader import log_reader
from draftpoker.tui.screens.replay import Replay
from draftpoker.tui.screens.standings import Standings
from draftpoker.tui.screens.table_menu import TableMenu
from draftpoker.tui.words.advice import advice
from draftpoker.tui.words.news import changes_at_deal, out_of_chips, undone

_SYMBOLS = {"minus": "-", "plus": "+", "equals_sign": "=", "slash": "/"}
_SELECTING = {k: k for k in [*"0123456789fkcbap", "backspace"]} | _SYMBOLS
_MOVEMENT_SECONDS = 0.2


class TableScreen(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("space", "toggle_cards", "Open or close the cards of the player to act", "Space"),
        key("right", "move(1)", "Select a card or a move", "← → 1-9"),
        key("left", "move(-1)"),
        key("r", "letter_r", "Select fold, check, call, bet, raise, all-in", "f k c b r a"),
        key("up", "step(1)", "Change the amount of a bet", "0-9 ↑ ↓ + -"),
        key("down", "step(-1)"),
        key("less_than_sign", "press('<')", "Bet the least, half the pot, the pot", "< / p"),
        *(key(name, f"press({typed!r})") for name, typed in _SELECTING.items()),
        key("enter", "confirm", "Confirm what is selected", "Enter"),
        key("escape", "escape", "Drop the selection, then close the cards"),
        key("m", "memory", "With cards open: what you have seen and passed"),
        key("u", "undo", "Take back the last move, if no card has shown since"),
        key("h", "hint", "Alone against bots: what sharp would do"),
        key("x", "haste", "Speed the bots up, or slow them down"),
        key("n", "next", "Deal the next hand; r replays the last"),
        key("l", "log", "The log of this hand"),
        key("s", "standings", "Standings"),
        key("t", "menu", "Table menu: players, rules, display, end of game"),
        key("q", "leave_table", "Quit. The game is saved"),
    ]

    progress = var(1.0, init=False)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.seat = session, HotSeat(session)
        self._notice, self._notice_lasts_until, self._warned = "", 0, ""

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def rules_in_force(self) -> Rules:
        return self.seat.public.rules

    def keys(self) -> Sequence[Control]:
        seat, session = self.seat, self.session
        in_play = not seat.public.outcome
        has_bots = not all(map(session.is_person, seat.public.live))
        speed = "slower" if self.app.preferences.fast_bots else "faster"
        offered = {
            Control("m", "table" if seat.remembering else "memory", "memory"): seat.private,
            Control("h", "hint", "hint"): seat.is_solo and seat.chooser,
            Control("u", "undo", "undo"): session.can_undo,
            Control("x", speed, "haste"): has_bots and in_play,
            Control("l", "log", "log"): True,
            Control("s", "scores", "standings"): True,
            Control("t", "menu", "menu"): True,
        }
        controls = [control for control, applies in offered.items() if applies]
        return [*controls, HELP, Control("q", "quit", "leave_table")]

    def conceal(self) -> None:
        self.seat.close()
        self.redraw()
        self._let_bot_move()

    def on_screen_resume(self) -> None:
        self._moved_on()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "bot")

    def on_unmount(self) -> None:
        self.app.finish_with(self.session)

    def watch_progress(self) -> None:
        self.redraw()

    def action_toggle_cards(self) -> None:
        if self.seat.private and not self.seat.is_solo:
            self.action_close()
        else:
            self.action_open()

    def action_open(self) -> None:
        if self.seat.private is None and self.seat.person is not None:
            self.seat.open()
            self._start_movement()
            self.redraw()
        else:
            self._nudge()

    def action_close(self) -> None:
        self.conceal()

    def action_escape(self) -> None:
        if self.seat.remembering:
            self.action_memory()
        elif self.seat.chooser and self.seat.chooser.selected is not None:
            self.action_select(None)
        else:
            self.conceal()

    def action_select(self, index: int | None) -> None:
        if (chooser := self.seat.chooser) and (index or 0) < len(chooser.choices):
            chooser.select(index)
        self._say("")

    def action_move(self, step: int) -> None:
        if self.seat.chooser:
            self.seat.chooser.move(step)
        self._nudge_unless_choosing()

    def action_step(self, direction: int) -> None:
        if self.seat.chooser:
            self.seat.chooser.step(direction)
        self._nudge_unless_choosing()

    def action_press(self, typed: str) -> None:
        if self.seat.chooser:
            self._say(self.seat.chooser.press(typed))
        else:
            self._nudge()

    def action_letter_r(self) -> None:
        if self.seat.public.outcome:
            self.action_replay()
        else:
            self.action_press("r")

    def action_confirm(self) -> None:
        if self.seat.lingering:
            self.conceal()
        elif self.seat.confirm():
            self._notice = ""
            self._start_movement()
            self._moved_on()
        elif self.seat.chooser:
            self.redraw()
        else:
            self._nudge()

    def action_memory(self) -> None:
        if self.seat.private:
            self.seat.remembering ^= True
            self.redraw()
        else:
            self._nudge()

    def action_haste(self) -> None:
        preferences = self.app.preferences
        self.app.prefer(preferences._replace(fast_bots=not preferences.fast_bots))
        self._moved_on()

    def action_next(self) -> None:
        session, alone = self.session, self.session.only_person
        if not self.seat.public.outcome:
            self._nudge()
        elif session.over:
            self.action_standings()
        elif alone is not None and not session.player_at(alone).stack:
            self._offer_rebuy(session.player_at(alone).id)
        else:
            self._deal()

    def action_replay(self) -> None:
        if self.seat.public.outcome:
            self.session.keep_last_move()
            self.app.push_screen(Replay(self.session.finished_record()))

    def action_log(self) -> None:
        self.app.push_screen(log_reader(self.seat.public))

    def action_standings(self) -> None:
        screen = Standings(self.session.table, self.session.saved, is_final=self.session.over)
        self.app.push_screen(screen, lambda wants_home: self.leave() if wants_home else None)

    def action_undo(self) -> None:
        try:
            move = undone(self.session.undoable, self.seat.public)
        except DraftPokerError as error:
            self._say(str(error))
            return
        question = Confirm(f"Take back {move}?", "take it back", "it stands")
        self.app.push_screen(question, lambda agreed: self._undo(move) if agreed else None)

    def action_menu(self) -> None:
        self.run_worker(self._use_menu())

    def action_leave_table(self) -> None:
        saved = (
            "Not saved: see the warning above." if self.session.warning else "The game is saved."
        )
        items = [
            ("Keep playing", None),
            ("Quit", self.app.exit),
            ("Go to the home screen", self.leave),
        ]
        menu = Menu("Leave the table?", items, saved)
        self.app.push_screen(menu, lambda chosen: chosen() if chosen else None)

    @work(group="hint", exclusive=True)
    async def action_hint(self) -> None:
        chooser, view = self.seat.chooser, self.seat.private
        if not (self.seat.is_solo and chooser and view):
            self._say("Hints are for your own turn, when you play alone against bots.")
        elif view.cards is None:
            self._say("No hint while the peek rule hides your picks.")
        else:
            self._say("Sharp is thinking…")
            text = await self.app.think(partial(advice, view))
            if self.seat.chooser is chooser:
                self._say(text)

    async def _use_menu(self) -> None:
        if news := await TableMenu(self.app, self.session).run():
            self._announce(news)
        self.seat.sync()
        self._moved_on()
        if self.session.over and self.session.table.stopped:
            self.action_standings()

    def _undo(self, move: str) -> None:
        if self.session.can_undo:
            self.seat.undo()
            self._announce(f"Taken back: {move}.")
            self._moved_on()

    def _offer_rebuy(self, player_id: int) -> None:
        """Or the only person would find themselves watching the bots."""
        table = self.session.table

        def go_on(chosen: Table | None) -> None:
            if chosen:
                self.session.change(chosen)
                self._deal()

        try:
            rebuy = (f"Buy {table.buy_in:,} more", table.rebuy(player_id, table.buy_in))
        except DraftPokerError:  # A newcomer has taken the last seat.
            self._deal()
            return
        self.app.push_screen(
            Menu("You are out of chips", [rebuy, ("Watch the bots", table)]), go_on
        )

    def _deal(self) -> None:
        before = self.seat.public
        try:
            self.seat.next_hand()
        except DraftPokerError as error:
            self._say(f"{error} Press t.")
            return
        news, announcements = changes_at_deal(before, self.seat.public, self.session.table)
        self._announce(news)
        self._moved_on()
        for title, note in announcements:
            self.app.push_screen(Notice(title, note))

    def _paint(self, canvas: Canvas) -> None:
        if not self.app.is_too_small:
            notice = self._notice
            if self.seat.public.outcome:
                notice = self.seat.message or notice or out_of_chips(self.session)
            draw_table(canvas, self.seat, notice, self.progress)

    def _announce(self, news: str) -> None:
        """It stays until a person moves, or bots have made a few moves."""
        self._notice, self._notice_lasts_until = news, len(self.seat.public.log) + 3

    def _say(self, message: str) -> None:
        self.seat.message = message
        self.redraw()

    def _nudge(self) -> None:
        """A key did nothing, so say which one would."""
        seat = self.seat
        if seat.public.outcome:
            self._say("Press n to go on.")
        elif seat.lingering:
            self._say("Press Enter when you have seen your new card.")
        elif seat.person is not None and seat.private is None:
            name = seat.public.players[seat.person]
            self._say(f"{name}: press Space to see your cards. Everyone else, look away.")

    def _nudge_unless_choosing(self) -> None:
        if self.seat.chooser:
            self._say("")
        else:
            self._nudge()

    def _moved_on(self) -> None:
        warning = self.session.warning
        if warning and warning != self._warned:
            self.notify(warning, title="Not saved", severity="error", timeout=12, markup=False)
        self._warned = warning
        self.redraw()
        self._let_bot_move()

    def _start_movement(self) -> None:
        outcome, chooser = self.seat.public.outcome, self.seat.chooser
        moves = outcome.showdown if outcome else chooser and chooser.decision.kind == "pack"
        if moves and self.app.preferences.animation:
            self.progress = 0.6
            self.animate("progress", 1.0, duration=_MOVEMENT_SECONDS, easing="out_cubic")

    def _let_bot_move(self) -> None:
        if self.seat.waits_for_bot and self.is_on_top:
            self._bot_move()
        else:
            self.workers.cancel_group(self, "bot")

    @work(group="bot", exclusive=True)
    async def _bot_move(self) -> None:
        if not self.seat.waits_for_bot:  # The game moved on before this worker began.
            return
        view = self.seat.public
        try:
            action = await bot_move(self.app, self.session)
        except BotError as error:
            self.app.push_screen(Notice("A bot failed", self.session.replace_failed_bot(error)))
            return
        if self.seat.public is view and self.is_on_top:
            self.seat.play(action)
            if len(self.seat.public.log) > self._notice_lasts_until:
                self._notice = ""
            self._start_movement()
        self._moved_on()

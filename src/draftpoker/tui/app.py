"""The application: its screens' comings and goings, and the ways a terminal can interrupt them.

Screens other than the home screen are imported when first needed, to keep the launch quick.
"""

import asyncio
import os
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.binding import BindingType
from textual.filter import LineFilter
from textual.screen import Screen
from textual.theme import Theme

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.rules.option import FIVE_CARD_DRAFT
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import Table
from draftpoker.store.database import Database
from draftpoker.store.settings import (
    Display,
    load_display,
    load_last_table,
    save_display,
    save_last_table,
)
from draftpoker.tui.crash import Crash
from draftpoker.tui.fallbacks import FewColours, PlainGlyphs, terminal_has_unicode
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import LEAST, Appearance
from draftpoker.tui.screens.base import GameScreen, key
from draftpoker.tui.screens.home import Home
from draftpoker.tui.typeahead import TypeAhead

if TYPE_CHECKING:
    from draftpoker.session import Session

Thought = TypeVar("Thought")
Opening = Callable[["DraftPokerApp"], object]

_THEME = Theme(
    name="card-room",
    primary=palette.GOLD,
    secondary=palette.RAISED,
    foreground=palette.TEXT,
    background=palette.ROOM,
    surface=palette.PANEL,
    panel=palette.RAISED,
    error=palette.BAD,
    variables={"muted": palette.MUTED, "ink": palette.BLACK},
)
_QUIT_KEYS = ("ctrl+c", "ctrl+q")


class DraftPokerApp(App[None]):
    TITLE = "Draft Poker"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False  # It can save a screenshot of someone's cards.
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        key("question_mark,f1", "help", "This help", "?"),
        key(",".join(_QUIT_KEYS), "quit"),
    ]

    pace = 1.0
    """Multiplies the pause over each bot's move."""

    def __init__(self, database: Database, opening: Opening | None = None) -> None:
        """`opening` goes on from the home screen, straight away."""
        super().__init__()
        self.database, self._opening = database, opening
        self.preferences = load_display(database)
        self.parting_words: list[str] = []
        """To print once the terminal is back."""
        self._ascii_only = not terminal_has_unicode()
        self._plain_glyphs = PlainGlyphs(ascii_only=self._ascii_only)
        depth = self.console.color_system
        self._few_colours = (
            None if depth == "truecolor" else FewColours(only_sixteen=depth != "256")
        )
        self._thinker = ThreadPoolExecutor(1)
        self.type_ahead = TypeAhead(self, super().on_event)
        self.register_theme(_THEME)
        # Assigning it would have the stylesheet parsed twice.
        self.set_reactive(App.theme, _THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def appearance(self) -> Appearance:
        preferences = self.preferences
        return Appearance(
            preferences.four_colour, self.no_color, self._ascii_only, preferences.ascii_suits
        )

    @property
    def is_too_small(self) -> bool:
        return self.size.width < LEAST.width or self.size.height < LEAST.height

    def get_default_screen(self) -> Screen[None]:
        return Home()

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if self._few_colours:
            filters.append(self._few_colours)
        if self._ascii_only or self.preferences.ascii_suits:
            filters.append(self._plain_glyphs)
        return filters

    def prefer(self, preferences: Display) -> None:
        self.preferences = preferences
        save_display(self.database, preferences)

    async def think(self, thought: Callable[[], Thought]) -> Thought:
        """Off the UI thread, one thought at a time: bots need not be thread-safe."""
        return await asyncio.get_running_loop().run_in_executor(self._thinker, thought)

    def set_up(self, table: Table | None = None) -> None:
        from draftpoker.lineup import usual_table
        from draftpoker.tui.screens.setup import Setup

        def deal(chosen: Table | None) -> None:
            if chosen:
                save_last_table(self.database, chosen)
                self.start_game(chosen)

        self.push_screen(Setup(table or load_last_table(self.database) or usual_table()), deal)

    def start_game(self, table: Table) -> None:
        from draftpoker.session import Session

        self.sit_down(Session.start(self.database, table))

    def resume_game(self, game_key: str) -> None:
        from draftpoker.session import Session
        from draftpoker.tui.screens.dialogs import Notice

        try:
            self.sit_down(Session.resume(self.database, game_key))
        except DraftPokerError as error:
            self.push_screen(Notice("That game cannot be resumed", str(error)))

    def sit_down(self, session: "Session") -> None:
        from draftpoker.tui.screens.table import TableScreen

        self.push_screen(TableScreen(session))

    def finish_with(self, session: "Session") -> None:
        session.close()
        if session.warning:
            self.parting_words.append(f"The game was not saved. {session.warning}")

    def replay_then_exit(self, records: Sequence[HandRecord]) -> None:
        from draftpoker.tui.screens.replay import Replay

        if records:
            self.push_screen(Replay(records[0]), lambda _: self.replay_then_exit(records[1:]))
        else:
            self.exit()

    def push_screen(self, screen: Any, *args: Any, **kwargs: Any) -> Any:
        """Cards close before anything can be laid over them."""
        pushed = super().push_screen(screen, *args, **kwargs)
        self.conceal()
        return pushed

    def conceal(self) -> None:
        for screen in self._game_screens():
            screen.conceal()

    def on_mount(self) -> None:
        self.app_suspend_signal.subscribe(self, lambda _: self.conceal(), immediate=True)
        self.app_resume_signal.subscribe(self, lambda _: self.conceal(), immediate=True)
        for name in ("SIGTERM", "SIGHUP"):
            # Windows has no SIGHUP and no handlers, and only the main thread may set one.
            with suppress(AttributeError, NotImplementedError, RuntimeError, ValueError):
                asyncio.get_running_loop().add_signal_handler(getattr(signal, name), self._stop)
        if not self.is_headless:
            self.set_interval(1, self._stop_if_hung_up)
        self.run_worker(self.type_ahead.run())
        if self._opening:
            self._opening(self)

    def on_unmount(self) -> None:
        self._thinker.shutdown(wait=False, cancel_futures=True)

    def on_app_blur(self) -> None:
        self.conceal()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and self.is_too_small:
            if isinstance(event, events.Key) and event.key in _QUIT_KEYS:
                self.exit()  # There is no room to ask, and everything is saved.
            return
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.type_ahead.waiting.put_nowait(event)
        else:
            await super().on_event(event)

    def action_help(self) -> None:
        from draftpoker.tui.screens.reader import Help

        if isinstance(self.screen, Help):
            self.screen.leave()
        elif not any(isinstance(screen, Help) for screen in self.screen_stack):
            in_force = (screen.rules_in_force() for screen in reversed(self._game_screens()))
            rules = next(filter(None, in_force), None)
            games = [Rules().for_players(4), Rules(game=FIVE_CARD_DRAFT).for_players(4)]
            bindings = [active.binding for active in self.screen.active_bindings.values()]
            self.push_screen(Help([rules] if rules else games, bindings))

    async def action_quit(self) -> None:
        from draftpoker.tui.screens.dialogs import Confirm

        if not self.screen.has_class("-quitting"):
            question = Confirm("Quit Draft Poker?", "quit", "stay").add_class("-quitting")
            self.push_screen(question, lambda agreed: self.exit() if agreed else None)

    def _game_screens(self) -> list[GameScreen[Any]]:
        return [screen for screen in self.screen_stack if isinstance(screen, GameScreen)]

    def _stop(self) -> None:
        self.conceal()
        self.exit()

    def _stop_if_hung_up(self) -> None:
        """Under `make`, a closed window sends no signal, and the game would stay locked."""
        if not os.isatty(0):
            self._stop()

    def _handle_exception(self, error: Exception) -> None:
        super()._handle_exception(Crash(error))

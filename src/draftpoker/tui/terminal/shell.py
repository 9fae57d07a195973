"""What screens may ask of the application, and the ways a terminal can interrupt them."""

import asyncio
import os
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Protocol, runtime_checkable

from textual import events
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.theme import Theme
from textual.widget import Widget

from draftpoker.bots.yielding import ask_for_quiet
from draftpoker.game.thinker import Thinker
from draftpoker.store.database.connection import Database
from draftpoker.store.database.settings import Display, load_display, save_display
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import LEAST, Appearance
from draftpoker.tui.terminal.fallbacks import FewColours, PlainGlyphs, terminal_has_unicode
from draftpoker.tui.terminal.input import ClickFilter, TypeAhead
from draftpoker.tui.terminal.textual_internals import DiscreetApp

QUIT_KEYS = ("ctrl+c", "ctrl+q")

_THEME = Theme(
    name="card-room",
    primary=palette.GOLD,
    secondary=palette.RAISED,
    foreground=palette.TEXT,
    background=palette.ROOM,
    surface=palette.PANEL,
    panel=palette.RAISED,
    error=palette.BAD,
    variables={
        "muted": palette.MUTED,
        "ink": palette.BLACK,
        "alarm": palette.ALARM,
        "footer-background": palette.PANEL,
        "footer-key-foreground": palette.GOLD,
    },
)
_KEYPAD = {  # What the kitty keyboard protocol calls them, and the keys that they stand for.
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "equal": ("equals_sign", "="),
}
_MODIFIER_KEYS = {  # That protocol reports these too, when they are pressed alone.
    *(
        f"{side}_{name}"
        for side in ("left", "right")
        for name in ("shift", "control", "alt", "super", "hyper", "meta")
    ),
    *("iso_level3_shift", "iso_level5_shift", "caps_lock", "num_lock", "scroll_lock"),
}
_REPEAT_SECONDS = 0.15
"""The gap under which a key is taken to be held. People tap one less often."""


@runtime_checkable
class ShowsSecrets(Protocol):
    def conceal(self) -> None:
        """Close any private cards, now."""


class Shell(DiscreetApp):
    ENABLE_COMMAND_PALETTE = False  # It can save a screenshot of someone's cards.
    ALLOW_SELECT = False

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database
        self.preferences = load_display(database)
        self.parting_words: list[str] = []
        """Lines to print once the terminal is back."""
        self.has_left_a_game_unsaved = False
        self.thinker = Thinker()
        self.clock: Callable[[], float] = time.monotonic
        self.pace = 1.0
        """The factor for the pause over each bot's move."""
        self.input_time = 0.0
        """When the latest key or click arrived, which may be well before it is dealt with."""
        self.is_key_held = False
        """Whether the latest input is the repeat of a held key, which terminals do not say."""
        self._last_key = ""
        self.type_ahead = TypeAhead(self, self._deliver)
        self._clicks = ClickFilter()
        self._has_unicode = terminal_has_unicode()
        depth = self.console.color_system
        self._few_colours = (
            None if depth == "truecolor" else FewColours(only_sixteen=depth != "256")
        )
        self._plain_suits, self._plain_glyphs = PlainGlyphs(False), PlainGlyphs(True)
        self.register_theme(_THEME)
        # Assigning it would have the stylesheet parsed twice.
        self.set_reactive(DiscreetApp.theme, _THEME.name)
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def appearance(self) -> Appearance:
        return Appearance(
            four_colour=self.preferences.four_colour,
            no_colour=self.no_color,
            ascii_only=self.preferences.ascii_only or not self._has_unicode,
            ascii_suits=self.preferences.ascii_suits,
            large_private_cards=self.preferences.large_private_cards,
        )

    @property
    def is_too_small(self) -> bool:
        return self.size.width < LEAST.width or self.size.height < LEAST.height

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if self._few_colours:
            filters.append(self._few_colours)
        if self.appearance.ascii_only:
            filters.append(self._plain_glyphs)
        elif self.preferences.ascii_suits:
            filters.append(self._plain_suits)
        return filters

    def prefer(self, preferences: Display) -> None:
        before, self.preferences = self.appearance, preferences
        save_display(self.database, preferences)
        if self.appearance != before:  # Widgets keep their lines as the old filters left them.
            for screen in self.screen_stack:
                for widget in screen.walk_children(Widget, with_self=True):
                    widget.refresh()

    def push_screen(self, screen: Any, *args: Any, **kwargs: Any) -> Any:
        """Push a screen, and close any open cards."""
        pushed = super().push_screen(screen, *args, **kwargs)
        self.conceal()
        return pushed

    def conceal(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, ShowsSecrets):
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

    def on_unmount(self) -> None:
        self.thinker.dismiss()

    def on_app_blur(self) -> None:
        self.conceal()

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            await super().on_event(event)
        elif self.is_too_small:
            if isinstance(event, events.Key) and event.key in QUIT_KEYS:
                self.exit()  # There is no room to ask, and nothing is lost.
        elif isinstance(event, events.Key) and event.key.rpartition("+")[2] in _MODIFIER_KEYS:
            return
        elif isinstance(event, events.Key) and event.key in _KEYPAD:
            self.type_ahead.add(events.Key(*_KEYPAD[event.key]), self.clock())
        elif isinstance(event, events.Key | events.Paste):
            ask_for_quiet()
            self.type_ahead.add(event, self.clock())
        elif not isinstance(event, events.MouseDown | events.MouseUp) or self._is_wanted(event):
            await self._deliver(event, self.clock())

    async def _deliver(self, event: events.Event, arrival: float) -> None:
        if isinstance(event, events.Key | events.MouseUp):
            key = event.key if isinstance(event, events.Key) else ""
            is_quick = arrival - self.input_time < _REPEAT_SECONDS
            self.is_key_held = bool(key) and key == self._last_key and is_quick
            self.input_time, self._last_key = arrival, key
            ask_for_quiet()
        await super().on_event(event)

    def _is_wanted(self, click: events.MouseEvent) -> bool:
        widget = None
        with suppress(NoWidget):
            widget, _ = self.get_widget_at(*click.screen_offset)
        return self._clicks.lets_through(click, widget, self.clock())

    def _stop(self) -> None:
        self.conceal()
        self.exit()

    def _stop_if_hung_up(self) -> None:
        """Quit if the window has closed. Under `make` that sends no signal."""
        if not os.isatty(0):
            self._stop()

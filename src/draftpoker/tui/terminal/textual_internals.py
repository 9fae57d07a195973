"""Every use of a name that Textual keeps private. Each has a test, which an upgrade must pass."""

import locale
import os
from codecs import getincrementaldecoder
from functools import partial
from typing import Any

from textual.app import App
from textual.screen import Screen

from draftpoker.tui.crash import Crash


class DiscreetApp(App[None]):
    """Textual's own report of a fault prints locals, and so the deck."""

    def _handle_exception(self, error: Exception) -> None:
        super()._handle_exception(Crash(error))


def read_keys_in_any_encoding() -> None:
    """Textual reads UTF-8 alone, and one byte that is not stops the program."""
    if os.name != "nt":
        from textual.drivers import linux_driver

        lenient = partial(getincrementaldecoder(locale.getencoding()), errors="ignore")
        linux_driver.getincrementaldecoder = lambda _: lenient  # type: ignore[attr-defined, assignment]


def forget_closed_screens(screen: Screen[Any]) -> None:
    """A cache of Textual's would keep the lines of hundreds of them: 90 MB over a night."""
    screen._styles_cache.get_inner_outer.cache_clear()

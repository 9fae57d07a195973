"""Every use of a name that Textual keeps private. Each has a test, which an upgrade must pass."""

import locale
import os
from codecs import getincrementaldecoder
from contextlib import suppress
from functools import partial
from traceback import format_exception
from typing import Any

from rich.text import Text
from textual.app import App
from textual.drivers._writer_thread import WriterThread
from textual.screen import Screen

from draftpoker.store.paths import data_folder, make_private_folder


class Crash(Exception):
    """A fault as Textual should print it: without locals, which would include the deck."""

    def __init__(self, error: BaseException) -> None:
        self.__cause__ = getattr(error, "error", error)  # A worker's failure wraps the real one.
        message = (
            "Draft Poker has hit a fault, and stopped. `draftpoker resume` continues the game."
        )
        with suppress(OSError):
            make_private_folder(data_folder())
            path = data_folder() / "crash.txt"
            path.write_text("".join(format_exception(self.__cause__)), encoding="utf-8")
            message += f"\nThe details are in {path}"
        super().__init__(message)

    def __rich__(self) -> Text:
        return Text(str(self))


class DiscreetApp(App[None]):
    """An app that reports a fault without its locals, which would show the deck."""

    def _handle_exception(self, error: Exception) -> None:
        super()._handle_exception(Crash(error))


def read_keys_in_any_encoding() -> None:
    """Have Textual drop a byte that it cannot decode, which would stop the program."""
    if os.name != "nt":
        from textual.drivers import linux_driver

        lenient = partial(getincrementaldecoder(locale.getencoding()), errors="ignore")
        linux_driver.getincrementaldecoder = lambda _: lenient  # type: ignore[attr-defined, assignment]


def outlive_the_terminal() -> None:
    """Have Textual's writer go on emptying its queue once the terminal has closed.

    It would die, and the program would then wait for ever to add to that queue.
    """

    def run(writer: WriterThread) -> None:
        while (text := writer._queue.get()) is not None:
            with suppress(OSError):
                writer._file.write(text)
                if writer._queue.empty():
                    writer._file.flush()
        with suppress(OSError):
            writer._file.flush()

    WriterThread.run = run  # type: ignore[method-assign, assignment]


def forget_closed_screens(screen: Screen[Any]) -> None:
    """Clear a cache of Textual's, which would keep 90 MB of closed screens over a night."""
    screen._styles_cache.get_inner_outer.cache_clear()

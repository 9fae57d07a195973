"""Reporting a fault without showing anyone's cards."""

from contextlib import suppress
from traceback import format_exception

from rich.text import Text

from draftpoker.store.paths import data_folder, make_private_folder


class Crash(Exception):
    """Textual prints this in place of its usual traceback, whose locals would include the deck."""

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

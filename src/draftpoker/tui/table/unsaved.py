"""Leaving a game that cannot be saved in the data folder."""

from contextlib import suppress
from pathlib import Path
from shlex import quote
from tempfile import mkdtemp

from draftpoker.engine.errors import DraftPokerError
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.paths import typed_path
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu, Notice, Prompt

_SUGGESTED_FOLDER = "~/draftpoker-rescued"
_LONGEST_PATH = 200


class UnsavedGame:
    """The last chances for a game: another folder that the players name, or a temporary one."""

    def __init__(self, app: Shell, session: Session) -> None:
        self._app, self._session = app, session
        self._is_given_up = False

    async def may_leave(self) -> bool:
        """Whether the table may close. If that would lose moves, it asks what to do with them."""
        self._session.catch_up_on_saving()
        ask = self._app.push_screen_wait
        while self._session.warning:
            items = [("Stay", ""), ("Save it in another folder…", "save"), ("Drop it…", "drop")]
            answer = await ask(Menu("This game is not saved", items, self._session.warning))
            if not answer:
                return False
            if answer == "save":
                title = "Which folder?"
                if told := await ask(
                    Prompt(title, _SUGGESTED_FOLDER, self._save_in, "", _LONGEST_PATH)
                ):
                    await ask(Notice("The game is saved", told))
            elif await ask(Confirm("Lose every move that is not saved?", "lose them", "go back")):
                self._is_given_up = True
                break
        return True

    def close(self) -> None:
        """Save what can be saved, with nobody to ask, and leave word of what could not."""
        self._session.close()
        if not self._session.warning:
            return
        self._app.has_left_a_game_unsaved = True
        self._app.parting_words.append(f"The game was not saved. {self._session.warning}")
        if not self._is_given_up:
            with suppress(OSError, DraftPokerError):
                self._save_in(mkdtemp(prefix="draftpoker-"))
            self._session.close()

    def _save_in(self, typed: str) -> str:
        """Save in that folder from now on, and give the words that say how to resume from it."""
        if not typed.strip():
            raise DraftPokerError("Type a folder, such as one on a USB stick.")
        folder = Path.cwd() / typed_path(typed.strip())
        self._session.save_in(Database(folder))
        told = (
            f"It is in {folder}. To go on: DRAFTPOKER_HOME={quote(str(folder))} draftpoker resume"
        )
        self._app.parting_words.append(f"The game was saved elsewhere. {told}")
        return told

"""The questions before a deal: a new version of a game's file, and the dealer's choice of game."""

from collections.abc import Sequence
from pathlib import Path

from rich.text import Text
from textual import events

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.games import GameFile
from draftpoker.game.commands import GameOnOffer
from draftpoker.game.session import Session
from draftpoker.store.files.game_files import edit_of, edited
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu, Notice

_MOST_ON_TWO_ROWS = 7


class DealersChoice(Menu[int]):
    """The dealer's list, at the game that was played last. A number selects, and Enter deals."""

    def __init__(self, dealer: str, games: Sequence[GameOnOffer]) -> None:
        gap = "\n     " if len(games) <= _MOST_ON_TWO_ROWS else "  "
        items = [
            (Text.assemble(f"{number}  {game.title}{gap}", (game.summary, palette.MUTED)), game.at)
            for number, game in enumerate(games, start=1)
        ]
        super().__init__(f"{dealer} deals. Which game?", items)
        self.options.highlighted = next((at for at, g in enumerate(games) if g.is_the_last), 0)

    def on_key(self, event: events.Key) -> None:
        if event.key in map(str, range(1, len(self.items) + 1)):
            self.options.highlighted = int(event.key) - 1


class Edits:
    """The edits to the files of a table's games. Each is offered once."""

    def __init__(self, session: Session) -> None:
        self._session, self._passed_over = session, set[GameFile]()

    @property
    def waiting(self) -> dict[int, GameFile]:
        """By the place of its game, each file that has changed."""
        edits = enumerate(map(edit_of, self._session.table.games))
        return {at: file for at, file in edits if file and file not in self._passed_over}

    @property
    def news(self) -> str:
        """For a table that deals from its phones, where no edit is offered."""
        names = [Path(file.source).name for file in self.waiting.values()]
        return f"{names[0]} has changed. To try it, deal on the laptop." if names else ""

    async def offer(self, app: Shell) -> bool:
        """Ask about each. Gives False if the deal is called off."""
        for at, file in self.waiting.items():
            items = [("Play the new version", True), ("Keep to the old one", False)]
            is_wanted = await app.push_screen_wait(
                Menu(f"{Path(file.source).name} has changed", items)
            )
            if is_wanted is None:
                return False
            if not is_wanted:
                self._passed_over.add(file)
                continue
            games = list(self._session.table.next_games)
            try:
                games[at] = edited(games[at])
                self._session.change(self._session.table.with_games(games))
            except DraftPokerError as error:
                note = f"{error}\n\nThe table still has the old one."
                await app.push_screen_wait(Notice("The new version cannot be played", note))
                return False
        return True

"""The first screen."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from draftpoker.engine.cards.card import parse_cards
from draftpoker.store.database import StorageError
from draftpoker.store.saved_games import GameEntry, list_games
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span, wrap
from draftpoker.tui.paint.cards import LARGE, Shown, draw_card
from draftpoker.tui.paint.controls import Control
from draftpoker.tui.paint.letters import draw_big
from draftpoker.tui.paint.rail import draw_rail
from draftpoker.tui.screens.base import HELP, GameScreen, key

_MENU_WIDTH = 52
_FAN = parse_cards("Ts Jh Qc Kd As")


class Home(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down,tab", "move(1)", "Move; Enter chooses", "↑ ↓"),
        key("up,shift+tab", "move(-1)"),
        key("enter", "choose"),
        key("r", "resume", "Resume the latest game"),
        key("n", "new_game", "New game"),
        key("b", "quick_game", "Quick game against bots"),
        key("h", "history", "History: older games, standings and replays"),
        key("d", "display", "Display settings"),
        key("q", "app.quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._selected, self._problem = 0, ""
        self._unfinished: GameEntry | None = None

    def content(self) -> ComposeResult:
        self._look_for_games()
        yield self.picture(self._paint, "stage")

    def keys(self) -> Sequence[Control]:
        return [Control("↑↓", "move", "move(1)"), Control("Enter", "choose", "choose"), HELP]

    def on_screen_resume(self) -> None:
        self._look_for_games()

    def action_move(self, step: int) -> None:
        self._selected = (self._selected + step) % len(self._items())
        self.redraw()

    async def action_choose(self) -> None:
        await self.app.run_action(self._items()[self._selected].action, self)

    def action_resume(self) -> None:
        if self._unfinished:
            self.app.resume_game(self._unfinished.key)

    def action_new_game(self) -> None:
        self.app.set_up()

    def action_quick_game(self) -> None:
        from draftpoker.tui.screens.quick_game import ask_for_quick_game

        ask_for_quick_game(self.app)

    def action_history(self) -> None:
        from draftpoker.tui.screens.history import browse

        self.run_worker(browse(self.app))

    def action_display(self) -> None:
        from draftpoker.tui.screens.display import DisplayScreen

        self.app.push_screen(DisplayScreen())

    def _look_for_games(self) -> None:
        before = self._unfinished
        try:
            games, self._problem = list_games(self.app.database), ""
        except StorageError as error:
            games, self._problem = [], f"{error} You can play, but nothing will be saved."
        self._unfinished = next((game for game in games if not game.over), None)
        if self._unfinished != before:
            self._selected = 0

    def _items(self) -> list[Control]:
        game = self._unfinished
        resume = (
            [Control("r", f"Resume {game.table.rules.title}: {game.names}", "resume")]
            if game
            else []
        )
        return [
            *resume,
            Control("n", "New game", "new_game"),
            Control("b", "Quick game against bots", "quick_game"),
            Control("h", "History", "history"),
            Control("?", "How to play", "app.help"),
            Control("d", "Display", "display"),
            Control("q", "Quit", "app.quit"),
        ]

    def _paint(self, canvas: Canvas) -> None:
        width, height = canvas.area.size
        top = max(0, (height - 24) // 2)
        felt = draw_rail(canvas, Region((width - 72) // 2, top, 72, 13))
        draw_big(canvas, Region(felt.x, felt.y + 1, felt.width, 3), "Draft Poker", centred=True)
        for at, card in enumerate(_FAN):
            x = width // 2 + (at - 2) * (LARGE.width + 1) - LARGE.width // 2
            draw_card(canvas, x, felt.y + 5, LARGE, Shown(card))
        motto = "Poker in which you pick your hand"
        canvas.write(0, felt.bottom, motto, width=width, align="centre", colour=palette.RAIL_TEXT)
        items = self._items()
        for at, item in enumerate(items):
            row = Region((width - _MENU_WIDTH) // 2, felt.bottom + 2 + at, _MENU_WIDTH, 1)
            is_selected = at == self._selected
            colour = palette.BLACK if is_selected else palette.TEXT
            if is_selected:
                canvas.fill(row, palette.GOLD)
            lead = Span(
                f"{' ▶'[is_selected]} {item.key}  ",
                colour if is_selected else palette.GOLD,
                bold=True,
            )
            canvas.write(
                row.x, row.y, lead, item.label, width=row.width, colour=colour, bold=is_selected
            )
            canvas.clickable(row, item.action)
        lines = wrap([self._problem], width - 2) if self._problem else []
        for y, line in enumerate(lines, start=height - 1 - len(lines)):
            canvas.write(1, y, *line, colour=palette.BAD)

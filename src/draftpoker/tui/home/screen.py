"""The first screen."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center
from textual.geometry import Region
from textual.widgets import OptionList, Static

from draftpoker.engine.cards.card import parse_cards
from draftpoker.store.database.connection import StorageError
from draftpoker.store.database.game_list import DamagedGame, GameEntry, list_games
from draftpoker.tui.messages import LearnGame, ResumeGame, SetUpGame
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import Shown
from draftpoker.tui.terminal.drawing.controls import draw_big
from draftpoker.tui.terminal.drawing.furniture import draw_cloth
from draftpoker.tui.terminal.drawing.rows import draw_fitted
from draftpoker.tui.terminal.widgets.keys import HELP, key
from draftpoker.tui.terminal.widgets.marked_list import MarkedList
from draftpoker.tui.terminal.widgets.screen import GameScreen

_FAN = [Shown(card) for card in parse_cards("Ts Jh Qc Kd As")]
_RESUME = key("r", "resume", meaning="Resume the latest game")
_MENU = (
    key("n", "new_game", meaning="New game"),
    key("b", "quick_game", meaning="Quick game against bots"),
    key("l", "learn", meaning="Learn to play, in three minutes"),
    key("s", "season", meaning="Standings of all nights"),
    key("h", "history", meaning="History"),
    key("d", "display", meaning="Display"),
    key("q", "app.quit", meaning="Quit"),
)


class Home(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down,tab", "down", "move", shown_as="↑↓"),
        key("enter", "choose", "choose"),
        _RESUME,
        *_MENU,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._menu, self._problem = MarkedList(), Static(classes="problem")
        self._items: list[tuple[Binding, str]] = []
        self._unfinished: GameEntry | None = None

    def content(self) -> ComposeResult:
        yield self.picture(_paint_sign, "sign")
        yield Center(self._menu)
        yield self._problem

    def on_screen_resume(self) -> None:
        try:
            games, problem = list_games(self.app.database), ""
        except StorageError as error:
            games, problem = [], f"{error} You can play, but nothing will be saved."
        latest = next((game for game in games if not game.over), None)
        if isinstance(latest, DamagedGame):
            problem, latest = latest.problem, None
        self._problem.update(Text(problem))
        self._unfinished = game = latest
        items = [(binding, binding.tooltip) for binding in _MENU]
        items.insert(-2, (HELP, "The rules"))
        if game:
            table = game.table
            title = f"{len(table.games)} games" if table.has_several_games else table.rules.title
            items.insert(0, (_RESUME, f"Resume {title}: {game.names}"))
        if items != self._items:
            self._items = items
            self._menu.relabel([_label(binding, text) for binding, text in items])

    async def on_option_list_option_selected(self, clicked: OptionList.OptionSelected) -> None:
        await self.app.run_action(self._items[clicked.option_index][0].action, self)

    def action_down(self) -> None:
        self._menu.action_cursor_down()

    async def action_choose(self) -> None:
        await self.app.run_action(self._items[self._menu.highlighted or 0][0].action, self)

    def action_resume(self) -> None:
        if self._unfinished:
            self.post_message(ResumeGame(self._unfinished.key))

    def action_new_game(self) -> None:
        self.post_message(SetUpGame())

    def action_quick_game(self) -> None:
        from draftpoker.tui.home.quick_game import ask_for_quick_game

        ask_for_quick_game(self.app)

    def action_learn(self) -> None:
        self.post_message(LearnGame())

    def action_season(self) -> None:
        from draftpoker.tui.standings.season import AllNights

        self.app.push_screen(AllNights(self.app.database))

    def action_history(self) -> None:
        from draftpoker.tui.home.history import browse

        self.run_worker(browse(self.app))

    def action_display(self) -> None:
        from draftpoker.tui.setup.display import DisplayScreen

        self.app.push_screen(DisplayScreen())


def _label(binding: Binding, text: str) -> Text:
    return Text.assemble((f"{binding.key_display}  ", f"bold {palette.GOLD}"), text)


def _paint_sign(canvas: Canvas) -> None:
    width, height = canvas.area.size
    table = canvas.area.shrink((0, width // 20, 1, width // 20))
    draw_cloth(canvas, table)
    inside = table.shrink((height // 7, width // 8, height // 7, width // 8))
    title, cards = inside.split_horizontal(max(3, inside.height // 3))
    draw_big(canvas, title, "Draft Poker", align="centre")
    draw_fitted(canvas, cards.shrink((1, 0, 0, 0)), _FAN, "centre")
    motto = Region(0, height - 1, width, 1)
    canvas.write_wrapped(
        motto, "Poker in which you pick your hand", align="centre", colour=palette.MUTED
    )

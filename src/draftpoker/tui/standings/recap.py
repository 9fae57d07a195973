"""The end of a night: who won, what there is to talk about, and what comes next."""

from collections.abc import Awaitable, Callable
from typing import ClassVar, Literal

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from draftpoker.engine.table import Table
from draftpoker.store.database.connection import StorageError
from draftpoker.store.database.game_rows import HandSummary
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.text.games import night_title
from draftpoker.text.lines import signed
from draftpoker.text.recap import Highlight, headline, highlights
from draftpoker.tui.standings.chart import chips_over_the_night, draw_chart
from draftpoker.tui.standings.screen import Standings
from draftpoker.tui.standings.season import AllNights
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import Shown
from draftpoker.tui.terminal.drawing.controls import draw_big, draw_buttons
from draftpoker.tui.terminal.drawing.rows import draw_fitted
from draftpoker.tui.terminal.drawing.spans import Part, Span, wrap
from draftpoker.tui.terminal.widgets.keys import BACK, button, key
from draftpoker.tui.terminal.widgets.screen import GameScreen

Next = Literal["home", "rematch"]

_TALLEST_MOMENT, _WIDE_ENOUGH_FOR_CARDS_BESIDE = 13, 66
_BUTTONS = (
    (key("r", "finish('rematch')", meaning="Play again, with whoever is still here"), "Rematch"),
    (key("s", "standings", meaning="Tonight's standings"), "Standings"),
    (key("a", "season", meaning="The standings of all nights"), "All nights"),
    (key("g", "rate", meaning="Rate the game, from 1 to 5"), "Rate"),
    (key("h", "finish('home')", meaning="The home screen"), "Home"),
)


class Recap(GameScreen[Next]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("right,down,tab", "move(1)", "select", shown_as="←→"),
        key("left,up", "move(-1)"),
        key("enter", "choose", "choose"),
        *(binding for binding, _ in _BUTTONS),
        key("q", "app.quit", "quit", "Quit"),
        BACK,
    ]

    def __init__(
        self,
        table: Table,
        saved: SavedGame,
        rate: Callable[[], Awaitable[str | None]] | None = None,
    ) -> None:
        """`rate` asks for a rating, and gives what to say of it. Without it, none is offered."""
        super().__init__()
        self._table, self._saved, self._rate = table, saved, rate
        self._buttons = [each for each in _BUTTONS if self.check_action(each[0].action, ())]
        self._selected: int | None = None
        self._nudge = ""
        self._hands: list[HandSummary] = []
        try:
            self._hands = saved.summaries()
            self._highlights = highlights(table, self._hands, saved.finished_hand)
        except StorageError as error:
            self._highlights = [Highlight("No recap", str(error))]

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rate" or self._rate is not None

    def action_move(self, step: int) -> None:
        self._selected = (
            0 if self._selected is None else (self._selected + step) % len(self._buttons)
        )
        self.redraw()

    async def action_choose(self) -> None:
        """Press the selected button. None is at first, so a stray Enter skips no recap."""
        if self._selected is None:
            self._nudge = "Choose with a button's letter, the arrows or the mouse."
            self.redraw()
        else:
            await self.app.run_action(self._buttons[self._selected][0].action, self)

    def action_finish(self, what_next: Next) -> None:
        self.leave(what_next)

    def action_standings(self) -> None:
        self.app.push_screen(Standings(self._table, self._saved))

    def action_season(self) -> None:
        self.app.push_screen(AllNights(self.app.database))

    @work(group="question", exclusive=True)
    async def action_rate(self) -> None:
        assert self._rate
        self._nudge = await self._rate() or ""
        self.redraw()

    def _paint(self, canvas: Canvas) -> None:
        width, height = canvas.area.size
        area = canvas.area.shrink((max(0, height - 44) // 2, max(2, width - 170) // 2) * 2)
        title, rest = area.split_horizontal(3 if height < 33 else 7)
        results, rest = rest.split_horizontal(3)
        middle, foot = rest.split_horizontal(-3)
        table, (winner, margin) = self._table, headline(self._table)
        is_tie = len(table.leaders) > 1
        colour = palette.GOLD if is_tie else palette.player_colour(table.standings[0].id)
        draw_big(canvas, title, winner, colour, "centre")
        margin += f" · {night_title(table, [hand.game for hand in self._hands])}"
        canvas.write(results.x, results.y, margin, width=results.width, align="centre", bold=True)
        others: list[Part] = []
        for player in (each for each in table.standings if table.place_of(each) > 1):
            name = Span(player.name, palette.player_colour(player.id))
            others += ["   ", name, f" {signed(player.net)}"]
        canvas.write_wrapped(results.shrink((1, 0, 0, 0)), *others[1:], align="centre")
        chart, moments = middle.shrink((0, 0, 1, 0)).split_vertical(middle.width * 3 // 8)
        if self._hands:
            draw_chart(canvas, chart, chips_over_the_night(table, self._hands))
        self._paint_highlights(canvas, moments)
        canvas.write(0, foot.y - 1, self._nudge, align="centre", colour=palette.GOLD)
        controls = [
            button(binding, label, "selected" if at == self._selected else "plain")
            for at, (binding, label) in enumerate(self._buttons)
        ]
        draw_buttons(canvas, foot, controls, "centre")

    def _paint_highlights(self, canvas: Canvas, area: Region) -> None:
        shown = self._highlights[: area.height]
        rows = min(_TALLEST_MOMENT, area.height // max(1, len(shown)))
        needed = [max(rows, 1 + len(wrap([each.text], area.width - 2))) for each in shown]
        heights = needed if sum(needed) <= area.height else [rows] * len(shown)
        for at, each in enumerate(shown):
            strip = Region(area.x, area.y + sum(heights[:at]), area.width, heights[at])
            canvas.fill(strip, palette.FELT if at % 2 else palette.FELT_SHADE)
            _paint_highlight(canvas, strip.shrink((0, 1, 0, 1)), each)


def _paint_highlight(canvas: Canvas, area: Region, highlight: Highlight) -> None:
    title, text, cards, marked = highlight
    if area.height == 1:
        lead = Span(f"{title.partition(', in ')[0]}: ", palette.GOLD, bold=True)
        canvas.write(area.x, area.y, lead, text, width=area.width)
        return
    shown = [Shown(card, palette.CARD_LIT if card == marked else palette.CARD) for card in cards]
    words = area
    if shown and area.width >= _WIDE_ENOUGH_FOR_CARDS_BESIDE:
        words, picture = area.split_vertical(area.width // 2 - 4)
        draw_fitted(canvas, picture.shrink((1, 0, 0, 1)), shown, "right")
    elif shown and (spare := area.height - 1 - len(wrap([text], area.width))) > 0:
        words, picture = area.split_horizontal(-spare)
        draw_fitted(canvas, picture, shown)
    margin = max(0, words.height - 1 - len(wrap([text], words.width))) // 2
    canvas.write(
        words.x, words.y + margin, title, width=words.width, colour=palette.GOLD, bold=True
    )
    canvas.write_wrapped(words.shrink((margin + 1, 0, 0, 0)), text)

"""Who is up and who is down, net of rebuys."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from draftpoker.engine.cards.naming import hand_name
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import StorageError
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.text.games import night_title
from draftpoker.text.lines import chips, counted, listed, signed
from draftpoker.tui.standings.chart import chips_over_the_night, draw_chart
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.controls import draw_big
from draftpoker.tui.terminal.drawing.palette import player_colour
from draftpoker.tui.terminal.drawing.spans import Span
from draftpoker.tui.terminal.widgets.keys import BACK, key
from draftpoker.tui.terminal.widgets.screen import GameScreen

_LIST_WIDTH = 38


class Standings(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [BACK, key("s,enter", "back")]

    def __init__(self, table: Table, saved: SavedGame) -> None:
        super().__init__()
        self._table = table
        try:
            self._hands, self._problem = saved.summaries(), ""
        except StorageError as error:
            self._hands, self._problem = [], str(error)

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def _paint(self, canvas: Canvas) -> None:
        width, height = canvas.area.size
        margins = (max(2, height - 32) // 2, max(2, width - 130) // 2)
        title, rest = canvas.area.shrink(margins * 2).split_horizontal(5)
        body, awards = rest.split_horizontal(-3)
        table = self._table
        draw_big(canvas, title._replace(height=3), "Standings", align="centre")
        night = night_title(table, [hand.game for hand in self._hands])
        after = f"After {counted(table.hands_played, 'hand')} · {night}"
        canvas.write(
            title.x, title.y + 3, after, width=title.width, align="centre", colour=palette.MUTED
        )
        names, chart = body.split_vertical(_LIST_WIDTH)
        self._paint_list(canvas, names)
        if self._hands:
            draw_chart(canvas, chart, chips_over_the_night(table, self._hands))
        for y, (label, text) in enumerate(self._awards(), start=awards.y + 1):
            canvas.write(
                awards.x, y, Span(f"{label:13}", palette.GOLD, bold=True), text, width=awards.width
            )

    def _paint_list(self, canvas: Canvas, area: Region) -> None:
        canvas.write(
            area.x + 15, area.y, f"{'Chips':>7}{'Bought':>7}{'Net':>8}", colour=palette.MUTED
        )
        players = self._table.standings
        pitch = 2 if 2 * len(players) < area.height else 1
        shown = players if len(players) < area.height else players[: area.height - 2]
        for at, player in enumerate(shown):
            y = area.y + 1 + at * pitch
            canvas.write(
                area.x,
                y,
                f"{self._table.place_of(player):>2} ",
                player.name,
                colour=player_colour(player.id),
                bold=True,
            )
            net = Span(
                f"{signed(player.net):>8}",
                palette.BAD if player.net < 0 else palette.GOOD,
                bold=True,
            )
            canvas.write(area.x + 15, y, f"{chips(player.stack):>7}{chips(player.bought):>7}", net)
        if len(shown) < len(players):
            canvas.write(area.x + 3, area.bottom - 1, f"and {len(players) - len(shown)} more")

    def _awards(self) -> list[tuple[str, str]]:
        if not self._hands:
            return [("No chart", self._problem or "No hand has finished yet.")]
        pot = max(self._hands, key=lambda hand: hand.pot)
        winners = listed([self._table.player(winner).name for winner in pot.winners])
        awards = [("Biggest pot", f"{pot.pot:,} to {winners}, in hand {pot.number}")]
        best = max(self._hands, key=lambda hand: hand.best_value)
        if best.best_value:
            name = self._table.player(best.best_player).name
            awards.append(
                ("Best hand", f"{name}'s {hand_name(best.best_value)}, in hand {best.number}")
            )
        return awards

"""The picture card that opens a table's first hand of any rules."""

from functools import partial
from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import BindingType

from draftpoker.engine.rules.rules import Rules
from draftpoker.sampling import sample_of
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas
from draftpoker.tui.paint.controls import draw_buttons
from draftpoker.tui.paint.letters import draw_big
from draftpoker.tui.table.paint.outline import STEP_ROWS, draw_steps
from draftpoker.tui.widgets.keys import button, key
from draftpoker.tui.widgets.screen import GameScreen
from draftpoker.tui.words.narration import game_title
from draftpoker.tui.words.outline import outline, what_usually_wins

_PLAY = key("enter", "back", "play", "Play the hand", shown_as="Any key")
_WIDEST = 130


class Introduction(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [_PLAY]

    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__()
        self._rules, self._players, self._usual_winner = rules, players, ""

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def on_mount(self) -> None:
        self._say_what_wins()

    @work
    async def _say_what_wins(self) -> None:
        sample = await self.app.thinker.think(
            partial(sample_of, self._rules, (True,) * self._players)
        )
        self._usual_winner = what_usually_wins(sample, self._players)
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        self.leave()

    def _paint(self, canvas: Canvas) -> None:
        width, height = canvas.area.size
        steps, title = outline(self._rules, self._usual_winner), game_title(self._rules)
        spare = height - STEP_ROWS * len(steps)
        area = canvas.area.shrink((0, max(1, (width - _WIDEST) // 2)) * 2)
        top, rest = area.split_horizontal(2 if spare < 7 else 4 if spare < 20 else 7)
        middle, foot = rest.split_horizontal(-3 if spare >= 7 else -1)
        if top.height > 2:
            draw_big(canvas, top, title, align="centre")
        else:
            canvas.write(
                0, 0, f"How to play {title}", align="centre", colour=palette.GOLD, bold=True
            )
        draw_steps(canvas, middle, steps)
        draw_buttons(canvas, foot, [button(_PLAY, "to play", "urged")], "centre")
        canvas.clickable(canvas.area, _PLAY.action)

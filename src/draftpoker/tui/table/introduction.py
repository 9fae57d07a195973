"""The introduction that opens a table's first hand of any rules."""

from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import BindingType

from draftpoker.bots.cache import draft_of
from draftpoker.engine.custom.trial import can_seat
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import USUAL_STAKES
from draftpoker.game.sampling import usual_winner
from draftpoker.text.games import titles_of
from draftpoker.text.narration import game_title
from draftpoker.text.rulebook import footnotes, order_of_play, outline
from draftpoker.tui.table.hotseat import HotSeat
from draftpoker.tui.table.paint.outline import (
    STEP_ROWS,
    draw_columns,
    draw_steps,
    in_columns,
    steps_that_fit,
)
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.controls import draw_big, draw_buttons
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.keys import button, key
from draftpoker.tui.terminal.widgets.screen import GameScreen

_PLAY = key("enter", "back", "play", "Play the hand", shown_as="Any key")
_WIDEST = 130


class Introductions:
    """The introductions that a table has seen: one a way of playing, whatever the stakes."""

    def __init__(self, hotseat: HotSeat) -> None:
        self._hotseat = hotseat
        session, table = hotseat.session, hotseat.session.table
        self._met = set[tuple[Rules, str]]()
        if not (session.is_new or table.is_yet_to_deal):
            self._met.add(_way_of_playing(hotseat.public.rules))
        if table.has_several_games and table.hands_played:
            played, players = {hand.game for hand in session.saved.summaries()}, len(table.seating)
            for game, title in zip(table.games, titles_of(table.games), strict=True):
                if title in played and can_seat(game.rules, players):
                    self._met.add(_way_of_playing(game.rules.for_players(players)))

    def show_if_new(self, app: Shell) -> None:
        view, session = self._hotseat.public, self._hotseat.session
        if session.table.is_yet_to_deal:
            return
        if _way_of_playing(view.rules) not in self._met and app.preferences.introductions:
            app.push_screen(Introduction(view.rules, len(view.players)))
        self._met.add(_way_of_playing(view.rules))


def _way_of_playing(rules: Rules) -> tuple[Rules, str]:
    return USUAL_STAKES.applied_to(draft_of(rules)), rules.peek


class Introduction(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [_PLAY]

    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__()
        self._rules, self._players, self._usual_winner = rules, players, ""

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def closes_when_play_goes_on(self) -> bool:
        return True

    def on_mount(self) -> None:
        self._say_what_wins()

    @work
    async def _say_what_wins(self) -> None:
        self._usual_winner = await usual_winner(self._rules, self._players, self.app.thinker)
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop().prevent_default()
        self.leave()

    def _paint(self, canvas: Canvas) -> None:
        draw_introduction(canvas, self._rules, self._usual_winner)
        canvas.clickable(canvas.area.shrink((0, 0, 1, 0)), _PLAY.action)  # That row is for names.


def draw_introduction(canvas: Canvas, rules: Rules, usual_winner: str) -> None:
    """Draw the whole order of play, under as many pictures as it leaves room for."""
    area = canvas.area.shrink((0, max(0, (canvas.area.width - _WIDEST) // 2)) * 2)
    columns, notes = in_columns(order_of_play(rules), area.width), footnotes(rules)
    list_rows = 1 + len(columns[0]) + len(notes)
    free = area.height - list_rows - 2  # The title and the foot need a row each.
    steps, title = steps_that_fit(outline(rules, usual_winner), free), game_title(rules)
    spare = free - STEP_ROWS * len(steps)
    top, rest = area.split_horizontal(1 if spare < 5 else 4 if spare < 18 else 7)
    middle, foot = rest.split_horizontal(-1 if spare < 6 else -4)
    pictures, order = middle.split_horizontal(-list_rows)
    if top.height > 1:
        draw_big(canvas, top, title.replace(",", ""), align="centre")
    else:
        canvas.write(0, 0, f"How to play {title}", align="centre", colour=palette.GOLD, bold=True)
    draw_steps(canvas, pictures, steps)
    draw_columns(canvas, order.shrink((1, 0, 0, 0)), columns)
    for y, note in enumerate(notes, start=order.bottom - len(notes)):
        canvas.write(order.x + 1, y, note, colour=palette.PALE)
    # Not on the last row, where a second click would land on somebody's name.
    if foot.height > 1:
        play = button(_PLAY, "to play", "urged")
        draw_buttons(canvas, foot.shrink((0, 0, 1, 0)), [play], "centre")

"""The two games that have lessons, side by side."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, YOKER
from draftpoker.text.rulebook import outline
from draftpoker.tui.table.paint.outline import draw_picture
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.controls import (
    Control,
    big_lettering,
    draw_big,
    draw_buttons,
)
from draftpoker.tui.terminal.widgets.keys import BACK, key
from draftpoker.tui.terminal.widgets.screen import GameScreen

_PITCHES = {
    YOKER: (
        "Keep a card, and pass the pack. Your picks are secret, but you know what you passed.",
        "2 to 8 players. The laptop goes round with the packs.",
    ),
    FIVE_CARD_DRAFT: (
        "Pick in turn from face-up cards. The weakest hand picks first, and can block.",
        "2 to 10 players. One hidden card, so the laptop mostly stays put.",
    ),
}


class GameChoice(GameScreen[str]):
    """The choice of a family of games."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("right,down,tab", "move(1)", "select", "Select a game", shown_as="←→"),
        key("left,up,shift+tab", "move(-1)"),
        key("enter,space", "choose", "choose", "Choose it"),
        *(key(str(at + 1), f"select({at})") for at in range(2)),
        BACK,
    ]

    def __init__(self, question: str) -> None:
        super().__init__()
        self._question, self._families, self._at = question, [*_PITCHES], 0

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def action_move(self, step: int) -> None:
        self.action_select((self._at + step) % len(self._families))

    def action_select(self, at: int) -> None:
        self._at = at
        self.redraw()

    def action_choose(self, at: int | None = None) -> None:
        self.leave(self._families[self._at if at is None else at])

    def _paint(self, canvas: Canvas) -> None:
        width, height = canvas.area.size
        area = canvas.area.shrink((max(0, height - 44) // 2, max(2, width - 170) // 2) * 2)
        title, rest = area.split_horizontal(2 if height < 30 else 5)
        games = rest.shrink((0, 0, 1, 0))
        if title.height > 2:
            draw_big(canvas, title.shrink((1, 0, 1, 0)), self._question, palette.TEXT, "centre")
        else:
            canvas.write(0, title.y, self._question, align="centre", bold=True)
        left, right = games.split_vertical(games.width // 2)
        self._paint_game(canvas, left.shrink((0, 1, 0, 0)), 0)
        self._paint_game(canvas, right.shrink((0, 0, 0, 1)), 1)

    def _paint_game(self, canvas: Canvas, area: Region, at: int) -> None:
        rules, is_selected = Rules(game=self._families[at]).for_players(4), at == self._at
        canvas.fill(area, palette.FELT if is_selected else palette.PANEL)
        canvas.clickable(area, f"choose({at})")
        title, rest = area.shrink((0, 1, 0, 1)).split_horizontal(3 if area.height < 25 else 6)
        picture, lower = rest.split_horizontal(-9)
        words, foot = lower.split_horizontal(-3)
        if big_lettering(canvas, title, "Five Card Draft"):
            draw_big(canvas, title._replace(y=title.y + 1, height=3), rules.title, align="centre")
        else:
            name = rules.title.upper()
            canvas.write(
                title.x,
                title.y + 1,
                name,
                width=title.width,
                align="centre",
                colour=palette.GOLD,
                bold=True,
            )
        draw_picture(canvas, picture, next(s for s in outline(rules) if s.lifted is not None))
        words = words.shrink((0, max(0, words.width - 56) // 2) * 2)
        pitch, practical = _PITCHES[rules.game]
        y = canvas.write_wrapped(words.shrink((1, 0, 0, 0)), pitch, align="centre")
        canvas.write_wrapped(
            words._replace(y=y, height=2), practical, align="centre", colour=palette.PALE
        )
        choice = Control(
            str(at + 1), rules.title, f"choose({at})", "selected" if is_selected else "plain"
        )
        draw_buttons(canvas, foot, [choice], "centre")

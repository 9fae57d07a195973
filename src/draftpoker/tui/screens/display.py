"""How the game looks. Changes show at once, and are kept."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Static

from draftpoker.engine.cards.card import parse_cards
from draftpoker.store.settings import Display
from draftpoker.tui.paint.canvas import Canvas
from draftpoker.tui.paint.cards import LARGE, Shown, draw_row, row_width
from draftpoker.tui.screens.form import Form
from draftpoker.tui.widgets.fields import Stepper

_SETTINGS = {
    "four_colour": ("Four colours", "Green clubs and blue diamonds, so that flushes stand out."),
    "ascii_suits": ("ASCII suits", "Letters for suits, if your font draws the symbols badly."),
    "animation": ("Animation", "Packs fan out, and winning cards light up in turn."),
    "fast_bots": ("Fast bots", "Bots barely pause over their moves."),
}


class DisplayScreen(Form[None]):
    def content(self) -> ComposeResult:
        now = self.app.preferences._asdict()
        self.fields = {
            name: Stepper(label, "on" if now[name] else "off", ("off", "on"), hint)
            for name, (label, hint) in _SETTINGS.items()
        }
        with Vertical(classes="form narrow"):
            yield Static("Display", classes="title")
            yield from self.fields.values()
            yield self.picture(_paint_sample, "sample")
            yield self.explanation
            yield Horizontal(Button("Done", action="screen.back", compact=True), classes="buttons")

    @on(Stepper.Changed)
    def _changed(self) -> None:
        self.app.prefer(Display(**{name: f.value == "on" for name, f in self.fields.items()}))
        self.redraw()


def _paint_sample(canvas: Canvas) -> None:
    cards = [Shown(card) for card in parse_cards("As Kh Qd Jc Th")]
    draw_row(canvas, (canvas.area.width - row_width(len(cards), LARGE)) // 2, 1, LARGE, cards)

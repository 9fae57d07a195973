"""How the game looks. Changes show at once, and are kept."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Static

from draftpoker.engine.cards.card import parse_cards
from draftpoker.store.database.settings import Display
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import Shown
from draftpoker.tui.terminal.drawing.rows import draw_fitted
from draftpoker.tui.terminal.widgets.fields import Stepper
from draftpoker.tui.terminal.widgets.form import Form

_SETTINGS = {
    "four_colour": ("Four colours", "Green clubs and blue diamonds, so that flushes stand out."),
    "ascii_suits": ("ASCII suits", "Letters for suits, if your font draws the symbols badly."),
    "ascii_only": ("ASCII only", "No symbols or blocks at all, for a font that lacks them."),
    "animation": ("Animation", "Packs slide to the neighbour, and chips to the pot."),
    "large_private_cards": ("Large own cards", "Easier to read, for you and for your neighbour."),
    "introductions": ("Introductions", "A table's first hand of any rules opens with how it goes."),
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

    def field_changed(self, field: Stepper) -> None:
        self.app.prefer(Display(**{name: f.value == "on" for name, f in self.fields.items()}))
        self.redraw()


def _paint_sample(canvas: Canvas) -> None:
    cards = [Shown(card) for card in parse_cards("As Kh Qd Jc Th")]
    draw_fitted(canvas, canvas.area.shrink((1, 0, 0, 0)), cards, "centre")

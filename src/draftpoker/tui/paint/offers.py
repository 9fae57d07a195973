"""What a player chooses among: cards, piles or bets."""

from textual.geometry import Region

from draftpoker.engine.view import View
from draftpoker.tui.choices import Choice, Chooser
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span
from draftpoker.tui.paint.cards import (
    LARGE,
    MEDIUM,
    TINY,
    Shown,
    draw_card,
    largest_that_fits,
    row_width,
)
from draftpoker.tui.paint.controls import Control, Mood, draw_button, draw_buttons

_PASS_WIDTH = 10


def draw_offer(canvas: Canvas, area: Region, chooser: Chooser, progress: float = 1) -> None:
    """Cards with their keys beneath. A pack fans out as `progress` goes to 1."""
    choices = [choice for choice in chooser.choices if choice.action.card]
    size = largest_that_fits(len(choices), area.width, area.height - 1)
    pitch = size.width + 1
    a_row = (area.width + 1) // pitch
    spread = progress if chooser.decision.kind == "pack" else 1
    for at, choice in enumerate(choices):
        row, column = divmod(at, a_row)
        x, y, is_selected = area.x + column * pitch, area.y + row, at == chooser.selected
        paper = palette.CARD_LIT if is_selected else palette.CARD
        left = area.x + round(column * pitch * spread)
        draw_card(canvas, left, y, size, Shown(choice.action.card, paper))
        canvas.clickable(Region(x, y, size.width, size.height + (size != TINY)), f"select({at})")
        if size != TINY:
            key = Span("▲" * size.width if is_selected else choice.key, palette.GOLD, bold=True)
            canvas.write(x, y + size.height, key, width=size.width, align="centre")
        elif is_selected:
            canvas.write(x - 1, y, "▶", colour=palette.GOLD)


def draw_piles(canvas: Canvas, area: Region, view: View, chooser: Chooser | None) -> None:
    """Winston's three piles, with the one being looked at face up."""
    size = LARGE if area.height > LARGE.height else MEDIUM
    x = area.x
    for at, count in enumerate(view.piles):
        is_reached = at == view.pile
        if chooser and is_reached:
            width = row_width(count, size)
            draw_offer(canvas, Region(x, area.y, width, area.height), chooser)
        else:
            width = size.width + count - 1
            for card in range(count):
                draw_card(canvas, x + card, area.y, size, Shown(None))
            colour = palette.GOLD if is_reached else palette.MUTED
            canvas.write(x, area.bottom - 1, f"pile {at + 1}", colour=colour, bold=is_reached)
        x += max(width, 6) + 2
    if chooser:
        place = Region(
            area.right - _PASS_WIDTH, area.y + (size.height - 3) // 2, _PASS_WIDTH - 1, 3
        )
        last = len(chooser.choices) - 1
        draw_button(canvas, place, _control(chooser, last, chooser.choices[last]))


def draw_bets(canvas: Canvas, area: Region, chooser: Chooser) -> None:
    controls = {at: _control(chooser, at, choice) for at, choice in enumerate(chooser.choices)}
    presets = [controls.pop(at) for at, choice in enumerate(chooser.choices) if choice.is_preset]
    y = area.y + (area.height - 4) // 2
    draw_buttons(canvas, Region(area.x, y, area.width, 3), list(controls.values()), pad=2)
    if chooser.has_range:
        steps = [Control("-", "", "step(-1)"), Control("+", "", "step(1)")]
        draw_buttons(canvas, Region(area.x, y + 3, area.width, 1), [*steps, *presets])


def _control(chooser: Chooser, at: int, choice: Choice) -> Control:
    mood: Mood = "selected" if at == chooser.selected else "plain"
    return Control(choice.key, choice.label, f"select({at})", mood)

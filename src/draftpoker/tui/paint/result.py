"""The dock when a hand is over: who won what, and why."""

from collections.abc import Sequence

from textual.geometry import Region

from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Part, Span, wrap
from draftpoker.tui.paint.cards import LARGE, MEDIUM, SMALL, draw_row, largest_that_fits
from draftpoker.tui.paint.controls import Control, draw_buttons
from draftpoker.tui.paint.dock import Zones
from draftpoker.tui.paint.letters import draw_big
from draftpoker.tui.paint.scene import laid_out
from draftpoker.tui.words.results import Verdict, verdicts


def draw_result(canvas: Canvas, dock: Region, view: View, controls: Sequence[Control]) -> None:
    """The buttons keep to the left, clear of where Confirm was and Open will be."""
    zones, found = Zones.of(dock), verdicts(view)
    buttons = Region(zones.top.x, dock.bottom - 3, zones.top.width, 3)
    draw_buttons(canvas, buttons, controls, pad=1)
    area = Region(zones.line.x, zones.top.y, zones.line.width, buttons.y - zones.top.y)
    if len(found) == 1 and found[0].hand is None:
        draw_big(canvas, area, f"{view.players[view.live[0]]} wins")
        _write(canvas, area.shrink((3, 0, 0, 0)), _headline(found[0]))
    elif len(found) == 1 or len(found) * (SMALL.height + 1) - 1 <= area.height:
        _draw_hands(canvas, area, found)
    else:
        _draw_list(canvas, area, found)


def _headline(verdict: Verdict) -> list[Part]:
    return [Span(f"{verdict.who}: ", palette.GOLD, bold=True), *verdict.why]


def _write(canvas: Canvas, area: Region, line: Sequence[Part]) -> None:
    for y, row in enumerate(wrap(line, area.width)[: area.height], start=area.y):
        canvas.write(area.x, y, *row, width=area.width)


def _draw_hands(canvas: Canvas, area: Region, found: Sequence[Verdict]) -> None:
    size = largest_that_fits(5, area.width // 2, (area.height + 1) // len(found) - 1)
    if size == LARGE and area.height < LARGE.height + 2:
        size = MEDIUM
    for at, (who, why, hand) in enumerate(found):
        assert hand
        y = area.y + at * (size.height + 1) + (size == LARGE)
        lit = [card._replace(paper=palette.CARD_LIT) for card in laid_out(hand)]
        x = draw_row(canvas, area.x, y, size, lit) + 1
        y += size == LARGE
        canvas.write(x, y, who, width=area.right - x, colour=palette.GOLD, bold=True)
        _write(canvas, Region(x, y + 1, area.right - x, max(2, size.height - 1)), why)


def _draw_list(canvas: Canvas, area: Region, found: Sequence[Verdict]) -> None:
    rows = [row for verdict in found for row in wrap(_headline(verdict), area.width)]
    if len(rows) > area.height:
        rows = [_headline(verdict) for verdict in found]
    if len(rows) > area.height:
        more = f"…and {len(rows) - area.height + 1} more. Press l for them all."
        rows[area.height - 1 :] = [[Span(more, palette.MUTED)]]
    for y, row in enumerate(rows, start=area.y):
        canvas.write(area.x, y, *row, width=area.width)

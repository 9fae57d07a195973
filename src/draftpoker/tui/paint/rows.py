"""The felt in a small window: a row a seat."""

from collections.abc import Sequence

from textual.geometry import Region

from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Part, Span, width_of, wrap
from draftpoker.tui.paint.cards import SMALL, TINY, draw_row
from draftpoker.tui.paint.rail import draw_rail
from draftpoker.tui.paint.scene import Scene, Seat, packs_travel, pot_line, seats_of
from draftpoker.tui.paint.track import draw_track
from draftpoker.tui.words.narration import describe_event
from draftpoker.tui.words.text import spaced


def draw_rows(canvas: Canvas, area: Region, scene: Scene) -> None:
    view, felt = scene.view, draw_rail(canvas, area)
    draw_track(canvas, Region(felt.x, area.y, felt.width, 1), view, palette.RAIL_TEXT)
    seats = seats_of(scene)
    middle = wrap([*pot_line(view), *_on_offer(view)], felt.width - 2)
    middle = middle[: max(1, felt.height - len(seats))]
    for y, line in enumerate(middle, start=felt.y):
        canvas.write(felt.x + 1, y, *line, width=felt.width - 2, align="centre")

    room = felt.height - len(middle)
    pitch = max(1, min(3, room // len(seats)))
    top = felt.y + len(middle) + (room - 1 > pitch * len(seats))
    for at, seat in enumerate(seats):
        row = Region(felt.x, top + at * pitch, felt.width, max(1, pitch - 1))
        _draw_seat(canvas, row, seat, _arrow(view))

    log_top = min(top + pitch * len(seats) - (pitch == 3), felt.bottom)
    events = view.log[::-1][: felt.bottom - log_top + 1]
    canvas.fill(Region(felt.x, log_top, felt.width, felt.bottom - log_top), palette.FELT_SHADE)
    # The latest event is on the rail, unless a notice needs it.
    log: list[Sequence[Part]] = [describe_event(event, view) for event in events]
    if scene.notice:
        log.insert(0, [Span(scene.notice, palette.GOLD, bold=True)])
    for y, entry in zip(range(felt.bottom, log_top - 1, -1), log, strict=False):
        colour = palette.TEXT if y == felt.bottom else palette.FELT_TEXT
        canvas.write(felt.x + 1, y, *entry, width=felt.width - 2, colour=colour)


def _on_offer(view: View) -> list[Part]:
    if view.outcome:
        return []
    parts: list[Part] = []
    if view.flop:
        parts += ["   Flop ", *spaced(sorted(view.flop, reverse=True))]
    for at, size in enumerate(view.piles, start=1):
        parts += [f"   Pile {at} ", Span(" ".join(["▆▆"] * size), palette.CARD_BACK)]
    return parts


def _arrow(view: View) -> str:
    if not packs_travel(view):
        return ""
    return "↓" if view.passes_left else "↑"


def _draw_seat(canvas: Canvas, row: Region, seat: Seat, arrow: str) -> None:
    x, y = row.offset
    colour = palette.GOLD if seat.is_lit else palette.TEXT if seat.is_live else palette.FELT_TEXT
    if seat.is_lit:
        canvas.fill(row, palette.FELT_LINE)
        canvas.write(x, y, "▶", colour=palette.GOLD)
    canvas.write(x + 1, y, *seat.marker)
    end = canvas.write(x + 5, y, seat.name, colour=colour, bold=seat.is_live)
    if end + width_of([seat.tag]) + 1 <= x + 22 - len(seat.stack):
        canvas.write(end + 1, y, seat.tag, colour=palette.FELT_TEXT)
    canvas.write(max(end + 1, x + 23 - len(seat.stack)), y, seat.stack, colour=colour)
    canvas.write(x + 25, y, *seat.in_front, width=8)
    canvas.write(
        x + 34 + len(arrow), y, *seat.status, width=16 - len(arrow), colour=palette.FELT_TEXT
    )
    if arrow and seat.is_live:
        canvas.write(x + 33, y, arrow, colour=palette.GOLD, bold=True)
    draw_row(canvas, x + 50, y, SMALL if row.height > 1 else TINY, seat.cards)

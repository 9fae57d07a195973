"""Any scene over the whole window, under the two rows of its heading."""

from typing import assert_never

from textual.geometry import Region

from draftpoker.tui.table.paint.dock import dock_height, draw_dock
from draftpoker.tui.table.paint.felt import draw_felt
from draftpoker.tui.table.paint.private import draw_private
from draftpoker.tui.table.paint.showdown import draw_showdown
from draftpoker.tui.table.scene import Heading, PrivateScene, Scene, ShowdownScene, TableScene
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.spans import Part, Span, width_of, wrap


def draw_scene(canvas: Canvas, scene: Scene, progress: float = 1) -> None:
    """Draw a scene, with its movement `progress` of the way from 0 to 1."""
    said = _said_rows(scene.heading, canvas.area)
    # In a small window the first row takes the place of the stops.
    is_over_the_stops = bool(said) and not scene.heading.notice and canvas.area.height < _ROOMY
    top = HEADING_ROWS - is_over_the_stops
    stage = canvas.area.shrink((top + len(said), 0, 0, 0))
    match scene:
        case TableScene():
            felt, dock = stage.split_horizontal(-dock_height(stage))
            draw_felt(canvas, felt, scene.felt, progress)
            draw_dock(canvas, dock, scene.dock)
        case PrivateScene():
            draw_private(canvas, stage, scene, progress)
        case ShowdownScene():
            draw_showdown(canvas, stage, scene, progress)
        case _:
            assert_never(scene)
    draw_heading(canvas, scene.heading._replace(stops=()) if is_over_the_stops else scene.heading)
    for y, row in enumerate(said, start=top):
        canvas.fill(Region(0, y, canvas.area.width, 1), palette.CARD_LIT)
        canvas.write(1, y, *row, width=canvas.area.width - 2, align="centre", colour=palette.BLACK)


HEADING_ROWS = 2
_ROOMY = 30
_MORE = "(more in the log: l)"


def _said_rows(heading: Heading, window: Region) -> list[list[Part]]:
    """As many of the latest lines as there is room for, run together."""
    most = max(3 - bool(heading.notice), window.height // 8)
    for left_out in range(len(heading.said)):
        lines = [*[(_MORE,)][:left_out], *heading.said[left_out:]]
        rows = wrap([part for line in lines for part in (" · ", *line)][1:], window.width - 2)
        if len(rows) <= most:
            return rows
    return wrap(heading.said[-1], window.width - 2)[: most + 1] if heading.said else []


def draw_heading(canvas: Canvas, heading: Heading) -> None:
    width = canvas.area.width
    canvas.fill(Region(0, 0, width, 1), palette.PANEL)
    title = Span(heading.title, palette.GOLD, bold=True)
    stakes = Span(f" · {heading.stakes}", palette.MUTED)
    canvas.write(1, 0, title, stakes, width=width - 3 - width_of(heading.aside))
    canvas.write(0, 0, *heading.aside, width=width - 1, align="right")
    canvas.fill(Region(0, 1, width, 1), palette.GOLD if heading.notice else palette.ROOM)
    notice = [Span(heading.notice, palette.BLACK, bold=True)]
    row = notice if heading.notice else _track(heading, width)
    canvas.write(0, 1, *row, width=width, align="centre")


def _track(heading: Heading, width: int) -> list[Span]:
    stops = [(at, name) for at, name in enumerate(heading.stops) if name]
    spans = _spans(stops, heading.here, " › ")
    if width_of(spans) > width:
        stops = [(at, name.removeprefix("picks ").removeprefix("pick ")) for at, name in stops]
        spans = _spans(stops, heading.here, " ")
    while width_of(spans) > width and stops[0][0] < heading.here - 1:
        stops = stops[1:]
        spans = _spans(stops, heading.here, " ")
    return spans


def _spans(stops: list[tuple[int, str]], here: int, between: str) -> list[Span]:
    spans = []
    for at, name in stops:
        stop = Span(name, palette.FELT_TEXT if at < here else palette.MUTED)
        if at == here:
            stop = Span(f" {name} ", palette.BLACK, palette.GOLD, bold=True)
        spans += [Span(between, palette.RAISED), stop]
    return spans[1:]

"""Any scene, over the whole window."""

from typing import assert_never

from draftpoker.tui.table.paint.dock import dock_height, draw_dock
from draftpoker.tui.table.paint.felt import draw_felt
from draftpoker.tui.table.paint.heading import HEADING_ROWS, draw_heading
from draftpoker.tui.table.paint.private import draw_private
from draftpoker.tui.table.paint.showdown import draw_showdown
from draftpoker.tui.table.scene import PrivateScene, Scene, ShowdownScene, TableScene
from draftpoker.tui.terminal.drawing.canvas import Canvas


def draw_scene(canvas: Canvas, scene: Scene, progress: float = 1) -> None:
    """`progress` is how far the latest movement has gone, from 0 to 1."""
    stage = canvas.area.shrink((HEADING_ROWS, 0, 0, 0))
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
    draw_heading(canvas, scene.heading)

"""The dock of a replay: the move about to be made, and what its player saw."""

from textual.geometry import Region

from draftpoker.engine.actions import Action
from draftpoker.engine.view import View
from draftpoker.tui.choices import Chooser
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span
from draftpoker.tui.paint.controls import Control, draw_button
from draftpoker.tui.paint.dock import Zones, draw_holder
from draftpoker.tui.paint.offers import draw_offer
from draftpoker.tui.words.narration import instruction
from draftpoker.tui.words.text import Line


def draw_move(
    canvas: Canvas, dock: Region, view: View, mover: View | None, move: Action | None, message: str
) -> None:
    turn = move.seat if move else view.turn
    assert turn is not None
    zones, decision = Zones.of(dock), (mover or view).decision
    name = view.players[turn]
    draw_holder(canvas, zones, name, mover, mover.fresh if mover else ())
    line: Line = [f"The file ends here, with {name} to move."]
    if move and decision:
        line = [f"{name} will ", *instruction(move, decision.to_call)]
    elif move:
        line = [f"{name} will {'pass' if move.kind == 'pass' else 'take a card'}"]
    parts = [Span(message, palette.GOLD, bold=True)] if message else line
    canvas.write(zones.line.x, zones.line.y, *parts, width=zones.line.width)
    if decision and decision.cards:
        chooser = Chooser(view, decision)
        actions = [choice.action for choice in chooser.choices]
        chooser.select(actions.index(move) if move in actions else None)
        hotspots = len(canvas.hotspots)
        draw_offer(canvas, zones.choices, chooser)
        del canvas.hotspots[hotspots:]
    draw_button(canvas, zones.beside(zones.top), Control("→", "Next move", "step(1)", "urged"))
    draw_button(canvas, zones.beside(zones.choices), Control("←", "Move before", "step(-1)"))

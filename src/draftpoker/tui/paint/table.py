"""The whole table screen."""

from textual.geometry import Region

from draftpoker.engine.view import View
from draftpoker.session import Session
from draftpoker.tui.hotseat import HotSeat
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Part, Span
from draftpoker.tui.paint.controls import Control
from draftpoker.tui.paint.dock import draw_dock
from draftpoker.tui.paint.layout import draw_felt, draw_header, draw_pane, lay_out
from draftpoker.tui.paint.result import draw_result
from draftpoker.tui.paint.scene import Scene
from draftpoker.tui.words.memory import draft_memory, since_last_turn
from draftpoker.tui.words.narration import story


def draw_table(canvas: Canvas, seat: HotSeat, notice: str, progress: float) -> None:
    view, session = seat.public, seat.session
    layout = lay_out(canvas.area.size, len(view.players))
    draw_header(canvas, view, *_status(session, view))
    if seat.private and seat.remembering:
        _draw_memory(canvas, layout.felt, seat.private)
    else:
        tags = [_tag(session, at) for at in range(len(view.players))]
        stacks = view.stacks
        if view.outcome:  # Show rebuys at once.
            stacks = tuple(session.player_at(at).stack for at in range(len(tags)))
        holder = seat.private.seat if seat.private and seat.lingering else view.turn
        draw_felt(
            canvas, layout, Scene(view, holder, stacks, tags, notice=notice, progress=progress)
        )
    if layout.pane:
        memory = draft_memory(seat.private) if seat.private and not seat.is_solo else []
        has_room = layout.pane.width >= 50 and len(memory) > 1
        title, lines = ("You have seen", memory) if has_room else ("Log", story(view))
        draw_pane(canvas, layout.pane, title, lines)
    if view.outcome:
        onward = "Final standings" if session.over else "Next hand"
        controls = [
            Control("n", onward, "next", "urged"),
            Control("r", "Replay", "replay"),
            Control("t", "Players, rules", "menu"),
        ]
        draw_result(canvas, layout.dock, view, controls)
    else:
        draw_dock(canvas, layout.dock, seat, progress)


def _status(session: Session, view: View) -> list[Span]:
    table = session.table
    spans = [Span(" NOT SAVED ", palette.TEXT, palette.ALARM, bold=True), Span(" ")]
    spans *= bool(session.warning)
    if table.seed is not None:
        spans.append(Span(f"seeded {str(table.seed)[:12]} · ", palette.BAD))
    limit = f" of {table.hand_limit:,}" * (table.ending == "hands")
    return [*spans, Span(f"hand {view.number:,}{limit}")]


def _tag(session: Session, seat: int) -> str:
    return "" if session.is_person(seat) else "bot" if session.player_at(seat).bot else "away"


def _draw_memory(canvas: Canvas, area: Region, view: View) -> None:
    nothing = "Nothing yet." if view.cards is not None else "The peek rule keeps that from you."
    seen: list[list[Part]] = [[*line] for line in draft_memory(view)] or [[nothing]]
    since: list[list[Part]] = []
    for line in since_last_turn(view):
        since = [[*since[0], ". ", *line]] if since else [[*line]]
    upper, lower = area.split_horizontal(min(len(seen) + 2, area.height - 3))
    draw_pane(canvas, upper, "What you have seen", seen)
    draw_pane(canvas, lower, "Since your last turn", since or [["Nothing in public."]])

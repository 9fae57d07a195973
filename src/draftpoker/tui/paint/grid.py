"""The draft grid: a row a pack, a column a pick, and who took what."""

from collections.abc import Iterable

from textual.geometry import Region

from draftpoker.engine.routes import PackPick, pack_routes
from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas
from draftpoker.tui.paint.cards import TINY, Shown, draw_card

_LABEL_WIDTH = 8


def draw_grid(canvas: Canvas, area: Region, final: View, seats: Iterable[View]) -> None:
    """A pick is face up only if its player is among `seats`."""
    kept = {
        PackPick(view.seat or 0, look.origin, len(look.seen)): look.kept
        for view in seats
        for look in view.looks
        if look.source == "pack"
    }
    packs: dict[int, list[PackPick]] = {}
    for phase, route in pack_routes(final).items():
        for pick in route if phase < final.phase_index + bool(final.outcome) else ():
            packs.setdefault(pick.origin, []).append(pick)
    if not packs:
        canvas.write(area.x, area.y + 1, "No round of picks was finished.", colour=palette.MUTED)
        return
    picks = max(map(len, packs.values()))
    width = min(14, (area.width - _LABEL_WIDTH) // picks)
    pitch = max(1, min(3, (area.height - 1) // len(packs)))
    left = area.x + (area.width - _LABEL_WIDTH - picks * width) // 2
    for at in range(picks):
        canvas.write(
            left + _LABEL_WIDTH + at * width, area.y, f"pick {at + 1}", colour=palette.MUTED
        )
    for row, (origin, route) in enumerate(sorted(packs.items())[: area.height - 1]):
        y = area.y + 1 + row * pitch
        canvas.write(left, y, f"pack {origin + 1}", colour=palette.MUTED)
        for at, pick in enumerate(route):
            x, beside = left + _LABEL_WIDTH + at * width, 4 * (pitch == 1)
            draw_card(canvas, x, y, TINY, Shown(kept.get(pick)))
            name, colour = final.players[pick.seat], palette.PLAYERS[pick.seat]
            canvas.write(x + beside, y + (pitch > 1), name, width=width - 1 - beside, colour=colour)

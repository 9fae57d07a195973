"""The draft grid: a row a pack, a column a pick, and who took what."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from textual.geometry import Region

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Card
from draftpoker.engine.events import PassingEnded
from draftpoker.engine.view import View
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.cards import TINY, Shown, draw_card
from draftpoker.tui.terminal.drawing.spans import Span

_LABEL_WIDTH = 8


class PackPick(NamedTuple):
    seat: int
    card: Card | None
    """None when it stays face down."""
    is_costliest: bool = False


def pack_picks(
    seats: Sequence[View], face_up: Container[int], costliest: Container[Action] = ()
) -> dict[int, list[PackPick]]:
    """Each pack's picks in order, from every seat's view. A draft that was cut off is left out."""
    ends = [at for at, event in enumerate(seats[0].log) if isinstance(event, PassingEnded)]
    looks = [
        (seat, look)
        for seat, view in enumerate(seats)
        for look in view.looks
        if look.source == "pack" and ends and look.when <= ends[-1]
    ]
    packs: dict[int, list[PackPick]] = {}
    for seat, look in sorted(looks, key=lambda entry: len(entry[1].seen), reverse=True):
        pick = PackPick(
            seat,
            look.kept if seat in face_up else None,
            Action(seat, "pick", card=look.kept) in costliest,
        )
        packs.setdefault(look.origin, []).append(pick)
    return packs


def draw_grid(
    canvas: Canvas,
    area: Region,
    names: Sequence[str],
    colours: Sequence[str],
    packs: dict[int, list[PackPick]],
) -> None:
    if not packs:
        canvas.write(area.x, area.y + 1, "No round of picks was finished.", colour=palette.MUTED)
        return
    picks = max(map(len, packs.values()))
    width = min(14, (area.width - _LABEL_WIDTH) // picks)
    pitch = max(1, min(3, (area.height - 1) // len(packs)))
    left = area.x + (area.width - _LABEL_WIDTH - picks * width) // 2
    if any(pick.is_costliest for route in packs.values() for pick in route):
        key = "! marks a player's costliest pick"
        canvas.write(
            area.x, area.y - 1, key, width=area.width, align="centre", colour=palette.MUTED
        )
    for at in range(picks):
        canvas.write(
            left + _LABEL_WIDTH + at * width, area.y, f"pick {at + 1}", colour=palette.MUTED
        )
    for row, (origin, route) in enumerate(sorted(packs.items())[: area.height - 1]):
        y = area.y + 1 + row * pitch
        canvas.write(left, y, f"pack {origin + 1}", colour=palette.MUTED)
        for at, pick in enumerate(route):
            x = left + _LABEL_WIDTH + at * width
            draw_card(canvas, x, y, TINY, Shown(pick.card))
            if pick.is_costliest:
                canvas.write(x - 1, y, Span("!", palette.CARD, palette.ALARM, bold=True))
            name, colour = names[pick.seat], colours[pick.seat]
            if pitch > 1:
                canvas.write(x, y + 1, name, width=width - 1, colour=colour)
            else:
                canvas.write(
                    x + TINY.width + 1, y, name, width=width - TINY.width - 2, colour=colour
                )

"""Who picks from which pack, in order. That much is public, for the whole hand."""

from typing import NamedTuple

from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.view import View


class PackPick(NamedTuple):
    seat: int
    origin: int
    size: int


def live_by_phase(view: View) -> list[list[int]]:
    """Who is live as each phase of drafting begins, if nobody else folds."""
    live = list(range(len(view.stacks)))
    past: dict[str, list[list[int]]] = {"packs": [], "drafted": []}
    for event in view.log:
        if event.kind == "fold":
            live = [seat for seat in live if seat != event.seat]
        elif event.kind in past:
            past[event.kind].append(live)
    kinds = {DealPacks: iter(past["packs"]), PassDraft: iter(past["drafted"])}
    return [next(kinds.get(type(phase), iter(())), live) for phase in view.rules.phases]


def pack_routes(view: View) -> dict[int, list[PackPick]]:
    """The picks of each pass draft, by its place among the phases."""
    routes: dict[int, list[PackPick]] = {}
    holding: dict[int, int] = {}
    dealt = size = 0
    for index, (phase, live) in enumerate(zip(view.rules.phases, live_by_phase(view), strict=True)):
        if isinstance(phase, DealPacks):
            holding = {seat: dealt + place for place, seat in enumerate(live)}
            dealt, size = dealt + len(live), phase.size
        elif isinstance(phase, PassDraft):
            ring, routes[index] = live if view.passes_left else live[::-1], []
            for _ in range(phase.picks):
                routes[index] += [PackPick(seat, holding[seat], size) for seat in ring]
                holding = {seat: holding[ring[place - 1]] for place, seat in enumerate(ring)}
                size -= 1
    return routes

"""What one player remembers of the draft. It comes from their view, so `peek` binds it."""

from collections import Counter

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.events import Move
from draftpoker.engine.log import Look
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.view import View
from draftpoker.tui.words.narration import describe_event
from draftpoker.tui.words.text import Line, named, spaced


def draft_memory(view: View) -> list[Line]:
    """A line for each pack or pile seen, the earliest first."""
    lines = [
        _recalled(look, view) + _gone(view.looks[:at], look.origin, look.seen)
        if look.source == "pack"
        else _recalled(look, view)
        for at, look in enumerate(view.looks)
    ]
    if gone := gone_from_open_pack(view):
        lines.append(["The pack in your hand is back", *gone])
    return lines


def gone_from_open_pack(view: View) -> Line:
    status = view.status
    if isinstance(status, PassingStatus) and status.open_pack is not None and view.decision:
        return _gone(view.looks, status.open_pack, view.decision.cards)
    return []


def since_last_turn(view: View) -> list[Line]:
    own = [at + 1 for at, e in enumerate(view.log) if isinstance(e, Move) and e.seat == view.seat]
    picks = [look.when for look in view.looks if look.passed_to is not None]
    return [describe_event(event, view) for event in view.log[max([0, *own, *picks]) :]]


def _recalled(look: Look, view: View) -> Line:
    left = spaced(reversed(look.left))
    if look.kept is None:
        return [f"Pile {look.origin + 1}: passed ", *left]
    if look.source == "pile":
        kept: Line = [f"Pile {look.origin + 1}: kept ", look.kept]
        return [*kept, ", buried ", *left] if left else kept
    if look.passed_to is not None:
        return ["Kept ", look.kept, ", passed ", *left, " to ", named(view, look.passed_to)]
    leads = {"pack": "Left with ", "stock": "From the stock: ", "deal": "Dealt "}
    return [leads[look.source], look.kept]


def _gone(earlier: tuple[Look, ...], origin: int, now: Cards) -> Line:
    before = [look.left for look in earlier if (look.source, look.origin) == ("pack", origin)]
    if not before:
        return []
    gone = Counter(before[-1]) - Counter(now)
    return ["; gone: ", *spaced(sorted(gone.elements(), reverse=True))]

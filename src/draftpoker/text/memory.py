"""What one player remembers of the draft. It comes from their view, so `peek` binds it."""

from collections import Counter
from collections.abc import Sequence
from typing import assert_never

from draftpoker.engine.cards.card import Cards, with_cards
from draftpoker.engine.events import Move
from draftpoker.engine.log import NOBODY, Look
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.view import View
from draftpoker.text.lines import Line, named, spaced
from draftpoker.text.narration import describe_event


def draft_memory(view: View) -> list[Line]:
    """A line for each pack or pile seen, the earliest first."""
    lines: list[Line] = []
    start = 0
    for end, look in enumerate(view.looks, start=1):
        is_part_way = look.source == "pack" and look.left and look.passed_to is None
        following = view.looks[end : end + 1]
        if following and (is_part_way or _are_one_handful(look, following[0])):
            continue
        first = view.looks[start]
        line = _recalled(view.looks[start:end], view)
        if look.source == "pack":
            line += _gone(view.looks[:start], first.origin, first.seen)
        lines.append(line)
        start = end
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
    picks = [
        look.when for look in view.looks if look.passed_to is not None or look.source == "discard"
    ]
    return [describe_event(event, view) for event in view.log[max([0, *own, *picks]) :]]


def secret_news(looks: Sequence[Look], view: View) -> list[Line]:
    """A line for each peek, and for each loss of cards, that came to the viewer with no choice."""
    return [
        ["Shown only to you", ". " if look.prompt else ": ", *_peek(look, view)]
        if look.source == "peek"
        else _recalled((look,), view)
        for look in looks
    ]


def _peek(look: Look, view: View) -> Line:
    lead = [*with_cards(look.prompt.rstrip(":.")), ": "] if look.prompt else []
    whose: Line = [] if look.origin == NOBODY else [named(view, look.origin), "'s "]
    return [*lead, *whose, *spaced(look.seen)]


def _are_one_handful(look: Look, following: Look) -> bool:
    return look.source == following.source and look.source in ("deal", "draw")


def _recalled(looks: tuple[Look, ...], view: View) -> Line:
    """A line for one look, or for the looks of one deal or of one pack."""
    look = looks[-1]
    kept, left = spaced(each.kept for each in looks if each.kept), spaced(reversed(look.left))
    taker: Line = [] if look.passed_to is None else [" to ", named(view, look.passed_to)]
    match look.source:
        case "pile" if not kept:
            return [f"Pile {look.origin + 1}: passed ", *left]
        case "pile":
            return [
                f"Pile {look.origin + 1}: kept ",
                *kept,
                *([", buried ", *left] if left else []),
            ]
        case "pack" if taker:
            return ["Kept ", *kept, ", passed ", *left, *taker]
        case "pack":
            return ["Kept " if left else "Left with ", *kept]
        case "stock":
            return ["From the stock: ", *kept]
        case "deal":
            return ["Dealt ", *kept]
        case "draw":
            return ["Drew ", *kept]
        case "give":
            return ["Lost " if look.is_forced else "Gave ", *left, *taker]
        case "gift":
            return [
                "Took " if look.is_forced else "Got ",
                *left,
                " from ",
                named(view, look.origin),
            ]
        case "discard":
            return ["Lost " if look.is_forced else "Discarded ", *left]
        case "offer":
            return ["Offered ", *spaced(look.seen)]
        case "peek":
            return _peek(look, view) if look.prompt else ["Saw ", *_peek(look, view)]
        case "take":
            return ["Took ", *left]
        case _:
            assert_never(look.source)


def _gone(earlier: tuple[Look, ...], origin: int, now: Cards) -> Line:
    before = [look.left for look in earlier if (look.source, look.origin) == ("pack", origin)]
    if not before:
        return []
    gone = Counter(before[-1]) - Counter(now)
    return ["; gone: ", *spaced(sorted(gone.elements(), reverse=True))] if gone else []

"""What one player sees with their cards open."""

from collections.abc import Sequence

from draftpoker.engine.cards.card import Cards, missing_from
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.view import View
from draftpoker.game.layout import face_up
from draftpoker.game.memory import memory_of
from draftpoker.game.seats import Seat
from draftpoker.text.hands import what_it_leaves, what_it_makes
from draftpoker.text.lines import Line, named
from draftpoker.text.memory import draft_memory
from draftpoker.tui.table.choices import CardChooser
from draftpoker.tui.table.scene import Offer, Panel
from draftpoker.tui.table.scenes.offers import card_slots, pile_slots
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.spans import Parts, Span, coloured


def offer_of(chooser: CardChooser, held: Cards | None) -> Offer:
    """The cards on offer, and what the selected one would make with those `held`."""
    slots = card_slots(chooser)
    if chooser.decision.kind == "pile":
        slots = pile_slots(chooser.view, slots)
    return Offer(slots, _caption(chooser, held), chooser.decision.is_private)


def _caption(chooser: CardChooser, held: Cards | None) -> Parts:
    view, card = chooser.view, chooser.action.card if chooser.action else None
    if card is None:
        return (f"Pile {view.pile + 1} is open",) if chooser.decision.kind == "pile" else ()
    if isinstance(view.status, ChoosingStatus):
        return (Span(what_it_leaves(card, view), palette.GOLD, bold=True),)
    return () if held is None else (Span(what_it_makes(held, card, view), palette.GOLD, bold=True),)


def seats_in_view(public: View, seats: tuple[Seat, ...], viewer: int) -> tuple[Seat, ...]:
    """The live seats from the viewer's left, and then any board, with their face-up cards."""
    listed = [
        seat._replace(cards=tuple(laid for laid in seat.cards if laid and laid.card))
        for seat in seats[viewer + 1 :] + seats[: viewer + 1]
        if seat.is_live
    ]
    board = Seat("Board", tuple(face_up(card, public) for card in public.board))
    return (*listed, board) if public.board else tuple(listed)


def middle_in_view(view: View, offer: Offer | None) -> Parts:
    """The middle of a designer's game as a line, unless its cards are among those on offer."""
    offered = (
        [slot.shown.card for slot in offer.slots if slot.shown and slot.shown.card] if offer else []
    )
    if not view.rules.custom_phases or not missing_from(offered, view.flop):
        return ()
    rows = [[card or " · " for card in row] for row in view.grid or [view.flop]]
    line = [part for row in rows for card in (" /", *row) for part in (card, " ")]
    return ("In the middle: ", *line[2:-1])


def neighbours_of(view: View, colours: Sequence[str]) -> tuple[Parts, Parts] | None:
    status = view.status
    if view.seat is not None and isinstance(status, ChoosingStatus) and status.receivers:
        return (), coloured(["▶ ", named(view, status.receivers[view.seat])], colours)
    if view.seat is None or not isinstance(status, PassingStatus):
        return None
    has_been_passed = any(look.source == "pack" for look in view.looks) or view.held[view.seat]
    giver: Line = [named(view, status.receives_from[view.seat]), " ▶"] if has_been_passed else []
    taker: Line = ["▶ ", named(view, status.passes_to[view.seat])]
    return coloured(giver, colours), coloured(taker, colours)


def notes_of(view: View, colours: Sequence[str]) -> tuple[Parts, ...]:
    """What this player has seen of the draft."""
    has_drafted = any(look.source != "deal" for look in view.looks)
    return tuple(coloured(line, colours) for line in draft_memory(view) if has_drafted)


def memory_panels(view: View, colours: Sequence[str]) -> tuple[Panel, ...]:
    """The memory, with what has happened since run together to save rows."""
    seen, since = memory_of(view)
    run_together: Line = [part for line in since.lines for part in (*line, ". ")]
    return (
        Panel(seen.title, tuple(coloured(line, colours) for line in seen.lines)),
        Panel(since.title, (coloured(run_together, colours),)),
    )

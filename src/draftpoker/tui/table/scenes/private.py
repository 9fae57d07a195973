"""What one player sees with their cards open."""

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.view import View
from draftpoker.text.hands import what_it_leaves, what_it_makes
from draftpoker.text.lines import Line, named, spaced
from draftpoker.text.memory import draft_memory, since_last_turn
from draftpoker.tui.table.choices import CardChooser
from draftpoker.tui.table.scene import Offer, Panel
from draftpoker.tui.table.scenes.felt import Company
from draftpoker.tui.table.scenes.offers import card_slots, pile_slots
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.spans import Parts, Span, coloured


def offer_of(chooser: CardChooser, held: Cards | None) -> Offer:
    """The cards on offer, and what the selected one would make with those `held`."""
    view, slots = chooser.view, card_slots(chooser)
    if chooser.decision.kind == "pile":
        slots = pile_slots(view, slots)
    card = chooser.action.card if chooser.action else None
    if card is None and chooser.decision.kind == "pile":
        return Offer(slots, (f"Pile {view.pile + 1} is open",))
    if card and isinstance(view.status, ChoosingStatus):
        return Offer(slots, (Span(what_it_leaves(card, view), palette.GOLD, bold=True),))
    if card is None or held is None:
        return Offer(slots)
    return Offer(slots, (Span(what_it_makes(held, card, view), palette.GOLD, bold=True),))


def neighbours_of(view: View, company: Company) -> tuple[Parts, Parts] | None:
    status = view.status
    if view.seat is not None and isinstance(status, ChoosingStatus) and status.receivers:
        return (), coloured(["▶ ", named(view, status.receivers[view.seat])], company.colours)
    if view.seat is None or not isinstance(status, PassingStatus):
        return None
    has_been_passed = any(look.source == "pack" for look in view.looks) or view.held[view.seat]
    giver: Line = [named(view, status.receives_from[view.seat]), " ▶"] if has_been_passed else []
    taker: Line = ["▶ ", named(view, status.passes_to[view.seat])]
    return coloured(giver, company.colours), coloured(taker, company.colours)


def notes_of(view: View, company: Company) -> tuple[Parts, ...]:
    """At a flop, what those still to pick are showing. Otherwise what this player has seen."""
    if isinstance(view.status, FlopStatus):
        line: Line = []
        for seat in dict.fromkeys(view.status.still_to_pick[1:]):
            line += ["  ", named(view, seat), " ", *spaced(view.upcards[seat])]
        return (coloured(["Still to pick:", *line], company.colours),) if line else ()
    has_drafted = any(look.source != "deal" for look in view.looks)
    return tuple(coloured(line, company.colours) for line in draft_memory(view) if has_drafted)


def memory_of(view: View, company: Company) -> tuple[Panel, ...]:
    nothing = "Nothing yet." if view.cards is not None else "The peek rule keeps that from you."
    seen = draft_memory(view) or [[nothing]]
    since: Line = []
    for line in since_last_turn(view):
        since += [*line, ". "]
    return (
        Panel("What you have seen", tuple(coloured(line, company.colours) for line in seen)),
        Panel(
            "Since your last turn", (coloured(since or ["Nothing in public."], company.colours),)
        ),
    )

"""The draft grid of a finished hand, for any screen: who took what, and from where."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Card
from draftpoker.engine.events import PassingEnded
from draftpoker.engine.hand import Hand
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.view import View
from draftpoker.text.lines import Name, named
from draftpoker.text.story import arrivals


class GridCell(NamedTuple):
    card: Card | None
    """None when it stays face down."""
    caption: Name | str
    is_costliest: bool = False
    has_won: bool = False
    """Whether it is one of the cards that won a pot."""


class GridRow(NamedTuple):
    label: Name | str
    cells: list[GridCell]


class DraftGrid(NamedTuple):
    title: str
    column: str
    """What each column is one of."""
    rows: list[GridRow]


def draft_grid(
    hand: Hand, known: Sequence[int] = (), costliest: Container[Action] = ()
) -> DraftGrid:
    """The grid, with the cards that were shown down and all those of the `known` seats."""
    if hand.view().rules.has_phase(PassDraft):
        return DraftGrid("Who took what from each pack", "pick", _by_pack(hand, known, costliest))
    title = "Each hand as it came: where each card was, or who let it go"
    return DraftGrid(title, "card", _by_seat(hand, known, costliest))


def _by_pack(hand: Hand, known: Sequence[int], costliest: Container[Action]) -> list[GridRow]:
    """A row a pack. A round of picks that was cut off is left out."""
    view = hand.view()
    ends = [at for at, event in enumerate(view.log) if isinstance(event, PassingEnded)]
    looks = [
        (seat, look)
        for seat in range(len(view.players))
        for look in hand.view(seat, perfect_memory=True).looks
        if look.source == "pack" and ends and look.when <= ends[-1]
    ]
    shown_down = {
        (seat, arrival.card, arrival.when)
        for seat in (view.outcome.shown if view.outcome else ())
        for arrival in arrivals(hand, seat)
    }
    packs: dict[int, list[GridCell]] = {}
    winners = _winning_cards(view)
    for seat, look in sorted(looks, key=lambda entry: len(entry[1].seen), reverse=True):
        is_up = seat in known or (seat, look.kept, look.when) in shown_down
        is_costliest = Action(seat, "pick", card=look.kept) in costliest
        has_won = (seat, look.kept, look.when) in shown_down and (seat, look.kept) in winners
        cell = GridCell(look.kept if is_up else None, named(view, seat), is_costliest, has_won)
        packs.setdefault(look.origin, []).append(cell)
    return [GridRow(f"pack {origin + 1}", cells) for origin, cells in sorted(packs.items())]


def _by_seat(hand: Hand, known: Sequence[int], costliest: Container[Action]) -> list[GridRow]:
    view = hand.view()
    rows, winners = [], _winning_cards(view)
    for seat in sorted({*known, *view.outcome.shown}) if view.outcome else ():
        cells = [
            GridCell(
                each.card,
                each.source if each.giver is None else named(view, each.giver),
                Action(seat, "pick", card=each.card) in costliest,
                (seat, each.card) in winners,
            )
            for each in arrivals(hand, seat)
        ]
        rows.append(GridRow(named(view, seat), cells))
    return rows


def _winning_cards(view: View) -> set[tuple[int, Card | None]]:
    """Each card of the hands that won a pot at the showdown, with its seat."""
    outcome = view.outcome
    return {
        (share.seat, card)
        for pot in (outcome.pots if outcome else ())
        for share in pot.shares
        if outcome and share.seat in outcome.shown and share.side
        if (made := outcome.shown[share.seat].on(share.side))
        for card in made.cards
    }

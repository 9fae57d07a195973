"""Who was ahead as each card came, by the hand that they had made so far."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from draftpoker.engine.cards.card import Cards, missing_from, without_each
from draftpoker.engine.events import BoardDealt, CardsDealt, FlopPicked, Folded
from draftpoker.engine.view import View


class Suspense(NamedTuple):
    lead_changes: int
    comebacks: bool
    """Whether the winner was behind half way through the cards."""
    settled: float
    """The share of the cards that had come when the winner took the lead for good."""


def values_by_card(views: Sequence[View]) -> list[list[int]]:
    """By seat, its hand's value after each card that it gained, from the seats' last views."""
    return [[view.scorer.value(cards) for cards in _growth(view)] for view in views]


def values_between_views(by_seat: Sequence[Sequence[View]]) -> list[list[int]]:
    """The same from all of each seat's views, since a designer's phase can move cards any way."""
    values = list(map(_values_seen, by_seat))
    most = max(map(len, values))
    for views, each in zip(by_seat, values, strict=True):
        if views[-1].seat in views[-1].live:  # It is still in while others get more cards.
            each += each[-1:] * (most - len(each))
    return values


def _values_seen(views: Sequence[View]) -> list[int]:
    before: Cards = ()
    values = []
    for view in views:
        if view.seat in view.live:
            now = (view.cards or ()) + view.board
            new = missing_from(before, now)
            kept = without_each(now, new)
            values += [view.scorer.value(kept + new[: at + 1]) for at in range(len(new))]
            before = now
    return values


def suspense_of(values: Sequence[Sequence[int]], winner: int, cards_in_all: int) -> Suspense | None:
    """The suspense of a hand, from each seat's values card by card. None if no card came."""
    leaders = []
    for step in range(len(values[winner])):
        still_in = {seat: each[step] for seat, each in enumerate(values) if step < len(each)}
        best = max(still_in.values())
        leaders.append({seat for seat, value in still_in.items() if value == best})
    if not leaders:
        return None
    cards_in_all = max(cards_in_all, len(leaders))
    changes = [not before & after for before, after in pairwise(leaders)]
    # Where the best hand folds, the winner only leads as the last card that it saw is bet on.
    last_behind = max([at + 1 for at, each in enumerate(leaders) if winner not in each], default=0)
    half_way = min((cards_in_all + 1) // 2, len(leaders))
    return Suspense(
        sum(changes),
        winner not in leaders[half_way - 1],
        min(last_behind + 1, len(leaders)) / cards_in_all,
    )


def _growth(view: View) -> list[Cards]:
    """The seat's cards, with the board, after each one that it gained."""
    # Each has its place in time, then the cards gained and those lost.
    changes: list[tuple[float, Cards, Cards]] = [
        (look.when, look.gained, look.lost) for look in view.looks
    ]
    for at, event in enumerate(view.log):
        kind = type(event)
        if kind is Folded and event.seat == view.seat:
            break
        if kind is BoardDealt or (kind in (CardsDealt, FlopPicked) and event.seat == view.seat):
            changes.append((at + 0.5, event.cards, ()))
    held: Cards = ()
    growth = []
    for _, gained, lost in sorted(changes, key=lambda change: change[0]):
        held = without_each(held, lost) if lost else held
        for card in gained:
            held += (card,)
            growth.append(held)
    return growth

"""A decision as any screen lays it out: where its cards lie, and which bets get a button."""

from typing import Literal

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Card, Cards, without_each
from draftpoker.engine.events import FlopDealt
from draftpoker.engine.view import View
from draftpoker.text.lines import plain, sentence
from draftpoker.text.narration import instruction

BetSize = Literal["Least", "Half pot", "Pot", "All-in"]


def card_places(view: View, decision: Decision) -> list[Card | None]:
    """The cards on offer as they lie, highest first. None is the gap left by one that has gone."""
    if decision.kind == "flop":
        return flop_places(view)
    chosen = view.pending.lost + view.pending.shown
    return _with_gaps(decision.cards + chosen, chosen)


def flop_places(view: View) -> list[Card | None]:
    """The flop as it lies. A card keeps its place while others are taken from round it."""
    dealt = next((event.flop for event in reversed(view.log) if isinstance(event, FlopDealt)), ())
    return _with_gaps(dealt, without_each(dealt, view.flop))


def _with_gaps(cards: Cards, gone: Cards) -> list[Card | None]:
    places: list[Card | None] = [*sorted(cards, reverse=True)]
    for card in gone:
        places[places.index(card)] = None
    return places


def bet_sizes(view: View, decision: Decision) -> dict[BetSize, int]:
    """The usual totals to bet or raise to, where there is a choice and they are legal."""
    if decision.most <= decision.least:
        return {}
    highest, pot_after_a_call = max(view.wagers), view.pot + decision.to_call
    sizes: dict[BetSize, int] = {
        "Least": decision.least,
        "Half pot": highest + pot_after_a_call // 2,
        "Pot": highest + pot_after_a_call,
        "All-in": view.stacks[decision.seat] + decision.wagered,
    }
    return {name: to for name, to in sizes.items() if decision.least <= to <= decision.most}


def is_all_in(view: View, decision: Decision, action: Action) -> bool:
    return decision.effect(action).paid == view.stacks[decision.seat]


def bet_label(view: View, decision: Decision, action: Action) -> str:
    """The words on a bet's button, such as "Call 4 all-in"."""
    label = sentence(plain(instruction(action, decision.to_call)))
    return f"{label} all-in" if is_all_in(view, decision, action) else label

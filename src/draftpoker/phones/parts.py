"""Cards, lines of text and a player's own hand, as the page is sent them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from draftpoker.engine.actions import NO_EFFECT, Action, Effect
from draftpoker.engine.cards.card import Card, face
from draftpoker.engine.cards.naming import card_name
from draftpoker.engine.view import View
from draftpoker.game.layout import LaidCard, face_up, lay_out_own
from draftpoker.game.seats import Seat
from draftpoker.text.lines import Line, Name

Json = dict[str, Any]
COLOURS = 10
"""How many players' colours the page's style sheet has. They are the terminal's."""


def line_json(line: Line, ids: Sequence[int]) -> list[str | Json]:
    def part(each: str | Card | Name) -> str | Json:
        if isinstance(each, Name):
            return {"name": each.text, "colour": ids[each.seat] % COLOURS}
        return card_json(LaidCard(each)) if isinstance(each, Card) else each

    return [part(each) for each in line]


@lru_cache(maxsize=1024)
def card_json(laid: LaidCard) -> Json:
    if laid.card is None:
        return {"spoken": "face-down card", "note": laid.note}
    note = f"as {face(laid.plays_as)}" if laid.plays_as else laid.note
    index = face(laid.card)
    return {
        "rank": index[:-1],
        "suit": index[-1],
        "spoken": card_name(laid.card),
        "note": note,
        "look": "lit" if laid.is_lit else "" if laid.counts else "dull",
    }


def face_up_json(card: Card | None, view: View) -> Json | None:
    """A card on the table, marked if its rank is wild, or None for a gap."""
    return card_json(face_up(card, view)) if card else None


def seat_json(seat: Seat) -> Json:
    """Every field of a seat. A phone has room only for its face-up cards, or its best five."""
    cards = [card_json(laid) for laid in seat.cards if laid and laid.card]
    shown = cards[:5] if seat.has_best_five else cards
    return seat._asdict() | {"cards": shown, "colour": (seat.id or 0) % COLOURS}


def hand_json(own: View, trying: Effect = NO_EFFECT) -> Json:
    cards, name = lay_out_own(own, () if own.outcome else own.fresh, trying)
    return {
        "label": "Would be" if trying._replace(paid=0) != NO_EFFECT else "Your hand",
        "name": name,
        "cards": [*map(card_json, cards)],
    }


def move_text(action: Action) -> str:
    """A move as the phone sends it back, without its seat."""
    return str(action).partition(" ")[2]

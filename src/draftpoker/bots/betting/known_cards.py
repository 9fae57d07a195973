"""The chance of beating a rival some of whose face-down cards the seat has been shown."""

from collections import defaultdict
from random import Random

from draftpoker.bots.value_model.percentiles import Holding, beats, scores_of
from draftpoker.engine.cards.card import Card, Cards, missing_from
from draftpoker.engine.events import Mucked, OptionChosen, Revealed
from draftpoker.engine.view import View, cards_seen

_DEALS = 16
"""How many ways the unknown cards are dealt, where there are any."""


def known_cards(view: View) -> dict[int, Cards]:
    """By live rival, the face-down cards that were shown, if it has parted with none since."""
    shown = defaultdict[int, list[tuple[int | None, Cards]]](list)
    for look in view.looks:
        if look.source == "peek":
            shown[look.when].append((look.origin, look.seen))
    known: dict[int | None, Cards] = {}
    for when, event in enumerate(view.log):
        if isinstance(event, Revealed):
            shown[when].append((event.seat, event.cards))
        for seat, cards in shown.get(when, ()):
            known[seat] = known.get(seat, ()) + missing_from(known.get(seat, ()), cards)
        if isinstance(event, Mucked) or (isinstance(event, OptionChosen) and event.given_unseen):
            known.pop(event.seat, None)
        elif event.kind in ("give", "discard"):
            known.clear()
    rivals = [seat for seat in view.live if seat != view.seat and seat in known]
    hidden = {seat: missing_from(view.upcards[seat], known[seat]) for seat in rivals}
    return {seat: cards for seat, cards in hidden.items() if cards}


def chance_against(view: View, rival: int, known: Cards, to_come: int) -> float:
    """The share of a pot between the two, with every unknown card dealt at random."""
    own, theirs = view.cards or (), view.upcards[rival] + known
    deck: list[Card] = list(missing_from(cards_seen(view), view.rules.full_deck))
    hidden = max(0, view.held[rival] - len(theirs))
    rng, shares = Random(bytes(own + theirs)), []
    for _ in range(_DEALS if hidden or to_come else 1):
        cards = tuple(rng.sample(deck, min(len(deck), 2 * to_come + hidden)))
        ours = Holding(own + cards[:to_come], view.upcards[view.seat or 0])
        other = Holding(theirs + cards[to_come:], view.upcards[rival])
        scores = (scores_of(view.scorer, each, view.board) for each in (ours, other))
        shares += [(1 + beats(a, b) - beats(b, a)) / 2 for a, b in zip(*scores, strict=True)]
    return sum(shares) / len(shares)

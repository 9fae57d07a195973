"""What each seat's player has seen of a hand, on the laptop or on a phone."""

from draftpoker.engine.cards.card import Cards, missing_from
from draftpoker.engine.hand import Hand
from draftpoker.engine.view import View
from draftpoker.store.database.game_rows import Seen


class Looks:
    def __init__(self, seats: int, seen: Seen | None = None) -> None:
        """Start from nothing seen, or from what a saved game remembers."""
        seen = seen or Seen(looks=[0] * seats)
        self.holder = seen.holder
        self.newcomers = set(seen.newcomers)
        self._counts = list(seen.looks)
        self._offers: dict[int, Cards] = {}
        """By seat, the face-down cards that were on offer when its player last looked."""
        self._peeks: dict[int, tuple[int, Cards]] = {}
        """By seat, how many moves it had made, and the cards that it was then shown."""

    @property
    def seen(self) -> Seen:
        return Seen(self.holder, tuple(self._counts), sorted(self.newcomers))

    def note(self, hand: Hand, seat: int) -> bool:
        """Record that the player is looking, and say whether they see a card for the first time."""
        view = hand.view(seat, perfect_memory=True)
        decision = view.decision
        offer = (
            decision.cards if decision and decision.is_private and decision.offers_new_cards else ()
        )
        is_new = self.has_unseen_card(hand, seat) or offer not in ((), self._offers.get(seat))
        if peeked := self._unseen_peeks(view, seat):
            self._peeks[seat] = _moves_by(hand, seat), self.peeked(hand, seat) + peeked
        self._counts[seat], self._offers[seat] = len(view.looks), offer
        self.newcomers.discard(seat)
        return is_new

    def note_undo(self, hand: Hand, seat: int) -> None:
        self._counts[seat] = len(hand.view(seat, perfect_memory=True).looks)

    def has_unseen_card(self, hand: Hand, seat: int) -> bool:
        view = hand.view(seat, perfect_memory=True)
        is_behind = self._counts[seat] < len(view.looks)
        has_news = is_behind and bool(view.fresh or self._unseen_peeks(view, seat))
        return seat in self.newcomers or has_news

    def peeked(self, hand: Hand, seat: int) -> Cards:
        """The cards shown to the player with no choice to make. They stay until the next move."""
        moves, cards = self._peeks.get(seat, (0, ()))
        return cards if cards and moves == _moves_by(hand, seat) and not hand.cancelled else ()

    def _unseen_peeks(self, view: View, seat: int) -> Cards:
        looks = view.looks[self._counts[seat] :]
        shown = [card for look in looks if look.source == "peek" for card in look.seen]
        return missing_from(view.fresh, shown)


def _moves_by(hand: Hand, seat: int) -> int:
    return len([action for action in hand.record.actions if action.seat == seat])

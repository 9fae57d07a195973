"""What each seat's player has seen of a hand, on the laptop or on a phone."""

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.hand import Hand


class Looks:
    def __init__(self) -> None:
        self.newcomers: set[int] = set()
        """Seats whose players sat down in mid-hand, and have not yet looked at their cards."""
        self._counts: dict[int, int] = {}
        """By seat, how many private looks the hand had given it when its player last looked."""
        self._offers: dict[int, Cards] = {}
        """By seat, the face-down cards that were on offer then."""

    def note(self, hand: Hand, seat: int) -> bool:
        """Record that the player is looking, and say whether they see a card for the first time."""
        view = hand.view(seat, perfect_memory=True)
        decision = view.decision
        offer = (
            decision.cards if decision and decision.is_private and decision.offers_new_cards else ()
        )
        is_new = self.has_unseen_card(hand, seat) or offer not in ((), self._offers.get(seat))
        self._counts[seat], self._offers[seat] = len(view.looks), offer
        self.newcomers.discard(seat)
        return is_new

    def note_undo(self, hand: Hand, seat: int) -> None:
        self._counts[seat] = len(hand.view(seat, perfect_memory=True).looks)

    def has_unseen_card(self, hand: Hand, seat: int) -> bool:
        view = hand.view(seat, perfect_memory=True)
        is_behind = self._counts.get(seat, 0) < len(view.looks)
        return seat in self.newcomers or (is_behind and bool(view.fresh))

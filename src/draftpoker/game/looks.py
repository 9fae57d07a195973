"""What each seat's player has seen of a hand, on the laptop or on a phone."""

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.hand import Hand
from draftpoker.engine.log import Look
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
        self._news: dict[int, tuple[int, tuple[Look, ...]]] = {}
        """By seat, how many moves it had made, and the news that it then had."""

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
        if news := self._unseen_news(view, seat):
            self._news[seat] = _moves_by(hand, seat), self.news(hand, seat) + news
        self._counts[seat], self._offers[seat] = len(view.looks), offer
        self.newcomers.discard(seat)
        return is_new

    def note_undo(self, hand: Hand, seat: int) -> None:
        self._counts[seat] = len(hand.view(seat, perfect_memory=True).looks)

    def has_unseen_card(self, hand: Hand, seat: int) -> bool:
        view = hand.view(seat, perfect_memory=True)
        is_behind = self._counts[seat] < len(view.looks)
        has_news = is_behind and bool(view.fresh or self._unseen_news(view, seat))
        return seat in self.newcomers or has_news

    def news(self, hand: Hand, seat: int) -> tuple[Look, ...]:
        """The cards that the player was shown, or lost, with no choice, until they next move."""
        moves, looks = self._news.get(seat, (0, ()))
        return looks if looks and moves == _moves_by(hand, seat) and not hand.cancelled else ()

    def _unseen_news(self, view: View, seat: int) -> tuple[Look, ...]:
        unseen = view.looks[self._counts[seat] :]
        return tuple(look for look in unseen if look.is_news)


def _moves_by(hand: Hand, seat: int) -> int:
    return len([action for action in hand.record.actions if action.seat == seat])

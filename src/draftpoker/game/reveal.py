"""How much of a finished hand the table has been shown.

A showdown waits, turns each hand over, pays each pot, and then rests on the result.
"""

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.view import View
from draftpoker.text.results import Payout, payouts


class Reveal:
    def __init__(self, view: View) -> None:
        assert view.outcome
        seats = len(view.players)
        self._order = sorted(view.outcome.shown, key=lambda seat: (seat - view.dealer - 1) % seats)
        self._payouts = payouts(view)
        # The payment of a lone pot is the result, and needs no step of its own.
        payments = len(self._payouts) if len(self._payouts) > 1 else 0
        self._last_step = len(self._order) + payments + 1
        self.step = 0 if view.outcome.showdown else self._last_step
        self.shown_off: Cards = ()
        """The cards of a winner by folds who chose to show them."""

    @property
    def is_waiting(self) -> bool:
        return self.step == 0

    @property
    def is_turning(self) -> bool:
        return 0 < self.step <= len(self._order)

    @property
    def is_over(self) -> bool:
        return self.step == self._last_step

    @property
    def turned(self) -> list[int]:
        """The seats whose cards are up, in the order they were turned."""
        return self._order[: self.step]

    @property
    def still_down(self) -> list[int]:
        return self._order[self.step :]

    @property
    def paid(self) -> list[Payout]:
        return self._payouts[: max(0, self.step - len(self._order))]

    @property
    def pot(self) -> int:
        """The chips that have yet to be paid."""
        return sum(each.amount for each in self._payouts[len(self.paid) :])

    def won(self, seat: int) -> int:
        """What the seat has been paid so far."""
        return sum(
            share.amount for each in self.paid for share in each.shares if share.seat == seat
        )

    def go_on(self) -> None:
        self.step = min(self.step + 1, self._last_step)

    def skip(self) -> None:
        self.step = self._last_step

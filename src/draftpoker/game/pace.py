"""How long a hand takes people who share a laptop. The seconds are guesses, not measurements."""

from draftpoker.engine.view import View

SECONDS_A_PICK = 6
SECONDS_A_BET = 3
SECONDS_A_PASS = 5
SECONDS_A_HAND = 20
"""The time for the deal, and for talking over the result."""


class Pace:
    def __init__(self) -> None:
        self.picks = self.bets = 0
        self.looks = 0
        """How many times cards were opened. One look lasts through a run of private choices."""
        self.passes = 0
        """How many of those looks needed the laptop passed."""
        self._is_looking = False
        self._holder: int | None = None

    def note(self, view: View) -> None:
        """Count the move that this seat is about to make."""
        assert view.decision
        if view.decision.is_bet:
            self.bets += 1
        else:
            self.picks += 1
        is_private, is_new_holder = view.decision.is_private, self._holder != view.seat
        if is_private:
            needs_a_look = is_new_holder or not self._is_looking
        else:
            needs_a_look = bool(view.fresh) and view.looks[-1].source != "stock"
        if needs_a_look:
            self.looks += 1
            self.passes += is_new_holder
            self._holder = view.seat
        self._is_looking = is_private

    @property
    def decisions(self) -> int:
        return self.picks + self.bets

    @property
    def minutes(self) -> float:
        moves = SECONDS_A_PICK * self.picks + SECONDS_A_BET * self.bets
        return (SECONDS_A_HAND + moves + SECONDS_A_PASS * self.passes) / 60

"""How long a hand takes people. The seconds are guesses, not measurements."""

from collections import Counter

from draftpoker.engine.phases.custom import CustomStatus
from draftpoker.engine.phases.winston import WinstonStatus
from draftpoker.engine.view import View

SECONDS_A_PICK = 6
SECONDS_A_BET = 3
SECONDS_A_PASS = 5
SECONDS_A_HAND = 20
"""The time for the deal, and for talking over the result."""
SECONDS_A_PICK_AT_ONCE = 1
"""What each further person adds to a pick that all make at once, by waiting for the slowest."""


class Pace:
    def __init__(self) -> None:
        self.picks = self.bets = 0
        self.looks = 0
        """How many times cards were opened. One look lasts through a run of private choices."""
        self.passes = 0
        """How many of those looks needed the laptop passed."""
        self._picks_at_once: Counter[tuple[int, int | None]] = Counter()
        """By phase and seat, the picks that need not wait for another seat's."""
        self._looks_had: Counter[int | None] = Counter()
        """By seat, how many looks its view had at its last move."""
        self._is_looking = False
        self._holder: int | None = None

    def note(self, view: View) -> None:
        """Count the move that this seat is about to make."""
        assert view.decision
        if view.decision.is_bet:
            self.bets += 1
        else:
            self.picks += 1
        if view.decision.is_private and not _is_made_alone(view):
            self._picks_at_once[view.phase_index, view.seat] += 1
        is_private, is_new_holder = view.decision.is_private, self._holder != view.seat
        if is_private:
            needs_a_look = is_new_holder or not self._is_looking
        else:
            is_new = len(view.looks) > self._looks_had[view.seat]
            has_a_peek = is_new and view.looks[-1].is_news
            needs_a_look = has_a_peek or (bool(view.fresh) and view.looks[-1].source != "stock")
        if needs_a_look:
            self.looks += 1
            self.passes += is_new_holder
            self._holder = view.seat
        self._is_looking, self._looks_had[view.seat] = is_private, len(view.looks)

    @property
    def decisions(self) -> int:
        return self.picks + self.bets

    @property
    def minutes(self) -> float:
        """The length of the hand when people share a laptop."""
        moves = SECONDS_A_PICK * self.picks + SECONDS_A_BET * self.bets
        return (SECONDS_A_HAND + moves + SECONDS_A_PASS * self.passes) / 60

    @property
    def minutes_on_phones(self) -> float:
        """The length of the hand when nothing is passed, and people pick at the same time."""
        most_by_phase: Counter[int] = Counter()
        for (phase, _), picks in self._picks_at_once.items():
            most_by_phase[phase] = max(most_by_phase[phase], picks)
        overlapping = self._picks_at_once.total() - most_by_phase.total()
        picks = SECONDS_A_PICK * (self.picks - overlapping) + SECONDS_A_PICK_AT_ONCE * overlapping
        return (SECONDS_A_HAND + picks + SECONDS_A_BET * self.bets) / 60


def _is_made_alone(view: View) -> bool:
    """Whether everyone else waits for this pick."""
    status = view.status
    is_one_question = isinstance(status, CustomStatus) and len(status.asked) == 1
    return is_one_question or isinstance(status, WinstonStatus)

"""Telling a key pressed out of habit from one pressed by the next person."""

from collections.abc import Callable

QUIET_SECONDS = 1.2
"""Longer than a held key takes to start repeating, and shorter than passing a laptop."""


class Guard:
    """The wait after the laptop is handed over, in which keys are taken for the last player's."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._handed_over = self._last_hasty_key = -QUIET_SECONDS

    def hand_over(self) -> None:
        self._handed_over = self._last_hasty_key = self._clock()

    def is_hasty(self, pressed_at: float) -> bool:
        """For secrets: each hasty key starts the wait again, so no run of keys gets through."""
        if pressed_at >= self._last_hasty_key + QUIET_SECONDS:
            return False
        self._last_hasty_key = self._clock()
        return True

    def is_early(self, pressed_at: float) -> bool:
        """For public steps: the wait ends on time, whatever is pressed during it."""
        return pressed_at < self._handed_over + QUIET_SECONDS

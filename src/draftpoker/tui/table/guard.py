"""Telling a key pressed out of habit from one pressed by the next person."""

from collections.abc import Callable

QUIET_SECONDS = 1.2
"""Longer than a held key takes to start repeating, and shorter than passing a laptop."""


class Guard:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._quiet_until = 0.0

    def hand_over(self) -> None:
        self._quiet_until = self._clock() + QUIET_SECONDS

    def is_quiet(self, pressed_at: float) -> bool:
        return pressed_at >= self._quiet_until

    def is_hasty(self, pressed_at: float) -> bool:
        """A hasty key starts the wait again, so that a held one never gets through."""
        if self.is_quiet(pressed_at):
            return False
        self.hand_over()
        return True

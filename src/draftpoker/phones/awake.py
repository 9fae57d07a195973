"""Keeping the laptop awake while phones are seated, since nobody is touching it."""

from threading import Event, Thread

CANNOT_STAY_AWAKE = "The laptop may fall asleep. Turn that off in its power settings."


class StayAwake:
    """A request to the system, held on a thread of its own since asking may take a while."""

    def __init__(self) -> None:
        self._release: Event | None = None
        self._was_refused, self._has_said_so = False, False

    def set(self, *, is_wanted: bool) -> None:
        if is_wanted and not (self._release or self._was_refused):
            self._release = Event()
            Thread(target=self._hold, args=(self._release,), daemon=True).start()
        elif self._release and not is_wanted:
            self._release.set()
            self._release = None

    def news(self) -> str:
        """That the system has refused, the first time that this is asked since."""
        is_news = self._was_refused and not self._has_said_so
        self._has_said_so |= is_news
        return CANNOT_STAY_AWAKE if is_news else ""

    def _hold(self, release: Event) -> None:
        from wakepy import keep  # Slow to import.

        with keep.presenting(on_fail="pass") as mode:
            self._was_refused = not mode.active
            if mode.active:
                release.wait()

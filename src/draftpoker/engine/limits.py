"""The three betting structures: who may raise, and to how much."""

from draftpoker.engine.state import State

NO_RAISE = (0, 0)


class NoLimit:
    __slots__ = ("_state", "_step")

    def __init__(self, state: State) -> None:
        self._state = state
        self._step = state.rules.bet

    def span(self, highest: int, owed: int, has_acted: bool) -> tuple[int, int]:
        """The least and most that a player with unlimited chips may bet or raise to."""
        if has_acted and owed < self._step:
            return NO_RAISE
        least = highest + self._step
        return least, max(least, self._ceiling(highest, owed))

    def note_raise(self, highest: int, to: int) -> None:
        self._step = max(self._step, to - highest)

    def _ceiling(self, highest: int, owed: int) -> int:
        return highest + max(self._state.stacks)


class PotLimit(NoLimit):
    __slots__ = ()

    def _ceiling(self, highest: int, owed: int) -> int:
        return highest + sum(self._state.committed) + owed


class FixedLimit:
    __slots__ = ("_last_full", "_step", "_wagers_left")

    def __init__(self, step: int, cap: int) -> None:
        self._step = step
        self._wagers_left = cap
        self._last_full = 0

    def span(self, highest: int, owed: int, has_acted: bool) -> tuple[int, int]:
        if not self._wagers_left or (has_acted and 2 * owed < self._step):
            return NO_RAISE
        to = self._last_full + self._step
        return to, to

    def note_raise(self, highest: int, to: int) -> None:
        if 2 * (to - self._last_full) >= self._step:
            self._last_full = to
            self._wagers_left -= 1


def limit_for(state: State, round_number: int, rounds: int) -> NoLimit | FixedLimit:
    rules = state.rules
    if rules.betting == "fixed-limit":
        is_late = round_number > rounds - rounds // 2
        return FixedLimit(rules.big_bet if is_late and rules.big_bet else rules.bet, rules.cap)
    return PotLimit(state) if rules.betting == "pot-limit" else NoLimit(state)

"""The three betting structures: who may raise, and to how much."""

from typing import assert_never

from draftpoker.engine.rules.options import Options
from draftpoker.engine.state import State

NO_RAISE = (0, 0)


class NoLimit:
    """A raise adds at least one step: the least bet, or the largest raise of the round."""

    def __init__(self, step: int) -> None:
        self._step = step

    def raise_range(
        self, state: State, highest: int, owed: int, has_acted: bool
    ) -> tuple[int, int]:
        """The least and most that a player with unlimited chips may bet or raise to."""
        if has_acted and owed < self._step:
            return NO_RAISE
        least = highest + self._step
        return least, max(least, self._ceiling(state, highest, owed))

    def note_raise(self, highest: int, to: int) -> None:
        self._step = max(self._step, to - highest)

    def note_big_blind(self, blind: int) -> None:
        self.note_raise(0, blind)

    def _ceiling(self, state: State, highest: int, owed: int) -> int:
        return highest + max(state.stacks)


class PotLimit(NoLimit):
    """No limit, up to the pot as it would be after a call."""

    def _ceiling(self, state: State, highest: int, owed: int) -> int:
        return highest + sum(state.committed) + owed


class FixedLimit:
    """Up to `cap` wagers of one step. Half a step counts as full, and reopens the betting."""

    def __init__(self, step: int, cap: int) -> None:
        self._step = step
        self._wagers_left = cap
        self._last_full_wager = 0

    def raise_range(
        self, state: State, highest: int, owed: int, has_acted: bool
    ) -> tuple[int, int]:
        if not self._wagers_left or (has_acted and 2 * owed < self._step):
            return NO_RAISE
        to = self._last_full_wager + self._step
        return to, to

    def note_raise(self, highest: int, to: int) -> None:
        if 2 * (to - self._last_full_wager) >= self._step:
            self._last_full_wager = to
            self._wagers_left -= 1

    def note_big_blind(self, blind: int) -> None:
        self._last_full_wager = blind
        self._wagers_left -= 1


def limit_for(state: State) -> NoLimit | FixedLimit:
    """The limit of the round that has just begun."""
    rules = state.rules
    match rules.betting:
        case "fixed-limit":
            rounds_to_come = state.betting_rounds - state.rounds_begun
            is_late = rounds_to_come < state.betting_rounds // 2
            return FixedLimit(rules.late_bet if is_late else rules.bet, rules.cap)
        case "pot-limit":
            return PotLimit(rules.bet)
        case "no-limit":
            return NoLimit(rules.bet)
        case _:
            assert_never(rules.betting)


def big_bet_of(rules: Options) -> int:
    """The size of a big bet, as a unit of stakes. Only a fixed limit plays by `big_bet`."""
    return rules.late_bet if rules.betting == "fixed-limit" else 2 * rules.bet

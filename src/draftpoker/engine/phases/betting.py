"""One betting round, in any game and under any limit."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.errors import IllegalActionError, RulesError
from draftpoker.engine.events import BetMade, Called, Checked, Folded, Raised, RoundOpened
from draftpoker.engine.phases.base import CardCounts, PhaseBase, Stage
from draftpoker.engine.phases.limits import NO_RAISE, limit_for
from draftpoker.engine.state import RIGHT, State


class BettingStatus(NamedTuple):
    """Who opened the round, and why."""

    opener: int
    entitled: int
    """Who had the right to open. It passes clockwise if they have folded or are all-in."""
    right: Literal["dealer", "button", "showing"]
    best_showing: int = 0
    """The value of the hand showing that gave the right."""
    by_suit: bool = False
    """Whether another hand showed the same ranks."""


@dataclass(frozen=True)
class Bet(PhaseBase):
    """A betting round, opened by the dealer or by the best hand showing."""

    opener: Literal["dealer", "showing"] = "dealer"

    notation = "bet or bet showing"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        return {"bet": cls(), "bet showing": cls("showing")}.get(words)

    def __str__(self) -> str:
        return "bet" if self.opener == "dealer" else f"bet {self.opener}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        if self.opener == "showing" and not before.up:
            raise RulesError("'bet showing' comes before any card is face up. Use 'bet'.")
        return before

    def begin(self, state: State) -> "BettingStage | None":
        state.rounds_begun += 1
        if len(_bettors_from(state, state.dealer)) < 2:
            return None
        return BettingStage(state, self._opening(state))

    def _opening(self, state: State) -> BettingStatus:
        if self.opener == "dealer":
            opener = _bettors_from(state, state.button)[0]
            is_dealer = state.button == state.dealer
            return BettingStatus(opener, state.button, "dealer" if is_dealer else "button")
        *_, second, best = state.weakest_showing_first()
        value, _ = state.rules.scorer.showing(state.upcards[best])
        second_value, _ = state.rules.scorer.showing(state.upcards[second])
        opener = _bettors_from(state, best)[0]
        return BettingStatus(opener, best, "showing", value, by_suit=value == second_value)


class BettingStage(Stage[BettingStatus]):
    def __init__(self, state: State, opening: BettingStatus) -> None:
        self._opening = opening
        self._limit = limit_for(state)
        self._highest = 0
        self._acted: set[int] = set()
        self._waiting = _bettors_from(state, opening.opener)
        state.log.append(RoundOpened(opening.opener, state.rounds_begun))
        self._next_turn(state)

    def decision(self, state: State, seat: int) -> Decision:
        return self._decision

    def play(self, state: State, action: Action) -> None:
        decision = self._decision
        seat, kind, total, _ = action
        if action not in decision.actions and not decision.allows(action):
            moves = ", ".join(move.partition(" ")[2] for move in decision.spelled_out())
            raise IllegalActionError(f"p{seat + 1} may only: {moves}.")
        state.fresh[seat] = ()
        self._acted.add(seat)
        if kind == "check":
            state.log.append(Checked(seat))
        elif kind == "fold":
            state.live = tuple([other for other in state.live if other != seat])
            state.packs[seat] = ()
            state.log.append(Folded(seat))
        elif kind == "call":
            _wager(state, seat, decision.to_call)
            state.log.append(Called(seat, decision.to_call, all_in=not state.stacks[seat]))
        else:
            _wager(state, seat, total - state.wagers[seat])
            event = BetMade if kind == "bet" else Raised
            state.log.append(event(seat, total, all_in=not state.stacks[seat]))
            self._limit.note_raise(self._highest, total)
            self._highest = total
            self._waiting = [other for other in _bettors_from(state, seat) if other != seat]
        if self._waiting:
            self._next_turn(state)
        else:
            self._close(state)

    def status(self, state: State, seat: int | None) -> BettingStatus:
        return self._opening

    def copy(self) -> Self:
        other = super().copy()
        other._limit = copy(self._limit)
        other._acted, other._waiting = self._acted.copy(), self._waiting.copy()
        return other

    def _next_turn(self, state: State) -> None:
        seat = self.turn = self._waiting.pop(0)
        owed = self._highest - state.wagers[seat]
        least, most = self._raise_span(state, seat, owed)
        self._decision = _decision(seat, min(owed, state.stacks[seat]), least, most)

    def _raise_span(self, state: State, seat: int, owed: int) -> tuple[int, int]:
        all_in = state.stacks[seat] + state.wagers[seat]
        if all_in <= self._highest or not self._could_be_called(state, seat):
            return NO_RAISE
        least, most = self._limit.span(state, self._highest, owed, seat in self._acted)
        return (least, most) if most <= all_in else (min(least, all_in), all_in)

    def _could_be_called(self, state: State, seat: int) -> bool:
        """Whether anyone else could put in more than the highest wager."""
        for other in state.live:
            if other != seat and state.stacks[other] + state.wagers[other] > self._highest:
                return True
        return False

    def _close(self, state: State) -> None:
        self.turn = None
        state.refund_unmatched(state.wagers)
        state.wagers = [0] * state.seats
        if state.rules.button_moves == "each-round":
            state.button = state.next_live(state.button, RIGHT)


def _bettors_from(state: State, first: int) -> list[int]:
    stacks = state.stacks
    return [seat for seat in state.live_from(first) if stacks[seat]]


def _wager(state: State, seat: int, chips: int) -> None:
    state.pay(seat, chips)
    state.wagers[seat] += chips


@lru_cache(maxsize=4096)  # The same few come up again and again.
def _decision(seat: int, to_call: int, least: int, most: int) -> Decision:
    actions = [Action(seat, "fold"), Action(seat, "call")] if to_call else [Action(seat, "check")]
    if most:
        actions.append(Action(seat, "raise" if to_call else "bet", least))
    return Decision("bet", tuple(actions), to_call=to_call, least=least, most=most)

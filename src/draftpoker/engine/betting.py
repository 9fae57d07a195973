"""One betting round, in any game and under any limit."""

from functools import lru_cache

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.events import Event, from_fields
from draftpoker.engine.limits import NO_RAISE, limit_for
from draftpoker.engine.state import State


class BettingStage:
    __slots__ = ("_acted", "_decision", "_highest", "_limit", "_state", "_waiting", "turn")

    def __init__(self, state: State, first: int, number: int, rounds: int) -> None:
        self._state = state
        self._limit = limit_for(state, number, rounds)
        self._highest = 0
        self._acted: set[int] = set()
        self._waiting = self._bettors_from(first)
        self.turn: int | None = None
        if len(self._waiting) >= 2:
            state.log.append(Event("round", self._waiting[0], number))
            self._next_turn()

    def can_act(self, seat: int) -> bool:
        return seat == self.turn

    def decision(self, seat: int) -> Decision:
        return self._decision

    def play(self, action: Action) -> None:
        state, decision = self._state, self._decision
        seat, kind, amount, _ = action
        if action not in decision.actions and not decision.allows(action):
            moves = ", ".join(move.partition(" ")[2] for move in decision.spelled_out())
            raise IllegalActionError(f"p{seat + 1} may only: {moves}.")
        state.fresh[seat] = ()
        self._acted.add(seat)
        if kind == "fold":
            state.live = tuple([other for other in state.live if other != seat])
            state.packs[seat].clear()
        elif kind == "call":
            amount = decision.to_call
            self._put_in(seat, amount)
        elif kind != "check":
            self._put_in(seat, amount - state.wagers[seat])
            self._limit.note_raise(self._highest, amount)
            self._highest = amount
            self._waiting = [other for other in self._bettors_from(seat) if other != seat]
        all_in = not state.stacks[seat]
        state.log.append(from_fields(Event, (kind, seat, amount, (), all_in)))
        if self._waiting:
            self._next_turn()
        else:
            self._close()

    def _bettors_from(self, first: int) -> list[int]:
        stacks = self._state.stacks
        return [seat for seat in self._state.live_from(first) if stacks[seat]]

    def _put_in(self, seat: int, chips: int) -> None:
        self._state.pay(seat, chips)
        self._state.wagers[seat] += chips

    def _next_turn(self) -> None:
        seat = self.turn = self._waiting.pop(0)
        stack = self._state.stacks[seat]
        owed = self._highest - self._state.wagers[seat]
        least, most = self._raise_span(seat, owed)
        self._decision = _decision(seat, owed if owed < stack else stack, least, most)

    def _raise_span(self, seat: int, owed: int) -> tuple[int, int]:
        stacks, wagers = self._state.stacks, self._state.wagers
        all_in = stacks[seat] + wagers[seat]
        if all_in > self._highest:
            for other in self._state.live:
                if other != seat and stacks[other] + wagers[other] > self._highest:
                    least, most = self._limit.span(self._highest, owed, seat in self._acted)
                    return (least, most) if most <= all_in else (min(least, all_in), all_in)
        return NO_RAISE

    def _close(self) -> None:
        state = self._state
        self.turn = None
        refund_unmatched(state, state.wagers)
        state.wagers = [0] * state.seats
        if state.rules.button_moves == "each-round":
            state.button = state.next_live(state.button, -1)


@lru_cache(maxsize=4096)  # The same few come up again and again.
def _decision(seat: int, to_call: int, least: int, most: int) -> Decision:
    actions = [Action(seat, "fold"), Action(seat, "call")] if to_call else [Action(seat, "check")]
    if most:
        actions.append(Action(seat, "raise" if to_call else "bet", least))
    return Decision("bet", tuple(actions), (), to_call, least, most)


def refund_unmatched(state: State, put_in: list[int]) -> None:
    *_, second, top = sorted(put_in)
    if top > second:
        seat = put_in.index(top)
        state.pay(seat, second - top)
        state.log.append(Event("refund", seat, top - second))

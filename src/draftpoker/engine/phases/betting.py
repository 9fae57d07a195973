"""One betting round, in any game and under any limit."""

from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, Self, cast

from draftpoker.engine.actions import Action, ActionKind, Decision
from draftpoker.engine.errors import IllegalActionError, RulesError
from draftpoker.engine.events import (
    BetMade,
    BettingMove,
    BlindPosted,
    Called,
    Checked,
    Folded,
    Raised,
    Refunded,
    RoundOpened,
)
from draftpoker.engine.phases.base import CardCounts, PhaseBase, Stage
from draftpoker.engine.phases.limits import NO_RAISE, limit_for
from draftpoker.engine.resampling.history_replay import HistoryReplay
from draftpoker.engine.state import LEFT, RIGHT, State

_BETTING_EVENTS = BettingMove | BlindPosted | RoundOpened | Refunded


class BettingStatus(NamedTuple):
    """Who opened the round, and why."""

    opener: int
    entitled: int
    """Who had the right to open. It passes clockwise if they have folded or are all-in."""
    right: Literal["dealer", "button", "left", "blinds", "showing"]
    best_showing: int = 0
    """The value of the hand showing that gave the right."""
    by_suit: bool = False
    """Whether another hand showed the same ranks."""


@dataclass(frozen=True)
class Bet(PhaseBase):
    """A betting round, opened by the dealer, the player on their left, or the best hand showing."""

    opener: Literal["dealer", "left", "showing"] = "dealer"

    notation = "bet (left, showing)"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        return {"bet": cls(), "bet left": cls("left"), "bet showing": cls("showing")}.get(words)

    def __str__(self) -> str:
        return "bet" if self.opener == "dealer" else f"bet {self.opener}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        if self.opener == "showing" and not before.up:
            raise RulesError("no card is face up yet. Use 'bet'.")
        return before

    def begin(self, state: State) -> "BettingStage | None":
        state.rounds_begun += 1
        if len(_bettors_from(state, state.dealer)) < 2:
            return None
        if state.rules.blinds and state.rounds_begun == 1:
            after_blinds = (_post_blinds(state) + 1) % state.seats
            opener = next(iter(_bettors_from(state, after_blinds)), after_blinds)
            return BettingStage(state, BettingStatus(opener, after_blinds, "blinds"))
        return BettingStage(state, self._opening(state))

    def resample(self, history: HistoryReplay) -> None:
        """Betting hides nothing, so its events are copied from the log."""
        while isinstance(event := history.next_event, _BETTING_EVENTS):
            history.state.log.append(event)
            if isinstance(event, Folded):
                history.state.fold(event.seat)
            if isinstance(event, BettingMove):
                total = event.total if isinstance(event, BetMade | Raised) else 0
                history.actions.append(Action(event.seat, cast(ActionKind, event.kind), total))

    def _opening(self, state: State) -> BettingStatus:
        if self.opener == "dealer":
            opener = _bettors_from(state, state.button)[0]
            is_dealer = state.button == state.dealer
            return BettingStatus(opener, state.button, "dealer" if is_dealer else "button")
        if self.opener == "left":
            left = state.next_live(state.button, LEFT)
            return BettingStatus(_bettors_from(state, left)[0], left, "left")
        *_, second, best = state.weakest_showing_first()
        value, suit = state.rules.scorer.showing(state.upcards[best])
        second_value, second_suit = state.rules.scorer.showing(state.upcards[second])
        opener = _bettors_from(state, best)[0]
        by_suit = value == second_value and suit != second_suit
        return BettingStatus(opener, best, "showing", value, by_suit)


class BettingStage(Stage[BettingStatus]):
    def __init__(self, state: State, opening: BettingStatus) -> None:
        self._opening = opening
        self._limit = limit_for(state)
        self._highest = 0
        self._acted: set[int] = set()
        self._waiting = _bettors_from(state, opening.opener)
        if opening.right == "blinds":
            self._highest = state.rules.blinds[1]
            self._limit.note_big_blind(self._highest)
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
            state.fold(seat)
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
        self._next_turn(state)

    def status(self, state: State, seat: int | None) -> BettingStatus:
        return self._opening

    def copy(self) -> Self:
        other = super().copy()
        other._limit = copy(self._limit)
        other._acted, other._waiting = self._acted.copy(), self._waiting.copy()
        return other

    def _next_turn(self, state: State) -> None:
        if not self._waiting or len(state.live) == 1 or _is_unopposed(state, self._waiting[0]):
            self._close(state)
            return
        seat = self.turn = self._waiting.pop(0)
        owed = self._highest - state.wagers[seat]
        least, most = self._raise_span(state, seat, owed)
        self._decision = _decision(
            seat, min(owed, state.stacks[seat]), least, most, state.wagers[seat]
        )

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


def _is_unopposed(state: State, seat: int) -> bool:
    """Whether no other live player has chips or a greater wager."""
    for other in state.live:
        if other != seat and (state.stacks[other] or state.wagers[other] > state.wagers[seat]):
            return False
    return True


def seats_to_big_blind(seats: int) -> int:
    """How far left of the dealer the big blind sits. Of two players, the dealer posts the small."""
    return 1 if seats == 2 else 2


def _post_blinds(state: State) -> int:
    """Gives the big blind's seat. Nobody has folded yet."""
    big = (state.dealer + seats_to_big_blind(state.seats)) % state.seats
    small = (big - 1) % state.seats
    for seat, blind in zip((small, big), state.rules.blinds, strict=True):
        if chips := min(blind, state.stacks[seat]):
            _wager(state, seat, chips)
            state.log.append(BlindPosted(seat, chips, all_in=not state.stacks[seat]))
    return big


def _wager(state: State, seat: int, chips: int) -> None:
    state.pay(seat, chips)
    state.wagers[seat] += chips


@lru_cache(maxsize=4096)  # The same few come up again and again.
def _decision(seat: int, to_call: int, least: int, most: int, wagered: int) -> Decision:
    actions = [Action(seat, "fold"), Action(seat, "call")] if to_call else [Action(seat, "check")]
    if most:
        actions.append(Action(seat, "raise" if to_call or wagered else "bet", least))
    return Decision("bet", tuple(actions), to_call=to_call, least=least, most=most, wagered=wagered)

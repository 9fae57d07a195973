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

# The same few events come up again and again, and finding one is quicker than making it.
_checked, _folded, _called = lru_cache(Checked), lru_cache(Folded), lru_cache(Called)
_bet_made, _raised, _round_opened = lru_cache(BetMade), lru_cache(Raised), lru_cache(RoundOpened)


class BettingStatus(NamedTuple):
    """Who opened the round, and why."""

    opener: int
    entitled: int
    """Who had the right to open. It passes clockwise if they have folded or are all-in."""
    reason: Literal["dealer", "button", "left", "blinds", "showing", "named"]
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
        if self.opener == "showing" and before.is_known and not before.up:
            raise RulesError("no card is face up yet. Use 'bet'.")
        return before

    def begin(self, state: State) -> "BettingStage | None":
        state.rounds_begun += 1
        named, state.next_opener = state.next_opener, None
        if state.rules.blinds and state.rounds_begun == 1:
            return _open_with_blinds(state)
        opening = self._opening(state) if named is None else BettingStatus(named, named, "named")
        bettors = _bettors_from(state, opening.entitled)
        if len(bettors) < 2:
            return None
        if bettors[0] != opening.opener:
            opening = opening._replace(opener=bettors[0])
        return BettingStage(state, opening, bettors)

    def resample(self, history: HistoryReplay) -> None:
        """Copy the round's events from the log, since betting hides nothing."""
        while isinstance(event := history.next_event, _BETTING_EVENTS):
            history.state.log.append(event)
            if isinstance(event, Folded):
                history.state.fold(event.seat)
            if isinstance(event, BettingMove):
                total = event.total if isinstance(event, BetMade | Raised) else 0
                history.actions.append(Action(event.seat, cast(ActionKind, event.kind), total))

    def _opening(self, state: State) -> BettingStatus:
        """Who has the right to open, and opens unless they have folded or are all-in."""
        if self.opener == "dealer":
            button = state.button
            return BettingStatus(button, button, "dealer" if button == state.dealer else "button")
        if self.opener == "left":
            left = state.next_live(state.button, LEFT)
            return BettingStatus(left, left, "left")
        *_, second, best = state.weakest_showing_first()
        value, suit = state.scorer.showing(state.upcards[best])
        second_value, second_suit = state.scorer.showing(state.upcards[second])
        by_suit = value == second_value and suit != second_suit
        return BettingStatus(best, best, "showing", value, by_suit)


class BettingStage(Stage[BettingStatus]):
    """A betting round under way. `play` checks each bet against the `Decision` of the turn."""

    def __init__(self, state: State, opening: BettingStatus, bettors: list[int]) -> None:
        self._opening = opening
        self._limit = limit_for(state)
        self._highest = 0
        self._acted: set[int] = set()
        self._waiting = bettors
        if opening.reason == "blinds":
            self._highest = state.rules.blinds[1]
            self._limit.note_big_blind(self._highest)
        state.log.append(_round_opened(opening.opener, state.rounds_begun))
        self._next_turn(state)

    def decision(self, state: State, seat: int) -> Decision:
        return self._decision

    def play(self, state: State, action: Action) -> None:
        decision = self._decision
        seat, kind, total, _ = action
        if action not in decision.actions and not decision.allows(action):  # The first is quick.
            moves = ", ".join(move.partition(" ")[2] for move in decision.spelled_out())
            raise IllegalActionError(f"p{seat + 1} may only: {moves}.")
        state.fresh[seat] = ()
        self._acted.add(seat)
        if kind == "check":
            state.log.append(_checked(seat))
        elif kind == "fold":
            state.fold(seat)
            state.log.append(_folded(seat))
        elif kind == "call":
            state.wager(seat, decision.to_call)
            state.log.append(_called(seat, decision.to_call, not state.stacks[seat]))
        else:
            state.wager(seat, total - decision.wagered)
            event = _bet_made if kind == "bet" else _raised
            state.log.append(event(seat, total, not state.stacks[seat]))
            self._limit.note_raise(self._highest, total)
            self._highest = total
            self._waiting = _bettors_from(state, seat + 1)
            if state.stacks[seat]:
                self._waiting.pop()  # The raiser comes last.
        self._next_turn(state)

    def status(self, state: State, seat: int | None) -> BettingStatus:
        return self._opening

    def copy(self) -> Self:
        other = super().copy()
        other._limit = copy(self._limit)
        other._acted, other._waiting = self._acted.copy(), self._waiting.copy()
        return other

    def _next_turn(self, state: State) -> None:
        """Close the round, or make the next decision, with the limit's range cut to the stacks."""
        waiting = self._waiting
        if not waiting or _is_unopposed(state, waiting[0]):
            self._close(state)
            return
        seat = self.turn = waiting.pop(0)
        stack, wagered = state.stacks[seat], state.wagers[seat]
        owed = self._highest - wagered
        if stack <= owed:
            self._decision = _decision(seat, stack, *NO_RAISE, wagered)
        elif not self._could_be_called(state, seat):
            self._decision = _decision(seat, owed, *NO_RAISE, wagered)
        else:
            least, most = self._limit.raise_range(state, self._highest, owed, seat in self._acted)
            if most > (all_in := stack + wagered):
                least, most = min(least, all_in), all_in
            self._decision = _decision(seat, owed, least, most, wagered)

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
    """The live seats that have chips, clockwise from `first`."""
    return list(filter(state.stacks.__getitem__, state.live_from(first)))


def _is_unopposed(state: State, seat: int) -> bool:
    """Whether no other live player has chips or a greater wager."""
    for other in state.live:
        if other != seat and (state.stacks[other] or state.wagers[other] > state.wagers[seat]):
            return False
    return True


def seats_to_big_blind(seats: int) -> int:
    """How far left of the dealer the big blind sits. Of two players, the dealer posts the small."""
    return 1 if seats == 2 else 2


def _open_with_blinds(state: State) -> BettingStage | None:
    """Post the blinds and begin the first round, unless it is skipped."""
    if len(_bettors_from(state, state.dealer)) < 2:
        return None
    small = state.dealer if state.seats == 2 else state.next_live(state.dealer, LEFT)
    big = state.next_live(small, LEFT)  # A designer's phase may have folded someone.
    for seat, blind in zip((small, big), state.rules.blinds, strict=True):
        if chips := min(blind, state.stacks[seat]):
            state.wager(seat, chips)
            state.log.append(BlindPosted(seat, chips, all_in=not state.stacks[seat]))
    after_blinds = (big + 1) % state.seats
    bettors = _bettors_from(state, after_blinds)
    opener = bettors[0] if bettors else after_blinds
    return BettingStage(state, BettingStatus(opener, after_blinds, "blinds"), bettors)


@lru_cache(maxsize=4096)  # The same few come up again and again.
def _decision(seat: int, to_call: int, least: int, most: int, wagered: int) -> Decision:
    actions = [Action(seat, "fold"), Action(seat, "call")] if to_call else [Action(seat, "check")]
    if most:
        actions.append(Action(seat, "raise" if to_call or wagered else "bet", least))
    return Decision("bet", tuple(actions), to_call=to_call, least=least, most=most, wagered=wagered)

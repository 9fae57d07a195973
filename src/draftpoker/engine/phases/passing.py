"""The pass draft: keep a card, pass the pack. Everyone with a pack waiting may pick."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

from draftpoker.engine.actions import Action, Decision, picks
from draftpoker.engine.cards.card import Card, without
from draftpoker.engine.errors import IllegalActionError, RulesError, quoted
from draftpoker.engine.events import PacksDealt, PassingEnded
from draftpoker.engine.log import Look
from draftpoker.engine.phases.base import CardCounts, PhaseBase, Stage
from draftpoker.engine.resampling.history_replay import HistoryReplay
from draftpoker.engine.rules.options import Direction, direction_named
from draftpoker.engine.state import State


@dataclass(frozen=True)
class DealPacks(PhaseBase):
    """Deal each live player a face-down pack. What is left of earlier packs leaves play."""

    size: int

    notation = "packs N"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(r"packs ([1-9]|10)", words)
        return cls(int(found[1])) if found else None

    def __str__(self) -> str:
        return f"packs {self.size}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return before._replace(in_pack=self.size).plus(drawn=self.size)

    def begin(self, state: State) -> None:
        for seat in state.live:
            state.discard_packs(seat)
        for seat in state.live:
            state.packs[seat] = ((state.packs_dealt, tuple(sorted(state.draw(self.size)))),)
            state.packs_dealt += 1
        state.log.append(PacksDealt(self.size))


@dataclass(frozen=True)
class PassDraft(PhaseBase):
    """Keep `keep` cards of a pack and pass the rest, until everyone has gained `picks`."""

    picks: int
    keep: int = 1
    up: bool = False
    """Whether the cards gained turn face up when the phase ends."""
    direction: Direction | None = None

    notation = "pass N (keep N) (up) (left, right)"
    passes_cards = True

    def __post_init__(self) -> None:
        if isinstance(self.up, str):
            raise RulesError(f"PassDraft's up must be True or False, not {quoted(self.up)}.")

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(r"pass ([1-9]|10)(?: keep ([1-9]|10))?( up)?(?: (left|right))?", words)
        if not found:
            return None
        return cls(int(found[1]), int(found[2] or 1), bool(found[3]), direction_named(found[4]))

    def __str__(self) -> str:
        keep = f" keep {self.keep}" if self.keep != 1 else ""
        return f"pass {self.picks}{keep}{' up' if self.up else ''} {self.direction or ''}".strip()

    def count_cards(self, before: CardCounts) -> CardCounts:
        if self.picks % self.keep:
            raise RulesError(
                f"its count is of cards, and {self.picks} cannot be kept {self.keep} at a time. "
                f"Make it a multiple of {self.keep}, or take out 'keep'."
            )
        if self.picks > before.in_pack:
            raise RulesError(
                f"the packs hold {before.in_pack} cards. "
                f"Put 'packs {self.picks}' or larger before it."
            )
        after = before.plus(in_pack=-self.picks)
        return after.plus(up=self.picks) if self.up else after.plus(down=self.picks)

    def begin(self, state: State) -> "PassingStage":
        return PassingStage(state, self)


_passing_ended = cache(PassingEnded)  # Finding an event is quicker than making it.


class PassingStatus(NamedTuple):
    goal: int
    """How many cards the viewer, or else the first live seat, will hold when the phase ends."""
    passes_to: tuple[int, ...]
    """By seat, who gets its packs."""
    receives_from: tuple[int, ...]
    open_pack: int | None
    """Which pack the viewer is picking from, in the order dealt."""
    keep: int = 1
    """How many cards are kept of each pack."""


class PassingStage(Stage[PassingStatus]):
    def __init__(self, state: State, phase: PassDraft) -> None:
        step = state.step_toward(phase.direction)
        self._phase = phase
        self._goals = [held + phase.picks for held in state.held]
        self._passes_to, self._receives_from = state.neighbours(step), state.neighbours(-step)
        _, first_pack = state.packs[state.live[0]][0]
        if len(first_pack) == phase.keep:  # Every pack is the same size.
            for seat in state.live:
                self._take_whole_pack(state, seat)
        self._move_on(state, state.live_from(state.button)[0])

    def can_act(self, state: State, seat: int) -> bool:
        return state.packs[seat] != () and len(state.cards[seat]) < self._goals[seat]

    def decision(self, state: State, seat: int) -> Decision:
        _, pack = state.packs[seat][0]
        return Decision("pack", picks(seat, pack), pack)

    def play(self, state: State, action: Action) -> None:
        seat, kind, _, card = action
        _, pack = state.packs[seat][0]
        if kind != "pick" or card is None or card not in pack:
            raise IllegalActionError(f"p{seat + 1} must pick a card that is in their pack.")
        state.fresh[seat] = ()
        self._keep(state, seat, card)
        if len(pack) == self._phase.keep + 1:
            self._take_whole_pack(state, seat)
            self._take_whole_pack(state, self._passes_to[seat])
        self._move_on(state, seat)

    def status(self, state: State, seat: int | None) -> PassingStatus:
        open_pack = None
        if seat is not None and self.can_act(state, seat):
            open_pack, _ = state.packs[seat][0]
        goal = self._goals[seat if seat in state.live else state.live[0]]
        return PassingStatus(
            goal, self._passes_to, self._receives_from, open_pack, self._phase.keep
        )

    def resampled_move(self, history: HistoryReplay) -> Action | None:
        state, viewer, decision = history.state, history.viewer, history.view.decision
        seat = self.turn
        assert seat is not None
        if history.is_at_last_phase:  # Rivals pick no more than the viewer's packs need.
            if not history.looks_to_come and self.can_act(state, viewer) == bool(decision):
                if decision:
                    _, pack = state.packs[viewer][0]
                    history.faces.see(pack, decision.cards)
                return None
            seat = viewer
            while not self.can_act(state, seat):
                seat = self._receives_from[seat]
        _, pack = state.packs[seat][0]
        return history.pick(seat, pack, will_show=self._phase.up)

    def _keep(self, state: State, seat: int, card: Card) -> None:
        waiting = state.packs[seat]
        origin, pack = waiting[0]
        rest, neighbour = without(pack, card), None
        state.cards[seat] += (card,)
        state.packs[seat] = waiting[1:]
        if self._phase.keep > 1 and self._is_part_way(state, seat):
            state.packs[seat] = ((origin, rest), *waiting[1:])
        elif rest:
            neighbour = self._passes_to[seat]
            state.packs[neighbour] += ((origin, rest),)
        state.looks[seat] += (Look("pack", origin, pack, card, neighbour, len(state.log)),)

    def _is_part_way(self, state: State, seat: int) -> bool:
        """Whether the seat has more to keep of the pack that it has begun."""
        return (self._goals[seat] - len(state.cards[seat])) % self._phase.keep != 0

    def _take_whole_pack(self, state: State, seat: int) -> None:
        """Give the seat its next pack, if that leaves it no choice."""
        if not self.can_act(state, seat):
            return
        _, pack = state.packs[seat][0]
        if len(pack) == self._phase.keep and not self._is_part_way(state, seat):
            for card in pack:
                self._keep(state, seat, card)
            state.fresh[seat] += pack
            state.undo_barrier += 1

    def _move_on(self, state: State, seat: int) -> None:
        """Stay with `seat` while it can pick, then follow the packs: that takes fewest sittings."""
        for _ in state.live:
            if self.can_act(state, seat):
                self.turn = seat
                return
            seat = self._passes_to[seat]
        self.turn = None
        for seat in state.live:
            state.held[seat] = self._goals[seat]
        state.log.append(_passing_ended(self._goals[state.live[0]]))
        if self._phase.up:
            for seat in state.live:
                state.turn_up(seat, tuple(sorted(state.cards[seat][-self._phase.picks :])))

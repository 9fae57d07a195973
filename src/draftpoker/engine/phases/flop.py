"""The flop draft: face-up cards, taken in order of the hands showing."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, Self

from draftpoker.engine.actions import Action, Decision, picks
from draftpoker.engine.cards.card import format_cards, without
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.events import FlopDealt, FlopPicked
from draftpoker.engine.phases.base import CardCounts, PhaseBase, Stage
from draftpoker.engine.resampling.history_replay import HistoryReplay
from draftpoker.engine.rules.options import Options
from draftpoker.engine.state import State


@dataclass(frozen=True)
class FlopDraft(PhaseBase):
    """Fill the face-up flop, and take a card a lap. Every second lap runs backward."""

    laps: int = 1

    notation = "flop (N)"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(r"flop(?: ([1-9]|10))?", words)
        return cls(int(found[1] or 1)) if found else None

    def __str__(self) -> str:
        return "flop" if self.laps == 1 else f"flop {self.laps}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return before.plus(up=self.laps, drawn=self.laps)

    def cards_set_aside(self, rules: Options) -> int:
        return rules.spare_cards

    def begin(self, state: State) -> "FlopStage":
        return FlopStage(state, self.laps)


_picked = cache(FlopPicked)  # Finding an event is quicker than making it.


class FlopStatus(NamedTuple):
    still_to_pick: tuple[int, ...]
    """The seats yet to pick, from the one whose turn it is."""


class FlopStage(Stage[FlopStatus]):
    def __init__(self, state: State, laps: int) -> None:
        missing = laps * len(state.live) + state.rules.spare_cards - len(state.flop)
        state.flop += state.draw(max(missing, 0))  # A designer's phase may have left plenty.
        state.grid = ()
        state.log.append(FlopDealt(state.flop))
        order = state.weakest_showing_first()
        if state.rules.draft_order == "strongest-first":
            order.reverse()
        snake = [seat for lap in range(laps) for seat in (order[::-1] if lap % 2 else order)]
        self._still_to_pick = state.draft_order = tuple(snake)
        self.turn = order[0]

    def decision(self, state: State, seat: int) -> Decision:
        return Decision("flop", picks(seat, state.flop), state.flop)

    def play(self, state: State, action: Action) -> None:
        seat, kind, _, card = action
        if kind != "pick" or card is None or card not in state.flop:
            flop = format_cards(state.flop)
            raise IllegalActionError(f"p{seat + 1} must pick a card of the flop: {flop}.")
        state.flop = without(state.flop, card)
        state.fresh[seat] = ()
        state.gain(seat, card, face_up=True)
        state.log.append(_picked(seat, card))
        self._still_to_pick = self._still_to_pick[1:]
        if self._still_to_pick:
            self.turn = self._still_to_pick[0]
        else:
            self.turn, state.draft_order = None, ()

    def status(self, state: State, seat: int | None) -> FlopStatus:
        return FlopStatus(self._still_to_pick)

    def resampled_move(self, history: HistoryReplay) -> Action | None:
        event = history.next_event
        if not isinstance(event, FlopPicked):
            return None
        return Action(
            event.seat, "pick", card=history.faces.place_of(event.card, history.state.flop)
        )

"""The flop draft: one face-up card each, in order of the hands showing."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from draftpoker.engine.actions import Action, Decision, picks
from draftpoker.engine.cards.card import format_cards, without
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.events import FlopDealt, FlopPicked
from draftpoker.engine.phases.base import CardCounts, PhaseBase, Stage
from draftpoker.engine.rules.options import Options
from draftpoker.engine.state import State


@dataclass(frozen=True)
class FlopDraft(PhaseBase):
    """Fill the face-up flop, and take one card each in order of the hands showing."""

    notation = "flop"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        return cls() if words == "flop" else None

    def __str__(self) -> str:
        return "flop"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return before.plus(up=1, drawn=1)

    def cards_set_aside(self, rules: Options) -> int:
        return rules.spare_cards

    def begin(self, state: State) -> "FlopStage":
        return FlopStage(state)


class FlopStatus(NamedTuple):
    still_to_pick: tuple[int, ...]
    """In order, from the player whose turn it is."""


class FlopStage(Stage[FlopStatus]):
    def __init__(self, state: State) -> None:
        missing = len(state.live) + state.rules.spare_cards - len(state.flop)
        state.flop += state.draw(missing)
        state.log.append(FlopDealt(state.flop))
        order = state.weakest_showing_first()
        if state.rules.draft_order == "strongest-first":
            order.reverse()
        self._still_to_pick = state.draft_order = tuple(order)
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
        state.log.append(FlopPicked(seat, card))
        self._still_to_pick = self._still_to_pick[1:]
        if self._still_to_pick:
            self.turn = self._still_to_pick[0]
        else:
            self.turn, state.draft_order = None, ()

    def status(self, state: State, seat: int | None) -> FlopStatus:
        return FlopStatus(self._still_to_pick)

"""The board: face-up cards that join every hand."""

import re
from dataclasses import dataclass
from typing import Self

from draftpoker.engine.events import BoardDealt
from draftpoker.engine.phases.base import CardCounts, PhaseBase
from draftpoker.engine.state import State


@dataclass(frozen=True)
class Board(PhaseBase):
    """Deal cards face up in the middle, for everyone to use."""

    cards: int

    notation = "board N"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(r"board ([1-9])", words)
        return cls(int(found[1])) if found else None

    def __str__(self) -> str:
        return f"board {self.cards}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return before.plus(board=self.cards)

    def begin(self, state: State) -> None:
        cards = state.draw(self.cards)
        state.board += cards
        state.log.append(BoardDealt(cards))

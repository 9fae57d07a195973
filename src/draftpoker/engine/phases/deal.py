"""Cards that come with no choice: the deal, and the board."""

import re
from dataclasses import dataclass
from typing import Self

from draftpoker.engine.events import BoardDealt, CardsDealt
from draftpoker.engine.phases.base import CardCounts, PhaseBase
from draftpoker.engine.resampling.history_replay import HistoryReplay
from draftpoker.engine.state import State


@dataclass(frozen=True)
class Deal(PhaseBase):
    """Deal each live player cards face down, then face up."""

    down: int = 0
    up: int = 0

    notation = "deal N down N up"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(r"deal(?= )(?: ([1-9]|10) down)?(?: ([1-9]|10) up)?", words)
        return cls(int(found[1] or 0), int(found[2] or 0)) if found else None

    def __str__(self) -> str:
        down = f" {self.down} down" if self.down else ""
        up = f" {self.up} up" if self.up else ""
        return f"deal{down}{up}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return before.plus(down=self.down, up=self.up, drawn=self.down + self.up)

    def begin(self, state: State) -> None:
        for seat in state.live:
            cards = state.draw(self.down + self.up)
            for card in cards[: self.down]:
                state.gain_unseen(seat, card, "deal")
            upcards = cards[self.down :]
            for card in upcards:
                state.gain(seat, card, face_up=True)
            state.log.append(CardsDealt(seat, self.down, upcards))

    def resample(self, history: HistoryReplay) -> None:
        super().resample(history)
        for seat in history.state.live:
            history.guesser.note_deal(seat, history.state.face_down(seat))


@dataclass(frozen=True)
class Board(PhaseBase):
    """Deal cards face up in the middle, for everyone to use."""

    cards: int

    notation = "board N"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(r"board ([1-9]|10)", words)
        return cls(int(found[1])) if found else None

    def __str__(self) -> str:
        return f"board {self.cards}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return before.plus(board=self.cards)

    def begin(self, state: State) -> None:
        cards = state.draw(self.cards)
        state.board += cards
        state.log.append(BoardDealt(cards))

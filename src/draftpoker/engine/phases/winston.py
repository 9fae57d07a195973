"""The Winston draft: look at three piles in turn, and take one card."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from draftpoker.engine.actions import Action, Decision, picks
from draftpoker.engine.cards.card import Card, without
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.events import PilePassed, PilePicked, StockPicked
from draftpoker.engine.log import Look
from draftpoker.engine.phases.base import CardCounts, PhaseBase, Stage
from draftpoker.engine.resampling.history_replay import HistoryReplay
from draftpoker.engine.rules.options import Options
from draftpoker.engine.state import State

PILES = 3
PILE_LIMIT = 3


@dataclass(frozen=True)
class WinstonDraft(PhaseBase):
    """Take turns at three face-down piles until everyone has gained `picks` cards."""

    picks: int

    notation = "winston N"

    @classmethod
    def parse(cls, words: str) -> Self | None:
        found = re.fullmatch(r"winston ([1-9]|10)", words)
        return cls(int(found[1])) if found else None

    def __str__(self) -> str:
        return f"winston {self.picks}"

    def count_cards(self, before: CardCounts) -> CardCounts:
        return before.plus(down=self.picks, drawn=self.picks)

    def cards_set_aside(self, rules: Options) -> int:
        return PILES * PILE_LIMIT

    def begin(self, state: State) -> "WinstonStage":
        return WinstonStage(state, self.picks)


class WinstonStatus(NamedTuple):
    next_pile: int | None
    """Where a pass leads, from 0; None for the stock."""


class WinstonStage(Stage[WinstonStatus]):
    def __init__(self, state: State, picks: int) -> None:
        if not state.piles:
            state.piles = [state.draw(1) for _ in range(PILES)]
        self._turns = state.live_from(state.dealer + 1) * picks
        self.turn = self._turns[0]

    def decision(self, state: State, seat: int) -> Decision:
        pile = tuple(sorted(state.piles[state.pile]))
        return Decision("pile", (*picks(seat, pile), Action(seat, "pass")), pile)

    def play(self, state: State, action: Action) -> None:
        seat, kind, _, card = action
        pile = state.piles[state.pile]
        if kind != "pass" and (kind != "pick" or card not in pile):
            raise IllegalActionError(
                f"p{seat + 1} must pass, or pick a card that is in pile {state.pile + 1}."
            )
        state.fresh[seat] = ()
        look = Look("pile", state.pile, tuple(sorted(pile)), card, None, len(state.log))
        state.looks[seat] += (look,)
        if card is None:
            self._pass(state, seat)
        else:
            self._pick(state, seat, card)

    def status(self, state: State, seat: int | None) -> WinstonStatus:
        following = state.pile + 1
        return WinstonStatus(following if following < PILES else None)

    def resampled_move(self, history: HistoryReplay) -> Action | None:
        event, pile = history.next_event, history.state.piles[history.state.pile]
        if isinstance(event, PilePicked):
            return history.pick(event.seat, pile)
        if isinstance(event, PilePassed):
            return Action(event.seat, "pass")
        if history.view.decision:
            history.faces.see(pile, history.view.decision.cards)
        return None

    def _pick(self, state: State, seat: int, card: Card) -> None:
        state.log.append(PilePicked(seat, state.pile))
        state.stock += without(state.piles[state.pile], card)
        state.piles[state.pile] = state.draw(1)
        state.gain(seat, card)
        self._end_turn(state)

    def _pass(self, state: State, seat: int) -> None:
        state.log.append(PilePassed(seat, state.pile))
        if len(state.piles[state.pile]) < PILE_LIMIT:
            state.piles[state.pile] += state.draw(1)
        state.pile += 1
        if state.pile == PILES:
            state.gain_unseen(seat, state.draw(1)[0], "stock")
            state.log.append(StockPicked(seat))
            self._end_turn(state)

    def _end_turn(self, state: State) -> None:
        state.pile = 0
        self._turns = self._turns[1:]
        self.turn = self._turns[0] if self._turns else None

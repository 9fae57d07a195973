"""Following a hand move by move, for what cannot be told from its ending."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from draftpoker.bots.players.casual import Casual
from draftpoker.bots.value_model.picking import card_scores
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import Hand
from draftpoker.engine.pots import Outcome
from draftpoker.engine.view import View
from draftpoker.game.pace import Pace

CLEARLY_BETTER = 0.3 * UNIT
"""About a third more in the odds of winning."""


class Watcher:
    """With a `judge`, it also weighs the cards of each pick."""

    def __init__(self, judge: Casual | None, *, keeps_moves: bool) -> None:
        self.pace, self.judge = Pace(), judge
        self.picks = self.pack_picks = self.forced = self.clear = 0
        self.moves: list[tuple[View, Action]] = []
        self._keeps_moves = keeps_moves

    def note(self, view: View, action: Action) -> None:
        self.pace.note(view)
        if self._keeps_moves:
            self.moves.append((view, action))
        decision = view.decision
        if decision is None or not decision.changes_hand:
            return
        self.picks += 1
        self.pack_picks += decision.kind == "pack"
        if len(decision.actions) == 1:
            self.forced += 1
        elif self.judge:
            *_, second, best = sorted(card_scores(self.judge.features(view), decision, Random(0)))
            self.clear += best - second >= CLEARLY_BETTER


class Played(NamedTuple):
    hand: Hand
    outcome: Outcome
    views: list[View]
    """By seat, at the end."""
    seating: Sequence[str]
    watcher: Watcher
    timed_seconds: float | None = None
    """How long it took at a table with people."""

    @classmethod
    def of(
        cls, hand: Hand, seating: Sequence[str], watcher: Watcher, seconds: float | None = None
    ) -> "Played":
        assert hand.outcome
        views = [hand.view(seat) for seat in range(len(seating))]
        return cls(hand, hand.outcome, views, seating, watcher, seconds)

    def showdown_values(self) -> list[int]:
        """Best first. In hi-lo, they are the high hands'."""
        return sorted((hand.main.value for hand in self.outcome.shown.values()), reverse=True)

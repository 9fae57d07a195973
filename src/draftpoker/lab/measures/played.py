"""A finished hand as measures see it, with what was noted while it was played."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from draftpoker.bots.players.casual import Casual
from draftpoker.bots.value_model.picking import card_scores
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action
from draftpoker.engine.events import BettingMove, Folded, RoundOpened
from draftpoker.engine.hand import Hand
from draftpoker.engine.pots import Outcome
from draftpoker.engine.view import View
from draftpoker.game.pace import Pace
from draftpoker.lab.measures.suspense import Suspense, suspense_of

CLEARLY_BETTER = 0.3 * UNIT
"""The lead in value that makes a pick clear: about a third more in the odds of winning."""


class Watcher:
    """A count of the moves of a hand, as they are made. A `judge` also weighs each pick."""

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


@dataclass
class PlayedHand:
    """A finished hand, and the facts about it that several measures share."""

    hand: Hand
    seating: Sequence[str]
    """By seat, the name of its bot or player."""
    watcher: Watcher
    timed_minutes: float | None = None
    """How long it took at a table with people."""
    ablation: str | None = None

    def __post_init__(self) -> None:
        assert self.hand.outcome
        self.outcome: Outcome = self.hand.outcome
        self.views = [self.hand.view(seat) for seat in range(len(self.seating))]
        self.rules, self.log, self.pace = self.views[0].rules, self.views[0].log, self.watcher.pace
        self.pot, self.big_bet = sum(self.outcome.won), self.rules.late_bet
        dealer, seats = self.views[0].dealer, len(self.seating)
        self.from_the_dealer = [(dealer + place) % seats for place in range(seats)]

    @cached_property
    def showdown_values(self) -> list[int]:
        """The values of the hands shown down, best first. In hi-lo, they are the high hands'."""
        return sorted((hand.main.value for hand in self.outcome.shown.values()), reverse=True)

    @cached_property
    def suspense(self) -> Suspense | None:
        winner = self.outcome.pots[0].shares[0].seat
        return suspense_of(self.views, winner, sum(self.rules.cards_gained))

    @cached_property
    def unasked_picks(self) -> int:
        """How many cards came at the ends of packs, with no decision at all."""
        looks = [look for view in self.views for look in view.looks if look.source == "pack"]
        return len(looks) - self.watcher.pack_picks

    @cached_property
    def folds_by_round(self) -> dict[int, dict[int, bool]]:
        """By round, whether each seat that acted in it folded."""
        rounds: dict[int, dict[int, bool]] = {}
        for event in self.log:
            if isinstance(event, RoundOpened):
                folded = rounds[event.number] = {}
            elif isinstance(event, BettingMove):
                folded[event.seat] = isinstance(event, Folded)
        return rounds

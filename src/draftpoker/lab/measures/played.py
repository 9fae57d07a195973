"""A finished hand as measures see it, with what was noted while it was played."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from draftpoker.bots.players.casual import Casual
from draftpoker.bots.value_model.picking import card_scores
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.events import BettingMove, Folded, FoldedByOption, OptionChosen, RoundOpened
from draftpoker.engine.hand import Hand
from draftpoker.engine.phases.limits import big_bet_of
from draftpoker.engine.pots import Outcome
from draftpoker.engine.view import View
from draftpoker.game.pace import Pace

CLEARLY_BETTER = 0.3 * UNIT
"""The lead in value that makes a pick clear: about a third more in the odds of winning."""


class Watcher:
    """A count of the moves of a hand, as they are made. A `judge` also weighs each pick."""

    def __init__(self, judge: Casual | None, *, keeps_moves: bool) -> None:
        self.pace, self.judge = Pace(), judge
        self.picks = self.pack_picks = self.option_picks = self.forced = self.clear = 0
        self.could_bet = False
        self.moves: list[tuple[View, Action]] = []
        self._keeps_moves = keeps_moves

    def note(self, view: View, action: Action) -> None:
        self.pace.note(view)
        if self._keeps_moves or view.rules.custom_phases:
            self.moves.append((view, action))
        decision = view.decision
        assert decision
        if decision.is_bet:
            self.could_bet |= decision.most > 0
            return
        if decision.options:
            option = decision.options[action.amount - 1]
            self.could_bet |= any(each.pay or each.fold for each in decision.options)
            self.option_picks += bool(option.take or option.give or option.draw)
        if not decision.changes_hand:
            return
        self.picks += 1
        self.pack_picks += decision.kind == "pack"
        if len(decision.actions) == 1:
            self.forced += 1
        elif self.judge:
            self.clear += _is_clear(self.judge, view, decision)


def _is_clear(judge: Casual, view: View, decision: Decision) -> bool:
    """Whether one choice is clearly best. Options that do the same to a hand count as one."""
    scores = card_scores(judge.features(view), decision, Random(0))
    if decision.options:
        effects = map(decision.effect, decision.actions)
        scores = list(dict(zip(effects, scores, strict=True)).values())
    best, *others = sorted(scores, reverse=True)
    return bool(others) and best - others[0] >= CLEARLY_BETTER


@dataclass
class PlayedHand:
    """A finished hand, and the facts about it that several measures share."""

    hand: Hand
    seating: Sequence[str]
    """By seat, the name of its bot or player."""
    watcher: Watcher
    timed_minutes: float | None = None
    """How long it took at a table with people."""

    def __post_init__(self) -> None:
        assert self.hand.outcome
        self.outcome: Outcome = self.hand.outcome
        self.views = [self.hand.view(seat) for seat in range(len(self.seating))]
        self.rules, self.log, self.pace = self.views[0].rules, self.views[0].log, self.watcher.pace
        self.pot, self.big_bet = sum(self.outcome.won), big_bet_of(self.rules)
        dealer, seats = self.views[0].dealer, len(self.seating)
        self.from_the_dealer = [(dealer + place) % seats for place in range(seats)]

    @property
    def has_usual_ranking(self) -> bool:
        """Whether the first scoring is built in. Measures of kinds of hand go by that one."""
        return self.rules.scorer.sides[0] not in self.rules.scorer.custom

    @cached_property
    def views_over_time(self) -> list[list[View]]:
        """By seat, its view at each of its moves and at the end. Only custom phases keep them."""
        moves = self.watcher.moves
        return [[*(v for v, _ in moves if v.seat == last.seat), last] for last in self.views]

    @cached_property
    def showdown_values(self) -> list[int]:
        """The values of the hands shown down, best first. In hi-lo, they are the high hands'."""
        if not self.has_usual_ranking:
            return []
        return sorted((hand.main.value for hand in self.outcome.shown.values()), reverse=True)

    @cached_property
    def has_a_price_paid(self) -> bool:
        log = self.log if self.rules.custom_phases else ()
        return any(type(event) is OptionChosen and event.paid for event in log)

    @cached_property
    def unasked_picks(self) -> int:
        """How many cards came with no decision at all: the ends of packs, and lone options."""
        looks = [look for view in self.views for look in view.looks if look.source == "pack"]
        options = [
            event
            for event in (self.log if self.rules.custom_phases else ())
            if type(event) is OptionChosen and event.moves_cards
        ]
        return len(looks) - self.watcher.pack_picks + len(options) - self.watcher.option_picks

    @cached_property
    def folds_by_round(self) -> dict[int, dict[int, bool]]:
        """By round, whether each seat that acted in it folded."""
        rounds: dict[int, dict[int, bool]] = {}
        for event in self.log:
            if isinstance(event, RoundOpened):
                folded = rounds[event.number] = {}
            elif isinstance(event, BettingMove) and type(event) is not FoldedByOption:
                folded[event.seat] = isinstance(event, Folded)
        return rounds

"""Measures of suspense: how each player's chance of winning moves as the cards come.

The deal is played again with nobody folding. Cards that come at once are one step.
"""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise
from math import fsum
from random import Random
from typing import NamedTuple

from draftpoker.bots.betting.chances import odds_against
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.players.untrained import Untrained
from draftpoker.bots.value_model.percentiles import Holding, chance_by_percentile
from draftpoker.bots.value_model.shares import showdown_shares
from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Card
from draftpoker.engine.hand import Hand
from draftpoker.engine.view import View
from draftpoker.lab.measures.measure import (
    NOT_OBSERVED,
    Headline,
    Measure,
    Observation,
    Section,
    Unit,
)
from draftpoker.lab.measures.replays import Deal, Replay

SUSPENSE = Section("suspense", "Suspense, with nobody folding")
CLEAR_LEAD = 0.1
"""How far a chance must pass the leader's, or an even share, to take the lead."""
_HANDS = 600

Chances = Sequence[float]
"""By seat, the share of the pot to expect."""


class Suspense(NamedTuple):
    lead_changes: int
    comebacks: bool
    """Whether a player who led half way through did not win."""
    settled: float
    """The share of the steps that had come when the last loser to lead lost the lead."""
    leader_wins: bool | None
    """Whether the likeliest winner at half way won. None if no card came after that."""
    dealer_wins: float
    first_wins: float
    """The share of the pot that went to the seat on the dealer's left."""


def suspense_of(steps: Sequence[Chances]) -> Suspense:
    """The suspense of a hand, from the chances at each step. The last step is the result."""
    leader: int | None = None
    leaders = []
    for chances in steps:
        to_beat = 1 / len(chances) if leader is None else chances[leader]
        if max(chances) >= to_beat + CLEAR_LEAD:
            leader = chances.index(max(chances))
        leaders.append(leader)
    is_upset = [each is not None and steps[-1][each] < max(steps[-1]) for each in leaders[:-1]]
    last_upset = max([step for step, upset in enumerate(is_upset, start=1) if upset], default=0)
    half_way = steps[(len(steps) - 1) // 2]
    favourite_wins = steps[-1][half_way.index(max(half_way))] == max(steps[-1])
    return Suspense(
        sum([before not in (None, after) for before, after in pairwise(leaders)]),
        bool(is_upset) and is_upset[(len(steps) - 1) // 2],
        (last_upset + 1) / len(steps),
        favourite_wins if len(steps) > 1 else None,
        *steps[-1][:2],
    )


def chances_by_step(deal: Deal) -> list[Chances]:
    """Everyone's chance whenever all have had new cards, and then their share of the pot."""
    hand, steps = _play_without_betting(deal)
    assert hand.outcome
    seats, shares = range(len(hand.stacks)), showdown_shares(hand.outcome, deal.record.rules.scorer)
    held = [[[]] * len(seats), *map(_cards_of, steps)]
    at_the_end = _cards_of([hand.view(seat) for seat in seats])
    return [
        _chances(views, deal.casual)
        for views, (before, now) in zip(steps, pairwise(held), strict=True)
        if now not in (before, at_the_end)
    ] + [[shares.get(seat, 0) for seat in seats]]


def _play_without_betting(deal: Deal) -> tuple[Hand, list[list[View]]]:
    """The hand, and every seat's view as each phase began and as each round of picks ended.

    People's own picks are made for as long as they can be. A fold may have changed the offers.
    """
    hand, rng, bot = deal.record.replay(0), Random(deal.seed), deal.casual or Untrained()
    seats = range(len(hand.stacks))
    picks = [deque[Action]() for _ in seats]
    for action in deal.record.actions:
        if action.kind not in ("check", "call", "fold", "bet", "raise"):
            picks[action.seat].append(action)
    steps: list[list[View]] = []
    last: View | None = None
    while not hand.finished:
        public = hand.view()
        is_level = len(set(public.held)) == 1
        if (
            not last
            or public.phase_index != last.phase_index
            or (is_level and public.held != last.held)
        ):
            steps.append([hand.view(seat, perfect_memory=True) for seat in seats])
            last = public
        seat = min(hand.to_act, key=public.held.__getitem__)  # So that nobody picks ahead.
        decision = hand.decision(seat)
        assert decision
        if decision.is_bet:
            hand.play(decision.check_or_call)
        elif picks[seat] and decision.allows(theirs := picks[seat].popleft()):
            hand.play(theirs)
        else:
            move = bot.act(hand.view(seat, perfect_memory=True), rng)
            hand.play(move if move in decision.staying_in else rng.choice(decision.staying_in))
    return hand, steps


def _cards_of(views: Sequence[View]) -> list[list[Card]]:
    return [sorted((view.cards or ()) + view.board) for view in views]


def _chances(views: Sequence[View], casual: Casual | None) -> Chances:
    """Each seat's own estimate, scaled so that they add up to one."""
    odds = [
        (_learned_odds(view, casual) if casual else _by_percentile(view)) * (view.seat in view.live)
        for view in views
    ]
    return [each / total if (total := fsum(odds)) else 1 / len(odds) for each in odds]


def _learned_odds(view: View, casual: Casual) -> float:
    features = casual.features(view._replace(decision=None))
    return 1 / fsum(odds_against(features, features.strength()).values())


def _by_percentile(view: View) -> float:
    return chance_by_percentile(view, Holding(view.cards or (), view.upcards[view.seat or 0]))


_REPLAY = Replay(lambda deal: suspense_of(chances_by_step(deal)), _HANDS)


def _measure(key: str, label: str, unit: Unit, headline: Headline | None = None) -> Measure:
    def observe(suspense: Suspense) -> Observation:
        return NOT_OBSERVED if (value := getattr(suspense, key)) is None else (value, 1)

    return Measure(SUSPENSE, key, label, observe, unit, headline, _REPLAY)


LEAD_CHANGES = _measure(
    "lead_changes",
    "lead changes",
    "mean",
    Headline("lead changes", 0.2, "more lead changes", "fewer lead changes", better="higher"),
)
COMEBACKS = _measure(
    "comebacks",
    "comebacks",
    "share",
    Headline("comebacks", 0.05, "more comebacks", "fewer comebacks", better="higher"),
)
SETTLED = _measure("settled", "cards out when settled", "share")
LEADER_WINS = _measure("leader_wins", "half-way leader wins", "share")
DEALER_WINS = _measure("dealer_wins", "the dealer wins", "share")
FIRST_WINS = _measure("first_wins", "the next seat wins", "share")

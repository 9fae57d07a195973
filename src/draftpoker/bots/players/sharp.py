"""The sharp bot: it imagines deals that fit what it has seen, and looks ahead in them."""

from collections.abc import Mapping, Sequence
from math import fsum
from random import Random
from typing import NamedTuple

from draftpoker.bots.betting.chances import (
    by_rival,
    can_be_counted,
    chances_by_action,
    counted,
    odds_against,
)
from draftpoker.bots.betting.equity import Contest
from draftpoker.bots.betting.parameters import STEADY, Style
from draftpoker.bots.betting.wagering import choose_wager
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.search.lookahead import Playout, total_share, try_out
from draftpoker.bots.value_model.features import Features
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.view import View

MOVES = 12_000
"""How many moves it imagines for one decision: about half a second's worth."""
_MOST_USEFUL_MOVES = 200_000
"""The largest budget used. More would change little, and would look like a hang."""
_CARDS_TRIED = 4
_ROUNDS_AHEAD_OF_A_PICK = 1
_HOPELESS = 0.25
"""The part of the best card's learned chance below which a card is not tried."""
_LEARNING_ON_A_PICK = 40
_LEARNING_ON_A_BET = 25
"""How many imagined deals the learned values count for."""


class Advice(NamedTuple):
    action: Action
    chance: float
    """The seat's expected share of the pot, if everyone still live goes to the showdown."""


class Sharp(Casual):
    def __init__(self, moves: int | None = None, style: Style = STEADY) -> None:
        super().__init__(style)
        self.moves = min(moves or MOVES, _MOST_USEFUL_MOVES)

    def act(self, view: View, rng: Random) -> Action:
        if view.rules.custom_phases:  # No deal of such a game can be imagined.
            return super().act(view, rng)
        return self.advise(view, rng).action

    def advise(self, view: View, rng: Random) -> Advice:
        decision, features = view.decision, self.features(view)
        assert decision
        if decision.is_bet:
            opponents = self.opponent_model(view)
            chance = opponents.chance(self._contests(features, decision, rng), self.style.respect)
            wager = choose_wager(view, chance, opponents.fraction_dealt, self.style, rng)
            return Advice(wager, chance)
        chances = self._chances_by_action(features, decision, rng)
        best = max(chances, key=chances.__getitem__)
        return Advice(best, chances[best])

    def _contests(self, features: Features, decision: Decision, rng: Random) -> list[Contest]:
        if can_be_counted(features):
            return counted(features)
        view, staying_in = features.view, decision.check_or_call
        [playouts] = try_out(features.model, view, [staying_in], self.moves, None, rng)
        wins = {seat: total_share(playouts, seat) for seat in view.live}
        odds = odds_against(features, features.strength())
        learned_wins = _LEARNING_ON_A_BET / (1 + fsum(odds.values()))
        own_wins = wins[staying_in.seat] + learned_wins
        return by_rival(
            {seat: (wins[seat] + learned_wins * odds[seat]) / own_wins for seat in odds}
        )

    def _chances_by_action(
        self, features: Features, decision: Decision, rng: Random
    ) -> dict[Action, float]:
        learned = chances_by_action(features, rng)
        tried = shortlist(learned, decision)[:_CARDS_TRIED]
        playouts = try_out(
            features.model, features.view, tried, self.moves, _ROUNDS_AHEAD_OF_A_PICK, rng
        )
        found = {
            action: blended_chance(learned[action], each, action.seat)
            for action, each in zip(tried, playouts, strict=True)
        }
        best = tried[0]
        # The rest stay as far behind the first choice as learning has them.
        return {a: found.get(a, found[best] * learned[a] / learned[best]) for a in learned}


def shortlist(learned: Mapping[Action, float], decision: Decision) -> list[Action]:
    """The choices of card that are worth playing out, in order of their learned chances."""
    best, *others = sorted(learned, key=learned.__getitem__, reverse=True)
    if not decision.changes_hand:
        return [best]
    return [best, *(each for each in others if learned[each] > _HOPELESS * learned[best])]


def blended_chance(learned: float, playouts: Sequence[Playout], seat: int) -> float:
    """A pick's chance: the weighted mean of its learned chance and of what its playouts won."""
    won = total_share(playouts, seat) + _LEARNING_ON_A_PICK * learned
    return won / (len(playouts) + _LEARNING_ON_A_PICK)

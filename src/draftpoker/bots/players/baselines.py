"""Bots that think about nothing, for measuring the others against. All pick at random."""

from random import Random

from draftpoker.engine.actions import Action
from draftpoker.engine.view import View


class RandomBot:
    """A bot that makes any legal move, and bets any legal amount."""

    def act(self, view: View, rng: Random) -> Action:
        decision = view.decision
        assert decision
        action = rng.choice(decision.actions)
        if action.kind in ("bet", "raise"):
            return decision.wager(rng.randint(decision.least, decision.most))
        return action


class Caller:
    """A bot that always checks or calls."""

    def act(self, view: View, rng: Random) -> Action:
        decision = view.decision
        assert decision
        if not decision.is_bet:
            return rng.choice(decision.actions)
        return decision.check_or_call


class Raiser:
    """A bot that always bets or raises the least, and calls when it cannot."""

    def act(self, view: View, rng: Random) -> Action:
        decision = view.decision
        assert decision
        return decision.actions[-1] if decision.is_bet else rng.choice(decision.actions)


class Absent:
    """A stand-in for someone who has gone. It checks or folds, and takes the first free choice."""

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        decision = view.decision
        if not decision.options:
            return decision.actions[0]
        return min(decision.actions, key=lambda action: decision.effect(action).paid)

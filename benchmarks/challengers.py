"""Simple strategies that a person might try on the bots."""

from random import Random

from draftpoker import Action, View
from draftpoker.bots.players.casual import Casual


class RandomPicker(Casual):
    """Bets as casual does, and picks cards and answers at random."""

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        if view.decision.changes_hand or view.decision.options:
            return rng.choice(view.decision.actions)
        return super().act(view, rng)


class Challenger(Casual):
    """Drafts as casual does, and bets by one simple rule."""

    def act(self, view: View, rng: Random) -> Action:
        decision = view.decision
        assert decision
        if decision.kind != "bet":
            return super().act(view, rng)
        chance = self.opponent_model(view).chance(self.contests(view), respect=1)
        if decision.most and self.attacks(view, chance):
            return decision.wager(decision.most)
        has_odds = chance * (view.pot + decision.to_call) > decision.to_call
        return decision.actions[1 if decision.to_call and has_odds else 0]

    def attacks(self, view: View, chance: float) -> bool:
        raise NotImplementedError


class Rock(Challenger):
    """Bets the most, and only with a likely winner."""

    def attacks(self, view: View, chance: float) -> bool:
        return chance > 0.7


class Thief(Challenger):
    """Bets the most whenever the last round is checked to it."""

    def attacks(self, view: View, chance: float) -> bool:
        is_last = view.phase_index == len(view.rules.phases) - 1
        return chance > 0.7 or (is_last and not any(view.wagers))


class Maniac(Challenger):
    """Bets the most at every turn."""

    def attacks(self, view: View, chance: float) -> bool:
        return True

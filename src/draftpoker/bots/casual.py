"""The casual bot."""

from random import Random

from draftpoker.engine.actions import Action
from draftpoker.engine.cards import Cards
from draftpoker.engine.ranking import evaluate
from draftpoker.engine.view import View


def rough_chance(view: View, rng: Random) -> float:
    cards: Cards = view.cards or ()
    mine = evaluate(cards)
    beaten = sum(mine >= evaluate(rng.sample(view.rules.full_deck, len(cards))) for _ in range(12))
    return float((beaten / 12) ** (2 * len(view.live) - 2))


class Casual:
    def act(self, view: View, rng: Random) -> Action:
        decision, cards = view.decision, view.cards or ()
        assert decision
        if decision.kind != "bet":
            best = max(decision.cards, key=lambda card: evaluate((*cards, card)))
            return Action(decision.actions[0].seat, "pick", card=best)
        chance = rough_chance(view, rng)
        if decision.most and chance > 0.7:
            return decision.actions[-1]
        worth_a_call = chance * (view.pot + decision.to_call) > decision.to_call
        return decision.actions[bool(decision.to_call) and worth_a_call]

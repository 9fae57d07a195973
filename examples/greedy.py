"""A bot of one's own: it takes whichever card makes the best hand now, and bets its good hands.

draftpoker simulate yoker --bots examples/greedy.py:Greedy,casual
"""

from random import Random

from draftpoker import Action, View, evaluate, parse_cards

GOOD_HAND = evaluate(parse_cards("2c 2d 2h"))


class Greedy:
    def act(self, view: View, rng: Random) -> Action:
        decision, cards = view.decision, view.cards or ()
        assert decision
        if decision.kind != "bet":
            picks = [action for action in decision.actions if action.card]
            return max(picks, key=lambda pick: evaluate([*cards, pick.card]))
        if decision.most and evaluate(cards) >= GOOD_HAND:
            return decision.wager(decision.least)
        return next(action for action in decision.actions if action.kind in ("check", "call"))

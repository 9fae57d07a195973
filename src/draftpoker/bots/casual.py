"""The casual bot: it plays by learned values, quickly enough for bulk simulation."""

from math import exp
from random import Random

from draftpoker.bots.keys import SUIT_BITS
from draftpoker.bots.learning.library import values_for
from draftpoker.bots.learning.outlook import Game, Outlook
from draftpoker.bots.learning.picking import card_scores, key_after, outlook_for
from draftpoker.bots.learning.values import UNIT
from draftpoker.bots.wagering import STEADY, Style, choose_wager, claims, doubt
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.ranking import evaluate, evaluate_lowball
from draftpoker.engine.view import View

_FOUR_OF_A_KIND = 4 * UNIT
_PICKED_TO_FIT = 2.5
"""A rival chose its upcards to go with its hole card, so the two fit more often than by chance."""


class Casual:
    def __init__(self, style: Style = STEADY) -> None:
        self.style = style
        self._game: Game | None = None

    def act(self, view: View, rng: Random) -> Action:
        decision = view.decision
        assert decision
        outlook = self.outlook(view)
        if decision.kind != "bet":
            scores = self.scores(outlook, decision, rng)
            return decision.actions[scores.index(max(scores))]
        return choose_wager(view, decision, self.chance(outlook), self.style, rng)

    def game(self, view: View) -> Game:
        if self._game is None or self._game.rules is not view.rules:
            self._game = Game(view.rules, values_for(view.rules))
        return self._game

    def outlook(self, view: View) -> Outlook:
        assert view.decision
        return outlook_for(self.game(view), view, view.decision)

    def scores(self, outlook: Outlook, decision: Decision, rng: Random) -> list[int]:
        """For each of the decision's cards."""
        scores = card_scores(outlook, decision, rng)
        if outlook.view.rules.scoring != "low":
            for at, action in enumerate(decision.actions):
                # Early in a hand, four of a kind is too rare for self-play to learn its worth.
                if outlook.game.ranks[key_after(outlook, action) >> SUIT_BITS].groups[0] >= 4:
                    scores[at] += _FOUR_OF_A_KIND
        return scores

    def chance(self, outlook: Outlook) -> float:
        """The share of the pot to expect, with each rival as strong as its bets claim."""
        view, own = outlook.view, outlook.strength(outlook.key)
        claimed, counted = claims(view, self.style), _counted_odds(outlook)
        on_the_cards = as_claimed = 0.0
        for seat, showing in outlook.showing.items():
            odds = counted[seat] if counted else exp((outlook.rival_strength(showing) - own) / UNIT)
            on_the_cards += odds
            as_claimed += odds * exp(claimed[seat])
        unbelieving = doubt(view)
        return unbelieving / (1 + on_the_cards) + (1 - unbelieving) / (1 + as_claimed)


def _counted_odds(outlook: Outlook) -> dict[int, float]:
    """By rival, the odds against beating it, where one hole card each is all that is unknown."""
    view, scorer = outlook.view, outlook.view.rules.scorer
    if outlook.stage[1] or view.rules.card_counts[-1].down != 1 or scorer.splits_pots:
        return {}
    if view.rules.card_counts[view.phase_index] != view.rules.card_counts[-1]:
        return {}
    rank = evaluate_lowball if scorer.rule == "low" else evaluate
    own = rank(scorer.as_jokers((view.cards or ()) + view.board))
    holes, odds = scorer.as_jokers(tuple(outlook.unseen() or view.rules.full_deck)), {}
    for seat in outlook.showing:
        shown = scorer.as_jokers(view.upcards[seat] + view.board)
        beating = len([hole for hole in holes if rank((*shown, hole)) > own])
        odds[seat] = _PICKED_TO_FIT * beating / max(len(holes) - beating, 0.01)
    return odds

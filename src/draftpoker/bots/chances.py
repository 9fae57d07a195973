"""The chance of beating each rival, before anything is read from its bets."""

from math import exp, fsum
from random import Random

from draftpoker.bots.learning.outlook import Outlook
from draftpoker.bots.learning.picking import card_scores
from draftpoker.bots.learning.values import UNIT
from draftpoker.bots.reading import hole_card_odds
from draftpoker.engine.actions import Action


def on_the_cards(outlook: Outlook) -> dict[int, float]:
    """By rival. Multiplied together, they give the share of the pot to expect."""
    if can_be_counted(outlook):
        return _counted(outlook)
    return by_rival(odds_against(outlook, outlook.strength(outlook.key)))


def chances_by_action(outlook: Outlook, rng: Random) -> dict[Action, float]:
    """Where a card is to be chosen, the share of the pot to expect after each choice."""
    decision = outlook.view.decision
    assert decision
    scores = zip(decision.actions, card_scores(outlook, decision, rng), strict=True)
    return {
        action: 1 / (1 + fsum(odds_against(outlook, score).values())) for action, score in scores
    }


def odds_against(outlook: Outlook, strength: int) -> dict[int, float]:
    """By rival, how many times as often it wins as a hand of that strength does."""
    showing = outlook.showing
    odds = {
        key: exp((outlook.rival_strength(key) - strength) / UNIT) for key in {*showing.values()}
    }
    return {seat: odds[key] for seat, key in showing.items()}


def by_rival(odds: dict[int, float]) -> dict[int, float]:
    """The chance of winning, as a product in which each rival has a part as large as its threat."""
    total = fsum(odds.values())
    return {seat: (1 + total) ** (-each / total) for seat, each in odds.items()}


def can_be_counted(outlook: Outlook) -> bool:
    """Whether one hole card each is all that is unknown."""
    if outlook.stage[1]:
        return False
    rules = outlook.view.rules
    now, at_the_end = rules.card_counts[outlook.view.phase_index], rules.card_counts[-1]
    return now.down == 1 and now == at_the_end and not rules.scorer.splits_pots


def _counted(outlook: Outlook) -> dict[int, float]:
    view, scorer = outlook.view, outlook.view.rules.scorer
    own, beating = scorer.value((view.cards or ()) + view.board), {}
    holes = outlook.unseen() or view.rules.full_deck
    for seat in outlook.showing:
        shown, odds = view.upcards[seat] + view.board, hole_card_odds(outlook.game, view, seat)
        beaten = [odds[hole] for hole in holes if scorer.value((*shown, hole)) <= own]
        beating[seat] = fsum(beaten) / fsum([odds[hole] for hole in holes])
    return beating

"""The chance of beating each rival on the cards, counted or learned, before bets are read."""

from collections import defaultdict
from functools import lru_cache
from itertools import combinations
from math import exp, fsum, prod
from random import Random

from draftpoker.bots.betting.equity import Contest
from draftpoker.bots.betting.known_cards import chance_against, known_cards
from draftpoker.bots.betting.tracking import whereabouts
from draftpoker.bots.value_model.features import Features
from draftpoker.bots.value_model.hole_cards import hole_card_odds
from draftpoker.bots.value_model.picking import card_scores
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.engine.cards.scoring import Scoring


def on_the_cards(features: Features) -> list[Contest]:
    """How the hand stands against each rival: counted if it can be, or else as learned."""
    if can_be_counted(features):
        return counted(features)
    view, contests = features.view, by_rival(odds_against(features, features.strength()))
    for rival, known in known_cards(view).items() if view.rules.custom_phases else ():
        to_come = min(features.progress[1], MOST_CARDS - max(view.held) - len(view.board))
        contests[0].beating[rival] = chance_against(view, rival, known, max(0, to_come))
    return contests


def chances_by_action(features: Features, rng: Random) -> dict[Action, float]:
    """Where a card is to be chosen, the share of the pot to expect after each choice."""
    decision = features.view.decision
    assert decision
    scores = zip(decision.actions, card_scores(features, decision, rng), strict=True)
    return {
        action: 1 / (1 + fsum(odds_against(features, score).values())) for action, score in scores
    }


def odds_against(features: Features, strength: int) -> dict[int, float]:
    """By rival, how many times as often it wins as a hand of that strength does."""
    showing = features.showing
    odds = {
        key: exp((features.rival_strength(key) - strength) / UNIT) for key in {*showing.values()}
    }
    return {seat: odds[key] for seat, key in showing.items()}


def by_rival(odds: dict[int, float]) -> list[Contest]:
    """The share of the pot, as a product in which each rival has a part as large as its threat."""
    total = fsum(odds.values())
    return [Contest({seat: (1 + total) ** (-each / total) for seat, each in odds.items()}, {})]


_NO_LOW = 0


def can_be_counted(features: Features) -> bool:
    """Whether a hole card each is all that is unknown, or two where a board makes ties common."""
    rules = features.view.rules
    if features.progress[1] or rules.functions:  # A designer's code may turn on anything.
        return False
    now, at_the_end = rules.card_counts[features.view.phase_index], rules.card_counts[-1]
    if now != at_the_end:
        return False
    return now.down <= 2 if now.board else now.down <= 1 and not rules.scorer.splits_pots


def counted(features: Features) -> list[Contest]:
    """How the hand stands on each side that it qualifies for."""
    view, scorer = features.view, features.view.scorer
    own, (held, pool) = _values(scorer, view.cards or (), view.board), whereabouts(view)
    contests = [Contest({}, {}) for value in own if value != _NO_LOW]
    nobody_has_a_low = float(len(contests) == 1)
    for seat, known in held.items():
        odds, unknown = hole_card_odds(features.model, view, seat), view.held[seat] - len(known)
        hands = _range_of(scorer, known, view.board, unknown, tuple(pool), tuple(odds))
        for side, (beating, tying, _) in enumerate(contests):
            beating[seat] = fsum([chance for values, chance in hands if values[side] < own[side]])
            tying[seat] = fsum([chance for values, chance in hands if values[side] == own[side]])
        if scorer.splits_pots:
            nobody_has_a_low *= fsum([chance for (_, low), chance in hands if low == _NO_LOW])
    return [contest._replace(part=(1 + nobody_has_a_low) / 2) for contest in contests]


@lru_cache(maxsize=64)  # Rivals who show nothing are alike, and a seat may have several turns.
def _range_of(
    scorer: Scoring, known: Cards, board: Cards, unknown: int, pool: Cards, odds: tuple[float, ...]
) -> list[tuple[tuple[int, ...], float]]:
    """What a rival's hand may be worth, and how likely each is. `odds` weighs each hole card."""
    weights: defaultdict[tuple[int, ...], float] = defaultdict(float)
    for hole in combinations(pool, unknown):
        weights[_values(scorer, known + hole, board)] += prod(map(odds.__getitem__, hole))
    total = fsum(weights.values())
    return [(values, weight / total) for values, weight in weights.items()]


@lru_cache(maxsize=4096)  # Every seat counts much the same hands.
def _values(scorer: Scoring, cards: Cards, board: Cards) -> tuple[int, ...]:
    """By side, what the cards are worth."""
    if not scorer.splits_pots:
        return (scorer.value(cards, board),)
    scored = scorer.score(cards, board)
    return tuple(made.value if (made := scored.on(side)) else _NO_LOW for side in scorer.sides)

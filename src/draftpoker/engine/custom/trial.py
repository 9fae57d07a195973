"""Trying a designer's game at random, so that its mistakes show before anyone sits down."""

from functools import lru_cache
from random import Random

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.custom.unused import refusing_what_is_never_used
from draftpoker.engine.errors import DesignError, RulesError
from draftpoker.engine.hand import Hand
from draftpoker.engine.rules.rules import Rules

_HANDS = 12
_STACK = 100
_CHANCE_OF_A_BET = 0.2


@lru_cache(maxsize=64)
def try_out(rules: Rules, players: int) -> None:
    """Raise the first DesignError that a few hands meet. A game with no code has none to meet."""
    if not rules.functions or rules.lacks_code:
        return
    with refusing_what_is_never_used():
        _play_at_random(rules, players)


@lru_cache(maxsize=512)
def can_seat(rules: Rules, players: int) -> bool:
    """Whether the rules serve a table of so many, and pass their trial at it."""
    try:
        try_out(rules.for_players(players), players)
    except (RulesError, DesignError):
        return False
    return True


def _play_at_random(rules: Rules, players: int) -> None:
    rng = Random(players)
    for number in range(_HANDS):
        hand = Hand(
            rules,
            _stacks(rules, players, number, rng),
            rules.shuffled_deck(rng),
            dealer=number % players,
            number=number + 1,
        )
        staying = players if number % 3 == 0 else rng.randint(2, max(2, players - 1))
        while hand.turn is not None and (decision := hand.decision(hand.turn)):
            hand.play(_move(decision, rng, wants_a_fold=len(hand.view().live) > staying))
        hand.copy()  # This plays the phases again, and checks that they repeat.
        _check_scorings_repeat(hand)


def _stacks(rules: Rules, players: int, number: int, rng: Random) -> list[int]:
    """Deep stacks, and in every fourth hand some that are nearly gone, as late in a night."""
    deep = _STACK * max(1, rules.ante, rules.bet // 2, *rules.blinds)
    if number % 4 < 3:
        return [deep] * players
    return [rng.choice([deep, rules.ante + rng.randint(1, 3)]) for _ in range(players)]


def _move(decision: Decision, rng: Random, *, wants_a_fold: bool) -> Action:
    """Any choice of cards. Folds come early or not at all, so that every phase meets them."""
    if not decision.is_bet:
        return rng.choice(decision.actions if wants_a_fold else decision.staying_in)
    if wants_a_fold and decision.to_call:
        return Action(decision.seat, "fold")
    if decision.most and (wants_a_fold or rng.random() < _CHANCE_OF_A_BET):
        return decision.wager(decision.least)
    return decision.check_or_call


def _check_scorings_repeat(hand: Hand) -> None:
    first, second = hand.outcome, hand.record.replay().outcome
    assert first and second
    for side, scoring in hand.record.rules.scorer.custom.items():
        if first.ranked(side) != second.ranked(side):
            problem = f"{scoring.title} does not repeat: the same hand got another score."
            raise DesignError(problem).at(scoring.where())

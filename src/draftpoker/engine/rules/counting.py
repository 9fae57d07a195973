"""How many cards a designer's phases bring, found by playing them."""

from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest
from random import Random
from typing import Any

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.errors import DesignError, MissingCodeError
from draftpoker.engine.phases.base import CardCounts
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.catalogue import Schedule
from draftpoker.engine.rules.options import Options
from draftpoker.engine.rules.schedule import count_cards
from draftpoker.engine.state import State

_TABLE_SIZES = (4, 3, 2, 5, 6)
"""The tables to try, until one suits the game."""
_DEALS = 4
_STACK = 100


def count_by_playing(
    schedule: Schedule, rules: Options, deck: Cards, most: Callable[..., Any] = max
) -> tuple[CardCounts, ...]:
    """The most cards that any player had after each phase, in a few deals with no betting.

    With `min` for `most`, it is the fewest.
    """
    counts = count_cards(schedule)
    for players in _TABLE_SIZES:
        with suppress(DesignError, MissingCodeError):
            deals = [
                _play(schedule, rules, deck, players, Random(seed), most) for seed in range(_DEALS)
            ]
            # A phase may end a deal, by folding players or calling for the showdown.
            reached = [[*filter(None, seen)] for seen in zip_longest(*deals)]
            fullest = [*map(most, reached)]
            fullest += fullest[-1:] * (len(counts) - len(fullest))
            return tuple(
                count._replace(down=held - up, up=up, board=board)
                for count, (held, up, board) in zip(counts, fullest, strict=True)
            )
    return counts


def _play(
    schedule: Schedule,
    rules: Options,
    deck: Cards,
    players: int,
    rng: Random,
    most: Callable[..., Any],
) -> list[tuple[int, int, int]]:
    """After each phase: the size of the fullest hand, its upcards, and the board."""
    state = State(rules, [_STACK] * players, tuple(rng.sample(deck, len(deck))), dealer=0, number=1)
    sizes = []
    for phase in schedule:
        stage = None if isinstance(phase, Bet) else phase.begin(state)
        while stage and stage.turn is not None:
            stage.play(state, rng.choice(stage.decision(state, stage.turn).staying_in))
        held, up = most((len(state.cards[seat]), len(state.upcards[seat])) for seat in state.live)
        sizes.append((held, up, len(state.board)))
        if state.is_cut_short or not state.is_contested:
            break
    return sizes

"""Playing imagined hands on, with nobody folding, to see who wins them."""

from collections.abc import Iterable, Sequence
from math import exp, fsum
from random import Random
from typing import NamedTuple

from draftpoker.bots.search.imagining import imagined_hands
from draftpoker.bots.search.sampler import HiddenCardSampler
from draftpoker.bots.value_model.features import ValueModel
from draftpoker.bots.value_model.picking import best_card
from draftpoker.bots.value_model.shares import Shares, showdown_shares
from draftpoker.bots.value_model.weights import UNIT
from draftpoker.bots.yielding import yield_to_ui
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import Hand
from draftpoker.engine.pots import Outcome
from draftpoker.engine.view import View

_MOVES_A_SCORED_MOVE = 4
"""What a move counts for under a designer's scoring, which is slower than the built-in ones."""
_LEAST_PATIENCE = 3000
"""Moves that may go on failed tries to imagine a deal, however small the budget."""


class Playout(NamedTuple):
    """How one imagined deal went after one action."""

    shares: Shares
    outcome: Outcome | None
    """None if the hand was judged before its showdown."""


def total_share(playouts: Iterable[Playout], seat: int) -> float:
    """The pots that a seat won in those playouts."""
    total = 0.0
    for playout in playouts:  # `sum` rounds differently from one version of Python to the next.
        total += playout.shares.get(seat, 0)
    return total


def try_out(
    model: ValueModel,
    view: View,
    actions: Sequence[Action],
    moves: int,
    rounds: int | None,
    rng: Random,
) -> list[list[Playout]]:
    """For each action, its playouts on the same imagined deals, until so many moves are made.

    A hand is judged at the bet that follows `rounds` betting rounds. With None, at its showdown.
    There may be no deals, where none that fits the view is found in as many moves again.
    There are none in a game with a designer's phases.
    """
    by_action: list[list[Playout]] = [[] for _ in actions]
    if view.rules.custom_phases:
        return by_action
    if view.rules.scorer.custom:
        moves //= _MOVES_A_SCORED_MOVE
    sampler = HiddenCardSampler(model, view, rng)
    hands = imagined_hands(sampler, view, max(moves, _LEAST_PATIENCE), rng)
    while moves > 0 and (start := next(hands, None)):
        so_far = len(start.record.actions)
        moves -= so_far
        for action, playouts in zip(actions, by_action, strict=True):
            hand = start.copy()
            hand.play(action)
            playouts.append(_play_on(model, hand, rounds or len(view.rules.phases), rng))
            moves -= len(hand.record.actions) - so_far + len(view.live)
    return by_action


def _play_on(model: ValueModel, hand: Hand, rounds: int, rng: Random) -> Playout:
    was_betting = False
    while (seat := hand.turn) is not None:
        yield_to_ui()
        decision = hand.decision(seat)
        assert decision
        is_betting = decision.is_bet
        if was_betting and not is_betting:
            rounds -= 1
        if is_betting and not rounds and (shares := _estimate(model, hand)):
            return Playout(shares, None)
        was_betting = is_betting
        if is_betting:
            hand.play(decision.check_or_call)
        else:
            hand.play(
                best_card(model.features(hand.view(seat, perfect_memory=True)), decision, rng)
            )
    assert hand.outcome
    return Playout(showdown_shares(hand.outcome, model.rules.scorer), hand.outcome)


def _estimate(model: ValueModel, hand: Hand) -> Shares | None:
    """Each seat's share by its learned strength, or None if no card is to come."""
    odds = {}
    for seat in hand.view().live:
        features = model.features(hand.view(seat, perfect_memory=True))
        if not features.progress[1]:
            return None
        odds[seat] = exp(features.strength() / UNIT)
    total = fsum(odds.values())
    return {seat: each / total for seat, each in odds.items()}

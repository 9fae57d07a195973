"""Random hands are bet in both engines, which must offer the same moves and pay the same."""

from random import Random

import pytest
from pokerkit import (
    Automation,
    BettingStructure,
    Deck,
    Opening,
    StandardHighHand,
    State,
    Street,
)

from draftpoker import Hand, Rules
from draftpoker.engine.cards.card import format_cards
from tests.random_play import random_action

STRUCTURES = {
    "fixed-limit": BettingStructure.FIXED_LIMIT,
    "pot-limit": BettingStructure.POT_LIMIT,
    "no-limit": BettingStructure.NO_LIMIT,
}
DEALING = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
HOLDEM = Rules(
    game="holdem",
    schedule=["deal 2 down", "bet left", "board 3", "bet left", *["board 1", "bet left"] * 2],
    ante=0,
    blinds=[1, 2],
)


class RulesDiffer(Exception):
    """A short all-in bet or raise, on which the two rule books disagree."""


def pokerkit_game(rules, stacks, hands):
    fixed = rules.betting == "fixed-limit"
    streets = tuple(
        Street(False, (False,) * count, 0, False, Opening.POSITION, bet, 4 if fixed else None)
        for count, bet in zip((2, 3, 1, 1), (2, 2, 4, 4) if fixed else (2, 2, 2, 2), strict=True)
    )
    state = State(
        tuple(each for each in Automation if each not in DEALING),
        Deck.STANDARD,
        (StandardHighHand,),
        streets,
        STRUCTURES[rules.betting],
        True,
        rules.ante,
        0,
        0,
        stacks,
        len(stacks),
    )
    dealt = [iter(cards) for cards in hands]

    def deal():
        while state.can_deal_hole():
            state.deal_hole(format_cards([next(dealt[state.hole_dealee_index])]))

    return state, deal


def pokerkit_holdem(rules, stacks, hands, board):
    """PokerKit's first seat is the small blind, and its last the dealer."""
    fixed = rules.betting == "fixed-limit"
    streets = tuple(
        Street(False, (False,) * hole, shared, False, Opening.POSITION, bet, cap if fixed else None)
        for hole, shared, bet, cap in zip(
            (2, 0, 0, 0),
            (0, 3, 1, 1),
            (2, 2, 4, 4) if fixed else (2,) * 4,
            (3, 4, 4, 4),
            strict=True,
        )
    )
    automations = tuple(each for each in Automation if each not in DEALING)
    game = (automations, Deck.STANDARD, (StandardHighHand,), streets, STRUCTURES[rules.betting])
    state = State(*game, True, 0, rules.blinds, 0, stacks, len(stacks))
    dealt, to_come = [iter(cards) for cards in hands], iter(board)

    def deal():
        while state.can_deal_hole():
            state.deal_hole(format_cards([next(dealt[state.hole_dealee_index])]))
        while state.can_deal_board():
            state.deal_board(format_cards([next(to_come)]))

    return state, deal


def compare(record, finished):
    seats = range(len(record.stacks))
    hands = [finished.view(seat).cards for seat in seats]
    if record.rules.blinds:
        state, deal = pokerkit_holdem(record.rules, record.stacks, hands, finished.view().board)
    else:
        state, deal = pokerkit_game(record.rules, record.stacks, hands)
    hand = record.replay(0)
    for action in record.actions:
        decision = hand.decision(action.seat)
        if decision.kind == "bet":
            deal()
            assert state.actor_index == action.seat
            assert state.checking_or_calling_amount == decision.to_call
            assert state.can_complete_bet_or_raise_to() == bool(decision.most)
            all_in = hand.stacks[action.seat] + hand.view().wagers[action.seat]
            if decision.most:
                assert state.max_completion_betting_or_raising_to_amount == decision.most
            if action.kind == "fold":
                state.fold()
            elif action.kind in ("check", "call"):
                state.check_or_call()
            elif action.amount == decision.least == all_in:
                raise RulesDiffer
            else:
                assert state.can_complete_bet_or_raise_to(decision.least)
                state.complete_bet_or_raise_to(action.amount)
        hand.play(action)
    deal()
    assert not state.status
    split = any(len(pot.shares) > 1 for pot in finished.outcome.pots)
    for ours, theirs in zip(finished.stacks, state.stacks, strict=True):
        assert abs(ours - theirs) <= (len(seats) if split else 0)  # Odd chips go differently.


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("betting", STRUCTURES)
@pytest.mark.parametrize("game", [Rules(draft="pass"), HOLDEM], ids=["yoker", "holdem"])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_bets_and_payouts_match(game, betting):
    rng, compared, side_pots = Random(betting), 0, 0
    rules = game.changed({"betting": betting})
    for _ in range(150):
        stacks = [rng.randint(5, 120) for _ in range(rng.randint(3, 7))]
        hand = Hand(
            rules, stacks, rules.shuffled_deck(rng), dealer=len(stacks) - 1 if rules.blinds else 0
        )
        while not hand.finished:
            hand.play(random_action(hand, rng))
        try:
            compare(hand.record, hand)
        except RulesDiffer:
            continue
        compared += 1
        side_pots += len(hand.outcome.pots) > 1
    assert compared > 60
    assert side_pots > 10

"""What is said of a call leaves out the chips that nobody can match."""

from random import Random

import pytest

from draftpoker import Hand, Rules, load_bot
from draftpoker.bots.betting.equity import pot_odds
from draftpoker.bots.betting.parameters import STEADY
from draftpoker.bots.betting.wagering import chance_needed
from draftpoker.text.advice import coaching
from draftpoker.text.lines import plain
from draftpoker.text.prompts import to_choose
from tests.random_play import random_action, random_hand
from tests.sweeps import size

BLINDS = Rules(
    game="own",
    schedule="deal 2 down, bet, board 5, bet",
    betting="no-limit",
    ante=0,
    blinds=[10, 20],
)


def view_after(stacks, *moves):
    hand = Hand(BLINDS, stacks, "")
    for move in moves:
        hand.play(move)
    return hand.view(hand.turn)


@pytest.mark.parametrize(
    ("stacks", "moves", "needed", "prompt"),
    [
        ([100, 11], [], 1 / 22, "10 to call (you get 9 back), into a pot of 21."),
        ([100, 100, 11], ["p1 fold"], 1 / 22, "10 to call (you get 9 back), into a pot of 21."),
        ([100, 15, 11], [], 15 / 41, "20 to call (you get 5 back), into a pot of 21."),
        ([100, 100, 11], [], 20 / 51, "20 to call, into a pot of 21."),
        ([100, 30], ["p1 raise 100"], 10 / 60, "10 to call, for 50 of the 120 in the pot."),
        ([100, 100], [], 10 / 40, "10 to call, into a pot of 30."),
    ],
)
def test_the_odds_and_the_prompt_count_only_chips_that_can_be_matched(
    stacks, moves, needed, prompt
):
    view = view_after(stacks, *moves)
    assert chance_needed(view, 1, STEADY) == pytest.approx(needed)
    assert plain(to_choose(view, view.decision)).endswith(f": {prompt}")


def test_the_coach_says_what_comes_back_and_asks_the_true_odds():
    view = view_after([100, 11])
    load_bot("casual").features(view)
    text = coaching(view).text
    assert text.startswith("Call 10 (you get 9 back): ") and text.endswith("the pot odds ask 5%.")


def test_there_is_a_margin_for_bets_to_come_only_if_a_rival_could_make_one():
    all_in, deep = (view_after([stack, 100], "p1 raise 50") for stack in (50, 51))
    assert chance_needed(all_in, 0, STEADY) == 30 / 100 < chance_needed(deep, 0, STEADY)


@pytest.mark.slow
def test_under_random_rules_the_odds_are_those_of_the_pots_that_the_engine_makes():
    rng, refunds = Random(1), 0
    for _ in range(size(100, 400)):
        hand = random_hand(rng)
        while not hand.finished:
            view = hand.view(hand.turn)
            others = [seat for seat in view.live if seat != view.seat and view.stacks[seat]]
            if view.decision.to_call and not others:
                called, odds = hand.copy(), pot_odds(view)
                called.play(view.decision.actions[1])
                while not called.finished:
                    called.play(random_action(called, rng))
                pots, won, net = called.outcome.pots, called.outcome.won, called.outcome.net
                assert odds.risk == won[view.seat] - net[view.seat] - view.committed[view.seat]
                assert odds.final_pot == sum(p.amount for p in pots if view.seat in p.contestants)
                refunds += odds.risk < view.decision.to_call
            hand.play(random_action(hand, rng))
    assert refunds

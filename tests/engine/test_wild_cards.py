"""The cards that a designer's code is given know whether they are wild."""

from random import Random

import pytest

from draftpoker import (
    Ask,
    Board,
    Hand,
    Option,
    Score,
    evaluate,
    hand_name,
    load_bot,
    parse_cards,
    phase,
    scoring,
)
from tests.example_games import example, hand_of

FOUR_ACES = "2c 2d 7h 8s Kc Kd 4s 5d Ah Ad 9c Js 3h"


def called_down(hand):
    while hand.turn is not None:
        hand.play(hand.decision(hand.turn).check_or_call)
    return hand.outcome


@pytest.mark.parametrize(("wild", "net"), [("2", (2, -2)), ("none", (-2, 2))])
def test_omaha_pays_four_aces_when_twos_are_wild(wild, net):
    outcome = called_down(Hand(example("omaha").changed({"wild": wild}), [50, 50], FOUR_ACES))
    assert outcome.net == net and (outcome.hands[0].main.name == "four aces") == (wild == "2")


@pytest.mark.parametrize("seed", range(20))
def test_a_scoring_that_calls_evaluate_agrees_with_the_built_in_one(seed):
    @phase
    def follow(table):
        table.set_wild(table.board[0].rank)

    @scoring
    def own(hand):
        value = evaluate(card for card in {*hand.down, *hand.board})
        return Score(value, hand_name(value))

    deck = example("omaha").shuffled_deck(Random(seed))
    ours, theirs = (
        hand_of(Board(2), follow(), deck=deck, wild="2", scoring=[each]).outcome
        for each in (own, "high")
    )
    assert [each.main.value for each in ours.hands] == [each.main.value for each in theirs.hands]


def test_a_phases_cards_follow_set_wild_and_stay_the_cards_that_they_are():
    seen = []

    @phase
    def changes(table):
        [drawn], [own] = table.draw(1), table.down(0)[:1]
        table.lay_out(table.draw(1))
        cards = [drawn, own, *table.middle]
        for ranks in ([], [9], []):
            table.set_wild(*ranks)
            seen.append((hand_name(evaluate(cards)), [card.is_wild for card in cards]))
        seen.append((tuple(cards), own.rank, own.suit))

    hand_of(changes(), deck="9c 3c 4c 5c 6c 3d 4d 5d 6d 7d 9h 2s", stacks=(9, 9), wild="2")
    natural = "three nines", [False, False, True]
    assert seen[:4] == [
        natural,
        ("three aces", [True] * 3),
        natural,
        (parse_cards("9h 9c 2s"), 9, 0),
    ]


def test_advice_is_given_wild_cards_even_in_a_phase_that_another_runs():
    seen = []

    @phase
    def inner(table):
        yield Ask(0, "Which?", [Option("A"), Option("B")])

    @inner.bot
    def advise(view, options, rng):
        seen.append((hand_name(evaluate(view.cards)), view.log[-1].cards[0].is_wild))
        return options[1]

    @phase
    def outer(table):
        table.lay_out(table.draw(1))
        yield from inner(table)

    hand = hand_of(outer(), deck="2c 2d As Ah 9c 3d 4d 5d 6d 8h 2h", stacks=(9, 9), wild="2")
    assert str(load_bot("casual").act(hand.view(0), Random(1))) == "p1 choose 2"
    assert seen[-1] == ("four aces", True)

"""The buttons and the places of cards that any screen gives a decision."""

import pytest

from draftpoker import Hand, Rules, parse_cards
from draftpoker.game.offers import bet_label, bet_sizes, card_places


def after(betting, *moves, stacks=(100, 100, 100)):
    rules = Rules(game="own", schedule=["deal 5 down", "bet"], betting=betting, ante=4)
    hand = Hand(rules, stacks, "")
    for move in moves:
        hand.play(move)
    view = hand.view(hand.turn)
    return view, view.decision


@pytest.mark.parametrize(
    ("moves", "sizes"),
    [
        ([], {"Least": 2, "Half pot": 6, "Pot": 12, "All-in": 96}),
        # The call of 10 makes a pot of 32, and the raise is on top of the call.
        (["p1 bet 10"], {"Least": 20, "Half pot": 26, "Pot": 42, "All-in": 96}),
        (
            ["p1 bet 10", "p2 raise 20", "p3 fold"],
            {"Least": 30, "Half pot": 46, "Pot": 72, "All-in": 96},
        ),
    ],
)
def test_the_pot_is_counted_after_the_call(moves, sizes):
    assert bet_sizes(*after("no-limit", *moves)) == sizes


def test_the_pot_button_is_the_most_in_pot_limit_and_fixed_limit_has_none():
    view, decision = after("pot-limit", "p1 bet 10", "p2 call")
    assert bet_sizes(view, decision) == {"Least": 20, "Half pot": 31, "Pot": decision.most}
    assert bet_sizes(*after("fixed-limit")) == {}


def test_a_call_that_takes_every_chip_says_so():
    view, decision = after("no-limit", "p1 bet 10", stacks=(100, 9, 100))
    assert [bet_label(view, decision, move) for move in decision.actions] == [
        "Fold",
        "Call 5 all-in",
    ]


def test_a_flop_card_keeps_its_place_when_another_is_taken():
    hand = Hand(Rules(game="five-card-draft"), [1, 1], "2c 3c 4c 5c 9d Ad Jd")
    hand.play("p1 pick Jd")
    view = hand.view(1)
    ace, nine = parse_cards("Ad 9d")
    assert card_places(view, view.decision) == [ace, None, nine]

"""What a view says about the phase under way, and about the past."""

import pickle
import tracemalloc

import pytest

from draftpoker import Action, Hand, Rules, hand_name, parse_cards
from draftpoker.engine.cards.card import format_cards
from draftpoker.engine.events import Anted, Checked


def played(rules, stacks, deck="", moves=()):
    hand = Hand(rules, stacks, parse_cards(deck))
    for move in moves:
        hand.play(Action.parse(move))
    return hand


def pick_until_the_bet(hand):
    while (decision := hand.decision(hand.turn)).kind != "bet":
        hand.play(decision.actions[0])


def test_an_old_view_keeps_the_log_that_it_had():
    hand = played(Rules(game="five-card-draft"), [9, 9])
    view = hand.view()
    before = tuple(view.log)
    hand.play(hand.decision(hand.turn).actions[0])
    assert isinstance(hand.view().log[-1], Checked)
    for log in (view.log, pickle.loads(pickle.dumps(view.log))):
        assert (log, log[-1], log[1:], log[0]) == (before, before[-1], before[1:], Anted(1))
        assert list(reversed(log)) == list(before[::-1])
        with pytest.raises(IndexError):
            log[len(before)]


def test_a_view_does_not_copy_the_log():
    hand = played(Rules(game="five-card-draft", betting="no-limit"), [10**6] * 2)
    for _ in range(5000):
        hand.play(hand.decision(hand.turn).actions[-1])
    tracemalloc.start()
    view = hand.view(0)
    _, bytes_taken = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert bytes_taken < len(view.log)


@pytest.mark.parametrize(
    ("direction", "passes_to", "receives_from"), [("left", 2, 3), ("right", 3, 2)]
)
def test_packs_skip_a_folded_neighbour(direction, passes_to, receives_from):
    hand = played(Rules(pass_direction=direction), [50] * 4)
    pick_until_the_bet(hand)
    for move in ("p1 bet 2", "p2 fold", "p3 call", "p4 call"):
        hand.play(Action.parse(move))
    status = hand.view(0).status
    assert (status.passes_to[0], status.receives_from[0]) == (passes_to, receives_from)
    assert (status.goal, hand.view().packs) == (5, ((5,), (), (5,), (5,)))


def test_a_seat_counts_its_own_picks_but_not_its_rivals():
    hand = played(Rules(), [50] * 4, moves=["p1 pick 2c", "p2 pick 4c"])
    assert (hand.view(0).held, hand.view().held) == ((1, 0, 0, 0), (1, 1, 0, 0))


def test_the_right_to_open_passes_from_a_dealer_who_is_all_in():
    hand = played(Rules(), [1, 50, 50, 50])
    pick_until_the_bet(hand)
    assert hand.view().status[:3] == (1, 0, "dealer")


def test_the_best_hand_showing_is_named_with_its_tie_break():
    status = played(Rules(game="five-card-draft"), [9] * 3, "2c 9h 3c 9s 4c 5d").view().status
    assert (status.opener, hand_name(status.best_showing), status.by_suit) == (1, "nine high", True)


def test_the_outcome_carries_each_shown_hand_on_each_side():
    rules = Rules(game="own", schedule=["deal 5 down"], scoring="hi-lo", jokers=1)
    outcome = played(rules, [9, 9], "Ks Kh 9c 9d 2s As 2d Jk 7c 8h").view().outcome
    kings, low = outcome.hands
    assert [made.name for made in kings.made] == ["two pair, kings and nines"]
    assert [made.name for made in low.made] == ["pair of aces", "8-7-3-2-A low"]
    assert format_cards(low.on("low").wild_roles) == "3s"
    assert [seat for seat, _ in outcome.ranked("high")] == [0, 1]


def test_a_win_by_folds_carries_no_hand():
    hand = played(Rules(game="five-card-draft"), [9, 9], moves=["p2 bet 2", "p1 fold"])
    assert hand.view().outcome.hands == (None, None)

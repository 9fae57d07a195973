"""An imagined hand gives the same view, and differs in what the view does not hold."""

from random import Random

import pytest

from draftpoker import DraftPokerError, Hand, Rules, imagine, load_rules
from tests.random_play import random_action, random_hand
from tests.tui.painting import played_out


def check_all_through(hand, rng, often):
    while not hand.finished:
        if rng.random() < often:
            view = hand.view(rng.randrange(len(hand.stacks)), perfect_memory=True)
            imagined = imagine(view, rng)
            assert imagined.record.replay().view(view.seat, perfect_memory=True) == view
            assert sum(played_out(imagined, rng).replay().stacks) == sum(hand.record.stacks)
        hand.play(random_action(hand, rng))


def test_under_random_rules():
    rng = Random(1)
    for _ in range(150):
        check_all_through(random_hand(rng), rng, often=0.1)


@pytest.mark.parametrize("preset", ["anaconda", "yoker-open", "yoker-winston", "yoker-two-decks"])
def test_where_seen_cards_come_round_again(preset):
    rng, rules = Random(2), load_rules(preset)
    check_all_through(Hand(rules, [100] * 3, rules.shuffled_deck(rng)), rng, often=1)


def test_a_rivals_hole_card_can_be_any_that_is_unseen():
    view = Hand(Rules(game="five-card-draft"), [9, 9], "As Ks Qs Js").view(0)
    rng = Random(3)
    holes = {str(imagine(view, rng).view(1).cards[0]) for _ in range(600)}
    assert len(holes) == 49 and not holes & {"As", "Ks", "Js"}


def test_a_view_without_a_seat_is_refused():
    with pytest.raises(DraftPokerError, match="a seat's view"):
        imagine(Hand(Rules(), [9, 9], "").view(), Random(1))

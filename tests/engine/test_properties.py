"""What holds of every hand, under randomly drawn rules."""

from random import Random

import pytest

from draftpoker import Action, Hand, IllegalActionError, Rules
from draftpoker.engine.actions import WITH_A_CARD
from draftpoker.engine.cards.card import ALL_CARDS
from tests.invariants import play_checked
from tests.random_play import random_action, random_hand
from tests.sweeps import size
from tests.twins import twin

pytestmark = pytest.mark.slow


def all_views(hand):
    return [hand.view(seat) for seat in (None, *range(len(hand.stacks)))]


def test_chips_and_cards_are_conserved_and_every_hand_ends():
    rng = Random(1)
    for _ in range(size(300, 3000)):
        hand = random_hand(rng)
        play_checked(hand, rng)
        assert hand.record.replay().stacks == hand.stacks


def test_a_copy_plays_on_as_the_original_would_and_leaves_it_alone():
    rng = Random(6)
    for _ in range(150):
        hand = random_hand(rng)
        while not hand.finished:
            if rng.random() < 0.1:
                before, other = all_views(hand), hand.copy()
                while not other.finished:
                    other.play(random_action(other, rng))
                assert all_views(other) == all_views(other.record.replay())
                assert all_views(hand) == before
            hand.play(random_action(hand, rng))
        assert all_views(hand) == all_views(hand.record.replay())


def test_an_illegal_action_changes_nothing():
    rng, refused = Random(2), 0
    for _ in range(80):
        hand = random_hand(rng)
        while not hand.finished:
            kind = rng.choice(["check", "call", "fold", "bet", "raise", "pass", *WITH_A_CARD])
            action = Action(
                rng.choice([hand.turn, rng.randint(-1, 10)]),
                kind,
                rng.randint(-1, 400) if kind in ("bet", "raise") else 0,
                rng.choice(ALL_CARDS) if kind in WITH_A_CARD else None,
            )
            before, decision = all_views(hand), hand.decision(action.seat)
            is_legal = decision and (
                action in decision.actions
                or (
                    decision.least < action.amount <= decision.most
                    and kind == decision.wager(1).kind
                )
            )
            if not is_legal:
                with pytest.raises(IllegalActionError):
                    hand.play(action)
                assert all_views(hand) == before
                refused += 1
            hand.play(random_action(hand, rng))
    assert refused > 2000


def views_at_decisions(opening, order):
    """Each seat moves by a fixed policy; `order` chooses who goes first when several may."""
    hand, seen = opening.replay(0), [[] for _ in opening.stacks]
    while not hand.finished:
        seat = order.choice(hand.to_act)
        view = hand.view(seat)
        seen[seat].append(view)
        hand.play(Random(seat * 100 + len(seen[seat])).choice(view.decision.actions))
    return seen, hand.stacks


def test_the_order_of_simultaneous_picks_changes_no_view():
    rng = Random(3)
    for _ in range(200):
        opening = random_hand(rng).record
        assert views_at_decisions(opening, Random(1)) == views_at_decisions(opening, Random(2))


def test_hands_that_differ_only_in_unknown_cards_look_the_same_at_every_step():
    rng, differed = Random(4), 0
    for _ in range(size(24, 120)):
        hand = random_hand(rng)
        viewer = rng.choice([None, *range(len(hand.stacks))])
        while True:
            other = twin(hand.record, viewer, rng)
            differed += other != hand.record
            assert other.replay().view(viewer) == hand.view(viewer)
            if hand.finished:
                break
            hand.play(random_action(hand, rng))
    assert differed > size(600, 3000)


def test_the_order_in_which_a_player_chooses_cards_is_told_to_nobody_else():
    rules = Rules(game="own", schedule=["deal 7 down", "give 3", "discard 2", "show 2", "bet"])
    deck = rules.shuffled_deck(Random(1))
    hands = [Hand(rules, [9] * 3, deck) for _ in range(2)]
    for count in (3, 2, 2):
        for hand, step in zip(hands, (1, -1), strict=True):
            for seat in range(3)[::step]:
                for action in hand.decision(seat).actions[:count][::step]:
                    hand.play(action)
        assert all_views(hands[0]) == all_views(hands[1])


@pytest.mark.parametrize(
    ("peek", "may_look"), [("any-time", {"pack", "bet"}), ("betting", {"bet"}), ("showdown", set())]
)
def test_peek_hides_picks_and_the_packs_they_came_from(peek, may_look):
    rules = Rules(peek=peek)
    hand = Hand(rules, [50] * 4, rules.shuffled_deck(Random(5)))
    while not hand.finished:
        view = hand.view(hand.turn)
        if view.decision.kind in may_look:
            assert len(view.looks) == len(view.cards)
        else:
            assert (view.cards, view.looks) == (None, ())
        if view.phase_index == len(view.rules.phases) - 1:
            assert len(view.fresh) == 1
        hand.play(view.decision.actions[0])
    assert len(hand.view(0).cards) == 7

"""What the engine says a move does is what it does, and the log says which way cards went."""

from collections import Counter
from random import Random

import pytest

from draftpoker import Hand, Rules
from draftpoker.text.lines import plain
from draftpoker.text.narration import log_lines
from tests.random_play import random_action, random_hand


def test_a_moves_effect_is_what_happens_to_the_seats_cards_and_chips():
    rng, kinds = Random(1), set()
    for _ in range(150):
        hand = random_hand(rng)
        while not hand.finished:
            action = random_action(hand, rng)
            seat, before = action.seat, hand.view(action.seat, perfect_memory=True)
            effect = before.decision.effect(action)
            hand.play(action)
            after = hand.view(seat, perfect_memory=True)
            if after.phase_index != before.phase_index or after.fresh or after.outcome:
                continue  # More has happened than the move itself.
            kinds.add(action.kind)
            assert after.pending.cards_after(after.cards) == effect.cards_after(
                before.pending.cards_after(before.cards)
            )
            assert after.pending.shown == before.pending.shown + effect.shown
            assert before.stacks[seat] - after.stacks[seat] == effect.paid
    assert len(kinds) == 10


def test_a_seats_looks_add_up_to_its_face_down_cards():
    rules = Rules(game="own", schedule="deal 3 down, packs 4, pass 4, give 2, discard 2")
    rng = Random(2)
    hand = Hand(rules, [9] * 3, rules.shuffled_deck(rng))
    while not hand.finished:
        hand.play(random_action(hand, rng))
    view, held = hand.view(1), Counter()
    for look in view.looks:
        held += Counter(look.gained)
        held -= Counter(look.lost)
    assert held == Counter(view.cards)


@pytest.mark.parametrize(
    ("give", "packs_go", "way", "receiver"),
    [
        ("give 1", "left", "left", 1),
        ("give 1", "right", "right", 2),
        ("give 1 right", "left", "right", 2),
        ("give 1 left", "right", "left", 1),
    ],
)
def test_a_give_is_logged_the_way_that_it_went(give, packs_go, way, receiver):
    rules = Rules(game="own", schedule=["deal 5 down", give, "bet"], pass_direction=packs_go)
    hand = Hand(rules, [9] * 3, "As")
    hand.play("p1 give As")
    for seat in (1, 2):
        hand.play(hand.decision(seat).actions[0])
    assert "As" in map(str, hand.view(receiver).cards)
    assert f"Everyone gives 1 card to the {way}" in map(plain, log_lines(hand.view()))
    assert [look.passed_to for look in hand.view(0).looks if look.lost] == [receiver]

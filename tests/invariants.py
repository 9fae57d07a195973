"""What must hold of every hand, for the property tests and the soak."""

from collections import Counter

from tests.random_play import random_action

MOST_ACTIONS = 3000


def cards_on_the_table(hand):
    """Every card that the engine holds, wherever it is. This alone reads the hidden state."""
    state = hand._state
    packs = [cards for queue in state.packs for _, cards in queue]
    held = [state.cards[seat] for seat in state.live]
    places = [state.stock, state.drawn, state.discards, state.flop, state.board, *state.piles]
    return Counter(card for place in (*places, *held, *packs) for card in place)


def play_checked(hand, rng):
    """Play at random to the end: no chip or card may appear or vanish, and no turn may stick."""
    opening, state = hand.record, hand._state
    chips, deck = sum(opening.stacks), Counter(opening.deck)
    for _ in range(MOST_ACTIONS):
        in_transit = 0 if hand.finished else sum(each.chips for each in state.transfers)
        assert sum(state.stacks) + sum(state.committed) + in_transit == chips
        assert min(state.stacks) >= 0
        if hand.finished:
            break
        hand.play(random_action(hand, rng))
    assert hand.finished and cards_on_the_table(hand) == deck
    folded = [seat for seat in range(state.seats) if seat not in state.live]
    assert Counter(card for seat in folded for card in state.cards[seat]) <= Counter(state.discards)
    assert not state.grid or state.flop == tuple(c for row in state.grid for c in row if c)
    assert list(hand.outcome.net) == [
        b - a for a, b in zip(opening.stacks, hand.stacks, strict=True)
    ]
    assert all(hand.outcome.won[seat] == 0 for seat in folded)
    if hand.outcome.showdown and not opening.rules.custom_phases:
        assert len({len(state.cards[seat]) for seat in state.live}) == 1

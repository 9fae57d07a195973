"""What must hold of every hand, for the property tests and the soak."""

from collections import Counter

from draftpoker import DealPacks
from tests.random_play import random_action

MOST_ACTIONS = 3000


def cards_on_the_table(hand):
    """Every card that the engine holds, wherever it is. This alone reads the hidden state."""
    state = hand._state
    packs = [cards for queue in state.packs for _, cards in queue]
    places = [state.stock, state.drawn, state.flop, state.board, *state.cards, *state.piles, *packs]
    return Counter(card for place in places for card in place)


def left_in_old_packs(hand):
    """How many cards a new deal of packs has put out of play."""
    view, gone = hand.view(), 0
    live, counts = (
        len(view.stacks),
        zip(view.rules.phases[1:], view.rules.card_counts, strict=False),
    )
    left = [before.in_pack for phase, before in counts if isinstance(phase, DealPacks)]
    left = iter([0, *left] if isinstance(view.rules.phases[0], DealPacks) else left)
    for event in view.log:
        live -= event.kind == "fold"
        if event.kind == "packs":
            gone += live * next(left)
    return gone


def play_checked(hand, rng):
    """Play at random to the end: no chip or card may appear or vanish, and no turn may stick."""
    opening = hand.record
    chips, state = sum(opening.stacks), hand._state
    out_of_play = Counter()
    for _ in range(MOST_ACTIONS):
        assert sum(state.stacks) + sum(state.committed) == chips
        assert min(state.stacks) >= 0
        if hand.finished:
            break
        action = random_action(hand, rng)
        if action.kind == "fold":
            out_of_play.update(card for _, pack in state.packs[action.seat] for card in pack)
        hand.play(action)
    assert hand.finished
    for looks in () if opening.rules.custom_phases else state.looks:  # Theirs stay in `drawn`.
        out_of_play.update(card for look in looks if look.source == "discard" for card in look.seen)
    missing = Counter(opening.deck)
    missing.subtract(cards_on_the_table(hand) + out_of_play)
    assert min(missing.values()) >= 0
    assert missing.total() == left_in_old_packs(hand)
    assert sum(hand.outcome.net) == 0
    assert all(hand.outcome.won[seat] == 0 for seat in range(state.seats) if seat not in state.live)
    if hand.outcome.showdown:
        assert len({len(state.cards[seat]) for seat in state.live}) == 1

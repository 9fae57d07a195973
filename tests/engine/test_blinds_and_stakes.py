"""The big blind from hand to hand, and stakes that double."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from draftpoker import Hand, Rules
from draftpoker.engine.rules.stakes import Stakes
from draftpoker.engine.table import Table

NAMES = "ABCDEF"


def blinds_table(players, direction="left", **changes):
    rules = Rules(
        game="own", schedule=["deal 5 down", "bet"], blinds=[1, 2], button_direction=direction
    )
    return Table.seat(rules.changed(changes), NAMES[:players], 1000)


def play_hand(table, rng=None):
    """The table after a hand, and the name of its big blind."""
    table, hand = table.deal(rng or Random(1))
    view = hand.view()
    big_blind = view.players[view.wagers.index(2)] if view.rules.blinds else None
    while not hand.finished:
        hand.play(hand.decision(hand.turn).actions[0])
    return table.settle(hand), big_blind


def next_in_turn(table, name):
    step = 1 if table.rules.button_goes_left else -1
    around = table.players[::step] * 2
    later = around[[player.name for player in around].index(name) + 1 :]
    return next(player.name for player in later if player.is_dealt_in)


@pytest.mark.parametrize("direction", ["left", "right"])
@pytest.mark.parametrize("players", [3, 4, 6])
def test_the_big_blind_moves_one_player_whoever_leaves(players, direction):
    for leaver, status in product(range(players), ("left", "sitting-out")):
        table, last = play_hand(blinds_table(players, direction))
        table = table.with_status(leaver, status)
        assert play_hand(table)[1] == next_in_turn(table, last)


@pytest.mark.parametrize("direction", ["left", "right"])
@pytest.mark.parametrize("seed", range(5))
def test_the_big_blind_moves_one_player_through_a_night_of_comings_and_goings(seed, direction):
    rng = Random(seed)
    table, last = play_hand(blinds_table(2, direction))
    for number in range(40):
        someone = rng.choice(table.players)
        if len(table.players) < 8 and rng.random() < 0.2:
            table = table.join(f"N{number}", 1000).moved(len(table.players), someone.id)
        elif not someone.is_dealt_in:
            table = table.with_status(someone.id, "playing")
        elif len(table.dealt_in) > 2:
            table = table.with_status(someone.id, "sitting-out")
        expected = next_in_turn(table, last)
        table, last = play_hand(table)
        assert last == expected


def test_the_first_hand_with_blinds_follows_the_button():
    table, _ = play_hand(blinds_table(4, blinds=[]))
    table = table.with_status(2, "left").with_rules(table.rules.changed({"blinds": [1, 2]}))
    assert play_hand(table)[0].dealer == 1


def test_the_hand_after_a_reseating_follows_the_button():
    table, _ = play_hand(blinds_table(4))
    assert play_hand(table.moved(3, 0))[0].dealer == 3


@pytest.mark.parametrize(
    ("changes", "doubled"),
    [
        ({"ante": 0}, (0, (4, 8), 8, None)),
        ({"big_bet": 5}, (4, (4, 8), 8, 20)),
        ({"ante": 0, "blinds": []}, (4, (), 8, None)),
    ],
)
def test_all_the_stakes_double(changes, doubled):
    table = replace(blinds_table(3, **changes), stakes_double_every=3, hands_played=7)
    assert Stakes.of(table.next_rules) == doubled


def test_stakes_stop_doubling_at_the_most_chips():
    table = replace(blinds_table(3), stakes_double_every=1, hands_played=10**6)
    assert table.next_rules.blinds == (10**12, 10**12)


def test_a_rematch_starts_from_the_stakes_before_they_doubled():
    table = replace(blinds_table(3), stakes_double_every=2)
    table = table.with_rules(table.rules.changed({"ante": 3}))
    late = replace(table, hands_played=8)
    with_jokers = late.with_rules(late.next_rules.changed({"jokers": 2}))
    for ended in (late, late.with_doubling(0), with_jokers, with_jokers.with_doubling(5)):
        assert ended.next_rules.ante == 48
        assert Stakes.of(ended.afresh().next_rules) == (3, (1, 2), 2, None)
    assert with_jokers.afresh().rules.jokers == 2
    later = replace(with_jokers, hands_played=12).with_doubling(0)
    assert (later.next_rules.ante, later.afresh().rules.ante) == (192, 3)


@pytest.mark.parametrize(("all_in", "may_raise"), [(5, False), (6, True)])
def test_in_fixed_limit_half_a_step_reopens_the_betting(all_in, may_raise):
    rules = Rules(game="own", schedule="deal 5 down, bet", ante=0, bet=4)
    hand = Hand(rules, [50, all_in, 50], "")
    for move in ("p1 bet 4", f"p2 raise {all_in}", "p3 call"):
        hand.play(move)
    assert bool(hand.decision(0).most) == may_raise

from dataclasses import replace
from random import Random

import pytest

from draftpoker import DraftPokerError, Rules
from draftpoker.engine.games import Game
from draftpoker.engine.names import clean_names
from draftpoker.engine.player import Player
from draftpoker.engine.table import Table
from tests.random_play import random_action

NAMES = ["Ann", "Bo", "Cy", "Di"]


def play_hand(table, rng):
    table, hand = table.deal(rng)
    while not hand.finished:
        hand.play(random_action(hand, rng))
    return table.settle(hand), hand


@pytest.mark.parametrize(
    ("game", "dealers"), [("yoker", [0, 3, 2, 1, 0]), ("five-card-draft", [0, 1, 2, 3, 0])]
)
def test_the_button_moves_between_hands(game, dealers):
    table, rng = Table.seat(Rules(game=game), NAMES, 10_000), Random(1)
    for dealer in dealers:
        table, hand = play_hand(table, rng)
        assert hand.record.dealer == dealer


def test_a_shrinking_table_changes_to_winston_and_plays_to_the_last_player():
    table = Table.seat(Rules(), NAMES, 40, ending="last-standing")
    rng, drafts = Random(2), {}
    while not table.over:
        table, hand = play_hand(table, rng)
        drafts[len(hand.stacks)] = hand.record.rules.draft
        assert sum(player.stack for player in table.players) == 160
    assert drafts[4] == "pass"
    assert {drafts[size] for size in drafts if size < 4} == {"winston"}
    assert table.standings[0].stack == 160


def test_seats_are_shuffled_every_so_many_hands():
    table, rng, seatings = Table.seat(Rules(reseat_every=2), NAMES, 10_000), Random(3), []
    for _ in range(4):
        table, _ = play_hand(table, rng)
        seatings.append(table.seating)
    assert seatings[0] == seatings[1] != seatings[2] == seatings[3]


def test_the_ante_doubles():
    table = Table.seat(Rules(), NAMES, 100, stakes_double_every=2)
    antes = [replace(table, hands_played=played).next_rules.ante for played in range(5)]
    assert antes == [1, 1, 2, 2, 4]


def test_an_ante_that_is_set_is_the_one_in_force_and_doubles_from_there():
    table = replace(Table.seat(Rules(), NAMES, 100, stakes_double_every=2), hands_played=9)
    assert table.next_rules.ante == 16

    def antes(table):
        return [replace(table, hands_played=played).next_rules.ante for played in range(9, 13)]

    assert antes(table.with_rules(Rules(ante=10))) == [10, 20, 20, 40]
    assert antes(table.with_doubling(3)) == [16, 16, 16, 32]
    assert antes(table.with_doubling(0)) == [16, 16, 16, 16]


def test_in_a_game_to_the_last_with_chips_whoever_leaves_ranks_below():
    players = (
        Player(0, "Leader", 250, 100, status="left"),
        Player(1, "Bust", 0, 100),
        Player(2, "Last", 150, 300),
    )
    table = Table((Game(Rules()),), players, 100, ending="last-standing")
    assert table.over and [player.name for player in table.standings] == ["Last", "Bust", "Leader"]
    assert [table.place_of(player) for player in players] == [3, 2, 1]
    assert replace(table, ending="open").standings[0].name == "Leader"


def test_people_come_and_go():
    table = Table.seat(Rules(), NAMES, 100).join("Ed", 50).with_status(1, "sitting-out")
    table = table.rebuy(0, 25).rename(2, "Cyd")
    assert table.deal(Random(1))[1].record.players == ("Ann", "Cyd", "Di", "Ed")
    assert (table.player(0).stack, table.player(0).net) == (125, 0)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ann"], "2 to 8 players, not 1"),
        (list("ABCDEFGHI"), "Five Card Draft seats 10"),
        (["Ann", " "], "empty"),
        (["Ann", "ANN"], "Two players are called"),
        (["Ann", "Bartholomew III"], "too long"),
        (["Ann", "山田山田山田山"], "too long"),
        (["Ann", "Bo\x1b[2J"], "control character"),
    ],
)
def test_bad_tables_are_refused_with_the_cause(names, cause):
    with pytest.raises(DraftPokerError, match=cause):
        Table.seat(Rules(), names, 100)


def test_unusual_names_are_kept():
    names = ("Zoë", "山田太郎", "🦊", "[Dee]", "Bo[/]", "👩‍👩‍👧")
    assert clean_names(names) == names


def test_equals_share_a_place():
    players = [Player(at, "x", stack, 10) for at, stack in enumerate([9, 13, 9, 8])]
    table = Table((Game(Rules()),), tuple(players), 10)
    assert [table.place_of(player) for player in players] == [2, 1, 2, 4]


def test_a_game_of_set_length_ends_with_its_last_hand():
    table = Table.seat(Rules(), NAMES, 100, ending="hands", hand_limit=2)
    assert not replace(table, hands_played=1).over
    assert replace(table, hands_played=2).over


def test_the_last_player_standing_waits_for_a_sitter_out_but_not_a_leaver():
    table = Table.seat(Rules(), NAMES[:2], 100, ending="last-standing")
    assert not table.with_status(1, "sitting-out").over
    assert table.with_status(1, "left").over

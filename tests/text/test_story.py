"""The line or two on how a hand was won, and the draft grid."""

from random import Random

import pytest

from draftpoker import Hand, Rules
from draftpoker.game.draft_grid import draft_grid
from draftpoker.store.files.rules_file import presets
from draftpoker.text.lines import Name, plain
from draftpoker.text.story import story_of
from tests.random_play import random_hand
from tests.sweeps import size
from tests.tui.driving import NAMES
from tests.tui.painting import hand_of, played_out
from tests.twins import twin


def story(schedule, deck, moves="", players=2, **options):
    rules = Rules(game="own", schedule=schedule, **options)
    hand = Hand(rules, [50] * players, deck, players=NAMES[:players])
    for move in filter(None, moves.split(", ")):
        hand.play(move)
    return " ".join(map(plain, story_of(hand.record)))


TWO_NINES, KINGS = "9s 9h 4c 2d", "Ks Kh 7c 3d"


@pytest.mark.parametrize(
    ("schedule", "deck", "moves", "told"),
    [
        (
            "deal 3 down, packs 2, pass 2",
            "9s 9h 4c  Ks Kh 7c  2d 3d  9d Ac",
            "p1 pick 2d, p2 pick Ac",
            "Bo passed Ann the third nine. Bo led until the last card.",
        ),
        (
            "deal 4 up, flop",
            f"{TWO_NINES} {KINGS} Kd 5c 6c",
            "p1 pick 5c, p2 pick Kd",
            "Ann left Bo the third king. Bo was never behind.",
        ),
        (
            "deal 4 up, flop",
            f"Ah Qh 4h 2h {KINGS} 8h 9h 6c",
            "p1 pick 8h, p2 pick 6c",
            "Ann picked up the fifth heart. Bo led until the last flop.",
        ),
        (
            "deal 3 down, deal 1 up, flop",
            "9s 9h 4c  Ks Kh 7c  Ad 3d  9d 5c 6c",
            "p2 pick 5c, p1 pick 9d",
            "Bo left Ann the third nine. Bo led until the last flop.",
        ),
        ("deal 5 down", f"{TWO_NINES} 5c {KINGS} 9d", "", "Bo was dealt a pair of kings."),
        (
            "deal 5 down, give 1",
            f"{TWO_NINES} 5c {KINGS} 9d",
            "p1 give 5c, p2 give 9d",
            "Bo gave Ann the third nine.",
        ),
        (
            "deal 4 down, board 1",
            f"5s 6h 7d 8c {KINGS} 9d",
            "",
            "The board brought Ann the 9♦ for a straight. Bo led until the last card.",
        ),
        (
            "deal 4 down, winston 1",
            f"{KINGS} {TWO_NINES} 9d 5c 6c 8s",
            "p2 pass, p2 pass, p2 pass, p1 pick 8s",
            "Bo drew the second two. Ann led until the last card.",
        ),
        (
            "deal 4 down, winston 1",
            f"{TWO_NINES} {KINGS} 9d 5c 6c 8s",
            "p2 pass, p2 pick 5c, p1 pick 9d",
            "Bo left Ann the third nine. Bo led until the last card.",
        ),
    ],
)
def test_the_story_names_the_card_that_won_and_where_it_came_from(schedule, deck, moves, told):
    assert story(schedule, deck, moves) == told


def test_a_player_who_folded_is_not_in_it():
    deck = "9s 9h 4c  Ks Kh 7c  2s 3s 5h  2d 3d  6c Ac  9d Jc"
    picks = "p1 pick 2d, p2 pick Ac, p3 pick Jc, p1 bet 2, p2 call, p3"
    schedule = "deal 3 down, packs 2, pass 2, bet"
    assert story(schedule, deck, f"{picks} call", 3).startswith("Cy passed Ann the third nine.")
    assert story(schedule, deck, f"{picks} fold", 3).startswith("Ann picked up the third nine.")


def test_a_win_by_folds_has_no_story_and_no_card_in_its_grid():
    hand = Hand(Rules(), [50] * 4, "")
    while not hand.finished:
        actions = hand.decision(hand.turn).actions
        hand.play(actions[-1] if actions[0].kind == "check" else actions[0])
    cards = [cell.card for row in draft_grid(hand).rows for cell in row.cells]
    assert story_of(hand.record) == () and cards == [None] * 8


def check_against_a_twin(record, rng):
    other, shown = twin(record, None, rng), record.replay().outcome.shown
    assert story_of(record) == story_of(other)
    assert draft_grid(record.replay()) == draft_grid(other.replay())
    names = [part for line in story_of(record) for part in line if isinstance(part, Name)]
    assert {name.seat for name in names} <= set(shown) and bool(names) == bool(shown)


@pytest.mark.parametrize("name", [preset.name for preset in presets()])
@pytest.mark.slow
def test_the_story_and_the_grid_owe_nothing_to_cards_that_were_not_shown(name):
    for seed in range(4):
        players = 3 if "winston" in name else 5
        check_against_a_twin(hand_of(name, players, seed, folding=0.1), Random(seed))


@pytest.mark.slow
def test_nor_under_random_rules():
    rng = Random(1)
    for _ in range(size(30, 150)):
        check_against_a_twin(played_out(random_hand(rng), rng, folding=0.1), rng)


@pytest.mark.parametrize(
    ("deck", "scoring", "told"),
    [
        ("As Kd 9h 5c  Ah Kc 9d 5s  2c", "high", "Bo and Ann split the pot."),
        (
            f"{KINGS} 2c 4d 5h 6s  8d",
            "hi-lo",
            "Ann took the high, and Bo took the low. Ann was dealt a pair of kings. "
            "The board brought Bo the 8♦ for 8-6-5-4-2 low.",
        ),
        (
            f"{KINGS} 2c 4d 5h 6s  3c",
            "hi-lo",
            "Bo scooped the whole pot. The board brought Bo the 3♣ for a straight. "
            "The board brought Bo the 3♣ for 6-5-4-3-2 low.",
        ),
    ],
)
def test_the_story_tells_a_split_pot_and_a_low(deck, scoring, told):
    assert story("deal 4 down, board 1", deck, scoring=scoring) == told

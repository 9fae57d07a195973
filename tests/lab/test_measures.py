"""Every measure, on hands whose cards and moves are laid down and whose answers are plain."""

import csv
from math import sqrt
from statistics import stdev

import pytest

from draftpoker import Action, Rules, parse_cards, simulate

TWO_ROUNDS = Rules(game="plain", schedule=["deal 5 down", "bet", "bet"], betting="no-limit")
HI_LO = TWO_ROUNDS.changed({"scoring": "hi-lo"})
ACES, KINGS, JACK_HIGH = "As Ah 9c 7d 2s", "Ks Kh 9d 7h 2c", "Jc Td 8h 4s 3c"
SAME_ACES, LOW = "Ad Ac 9h 7s 2d", "2h 3d 4c 5s 7c"
LATE_QUEENS, LATE_SIXES = "3h 2h Qs Qh Qd", "5c 4d 6s 6h 6d"


class Script:
    """Makes the moves given for each hand, and checks once they run out."""

    def __init__(self, moves):
        self.moves = [iter(each) for each in moves]

    def act(self, view, rng):
        return Action.parse(next(self.moves[view.number - 1], f"p{view.seat + 1} check"))


def deal(*holdings, moves=()):
    return holdings, moves


@pytest.fixture
def report(monkeypatch):
    def report(*deals, rules=TWO_ROUNDS, **settings):
        decks = iter([parse_cards(" ".join(holdings)) for holdings, _ in deals])
        monkeypatch.setattr(Rules, "shuffled_deck", lambda rules, rng: next(decks))
        bots, players = [Script([moves for _, moves in deals])], len(deals[0][0])
        return simulate(
            rules, players=players, hands=len(deals), bots=bots, seed=1, jobs=1, **settings
        ).to_dict()

    return report


def values(section):
    return {key: figure["value"] for key, figure in section.items()}


def about(expected):
    return pytest.approx(expected, abs=1e-6)


CHECKED_DOWN = deal(ACES, KINGS, JACK_HIGH)
"""A pot of 3 in 6 moves. The results are +2, -1 and -1."""
STOLEN = deal(ACES, KINGS, JACK_HIGH, moves=["p1 check", "p2 bet 2", "p3 fold", "p1 fold"])
"""A pot of 3 in 4 moves. The results are -1, +2 and -1."""
CALLED = deal(ACES, KINGS, JACK_HIGH, moves=["p1 bet 5", "p2 call", "p3 fold"])
"""A pot of 13 in 5 moves. The results are +7, -6 and -1."""
ALL_IN = deal(ACES, KINGS, JACK_HIGH, moves=["p1 bet 99", "p2 call", "p3 fold"])
TIED = deal(ACES, SAME_ACES, JACK_HIGH)
"""A pot of 3, of which the second seat takes 2 and the dealer 1."""


class Bully:
    def act(self, view, rng):
        return view.decision.actions[-1]


class Coward:
    def act(self, view, rng):
        return Action(view.seat, "fold" if view.decision.to_call else "check")


def test_a_bot_that_takes_every_ante_wins_100_chips_per_100_hands():
    bots = [Bully(), Coward()]
    found = simulate(TWO_ROUNDS, players=2, hands=4, bots=bots, seed=1, jobs=1).to_dict()["bots"]
    assert (found["Bully"]["chips_per_100"], found["Coward"]["chips_per_100"]) == (100, -100)


def test_the_swing_is_the_root_of_the_mean_squared_result(report):
    swing = report(CHECKED_DOWN, CALLED)["skill"]["swing"]["value"]
    assert swing == about(sqrt((4 + 1 + 1 + 49 + 36 + 1) / 6) / 4)


def test_the_swings_interval_is_that_of_its_square_by_the_delta_method(report):
    swing = report(*[CHECKED_DOWN, CALLED] * 15)["skill"]["swing"]
    squares = [(4 + 1 + 1) / 3 / 16, (49 + 36 + 1) / 3 / 16] * 15
    margin = 2.04523 * stdev(squares) / sqrt(30) / (2 * swing["value"])
    assert swing["ci95"] == [
        pytest.approx(swing["value"] + by, abs=1e-4) for by in (-margin, margin)
    ]


def test_chips_are_counted_by_seat_from_the_dealer(report):
    seats = report(STOLEN, CALLED)["seats"]
    assert [seat["chips_per_100"] for seat in seats] == [300, -200, -100]


def test_wins_are_each_seats_share_of_each_pot_whatever_its_size(report):
    seats = report(CALLED, TIED)["seats"]
    assert [seat["wins"]["value"] for seat in seats] == about([2 / 3, 1 / 3, 0])


def test_showdowns_are_a_share_of_all_hands(report):
    assert report(CHECKED_DOWN, CALLED, TIED, STOLEN)["drama"]["showdown"]["value"] == 3 / 4


def test_a_hand_with_two_all_ins_counts_once(report):
    assert report(ALL_IN, CALLED, TIED, STOLEN)["drama"]["all_in"]["value"] == 1 / 4


def test_splits_are_a_share_of_showdowns(report):
    assert report(TIED, CHECKED_DOWN, CALLED, STOLEN)["drama"]["split"]["value"] == about(1 / 3)


def test_scoops_are_a_share_of_hi_lo_showdowns(report):
    halved = deal(ACES, LOW, JACK_HIGH)
    drama = values(report(halved, CHECKED_DOWN, CALLED, STOLEN, rules=HI_LO)["drama"])
    assert (drama["scoop"], drama["split"]) == about((2 / 3, 1 / 3))


def test_a_high_and_a_low_hand_split_a_pot_but_do_not_tie(report):
    drama = values(report(deal(ACES, LOW), deal(ACES, SAME_ACES), rules=HI_LO)["drama"])
    assert (drama["split"], drama["tie"]) == (1, 1 / 2)


def test_the_best_low_of_hi_lo_is_counted_and_has_a_column_in_the_rows(report, tmp_path):
    wheel = "Ac 2d 3h 4d 5h"
    lows = report(deal(KINGS, LOW), deal(wheel, LOW), deal(ACES, KINGS), rules=HI_LO)
    expected = {"5_low": 1 / 3, "6_low": 0, "7_low": 1 / 3, "8_low": 0, "no_low": 1 / 3}
    assert values(lows["winning_lows"]) == about(expected)
    report(deal(KINGS, LOW), rules=HI_LO, rows=tmp_path)
    rows = csv.DictReader((tmp_path / "hands.csv").read_text().splitlines())
    assert [row["low"] for row in rows] == ["", "7-5-4-3-2 low"]


def test_folding_is_a_share_of_all_players(report):
    assert report(STOLEN, CALLED, TIED)["drama"]["folded"]["value"] == about(3 / 9)


def test_there_are_no_scoops_without_hi_lo(report):
    assert "scoop" not in report(CHECKED_DOWN)["drama"]


@pytest.mark.parametrize(
    ("hand", "share"),
    [
        (CHECKED_DOWN, 1),
        (STOLEN, 0),
        (deal(ACES, LATE_QUEENS, LATE_SIXES), 0),
        (TIED, 1 / 2),
    ],
    ids=["holds on", "folds", "is overtaken by the worst start", "is one of two equal starts"],
)
def test_the_early_leader_has_the_best_first_two_cards(report, hand, share):
    assert report(hand)["drama"]["early_leader_wins"]["value"] == share


def test_the_mean_pot_leaves_out_a_bet_that_nobody_called(report):
    assert report(STOLEN, CALLED)["pots"]["mean"]["value"] == (3 + 13) / 2


@pytest.mark.parametrize(
    ("pot", "band"),
    [
        (9, "from_0"),
        (10, "from_10"),
        (24, "from_10"),
        (25, "from_25"),
        (49, "from_25"),
        (50, "from_50"),
        (99, "from_50"),
        (100, "from_100"),
    ],
)
def test_a_pot_falls_in_one_band(report, pot, band):
    if pot % 2:
        moves = [f"p1 bet {(pot - 3) // 2}", "p2 call", "p3 fold"]
        hand = deal(ACES, KINGS, JACK_HIGH, moves=moves)
    else:
        hand = deal(ACES, KINGS, moves=[f"p1 bet {(pot - 2) // 2}", "p2 call"])
    empty = dict.fromkeys(["from_0", "from_10", "from_25", "from_50", "from_100"], 0)
    assert values(report(hand)["pots"]) == empty | {band: 1, "mean": pot}


def test_folds_are_a_share_of_those_who_act_in_the_round(report):
    moves = ["p1 bet 2", "p2 call", "p3 call", "p1 bet 2", "p2 fold", "p3 call"]
    late_fold = deal(ACES, KINGS, JACK_HIGH, moves=moves)
    folds = values(report(STOLEN, CALLED, late_fold)["folds"])
    assert folds == about({"round_1": (2 + 1 + 0) / (3 + 3 + 3), "round_2": (0 + 1) / (2 + 3)})


@pytest.mark.parametrize(
    ("cards", "category"),
    [
        ("As Qh 9c 7d 2s", "high_card"),
        ("As Ah 9c 7d 2s", "pair"),
        ("As Ah 9c 9d 2s", "two_pair"),
        ("As Ah Ad 7d 2s", "three_of_a_kind"),
        ("9s 8s 7d 6c 5c", "straight"),
        ("As Qs 9s 7s 2s", "flush"),
        ("As Ah Ad 2d 2s", "full_house"),
        ("As Ah Ad Ac 2s", "four_of_a_kind"),
        ("9s 8s 7s 6s 5s", "straight_flush"),
        ("As Ah Ad Ac Jk", "five_of_a_kind"),
    ],
)
def test_the_winning_hand_is_the_best_one_shown(report, cards, category):
    found = report(deal(JACK_HIGH, cards), rules=TWO_ROUNDS.changed({"jokers": 1}))
    shares = values(found["winning_hands"])
    assert {key: share for key, share in shares.items() if share} == {category: 1}


def test_a_folded_or_unshown_hand_is_no_winning_hand(report):
    queens_fold = deal(ACES, LATE_QUEENS, JACK_HIGH, moves=["p1 bet 2", "p2 fold", "p3 call"])
    assert report(queens_fold, STOLEN)["winning_hands"]["pair"]["value"] == 1


def test_every_move_is_a_decision(report):
    assert report(CHECKED_DOWN, STOLEN, CALLED)["length"]["decisions"]["value"] == (6 + 4 + 5) / 3


def test_cards_dealt_face_down_take_one_look_each_player(report):
    assert report(CHECKED_DOWN)["length"]["private_looks"]["value"] == 3


def test_picks_in_a_row_take_one_look():
    """The first player picks, the second picks twice, the first picks, and both check."""
    rules = Rules(game="short", schedule=["packs 5", "pass 2", "bet", "deal 3 up"])
    found = simulate(rules, players=2, hands=1, bots=["caller"], seed=1, jobs=1).to_dict()
    minutes = about((20 + 4 * 6 + 2 * 3 + 3 * 5) / 60)
    expected = {"decisions": 6, "private_looks": 3, "passes": 3, "minutes": minutes}
    assert values(found["length"]) == expected


def test_an_ante_that_takes_a_whole_stack_is_an_all_in():
    report = simulate(Rules(), hands=2, bots=["caller"], stack=1, seed=1, jobs=1).to_dict()
    assert report["drama"]["all_in"]["value"] == 1


def test_a_hand_has_a_called_bet_only_if_a_call_follows_a_bet_or_raise(report):
    assert report(CHECKED_DOWN, STOLEN, CALLED, ALL_IN)["drama"]["called"]["value"] == 0.5
    limped = deal(ACES, KINGS, JACK_HIGH, moves=["p1 call", "p2 call", "p3 check"])
    raised = deal(ACES, KINGS, JACK_HIGH, moves=["p1 raise 6", "p2 call", "p3 fold"])
    found = report(limped, raised, rules=TWO_ROUNDS.changed({"blinds": [1, 2]}))
    assert found["drama"]["called"]["value"] == 0.5

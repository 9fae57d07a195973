"""Suspense, from chances that are laid down and from hands whose course is plain."""

import pytest

from draftpoker import Rules, compare, simulate
from draftpoker.lab.measures import suspense
from draftpoker.lab.measures.suspense import suspense_of
from tests.lab.test_measures import about, values
from tests.lab.test_scorecard import measured
from tests.lab.test_skill import THROWN_AWAY


@pytest.mark.parametrize(
    ("chances", "changes", "comebacks", "settled"),
    [
        ([1], 0, False, 1),
        ([0.8, 0.9, 1], 0, False, 1 / 3),
        ([0.8, 0.9, 0], 1, True, 1),
        ([0.8, 0.3, 0.2, 0], 1, False, 2 / 4),
        ([0.8, 0.2, 0.8, 0.2, 0], 3, True, 4 / 5),
        ([0.55, 0.45, 0.55, 0], 0, False, 1 / 4),
        ([0.8, 0.46, 0.54, 1], 0, False, 1 / 4),
        ([0.8, 0.8, 0.5], 0, False, 1 / 3),
    ],
    ids=[
        "all at once",
        "start to finish",
        "last card",
        "second card",
        "to and fro",
        "nobody leads",
        "too close to take the lead",
        "a split",
    ],
)
def test_suspense_follows_the_clear_leader(chances, changes, comebacks, settled):
    found = suspense_of([[chance, 1 - chance] for chance in chances])
    assert found[:3] == about((changes, comebacks, settled))


def test_the_favourite_at_half_way_wins_or_not_if_a_card_came_after():
    def leader_wins(*chances):
        return suspense_of([[chance, 1 - chance] for chance in chances]).leader_wins

    assert (leader_wins(0.2, 0.51, 1), leader_wins(0.2, 0.51, 0), leader_wins(1)) == (
        True,
        False,
        None,
    )


@pytest.mark.parametrize(("picks", "changes"), [(["Kd", "2c"], 1), (["2c", "Kd"], 0)])
def test_peoples_picks_are_followed_and_a_fold_is_played_on_from(picks, changes, monkeypatch):
    """Kings may take a third king and overtake the aces, or leave it."""
    monkeypatch.setattr(
        suspense, "_learned_odds", lambda view, _: (view.scorer.value(view.cards) / 10**6) ** 99
    )
    rules = Rules(game="own", schedule=["deal 2 up", "flop", "bet", "deal 2 down", "bet"])
    deck, moves = "As Ah Ks Kh Kd 2c 7d 3h 8s 4c 9d", [f"p2 pick {picks[0]}", f"p1 pick {picks[1]}"]
    checked = measured(deck, *moves, rules=rules)
    folded = measured(deck, *moves, "p1 bet 2", "p2 fold", rules=rules)
    assert folded["drama"]["folded"]["value"] == 1 / 2
    assert folded["suspense"] == checked["suspense"]
    assert folded["suspense"]["lead_changes"]["value"] == changes


@pytest.mark.slow
def test_betting_has_no_bearing_on_suspense():
    calm, wild = (
        simulate("yoker", hands=24, bots=[bot], seed=1, jobs=1).to_dict()
        for bot in ("easy", "bold")
    )
    assert calm["drama"]["folded"] != wild["drama"]["folded"]
    assert calm["suspense"] == wild["suspense"]


@pytest.mark.slow
@pytest.mark.sweep(0)
def test_a_draft_that_is_thrown_away_has_less_suspense_than_yoker(monkeypatch):
    monkeypatch.setattr("draftpoker.bots.learning.MOVES", 8000)
    monkeypatch.setattr("draftpoker.bots.cache._in_memory", {})
    found = compare(["yoker", THROWN_AWAY], hands=200, seed=1, jobs=1).to_dict()
    yoker, thrown = (values(variant["suspense"]) for variant in found["variants"])
    assert all(thrown[key] < yoker[key] / 3 for key in ("lead_changes", "comebacks"))
    assert thrown["settled"] < yoker["settled"]


def test_cards_that_come_at_once_are_one_step_and_the_board_counts():
    at_once = Rules(game="own", schedule=["deal 5 down", "bet"])
    found = simulate(at_once, hands=20, bots=["caller"], seed=1, jobs=1).to_dict()
    steady = {"lead_changes": 0, "comebacks": 0, "settled": 1}
    assert steady.items() <= values(found["suspense"]).items()
    board = Rules(game="own", schedule=["deal 2 down", "bet", "board 3", "bet"])
    found = simulate(board, players=2, hands=120, bots=["caller"], seed=1, jobs=1).to_dict()
    assert (
        0
        < found["suspense"]["comebacks"]["value"]
        == found["suspense"]["lead_changes"]["value"]
        < 0.5
    )

"""Rows, measures and bots of one's own."""

import csv
import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from threading import Lock

import pytest

from draftpoker import DraftPokerError, Rules, compare, simulate

SMALL = {"players": 4, "hands": 12, "seed": 1}


def pot(hand):
    return sum(hand.view().outcome.won)


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_an_own_measure_is_reported_as_a_built_in_one_is():
    found = compare({"a": "yoker", "b": Rules(ante=9)}, **SMALL, measures={"pot": pot}).to_dict()
    assert all(each["measures"]["pot"] == each["pots"]["mean"] for each in found["variants"])
    by_measure = {each.pop("measure"): each for each in found["differences"]}
    assert by_measure["measures.pot"] == by_measure["pots.mean"]
    assert by_measure["measures.pot"]["variant"] == "b"


def test_a_lambda_will_do_and_none_leaves_a_hand_out():
    measures = {"even": lambda hand: None if hand.view().number % 2 else hand.view().number}
    found = simulate("yoker", hands=120, bots=["caller"], measures=measures).to_dict()
    assert found["measures"]["even"]["value"] == 61


@pytest.mark.parametrize(
    ("measures", "problem"),
    [
        ({"m": lambda hand: 1 / 0}, "'m' crashed at .* ZeroDivisionError"),
        ({"m": lambda hand: "big"}, "'m' gave 'big', not a number"),
        ({"m": lambda hand: float("nan")}, "not a number"),
        ({"m": 3}, "names to functions"),
        ([pot], "names to functions"),
    ],
)
def test_a_bad_measure_is_named(measures, problem):
    with pytest.raises(DraftPokerError, match=problem):
        simulate("yoker", **SMALL, measures=measures)


@pytest.mark.parametrize("variants", ["yoker", ["yoker"], None])
def test_compare_needs_several_variants(variants):
    with pytest.raises(DraftPokerError, match="variants"):
        compare(variants)


@pytest.mark.slow
def test_rows_agree_with_the_report_on_any_number_of_workers(tmp_path):
    settings = {"players": 4, "hands": 220, "seed": 1, "bots": ["caller", "random"]}
    found = simulate("yoker", **settings, rows=tmp_path / "one", jobs=1).to_dict()
    simulate("yoker", **settings, rows=tmp_path / "two", jobs=2)
    seats, decisions = (rows_of(tmp_path / "one" / name) for name in ("hands.csv", "decisions.csv"))
    assert decisions == rows_of(tmp_path / "two" / "decisions.csv")
    assert Counter(row["hand"] for row in seats) == {str(n + 1): 4 for n in range(220)}
    nets = [int(row["net"]) for row in seats if row["player"] == "caller"]
    assert 100 * sum(nets) / len(nets) == pytest.approx(found["bots"]["caller"]["chips_per_100"])
    assert len(decisions) == round(220 * found["length"]["decisions"]["value"])
    picks = [row for row in decisions if row["kind"] == "pack"]
    assert picks and all(row["card"] in row["offer"].split() for row in picks)


def test_each_seats_row_tells_what_its_decisions_led_to(tmp_path):
    simulate("yoker", players=4, hands=20, seed=1, bots="random", rows=tmp_path, jobs=1)
    decisions, seats = rows_of(tmp_path / "decisions.csv"), rows_of(tmp_path / "hands.csv")
    folds = {(row["hand"], row["seat"]) for row in decisions if row["action"] == "fold"}
    still_in = Counter(row["hand"] for row in seats if (row["hand"], row["seat"]) not in folds)
    assert folds and max(still_in.values()) > 1
    for row in seats:
        has_folded = (row["hand"], row["seat"]) in folds
        shows = not has_folded and still_in[row["hand"]] > 1
        assert (row["folded"], row["showdown"]) == (str(has_folded), str(shows))
        assert bool(row["made"]) == shows and not (has_folded and int(row["won"]))


def test_rows_replace_an_earlier_runs_and_nothing_else(tmp_path):
    for hands in (3, 1):
        simulate("yoker", hands=hands, rows=tmp_path, jobs=1)
    assert len(rows_of(tmp_path / "hands.csv")) == 6
    (tmp_path / "decisions.csv").write_text("mine")
    with pytest.raises(DraftPokerError, match=r"decisions\.csv: it holds something else"):
        simulate("yoker", hands=2, rows=tmp_path)
    assert (tmp_path / "decisions.csv").read_text() == "mine"
    assert len(rows_of(tmp_path / "hands.csv")) == 6


@pytest.mark.parametrize(
    ("folder", "problem"), [("--json", "needs a folder"), (__file__, "is a file")]
)
def test_rows_need_a_folder(run, folder, problem):
    status, _, err = run("simulate", "yoker", "--hands", 1, "--rows", folder)
    assert status and problem in err


class Checker:
    def act(self, view, rng):
        return view.decision.actions[0]


def test_a_bot_observes_each_of_its_seats_endings_and_lives_for_a_hundred_hands():
    lives = []

    class Watcher(Checker):
        def observe(self, view):
            assert view.outcome and view.cards
            if not hasattr(self, "seen"):
                self.seen = []
                lives.append(self.seen)
            self.seen.append(view.seat)

    simulate("five-card-draft", players=2, hands=130, bots=[Watcher()], jobs=1)
    assert lives == [[0, 1] * 100, [0, 1] * 30]


def test_a_crash_in_observe_names_the_bot():
    class Clumsy(Checker):
        def observe(self, view):
            raise KeyError("oops")

    with pytest.raises(DraftPokerError, match=r"Clumsy crashed.*oops"):
        simulate("yoker", hands=1, bots=[Clumsy()], jobs=1)


def test_a_bot_that_cannot_be_pickled_is_told_what_works():
    bot = Checker()
    bot.lock = Lock()
    with pytest.raises(DraftPokerError, match=r"Checker cannot be pickled.*jobs=1"):
        simulate("yoker", **SMALL, bots=[bot], jobs=2)
    assert simulate("yoker", **SMALL, bots=[bot], jobs=1).to_dict()["hands"] == 12


def test_a_relative_bot_file_is_found_by_a_worker_in_another_folder(tmp_path, monkeypatch):
    source = "class Bot:\n    def act(self, view, rng):\n        return view.decision.actions[0]\n"
    (tmp_path / "mine.py").write_text(source)
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path)
    with ProcessPoolExecutor(1, initializer=os.chdir, initargs=("elsewhere",)) as pool:
        found = simulate("yoker", **SMALL, bots=["mine.py:Bot"], executor=pool).to_dict()
    assert found["lineup"] == ["mine.py:Bot"] and found["hands"] == 12

"""The scorecard's measures on hands with known answers, and the scorecard itself."""

import json
import re

import pytest

from draftpoker import Hand, Rules, compare, simulate
from draftpoker.bots.players.baselines import Caller
from draftpoker.lab.run import playing
from draftpoker.lab.run.plan import Plan, Recorded, Variant
from draftpoker.lab.run.runner import run as run_plan
from draftpoker.store.database.playtests import Timing
from tests.lab.test_measures import ACES, JACK_HIGH, KINGS, LATE_QUEENS, TWO_ROUNDS, about, values


def measured(deck, *moves, rules=TWO_ROUNDS, players=2, dealer=0, timing=None):
    """The report on one hand, in which the first legal move follows these."""
    hand = Hand(rules, [100] * players, deck, dealer=dealer)
    for move in moves:
        hand.play(move)
    while not hand.finished:
        hand.play(hand.decision(hand.turn).actions[0])
    timing = timing and timing(len(hand.record.actions))
    variant = Variant("one", rules, players, recorded=(Recorded(hand.record, timing),))
    return run_plan(Plan((variant,), ("caller",), 1, 1, 100), jobs=1).to_dict()


@pytest.mark.parametrize(
    ("deck", "moves", "changes", "comebacks", "settled"),
    [
        (f"{ACES} {KINGS}", [], 0, 0, 1 / 5),
        ("As Kh 9c 7d 2s Ad Qh 9d 7h 2c", [], 0, 0, 1 / 5),
        (f"{ACES} {LATE_QUEENS}", [], 1, 1, 1),
        ("Kd Kc 2d 2h 2s Ah 3c Ad 4c 5d", [], 3, 1, 4 / 5),
        ("3d 3c 9d 7h 2s Ah Jc 8d 4c 5d", [], 1, 0, 2 / 5),
        (f"{ACES} {KINGS}", ["p1 check", "p2 bet 2", "p1 fold"], 0, 1, 1),
    ],
    ids=[
        "start to finish",
        "a tie is broken",
        "last card",
        "to and fro",
        "second card",
        "the best hand folds",
    ],
)
def test_suspense_follows_the_best_hand_card_by_card(deck, moves, changes, comebacks, settled):
    expected = {"lead_changes": changes, "comebacks": comebacks, "settled": settled}
    assert values(measured(deck, *moves)["suspense"]) == about(expected)


def test_suspense_counts_the_board_and_gifts():
    rules = Rules(game="own", schedule=["deal 2 down", "give 1", "board 3", "bet"])
    found = measured("As Ah Kd 2c Kc Ks 7d", "p1 give Ah", "p2 give 2c", rules=rules)
    assert values(found["suspense"]) == about({"lead_changes": 1, "comebacks": 0, "settled": 3 / 6})


def test_seats_are_counted_from_the_dealer_in_big_bets():
    found = measured(f"{ACES} {KINGS} {JACK_HIGH}", players=3, dealer=2)
    assert values(found["fairness"]) == {"dealer": -25, "left_half": 50}
    assert [seat["chips_per_100"] for seat in found["seats"]] == [-100, 200, -100]
    assert found["skill"]["swing"]["value"] == about(2**0.5 / 4)


def test_the_last_card_of_a_pack_is_a_forced_pick():
    found = simulate("yoker", hands=2, bots=["caller"], seed=1, jobs=1).to_dict()
    assert values(found["choices"]) == about({"forced": 1 / 7})
    assert found["length"]["passes"]["value"] == 26


def test_a_pick_is_clear_where_one_card_makes_a_set_and_not_where_all_are_alike():
    rules = Rules(game="five-card-draft")
    moves = ["p1 check", "p2 check", "p2 pick 2c", "p1 pick Kh", "p1 bet 2", "p2 fold"]
    found = measured("Ks Kd 4h 9s Kh 2c 2d", *moves, rules=rules)
    assert found["choices"]["clear"]["value"] == 1 / 2


def test_timed_minutes_cut_a_break_short_and_need_a_person():
    def timing(people):
        return lambda moves: Timing(people, (3600.0, *[10.0] * (moves - 1)))

    found = measured(f"{ACES} {KINGS}", timing=timing((True, False)))
    assert found["length"]["timed_minutes"]["value"] == (120 + 30) / 60
    assert found["people"] == ["Player 1"]
    assert "timed_minutes" not in measured("", timing=timing((False, False)))["length"]


def test_skill_is_what_the_intact_seats_win_from_the_ablated_ones(monkeypatch):
    class Folder(Caller):
        def act(self, view, rng):
            return view.decision.actions[0]

    class Bully(Caller):
        def act(self, view, rng):
            return view.decision.actions[-1]

    monkeypatch.setattr(
        "draftpoker.bots.players.casual.Casual.act", lambda _, *given: Bully().act(*given)
    )
    monkeypatch.setattr(playing, "Caller", Folder)
    found = simulate(TWO_ROUNDS.changed({"ante": 8}), players=2, hands=20, seed=1, jobs=1)
    assert found.to_dict()["skill"]["betting"]["value"] == 100 * 8 / 4


@pytest.mark.slow
def test_good_picks_and_good_betting_earn_something_and_stakes_change_neither():
    stakes = Rules(game="five-card-draft", ante=10, bet=20)
    found = compare(["five-card-draft", stakes], players=4, hands=300, stack=10_000, seed=1, jobs=1)
    small, large = (values(variant["skill"]) for variant in found.to_dict()["variants"])
    assert small == about(large) and min(small.values()) > 0


@pytest.mark.slow
def test_three_variants_fit_one_screen_with_the_largest_difference_first(run):
    variants = ["yoker", "yoker-quick", "yoker-long"]
    status, out, _ = run("compare", *variants, "--hands", 200, "--seed", 1, "--jobs", 1)
    lines = out.splitlines()
    assert status == 0 and len(lines) <= 23 and max(map(len, lines)) <= 80
    assert all(name in lines[1] for name in variants) and "mean pot" not in out
    ends = re.findall(r"^\* .* ([\d.]+)%? -> ([\d.]+)", out, re.M)
    sizes = [abs(float(a) - float(b)) / (float(a) + float(b)) for a, b in ends]
    assert len(sizes) > 1 and sizes == sorted(sizes, reverse=True)


def test_a_change_says_what_it_means_and_a_report_prints_as_its_scorecard():
    text = str(compare(["yoker", "yoker-quick"], hands=20, bots=["caller"], seed=1))
    assert re.search(r"\* yoker-quick +laptop passes +26.0 -> \S+ +quicker", text)
    assert re.search(r"forced picks +14% +±0 +14% +±0", text)


def test_the_full_report_names_only_the_rules_that_matter(run):
    _, out, _ = run("simulate", "five-card-draft-no-limit", "--hands", 2, "--full", "--jobs", 1)
    assert "mean pot" in out and "betting=no-limit" in out
    assert not any(key in out for key in ("big_bet", "cap=", "pass_direction", "jokers"))


@pytest.mark.parametrize("setting", ["peek=showdown", "reseat_every=3", "button_direction=left"])
def test_a_rule_that_bots_cannot_feel_is_said_to_be_so(run, setting):
    key, arguments = setting.partition("=")[0], ["simulate", "yoker", "--hands", 1]
    assert f"{key} cannot be simulated" in run(*arguments, "--set", setting)[1]
    assert json.loads(run(*arguments, "--set", setting, "--json")[1])["not_simulated"] == [key]
    assert "cannot be simulated" not in run(*arguments)[1]


def test_a_difference_says_whether_it_holds_under_every_bot(run):
    sweeps = ["--vary", "ante=1,9", "--vary", "bots=caller,raiser", "--vary", "cap=4"]
    _, out, _ = run("compare", "yoker", *sweeps, "--stack", 1000, "--hands", 30, "--json")
    found = {(d["variant"], d["measure"]): d for d in json.loads(out)["differences"]}
    pot = found["ante=9 cap=4 bots=raiser", "pots.mean"]
    assert (pot["against"], pot["difference"], pot["holds"]) == (
        "ante=1 cap=4 bots=raiser",
        48,
        True,
    )

    _, out, _ = run("compare", "yoker", "--vary", "cap=1,4", *sweeps[2:4], "--hands", 30, "--json")
    found = {(d["variant"], d["measure"]): d for d in json.loads(out)["differences"]}
    pot = found["cap=4 bots=raiser", "pots.mean"]
    assert (pot["stands_out"], pot["holds"]) == (True, False)


def test_bots_alone_can_be_what_is_compared(run):
    _, out, _ = run("compare", "yoker", "--vary", "bots=caller,raiser", "--hands", 9, "--json")
    found = json.loads(out)
    assert [each["lineup"] for each in found["variants"]] == [["caller"], ["raiser"]]
    assert {(each["against"], each["holds"]) for each in found["differences"]} == {
        ("bots=caller", None)
    }

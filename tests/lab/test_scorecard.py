"""The scorecard's measures on hands with known answers, and the scorecard itself."""

import json
import re

import pytest

from draftpoker import Hand, Rules, compare, simulate
from draftpoker.lab.reports.json_report import as_dict
from draftpoker.lab.run.plan import Plan, Recorded, Variant
from draftpoker.lab.run.runner import run as run_plan
from draftpoker.store.database.playtests import Timing
from tests.lab.test_measures import ACES, JACK_HIGH, KINGS, TWO_ROUNDS, about, values


def measured(deck, *moves, rules=TWO_ROUNDS, players=2, dealer=0, timing=None):
    """The report on one hand, in which the first legal move follows these."""
    hand = Hand(rules, [100] * players, deck, dealer=dealer)
    for move in moves:
        hand.play(move)
    while not hand.finished:
        hand.play(hand.decision(hand.turn).actions[0])
    timing = timing and timing(len(hand.record.actions))
    variant = Variant("one", rules, players, recorded=(Recorded(hand.record, timing),))
    return as_dict(run_plan(Plan((variant,), ("caller",), 1, 1, 100), jobs=1))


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


@pytest.mark.slow
def test_three_variants_fit_one_screen_with_the_verdict_first(run):
    variants = ["yoker", "yoker-quick", "yoker-long"]
    status, out, _ = run("compare", *variants, "--hands", 200, "--seed", 1, "--jobs", 1)
    lines = out.splitlines()
    assert status == 0 and len(lines) <= 23 and max(map(len, lines)) <= 80
    assert lines[0].startswith("yoker-quick: smaller swings than yoker") and "mean pot" not in out
    verdicts = out.partition("\n\n")[0].splitlines()
    assert any(line.startswith("yoker-long: slower hands than yoker") for line in verdicts)
    assert next(line for line in lines if "%" in line).startswith("Skill over random picks")


def test_a_change_says_what_it_means_and_a_report_prints_as_its_scorecard():
    text = str(compare(["yoker", "yoker-quick"], hands=20, bots=["caller"], seed=1))
    assert re.search(r"\* yoker-quick +minutes, estimated +7.3 -> \S+ +quicker hands", text)
    assert re.search(r"forced picks +14% +±0 +14% +±0", text)


@pytest.mark.parametrize("count", [5, 7])
def test_every_column_keeps_its_margins(run, count):
    antes = ",".join(str(9 * step + 1) for step in range(count))
    out = run("compare", "yoker", "--vary", f"ante={antes}", "--hands", 5, "--bots", "caller")[1]
    rows = [line for line in out.splitlines() if "the dealer wins" in line]
    assert "".join(rows).count("±") == count and max(map(len, out.splitlines())) <= 80


def test_the_page_shows_each_figure_once(run):
    page = run("simulate", "five-card-draft", "--hands", 2, "--html")[1]
    for label in ("over random picks", "lead changes", "swing of one hand", "minutes, estimated"):
        assert page.count(label) == 1
    assert "spread of" not in page and "clearly best" in page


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


@pytest.mark.slow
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

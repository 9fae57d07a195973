"""Warnings, verdicts and sweeps, on games that are broken or changed in known ways."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from draftpoker import Bet, Deal, Rules, Score, compare, load_rules, scoring, simulate
from draftpoker.store.files.rules_file import presets
from tests.lab.test_measures import Bully, Coward
from tests.lab.test_skill import THROWN_AWAY

SHORT = {"players": 3, "hands": 60, "seed": 1, "jobs": 1}
CALLERS = ["--bots", "caller", "--players", 3, "--seed", 1, "--jobs", 1]


@scoring
def first_seat(hand):
    return Score(hand.seat == 1, "a seat")


def own(*schedule, **options):
    return Rules(game="own", schedule=schedule, **options)


SLOW_WITH_CHOICE = own("packs 3", "pass 2", "deal 3 down", *["bet"] * 4)
QUICK_AND_FORCED = own("packs 2", "pass 2", "deal 3 down", "bet")


@pytest.mark.parametrize(
    ("rules", "bots", "fault"),
    [
        (Rules(ante=100), ["casual"], "nobody can bet"),
        (own("deal 5 down"), ["caller"], "nobody can bet"),
        (
            own("deal 5 down", "bet", ante=40),
            ["casual"],
            "bets are too small to matter beside the antes",
        ),
        (
            own("deal 5 down", "bet", ante=95, betting="no-limit"),
            ["caller"],
            "bets are too small to matter beside the antes",
        ),
        (
            own("packs 5", "bet", "pass 5"),
            ["caller"],
            "every bet is made before anyone has a card",
        ),
        (own("deal 5 up", "bet"), ["casual"], "hardly any bet is made and called"),
        (THROWN_AWAY, ["casual"], "picks make no difference"),
        (own("deal 4 down", "packs 1", "pass 1", "bet"), ["casual"], "no pick is a choice"),
        (
            own(Deal(down=5), Bet(), scoring=first_seat),
            ["caller"],
            "one seat wins far too often (dealer + 1)",
        ),
        (own("deal 5 down", "bet"), [Bully(), Coward(), Coward()], "hardly any hand is shown down"),
        (own("board 5", "bet"), ["caller"], "most pots are split by a tie"),
    ],
)
@pytest.mark.slow
def test_a_broken_game_is_named_as_such_at_the_top(rules, bots, fault):
    results = simulate(rules, **SHORT | {"hands": 210}, bots=bots)
    warning = f"{rules.game} is broken: {fault}."
    assert results.to_dict()["warnings"] == [warning]
    assert str(results).startswith(warning)


@pytest.mark.slow
@pytest.mark.parametrize("name", [preset.name for preset in presets()])
@pytest.mark.sweep(1)
def test_a_preset_is_not_called_broken(name):
    players = 3 if load_rules(name).draft == "winston" else 4
    # As many hands as it takes to name each of the broken games above.
    found = simulate(name, **SHORT | {"players": players, "hands": 210}).to_dict()
    beyond_bots = {
        "yoker-blind": ["peek"],
        "yoker-memory": ["peek"],
        "yoker-mixer": ["reseat_every"],
    }
    rules_named = [each.partition(" cannot be simulated")[0] for each in found["warnings"]]
    assert rules_named == beyond_bots.get(name, [])


@pytest.mark.slow
def test_a_few_hands_call_nothing_broken():
    for seed in range(20):
        found = simulate("five-card-draft", **SHORT | {"hands": 2, "seed": seed}).to_dict()
        assert found["warnings"] == ["2 hands are a small sample. Trust only what is starred."]


@pytest.mark.slow
def test_a_broken_variant_is_credited_with_nothing():
    results = compare({"usual": "yoker", "all-in": Rules(ante=100)}, **SHORT)
    found = results.to_dict()
    assert found["verdict"] == found["warnings"][0] == "all-in is broken: nobody can bet."
    assert [len(each["warnings"]) for each in found["variants"]] == [1, 2]
    assert str(results).count("is broken") == 1 and "quicker" not in str(results)


def verdict_of(first, second, **settings):
    found = compare({"A": first, "B": second}, **SHORT | {"bots": ["caller"]} | settings)
    return found.to_dict()["verdict"]


def test_a_verdict_gives_gains_and_costs():
    two, four = (own("deal 5 down", *["bet"] * rounds) for rounds in (2, 6))
    assert verdict_of(four, two) == "B: quicker hands than A, at no clear cost."
    assert verdict_of(two, four) == "B: slower hands than A, for no clear gain."
    assert verdict_of(two, two.changed({"ante": 9})).startswith(
        "B: bigger swings than A, with no clear gain or cost."
    )
    assert verdict_of(SLOW_WITH_CHOICE, QUICK_AND_FORCED) == (
        "B: quicker hands than A, but fewer lead changes, fewer comebacks and less choice."
    )


def test_a_verdict_that_cannot_tell_names_a_number_of_hands_that_can():
    plain = own("deal 3 down", "bet", "deal 2 down", "bet")
    short = verdict_of(plain, plain.changed({"decks": 2}), hands=100)
    assert short.startswith("B: 100 hands cannot tell it from A.")
    assert 100 < int(re.search(r"about ([\d,]+) would", short)[1].replace(",", "")) < 10**6


def test_two_hands_cannot_tell():
    assert verdict_of("yoker", "yoker-quick", hands=2) == (
        "B: 2 hands cannot tell it from A. "
        "For any difference that players would notice, about 2,000 would."
    )


@pytest.mark.slow
def test_a_rule_that_does_nothing_is_said_to_have_no_effect(run):
    sweep = ["compare", "yoker-no-limit", "--vary", "big_bet=4,40", "--hands", 24, "--jobs", 1]
    found = json.loads(run(*sweep, "--players", 3, "--json")[1])
    assert found["verdict"] == "big_bet=40: no effect. Every hand came out as in big_bet=4."
    assert "big_bet has no effect under these rules." in found["warnings"]
    assert not any(each["difference"] or each["stands_out"] for each in found["differences"])
    for other in (["yoker", "--vary", "big_bet=4,40"], ["yoker-no-limit", "--vary", "bet=2,4"]):
        assert "has no effect" not in run("compare", *other, *CALLERS, "--hands", 2)[1]


def test_a_difference_too_small_to_notice_is_not_reported():
    """One more round of two checks is a tenth of a minute."""
    results = compare(
        [own("deal 5 down", *["bet"] * n) for n in (1, 2)], **SHORT | {"players": 2}, bots="caller"
    )
    [minutes] = [d for d in results.to_dict()["differences"] if d["measure"] == "length.minutes"]
    assert minutes["stands_out"] and minutes["difference"] == 0.1
    assert "slower" not in str(results) and not re.search(r"\*\d", str(results))
    assert "the same skill, suspense and pace" in results.to_dict()["verdict"]


def dealer_wins_with(ranks):
    @scoring
    def by_first_card(hand):
        return Score(2 * (hand.down[0].rank in ranks) if hand.seat == 0 else 1, "a card")

    return own(Deal(down=5), Bet(), scoring=by_first_card, ante=4)


@pytest.mark.slow
def test_an_edge_that_changes_sides_is_less_fair_only_if_it_clearly_grows():
    mostly, seldom = map(dealer_wins_with, (range(7, 15), range(2, 6)))
    results = compare({"A": mostly, "B": seldom}, **SHORT | {"players": 2}, bots="caller").to_dict()
    [change] = [d for d in results["differences"] if d["measure"] == "fairness.dealer"]
    assert change["ci95"][1] < 0 and "fair" not in results["verdict"]
    evenly, rarely = map(dealer_wins_with, (range(8, 15), range(2, 7)))
    assert "less fair" in verdict_of(evenly, rarely, players=2, hands=2000)


def test_differences_are_ranked_by_what_matters():
    text = str(compare([SLOW_WITH_CHOICE, QUICK_AND_FORCED], **SHORT, bots="caller"))
    assert re.findall(r"^\* .*?  (\w+)", text, re.M) == ["lead", "comebacks", "minutes", "forced"]


@pytest.mark.slow
@pytest.mark.parametrize("hands", [2, 3, 5, 10, 19, 20, 30, 60])
@pytest.mark.sweep(1)
def test_chance_alone_stars_about_one_comparison_in_twenty_at_most(hands):
    """The variants are one game, which a bot's name gives different luck."""

    class Whimsical:
        def act(self, view, rng):
            return Random(f"{view.rules.game} {rng.random()}").choice(view.decision.actions)

    games = [Rules(game=name, schedule=["deal 5 down", "bet", "bet"]) for name in ("one", "two")]
    starred = 0
    for seed in range(40):
        found = compare(games, players=3, hands=hands, bots=[Whimsical()], seed=seed, jobs=1)
        starred += any(each["stands_out"] for each in found.to_dict()["differences"])
        assert hands >= 20 or not re.search(r"[*?][-+\d]|±0(\.0)?\s", str(found))
    assert starred <= (4 if hands >= 20 else 0)


SWEEP = ["compare", "yoker", "--vary", "bet_after=[7],[2,4,6,7],[1,2,3,4,5,6,7]", *CALLERS]


def test_a_sweep_draws_its_curve_and_names_the_best_step_or_none(run):
    out = run(*SWEEP, "--hands", 24)[1]
    [(curve, best)] = re.findall(r"minutes, estimated +([▁-█]+) (.*?) *$", out, re.M)
    assert curve == "".join(sorted(curve)) and len(set(curve)) == 3
    assert best == "best: bet_after=[7]" and re.search(r"forced picks +[▁-█]+ no best", out)
    found = json.loads(run(*SWEEP, "--hands", 24, "--json")[1])["best"]
    assert {"measure": "length.minutes", "variants": ["bet_after=[7]"]} in found
    assert run(*SWEEP, "--hands", 24, "--html")[1].count("<polyline") == len(found)


def test_a_broken_step_is_never_the_best(run):
    _, out, _ = run("compare", "yoker", "--vary", "ante=1,2,100", *CALLERS, "--hands", 60, "--json")
    assert not any("ante=100" in each["variants"] for each in json.loads(out)["best"])


def warnings_of(*variants):
    named = {f"v{at}": rules for at, rules in enumerate(variants)}
    return " ".join(compare(named, **SHORT | {"hands": 2}, bots=["caller"]).to_dict()["warnings"])


def test_one_blind_round_among_others_is_no_fault():
    assert "broken" not in warnings_of(Rules(), own("bet", "deal 5 down", "bet"))


def test_a_long_name_stays_whole_above_its_column_if_there_is_room():
    names = {"yoker": Rules(), "there-and-back-again.toml": Rules(ante=2)}
    text = str(compare(names, **SHORT | {"hands": 2}, bots="caller"))
    assert re.search(r"^ +yoker +there-and-back-again.toml$", text, re.M)


def test_a_game_with_nothing_at_stake_gets_a_caution():
    found = warnings_of(Rules(), Rules(ante=0), Rules(ante=0, blinds=[1, 2]))
    assert re.findall(r"(v\d) has no ante or blinds", found) == ["v1"]


def test_a_house_game_that_moves_the_button_as_its_rival_does_is_not_warned_of_it():
    house = own("deal 5 down", "bet", button_direction="right")
    assert "button_direction" not in warnings_of(Rules(), house)
    assert "button_direction" not in warnings_of(house, replace(house, ante=2))
    assert "button_direction" in warnings_of(own("deal 5 down", "bet"), house)
    assert "button_direction" in warnings_of(Rules(), Rules(button_direction="left"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lowest", "warnings"), [(2, []), (6, ["own is broken: nobody makes a low."])]
)
def test_a_low_that_cannot_be_made_is_a_fault_and_a_rare_one_is_not(lowest, warnings):
    rules = own("deal 5 down", "bet", scoring="hi-lo", lowest_rank=lowest)
    found = simulate(rules, **SHORT | {"hands": 600, "players": 2}, bots=["caller"])
    assert found.to_dict()["warnings"] == warnings

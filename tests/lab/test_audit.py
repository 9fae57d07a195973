"""The lab's audit of a designer's questions, and the warnings that come of it."""

from functools import cache
from random import Random
from statistics import fmean
from unittest.mock import Mock

import pytest

from draftpoker import Bet, simulate
from draftpoker.bots import cache as bots_cache
from draftpoker.bots import learning
from draftpoker.bots.value_model.custom_features import CustomFeatures
from draftpoker.engine.hand import HandRecord
from draftpoker.lab.measures.audit import audit
from draftpoker.lab.measures.replays import Deal
from draftpoker.lab.measures.statistics import Estimate
from draftpoker.lab.reports.questions import Answer, Question, faults_of
from tests import questioning_games as games
from tests.example_games import NAMES, example

pytestmark = pytest.mark.slow


@cache
def report_on(rules, *, moves=300, hands=400, players=2):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learning, "MOVES", moves)
        patch.setattr(bots_cache, "_in_memory", {})
        return simulate(rules, players=players, hands=hands, seed=1, jobs=1)


@pytest.mark.parametrize(
    ("rules", "fault"),
    [
        (games.FREE_CARDS, "the best answer to “How many?” is always “Three”"),
        (games.FREE_BONUS, "the best answer to “A bonus, [player]?” is always “Yes”"),
        (games.POINTLESS, "the answer to “Call it. The pot is 2” makes no difference"),
        (games.RUNAWAY, "an early leader nearly always wins"),
        (games.FIRST_COME, "the dealer loses far too much"),
        (games.CROWN, "the best answer to “A crown?” is always “Yes”"),
    ],
)
def test_a_broken_game_is_named_with_its_question(rules, fault):
    [warning] = report_on(
        rules, players=4 if rules in (games.RUNAWAY, games.FIRST_COME) else 2
    ).to_dict()["warnings"]
    assert warning.startswith("own is broken: ") and fault in warning


def test_a_blind_choice_is_named_though_luck_hides_that_the_answers_are_equal():
    [warning] = report_on(games.DOORS, hands=1200, players=4).to_dict()["warnings"]
    assert "a random answer to “Which door?” does as well" in warning


def test_a_seat_is_judged_with_nobody_folding_too():
    found = report_on(games.game(Bet(), dealt=2, scoring=games.dealers_edge)).to_dict()
    shares = [found["suspense"][key]["value"] for key in ("dealer_wins", "first_wins")]
    assert shares[0] > 0.7 and sum(shares) == pytest.approx(1)


def test_an_answer_that_is_usual_but_not_always_best_is_no_fault():
    def faults(share, gain, margin, asked=500):
        def answer(name, share, gain, margin):
            return Answer(name, share, Estimate(gain, gain - margin, gain + margin), 0, True)

        answers = [answer("Pass", share, gain, margin), answer("Buy", 1 - share, -300, 90)]
        return list(faults_of(Question("Buy?", asked, answers, answers[1], False), big_bet=4))

    assert faults(0.95, -5, 20) and faults(0.6, 0, 1)
    assert not (faults(0.95, -55, 70) or faults(0.6, -5, 20) or faults(0.95, 0, 0, asked=40))


def test_a_light_choice_is_not_called_broken():
    assert report_on(games.game(games.card_on_top(), Bet(), dealt=6)).to_dict()["warnings"] == []


def test_chips_risked_by_an_answer_are_bets_and_good_answers_are_skill():
    found = report_on(games.GUTS).to_dict()
    assert found["warnings"] == [] and found["skill"]["over_random"]["ci95"][0] > 0


def test_always_giving_an_answer_is_priced_to_the_chip():
    report = report_on(games.game(games.dear_or_free()))
    [question] = report.to_dict()["questions"]
    figures = {
        each["answer"]: (each["share"], each["chips_per_100"]) for each in question["answers"]
    }
    assert figures == {"do nothing": (1, 0), "pay a player": (0, -200)}
    low, high = question["at_random"]["ci95"]
    assert -200 < low < -100 < high < 0
    assert "“A tip?”  do nothing: 100% (+0 ±0)  pay a player: 0% (-200 ±0)" in str(report)


def test_an_answers_gain_is_beyond_the_bots_own_result_and_a_sample_stands_for_the_rest():
    def audited(tips, number):
        rules = games.game(games.tips_of(tips), Bet())
        record = HandRecord(rules, (100, 100), tuple(rules.shuffled_deck(Random(number))))
        return audit(Deal(number, record, str(number), Thrifty()))

    class Thrifty:
        def act(self, view, rng):
            return view.decision.check_or_call if view.decision.is_bet else view.decision.actions[0]

        def features(self, view):
            return Mock(spec=CustomFeatures)

    one_tip = [audited(1, number) for number in range(5)]
    assert [each["A tip?", "Tip [n]", "gain"] for each in one_tip] == [-1] * 5
    five_tips = [audited(5, number)["A tip?", "Tip 1", "gain"] for number in range(200)]
    assert set(five_tips) == {0, -2} and fmean(five_tips) == pytest.approx(-1, abs=0.2)


def test_bots_that_a_simple_answer_beats_give_no_verdict(monkeypatch):
    monkeypatch.setattr(learning, "try_answers", lambda *given: [])
    [warning] = report_on(games.game(games.bonus(0), Bet(), ante=5)).to_dict()["warnings"]
    assert warning.startswith("own gets no verdict. The bots have not learned this game: always")
    assert "“Yes” wins" in warning


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.sweep(0)
def test_no_example_gets_a_warning(name):
    found = report_on(example(name), moves=8000, hands=600, players=4).to_dict()
    assert found["warnings"] == []

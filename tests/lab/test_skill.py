"""The measures of skill, on games whose answers are known."""

import pytest

from draftpoker import Ask, Bet, Deal, Option, Rules, Score, compare, phase, scoring, simulate
from draftpoker.bots.answers.branching import Line
from draftpoker.bots.players.casual import Casual
from draftpoker.lab.measures.replays import is_sampled, member_for, run_length_for, sample_size
from tests.lab.test_measures import values

THROWN_AWAY = Rules(
    game="thrown", schedule=["packs 3", "pass 3", "bet", "discard 3", "deal 5 down", "bet"]
)


@phase
def guess(table):
    options = [Option(str(number), value=number) for number in range(1000)]
    for seat in table.live:
        table.notes[seat] = (yield Ask(seat, "Name a number", options)).value


@scoring
def highest_number(hand):
    return Score(hand.notes.get(hand.seat, 0), "a number")


def skill_in(rules, **settings):
    return simulate(rules, **{"seed": 1, "jobs": 1} | settings).to_dict()["skill"]


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.slow
def test_a_draft_that_is_thrown_away_takes_no_skill_at_all(players):
    skill = skill_in(THROWN_AWAY, players=players, hands=160)
    assert skill["over_random"] == skill["over_greedy"] == {"value": 0, "ci95": [0, 0]}


@pytest.mark.parametrize(("number", "edge"), [(-1, 1), (0, -1 / 2)])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_a_picker_that_always_wins_scores_one_and_one_that_never_does_loses_its_share(
    monkeypatch, number, edge
):
    def act(bot, view, rng):
        return view.decision.actions[number if view.decision.options else 0]

    monkeypatch.setattr(Casual, "act", act)
    monkeypatch.setattr("draftpoker.lab.measures.audit.play_line", lambda *_: Line((), (), []))
    monkeypatch.setattr("draftpoker.bots.learning.try_answers", lambda *_: [])
    monkeypatch.setattr("draftpoker.lab.measures.played._is_clear", lambda *_: False)
    monkeypatch.setattr("draftpoker.lab.measures.suspense._learned_odds", lambda *_: 1)
    rules = Rules(game="guess", schedule=[Deal(down=1), guess(), Bet()], scoring=highest_number)
    assert skill_in(rules, players=3, hands=2)["over_random"]["value"] == edge


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "over_random", "over_greedy"),
    [("yoker", 4, 0.55, 0.43), ("five-card-draft", 6, 0.45, 0.14), ("snake-draft", 6, 0.52, 0.05)],
)
@pytest.mark.sweep(1)
def test_the_presets_come_near_figures_found_by_another_program(
    game, players, over_random, over_greedy
):
    skill = values(skill_in(game, players=players, hands=600))
    assert skill["over_random"] == pytest.approx(over_random, abs=0.1)
    assert skill["over_greedy"] == pytest.approx(over_greedy, abs=0.1)


@pytest.mark.slow
def test_skill_is_the_same_at_any_stakes():
    found = compare(["yoker", Rules(ante=100)], players=3, hands=24, seed=1, jobs=1).to_dict()
    usual, all_in = (variant["skill"] for variant in found["variants"])
    assert usual["over_random"] == all_in["over_random"] and usual["over_random"]["value"] > 0


def test_a_sample_stops_growing_with_the_run_until_that_is_very_long():
    sizes = [sample_size(1500, hands) for hands in (20, 2000, 20_000, 200_000)]
    assert sizes == [15, 1500, 1500, 15_000]
    assert [run_length_for(1500, size) for size in (15, 1500, 15_000)] == [20, 2000, 200_000]


@pytest.mark.parametrize("part", [0.01, 0.125, 0.3, 1])
def test_a_sample_has_its_part_of_the_deals_and_every_member_passing_both_ways(part):
    deals = [deal for deal in range(8000) if is_sampled(deal, part)]
    assert len(deals) == 8000 * part
    assert len({(member_for(deal), deal % 2) for deal in deals[:8]}) == 8

"""The command line, as a shell sees it."""

import json
from pathlib import Path
from random import Random

import pytest

import draftpoker
from draftpoker.cli import game
from draftpoker.engine.rules.in_use import set_in_vain
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.files.rules_file import load_rules, presets
from tests.store.endless_game import step

HAND = str(Path(__file__).parents[1] / "fixtures" / "hand-v1.toml")
QUICK = ["--hands", "24", "--seed", "1", "--jobs", "1"]


@pytest.fixture
def opened(monkeypatch):
    """The tables that `play` would have opened."""
    calls = []
    monkeypatch.setattr(game, "play_at", lambda *arguments, phones=None: calls.append(arguments))
    return calls


def test_version(run):
    assert run("--version") == (0, f"draftpoker {draftpoker.__version__}\n", "")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("", "needs a terminal"),
        ("play yoker --players Ann,Bo", "needs a terminal"),
        (f"replay {HAND}", "needs a terminal"),
        ("play yoker --players Ann", "seats 2 to 8 players, not 1"),
        ("play yoker --players Ann,Bo --bots 7", "not 9"),
        ("play yoker --players Ann,,Bo", "A name is empty"),
        ("play yoker --players Ann,ann", "Two players are called"),
        ("play yoker --players Ann,Wolfeschlegelstein", "too long"),
        ("play yoker --players 4", "takes names"),
        ("play yokr --players Ann,Bo", "Did you mean yoker"),
        ("play yoker --players Ann,Bo --stack 0", "Chips must be"),
        ("play yoker --players Ann,Bo --set joker=1", "Did you mean jokers"),
        ("play five-card-draft --players Ann,Bo --set hand_size=6", "not an option"),
        (f"play yoker --from {HAND}", "--from has its own rules"),
        (f"play --from {HAND} --players Ann", "seats"),
        (f"play --from {HAND.replace('hand-', 'rules-')}", "this is a rules file"),
        ("resume", "no unfinished game"),
        ("export 7", "no game 7"),
        ("simulate yoker --players 9", "not 9"),
        ("simulate yoker --hands 0", "hands cannot be 0"),
        ("simulate yoker --bots nobody.py:X", "no such file"),
        ("compare yoker", "needs two variants"),
        ("compare yoker --vary jokers=0,3", "jokers cannot be"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(run, command, message):
    status, out, err = run(*command.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


def test_play_seats_people_then_bots(run, opened):
    run("play", "yoker-hi-lo", "--players", "Ann, Bo", "--bots", "sharp,casual", "--set", "ante=3")
    [(table, _)] = opened
    seats = [(player.name, player.bot) for player in table.players]
    assert seats == [("Ann", None), ("Bo", None), ("Otter", "sharp"), ("Fox", "casual")]
    assert (table.rules.scoring, table.rules.ante) == ("hi-lo", 3)


def test_play_from_a_hand_file_sits_down_where_it_stops(run, opened):
    run("play", "--from", HAND, "--bots", "1")
    [(table, bots, position, _)] = opened
    session = Session.start(Database(), table, bots, position)
    assert session.view(0) == draftpoker.load_hand(HAND).view(0)
    assert table.players[-1].bot == "casual"


def test_printed_rules_read_back(run, tmp_path):
    (tmp_path / "house.toml").write_text(run("rules", "yoker", "--set", "jokers=2")[1])
    assert draftpoker.load_rules(tmp_path / "house.toml") == draftpoker.Rules(jokers=2)


def test_replay_goes_on_after_a_bad_file(run):
    status, out, _ = run("replay", "--json", "missing.toml", HAND)
    bad, good = map(json.loads, out.splitlines())
    assert (status, list(bad), list(good)) == (
        1,
        ["error"],
        ["finished", "stacks", "cards", "legal"],
    )


def test_history_and_export_leave_out_the_hand_in_play(run, tmp_path):
    table = new_table(draftpoker.Rules(), ["Ann", "Bo"], (), 100)
    session, rng = Session.start(Database(), table), Random(1)
    while session.view().number < 2:
        step(session, rng)
    assert "Yoker: 1 hand, unfinished" in run("history")[1]
    assert "1 finished hand of game 1" in run("export", "--to", tmp_path / "out")[1]
    written = sorted(path.name for path in (tmp_path / "out").iterdir())
    assert written == ["game-1-hand-0001.toml", "game-1-results.csv"]


def test_simulate_json_has_the_promised_keys(run):
    report = json.loads(
        run("simulate", "yoker", "--players", 4, "--bots", "casual,caller", *QUICK, "--json")[1]
    )
    assert (report["hands"], len(report["seats"])) == (24, 4)
    for figure in (report["bots"]["casual"], *report["seats"]):
        assert figure["ci95"][0] <= figure["chips_per_100"] <= figure["ci95"][1]


@pytest.mark.slow
def test_compare_sweeps_rules_and_players(run):
    _, out, _ = run(
        "compare", "yoker", "--vary", "jokers=0,2", "--vary", "players=2,4", *QUICK, "--json"
    )
    found = [(each["rules"]["jokers"], each["players"]) for each in json.loads(out)["variants"]]
    assert found == [(0, 2), (0, 4), (2, 2), (2, 4)]


@pytest.mark.slow
def test_a_game_and_a_bot_of_ones_own_run_in_the_lab(run, tmp_path):
    bots = "examples/greedy.py:Greedy,casual"
    status, out, _ = run(
        "simulate", "examples/hybrid.py", "--bots", bots, *QUICK, "--save-hands", tmp_path
    )
    assert status == 0 and "Greedy" in out
    hands = [draftpoker.load_hand(path) for path in tmp_path.glob("*.toml")]
    assert hands and all(hand.finished and hand.view().rules.game == "hybrid" for hand in hands)


def test_play_passes_on_the_seed_and_the_stack(run, opened):
    run("play", "--players", "Ann,Bo", "--seed", 7, "--stack", 30)
    [(table, _)] = opened
    assert (table.seed, [player.stack for player in table.players]) == (7, [30, 30])


def test_a_finished_game_cannot_be_resumed(run, saved_games):
    status, _, err = run("resume", 1)
    assert status == 1
    assert "no unfinished game 1" in err


def test_the_hand_saved_as_the_biggest_pot_is_above_the_mean(run, tmp_path):
    _, out, _ = run("simulate", "yoker", *QUICK, "--json", "--save-hands", tmp_path)
    outcome = draftpoker.load_hand(tmp_path / "yoker-biggest-pot.toml").view().outcome
    assert sum(outcome.won) > json.loads(out)["pots"]["mean"]["value"]


@pytest.mark.parametrize("command", ["play --bots 2", "simulate --hands 6 --bots caller --jobs 1"])
def test_a_rule_that_has_no_effect_is_named(command, run):
    for rules, is_named in (("yoker-no-limit", True), ("yoker", False)):
        _, out, errors = run(*command.split(), rules, "--set", "cap=2")
        assert ("cap has no effect" in out + errors) == is_named


def test_no_preset_sets_a_rule_in_vain():
    for name, _ in presets():
        assert not set_in_vain(load_rules(name), 3 if "winston" in name else 4), name

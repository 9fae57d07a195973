"""From an edit to a verdict: stopping early, playing a baseline once, progress, and watching."""

import json
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from draftpoker import Rules
from draftpoker.cli import progress, watching
from draftpoker.lab.measures.audit import Sums
from draftpoker.lab.measures.catalogue import measures_for
from draftpoker.lab.reports import scorecard, verdict
from draftpoker.lab.reports.since import what_moved
from draftpoker.lab.run import player, runner
from draftpoker.lab.run.batches import Batch
from draftpoker.lab.run.plan import LOOKS, Plan, Variant
from tests.questioning_games import bonus, game
from tests.sweeps import size

pytestmark = pytest.mark.slow

HOUSE = 'game = "own"\nschedule = "deal 5 down, bet"\n'
LONGER = HOUSE.replace("bet", "bet, bet, bet, bet, bet, bet")
QUICK = ("--players", "2", "--bots", "caller")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("draftpoker.lab.run.plan.LOOKS", (100, 200))
    for name, text in {"base": HOUSE, "same": HOUSE, "longer": LONGER}.items():
        (tmp_path / f"{name}.toml").write_text(text)


def compared(run, other, *options):
    status, out, _ = run("compare", "base.toml", other, *QUICK, "--json", *options)
    assert status == 0
    return json.loads(out)


def test_a_comparison_stops_when_it_is_clear_unless_hands_are_given(run):
    def hands_and_why(*arguments):
        found = compared(run, *arguments, "--jobs", "1")
        return found["variants"][1]["hands"], found["stopped_when_clear"], found["interrupted"]

    assert hands_and_why("longer.toml") == (100, True, False)
    assert hands_and_why("same.toml") == (200, False, False)
    assert hands_and_why("longer.toml", "--hands", "300") == (300, False, False)
    assert "2 x 100 hands" in (out := run("compare", "base.toml", "longer.toml", *QUICK)[1])
    assert "Enough for a verdict" in " ".join(out.split())


def test_a_game_with_a_price_to_set_gets_every_hand_and_each_edit_shows_its_shares(monkeypatch):
    def report(rules):
        variants = (Variant("a", Rules(), 2), Variant("b", rules, 2))
        return runner.run(Plan(variants, ("casual",), 200, 1, 100, looks=(150, 200)), jobs=1)

    monkeypatch.setattr(verdict, "broken_variants", lambda report: {})
    monkeypatch.setattr(verdict, "may_be_broken", lambda *_: False)
    monkeypatch.setattr(scorecard, "changes", lambda report: [SimpleNamespace(at=1, mark="*")])
    free, dear = report(game(bonus(0))), report(game(bonus(30)))
    assert dear.hands == [200, 200] and report(Rules(ante=2)).hands == [150, 150]
    assert any(line.startswith("b: Yes is given ") for line in what_moved(free, dear))


def test_the_baseline_is_played_once_and_the_report_is_the_same(run, monkeypatch, data_home):
    played, play = [], player.play_batch
    monkeypatch.setattr(
        player, "play_batch", lambda plan, job: played.append(job.variant) or play(plan, job)
    )
    first = compared(run, "longer.toml", "--jobs", "1")
    assert compared(run, "longer.toml", "--jobs", "1") == first and played == [0] * 4 + [1] * 4
    [kept] = (data_home / "simulated").iterdir()
    sound = kept.read_bytes()
    kept.write_bytes(sound[:-9])
    assert compared(run, "longer.toml", "--jobs", "2") == first
    assert len(kept.read_bytes()) == len(sound)


@pytest.mark.parametrize(
    "change", [("--seed", "2"), ("--stack", "3"), ("--set", "ante=3"), ("--bots", "raiser")]
)
def test_a_baseline_is_kept_by_all_that_bears_on_it(run, data_home, change):
    for options in ((), change):
        compared(run, "longer.toml", "--jobs", "1", *options)
    assert len(list((data_home / "simulated").iterdir())) == 2


def test_looking_three_times_gives_no_more_false_stars_than_looking_once(monkeypatch):
    variants = tuple(Variant(name, Rules(), 2) for name in "ab")
    plan = Plan(variants, ("caller",), LOOKS[-1], 0, 100, looks=LOOKS)
    shown = [each.full_key for each in measures_for(plan) if each.headline]
    rng = np.random.default_rng(1)

    def noise(plan, job):
        ones = np.ones(len(job.deals))
        samples = {key: np.stack([rng.random(len(ones)), ones], axis=1) for key in shown}
        return Batch(len(ones), samples, Sums(), {})

    def has_a_star(report):
        return any(cell.stands_out for row in report.rows for cell in row.cells)

    monkeypatch.setattr(player, "play_batch", noise)
    monkeypatch.setattr(runner, "can_be_kept", lambda plan: False)
    monkeypatch.setattr(runner, "is_clear", has_a_star)
    runs = size(150, 2000)
    assert 0 < sum(has_a_star(runner.run(plan, jobs=1)) for _ in range(runs)) <= 0.05 * runs


def test_progress_goes_to_a_redirected_stderr_now_and_then(run, monkeypatch):
    monkeypatch.setattr(progress, "monotonic", count(step=6).__next__)
    _, _, err = run("simulate", "base.toml", *QUICK, "--hands", "400", "--jobs", "1")
    assert err == "draftpoker: 200 hands of 400…\ndraftpoker: 400 hands of 400…\n"


def test_figures_appear_on_a_terminal_as_the_run_goes_with_no_stars(run, monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_A_REDRAW", 0)
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = run("compare", "base.toml", "longer.toml", *QUICK, "--hands", "200")
    assert "minutes, estimated" in err.partition("100 hands of 200")[0]
    assert "*" in out and "*" not in err


def test_watching_runs_at_each_save_of_a_neighbour_and_outlives_a_mistake(
    run, monkeypatch, tmp_path
):
    game = "from draftpoker import Rules\nfrom part import BETS\n"
    game += 'RULES = Rules(game="own", schedule=["deal 5 down", *["bet"] * BETS])'
    (tmp_path / "mine.py").write_text(game)
    (tmp_path / "part.py").write_text("BETS = 1")

    def saves(*folders, **settings):
        for text in ("BETS = 1", "BETS = 1 / 0", "BETS = (", "BETS = 4"):
            yield (tmp_path / "part.py").write_text(text)
        raise KeyboardInterrupt

    monkeypatch.setattr(watching, "watch", saves)
    status, out, err = run("compare", "base.toml", "mine.py", *QUICK, "--jobs", "1", "--watch")
    assert status == 130 and out.count("Waiting for a save") == 4
    assert "part.py, line 1: ZeroDivisionError" in err and "never closed" in err
    assert "mine.py: minutes, estimated" in out.partition("Since the last edit:")[2]


def test_there_must_be_a_file_to_watch(run):
    status, _, err = run("compare", "yoker", "yoker-quick", "--watch")
    assert status and "--watch needs a file" in err

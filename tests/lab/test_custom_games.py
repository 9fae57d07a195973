"""The lab on games with a designer's phases and scorings."""

import csv
import json
import subprocess
import sys

import pytest

from draftpoker import Ask, Bet, Deal, Option, Rules, compare, phase, simulate
from draftpoker.bots import cache
from draftpoker.engine.errors import DesignError
from tests.example_games import NAMES, PATHS, example
from tests.lab.test_workers import PREAMBLE

pytestmark = pytest.mark.slow

SHORT = {"players": 3, "hands": 12, "seed": 1, "jobs": 1, "bots": ["caller"]}
OWN_RANKING = {"draw_and_declare", "omaha", "omaha_hi_lo", "short_deck", "triple_draw"}


@pytest.fixture(autouse=True)
def quick_learning(monkeypatch):
    monkeypatch.setattr(cache, "_in_memory", {})


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_measures_of_kinds_of_hand_are_left_out_under_a_designers_ranking():
    report = compare({name: PATHS[name] for name in NAMES}, **SHORT).to_dict()
    for found in report["variants"]:
        measured = ["winning_hands" in found, "early_leader_wins" in found["drama"]]
        assert measured == [found["name"] not in OWN_RANKING] * 2, found["name"]
        assert "suspense" in found


def test_a_phase_that_deals_measures_as_the_built_in_deal_does():
    @phase
    def street(table, face_up):
        for seat in sorted(table.live):
            yield Ask(seat, "", [Option(take=table.draw(1), face_up=face_up)])

    own, built_in = (
        simulate(Rules(game="own", schedule=[Deal(down=2), *steps]), **SHORT).to_dict()
        for steps in (
            [street(True), Bet(), street(False), street(True), Bet()],
            [Deal(up=1), Bet(), Deal(down=1), Deal(up=1), Bet()],
        )
    )
    for section in ("suspense", "winning_hands", "drama"):
        assert own[section] == built_in[section]
    assert own["choices"]["forced"]["value"] == 1


def test_the_last_card_of_a_row_is_a_forced_pick():
    found = simulate(example("turn_order"), **SHORT).to_dict()
    assert found["choices"]["forced"]["value"] == pytest.approx(1 / 3, abs=1e-5)


def test_rows_describe_options_and_every_claim(tmp_path):
    compare([PATHS["market"], PATHS["chicago"]], **SHORT, rows=tmp_path)
    options = [row for row in rows_of(tmp_path / "decisions.csv") if row["kind"] == "choose"]
    assert options and any("in the hole" in row["made"] for row in rows_of(tmp_path / "hands.csv"))
    for row in options:
        assert row["prompt"] == "Take a card"
        assert row["take"] == row["offer"].split()[int(row["pay"])]
    simulate("yoker", **SHORT, rows=tmp_path)
    assert list(rows_of(tmp_path / "decisions.csv")[0])[-1] == "pot"


@pytest.mark.sweep(0)
def test_the_command_sweeps_a_game_beside_a_preset_on_any_number_of_jobs(run):
    command = ["compare", PATHS["market"], "five-card-draft", "--vary", "ante=1,2", "--seed", 1]
    command += ["--players", 2, "--hands", 101, "--set", "cap=3"]
    first = run(*command, "--json", "--jobs", 2)
    assert first == run(*command, "--json", "--jobs", 1)
    assert "clear" in json.loads(first[1])["variants"][0]["choices"]
    for form in ("--full", "--html"):
        status, out, _ = run(*command, form, "--hands", 2)
        assert status == 0 and "market(3)" in out


def test_a_table_too_large_is_refused_before_anything_is_learned():
    with pytest.raises(DesignError, match=r"8 players: keep_and_burn.py, line \d+: The deck"):
        simulate(PATHS["keep_and_burn"], players=8)
    assert not cache._in_memory


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    "code",
    [
        "    1 / (table.stack(0) != 76)",
        "    yield Ask(0, '', [Option(), Option()])\n"
        "step.bot(lambda view, options, rng: None if 1 / (view.stacks[0] != 76) else None)",
    ],
)
def test_a_later_mistake_stops_the_run_with_its_file_and_line(code, jobs, run, tmp_path):
    (tmp_path / "late.py").write_text(
        f"from draftpoker import *\n@phase\ndef step(table):\n{code}\n"
        "RULES = Rules(game='late', schedule=[Deal(down=5), step()])"
    )
    status, out, err = run(
        "simulate", tmp_path / "late.py", "--stack", 77, "--hands", 200, "--jobs", jobs
    )
    assert status and not out
    assert f"late.py, line {4 + code.count('bot')}: ZeroDivisionError" in err


def test_spawned_workers_get_a_files_code_and_code_from_a_prompt_plays_in_one_process():
    code = f"""
from draftpoker import Deal, phase

@phase
def typed(table):
    table.deal(0, table.draw(1))

TYPED = Rules(game="typed", schedule=[Deal(down=5), typed(), "bet"])
for rules, jobs in (({str(PATHS["market"])!r}, 2), (TYPED, None)):
    found = simulate(rules, **SHORT, jobs=jobs).to_dict()
    print(found == simulate(rules, **SHORT, jobs=1).to_dict())
"""
    done = subprocess.run([sys.executable, "-c", PREAMBLE + code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True\nTrue\n", "")

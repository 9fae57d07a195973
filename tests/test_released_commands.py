"""What release 1.0.0 promised at the command line. A later release may only add to it."""

import csv
import json
import re
from pathlib import Path

import pytest

from draftpoker import Rules, load_rules, simulate

HAND = Path(__file__).parent / "fixtures" / "hand-v1.toml"
QUICK = ["--players", 4, "--hands", 4, "--bots", "caller", "--seed", 1, "--jobs", 1]
LAB_FLAGS = (
    "--players --hands --bots --seed --stack --jobs --set --vary --json --csv --html --save-hands"
)
FLAGS = {
    "play": "--players --bots --stack --seed --set --from",
    "resume": "",
    "history": "",
    "export": "--to",
    "replay": "--json",
    "rules": "--set",
    "simulate": LAB_FLAGS,
    "compare": LAB_FLAGS,
}
PRESETS = {
    "five-card-draft": {},
    "five-card-draft-hi-lo": {"scoring": "hi-lo"},
    "five-card-draft-no-limit": {"betting": "no-limit"},
    "five-card-draft-strongest": {"draft_order": "strongest-first"},
    "five-card-draft-wide": {"spare_cards": 2},
    "yoker": {},
    "yoker-blind": {"peek": "showdown"},
    "yoker-hi-lo": {"scoring": "hi-lo"},
    "yoker-jokers": {"jokers": 2},
    "yoker-long": {"bet_after": [2, 3, 4, 5, 6, 7]},
    "yoker-memory": {"peek": "betting"},
    "yoker-mixer": {"pass_direction": "alternate", "reseat_every": 4},
    "yoker-moving-button": {"button_moves": "each-round"},
    "yoker-no-limit": {"betting": "no-limit"},
    "yoker-quick": {"bet_after": [4, 7]},
    "yoker-six-cards": {"hand_size": 6},
    "yoker-two-decks": {"decks": 2},
    "yoker-winston": {"draft": "winston"},
}
MEASURES = {
    "drama": "showdown all_in split scoop early_leader_wins",
    "pots": "mean from_0 from_10 from_25 from_50 from_100",
    "folds": "round_1 round_2 round_3 round_4",
    "winning_hands": "high_card pair two_pair three_of_a_kind straight flush full_house "
    "four_of_a_kind straight_flush five_of_a_kind",
    "length": "decisions private_looks",
}
DOTTED = {f"{section}.{key}" for section, keys in MEASURES.items() for key in keys.split()} | {
    "bots.caller",
    "seats.0.chips_per_100",
    "seats.3.wins",
}
SETTINGS = {"seed": 1, "lineup": ["caller"], "stack": 100, "interrupted": False}
YOKER_HI_LO = {
    "game": "yoker",
    "betting": "fixed-limit",
    "ante": 1,
    "bet": 2,
    "big_bet": 4,
    "cap": 4,
    "scoring": "hi-lo",
    "reseat_every": 0,
    "draft": "pass",
    "hand_size": 7,
    "decks": 1,
    "jokers": 0,
    "bet_after": [2, 5, 6, 7],
    "pass_direction": "left",
    "button_moves": "each-hand",
    "peek": "any-time",
}


@pytest.fixture
def printed(run):
    def printed(*arguments):
        status, out, err = run(*arguments)
        assert status == 0, err
        return out

    return printed


def check_holds(found, expected):
    assert {key: found[key] for key in expected} == expected


def check_figure(figure, key):
    low, high = figure["ci95"]
    assert low <= figure[key] <= high


def check_report(report):
    check_holds(report, {"name": "yoker-hi-lo", "players": 4, "hands": 4, **SETTINGS})
    check_holds(report["rules"], YOKER_HI_LO)
    assert isinstance(report["version"], str)
    check_figure(report["bots"]["caller"], "chips_per_100")
    assert len(report["seats"]) == 4
    for seat in report["seats"]:
        check_figure(seat, "chips_per_100")
        check_figure(seat["wins"], "value")
    for section, keys in MEASURES.items():
        for key in keys.split():
            check_figure(report[section][key], "value")


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(printed, command):
    listed = re.findall(r"^  (?:-\w, )?(--[\w-]+)", printed(command, "--help"), re.MULTILINE)
    assert {"--help", *FLAGS[command].split()} <= set(listed)


def test_help_lists_the_commands(printed):
    assert set(FLAGS) <= set(re.findall(r"^  (\w+)", printed("-h"), re.MULTILINE))


def test_version_gives_the_name_and_a_number(printed):
    assert re.match(r"draftpoker \d+\.\d+", printed("--version"))


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_keeps_its_meaning(name):
    game = "yoker" if name.startswith("yoker") else "five-card-draft"
    assert load_rules(name) == Rules(game=game, **PRESETS[name])


def test_rules_lists_the_presets(printed):
    assert set(PRESETS) <= set(printed("rules").split())


@pytest.mark.parametrize("bot", ["casual", "sharp", "sharp:100", "random", "caller", "raiser"])
def test_a_bot_keeps_its_name(bot):
    rules = Rules(game="own", schedule=["deal 5 down", "bet"])
    report = simulate(rules, players=2, hands=1, bots=[bot], seed=1, jobs=1)
    assert list(report.to_dict()["bots"]) == [bot]


def test_replay_json_gives_the_position(printed):
    check_holds(
        json.loads(printed("replay", "--json", HAND)),
        {
            "finished": False,
            "stacks": [47, 47],
            "cards": [["2c", "Kh", "6d"], ["3c", "Ks", "5d"]],
            "legal": ["p1 check", "p1 bet 2"],
        },
    )


def test_replay_json_gives_the_error_and_the_number_of_an_illegal_action(run, tmp_path):
    bad = tmp_path / "bad.toml"
    bad.write_text(HAND.read_text("utf-8").replace("p1 call", "p1 check"), "utf-8")
    status, out, _ = run("replay", "--json", bad)
    assert (status, json.loads(out)["action"]) == (1, 2)
    assert "p1 check" in json.loads(out)["error"]


def test_simulate_json_keeps_its_keys(printed):
    check_report(json.loads(printed("simulate", "yoker-hi-lo", *QUICK, "--json")))


def test_compare_json_keeps_its_keys(printed):
    names = ["yoker-hi-lo", "yoker-jokers"]
    found = json.loads(printed("compare", *names, "--set", "scoring=hi-lo", *QUICK, "--json"))
    check_holds(found, SETTINGS)
    assert isinstance(found["version"], str)
    assert [variant["name"] for variant in found["variants"]] == names
    check_report(found["variants"][0])
    assert {difference["measure"] for difference in found["differences"]} >= DOTTED
    for difference in found["differences"]:
        assert difference["variant"] == "yoker-jokers"
        assert isinstance(difference["stands_out"], bool)
        check_figure(difference, "difference")


def test_the_labs_csv_keeps_its_columns(printed):
    arguments = ["--vary", "ante=1,3", *QUICK, "--hands", 20, "--csv"]  # Fewer get no star.
    lines = printed("compare", "yoker-hi-lo", *arguments).splitlines()
    assert lines[0].startswith(
        "variant,measure,value,ci95_low,ci95_high,difference,difference_low,difference_high,"
        "stands_out,players,hands,bots,stack,seed,version,rules"
    )
    rows = list(csv.DictReader(lines))
    assert {row["measure"] for row in rows} >= DOTTED
    first, second = [row for row in rows if row["measure"] == "pots.mean"]
    check_holds(first, {"variant": "ante=1", "value": "4.0", "difference": "", "stands_out": ""})
    check_holds(second, {"variant": "ante=3", "value": "12.0", "difference": "8.0"})
    check_holds(second, {"stands_out": "true", "players": "4", "hands": "20", "bots": "caller"})
    check_holds(second, {"stack": "100", "seed": "1"})
    check_holds(json.loads(first["rules"]), YOKER_HI_LO)


def test_the_lab_takes_a_stack_and_prints_a_page(printed):
    assert json.loads(printed("simulate", "yoker", *QUICK, "--stack", 7, "--json"))["stack"] == 7
    assert "</html>" in printed("simulate", "yoker", *QUICK, "--html")


def test_the_lab_saves_hands_that_replay(printed, tmp_path):
    printed("simulate", "yoker", *QUICK, "--save-hands", tmp_path)
    assert json.loads(printed("replay", "--json", tmp_path / "yoker-biggest-pot.toml"))["finished"]


def test_export_keeps_its_files_and_columns(printed, saved_games, tmp_path):
    printed("export", "--to", tmp_path / "out")
    hands = [f"game-2-hand-000{number}.toml" for number in (1, 2, 3)]
    assert {path.name for path in (tmp_path / "out").iterdir()} >= {*hands, "game-2-results.csv"}
    text = (tmp_path / "out/game-2-results.csv").read_text("utf-8")
    assert text.startswith("\N{BYTE ORDER MARK}")
    header, *rows = [row[:9] for row in csv.reader(text[1:].splitlines())]
    assert ",".join(header) == "game,hand,seat,player,stack_before,net,stack_after,folded,shown"
    assert len(rows) == 12
    assert rows[1] == ["2", "1", "2", "山田", "100", "13", "113", "false", ""]
    assert rows[8:10] == [
        ["2", "3", "1", "Zoë", "118", "-1", "117", "true", ""],
        ["2", "3", "2", "山田", "106", "21", "127", "false", "two pair, kings and eights"],
    ]


def test_export_takes_a_games_number_and_has_a_usual_folder(
    printed, saved_games, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    printed("export", 1)
    assert (tmp_path / "draftpoker-export/game-1-results.csv").exists()

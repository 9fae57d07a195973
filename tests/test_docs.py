"""The docs' code, files, commands and links, and the examples."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

import draftpoker
from draftpoker.bots import cache
from draftpoker.cli.files import position
from draftpoker.store.files.hand_file import load_hand_with
from scripts.option_tables import PAGE, refreshed
from tests.installed import check_description
from tests.terminal import Terminal, turn_off_introductions

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}


def blocks(language):
    return [
        block
        for text in PAGES.values()
        for block in re.findall(rf"```{language}\n(.*?)```", text, re.S)
    ]


[HAND] = [block for block in blocks("toml") if "stacks" in block]
COMMANDS = dict.fromkeys(
    re.split(r" +[#>]", line)[0]
    for block in blocks("sh")
    for line in block.splitlines()
    if line.startswith("draftpoker")
)
SCREENS = {
    "draftpoker play yoker --players Ann,Bo,Cy,Di": ["Yoker", "Di", "Pass the laptop to Ann"],
    "draftpoker play five-card-draft --players Ann --bots 4": ["Five Card Draft", "Lynx"],
    "draftpoker play house.toml --bots 3": ["Yoker, 2 jokers", "Player", "Otter"],
    "draftpoker play market.py --bots 3": ["Market", "Player", "Otter"],
    "draftpoker play --from hand.toml": ["Five Card Draft", "Pot 6", "Pass the laptop to Bo"],
    "draftpoker replay hand.toml": ["public view", "Bo will bet 2"],
    "draftpoker play yoker --players Ann,Bo,Cy,Di --phones": ["Scan this", "http://127.0.0.1:"],
    "draftpoker play yoker omaha guts --players Ann,Bo,Cy": ["Ann deals. Which game?", "Guts"],
    "draftpoker play yoker five-card-draft omaha market.py --players Ann,Bo,Cy": ["Market"],
    "draftpoker resume": ["hand 4", "Zoë", "116"],
}
PRINTED = {
    "compare": "lead changes",
    "delete": "Deleted game 1",
    "export": "Wrote 3 finished hands of game 2 to out",
    "history": "Five Card Draft: 2 hands",
    "merge": "Zoë",
    "new": "market.py",
    "replay": '"stacks": [37, 37]',
    "report": "lead changes",
    "standings": "Zoë",
    "rules": 'yoker"\n',
    "simulate": "lead changes",
}


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.split("\n")[0])
@pytest.mark.slow
def test_python_runs_and_its_assertions_hold(code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize("text", [block for block in blocks("toml") if block != HAND])
def test_rules_files_load(text, tmp_path):
    (tmp_path / "rules.toml").write_text(text)
    assert f'"{draftpoker.load_rules(tmp_path / "rules.toml").game}"' in text


def test_the_hand_file_gives_the_json_shown(tmp_path):
    (tmp_path / "hand.toml").write_text(HAND)
    assert [position(load_hand_with(tmp_path / "hand.toml", ()))] == list(
        map(json.loads, blocks("json"))
    )


@pytest.fixture
def folder(command, tmp_path, monkeypatch, saved_games):
    """The files and the saved games that the docs' commands take for granted."""
    (tmp_path / "hand.toml").write_text(HAND)
    (tmp_path / "house.toml").write_text('game = "yoker"\njokers = 2')
    if "market.py" in command:
        shutil.copy(ROOT / "examples" / "games" / "market.py", tmp_path)
    monkeypatch.chdir(tmp_path)


def arguments_of(command):
    return shlex.split(command.replace("examples/", f"{ROOT.as_posix()}/examples/"))[1:]


@pytest.mark.parametrize("command", [each for each in COMMANDS if each not in SCREENS])
@pytest.mark.slow
def test_commands_print_what_they_are_for(command, folder, run, monkeypatch):
    """A command that opens the game fails here until it is listed in SCREENS."""

    def ctrl_c(*folders, **settings):
        raise KeyboardInterrupt
        yield

    monkeypatch.setattr("draftpoker.cli.watching.watch", ctrl_c)
    arguments = arguments_of(command)
    if arguments[0] in ("simulate", "compare", "report"):
        arguments += ["--hands", "2", "--jobs", "1"]
    status, out, err = run(*arguments)
    assert status == (130 if "--watch" in arguments else 0), err
    assert PRINTED[arguments[0]] in out


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("command", [each for each in COMMANDS if each in SCREENS])
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_commands_reach_their_screen(command, folder):
    turn_off_introductions()
    loopback = ["--listen", "127.0.0.1:0"] if "--phones" in command else []
    with Terminal(
        [sys.executable, "-m", "draftpoker", *arguments_of(command), *loopback]
    ) as terminal:
        for text in SCREENS[command]:
            terminal.wait_for(text, seconds=20)


@pytest.mark.parametrize(
    ("example", "printed"),
    [
        (["hybrid.py"], "full_house"),
        (["neighbours.py", "60"], "Passing right"),
        (["first_pick.py", "40"], "win_rate"),
        (["pettingzoo_env.py"], "Passed API test"),
        (["dask_cluster.py", "20"], "yoker-quick: the biggest loser drops"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_examples_run(example, printed, monkeypatch):
    hybrid = runpy.run_path(ROOT / "examples" / "hybrid.py")["RULES"]
    monkeypatch.setattr(cache, "_in_memory", {})
    cache.learned_for(hybrid.for_players(6), 6)  # A little, for the example to find in the cache.
    assert printed in subprocess.check_output(
        [sys.executable, *example], cwd=ROOT / "examples", text=True
    )


def test_the_pettingzoo_example_takes_numpys_numbers():
    example = runpy.run_path(ROOT / "examples" / "pettingzoo_env.py")
    records = []
    for form in (int, np.int64, np.array):
        env = example["DraftPokerEnv"]()
        env.reset(seed=form(1))
        while not env.hand.finished:
            env.step(form(env.last()[0]["action_mask"].argmax()))
        records.append(env.hand.record)
    assert records == records[:1] * 3


def test_the_tables_of_options_are_current():
    assert refreshed(PAGES[PAGE]) == PAGES[PAGE], "Run make docs"


def test_links_lead_somewhere():
    links = [
        (page, link) for page, text in PAGES.items() for link in re.findall(r"\]\(([^)#]+)", text)
    ]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_the_packages_description_needs_no_clone():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    check_description(project["readme"]["text"])


def test_the_public_api_is_all_there_and_all_taught():
    for name in draftpoker.__all__:
        assert getattr(draftpoker, name).__name__ == name
        assert re.search(rf"\b{name}\b", PAGES[ROOT / "docs" / "python.md"])

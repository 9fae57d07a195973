"""The docs' code, files, commands and links, and the examples."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import draftpoker
from draftpoker.__main__ import main
from draftpoker.cli.files import position
from scripts.option_tables import PAGE, refreshed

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


@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.split("\n")[0])
def test_python_runs_and_its_assertions_hold(code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize("text", [block for block in blocks("toml") if block != HAND])
def test_rules_files_load(text, tmp_path):
    (tmp_path / "rules.toml").write_text(text)
    assert f'"{draftpoker.load_rules(tmp_path / "rules.toml").game}"' in text


def test_the_hand_file_gives_the_json_shown(tmp_path):
    (tmp_path / "hand.toml").write_text(HAND)
    assert [position(draftpoker.load_hand(tmp_path / "hand.toml"))] == list(
        map(json.loads, blocks("json"))
    )


@pytest.mark.parametrize("command", COMMANDS)
def test_commands_work(command, tmp_path, monkeypatch, capsys):
    """As far as they can with no terminal and no saved game."""
    (tmp_path / "hand.toml").write_text(HAND)
    (tmp_path / "house.toml").write_text('game = "yoker"')
    arguments = shlex.split(command.replace("examples/", f"{ROOT.as_posix()}/examples/"))
    if arguments[1] in ("simulate", "compare"):
        arguments += ["--hands", "2", "--jobs", "1"]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", arguments)
    with pytest.raises(SystemExit) as ending:
        main()
    assert not ending.value.code or re.search("needs a terminal|game yet", capsys.readouterr().err)


@pytest.mark.parametrize(
    ("example", "printed"),
    [(["hybrid.py"], "full_house"), (["neighbours.py", "60"], "Passing right")],
)
def test_examples_run(example, printed):
    assert printed in subprocess.check_output(
        [sys.executable, *example], cwd=ROOT / "examples", text=True
    )


def test_the_tables_of_options_are_current():
    assert refreshed(PAGES[PAGE]) == PAGES[PAGE], "Run make docs"


def test_links_lead_somewhere():
    links = [
        (page, link) for page, text in PAGES.items() for link in re.findall(r"\]\(([^)#]+)", text)
    ]
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_the_public_api_is_all_there_and_all_taught():
    for name in draftpoker.__all__:
        assert getattr(draftpoker, name).__name__ == name
        assert re.search(rf"\b{name}\b", PAGES[ROOT / "docs" / "python.md"])

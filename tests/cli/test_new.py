"""`draftpoker new`."""

from pathlib import Path

import pytest

from draftpoker.store.files.rules_file import as_rules
from tests.example_games import PATHS

pytestmark = pytest.mark.usefixtures("forget_code")


def test_with_no_name_it_lists_the_examples(run):
    status, out, _ = run("new")
    assert status == 0 and max(map(len, out.splitlines())) < 80
    for name, path in PATHS.items():
        summary = path.read_text().splitlines()[0].strip('"')
        assert f"{name.replace('_', '-')} {summary}" in " ".join(out.split())


@pytest.mark.parametrize(
    ("typed", "file", "example"),
    [
        ("cut-and-choose", "cut-and-choose.py", "cut_and_choose"),
        ("cut_and_choose", "cut_and_choose.py", "cut_and_choose"),
        ("Short Deck.py", "Short-Deck.py", "short_deck"),
    ],
)
def test_an_example_is_written_as_it_is(run, typed, file, example):
    assert f"draftpoker play {file}" in run("new", typed)[1]
    assert Path(file).read_text() == PATHS[example].read_text()


@pytest.mark.parametrize("name", ["bazaar", "market2", "café"])
def test_a_new_name_starts_from_the_market(run, name):
    assert "starts as the market example" in run("new", name)[1]
    assert as_rules(f"{name}.py").game == name


def test_no_file_is_written_over(run):
    Path("market.py").write_text("mine")
    status, _, error = run("new", "market")
    assert status == 1 and "exists" in error and Path("market.py").read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("omaah", "Did you mean omaha?"),
        ("cut-and-chose", "Did you mean cut-and-choose?"),
        ("yoker", "built-in game"),
        ("random", "would hide Python's module"),
        ("sub/game", "cannot name a game"),
        ('a"b', "cannot name a game"),
        ("", "cannot name a game"),
    ],
)
def test_other_names_are_refused(run, name, message):
    status, _, error = run("new", name)
    assert status == 1 and message in error and not list(Path().iterdir())

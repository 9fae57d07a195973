"""Install the project afresh, and use it from another folder: ``python -m tests.installed [WHAT]``.

WHAT is anything that pip can install. Without it, a wheel is built from this checkout.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import venv
from importlib.metadata import Distribution
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.terminal import Terminal

EXAMPLES = sorted((Path(__file__).parents[1] / "examples" / "games").glob("*.py"))


def check_description(markdown):
    """The project has no address, so any link or picture in its metadata would be dead."""
    assert "draftpoker play" in markdown
    assert not re.findall(r"\]\(|\]:|href=|src=", markdown), "The description has a link"


def check(source, folder):
    if source is None:
        subprocess.run(
            [sys.executable, "-m", "build", "--outdir", folder],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        [source] = folder.glob("*.whl")
    venv.create(folder / "venv")
    python, game = folder / "venv/bin/python", folder / "venv/bin/draftpoker"
    pip = [sys.executable, "-m", "pip", "--python", python, "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--quiet", source], check=True)
    [metadata] = folder.glob("venv/lib/*/site-packages/draftpoker-*.dist-info")
    check_description(Distribution.at(metadata).metadata["Description"])
    os.environ["DRAFTPOKER_HOME"] = str(folder / "data")
    simulate = [game, "simulate", "yoker-jokers", "--hands", "50"]
    assert json.loads(subprocess.check_output([*simulate, "--json"], cwd=folder))["hands"] == 50
    assert b"<style>" in subprocess.check_output([*simulate, "--html"], cwd=folder)
    assert not (folder / "data").exists(), "The bots' learned files did not ship"
    listed = subprocess.check_output([game, "new"], cwd=folder, text=True)
    for example in EXAMPLES:
        assert example.stem.replace("_", "-") in listed, f"{example.name} did not ship"
    subprocess.run([game, "new", "market"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    assert (folder / "market.py").read_bytes() == (EXAMPLES[0].parent / "market.py").read_bytes()
    with Terminal([game, "play", "omaha", "guts", "--players", "Ann,Bo"], cwd=folder) as terminal:
        terminal.wait_for("No betting, just in or out")
    play = [game, "play", "five-card-draft", "--bots", "1"]
    with Terminal(play, cwd=folder) as terminal:
        terminal.wait_for("What is your name?")
        terminal.send("\r")
        terminal.wait_for("Any key")
        terminal.send(" ")
        terminal.check_to_the_showdown()
        assert "wins" in terminal.text or "split" in terminal.text
    with Terminal([*play, "--listen", "127.0.0.1:0"], cwd=folder) as terminal:
        terminal.wait_for("Scan this")
        url = re.findall(r"http://\S+", terminal.text)[0]
        assert b"EventSource" in build_opener(ProxyHandler({})).open(f"{url}/connection.js").read()
    print(f"{Path(source).name} installs, simulates, writes an example and plays a hand.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(sys.argv[1] if sys.argv[1:] else None, Path(scratch))

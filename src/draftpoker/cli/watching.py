"""`--watch`: running a comparison again whenever one of its files is saved."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from time import strftime

import typer
from watchfiles import watch

from draftpoker.engine.errors import DraftPokerError
from draftpoker.lab.reports.report import Report
from draftpoker.lab.reports.since import what_moved
from draftpoker.store.files.program import read_program
from draftpoker.store.files.rules_file import path_of
from draftpoker.store.files.usercode import is_python_file

_MILLISECONDS_A_CHECK = 500


def run_at_every_save(sources: Sequence[str], run: Callable[[], Report]) -> None:
    """Run now and after each edit, until Ctrl-C. A mistake is shown, and the watch goes on."""
    files = [path.resolve() for path in map(path_of, sources) if path]
    if not files:
        raise DraftPokerError("--watch needs a file to watch, like: compare yoker house.toml")
    folders, last = {path.parent for path in files}, None
    # It also looks now and then, so that a save during a run is not missed.
    saves = watch(*folders, rust_timeout=_MILLISECONDS_A_CHECK, yield_on_timeout=True)
    with suppress(KeyboardInterrupt):
        while True:
            texts = _texts(files)
            try:
                report = run()
            except DraftPokerError as error:
                print(f"draftpoker: {error}", file=sys.stderr)
            else:
                if last:
                    moved = what_moved(last, report) or ["nothing, beyond the noise"]
                    print("Since the last edit:", *moved, sep="\n  ")
                last = report
            print(f"{strftime('%X')} Waiting for a save. Ctrl-C stops.\n", flush=True)
            while _texts(files) == texts:
                next(saves)
    raise typer.Exit(130)


def _texts(files: Sequence[Path]) -> list[object]:
    """What the files hold, with the neighbours that a Python file imports."""
    found: list[object] = []
    for path in files:
        with suppress(OSError):  # An editor may be saving it by renaming.
            source = path.read_bytes()
            found.append(read_program(path, source) if is_python_file(path) else source)
    return found

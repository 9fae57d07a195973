"""The `draftpoker` command."""

import gc
import io
import os
import sys

from draftpoker.engine.errors import DraftPokerError


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the locale's encoding.
    # The usual 700 spends a tenth of a launch, or of a simulation, on finding no garbage.
    gc.set_threshold(20_000)
    try:
        _run()
    except DraftPokerError as error:
        print(f"draftpoker: {error}", file=sys.stderr)
        sys.exit(1)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _run() -> None:
    """With nothing to parse, the home screen need not wait for the parser to load."""
    if sys.argv[1:] or "_DRAFTPOKER_COMPLETE" in os.environ:
        from draftpoker.cli import app

        app(prog_name="draftpoker")
    else:
        from draftpoker.tui.launch import launch

        launch()


if __name__ == "__main__":
    main()

"""The `draftpoker` command. It imports next to nothing until Ctrl-C can be caught."""

import gc
import io
import os
import sys


def main() -> None:
    try:
        _write_any_name()
        # The usual 700 spends a tenth of a launch, or of a simulation, on finding no garbage.
        gc.set_threshold(20_000)
        try:
            _run()
        finally:
            if sys.stdout:
                sys.stdout.flush()  # Or a failure to write would come at exit, as a traceback.
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # What is left in its buffer goes nowhere.
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        sys.exit(f"draftpoker: {error.filename or 'The output'}: {error.strerror or error}.")


def _write_any_name() -> None:
    """A file or a pipe gets UTF-8. A terminal gets what it can show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _run() -> None:
    """Run a command, or open the home screen without waiting for the parser to load."""
    from draftpoker.engine.errors import DraftPokerError

    try:
        if sys.argv[1:] or "_DRAFTPOKER_COMPLETE" in os.environ:
            from draftpoker.cli import app

            app(prog_name="draftpoker")
        else:
            from draftpoker.tui.launch import launch

            launch()
    except DraftPokerError as error:
        print(f"draftpoker: {error}", file=sys.stderr)
        sys.exit(1)


if __name__ == "__main__":
    main()

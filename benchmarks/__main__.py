import argparse
import os
import platform
import sys
import tempfile
from importlib import import_module
from pkgutil import iter_modules

from rich import box
from rich.console import Console
from rich.table import Column, Table

import benchmarks
from benchmarks.frame import ROWS, Row
from tests.terminal import turn_off_introductions


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def cells(row: Row) -> tuple[list[str], bool]:
    try:
        ours, peer = row.measure()
    except ModuleNotFoundError as error:
        sys.exit(f"{row.name} needs {error.name}. Run: pip install -e '.[bench]'")
    met = row.is_met_by(ours, peer)
    bound = row.bound if met else f"{row.bound} SLIPPED"
    figures = [figure(ours), figure(peer), f"{ours / peer:.2f}"]
    return [row.name, row.unit, row.peer, *figures, bound], met


def main() -> int:
    for module in iter_modules(benchmarks.__path__):
        if not module.name.startswith("_"):
            import_module(f"benchmarks.{module.name}")
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(ROWS)}")
    chosen = parser.parse_args().rows or list(ROWS)
    if unknown := [name for name in chosen if name not in ROWS]:
        parser.error(f"{unknown[0]} is not a row. The rows are {', '.join(ROWS)}.")

    numbers = (Column(title, justify="right") for title in ("Ours", "Peer's", "Ratio"))
    table = Table("Row", "Unit", "Peer", *numbers, "Bound", box=box.MARKDOWN)
    all_met = True
    for name in chosen:
        print(f"Measuring {name}", file=sys.stderr)
        texts, met = cells(ROWS[name])
        table.add_row(*texts)
        all_met &= met
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
    Console(width=160, markup=False).print(table)
    return 0 if all_met else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DRAFTPOKER_HOME"] = home
        turn_off_introductions()
        sys.exit(main())

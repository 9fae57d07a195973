"""CSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable


def format_csv(rows: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_as_text, row) for row in rows)
    return out.getvalue()


def _as_text(cell: object) -> object:
    """A leading apostrophe stops text, such as a player's name, from running as a formula."""
    is_risky = isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{cell}" if is_risky else cell

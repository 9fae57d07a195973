"""A report as one self-contained HTML page."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from draftpoker.lab import wording
from draftpoker.lab.report import Report, Row
from draftpoker.lab.statistics import Estimate

_COLOURS = 6


def format_page(report: Report) -> str:
    title = escape(wording.title(report))
    style = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    page = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}: Draft Poker lab</title><style>{style}</style>",
        f"<header><h1>{title}</h1>",
        *(f"<p>{escape(line)}</p>" for line in wording.setting(report)),
        "</header><main>",
        *_headlines(report),
        *_charts(report),
        "</main><footer>",
        *(f"<p>{escape(line)}</p>" for line in wording.footnotes(report)),
        "</footer></html>\n",
    ]
    # As references, so that the page is right however a shell saves it.
    return "\n".join(page).encode("ascii", "xmlcharrefreplace").decode()


def _headlines(report: Report) -> Iterator[str]:
    for at, variant in list(enumerate(report.plan.variants))[1:]:
        yield f"<section><h2>What stands out in {escape(variant.name)}</h2><table>"
        found = wording.headlines(report, at)
        for row, change in found:
            unit, ends = row.measure.unit, (row.cells[0].estimate, row.cells[at].estimate)
            shift = " → ".join(wording.figure(end.value, unit) for end in ends if end)
            by = wording.interval(change, unit, signed=True)
            yield f"<tr><th>{escape(wording.full_label(row))}<td>{shift}<td class=range>by {by}"
        yield "</table></section>" if found else "</table><p>Nothing.</p></section>"


def _charts(report: Report) -> Iterator[str]:
    names = [escape(variant.name) for variant in report.plan.variants]
    legend = "".join(f"<li class=c{at % _COLOURS}>{name}" for at, name in enumerate(names))
    for section, rows in report.sections():
        yield f"<section><h2>{escape(section.title)}</h2>"
        yield f"<ul>{legend}</ul><table>" if len(names) > 1 else "<table>"
        for row in rows:
            yield from _row(row, names, wording.scale(rows, row.measure.unit))
        yield "</table></section>"


def _row(row: Row, names: list[str], scale: tuple[float, float]) -> Iterator[str]:
    unit = row.measure.unit
    label = f"<th rowspan={sum(bool(c.estimate) for c in row.cells)}>{escape(row.measure.label)}"
    yield "<tbody>"
    for at, cell in enumerate(row.cells):
        if cell.estimate:
            value = wording.figure(cell.estimate.value, unit)
            yield f'<tr class=c{at % _COLOURS} title="{names[at]}">{label}'
            yield f"<td class=bar>{_bar(cell.estimate, scale)}"
            yield f"<td class=marked>{value}" if cell.stands_out else f"<td>{value}"
            yield f"<td class=range>{wording.interval(cell.estimate, unit)}"
            label = ""


def _bar(estimate: Estimate, scale: tuple[float, float]) -> str:
    least, most = scale
    zero, value, low, high = (
        100 * (min(max(each, least), most) - least) / (most - least) for each in (0, *estimate)
    )
    return (
        '<svg width="100%" height="14" aria-hidden="true">'
        f'<rect x="{min(zero, value):.2f}%" width="{abs(value - zero):.2f}%" height="14"/>'
        f'<line x1="{low:.2f}%" x2="{high:.2f}%" y1="7" y2="7"/>'
        f'<line class="axis" x1="{zero:.2f}%" x2="{zero:.2f}%" y2="14"/></svg>'
    )

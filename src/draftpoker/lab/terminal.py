"""A report as bar charts, for 80 columns."""

from collections.abc import Iterator

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from draftpoker.lab import wording
from draftpoker.lab.report import Cell, Report, Row
from draftpoker.lab.statistics import Estimate

_BAR = 22
_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")
_MOST_HEADLINES = 8


def print_report(report: Report, console: Console) -> None:
    for part in _parts(report, "#-|" if console.options.ascii_only else "█░│"):
        console.print(part)


def _parts(report: Report, ink: str) -> Iterator[RenderableType]:
    yield Text(wording.title(report), "bold")
    for line in wording.setting(report):
        yield Text(line, "dim")
    for section, rows in report.sections():
        yield Text(f"\n{section.title}", "bold")
        yield _chart(report, rows, ink)
    # Last, because the end of a long report is what stays on screen.
    for at, variant in list(enumerate(report.plan.variants))[1:]:
        yield Text(f"\nWhat stands out in {variant.name}", "bold")
        yield _headlines(report, at)
    yield Text("\n" + "\n".join(wording.footnotes(report)), "dim")


def _chart(report: Report, rows: list[Row], ink: str) -> RenderableType:
    chart = Table.grid(
        Column(width=26, overflow="fold"),
        Column(width=_BAR, no_wrap=True),
        Column(min_width=7, justify="right"),
        Column(width=1),
        Column(style="dim"),
        padding=(0, 1),
    )
    names = [variant.name for variant in report.plan.variants]
    for row in rows:
        labels = [row.measure.label]
        if len(names) > 1:
            chart.add_row(Text(row.measure.label))
            labels = [f"  {name}" for name in names]
        for at, (label, cell) in enumerate(zip(labels, row.cells, strict=True)):
            if cell.estimate:
                bar = _bar(cell.estimate, wording.scale(rows, row.measure.unit), ink)
                colour = _COLOURS[at % len(_COLOURS)]
                name = Text(label, colour if len(names) > 1 else "")
                chart.add_row(name, Text(bar, colour), *_figures(row, cell, cell.estimate))
    return Padding(chart, (0, 0, 0, 1), expand=False)


def _figures(row: Row, cell: Cell, estimate: Estimate) -> list[Text]:
    value = Text(wording.figure(estimate.value, row.measure.unit))
    mark = Text()
    if cell.stands_out:
        value.stylize("bold")
        mark = Text("*", "bold")
    return [value, mark, Text(wording.interval(estimate, row.measure.unit))]


def _bar(estimate: Estimate, scale: tuple[float, float], ink: str) -> str:
    """Solid as far as is sure, and shaded across the interval."""
    solid, shaded, axis = tuple(ink)
    least, most = scale

    def place(value: float) -> int:
        return round((min(max(value, least), most) - least) / (most - least) * (_BAR - 1))

    zero, (value, low, high) = place(0), map(place, estimate)
    cells = [" "] * _BAR
    for at in range(min(zero, value), max(zero, value) + 1):
        cells[at] = solid
    for at in range(low, high + 1) if high > low else ():
        cells[at] = shaded
    cells[zero] = axis
    return "".join(cells)


def _headlines(report: Report, variant: int) -> RenderableType:
    found = wording.headlines(report, variant)
    if not found:
        return Text(" Nothing. More hands would show smaller differences.")
    table = Table.grid(Column(), Column(justify="right"), Column(style="dim"), padding=(0, 2))
    for row, change in found[:_MOST_HEADLINES]:
        unit, ends = row.measure.unit, (row.cells[0].estimate, row.cells[variant].estimate)
        shift = " -> ".join(wording.figure(end.value, unit) for end in ends if end)
        by = f"by {wording.interval(change, unit, signed=True)}"
        table.add_row(Text(f" {wording.full_label(row)}"), Text(shift), Text(by))
    if len(found) > _MOST_HEADLINES:
        table.add_row(Text(f" and {len(found) - _MOST_HEADLINES} more, marked * above", "dim"))
    return table

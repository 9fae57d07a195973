"""A report for 80 columns: the scorecard on one screen, and then bar charts if they are wanted."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from draftpoker.lab.measures.statistics import Estimate
from draftpoker.lab.reports import scorecard, wording
from draftpoker.lab.reports.report import Cell, Report, Row

_BAR = 22
_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")
_MOST_CHANGES = 4
_LABELS_WIDTH = 25
_VARIANTS_WITH_MARGINS, _VARIANTS_ACROSS = 4, 6


def print_report(report: Report, console: Console, *, full: bool = False) -> None:
    is_ascii = console.options.ascii_only
    parts = list(_scorecard(report, "~" if is_ascii else "±", full=full))
    if full:
        parts += _charts(report, "#-|" if is_ascii else "█░│")
    for part in parts:
        console.print(part)


def report_text(report: Report) -> str:
    console = Console(width=80, color_system=None, highlight=False)
    with console.capture() as printed:
        print_report(report, console)
    return printed.get()


def _scorecard(report: Report, plus_or_minus: str, *, full: bool) -> Iterator[RenderableType]:
    yield Text(wording.summary(report), "dim")
    count = len(report.plan.variants)
    for start in range(0, count, _VARIANTS_ACROSS):
        yield _figures_of(report, range(count)[start : start + _VARIANTS_ACROSS], plus_or_minus)
    if count > 1:
        yield _changes(scorecard.changes(report), most=None if full else _MOST_CHANGES)
    for line in wording.opinions(report):
        yield Text(line)
    for line in wording.warnings(report):
        yield Text(line, "yellow")
    yield Text(scorecard.KEY, "dim")


def _figures_of(report: Report, variants: range, plus_or_minus: str) -> RenderableType:
    has_margins = len(report.plan.variants) <= _VARIANTS_WITH_MARGINS
    width = min(17, (80 - _LABELS_WIDTH) // len(variants) - 1)
    table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, header_style="bold")
    table.add_column(style="bold", width=5)
    table.add_column(width=_LABELS_WIDTH - 6, overflow="fold")
    for at in variants:
        name = Text(report.plan.variants[at].name, _COLOURS[at % len(_COLOURS)])
        table.add_column(name, width=width, justify="right", overflow="fold")
    for group, label, figures in scorecard.lines(report):
        cells = []
        for value, margin, mark in (figures[at] for at in variants):
            cell = Text.assemble((mark + value, "bold" if mark == "*" else ""))
            if has_margins:
                cell.append(" " + margin.replace("±", plus_or_minus).rjust(4), "dim")
            cells.append(cell if value else Text())
        table.add_row(group, Text(label), *cells)
    return table


def _changes(changes: list[scorecard.Change], most: int | None) -> RenderableType:
    if not changes:
        return Text(wording.NO_CHANGE)
    columns = (Column(overflow="fold"), *(Column(no_wrap=True) for _ in range(3)))
    table = Table.grid(*columns, padding=(0, 2))
    for variant, label, before, after, mark, meaning in changes[:most]:
        table.add_row(Text(f"{mark} {variant}"), Text(label), f"{before} -> {after}", meaning)
    more = f" ({len(changes) - len(changes[:most])} more with --full)" * (changes[:most] != changes)
    return Group(Text(f"Differences, largest first{more}", "bold"), table)


def _charts(report: Report, ink: str) -> Iterator[RenderableType]:
    for section, rows in report.sections():
        yield Text(f"\n{section.title}", "bold")
        yield _chart(report, rows, ink)
    yield Text("\n" + "\n".join([*wording.setting(report), *wording.footnotes(report)]), "dim")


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
    """A bar that is solid as far as is sure, and shaded across the interval."""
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

"""A report for 80 columns: the scorecard on one screen, and then bar charts if they are wanted."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil
from typing import NamedTuple

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from draftpoker.lab.measures.statistics import Estimate
from draftpoker.lab.reports import scorecard, wording
from draftpoker.lab.reports.report import Cell, Report, Row
from draftpoker.lab.reports.sweep import Curve, curves
from draftpoker.lab.reports.verdict import other_warnings, verdicts

_BAR = 22
_COLOURS = ("cyan", "yellow", "magenta", "green", "blue", "red")
_MOST_CHANGES = _MOST_QUESTIONS = 4
_LABELS_WIDTH = 25
_USUAL_COLUMN = 17
_CURVE_WIDTH = 24


class _Ink(NamedTuple):
    plus_or_minus: str
    bar: str
    """For the sure part of a bar, its interval and its axis."""
    heights: str


_UNICODE, _ASCII = _Ink("±", "█░│", "▁▂▃▄▅▆▇█"), _Ink("~", "#-|", "_.-=^")


def figures_so_far(report: Report, console: Console) -> Iterator[RenderableType]:
    """The scorecard's table with no stars, since a look at every batch would find false ones."""
    lines = [
        line._replace(figures=[figure._replace(mark="") for figure in line.figures])
        for line in scorecard.lines(report)
    ]
    return _tables(report, lines, _ink_of(console), console.width)


def _ink_of(console: Console) -> _Ink:
    return _ASCII if console.options.ascii_only else _UNICODE


def print_report(report: Report, console: Console, *, full: bool = False) -> None:
    ink = _ink_of(console)
    parts = list(_scorecard(report, ink, console.width, full=full))
    if full:
        parts += _charts(report, ink.bar)
    for part in parts:
        console.print(part)


def report_text(report: Report) -> str:
    console = Console(width=80, color_system=None, highlight=False)
    with console.capture() as printed:
        print_report(report, console)
    return printed.get()


def _scorecard(report: Report, ink: _Ink, width: int, *, full: bool) -> Iterator[RenderableType]:
    for line in verdicts(report):
        yield Text(line, "bold")
    for line in other_warnings(report):
        yield Text(line, "yellow")
    yield Text(wording.summary(report), "dim")
    yield from _tables(report, scorecard.lines(report), ink, width)
    if swept := curves(report):
        yield from _curves(swept, ink)
    if questions := scorecard.question_lines(report):
        yield from _questions(questions, ink, width, most=None if full else _MOST_QUESTIONS)
    if (changes := scorecard.changes(report)) and (full or not (swept or questions)):
        yield _changes(report, changes, most=None if full else _MOST_CHANGES)
    for line in wording.opinions(report):
        yield Text(line)
    yield Text(scorecard.KEY, "dim")


def _tables(
    report: Report, lines: list[scorecard.Line], ink: _Ink, width: int
) -> Iterator[RenderableType]:
    """The figures, in as many tables as it takes for each to keep its margin."""
    count = len(report.plan.variants)
    margins = max(len(figure.margin) for line in lines for figure in line.figures)
    cells = [[_cell(figure, margins, ink) for figure in line.figures] for line in lines]
    room, widest = width - _LABELS_WIDTH, max(len(cell) for row in cells for cell in row)
    tables = ceil(count / max(1, room // (widest + 1)))
    across = ceil(count / tables)
    for start in range(0, count, across):
        table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, header_style="bold")
        table.add_column(style="bold", width=5)
        table.add_column(width=_LABELS_WIDTH - 6, overflow="fold")
        for at in range(count)[start : start + across]:
            name = Text(report.plan.variants[at].name, _COLOURS[at % len(_COLOURS)])
            column = max(widest, min(max(_USUAL_COLUMN, name.cell_len), room // across - 1))
            table.add_column(name, width=column, justify="right", overflow="fold")
        for line, row in zip(lines, cells, strict=True):
            table.add_row(line.group, Text(line.label), *row[start : start + across])
        yield table


def _cell(figure: scorecard.Figure, margin_width: int, ink: _Ink) -> Text:
    value, margin, mark = figure
    margin = margin.replace("±", ink.plus_or_minus).rjust(margin_width)
    parts = (mark + value, "bold" if mark == "*" else ""), (f" {margin}", "dim")
    return Text.assemble(*parts) if value else Text()


def _curves(swept: list[Curve], ink: _Ink) -> Iterator[RenderableType]:
    for names, group in groupby(swept, lambda curve: curve.names):
        columns = Column(style="bold", width=5), Column(no_wrap=True), Column(no_wrap=True)
        table = Table.grid(*columns, padding=(0, 1))
        top, cells_each = len(ink.heights) - 1, max(1, min(4, _CURVE_WIDTH // len(names)))
        for place, curve in enumerate(group):
            points = [" " if at is None else ink.heights[round(at * top)] for at in curve.heights]
            line = Text("".join(point * cells_each for point in points), _COLOURS[0])
            best = Text(wording.best_of(curve.best))
            table.add_row("" if place else "Curve", curve.label, line, best)
        yield table


def _questions(
    questions: list[scorecard.QuestionLine], ink: _Ink, width: int, most: int | None
) -> Iterator[RenderableType]:
    yield Text(scorecard.QUESTIONS_TITLE, "bold")
    has_several = len({each.variant for each in questions}) > 1
    for variant, group in groupby(questions, lambda each: each.variant):
        asked = list(group)
        for question in asked[:most]:
            answers = [
                f"{name}: {share} ({gain})".replace("  ", " ").replace("±", ink.plus_or_minus)
                for name, share, gain in question.answers
            ]
            lead = f"{variant}: " * has_several + question.prompt
            yield from _packed([Text(lead, "cyan"), *map(Text, answers)], width)
        if left_out := len(asked) - len(asked[:most]):
            yield Text(f"{left_out} more of {variant}'s questions with --full", "dim")


def _packed(parts: list[Text], width: int) -> Iterator[Text]:
    """The parts on as few lines as they fit, with none broken that need not be."""
    line, *rest = parts
    for part in rest:
        if line.cell_len + 2 + part.cell_len > width:
            yield line
            line = Text()
        line = Text.assemble(line, "  ", part)
    yield line


def _changes(report: Report, changes: list[scorecard.Change], most: int | None) -> RenderableType:
    columns = (Column(overflow="fold"), *(Column(no_wrap=True) for _ in range(2)))
    table = Table.grid(*columns, padding=(0, 2))
    for each in changes[:most]:
        name = Text(f"{each.mark} {report.plan.variants[each.at].name}")
        said = ", ".join(filter(None, [each.meaning, each.holds]))
        table.add_row(name, Text(each.label), f"{each.before} -> {each.after}", said)
    more = f" ({len(changes) - len(changes[:most])} more with --full)" * (changes[:most] != changes)
    return Group(Text(f"Differences, the most important first{more}", "bold"), table)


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

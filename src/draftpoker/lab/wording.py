"""The words, figures and scales that the terminal and HTML reports share."""

from math import isfinite

from draftpoker.lab.measures import Unit
from draftpoker.lab.report import Report, Row
from draftpoker.lab.statistics import Estimate
from draftpoker.version import __version__


def figure(value: float, unit: Unit, *, signed: bool = False) -> str:
    if not isfinite(value):
        return "?"
    sign = "+" if signed or unit == "per-100" else ""
    if unit == "share":
        return f"{value:{sign}z.1%}"
    return f"{value:{sign}z,.{0 if abs(value) >= 1000 else 1}f}"


def interval(estimate: Estimate, unit: Unit, *, signed: bool = False) -> str:
    low, high = (figure(end, unit, signed=signed) for end in estimate[1:])
    return f"{low.removesuffix('%')} to {high}"


def title(report: Report) -> str:
    return " vs ".join(variant.name for variant in report.plan.variants)


def setting(report: Report) -> list[str]:
    """What was played, a line each: enough to run it again."""
    plan = report.plan
    lines = [
        f"Bots: {', '.join(plan.bot_names)}. Stacks of {plan.stack:,}. Seed {plan.seed}. "
        f"Draft Poker {__version__}."
    ]
    first: dict[str, object] = {}
    for (name, rules, players), hands in zip(plan.variants, report.hands, strict=True):
        values = {"players": players} | rules.for_players(players).to_mapping()
        listed = [f"{key}={value}" for key, value in values.items() if first.get(key) != value]
        said = ", ".join(listed) or "no change"
        if first:
            said = f"as the first, with {said}"
        lines.append(f"{name}: {hands:,} hands; {said}")
        first = first or values
    if report.interrupted:
        lines.append(f"Stopped early: {plan.hands:,} hands were asked for.")
    return lines


def footnotes(report: Report) -> list[str]:
    notes = ["Simulated with bots. Ranges are 95% intervals."]
    if report.comparisons:
        notes.append(
            f"* stands out from the noise, allowing for all {report.comparisons} comparisons "
            f"with {report.plan.variants[0].name}."
        )
    if len(set(report.plan.bot_names)) == 1:
        notes.append("To measure skill, seat two kinds of bot: --bots sharp:1000,casual")
    return notes


def headlines(report: Report, variant: int) -> list[tuple[Row, Estimate]]:
    """The changes that stand out, clearest first."""
    found = [
        (row, change)
        for row in report.rows
        if row.cells[variant].stands_out and (change := row.cells[variant].change)
    ]
    return sorted(found, key=lambda each: (each[1].high - each[1].low) / abs(each[1].value))


def full_label(row: Row) -> str:
    section = row.measure.section.key
    prefixes = {
        "bots": "chips per 100: ",
        "seat_chips": "chips per 100: ",
        "seat_wins": "pots won: ",
        "folds": "folds in ",
        "winning_hands": "won by ",
        "pots": "pots of " if row.measure.unit == "share" else "",
    }
    return prefixes.get(section, "") + row.measure.label


def scale(rows: list[Row], unit: Unit) -> tuple[float, float]:
    """The ends of an axis that holds zero and every interval of these rows in `unit`."""
    ends = [
        end
        for row in rows
        for cell in row.cells
        if row.measure.unit == unit
        for end in cell.estimate or ()
        if isfinite(end)
    ]
    return min(0, *ends), max(1e-9, *ends)

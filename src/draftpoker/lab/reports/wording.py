"""The words, figures and scales that the terminal and HTML reports share."""

from math import isfinite

from draftpoker.engine.rules.in_use import rules_that_matter
from draftpoker.engine.rules.rules import Rules
from draftpoker.game.pace import SECONDS_A_BET, SECONDS_A_HAND, SECONDS_A_PASS, SECONDS_A_PICK
from draftpoker.lab.measures.measure import Unit
from draftpoker.lab.measures.statistics import Estimate
from draftpoker.lab.reports import describing
from draftpoker.lab.reports.report import Report, Row
from draftpoker.version import __version__

_UNREMARKABLE = {
    key: value
    for key, value in Rules().to_mapping().items()
    if key not in ("game", "betting", "ante", "bet")
}


def figure(value: float, unit: Unit, *, signed: bool = False) -> str:
    if not isfinite(value):
        return "?"
    sign = "+" if signed or unit == "per-100" else ""
    if unit in ("share", "percent"):
        return f"{value:{sign}z.1%}"
    if unit == "own" and abs(value) < 100:
        return f"{value:{sign}z.3g}"
    return f"{value:{sign}z,.{0 if abs(value) >= 1000 else 1}f}"


def interval(estimate: Estimate, unit: Unit, *, signed: bool = False) -> str:
    low, high = (figure(end, unit, signed=signed) for end in estimate[1:])
    return f"{low.removesuffix('%')} to {high}"


def title(report: Report) -> str:
    return " vs ".join(variant.name for variant in report.plan.variants)


def summary(report: Report) -> str:
    """Who played, and how much."""
    plan = report.plan
    counts = " + ".join(f"{hands:,}" for hands in report.hands)
    if len(set(report.hands)) == 1 and len(report.hands) > 1:
        counts = f"{len(report.hands)} x {report.hands[0]:,}"
    hands = f"{counts} hand{'s' * (counts != '1')}"
    simulated = [variant for variant in plan.variants if not variant.recorded]
    if not simulated:
        return f"{hands}, as played{', and stopped early' * report.interrupted}."
    joint = " or " if simulated[0].bot else ", "
    bots = joint.join(dict.fromkeys(name for each in simulated for name in plan.lineup(each)))
    seats = {variant.players for variant in simulated}
    table = f"{seats.pop()} seats of {bots}" if len(seats) == 1 else bots
    how = "simulated" if len(simulated) == len(plan.variants) else "played, or simulated"
    stopped = f" Stopped early: {plan.hands:,} hands were asked for." * report.interrupted
    if plan.looks:
        why = "Enough for a verdict" if report.was_clear else "For more, add --hands"
        stopped = " Stopped early." if report.interrupted else f" {why}."
    return f"{hands}, {how} with {table}. Seed {plan.seed}.{stopped}"


def opinions(report: Report) -> list[str]:
    return [
        f"{variant.name}: {opinion.rating} of 5. {opinion.note}".strip()
        for variant in report.plan.variants
        for opinion in variant.opinions
    ]


def setting(report: Report) -> list[str]:
    """What was played, a line each: enough to run it again."""
    lines = [f"Stacks of {report.plan.stack:,}. Draft Poker {__version__}."]
    first: dict[str, object] = {}
    for variant in report.plan.variants:
        values = {"players": variant.players} | rules_that_matter(variant.settled)
        is_same_game = values["game"] == first.get("game")
        usual = first if is_same_game else _UNREMARKABLE
        listed = [describing.setting_text(k, v) for k, v in values.items() if usual.get(k) != v]
        said = ", ".join(listed) or "the same rules"
        lines.append(f"{variant.name}: {'as the first, with ' * is_same_game}{said}")
        first = first or values
    return lines


def footnotes(report: Report) -> list[str]:
    notes = [
        f"Minutes are estimated at {SECONDS_A_PICK} s a pick, {SECONDS_A_BET} s a bet, "
        f"{SECONDS_A_PASS} s a pass of the laptop and {SECONDS_A_HAND} s a hand.",
        "Ranges are 95% intervals.",
    ]
    if report.comparisons:
        notes.append(f"* stands out, allowing for all {report.comparisons} comparisons.")
    return notes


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


def best_of(names: list[str]) -> str:
    return f"best: {' or '.join(names)}" if names else "no best"

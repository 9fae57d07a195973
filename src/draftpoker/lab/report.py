"""The results of a run, as rows that every output format is drawn from."""

from collections.abc import Iterator
from itertools import groupby
from math import isfinite
from typing import Any, NamedTuple

from draftpoker.engine.hand import HandRecord
from draftpoker.lab.batches import Batch
from draftpoker.lab.measures import BOTS, SEAT_CHIPS, SEAT_WINS, Measure, Section, measures_for
from draftpoker.lab.plan import Plan
from draftpoker.lab.statistics import Estimate, standing_out
from draftpoker.version import __version__


class Cell(NamedTuple):
    """One measure under one variant."""

    estimate: Estimate | None
    change: Estimate | None = None
    """From the first variant."""
    stands_out: bool = False


class Row(NamedTuple):
    measure: Measure
    cells: list[Cell]


class Report:
    """What a simulation found. Its public part is `to_dict`."""

    def __init__(self, plan: Plan, total: Batch) -> None:
        self.plan, self.hands, self._notable = plan, total.hands, total.notable
        measures, variants = list(enumerate(measures_for(plan))), range(len(plan.variants))
        changes = {
            (at, variant): change
            for at, measure in measures
            for variant in variants[1:]
            if (change := total.tally.difference(at, variant, measure.unit))
        }
        marks = dict(zip(changes, standing_out(list(changes.values())), strict=True))
        self.comparisons = len(changes)

        def cell(at: int, measure: Measure, variant: int) -> Cell:
            estimate = total.tally.estimate(at, variant, measure.unit)
            if (at, variant) not in changes:
                return Cell(estimate)
            return Cell(estimate, changes[at, variant].estimate, marks[at, variant])

        self.rows = [
            Row(measure, [cell(at, measure, variant) for variant in variants])
            for at, measure in measures
        ]

    @property
    def interrupted(self) -> bool:
        return min(self.hands) < self.plan.hands

    def sections(self) -> Iterator[tuple[Section, list[Row]]]:
        """What is worth showing: no row that never happened, and no bot that only met itself."""
        for section, rows in groupby(self.rows, lambda row: row.measure.section):
            shown = [
                row
                for row in rows
                if any(c.estimate and (c.estimate.value or section == BOTS) for c in row.cells)
            ]
            least_rows = 2 if section == BOTS else 1
            if len(shown) >= least_rows:
                yield section, shown

    def notable_hands(self) -> Iterator[tuple[int, str, HandRecord]]:
        """Each with its variant's place, and what is notable about it."""
        for (variant, reason), notable in self._notable.items():
            yield variant, reason, notable.record

    def to_dict(self) -> dict[str, Any]:
        """The figures as `draftpoker simulate --json` prints them."""
        return self._variant_dict(0)

    def comparison_dict(self) -> dict[str, Any]:
        names = [variant.name for variant in self.plan.variants]
        differences = [
            {"variant": name, "measure": f"{row.measure.section.key}.{row.measure.key}"}
            | _figure("difference", cell.change)
            | {"stands_out": cell.stands_out}
            for row in self.rows
            for name, cell in zip(names, row.cells, strict=True)
            if cell.change
        ]
        variants = [self._variant_dict(at) for at in range(len(names))]
        return self._settings() | {"variants": variants, "differences": differences}

    def _settings(self) -> dict[str, Any]:
        return {
            "version": __version__,
            "seed": self.plan.seed,
            "lineup": self.plan.bot_names,
            "stack": self.plan.stack,
            "interrupted": self.interrupted,
        }

    def _variant_dict(self, at: int) -> dict[str, Any]:
        name, rules, players = self.plan.variants[at]
        found: dict[str, Any] = {"name": name, "players": players, "hands": self.hands[at]}
        found |= self._settings()
        found["rules"] = rules.for_players(players).to_mapping()
        seats: list[dict[str, Any]] = [{"wins": None} for _ in range(players)]
        found["seats"] = seats
        for measure, cells in self.rows:
            section, estimate = measure.section, cells[at].estimate
            if section in (SEAT_CHIPS, SEAT_WINS):
                if estimate and section == SEAT_CHIPS:
                    seats[int(measure.key)] |= _figure("chips_per_100", estimate)
                elif estimate:
                    seats[int(measure.key)]["wins"] = _figure("value", estimate)
            elif estimate:
                figure = _figure("chips_per_100" if section == BOTS else "value", estimate)
                found.setdefault(section.key, {})[measure.key] = figure
        return found


def _figure(key: str, estimate: Estimate) -> dict[str, Any]:
    value, *ends = (round(number, 6) + 0.0 if isfinite(number) else None for number in estimate)
    return {key: value, "ci95": ends}

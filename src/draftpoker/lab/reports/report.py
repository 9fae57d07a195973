"""The results of a run, as rows that every output format is drawn from."""

from collections.abc import Iterator
from itertools import groupby
from math import isfinite
from typing import Any, NamedTuple

from draftpoker.engine.hand import HandRecord
from draftpoker.lab.measures.catalogue import OWN, measures_for
from draftpoker.lab.measures.fairness import SEAT_CHIPS, SEAT_WINS
from draftpoker.lab.measures.measure import Measure, Section
from draftpoker.lab.measures.skill import BOTS
from draftpoker.lab.measures.statistics import Difference, Estimate, standing_out
from draftpoker.lab.reports.describing import not_simulated, people_in, warnings
from draftpoker.lab.run.batches import Batch
from draftpoker.lab.run.plan import Plan
from draftpoker.version import __version__


class Cell(NamedTuple):
    """One measure under one variant."""

    estimate: Estimate | None
    change: Estimate | None = None
    """The difference from its baseline."""
    stands_out: bool = False


class Row(NamedTuple):
    measure: Measure
    cells: list[Cell]


class Report:
    """What a run found."""

    def __init__(self, plan: Plan, total: Batch) -> None:
        self.plan, self.hands, self._notable = plan, total.hands, total.notable
        variants, drafts = plan.variants, list(map(plan.learned_draft, plan.variants))
        measures = list(enumerate(measures_for(plan)))

        def difference(at: int, measure: Measure, variant: int) -> Difference | None:
            base = variants[variant].baseline
            # Variants that draft alike have the same bots, whose luck in learning cancels out.
            is_apart = drafts[base] != drafts[variant]
            learned = [side for side in (base, variant) if drafts[side] and is_apart]
            return total.tally.difference(at, variant, measure.unit, base, learned)

        changes = {
            (at, place): change
            for at, measure in measures
            for place, variant in enumerate(variants)
            if place != variant.baseline and (change := difference(at, measure, place))
        }
        marks = dict(zip(changes, standing_out(list(changes.values())), strict=True))
        self.comparisons = len([each for each in changes.values() if each.estimate.value])

        def cell(at: int, measure: Measure, variant: int) -> Cell:
            is_learned = drafts[variant] is not None
            estimate = total.tally.estimate(at, variant, measure.unit, is_learned=is_learned)
            if (at, variant) not in changes:
                return Cell(estimate)
            return Cell(estimate, changes[at, variant].estimate, marks[at, variant])

        self.rows = [
            Row(measure, [cell(at, measure, variant) for variant in range(len(variants))])
            for at, measure in measures
        ]

    @property
    def interrupted(self) -> bool:
        return self.hands != list(map(self.plan.hands_of, self.plan.variants))

    @property
    def is_simulated(self) -> bool:
        """Whether bots played any of it."""
        return not all(variant.recorded for variant in self.plan.variants)

    def holds(self, row: Row, variant: int) -> bool | None:
        """Whether a change stands out the same way under every bot, if bots were varied."""
        variants = self.plan.variants
        step = variant - variants[variant].baseline
        firsts = [at for at, each in enumerate(variants) if each.bot and each.baseline == at]
        if len(firsts) < 2:
            return None
        cells = [row.cells[first + step] for first in firsts]
        directions = {cell.change.value > 0 for cell in cells if cell.change}
        return all(cell.stands_out for cell in cells) and len(directions) == 1

    def sections(self) -> Iterator[tuple[Section, list[Row]]]:
        """What is worth showing: all that was measured, but for a bot that only met itself."""
        for section, rows in groupby(self.rows, lambda row: row.measure.section):
            shown = [row for row in rows if any(cell.estimate for cell in row.cells)]
            least_rows = 2 if section == BOTS else 1
            if len(shown) >= least_rows:
                yield section, shown

    def notable_hands(self) -> Iterator[tuple[int, str, HandRecord]]:
        """Each with its variant's place, and what is notable about it."""
        for (variant, reason), notable in self._notable.items():
            yield variant, reason, notable.record

    def to_dict(self) -> dict[str, Any]:
        """The figures as `--json` prints them: for one variant, or for several side by side."""
        variants = [self._variant_dict(at) for at in range(len(self.plan.variants))]
        if len(variants) == 1:
            return variants[0]
        lineup = self.plan.bot_names
        if self.plan.variants[0].bot or self.plan.variants[0].recorded:
            lineup = list(dict.fromkeys(name for each in variants for name in each["lineup"]))
        found = {"variants": variants, "differences": list(self._differences())}
        return self._settings() | {"lineup": lineup} | found

    def _differences(self) -> Iterator[dict[str, Any]]:
        variants = self.plan.variants
        for row in self.rows:
            for at, (variant, cell) in enumerate(zip(variants, row.cells, strict=True)):
                if cell.change:
                    yield {
                        "variant": variant.name,
                        "against": variants[variant.baseline].name,
                        "measure": row.measure.full_key,
                        **_figure("difference", cell.change),
                        "stands_out": cell.stands_out,
                        "holds": self.holds(row, at),
                    }

    def _settings(self) -> dict[str, Any]:
        return {
            "version": __version__,
            "seed": self.plan.seed if self.is_simulated else None,
            "stack": self.plan.stack,
            "interrupted": self.interrupted,
            "not_simulated": list(not_simulated(self.plan)),
            "warnings": warnings(self.plan),
        }

    def _variant_dict(self, at: int) -> dict[str, Any]:
        variant = self.plan.variants[at]
        players = variant.players
        found: dict[str, Any] = {"name": variant.name, "players": players, "hands": self.hands[at]}
        found |= self._settings() | {"lineup": self.plan.lineup(variant)}
        found["simulated"] = not variant.recorded
        found["people"] = people_in(variant)
        found["opinions"] = [{"rating": o.rating, "note": o.note} for o in variant.opinions]
        found["rules"] = variant.settled.to_mapping()
        seats: list[dict[str, Any]] = [{"wins": None} for _ in range(players)]
        found["seats"] = seats
        for measure, cells in self.rows:
            section, estimate = measure.section, cells[at].estimate
            if section in (SEAT_CHIPS, SEAT_WINS):
                if estimate and section == SEAT_CHIPS:
                    seats[int(measure.key)] |= _figure("chips_per_100", estimate)
                elif estimate:
                    seats[int(measure.key)]["wins"] = _figure("value", estimate)
            elif section == OWN and not estimate:
                found.setdefault(section.key, {})[measure.key] = None
            elif estimate:
                figure = _figure("chips_per_100" if section == BOTS else "value", estimate)
                found.setdefault(section.key, {})[measure.key] = figure
        return found


def _figure(key: str, estimate: Estimate) -> dict[str, Any]:
    value, *ends = (round(number, 6) + 0.0 if isfinite(number) else None for number in estimate)
    return {key: value, "ci95": ends}

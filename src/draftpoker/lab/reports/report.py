"""The results of a run, as rows that every output format is drawn from."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from draftpoker.engine.hand import HandRecord
from draftpoker.lab.measures.catalogue import OWN, measures_for
from draftpoker.lab.measures.measure import Measure, Section
from draftpoker.lab.measures.skill import BOTS
from draftpoker.lab.measures.statistics import ALPHA, Difference, Estimate, standing_out
from draftpoker.lab.reports.questions import questions_in
from draftpoker.lab.run.batches import Total
from draftpoker.lab.run.plan import Plan

SCORECARD_ALPHA = 0.8 * ALPHA
"""The scorecard's part of the chance of a false star. The many other measures share the rest."""


class Cell(NamedTuple):
    """One measure under one variant."""

    estimate: Estimate | None
    change: Estimate | None = None
    """The difference from its baseline."""
    stands_out: bool = False
    is_likely: bool = False


class Row(NamedTuple):
    measure: Measure
    cells: list[Cell]


class Report:
    """What a run found."""

    def __init__(self, plan: Plan, total: Total, *, was_clear: bool = False) -> None:
        self.was_clear = was_clear
        """Whether it was stopped at a look, since more hands were not needed."""
        self.questions = [
            questions_in(sums, variant.players)
            for sums, variant in zip(total.audits, plan.variants, strict=True)
        ]
        self.plan, self.hands, self._notable = plan, total.hands, total.notable
        self._tally, self._drafts = total.tally, list(map(plan.learned_draft, plan.variants))
        measures = measures_for(plan)
        self._places = {measure.full_key: at for at, measure in enumerate(measures)}
        changes = {
            (measure, at): change
            for measure in measures
            for at, variant in enumerate(plan.variants)
            if at != variant.baseline and (change := self.difference(measure, at, variant.baseline))
        }
        self.comparisons = len([each for each in changes.values() if each.estimate.value])
        marks = dict[tuple[Measure, int], bool]()
        for is_shown, alpha in ((True, SCORECARD_ALPHA), (False, ALPHA - SCORECARD_ALPHA)):
            family = [key for key in changes if self.is_on_the_scorecard(key[0]) == is_shown]
            found = standing_out([changes[key] for key in family], alpha / (len(plan.looks) or 1))
            marks.update(zip(family, found, strict=True))

        def cell(measure: Measure, variant: int) -> Cell:
            at = self._places[measure.full_key]
            is_learned = self._drafts[variant] is not None and not measure.is_about_bots
            estimate = total.tally.estimate(at, variant, measure.unit, is_learned=is_learned)
            if (measure, variant) not in changes:
                return Cell(estimate)
            change = changes[measure, variant]
            return Cell(estimate, change.estimate, marks[measure, variant], change.is_likely)

        self.rows = [
            Row(measure, [cell(measure, variant) for variant in range(len(plan.variants))])
            for measure in measures
        ]

    def row(self, measure: Measure) -> Row:
        return self.rows[self._places[measure.full_key]]

    def difference(self, measure: Measure, variant: int, base: int) -> Difference | None:
        """A measure under one variant, less the same under another."""
        # Variants that draft alike have the same bots, whose luck in learning cancels out.
        is_apart = self._drafts[base] != self._drafts[variant]
        learned = [side for side in (base, variant) if self._drafts[side] and is_apart]
        at = self._places[measure.full_key]
        return self._tally.difference(at, variant, measure.unit, base, learned)

    def is_on_the_scorecard(self, measure: Measure) -> bool:
        if measure.section == BOTS:
            return len(set(self.plan.bot_names)) > 1
        return measure.headline is not None or measure.section == OWN

    @property
    def interrupted(self) -> bool:
        return not self.was_clear and self.hands != list(
            map(self.plan.hands_of, self.plan.variants)
        )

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

"""A worker's job: play a run of deals under every variant, and sum them up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from draftpoker.engine.hand import HandRecord
from draftpoker.lab.measures.catalogue import measures_for
from draftpoker.lab.measures.from_results import observe_result
from draftpoker.lab.measures.measure import NOT_OBSERVED, Measure, Observation
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.lab.measures.statistics import Tally
from draftpoker.lab.reports.rows import Rows
from draftpoker.lab.run.plan import Plan
from draftpoker.lab.run.playing import BotTable, RecordedTable, member_for


class Notable(NamedTuple):
    score: int
    record: HandRecord


@dataclass(frozen=True)
class Batch:
    """The results of a run of deals."""

    tally: Tally
    hands: list[int]
    """How many were played of each variant."""
    notable: dict[tuple[int, str], Notable]
    """The most notable hands, by variant and by what is notable about them."""

    def __add__(self, later: "Batch") -> "Batch":
        """A new total, so that Ctrl-C can never catch one half added."""
        notable = later.notable | self.notable
        for key, hand in later.notable.items():
            if hand.score > notable[key].score:
                notable[key] = hand
        hands = [ours + theirs for ours, theirs in zip(self.hands, later.hands, strict=True)]
        return Batch(self.tally + later.tally, hands, notable)


def play_batch(plan: Plan, deals: range) -> tuple[Batch, Rows]:
    measures = measures_for(plan)
    samples = np.zeros((len(deals), len(measures), len(plan.variants), 2))
    hands, notable = [0] * len(plan.variants), dict[tuple[int, str], Notable]()
    rows = Rows(has_options=plan.has_custom_phases)
    for column, variant in enumerate(plan.variants):
        if variant.rules.lacks_code:
            for row, recorded in enumerate(variant.recorded[deals.start : deals.stop]):
                hands[column] += 1
                samples[row, :, column] += observe_result(measures, recorded)
            continue
        table = RecordedTable(plan, variant) if variant.recorded else BotTable(plan, variant)
        hands_a_deal = plan.hands_a_deal(variant)
        for row, deal in enumerate(deals):
            for number, played in enumerate(table.hands_of(deal), start=deal * hands_a_deal + 1):
                hands[column] += 1
                samples[row, :, column] += _observations(measures, played)
                for reason, score in _what_is_notable(played):
                    if (column, reason) not in notable or score > notable[column, reason].score:
                        notable[column, reason] = Notable(score, played.hand.record)
                if plan.keeps_rows:
                    rows.add(variant.name, number, deal + 1, played)
            if ablated := table.ablation_of(deal):
                samples[row, :, column] += _observations(measures, ablated)
    return Batch(Tally(samples, list(map(member_for, deals))), hands, notable), rows


def _observations(measures: list[Measure], played: PlayedHand) -> list[Observation]:
    return [m.observe(played) if m.ablation == played.ablation else NOT_OBSERVED for m in measures]


def _what_is_notable(played: PlayedHand) -> Iterator[tuple[str, int]]:
    yield "biggest-pot", played.pot
    yield "longest", played.pace.decisions
    if values := played.showdown_values:
        yield "best-hand", values[0]
        if values[1] < values[0]:
            yield "best-loser", values[1]

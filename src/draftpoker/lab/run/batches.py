"""A worker's job: play a run of deals under every variant, and sum them up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from draftpoker.engine.hand import HandRecord
from draftpoker.lab.measures.catalogue import measures_for
from draftpoker.lab.measures.observing import observe, observe_own
from draftpoker.lab.measures.statistics import Tally
from draftpoker.lab.measures.watching import Played
from draftpoker.lab.reports.rows import Rows
from draftpoker.lab.run.plan import Plan
from draftpoker.lab.run.playing import BotTable, RecordedTable, copy_for


class Notable(NamedTuple):
    score: int
    record: HandRecord


@dataclass(frozen=True)
class Batch:
    tally: Tally
    hands: list[int]
    """By variant."""
    notable: dict[tuple[int, str], Notable]
    """By variant and what is notable about it."""

    def __add__(self, later: "Batch") -> "Batch":
        """A new total, so that Ctrl-C can never catch one half added."""
        notable = later.notable | self.notable
        for key, hand in later.notable.items():
            if hand.score > notable[key].score:
                notable[key] = hand
        hands = [ours + theirs for ours, theirs in zip(self.hands, later.hands, strict=True)]
        return Batch(self.tally + later.tally, hands, notable)


def play_batch(plan: Plan, deals: range) -> tuple[Batch, Rows]:
    places = {(m.section, m.key): 2 * at for at, m in enumerate(measures_for(plan))}
    samples = np.zeros((len(deals), len(places), len(plan.variants), 2))
    hands, notable, rows = [0] * len(plan.variants), dict[tuple[int, str], Notable](), Rows()
    for column, variant in enumerate(plan.variants):
        table = RecordedTable(plan, variant) if variant.recorded else BotTable(plan, variant)
        hands_a_deal = plan.hands_a_deal(variant)
        for row, deal in enumerate(deals):
            observations = []
            for number, played in enumerate(table.hands_of(deal), start=deal * hands_a_deal + 1):
                hands[column] += 1
                observations += [*observe(played), *observe_own(plan.measures, played)]
                for reason, score in _claims_to_fame(played):
                    if (column, reason) not in notable or score > notable[column, reason].score:
                        notable[column, reason] = Notable(score, played.hand.record)
                if plan.keeps_rows:
                    rows.add(variant.name, number, deal + 1, played)
            sums = [0.0] * 2 * len(places)
            for section, key, amount, chances in (*observations, *table.probes_of(deal)):
                at = places[section, key]
                sums[at] += amount
                sums[at + 1] += chances
            samples[row, :, column] = np.reshape(sums, (-1, 2))
    return Batch(Tally(samples, list(map(copy_for, deals))), hands, notable), rows


def _claims_to_fame(played: Played) -> Iterator[tuple[str, int]]:
    yield "biggest-pot", sum(played.outcome.won)
    yield "longest", played.watcher.pace.decisions
    if values := played.showdown_values():
        yield "best-hand", values[0]
        if values[1] < values[0]:
            yield "best-loser", values[1]

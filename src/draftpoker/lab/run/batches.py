"""A worker's job: play a run of deals under one variant. And the sum of such jobs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from draftpoker.engine.hand import HandRecord
from draftpoker.lab.measures.audit import AUDIT, Sums
from draftpoker.lab.measures.catalogue import measures_for
from draftpoker.lab.measures.from_results import observe_result
from draftpoker.lab.measures.measure import NOT_OBSERVED, Measure, Observation
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.lab.measures.replays import Replay, is_sampled, member_for
from draftpoker.lab.measures.statistics import Numbers, Tally
from draftpoker.lab.reports.rows import Rows
from draftpoker.lab.run.plan import Plan
from draftpoker.lab.run.playing import BotTable, RecordedTable


class Notable(NamedTuple):
    score: int
    record: HandRecord


class Job(NamedTuple):
    variant: int
    """Its place in the plan."""
    deals: range


class Batch(NamedTuple):
    """What a job found. It is the same whatever other variants the plan has."""

    hands: int
    samples: dict[str, Numbers]
    """By measure's key, and then by deal, the sum and the chances."""
    audit: Sums
    notable: dict[str, Notable]
    """The most notable hands, by what is notable about them."""
    rows: Rows | None = None


@dataclass(frozen=True)
class Total:
    """The results of a run of deals under every variant."""

    tally: Tally
    hands: list[int]
    audits: list[Sums]
    notable: dict[tuple[int, str], Notable]

    @classmethod
    def of(cls, keys: Sequence[str], deals: range, batches: Sequence[Batch]) -> "Total":
        """The total of one batch for each variant. A measure that a batch lacks was not seen."""
        samples = np.zeros((len(deals), len(keys), len(batches), 2))
        for column, batch in enumerate(batches):
            for at, key in enumerate(keys):
                samples[:, at, column] = batch.samples.get(key, 0)
        return cls(
            Tally(samples, list(map(member_for, deals))),
            [batch.hands for batch in batches],
            [batch.audit for batch in batches],
            {(at, why): hand for at, b in enumerate(batches) for why, hand in b.notable.items()},
        )

    def __add__(self, later: "Total") -> "Total":
        """A new total, so that Ctrl-C can never catch one half added."""
        notable = later.notable | self.notable
        for key, hand in later.notable.items():
            if hand.score > notable[key].score:
                notable[key] = hand
        hands = [ours + theirs for ours, theirs in zip(self.hands, later.hands, strict=True)]
        audits = [sums.copy() for sums in self.audits]
        for sums, more in zip(audits, later.audits, strict=True):
            sums.update(more)  # Unlike +, it keeps losses.
        return Total(self.tally + later.tally, hands, audits, notable)


def play_batch(plan: Plan, job: Job) -> Batch:
    variant, deals = plan.variants[job.variant], job.deals
    measures = measures_for(plan, [variant])
    samples = np.zeros((len(measures), len(deals), 2))
    by_key = {measure.full_key: each for measure, each in zip(measures, samples, strict=True)}
    hands, audit, notable = 0, Sums(), dict[str, Notable]()
    if variant.rules.lacks_code:
        for row, recorded in enumerate(results := variant.recorded[deals.start : deals.stop]):
            samples[:, row] += observe_result(measures, recorded)
        return Batch(len(results), by_key, audit, notable)
    table = RecordedTable(plan, variant) if variant.recorded else BotTable(plan, variant)
    hands_a_deal, rows = plan.hands_a_deal(variant), Rows(plan) if plan.keeps_rows else None
    parts = {m.replay: plan.part_replayed(variant, m.replay) for m in measures if m.replay}
    for row, deal in enumerate(filter(None, map(table.deal, deals))):
        for number, played in enumerate(table.hands_of(deal), start=deal.number * hands_a_deal + 1):
            hands += 1
            samples[:, row] += _observations(measures, None, played)
            for reason, score in _what_is_notable(played):
                if reason not in notable or score > notable[reason].score:
                    notable[reason] = Notable(score, played.hand.record)
            if rows:
                rows.add(variant.name, number, deal.number + 1, played)
        for replay, part in parts.items():
            if is_sampled(deal.number, part) and (result := replay.play(deal)) is not None:
                samples[:, row] += _observations(measures, replay, result)
        if not variant.recorded and is_sampled(deal.number, plan.part_replayed(variant, AUDIT)):
            audit.update(AUDIT.play(deal))
    return Batch(hands, by_key, audit, notable, rows)


def _observations(
    measures: list[Measure], replay: Replay[Any] | None, result: Any
) -> list[Observation]:
    """What a replay's result adds to each measure, or with no replay what a played hand does."""
    return [each.observe(result) if each.replay is replay else NOT_OBSERVED for each in measures]


def _what_is_notable(played: PlayedHand) -> Iterator[tuple[str, int]]:
    yield "biggest-pot", played.pot
    yield "longest", played.pace.decisions
    if values := played.showdown_values:
        yield "best-hand", values[0]
        if values[1] < values[0]:
            yield "best-loser", values[1]

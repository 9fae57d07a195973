"""A worker's job: play a run of deals under every variant, and sum them up."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from draftpoker.engine.hand import HandRecord
from draftpoker.lab.measures.catalogue import measures_for
from draftpoker.lab.measures.from_results import observe_result
from draftpoker.lab.measures.measure import NOT_OBSERVED, Measure, Observation
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.lab.measures.replays import Replay, is_sampled, member_for
from draftpoker.lab.measures.statistics import Tally
from draftpoker.lab.reports.rows import Rows
from draftpoker.lab.run.plan import Plan
from draftpoker.lab.run.playing import BotTable, RecordedTable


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
    rows = Rows(plan)
    for column, variant in enumerate(plan.variants):
        if variant.rules.lacks_code:
            for row, recorded in enumerate(variant.recorded[deals.start : deals.stop]):
                hands[column] += 1
                samples[row, :, column] += observe_result(measures, recorded)
            continue
        table = RecordedTable(plan, variant) if variant.recorded else BotTable(plan, variant)
        hands_a_deal = plan.hands_a_deal(variant)
        parts = {m.replay: plan.part_replayed(variant, m.replay) for m in measures if m.replay}
        for row, deal in enumerate(filter(None, map(table.deal, deals))):
            first = deal.number * hands_a_deal + 1
            for number, played in enumerate(table.hands_of(deal), start=first):
                hands[column] += 1
                samples[row, :, column] += _observations(measures, None, played)
                for reason, score in _what_is_notable(played):
                    if (column, reason) not in notable or score > notable[column, reason].score:
                        notable[column, reason] = Notable(score, played.hand.record)
                if plan.keeps_rows:
                    rows.add(variant.name, number, deal.number + 1, played)
            for replay, part in parts.items():
                if is_sampled(deal.number, part) and (result := replay.play(deal)) is not None:
                    samples[row, :, column] += _observations(measures, replay, result)
    return Batch(Tally(samples, list(map(member_for, deals))), hands, notable), rows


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

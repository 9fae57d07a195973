"""Each preset beside a quickly learned copy of itself: ``python -m benchmarks.quick_copies``."""

import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.bot_matches import SEED
from draftpoker import DraftPokerError, load_rules
from draftpoker.bots.cache import draft_of
from draftpoker.lab.measures.catalogue import measures_for
from draftpoker.lab.measures.picking_skill import OVER_GREEDY, OVER_RANDOM
from draftpoker.lab.reports.report import Report
from draftpoker.lab.reports.warnings import warnings
from draftpoker.lab.run.batches import Job, Total, play_batch
from draftpoker.lab.run.plan import LOOKS, Plan, Variant
from draftpoker.store.files.rules_file import presets


def tables() -> list[tuple[str, int]]:
    """A preset for each different draft, with the first of some sizes that it seats."""
    found = {}
    for name, _ in presets():
        for players in (6, 3):
            with suppress(DraftPokerError):
                found.setdefault(draft_of(load_rules(name).for_players(players)), (name, players))
                break
    return list(found.values())


def beside_its_copy(table: tuple[str, int]) -> str:
    name, players = table
    variants = tuple(Variant(each, load_rules(name), players) for each in (name, "copy"))
    plan = Plan(variants, ("casual",), LOOKS[-1], SEED, 100)
    deals, keys = range(plan.deals), [each.full_key for each in measures_for(plan)]
    preset = play_batch(plan, Job(0, deals))
    with patch("draftpoker.bots.cache.shipped", lambda draft: None):
        copy = play_batch(plan, Job(1, deals))
    with patch.object(Plan, "learned_draft", lambda plan, variant: variant.name):
        report = Report(plan, Total.of(keys, deals, [preset, copy]))
    skill = [report.row(each).cells[1].change for each in (OVER_RANDOM, OVER_GREEDY)]
    gaps = ", ".join(f"{100 * each.value:+.0f}" for each in skill if each)
    stars = [each.measure.full_key for each in report.rows if each.cells[1].stands_out]
    return f"{name}: skill {gaps}; stars {stars}; warnings {warnings(report)}"


if __name__ == "__main__":
    with TemporaryDirectory() as home, ProcessPoolExecutor() as workers:
        os.environ["DRAFTPOKER_HOME"] = home
        for line in workers.map(beside_its_copy, tables()):
            print(line, flush=True)

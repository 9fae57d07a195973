"""Running a plan until it ends or is clear. Any number of workers gives one result."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from draftpoker.bots.base import BotError
from draftpoker.bots.registry import QUICK, load_bot
from draftpoker.lab.measures.catalogue import measures_for
from draftpoker.lab.reports.report import Report
from draftpoker.lab.reports.rows import start_files
from draftpoker.lab.reports.verdict import is_clear
from draftpoker.lab.run.batches import Batch, Job, Total
from draftpoker.lab.run.kept_batches import can_be_kept, keep_batches, load_batches
from draftpoker.lab.run.plan import Plan, PlanError, check_count
from draftpoker.lab.run.player import MOST_JOBS, JobPlayer
from draftpoker.lab.run.playing import BotFailureError
from draftpoker.store.files.hand_file import save_bot_failure

_HANDS_A_BATCH, _HANDS_A_SLOW_BATCH = 100, 4

Progress = Callable[[str, Total | None], object]
"""It is told what is being done, and given the results so far once every variant has some."""


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def run(
    plan: Plan,
    *,
    jobs: int | None = None,
    executor: Executor | None = None,
    rows: Path | None = None,
    on_progress: Progress = lambda doing, total: None,
) -> Report:
    """Play a plan. Ctrl-C gives a report of the hands that had finished, if there are any."""
    if jobs is not None:
        check_count("jobs", jobs, MOST_JOBS)
    if rows:
        start_files(rows, plan)
        plan = replace(plan, keeps_rows=True)
    keys, looks = [each.full_key for each in measures_for(plan)], list(plan.looks[:-1])
    total: Total | None = None
    try:
        with JobPlayer(
            plan, jobs, executor, lambda: on_progress("Learning new rules", None)
        ) as player:
            for deals, batches in _side_by_side(plan, player, on_progress):
                for batch in batches:
                    if rows and batch.rows:
                        batch.rows.append_to(rows)
                latest = Total.of(keys, deals, batches)
                total = total + latest if total else latest
                if looks and min(total.hands) >= looks[0]:
                    del looks[0]
                    if is_clear(report := Report(plan, total, was_clear=True)):
                        return report
                on_progress(f"{min(total.hands):,} hands", total)
    except KeyboardInterrupt:
        if total is None:
            raise
    except BotFailureError as failure:
        raise BotError(save_bot_failure(failure.position, failure.problem)) from None
    except BrokenExecutor as error:
        raise PlanError(
            f"A worker process died: {error} Try again with one job. "
            'A script that uses more must run under `if __name__ == "__main__":`.'
        ) from None
    assert total
    return Report(plan, total)


def _side_by_side(
    plan: Plan, player: JobPlayer, on_progress: Progress
) -> Iterator[tuple[range, list[Batch]]]:
    """Each run of deals, with a batch for each variant. The plan alone cuts them."""
    size, places = _deals_a_batch(plan), range(len(plan.variants))
    baselines = {variant.baseline for variant in plan.variants} if can_be_kept(plan) else set()
    kept = {at: _baseline(plan, at, size, player, on_progress) for at in sorted(baselines)}
    jobs = (Job(at, cut) for cut in _cuts(plan, size) for at in places if at not in kept)
    with closing(player.batches(jobs, is_short=plan.deals <= size)) as batches:
        for number, cut in enumerate(_cuts(plan, size)):
            yield cut, [kept[at][number] if at in kept else next(batches) for at in places]


def _baseline(
    plan: Plan, at: int, size: int, player: JobPlayer, on_progress: Progress
) -> list[Batch]:
    """A baseline's batches. All are played now, since a later edit may need more of them."""
    variant = plan.variants[at]
    if (batches := load_batches(plan, variant, size)) is None:
        batches = []
        for batch in player.batches(Job(at, cut) for cut in _cuts(plan, size)):
            batches.append(batch)
            on_progress(
                f"{variant.name}, once: {sum(each.hands for each in batches):,} hands", None
            )
        keep_batches(plan, variant, size, batches)
    return batches


def _cuts(plan: Plan, size: int) -> Iterator[range]:
    return (range(plan.deals)[start : start + size] for start in range(0, plan.deals, size))


def _deals_a_batch(plan: Plan) -> int:
    """A bot lives for one batch, so one that watches hands is given the longer kind."""
    bots = {name: bot for each in plan.variants for name, bot in plan.bots_of(each).items()}
    loaded = [load_bot(bot) if isinstance(bot, str) else bot for bot in bots.values()]
    is_long = bots.keys() <= QUICK or any(hasattr(bot, "observe") for bot in loaded)
    hands = _HANDS_A_BATCH if is_long else _HANDS_A_SLOW_BATCH
    if plan.looks:  # Shorter, so that every worker is busy up to a look.
        hands = min(hands, _HANDS_A_BATCH // 2)
    return max(1, hands // max(map(plan.hands_a_deal, plan.variants)))

"""Running a plan on any number of workers, with the same result."""

import os
import pickle
import secrets
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from draftpoker.bots.base import BotError
from draftpoker.bots.registry import QUICK, load_bot
from draftpoker.lab.batches import Batch, play_batch
from draftpoker.lab.learning import learn_first
from draftpoker.lab.plan import Plan, PlanError, check_count
from draftpoker.lab.playing import BotFailureError
from draftpoker.lab.report import Report
from draftpoker.lab.rows import Rows, start_files
from draftpoker.lab.workers import own_workers
from draftpoker.store.bot_failures import save_bot_failure

MOST_JOBS = 61
"""Windows allows no more."""
_BATCHES_IN_FLIGHT = 128
_HANDS_A_BATCH, _HANDS_A_SLOW_BATCH = 100, 4

Done = tuple[Batch, Rows]


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def run(
    plan: Plan,
    *,
    jobs: int | None = None,
    executor: Executor | None = None,
    rows: Path | None = None,
    on_progress: Callable[[int], object] = lambda hands: None,
    on_learning: Callable[[float], object] = lambda part: None,
) -> Report:
    """Ctrl-C gives a report of the hands that had finished, if there are any."""
    if jobs is not None:
        check_count("jobs", jobs, MOST_JOBS)
    if rows:
        start_files(rows)
        plan = replace(plan, keeps_rows=True)
    if jobs is None and executor is None and not _pickles(plan.measures):
        jobs_for_play = 1  # A lambda cannot be sent to a worker.
    else:
        jobs_for_play = jobs or _cores()
    total: Batch | None = None
    try:
        to_learn = [v.settled for v in plan.variants if v.recorded or plan.learned_draft(v)]
        learn_first(to_learn, jobs or _cores(), on_learning)
        with closing(_batches(plan, jobs_for_play, executor)) as batches:
            for batch, its_rows in batches:
                if rows:
                    its_rows.append_to(rows)
                total = total + batch if total else batch
                on_progress(sum(total.hands))
    except KeyboardInterrupt:
        if total is None:
            raise
    except BotFailureError as failure:
        raise BotError(save_bot_failure(failure.position, failure.problem)) from None
    except BrokenExecutor as error:
        raise PlanError(f"A worker process died: {error} Try again with one job.") from None
    assert total
    return Report(plan, total)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def _batches(plan: Plan, jobs: int, executor: Executor | None) -> Generator[Done, None, None]:
    """In order, and cut by the plan alone, so that sums are always added the same way."""
    size, deals = _deals_a_batch(plan), range(plan.deals)
    cuts = (deals[start : start + size] for start in deals[::size])
    if executor is None and (jobs == 1 or len(deals) <= size):
        yield from (play_batch(plan, cut) for cut in cuts)
        return
    if executor is None or isinstance(executor, ProcessPoolExecutor):
        _check_it_can_be_sent(plan)
    if executor is None:
        with own_workers(jobs) as workers:
            yield from _in_order(workers, plan, cuts, deque())
        return
    waiting: deque[Future[Done]] = deque()
    try:
        yield from _in_order(executor, plan, cuts, waiting)
    finally:
        for future in waiting:
            future.cancel()


def _deals_a_batch(plan: Plan) -> int:
    """A bot lives for one batch, so one that watches hands is given the longer kind."""
    bots = {name: bot for each in plan.variants for name, bot in plan.bots_of(each).items()}
    loaded = [load_bot(bot) if isinstance(bot, str) else bot for bot in bots.values()]
    is_long = bots.keys() <= QUICK or any(hasattr(bot, "observe") for bot in loaded)
    hands = _HANDS_A_BATCH if is_long else _HANDS_A_SLOW_BATCH
    return max(1, hands // max(map(plan.hands_a_deal, plan.variants)))


def _pickles(thing: object) -> bool:
    try:
        pickle.dumps(thing)
    except Exception:
        return False
    return True


def _check_it_can_be_sent(plan: Plan) -> None:
    bots = zip(plan.bot_names, plan.bots, strict=True)
    for kind, things in (("bot", bots), ("measure", plan.measures.items())):
        for name, thing in things:
            if not _pickles(thing):
                raise PlanError(
                    f"The {kind} {name} cannot be pickled, so it cannot go to other processes. "
                    "Run with jobs=1, or define it at the top level of a file."
                )


def _in_order(
    executor: Executor,
    plan: Plan,
    cuts: Iterable[range],
    waiting: deque[Future[Done]],
) -> Iterator[Done]:
    for cut in cuts:
        waiting.append(executor.submit(play_batch, plan, cut))
        if len(waiting) == _BATCHES_IN_FLIGHT:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()

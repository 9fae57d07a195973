"""Running a plan on any number of workers, with the same result."""

import os
import secrets
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing

from draftpoker.bots.base import Bot, BotError
from draftpoker.bots.registry import QUICK, as_lineup, is_learner
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import USUAL_STACK
from draftpoker.lab.batches import Batch, BotFailure, play_batch
from draftpoker.lab.learning import learn_first
from draftpoker.lab.plan import Plan, PlanError, Variant, check_count
from draftpoker.lab.report import Report
from draftpoker.lab.workers import own_workers
from draftpoker.store.bot_failures import save_bot_failure
from draftpoker.store.rules_file import as_rules

MOST_JOBS = 61
"""Windows allows no more."""
_BATCHES_IN_FLIGHT = 128


def simulate(
    rules: Rules | str,
    *,
    players: int = 6,
    hands: int = 2000,
    bots: Sequence[str | Bot] = ("casual",),
    seed: int | None = None,
    stack: int = USUAL_STACK,
    jobs: int | None = None,
    executor: Executor | None = None,
) -> Report:
    """Play bots against each other: on `executor`, or else on `jobs` processes, or every core."""
    rules, lineup = as_rules(rules), tuple(as_lineup(bots))
    plan = Plan((Variant(rules.game, rules, players),), lineup, hands, seed_or_new(seed), stack)
    return run(plan, jobs=jobs, executor=executor)


def seed_or_new(seed: int | None) -> int:
    return secrets.randbelow(1_000_000) if seed is None else seed


def run(
    plan: Plan,
    *,
    jobs: int | None = None,
    executor: Executor | None = None,
    on_progress: Callable[[int], object] = lambda hands: None,
    on_learning: Callable[[float], object] = lambda part: None,
) -> Report:
    """Ctrl-C gives a report of the hands that had finished, if there are any."""
    if jobs is not None:
        check_count("jobs", jobs, MOST_JOBS)
    if any(map(is_learner, plan.bots)):
        games = (variant.rules.for_players(variant.players) for variant in plan.variants)
        learn_first(games, jobs or _cores(), on_learning)
    total: Batch | None = None
    try:
        with closing(_batches(plan, jobs or _cores(), executor)) as batches:
            for batch in batches:
                if isinstance(batch, BotFailure):
                    raise BotError(save_bot_failure(batch.position, batch.problem))
                total = total + batch if total else batch
                on_progress(sum(total.hands))
    except KeyboardInterrupt:
        if total is None:
            raise
    except BrokenExecutor as error:
        raise PlanError(f"A worker process died: {error} Try again with one job.") from None
    assert total
    return Report(plan, total)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def _batches(
    plan: Plan, jobs: int, executor: Executor | None
) -> Generator[Batch | BotFailure, None, None]:
    """In order, and cut by the plan alone, so that sums are always added the same way."""
    hands_a_deal = sum(len(plan.seatings(variant)) for variant in plan.variants)
    hands_a_batch = 100 if all(name in QUICK for name in plan.bot_names) else 4
    size, deals = max(1, hands_a_batch // hands_a_deal), range(plan.deals)
    cuts = (deals[start : start + size] for start in deals[::size])
    if executor is None and (jobs == 1 or len(deals) <= size):
        yield from (play_batch(plan, cut) for cut in cuts)
        return
    if executor is None:
        with own_workers(jobs) as workers:
            yield from _in_order(workers, plan, cuts, deque())
        return
    waiting: deque[Future[Batch | BotFailure]] = deque()
    try:
        yield from _in_order(executor, plan, cuts, waiting)
    finally:
        for future in waiting:
            future.cancel()


def _in_order(
    executor: Executor,
    plan: Plan,
    cuts: Iterable[range],
    waiting: deque[Future[Batch | BotFailure]],
) -> Iterator[Batch | BotFailure]:
    for cut in cuts:
        waiting.append(executor.submit(play_batch, plan, cut))
        if len(waiting) == _BATCHES_IN_FLIGHT:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()

"""Running a plan on any number of workers, with the same result."""

import os
import secrets
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from draftpoker.bots.base import BotError
from draftpoker.bots.registry import QUICK, load_bot
from draftpoker.bots.value_model.cache import already_learned, draft_of, learned_for, packed_weights
from draftpoker.bots.value_model.weights import Weights
from draftpoker.bots.value_model.weights_file import MEMBERS
from draftpoker.engine.rules.rules import Rules
from draftpoker.lab.reports.report import Report
from draftpoker.lab.reports.rows import start_files
from draftpoker.lab.run.batches import Batch, play_batch
from draftpoker.lab.run.plan import Plan, PlanError, check_count
from draftpoker.lab.run.playing import BotFailureError
from draftpoker.lab.run.sending import (
    Done,
    UnsendableError,
    WeightsNeededError,
    learn_on_workers,
    play_on_workers,
    unpicklable,
)
from draftpoker.lab.run.workers import own_workers
from draftpoker.store.files.hand_file import save_bot_failure

MOST_JOBS = 61
"""The most processes that Windows allows."""
_HANDS_A_BATCH, _HANDS_A_SLOW_BATCH = 100, 4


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
    """Play a plan. Ctrl-C gives a report of the hands that had finished, if there are any."""
    if jobs is not None:
        check_count("jobs", jobs, MOST_JOBS)
    if rows:
        start_files(rows, plan)
        plan = replace(plan, keeps_rows=True)
    total: Batch | None = None
    try:
        with closing(_batches(plan, jobs, executor, on_learning)) as batches:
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
        raise PlanError(
            f"A worker process died: {error} Try again with one job. "
            'A script that uses more must run under `if __name__ == "__main__":`.'
        ) from None
    assert total
    return Report(plan, total)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def _batches(
    plan: Plan, jobs: int | None, executor: Executor | None, on_learning: Callable[[float], object]
) -> Generator[Done, None, None]:
    """The batches in order. The plan alone cuts them, so sums are always added the same way."""
    # No process is started unasked where play needs none, since a script may have no guard.
    processes = jobs or (_cores() if executor is None and not unpicklable(plan) else 1)
    playable = [variant for variant in plan.variants if not variant.rules.lacks_code]
    to_learn = [v.settled for v in playable if v.recorded or plan.learned_draft(v)]
    learn_first(to_learn, processes, on_learning)
    weights = packed_weights(variant.settled for variant in playable)
    size, left = _deals_a_batch(plan), range(plan.deals)
    while executor is not None or (processes > 1 and len(left) > size):
        batches = play_on_workers(plan, _cuts(left, size), weights, processes, executor)
        try:
            with closing(batches):
                for done in batches:
                    left = left[size:]
                    yield done
            return
        except WeightsNeededError as needed:  # A bot of one's own may consult one that learns.
            learn_first([needed.rules], processes, on_learning)
            more = packed_weights([needed.rules])
            if more.keys() <= weights.keys():
                raise PlanError(
                    "A worker lacks weights that come with Draft Poker. Install this version there."
                ) from None
            weights = {**weights, **more}
        except UnsendableError:  # Only a worker can tell that it lacks a notebook's class.
            if jobs is not None or executor is not None:
                raise
            break
    yield from (play_batch(plan, cut) for cut in _cuts(left, size))


def _cuts(deals: range, size: int) -> Iterator[range]:
    return (deals[start : start + size] for start in range(0, len(deals), size))


def _deals_a_batch(plan: Plan) -> int:
    """A bot lives for one batch, so one that watches hands is given the longer kind."""
    bots = {name: bot for each in plan.variants for name, bot in plan.bots_of(each).items()}
    loaded = [load_bot(bot) if isinstance(bot, str) else bot for bot in bots.values()]
    is_long = bots.keys() <= QUICK or any(hasattr(bot, "observe") for bot in loaded)
    hands = _HANDS_A_BATCH if is_long else _HANDS_A_SLOW_BATCH
    return max(1, hands // max(map(plan.hands_a_deal, plan.variants)))


def learn_first(games: Iterable[Rules], jobs: int, on_progress: Callable[[float], object]) -> None:
    new = list({draft_of(rules): rules for rules in games if not already_learned(rules)}.values())
    if not new:
        return
    done = 0
    with ExitStack() as stack:
        workers = stack.enter_context(own_workers(min(jobs, MEMBERS))) if jobs > 1 else None

        def mapper(learn: Callable[[int], Weights], seeds: Iterable[int]) -> Iterator[Weights]:
            nonlocal done
            for weights in (
                learn_on_workers(workers, learn, seeds) if workers else map(learn, seeds)
            ):
                done += 1
                on_progress(done / (MEMBERS * len(new)))
                yield weights

        on_progress(0)
        for rules in new:
            learned_for(rules, mapper)

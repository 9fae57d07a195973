"""Playing a plan's jobs: here, on processes of our own, or on a caller's executor."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from functools import cached_property
from itertools import chain
from typing import Any

from draftpoker.bots.cache import Game, learned_for, packed_weights
from draftpoker.lab.run.batches import Batch, Job, play_batch
from draftpoker.lab.run.plan import Plan, PlanError
from draftpoker.lab.run.sending import (
    UnsendableError,
    WeightsNeededError,
    learn_on_workers,
    play_on_workers,
    unpicklable,
)
from draftpoker.lab.run.workers import own_workers

MOST_JOBS = 61
"""The most processes that Windows allows."""


class JobPlayer(ExitStack):
    """Its processes are started when first needed, learn and then play, and end with it."""

    def __init__(
        self,
        plan: Plan,
        processes: int | None,
        executor: Executor | None,
        on_learning: Callable[[], object],
    ) -> None:
        super().__init__()
        self._plan, self._executor, self._on_learning = plan, executor, on_learning
        self._may_play_here = processes is None and executor is None
        # No process is started unasked where play needs none, since a script may have no guard.
        self._processes = processes or (
            _cores() if self._may_play_here and not unpicklable(plan) else 1
        )

    def batches(
        self, jobs: Iterable[Job], *, is_short: bool = False
    ) -> Generator[Batch, None, None]:
        """Each job's batch, in order. A run that `is_short` is not worth starting processes for."""
        plan = self._plan
        playable = [variant for variant in plan.variants if not variant.rules.lacks_code]
        games = [
            (variant.settled, players)
            for variant in playable
            if variant.recorded or plan.learned_draft(variant)
            for players in variant.table_sizes
        ]
        for game in games:
            self._learn(game)
        weights = packed_weights(games)
        to_send, sent = iter(jobs), deque[Job]()

        def sending() -> Iterator[Job]:
            for job in to_send:
                sent.append(job)
                yield job

        while self._executor is not None or (self._processes > 1 and not is_short):
            workers = self._executor or self._workers
            batches = play_on_workers(plan, sending(), weights, workers, is_ours=not self._executor)
            try:
                with closing(batches):
                    for batch in batches:
                        sent.popleft()
                        yield batch
                return
            except WeightsNeededError as needed:  # A bot of one's own may consult one that learns.
                self._learn(needed.game)
                more = packed_weights([needed.game])
                if more.keys() <= weights.keys():
                    raise PlanError(
                        "A worker lacks weights that come with Draft Poker. "
                        "Install this version there."
                    ) from None
                weights = {**weights, **more}
            except UnsendableError:  # Only a worker can tell that it lacks a notebook's class.
                if not self._may_play_here:
                    raise
                self._processes = 1
            to_send, sent = chain(sent, to_send), deque()
        yield from (play_batch(plan, job) for job in to_send)

    @cached_property
    def _workers(self) -> Executor:
        return self.enter_context(own_workers(self._processes))

    def _learn(self, game: Game) -> None:
        def mapper(learn: Callable[[int], Any], seeds: Iterable[int]) -> Iterator[Any]:
            self._on_learning()
            if self._processes == 1:
                return map(learn, seeds)
            return learn_on_workers(self._workers, learn, seeds)

        learned_for(*game, mapper)


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)

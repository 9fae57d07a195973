"""Sending batches to workers, which may share neither memory nor a disk with the caller."""

import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, wait
from typing import Any, TypeVar

from draftpoker.bots.cache import Game, NotSent, PackedWeights, using_only
from draftpoker.lab.run.batches import Batch, Job, play_batch
from draftpoker.lab.run.plan import Plan, PlanError
from draftpoker.store.files.usercode import UserCodeError

_BATCHES_IN_FLIGHT = 128

_Result = TypeVar("_Result")


class UnsendableError(PlanError):
    """A bot, a measure or a game's code cannot go to another process."""


class WeightsNeededError(Exception):
    """A bot on a worker needs learned weights for these rules, and was not sent them."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.game = game


def unpicklable(plan: Plan) -> str | None:
    """The first bot or measure that cannot be pickled, such as a lambda."""
    bots = zip(plan.bot_names, plan.bots, strict=True)
    for kind, things in (("bot", bots), ("measure", plan.measures.items())):
        for name, thing in things:
            try:
                pickle.dumps(thing)
            except Exception:
                return f"{kind} {name}"
    return None


def play_on_workers(
    plan: Plan, jobs: Iterable[Job], weights: PackedWeights, workers: Executor, *, is_ours: bool
) -> Generator[Batch, None, None]:
    """Each job's batch, in order."""
    task: tuple[Callable[..., Batch | Game], Plan | bytes] = _play, plan
    if isinstance(workers, ProcessPoolExecutor):
        task = _unpickle_and_play, _pickled(plan)
    waiting: deque[Future[Batch | Game]] = deque()
    try:
        for job in jobs:
            waiting.append(workers.submit(*task, job, weights))
            if len(waiting) == _BATCHES_IN_FLIGHT:
                yield _result_of(waiting.popleft())
        while waiting:
            yield _result_of(waiting.popleft())
    except WeightsNeededError:
        wait(waiting)  # The run goes on, and Dask may log an error at a cancel.
        raise
    finally:
        if not is_ours:  # Our own workers are killed instead.
            for future in waiting:
                future.cancel()


def _result_of(future: Future[Batch | Game]) -> Batch:
    result = future.result()
    if not isinstance(result, Batch):
        raise WeightsNeededError(result)
    return result


def _pickled(plan: Plan) -> bytes:
    if culprit := unpicklable(plan):
        raise UnsendableError(
            f"The {culprit} cannot be pickled, so it cannot go to other processes. "
            "Run with jobs=1, or define it at the top level of a file."
        )
    return pickle.dumps(plan)


def learn_on_workers(
    workers: Executor, learn: Callable[[int], _Result], seeds: Iterable[int]
) -> Iterator[_Result]:
    """What each seed learns. That is done here if the workers cannot load the game's code."""
    # Not `workers.map`, which cancels: Python 3.11 then prints a traceback as they die.
    pickled = pickle.dumps(learn)
    futures = {seed: workers.submit(_unpickle_and_learn, pickled, seed) for seed in seeds}
    for seed, future in futures.items():
        try:
            yield future.result()
        except UnsendableError:
            yield learn(seed)


def _unpickle_and_learn(pickled: bytes, seed: int) -> Any:
    return _unpickled(pickled)(seed)


def _unpickle_and_play(pickled: bytes, job: Job, weights: PackedWeights) -> Batch | Game:
    return _play(_unpickled(pickled), job, weights)


def _unpickled(pickled: bytes) -> Any:
    """Load on a worker. A pool left to unpickle a class that it lacks breaks for good."""
    try:
        return pickle.loads(pickled)
    except Exception as error:
        raise UnsendableError(
            f"Other processes cannot load one of your bots, measures, phases or scorings: {error}. "
            "Run with jobs=1 and no executor, or import it from the top level of a file."
        ) from error


def _play(plan: Plan, job: Job, weights: PackedWeights) -> Batch | Game:
    """The batch, or the game whose weights it lacks. Dask would log an exception as a failure."""
    try:
        with using_only(weights):
            return play_batch(plan, job)
    except NotSent as missing:
        return missing.game
    except UserCodeError as error:  # The caller has loaded it already.
        raise PlanError(
            f"On a worker, {error} A bot's file must be at that path for every worker. "
            "Or give the bot as an object."
        ) from error

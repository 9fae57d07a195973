"""Having bots learn any new rules before a run, so that its workers never have to."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack

from draftpoker.bots.value_model.cache import already_learned, draft_of, learned_for
from draftpoker.bots.value_model.weights import Weights
from draftpoker.bots.value_model.weights_file import MEMBERS
from draftpoker.engine.rules.rules import Rules
from draftpoker.lab.run.workers import own_workers


def learn_first(games: Iterable[Rules], jobs: int, on_progress: Callable[[float], object]) -> None:
    new = list({draft_of(rules): rules for rules in games if not already_learned(rules)}.values())
    if not new:
        return
    done = 0
    with ExitStack() as stack:
        workers = stack.enter_context(own_workers(min(jobs, MEMBERS))) if jobs > 1 else None

        def mapper(learn: Callable[[int], Weights], seeds: Iterable[int]) -> Iterator[Weights]:
            nonlocal done
            # Not `workers.map`, which cancels: Python 3.11 then prints a traceback as they die.
            futures = [workers.submit(learn, seed) for seed in seeds] if workers else []
            for weights in map(Future.result, futures) if workers else map(learn, seeds):
                done += 1
                on_progress(done / (MEMBERS * len(new)))
                yield weights

        on_progress(0)
        for rules in new:
            learned_for(rules, mapper)

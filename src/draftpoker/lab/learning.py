"""Having bots learn any new rules before a run, so that its workers find them in the cache."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack

from draftpoker.bots.learning.library import COPIES, already_learned, draft_of, learned_for
from draftpoker.bots.learning.values import Weights
from draftpoker.engine.rules.rules import Rules
from draftpoker.lab.workers import own_workers


def learn_first(games: Iterable[Rules], jobs: int, on_progress: Callable[[float], object]) -> None:
    new = list({draft_of(rules): rules for rules in games if not already_learned(rules)}.values())
    if not new:
        return
    done = 0
    with ExitStack() as stack:
        workers = stack.enter_context(own_workers(min(jobs, COPIES))) if jobs > 1 else None

        def mapper(learn: Callable[[int], Weights], copies: Iterable[int]) -> Iterator[Weights]:
            nonlocal done
            for weights in workers.map(learn, copies) if workers else map(learn, copies):
                done += 1
                on_progress(done / (COPIES * len(new)))
                yield weights

        on_progress(0)
        for rules in new:
            learned_for(rules, mapper)

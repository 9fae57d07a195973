"""A thread for bots to think on, which never keeps the program from ending."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

Thought = TypeVar("Thought")
_Jobs = SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None]
_SWITCH_SECONDS = 0.001
"""A redraw gives up the interpreter many times, and by default waits 5 ms to get it back."""


class Thinker:
    """One thought at a time, so bots need not be thread-safe.

    `ThreadPoolExecutor` would do, but Python waits for its threads at exit, even one that hangs.
    """

    def __init__(self) -> None:
        self._jobs: _Jobs | None = None

    async def think(self, thought: Callable[[], Thought]) -> Thought:
        if self._jobs is None:
            sys.setswitchinterval(_SWITCH_SECONDS)
            self._jobs = SimpleQueue()
            Thread(target=_work, args=(self._jobs,), daemon=True).start()
        answer: Future[Thought] = Future()
        self._jobs.put((thought, answer))
        return await asyncio.wrap_future(answer)

    def dismiss(self) -> None:
        """Leave the thread to end when it can. The next thought gets a new one."""
        if self._jobs is not None:
            self._jobs.put(None)
        self._jobs = None


def _work(jobs: _Jobs) -> None:
    while job := jobs.get():
        thought, answer = job
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(thought())
            except Exception as error:
                answer.set_exception(error)

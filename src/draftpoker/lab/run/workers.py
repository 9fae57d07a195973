"""Worker processes that stop at once when the run does, even in the middle of a slow hand."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_all_start_methods, get_context, get_start_method, parent_process
from threading import Thread, current_thread, main_thread
from typing import Any, TypeVar

_Result = TypeVar("_Result")


class _Pool(ProcessPoolExecutor):
    def submit(self, task: Callable[..., _Result], /, *args: Any, **kwargs: Any) -> Future[_Result]:
        """Submit a task. Workers start here, and cannot ignore Ctrl-C until they have loaded."""
        with _ctrl_c_postponed(), _ctrl_c_blocked_for_children():
            return super().submit(task, *args, **kwargs)

    def kill(self) -> None:
        """Kill the workers, by private names, since Python has no public way before 3.14."""
        with _ctrl_c_postponed():
            for process in list(self._processes.values()):
                process.kill()
            # Or the pool waits for ever for the rest of a result that was half sent.
            self._result_queue._writer.close()  # type: ignore[attr-defined]


@contextmanager
def own_workers(jobs: int) -> Iterator[Executor]:
    # A fork server would go on blocking Ctrl-C in the caller's own processes.
    method = get_start_method(allow_none=True) or get_all_start_methods()[0]
    context = get_context("fork" if method == "fork" else "spawn")
    with _Pool(jobs, context, _start_worker) as workers:
        try:
            yield workers
        finally:  # A run that has stopped early has no use for what they are playing.
            workers.kill()


@contextmanager
def _ctrl_c_postponed() -> Iterator[None]:
    """Hold Ctrl-C back, since a worker that was only half started would print a traceback."""
    if current_thread() is not main_thread() or not callable(signal.getsignal(signal.SIGINT)):
        yield
        return
    presses: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, frame: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if presses:
            signal.raise_signal(signal.SIGINT)


@contextmanager
def _ctrl_c_blocked_for_children() -> Iterator[None]:
    """Block Ctrl-C, so that a process that is started meanwhile inherits the block."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start_worker() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)

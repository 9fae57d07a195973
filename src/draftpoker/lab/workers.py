"""Worker processes that stop at once when the run does, even in the middle of a slow hand."""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import wait
from threading import Thread
from typing import Any


@contextmanager
def own_workers(jobs: int) -> Iterator[Executor]:
    stop_signal, stop_switch = Pipe(duplex=False)
    with (
        stop_signal,
        stop_switch,
        ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(stop_signal,)) as workers,
    ):
        try:
            yield workers
        except BaseException:
            stop_switch.send("stop")  # Nobody reads it, so every worker sees it waiting.
            raise


def _start_worker(stop_signal: Any) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_when_told, args=(stop_signal,), daemon=True).start()


def _exit_when_told(stop_signal: Any) -> None:
    if parent := parent_process():
        wait([parent.sentinel, stop_signal])
        os._exit(1)

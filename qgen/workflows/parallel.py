"""Runs independent jobs on every core."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]
"""Told how many items are done, and how many there are."""

MAX_WORKERS = 8


def no_progress(done: int, total: int) -> None:
    """For callers that show none."""


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_WORKERS)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def in_parallel(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """Results in the jobs' order. Jobs are pickled, so any start method works. Stopping early ends the workers."""
    workers = min(worker_count(), len(jobs))
    if workers < 2:
        yield from map(work, jobs)
        return
    from multiprocessing import Pool

    with Pool(workers, _leave_interrupts_to_parent) as pool:
        yield from pool.imap(work, jobs)

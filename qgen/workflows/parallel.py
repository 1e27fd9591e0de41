"""Runs independent jobs on every core."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Generator, Sequence
from functools import partial
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]
"""Told how many items are done, and how many there are."""

MAX_WORKERS = 8
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Jobs make many small trees and few cycles, so frequent collection only costs time."""


def no_progress(done: int, total: int) -> None:
    """For callers that show none."""


def worker_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_WORKERS)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _stoppable(work: Callable[[Job], Result], job: Job) -> Result:
    """A worker that is stopped in a job unwinds, which ends its TeX run and removes its temporary folder."""
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        return work(job)
    finally:
        signal.signal(signal.SIGTERM, usual)


def in_parallel(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Generator[Result, None, None]:
    """Results in the jobs' order. Jobs are pickled, so any start method works. Stopping early ends the workers."""
    workers = min(worker_count(), len(jobs))
    if workers < 2:
        yield from map(work, jobs)
        return
    from multiprocessing import Pool

    with Pool(workers, _start_worker) as pool:
        yield from pool.imap(partial(_stoppable, work), jobs)

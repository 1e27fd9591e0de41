"""Runs independent jobs on every core."""

import gc
import os
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]
"""Told how many items are done, and how many there are."""

MAX_WORKERS = 4
"""A worker that typesets takes about 200 MB."""
_MANY_JOBS = 150
_ITEMS_PER_POOL, _LARGEST_BATCH = 2000, 200
"""Of `in_batches`. They make few enough jobs to be inherited, and new workers drop what the old ones copied."""
_WITH_THREADS = ("typst", "torch", "cv2", "onnxruntime")


def no_progress(done: int, total: int) -> None:
    """A `Progress` that shows nothing."""


def worker_count() -> int:
    """How many processes to run: one for each core that this one may use, up to `MAX_WORKERS`."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_WORKERS)


def in_parallel(
    work: Callable[[Job], Result], jobs: Sequence[Job], jobs_per_pool: int | None = None
) -> Generator[Result, None, None]:
    """Results in the jobs' order. Jobs must pickle, so that any start method works. Stopping early ends the workers.

    After `jobs_per_pool` jobs the workers are replaced, for work whose memory only grows.
    """
    size = jobs_per_pool or len(jobs) or 1
    # Forked workers keep the old copy of every page that a large parent goes on to touch, which doubles its memory.
    start_method = "spawn" if len(jobs) > min(size, _MANY_JOBS) or _has_native_threads() else None
    for first in range(0, len(jobs), size):
        share = jobs[first : first + size]
        if (workers := min(worker_count(), len(share))) < 2:
            yield from map(work, share)
        else:
            from qgen.workflows.worker_pool import in_one_pool

            yield from in_one_pool(work, share, workers, start_method)


def in_batches(
    work: Callable[[Sequence[Job]], Sequence[Result]],
    items: Sequence[Job],
    least: int,
    progress: Progress = no_progress,
) -> Generator[Result, None, None]:
    """One result for each item, in order, from `work` on batches of them. `least` items are worth a process."""
    done = 0
    for first in range(0, len(items), _ITEMS_PER_POOL):
        batches = _batches(items[first : first + _ITEMS_PER_POOL], least)
        with without_collection(), closing(in_parallel(work, batches)) as finished:
            for results in finished:
                progress(done := done + len(results), len(items))
                yield from results


@contextmanager
def without_collection() -> Iterator[None]:
    """For a bounded amount of work, whose garbage costs more time to find than memory to keep. Workers follow suit."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.freeze()  # with the next line, it files the new objects as old, or all would be gone through at once
            gc.unfreeze()
            gc.enable()


def _batches(items: Sequence[Job], least: int) -> list[Sequence[Job]]:
    """They get smaller, so that the workers finish together."""
    if len(items) <= least:
        return [items]
    batches, start, smallest = [], 0, max(1, least // 5, len(items) // 100)
    while start < len(items):
        size = max(smallest, min(_LARGEST_BATCH, (len(items) - start) // (2 * worker_count())))
        batches.append(items[start : (start := start + size)])
    return batches


def _has_native_threads() -> bool:
    """Whether a library has started threads for which a forked worker would wait for ever. Only Linux forks."""
    tasks = Path("/proc/self/task")
    return any(name in sys.modules for name in _WITH_THREADS) and len([*tasks.glob("*")]) > 1

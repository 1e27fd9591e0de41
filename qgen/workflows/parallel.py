"""Runs independent jobs on every core."""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from qgen.document.images.image_store import has_image, images_named_in, keep_images
from qgen.errors import QgenError

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[int, int], None]
"""Told how many items are done, and how many there are."""

MAX_WORKERS = 4
"""A worker that typesets takes about 200 MB."""
_FEW_JOBS = 40
"""So many are not pickled for a forked worker. It copies each page of them that it reads, and keeps the copy."""
_MANY_JOBS = 150
_ITEMS_PER_POOL, _LARGEST_BATCH = 2000, 100
"""Of `in_batches`. They make few enough jobs to be inherited, and new workers drop what the old ones copied."""
_WITH_THREADS = ("typst", "torch", "cv2", "onnxruntime")
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Jobs make many small trees and few cycles, so garbage is collected only between jobs."""
_YOUNG_COLLECTIONS = 10
"""For each full one, which has to go through everything that a worker has cached."""


def no_progress(done: int, total: int) -> None:
    """A `Progress` that shows nothing."""


def worker_count() -> int:
    """How many processes to run: one for each core that this one may use, up to `MAX_WORKERS`."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_WORKERS)


_inherited_jobs: list[Any] = []
"""In a forked worker, which has its parent's objects already."""


def _start_worker(jobs: Sequence[Any]) -> None:
    _inherited_jobs[:] = jobs
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops its workers
    os.environ["RAYON_NUM_THREADS"] = "1"  # every core has a worker, so Typst's own threads would only wait
    gc.freeze()  # after a fork, collecting the parent's objects would copy every page of them
    gc.disable()


def _send(content: object, path: Path) -> None:
    """With the images that its texts show, which the other process may not have read. A pool writes each once."""
    path.write_bytes(pickled := pickle.dumps(content))
    for name, image in images_named_in(pickled).items():
        if not (shared := path.with_name(name)).exists():
            (draft := path.with_suffix(".image")).write_bytes(image)
            with suppress(PermissionError):  # on Windows, where another process has just written it and it is open
                draft.replace(shared)


def _receive(path: Path) -> Any:
    keep_images({file.name: file.read_bytes() for file in path.parent.glob("*.??g") if not has_image(file.name)})
    return pickle.loads(path.read_bytes())


def _run_file(work: Callable[[Job], Result], path: Path, collects: bool) -> None:
    """Leaves a job's result in its file. If stopped it unwinds, which ends a TeX run and cleans up after it."""
    if collects and gc.get_count()[0] > _OBJECTS_BETWEEN_COLLECTIONS:
        gc.collect(0 if gc.get_count()[1] < _YOUNG_COLLECTIONS else 2)
    try:
        usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
        try:
            _send(work(_inherited_jobs[int(path.name)] if _inherited_jobs else _receive(path)), path)
        finally:
            signal.signal(signal.SIGTERM, usual)
    except SystemExit:
        os._exit(1)  # or the pool would report it and hand this worker another job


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
        yield from _in_one_pool(work, jobs[first : first + size], start_method)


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
        with _without_collection(), closing(in_parallel(work, batches)) as finished:
            for results in finished:
                progress(done := done + len(results), len(items))
                yield from results


@contextmanager
def _without_collection() -> Iterator[None]:
    """For a bounded amount of work, whose garbage costs more time to find than memory to keep. Workers follow suit."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _batches(items: Sequence[Job], least: int) -> list[Sequence[Job]]:
    """They get smaller, so that the workers finish together."""
    if len(items) <= least:
        return [items]
    batches, start = [], 0
    while start < len(items):
        size = max(least // 5, 1, min(_LARGEST_BATCH, (len(items) - start) // (2 * worker_count())))
        batches.append(items[start : (start := start + size)])
    return batches


def _has_native_threads() -> bool:
    """Whether a library has started threads for which a forked worker would wait for ever. Only Linux forks."""
    tasks = Path("/proc/self/task")
    return any(name in sys.modules for name in _WITH_THREADS) and len([*tasks.glob("*")]) > 1


@contextmanager
def _without_script(work: Callable[..., object]) -> Iterator[None]:
    """A worker that is spawned meanwhile does not run the user's script again, unless the work is defined there."""
    script = sys.modules["__main__"]
    if getattr(work, "func", work).__module__ != "__main__":
        sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = script


def _in_one_pool(
    work: Callable[[Job], Result], jobs: Sequence[Job], start_method: str | None
) -> Generator[Result, None, None]:
    """Jobs and results go by file: a pool that is stopped while it pipes a large one hangs."""
    workers = min(worker_count(), len(jobs))
    if workers < 2:
        yield from map(work, jobs)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children, get_context
    from tempfile import TemporaryDirectory

    others, context = set(active_children()), get_context(start_method)
    inherited = jobs if context.get_start_method() == "fork" and len(jobs) <= _FEW_JOBS else ()
    with (
        TemporaryDirectory(prefix="qgen-", ignore_cleanup_errors=True) as folder,
        ProcessPoolExecutor(workers, context, _start_worker, (inherited,)) as pool,
    ):
        pending = []
        gc.freeze()  # while results come in, a collection would copy every page that was shared with the workers
        try:
            for number, job in enumerate(jobs):
                path = Path(folder, str(number))
                if not inherited:
                    _send(job, path)
                with _without_script(work):
                    pending.append((pool.submit(_run_file, work, path, gc.isenabled()), path))
            for future, path in pending:
                future.result()
                result = _receive(path)
                path.unlink()
                yield result
        except BrokenExecutor:
            raise QgenError("A worker process was killed, perhaps for want of memory.") from None
        finally:
            gc.unfreeze()
            if not (pending and all(future.done() for future, _ in pending)):
                for worker in set(active_children()) - others:
                    worker.terminate()

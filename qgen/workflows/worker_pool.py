"""One pool of worker processes. It is slow to import, so `parallel` loads it only for several jobs."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any, TypeVar

from qgen.document.images.image_store import has_image, images_named_in, keep_images
from qgen.errors import QgenError

Job = TypeVar("Job")
Result = TypeVar("Result")

_FEW_JOBS = 40
"""So many are not pickled for a forked worker. It copies each page of them that it reads, and keeps the copy."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Jobs make many small trees and few cycles, so garbage is collected only between jobs."""
_YOUNG_COLLECTIONS = 10
"""For each full one, which has to go through everything that a worker has cached."""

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


def in_one_pool(
    work: Callable[[Job], Result], jobs: Sequence[Job], workers: int, start_method: str | None
) -> Generator[Result, None, None]:
    """Results in the jobs' order. Raises `QgenError` if a worker is killed, and whatever a job raises.

    Jobs and results go by file: a pool that is stopped while it pipes a large one hangs.
    """
    others, context = set(multiprocessing.active_children()), multiprocessing.get_context(start_method)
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
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()

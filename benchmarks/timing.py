"""Times whole commands against each other, turn about, so that a busy machine slows all of them alike."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path

QGEN = (sys.executable, "-m", "qgen")


def run(*command: object, cwd: Path | None = None) -> None:
    # qgen starts no BLAS threads, so the commands that it is compared with must not either.
    # An installed package has its bytecode compiled, so a checkout may keep its own too.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run([str(word) for word in command], cwd=cwd, env=environment, check=True, capture_output=True)


def medians(tasks: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Wall-clock seconds, after one round to warm the caches."""
    seconds: dict[str, list[float]] = {name: [] for name in tasks}
    for _ in range(rounds + 1):
        for name, task in tasks.items():
            start = time.perf_counter()
            task()
            seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(times[1:]) for name, times in seconds.items()}

"""How the benchmarks measure time and memory."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from psutil import Process

QGEN = (sys.executable, "-m", "qgen")
TEN_QUESTIONS = (
    *("params/stack", "params/simple_rnn", "params/stack_matrices", "params/sharing", "params/bidirectional"),
    *("outputs/choose", "outputs/softmax", "outputs/regression", "bptt/scalar", "bptt/matrix"),
)
_SECONDS_BETWEEN_LOOKS = 0.2


class Cost(NamedTuple):
    wall: float
    cpu: float
    """Of child processes only."""

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.cpu:.1f} s of CPU)"

    def over(self, other: "Cost") -> str:
        return f"{self.wall / other.wall:.2f}x ({self.cpu / other.cpu:.2f}x in CPU time)"

    def times(self, factor: float) -> "Cost":
        return Cost(self.wall * factor, self.cpu * factor)


def cost_of(work: Callable[[], object]) -> Cost:
    start, before = time.perf_counter(), os.times()
    work()
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Cost(time.perf_counter() - start, cpu)


def cpu_time(work: Callable[[], object]) -> float:
    """In this process."""
    start = time.process_time()
    work()
    return time.process_time() - start


def run(*command: object, cwd: Path | None = None) -> None:
    # qgen starts no BLAS threads, so the commands that it is compared with must not either.
    # An installed package has its bytecode compiled, so a checkout may keep its own too.
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run([str(word) for word in command], cwd=cwd, env=environment, check=True, capture_output=True)


def medians(tasks: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Wall-clock seconds after a round to warm the caches. Tasks take turns, so a busy machine slows all alike."""
    seconds: dict[str, list[float]] = {name: [] for name in tasks}
    for _ in range(rounds + 1):
        for name, task in tasks.items():
            seconds[name].append(cost_of(task).wall)
    return {name: statistics.median(times[1:]) for name, times in seconds.items()}


def resident_size(process: "Process") -> int:
    return process.memory_info().rss


def proportional_size(process: "Process") -> int:
    """Pages that processes share count once in all, where the system tells. It is slower to read."""
    sizes = process.memory_full_info()
    return getattr(sizes, "pss", sizes.rss)


def watched(
    *command: object, size_of: Callable[["Process"], int] = resident_size, output: Path = Path(os.devnull)
) -> tuple[Cost, float]:
    """A command's cost, and the most megabytes that it and its descendants held at once."""
    import psutil

    words, held = [str(word) for word in command], [0]

    def run_and_watch() -> None:
        with output.open("wb") as stream, subprocess.Popen(words, stdout=stream, stderr=subprocess.DEVNULL) as child:
            while child.poll() is None:
                with suppress(psutil.Error):
                    process = psutil.Process(child.pid)
                    held.append(sum(map(size_of, (process, *process.children(recursive=True)))))
                with suppress(subprocess.TimeoutExpired):
                    child.wait(_SECONDS_BETWEEN_LOOKS)
        if child.returncode:
            raise subprocess.CalledProcessError(child.returncode, words)

    return cost_of(run_and_watch), max(held) / 1e6

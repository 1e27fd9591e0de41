"""Exporting every built-in template, at the usual size and ten times it, against only drawing the variants.

Run: python -m benchmarks.export [VARIANTS]
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.timing import QGEN
from qgen.authoring.library import Library
from qgen.engine.papers import Slot
from qgen.engine.variants import Drawer
from qgen.workflows.export import distinct_variants
from qgen.workflows.parallel import in_parallel


class Cost(NamedTuple):
    seconds: float
    variants: int
    megabytes: float
    """The most that qgen and its workers held at once."""


def memory_of(process: psutil.Process) -> int:
    try:
        return sum(member.memory_info().rss for member in (process, *process.children()))
    except psutil.NoSuchProcess:
        return 0


def exported(site: str, variants: int, path: Path) -> Cost:
    command = [*QGEN, "export", site, *Library().template_ids(), "-n", str(variants), "--seed", "1", "-o", str(path)]
    start, peak = time.perf_counter(), 0
    with subprocess.Popen([*command, "--json"], stdout=subprocess.PIPE) as process:
        watched = psutil.Process(process.pid)
        while True:
            try:
                output, _ = process.communicate(timeout=0.2)
                break
            except subprocess.TimeoutExpired:
                peak = max(peak, memory_of(watched))
    count = sum(question["variants"] for question in json.loads(output)["questions"])
    return Cost(time.perf_counter() - start, count, peak / 1e6)


def draw_only(job: tuple[int, str, int]) -> None:
    number, template, variants = job
    distinct_variants(Slot(Drawer(Library().template(template))), f"1/{number}", variants)


def measure(folder: Path, variants: int) -> None:
    start = time.perf_counter()
    list(in_parallel(draw_only, [(i, name, variants) for i, name in enumerate(Library().template_ids(), 1)]))
    drawing = time.perf_counter() - start
    print(f"{variants} variants of each template: drawing alone takes {drawing:.1f} s")
    for site in ("moodle", "canvas"):
        path = folder / f"{site}-{variants}"
        cost = exported(site, variants, path)
        print(
            f"  {site}: {cost.variants:,} variants in {cost.seconds:.1f} s ({cost.seconds / drawing:.2f}x drawing), "
            f"{1000 * cost.seconds / cost.variants:.1f} ms each, {cost.megabytes:.0f} MB of memory, "
            f"a file of {path.stat().st_size / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    usual = int(sys.argv[1]) if sys.argv[1:] else 10
    with tempfile.TemporaryDirectory() as scratch:
        for size in (usual, 10 * usual):
            measure(Path(scratch), size)

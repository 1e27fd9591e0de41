"""Exporting every built-in template, at the usual size and ten times it, against only drawing the variants.

Run: python -m benchmarks.export [VARIANTS]
Needs psutil.
"""

import json
import sys
import tempfile
from pathlib import Path

from benchmarks.timing import QGEN, cost_of, watched
from qgen.authoring.library import Library
from qgen.engine.draw.papers import Slot
from qgen.engine.draw.variants import VariantDrawer
from qgen.workflows.export_questions import distinct_variants
from qgen.workflows.parallel import in_parallel


def draw_only(job: tuple[int, str, int]) -> None:
    number, template, variants = job
    distinct_variants(Slot(VariantDrawer(Library().template(template))), f"1/{number}", variants)


def measure(folder: Path, variants: int) -> None:
    templates = Library().template_ids()
    jobs = [(number, name, variants) for number, name in enumerate(templates, 1)]
    drawing = cost_of(lambda: list(in_parallel(draw_only, jobs))).wall
    print(f"{variants} variants of each template: drawing alone takes {drawing:.1f} s")
    for site in ("moodle", "canvas"):
        path, summary = folder / f"{site}-{variants}", folder / "summary.json"
        options = ("-n", variants, "--seed", 1, "-o", path, "--json")
        cost, megabytes = watched(*QGEN, "export", site, *templates, *options, output=summary)
        count = sum(question["variants"] for question in json.loads(summary.read_bytes())["questions"])
        print(
            f"  {site}: {count:,} variants in {cost.wall:.1f} s ({cost.wall / drawing:.2f}x drawing), "
            f"{1000 * cost.wall / count:.1f} ms each, {megabytes:.0f} MB of memory, "
            f"a file of {path.stat().st_size / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    usual = int(sys.argv[1]) if sys.argv[1:] else 10
    with tempfile.TemporaryDirectory() as scratch:
        for size in (usual, 10 * usual):
            measure(Path(scratch), size)

"""Generating and grading one 10-question paper, against the bare imports and the bare typesetting.

Run: python -m benchmarks.one_paper [SEED ...]
"""

import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.timing import QGEN, medians, run

ROUNDS = 7
GRADE_ROUNDS = 41
"""Grading is so brief that a few runs are mostly noise."""
GRADE_IMPORTS = "import numpy, click, yaml"
GENERATE_IMPORTS = "import numpy, click, yaml, sympy, jinja2, pylatex"


def pdflatex(folder: Path) -> None:
    for name in ("exam.tex", "solutions.tex"):
        run("pdflatex", "-interaction=batchmode", "-no-shell-escape", name, cwd=folder)


def measure(folder: Path, seed: str) -> None:
    qgen = partial(run, *QGEN, cwd=folder)
    qgen("generate", "--seed", seed, "--format", "tex", "-o", "source")
    qgen("simulate", "source", "-o", "sheets", "--seed", seed)
    times = medians(
        {
            "grade": partial(qgen, "grade", "sheets/answers.yaml", "--exam", "source"),
            "grade's imports": partial(run, sys.executable, "-c", GRADE_IMPORTS),
        },
        GRADE_ROUNDS,
    )
    times |= medians(
        {
            "generate": partial(qgen, "generate", "--seed", seed, "--engine", "latex"),
            "generate by Typst": partial(qgen, "generate", "--seed", seed, "--engine", "typst"),
            "generate's imports": partial(run, sys.executable, "-c", GENERATE_IMPORTS),
            "pdflatex": partial(pdflatex, folder / "source"),
            "solve": partial(qgen, "solve", "bptt/matrix", "--seed", seed),
            "list": partial(qgen, "list"),
            "help": partial(qgen, "--help"),
        },
        ROUNDS,
    )
    print(f"Seed {seed}: " + ", ".join(f"{name} {seconds:.2f} s" for name, seconds in times.items()))
    grading = times["grade"] / times["grade's imports"]
    generating = times["generate"] / (times["generate's imports"] + times["pdflatex"])
    print(f"  grade is {grading:.2f}x its imports (goal 1.8x); generate is {generating:.2f}x its floor (goal 1.5x)")


if __name__ == "__main__":
    for paper_seed in sys.argv[1:] or ["1", "2", "3"]:
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), paper_seed)

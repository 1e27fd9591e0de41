"""Times `qgen generate` on a class, against bare pdflatex over the same sources. Needs psutil.

Run: python -m benchmarks.class_generation --papers 300 --papers 3000 --engine latex --engine typst
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import psutil
import pypdfium2

from qgen.document.paper import Document
from qgen.engine.record import Exam
from qgen.render.batch import figure_files
from qgen.render.latex import latex_source
from qgen.workflows.folders import open_key
from qgen.workflows.generating.class_batch import in_batches, seat_documents, seats_of
from qgen.workflows.parallel import worker_count

BANKS = {
    "ten": [
        "params/stack",
        "params/simple_rnn",
        "params/stack_matrices",
        "params/sharing",
        "params/bidirectional",
        "outputs/choose",
        "outputs/softmax",
        "outputs/regression",
        "bptt/scalar",
        "bptt/matrix",
    ],
    "short": ["params/stack", "outputs/softmax", "bptt/scalar"],
}
SAMPLED_STUDENTS = 20
"""pdflatex is run once per document for this many, and the time scaled up."""


class Cost(NamedTuple):
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.cpu:.1f} s of CPU)"

    def over(self, other: "Cost") -> str:
        return f"{self.wall / other.wall:.2f}x ({self.cpu / other.cpu:.2f}x in CPU time)"

    def times(self, factor: float) -> "Cost":
        return Cost(self.wall * factor, self.cpu * factor)


def cost_of(run: Callable[[], object]) -> Cost:
    start, before = time.perf_counter(), os.times()
    run()
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    return Cost(time.perf_counter() - start, cpu)


def generate(bank: Path, papers: int, engine: str, folder: Path) -> tuple[Cost, int]:
    """Also the most memory that the command, its workers and their TeX runs held at once."""
    words = ["generate", bank, "--copies", papers, "--engine", engine, "--seed", 1, "-o", folder]
    held = [0]

    def run() -> None:
        process = psutil.Popen([sys.executable, "-m", "qgen", *map(str, words)], stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                held.append(sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
            time.sleep(0.1)
        if process.returncode:
            raise click.ClickException("qgen generate failed.")

    return cost_of(run), max(held)


def batches_of(exam: Exam) -> Iterator[list[Document]]:
    assert exam.recipe
    papers = {paper.code: paper for paper in exam.papers}
    for seats in in_batches(list(seats_of(exam.students, 0, None)), exam.recipe):
        yield [each for seat in seats for each in seat_documents(exam, papers[seat.student.paper], seat).values()]


def bare_pdflatex(batches: Sequence[Sequence[Document]], folder: Path) -> Cost:
    folder.mkdir()
    for number, documents in enumerate(batches):
        (folder / f"{number}.tex").write_text(latex_source(documents), encoding="utf-8")
        for name, content in figure_files(documents).items():
            (folder / name).write_bytes(content)

    def run(number: int) -> None:
        command = ["pdflatex", "-interaction=batchmode", "-halt-on-error", f"{number}.tex"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)

    with ThreadPoolExecutor(worker_count()) as pool:
        return cost_of(lambda: list(pool.map(run, range(len(batches)))))


def compare_with_pdflatex(cost: Cost, folder: Path) -> None:
    exam = open_key(folder / "key.json")
    batches = list(batches_of(exam))
    bare = bare_pdflatex(batches, folder / "batched")
    click.echo(f"  bare pdflatex, same batches: {bare}; qgen takes {cost.over(bare)}, target at most 2x")
    documents = [[each] for batch in batches for each in batch if each.kind != "key"]
    sample = documents[: 2 * SAMPLED_STUDENTS]
    singly = bare_pdflatex(sample, folder / "singly").times(len(documents) / len(sample))
    pages = sum(len(pypdfium2.PdfDocument(folder / kind / "001.pdf")) for kind in ("handout", "solutions"))
    click.echo(
        f"  pdflatex once per paper and once per solutions ({pages} pages together): {singly}; "
        f"qgen is {singly.over(cost)} as fast, target at least 10x up to 8 pages"
    )


@click.command(help=__doc__)
@click.option(
    "--papers", "sizes", type=int, multiple=True, default=[300], help="Later sizes are set against the first."
)
@click.option("--engine", "engines", type=click.Choice(["latex", "typst"]), multiple=True, default=["latex"])
@click.option("--bank", "banks", type=click.Choice(list(BANKS)), multiple=True, default=list(BANKS))
def main(sizes: Sequence[int], engines: Sequence[str], banks: Sequence[str]) -> None:
    for name, engine in ((name, engine) for name in banks for engine in engines):
        first = None
        for papers in sizes:
            with tempfile.TemporaryDirectory() as scratch:
                bank, folder = Path(scratch, "bank.yaml"), Path(scratch, "exam")
                bank.write_text(f"title: Benchmark\nquestions: {BANKS[name]}\n", encoding="utf-8")
                cost, memory = generate(bank, papers, engine, folder)
                click.echo(f"{papers} papers of {len(BANKS[name])} questions, {engine}: {cost}, {memory / 1e6:.0f} MB")
                if first:
                    click.echo(f"  per paper: {cost.times(1 / papers).over(first)} that at {sizes[0]}, target 1.3x")
                elif engine == "latex":
                    compare_with_pdflatex(cost, folder)
                first = first or cost.times(1 / papers)


if __name__ == "__main__":
    main()

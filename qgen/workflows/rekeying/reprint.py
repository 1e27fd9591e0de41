"""Sets the solutions and the markers' keys again after a key has changed. Handouts stay as they were sat."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple, get_args

from msgspec.structs import replace

from qgen.authoring.library import Library
from qgen.document.output_choices import OutputFormat
from qgen.engine.key.record import Exam, Paper
from qgen.engine.solution.documents import solutions_document
from qgen.render.pdf.engine_choice import choose_engine
from qgen.render.pdf.joiner import PdfJoiner, stack_in
from qgen.workflows.files import write_files
from qgen.workflows.folders import HANDOUT, MARKERS
from qgen.workflows.generating.class_batch import BATCHES_PER_POOL, Seat, in_batches, seat_documents, seats_of
from qgen.workflows.generating.output import Output, PrintedFiles, printed
from qgen.workflows.parallel import Progress, in_parallel


class _ReprintJob(NamedTuple):
    exam: Exam
    """With no papers or students."""
    seats: list[tuple[Seat, Paper]]
    output: Output
    layouts: Path | None
    fonts: Path | None


def reprint_solutions(new: Exam, folder: Path, draft: Path, library: Library, progress: Progress) -> None:
    """Writes into `draft` the files of `folder` that show the key, in the format that they have."""
    course = library.layouts, library.fonts
    if new.recipe is None:
        for output in (Output(format=each) for each in get_args(OutputFormat)):
            if (folder / f"solutions.{output.format}").exists():
                write_files(
                    draft, printed({"solutions": solutions_document(new, new.papers[0])}, output, *course).files
                )
        return
    recipe, papers, bare = new.recipe, {paper.code: paper for paper in new.papers}, replace(new, papers=(), students=())
    output = Output(None, recipe.format, recipe.engine if choose_engine("auto") == "latex" else "auto")
    jobs = [
        _ReprintJob(bare, [(seat, papers[seat.student.paper]) for seat in seats], output, *course)
        for seats in in_batches(list(seats_of(new.students, 0, recipe.versions)), recipe)
    ]
    with ExitStack() as opened, closing(in_parallel(_print, jobs, BATCHES_PER_POOL)) as results:
        stacks = {name: opened.enter_context(stack_in(draft / MARKERS / name)) for name in _key_files(new, folder)}
        file_of = _key_file_by_student(new, stacks)
        for done, (job, made) in enumerate(zip(jobs, results, strict=True), 1):
            for seat, paper in job.seats:
                if seat.is_first and (key := made.pages.get(f"{MARKERS}/{paper.code}")):
                    stacks[file_of[seat.student.id]].add([key])
            write_files(draft, made.files)
            progress(done, len(jobs))


def _key_files(exam: Exam, folder: Path) -> Iterator[str]:
    """Late students' keys are in files of their own, named for the first one's place in the class."""
    if exam.recipe and exam.recipe.format == "pdf":
        yield "keys.pdf"
        yield from (path.name for path in (folder / MARKERS).glob("keys-late-*.pdf"))


def _key_file_by_student(exam: Exam, stacks: dict[str, PdfJoiner]) -> dict[str, str]:
    """By student, the file that holds their paper's key."""
    file_of, current = {}, "keys.pdf"
    for place, student in enumerate(exam.students, 1):
        late = f"keys-late-{place}.pdf"
        file_of[student.id] = current = late if late in stacks else current
    return file_of


def _print(job: _ReprintJob) -> PrintedFiles:
    documents = {
        name: document
        for seat, paper in job.seats
        for name, document in seat_documents(job.exam, paper, seat).items()
        if not name.startswith(HANDOUT)
    }
    return printed(documents, job.output, job.layouts, job.fonts)

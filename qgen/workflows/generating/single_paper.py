"""Generates one paper, with its solutions, answer sheet and key."""

from pathlib import Path
from typing import NamedTuple

from qgen.engine.draw.papers import draw_paper
from qgen.engine.key.key_format import encode_key
from qgen.engine.key.record import Exam
from qgen.engine.solution.documents import exam_document, solutions_document
from qgen.workflows.files import staged, write_files
from qgen.workflows.folders import KEY_FILE, SHEET_FILE
from qgen.workflows.generating.blank_sheet import answer_sheet
from qgen.workflows.generating.output import Output, new_folder, printed, sole_engine
from qgen.workflows.generating.plan import Plan


class WrittenPaper(NamedTuple):
    folder: Path
    exam: Exam
    engine: str | None
    files: tuple[str, ...]
    notices: tuple[str, ...] = ()
    """What the user should be told of the paper."""


def generate_paper(plan: Plan, output: Output) -> WrittenPaper:
    """Draws the paper and writes its folder, whole or not at all."""
    folder = new_folder(output.folder)
    paper = draw_paper(plan.slots, plan.seed, times_shown=plan.times_shown)
    exam = Exam(output.applied_to(plan.cover, "compact"), plan.scheme, plan.seed, (paper,), bank=plan.bank_from(folder))
    documents = {"exam": exam_document(exam, paper), "solutions": solutions_document(exam, paper)}
    files, _, notices, engines, _ = printed(documents, output, plan.library.layouts, plan.library.fonts)
    files |= {SHEET_FILE: answer_sheet(exam, paper).encode(), KEY_FILE: encode_key(exam)}
    with staged(folder) as draft:
        write_files(draft, files)
    return WrittenPaper(folder, exam, sole_engine(engines), tuple(files), notices)

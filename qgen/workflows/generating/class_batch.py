"""A worker's share of a class: it draws some students' papers and writes their files."""

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from qgen.authoring.library import Library, is_path
from qgen.authoring.template import Template
from qgen.document.output_choices import Engine
from qgen.document.paper import Document
from qgen.engine.draw.papers import Slot, arranged_paper, draw_in_slot
from qgen.engine.draw.recipes import restored_slot
from qgen.engine.key.record import Exam, Paper, Question, Recipe, Student
from qgen.engine.solution.documents import (
    SolvedQuestion,
    exam_document,
    solutions_document,
    solved_question,
    spare_sheets_document,
)
from qgen.engine.solution.markers_key import key_document
from qgen.render.pdf.page_marks import SPARE_SHEETS_FILE
from qgen.render.pdf.pdf_objects import Pages
from qgen.render.web.handout import handout_html
from qgen.workflows.exam_sources import from_folder
from qgen.workflows.files import write_files
from qgen.workflows.folders import HANDOUT, MARKERS, SOLUTIONS
from qgen.workflows.generating.blank_sheet import answer_sheet
from qgen.workflows.generating.output import Output, printed
from qgen.workflows.parallel import worker_count

BATCHES_PER_POOL = 12
"""Typst keeps a little memory from every run, which adds up over thousands of papers."""
_QUESTIONS_IN_HAND = 1000
"""Among all workers: enough to make an engine's start cheap, and few enough to keep the memory low."""
_QUESTIONS_OF_A_LARGE_CLASS = 5000
"""Beyond this the key itself takes much memory, so the workers hold half as many."""
_SPARES = SPARE_SHEETS_FILE.removesuffix(".pdf")
_opened: dict[Path, tuple[Library, list[Slot]]] = {}
"""For the latest run, by its draft, whose name no other run has."""


class Seat(NamedTuple):
    student: Student
    owner: str
    """What the paper is drawn from: the student's id, or a version's name."""
    is_first: bool
    """Whether nobody before has this paper, so that the markers still need its key."""


class SeatBatch(NamedTuple):
    exam: Exam
    """With no papers or students yet."""
    recipe: Recipe
    folder: Path
    """The exam's folder, which the recipe's paths start from."""
    draft: Path
    seats: list[Seat]
    versions: dict[str, Paper]
    """The papers that are in the key already, by owner. A template may have been edited since they were drawn."""
    spares_for: int = 0
    """The class's size, in the one batch that also makes the spare sheets."""
    reused: Mapping[int, Sequence[Question]] = {}
    """By slot, the questions to choose from where its template is not to be drawn."""


class BatchResult(NamedTuple):
    students: list[Student]
    papers: list[Paper]
    """The new ones."""
    keys: list[Pages]
    """Their markers' keys, if the format is PDF."""
    handouts: list[Pages]
    """Each student's paper, likewise."""
    boxes: dict[str, bytes]
    """By student, as JSON, for the papers that can be scanned."""
    notes: list[str]
    engines: set[Engine]


class _SolvedPaper(NamedTuple):
    paper: Paper
    solved: Sequence[SolvedQuestion] = ()


def recipe_templates(recipe: Recipe, folder: Path) -> tuple[Library, list[Template]]:
    """The courses that a class was made from, and each slot's template. `folder` is the exam's."""
    library = Library([from_folder(folder, course) for course in recipe.courses])
    references = (
        str(from_folder(folder, slot.template)) if is_path(slot.template) else slot.template for slot in recipe.slots
    )
    return library, list(map(library.template, references))


def _open_recipe(batch: SeatBatch) -> tuple[Library, list[Slot]]:
    library, templates = recipe_templates(batch.recipe, batch.folder)
    # A template that is not drawn need not have the class's sizes and pinned rows any more.
    records = (
        replace(slot, sizes={}, pinned={}) if at in batch.reused else slot for at, slot in enumerate(batch.recipe.slots)
    )
    return library, list(map(restored_slot, records, templates))


def keep_open(draft: Path, library: Library, slots: list[Slot]) -> None:
    """Spares this process, and any worker forked from it, opening the recipe for the batches of this draft."""
    _opened.clear()
    _opened[draft] = library, slots


def _solved_papers(
    exam: Exam, slots: Sequence[Slot], owners: Sequence[str], reused: Mapping[int, Sequence[Question]]
) -> dict[str, _SolvedPaper]:
    """By owner, what `draw_paper` gives. One question for everyone is a tenth quicker than one paper after another."""
    questions: dict[str, list[Question]] = {owner: [] for owner in owners}
    solved: dict[str, list[SolvedQuestion]] = {owner: [] for owner in owners}
    for position, slot in enumerate(slots):
        if position in reused:
            for owner in questions:
                questions[owner].append(Random(f"{exam.seed}/{owner}/{position}").choice(reused[position]))
                solved[owner].append(solved_question(questions[owner][-1], exam.language))
            continue
        variants = {owner: draw_in_slot(slot, position, exam.seed, owner) for owner in questions}
        for owner, (question, attempt, _) in variants.items():
            questions[owner].append(question)
            solved[owner].append(solved_question(question, exam.language, attempt.values, attempt.mistaken))
    papers = {owner: arranged_paper(slots, drawn, exam.seed, owner) for owner, drawn in questions.items()}
    return {
        owner: _SolvedPaper(paper, [solved[owner][question.slot] for question in paper.questions])
        for owner, paper in papers.items()
    }


def seat_documents(exam: Exam, paper: Paper, seat: Seat, solved: Sequence[SolvedQuestion] = ()) -> dict[str, Document]:
    """A student's paper, solutions and, if it is new, marker's key, by file name with no suffix."""
    student = seat.student
    solved = solved or [solved_question(question, exam.language) for question in paper.questions]
    documents = {
        f"{HANDOUT}/{student.file}": exam_document(exam, paper, student),
        f"{SOLUTIONS}/{student.file}": solutions_document(exam, paper, student, solved),
    }
    if seat.is_first:
        is_shared = exam.recipe and exam.recipe.versions
        documents[f"{MARKERS}/{paper.code}"] = key_document(exam, paper, None if is_shared else student, solved)
    return documents


def make_batch(batch: SeatBatch) -> BatchResult:
    """Draws the seats' papers and writes their files into the draft. Returns what the whole class's files need."""
    exam, recipe = batch.exam, batch.recipe
    library, slots = _opened.get(batch.draft) or _open_recipe(batch)
    keep_open(batch.draft, library, slots)
    layouts = library.layouts
    papers = {owner: _SolvedPaper(paper) for owner, paper in batch.versions.items()}
    papers |= _solved_papers(
        exam, slots, [seat.owner for seat in batch.seats if seat.owner not in papers], batch.reused
    )
    made = BatchResult([], [papers[seat.owner].paper for seat in batch.seats if seat.is_first], [], [], {}, [], set())
    documents: dict[str, Document] = {}
    for seat in batch.seats:
        paper, solved = papers[seat.owner]
        made.students.append(replace(seat.student, paper=paper.code))
        documents |= seat_documents(exam, paper, seat, solved)
    for seat in batch.seats:
        (paper, _), stem = papers[seat.owner], f"{HANDOUT}/{seat.student.file}"
        sheet = answer_sheet(exam, paper, seat.student)
        page = handout_html(documents[stem], sheet, layouts, {part.label: part.answer.input() for part in paper.parts})
        write_files(batch.draft, {f"{stem}.yaml": sheet.encode(), f"{stem}.html": page.encode()})
        if recipe.format == "html":  # the page to type into takes the plain page's place
            del documents[stem]
    if batch.spares_for:
        documents[_SPARES] = spare_sheets_document(exam, papers[batch.seats[0].owner].paper, batch.spares_for)
    output = Output(None, recipe.format, recipe.engine)
    by_kind = dict(sorted(documents.items(), key=lambda named: named[1].kind))  # engines reuse what they just set
    files, boxes, notes, engines, pages = printed(by_kind, output, layouts, library.fonts)
    stems = {student.id: f"{HANDOUT}/{student.file}" for student in made.students}
    made.boxes.update({student: msgspec.json.encode(boxes[stem]) for student, stem in stems.items() if stem in boxes})
    made.notes.extend(notes)
    made.engines.update(engines)
    if recipe.format == "pdf":
        made.keys.extend(pages[f"{MARKERS}/{paper.code}"] for paper in made.papers)
        made.handouts.extend(pages[stem] for stem in stems.values())
    write_files(batch.draft, files)
    return made


def seats_of(students: Sequence[Student], start: int, versions: int | None) -> Iterator[Seat]:
    """A seat for each student from position `start`. Versions go round, so neighbours in the printed pile differ."""
    for position, student in enumerate(students, start):
        if versions:
            yield Seat(student, f"version {position % versions + 1}", position < versions)
        else:
            yield Seat(student, student.id, True)


def in_batches(seats: list[Seat], recipe: Recipe) -> list[list[Seat]]:
    """The seats in batches of even size, as many as keep every worker busy to the end."""
    in_hand = _QUESTIONS_IN_HAND // (2 if len(seats) * len(recipe.slots) > _QUESTIONS_OF_A_LARGE_CLASS else 1)
    most = max(1, in_hand // max(2, worker_count()) // len(recipe.slots))
    workers = min(worker_count(), math.ceil(len(seats) / min(most, 4)))
    count = min(len(seats), workers * math.ceil(len(seats) / most / workers))
    return [seats[len(seats) * i // count : len(seats) * (i + 1) // count] for i in range(count)]

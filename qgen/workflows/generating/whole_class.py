"""Generates a class's papers, and adds late students to them."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from qgen.authoring.library import BUILT_IN, Library, is_built_in, is_path
from qgen.document.output_choices import Engine
from qgen.engine.draw.papers import with_same_work
from qgen.engine.draw.recipes import sets_same_work, slot_record, with_printed_marks
from qgen.engine.key.key_format import decode_key, encode_key, with_shared_texts
from qgen.engine.key.record import Exam, Question, Recipe, Student
from qgen.errors import Place, QgenError
from qgen.exchange.workbook import marking_workbook
from qgen.phrases import series
from qgen.render.pdf.engine_choice import choose_engine
from qgen.render.pdf.joiner import PdfJoiner, on_whole_sheets, stack_in
from qgen.render.pdf.pdf_objects import pages_of
from qgen.workflows.exam_sources import check_course_is_found, exam_library, template_source
from qgen.workflows.files import draft_in, move_files, path_from, staged, write_files
from qgen.workflows.folders import HANDOUT, KEY_FILE, MARKERS, PRINT_FILE, key_in
from qgen.workflows.generating.boxes_file import boxes_file_in
from qgen.workflows.generating.class_batch import (
    BATCHES_PER_POOL,
    SeatBatch,
    in_batches,
    keep_open,
    make_batch,
    recipe_templates,
    seats_of,
)
from qgen.workflows.generating.output import Output, new_folder, sole_engine
from qgen.workflows.generating.plan import Plan
from qgen.workflows.generating.seating import newcomers, numbered_students
from qgen.workflows.parallel import Progress, in_parallel, no_progress


class WrittenClass(NamedTuple):
    folder: Path
    exam: Exam
    added: tuple[Student, ...]
    notices: tuple[str, ...] = ()
    """What the user should be told of the papers."""
    engine: Engine | None = None
    """What set the PDFs, if one engine set them all."""


def generate_class(
    plan: Plan, listed: Sequence[Student] | int, versions: int | None, output: Output, progress: Progress = no_progress
) -> WrittenClass:
    """Writes a class's folder, whole or not at all. `listed` is a roster, or a number of copies."""
    folder = new_folder(output.folder)
    home = folder.resolve()
    slots = with_same_work(plan.slots, plan.seed)
    templates = (slot.drawer.template for slot in slots)
    references = (_recorded(each.spec.place.file if is_path(each.id) else each.id, home) for each in templates)
    recipe = Recipe(
        slots=tuple(map(slot_record, slots, references)),
        courses=_courses(plan.library, home),
        format=output.format,
        engine=output.engine if output.format == "pdf" else "auto",
        versions=versions,
    )
    cover = output.applied_to(plan.cover, "booklet")
    empty = Exam(cover, plan.scheme, plan.seed, (), recipe=recipe, bank=plan.bank_from(folder))
    with staged(folder) as draft:
        keep_open(draft, plan.library, slots)
        exam, notices, engine = _write_class(empty, recipe, _joining(listed, ()), home, draft, "", progress, {})
    return WrittenClass(folder, exam, exam.students, notices, engine)


def add_students(
    folder: Path, listed: Sequence[Student] | int, bank: str | None = None, progress: Progress = no_progress
) -> WrittenClass:
    """Adds the listed students who have no paper yet. `bank` only shows where the course is, if it has moved."""
    key = key_in(folder)
    folder, stored = key.parent, key.read_bytes()
    exam, home = decode_key(stored, str(key)), key.parent.resolve()
    if exam.recipe is None:
        raise QgenError("This is a single paper. Only a class can have students added.", Place(str(key)))
    if not (late := _joining(listed, exam.students)):
        return WrittenClass(folder, exam, ())
    recipe = _as_found_now(exam, exam.recipe, home, bank)
    reused = _questions_to_reuse(exam, recipe, home)
    # Markers may have typed into their spreadsheet already, so the late students get files of their own.
    suffix = f"-late-{len(exam.students) + 1}"
    with draft_in(folder) as draft:
        exam = replace(exam, recipe=recipe)
        grown, notices, engine = _write_class(exam, recipe, late, home, draft, suffix, progress, reused)
        if key.read_bytes() != stored:
            raise QgenError("Another command changed this key meanwhile. Nothing was added.", Place(str(key)))
        # The key moves last, and draws repeat: after a kill, the same command writes the same files again.
        (draft / KEY_FILE).replace(draft / key.name)
        move_files(draft, folder, last=key.name)
    if reused and len(grown.papers) > len(exam.papers):
        names = series(list(dict.fromkeys(questions[0].template for questions in reused.values())))
        notices += (f"This version of qgen asks {names} differently, so late papers repeat a classmate's question.",)
    return WrittenClass(folder, grown, grown.students[len(exam.students) :], notices, engine)


def _joining(listed: Sequence[Student] | int, present: Sequence[Student]) -> list[Student]:
    return newcomers(numbered_students(listed, present) if isinstance(listed, int) else listed, present)


def _recorded(reference: str, home: Path) -> str:
    return path_from(home, Path(reference).resolve()) if is_path(reference) else reference


def _courses(library: Library, home: Path) -> tuple[str, ...]:
    return tuple(path_from(home, root) for root in library.roots if root != BUILT_IN)


def _as_found_now(exam: Exam, recipe: Recipe, home: Path, bank: str | None) -> Recipe:
    library = exam_library(exam, home, bank)
    check_course_is_found(exam, home, library)
    sources = {each.slot: template_source(each, exam, home, library) for each in exam.papers[0].questions}
    slots = tuple(replace(slot, template=_recorded(sources[at], home)) for at, slot in enumerate(recipe.slots))
    has_engine = recipe.engine != "latex" or choose_engine("auto") == "latex"
    return replace(
        recipe,
        slots=with_printed_marks(slots, exam.papers[0]),
        courses=_courses(library, home),
        engine=recipe.engine if has_engine else "typst",
    )


def _questions_to_reuse(exam: Exam, recipe: Recipe, home: Path) -> dict[int, list[Question]]:
    """By slot, the class's questions from built-in templates that an upgrade has changed since.

    Raises `QgenError` if one of the course's own templates has changed its steps.
    """
    reused = {}
    for slot, template in enumerate(recipe_templates(recipe, home)[1]):
        if sets_same_work(template, (sat := exam.questions_in(slot))[0], exam.language):
            continue
        if not is_built_in(template):
            raise QgenError(
                f"{template.id} has changed its steps since this class's papers were drawn, so a late paper "
                "would set other work. Restore the template or, if this corrects it, run `qgen rekey` first.",
                template.spec.place,
            )
        reused[slot] = [replace(question, former=()) for question in sat]
    return reused


def _write_class(
    exam: Exam,
    recipe: Recipe,
    new: list[Student],
    home: Path,
    draft: Path,
    suffix: str,
    progress: Progress,
    reused: Mapping[int, Sequence[Question]],
) -> tuple[Exam, tuple[str, ...], Engine | None]:
    """Writes the new students' files and those of the whole class. Returns the grown exam, notices and the engine."""
    bare, is_pdf = replace(exam, papers=(), students=()), recipe.format == "pdf"
    seats = list(seats_of(new, len(exam.students), recipe.versions))
    dealt = zip(seats_of(exam.students, 0, recipe.versions), exam.papers, strict=False)
    versions = {seat.owner: paper for seat, paper in dealt} if recipe.versions else {}
    jobs = [
        SeatBatch(bare, recipe, home, draft, batch, {s.owner: versions[s.owner] for s in batch if s.owner in versions})
        for batch in in_batches(seats, recipe)
    ]
    jobs = [job._replace(reused=reused) for job in jobs]
    if is_pdf and not exam.students:
        jobs[0] = jobs[0]._replace(spares_for=len(new))
    notices: dict[str, None] = {}
    engines: set[Engine] = set()
    papers, students = list(exam.papers), list[Student]()
    shared: dict[object, object] = {}
    progress(0, len(new))
    with ExitStack() as files, closing(in_parallel(make_batch, jobs, BATCHES_PER_POOL)) as results:
        pile = files.enter_context(stack_in(draft / PRINT_FILE)) if is_pdf else None
        has_keys = is_pdf and any(seat.is_first for seat in seats)
        keys = files.enter_context(stack_in(draft / MARKERS / f"keys{suffix}.pdf")) if has_keys else None
        boxes = files.enter_context(boxes_file_in(draft, home, exam.students))
        if pile:
            _add_earlier_handouts(pile, home, exam.students)
        for made in results:
            papers += (with_shared_texts(paper, shared) for paper in made.papers)
            students += made.students
            notices |= dict.fromkeys(made.notes)
            engines |= made.engines
            boxes.add(made.boxes)
            if pile:
                pile.add(map(on_whole_sheets, made.handouts))
            if keys:
                keys.add(made.keys)
            progress(len(students), len(new))
    grown = replace(exam, papers=tuple(papers), students=(*exam.students, *students))
    write_files(draft, {f"{MARKERS}/marking{suffix}.xlsx": marking_workbook(replace(grown, students=tuple(students)))})
    write_files(draft, {KEY_FILE: encode_key(grown)})
    return grown, tuple(notices), sole_engine(engines)


def _add_earlier_handouts(pile: PdfJoiner, folder: Path, students: Sequence[Student]) -> None:
    for path in (folder / HANDOUT / f"{student.file}.pdf" for student in students):
        if path.is_file():
            pile.add([on_whole_sheets(pages_of(path.read_bytes()))])

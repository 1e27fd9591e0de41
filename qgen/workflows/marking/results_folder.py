"""A results folder. Marks are written afresh at each grading; what people have decided is only read."""

import os
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from qgen.engine.key.record import Exam
from qgen.errors import Place, QgenError
from qgen.grading.results import Problem, SheetResult
from qgen.workflows.files import draft_in, from_here, move_files, refuse_file_as_folder, write_files
from qgen.workflows.folders import (
    BASES_FILE,
    CHANGES_FILE,
    DECISIONS_FILE,
    DESK_FOLDER,
    MARKS_FILE,
    REVIEW_FOLDER,
    REWRITTEN,
    SCANNED_PAGES,
    is_results_folder,
)
from qgen.workflows.intake.gathering import is_scan
from qgen.workflows.intake.key_choice import KeyedPaths
from qgen.workflows.marking.decision_store import Decisions
from qgen.workflows.marking.decisions_file import BLANK, read_decisions
from qgen.workflows.marking.desk_journal import DeskJournal
from qgen.workflows.marking.desk_rulings import DeskRulings
from qgen.workflows.marking.earlier_results import automatic_changes, extended_change_log, refuse_to_lose_students
from qgen.workflows.marking.grade_submissions import Grading, grade, mark_scripts
from qgen.workflows.marking.gradebook_files import gradebook_files
from qgen.workflows.marking.marks_file import StoredMarks, encode_marks, open_marks
from qgen.workflows.marking.review_entries import extended_review_files
from qgen.workflows.marking.review_files import read_reviews
from qgen.workflows.parallel import Progress, no_progress


class _Bases(Struct):
    format: int
    decided_on: dict[str, str]


def grade_into(
    folder: Path, keyed: KeyedPaths, progress: Progress = no_progress, page_progress: Progress = no_progress
) -> Grading:
    """Grades with the folder's decisions, and writes the marks, gradebooks, pages and review entries there.

    The folder gets all of them or none. Raises `QgenError` for a fault in `decisions.yaml`, a file that cannot be
    replaced, or a grading that would lose a student's work.
    """
    stored = _earlier_marks(folder, keyed.exam)
    decisions = open_decisions(folder, keyed.exam, stored)
    grading = grade(keyed, decisions, progress, folder / SCANNED_PAGES)
    if stored:
        refuse_to_lose_students(folder, stored, grading, decisions, keyed.paths)
        grading = grading._replace(changes=list(automatic_changes(stored, grading.graded)))
    if grading.is_empty:
        return grading
    from qgen.workflows.marking.result_pages import stale_pages

    files = {
        BASES_FILE: msgspec.json.encode(_Bases(1, decisions.decided_on)),
        MARKS_FILE: encode_marks(grading, decisions, keyed.paths, folder),
        **gradebook_files(keyed.exam, grading.graded, grading.matched.held, decisions.absent),
    }
    if grading.changes:
        files[CHANGES_FILE] = extended_change_log(folder / CHANGES_FILE, grading.changes)
    with draft_in(folder) as draft:
        _write_pages(draft, grading, folder / SCANNED_PAGES, page_progress)
        # People's own files are read last, as somebody may have saved one while the class was being marked.
        if not (folder / DECISIONS_FILE).exists():
            files[DECISIONS_FILE] = BLANK.encode()
        for name, content in extended_review_files(folder / REVIEW_FOLDER, grading.graded):
            files[f"{REVIEW_FOLDER}/{name}"] = content
        write_files(draft, files)
        move_files(
            draft, folder, last=MARKS_FILE, remove=stale_pages(folder, draft), derived={*REWRITTEN} - {MARKS_FILE}
        )
    return grading


def _write_pages(folder: Path, grading: Grading, store: Path, progress: Progress) -> None:
    from qgen.workflows.exam_sources import exam_library
    from qgen.workflows.marking.result_pages import ScannedAnswers, write_pages

    # With no roster, only its file's name tells one sheet from another.
    is_named = len(grading.graded) > 1
    marked = [
        (script.student, script.paper, replace(result, student=script.id) if is_named else result)
        for script, _, result in grading.graded
    ]
    layouts = exam_library(grading.exam, grading.key.parent.resolve()).layouts
    sheets = (one.script.submission.sheet for one in grading.graded)
    written = [{label: entry for label, entry in sheet.entries.items() if entry.handwriting} for sheet in sheets]
    write_pages(folder, grading.exam, marked, grading.problems, progress, layouts, ScannedAnswers(store, written))


def regrade(folder: Path, exam: Exam) -> dict[str, SheetResult]:
    """Each counted student's final marks under any key to the same papers. Nothing is written."""
    stored = open_marks(folder)
    graded = mark_scripts(stored.scripts(exam, folder), exam.scheme, open_decisions(folder, exam, stored))
    return {one.script.id: one.result for one in graded}


def graded_paths(folder: Path) -> tuple[Path, list[Path]]:
    """The key and the submissions that a results folder was last made from."""
    stored = open_marks(folder)
    key, *sources = (from_here((folder / path).resolve()) for path in (stored.key, *stored.sources))
    # A scan's pages have been kept, so the file itself may go.
    return key, [path for path in sources if path.exists() or not is_scan(path.name)] or [folder / SCANNED_PAGES]


def open_decisions(folder: Path, exam: Exam, stored: StoredMarks | None) -> Decisions:
    """All the decisions in a results folder. Raises `QgenError` for a fault in `decisions.yaml` or a damaged file."""
    decisions = written_decisions(folder, exam, stored)
    journal = DeskJournal(folder / DESK_FOLDER)
    decisions.desk = desk = DeskRulings(journal)
    if journal.subjects("page") or journal.subjects("lost"):
        from qgen.workflows.intake.scans.store import ScanStore

        decisions.scans, problems = desk.with_pages(decisions.scans, ScanStore(folder / SCANNED_PAGES).pages)
        decisions.problems += problems
    return decisions


def written_decisions(folder: Path, exam: Exam, stored: StoredMarks | None) -> Decisions:
    """Those of `open_decisions` that people typed into files, without those made in `qgen mark`."""
    students, path = stored.students if stored else {}, folder / DECISIONS_FILE
    decisions = read_decisions(path, exam, set(students)) if path.exists() else Decisions()
    reviews = read_reviews(folder / REVIEW_FOLDER)
    for ruling in reviews.rulings:
        decisions.reviews.setdefault(ruling.student, []).append(ruling)
    known = {student.id for student in exam.students} or students.keys()
    decisions.problems = reviews.problems + [
        Problem.at(ruling.place, f"These marks are not used: there is no student {ruling.student}.")
        for ruling in reviews.rulings
        if known and ruling.settles and ruling.student not in known
    ]
    decisions.last_seen = {student: script.bases for student, script in students.items()}
    if (path := folder / BASES_FILE).exists():
        try:
            decisions.decided_on = msgspec.json.decode(path.read_bytes(), type=_Bases).decided_on
        except msgspec.DecodeError:
            cure = "Restore it from a copy, or delete it to apply every override as it stands."
            raise QgenError(f"This file is damaged. {cure}", Place(str(path))) from None
    return decisions


def _earlier_marks(folder: Path, exam: Exam) -> StoredMarks | None:
    refuse_file_as_folder(folder)
    if (folder / MARKS_FILE).exists():
        stored = open_marks(folder)
        stored.scripts(exam, folder)  # refuses another exam's results
        return stored
    for name in REWRITTEN:
        if os.path.lexists(folder / name) and not is_results_folder(folder):
            raise QgenError(
                "qgen did not write this, and will not replace it. Name another folder.", Place(str(folder / name))
            )
    return None

"""A new grading set against the marks that its results folder holds already."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path

from qgen import __version__
from qgen.answers.candidates import quoted
from qgen.errors import Place, QgenError
from qgen.grading.changes import MarkChange, changed_marks, regrade_change
from qgen.grading.decisions import basis, standing
from qgen.phrases import counted
from qgen.scores import marks_text
from qgen.workflows.files import from_here
from qgen.workflows.folders import DECISIONS_FILE
from qgen.workflows.intake.submission import Submission
from qgen.workflows.marking.decision_store import Decisions
from qgen.workflows.marking.grade_submissions import Graded, Grading
from qgen.workflows.marking.marks_file import StoredMarks

_MOST_NAMED = 5


def refuse_to_lose_students(
    folder: Path, stored: StoredMarks, grading: Grading, decisions: Decisions, paths: Sequence[Path]
) -> None:
    """Raises `QgenError` if the grading of `paths` lacks work that the folder holds, unless its student is `absent`."""
    named = [path.resolve() for path in paths if path.exists()]
    earlier = [(folder / source).resolve() for source in stored.sources]
    left_out = [path for path in earlier if not (path.exists() and any(map(path.is_relative_to, named)))]
    now = {one.script.id: one.script.submission for one in grading.graded}
    # With no roster a sheet may be known by its file's name, which changes when the file is renamed.
    renamed = [] if grading.exam.students else [new.sheet.entries for s, new in now.items() if s not in stored.students]

    def is_lost(student: str, was: Submission) -> bool:
        if student in now:
            return bool(left_out) and _holds_less(now[student], was)
        if was.sheet.entries in renamed:
            renamed.remove(was.sheet.entries)
            return False
        if student not in grading.matched.held:
            return True
        if was.pages:  # the folder keeps them
            return False
        sheets = (item.sheet for item in grading.matched.readable)
        return bool(left_out) and not any(
            (one.paper, one.entries) == (was.sheet.paper, was.sheet.entries) for one in sheets
        )

    lost = [student for student, was in stored.students.items() if is_lost(student, was.submission)]
    lost += [student for student in stored.held if left_out and student not in now.keys() | grading.matched.held]
    if not (lost := [student for student in lost if student not in decisions.absent]):
        return
    who = ", ".join(lost[:_MOST_NAMED]) + (" and others" if lost[_MOST_NAMED:] else "")
    source = from_here((left_out or earlier)[0])
    if left_out and left_out[0].exists():
        cure = f"Name {source} as well"
    else:
        cure = f"It came from {source}, and is no longer there. Name the place where it is now as well"
    raise QgenError(
        f"The work of {counted(len(lost), 'student')} in this folder would be lost ({who}), so nothing was changed. "
        f"{cure}. To take a student out on purpose, list them under `absent:` in {DECISIONS_FILE}.",
        Place(str(folder)),
    )


def _holds_less(now: Submission, before: Submission) -> bool:
    is_emptied = (now.is_marks_only or now.is_blank) and not (before.is_marks_only or before.is_blank)
    return is_emptied or bool(before.marks.keys() - now.marks.keys())


def automatic_changes(stored: StoredMarks, graded: Sequence[Graded]) -> Iterator[MarkChange]:
    """The marks that differ from the stored ones, but for those that a person's decision accounts for."""
    for one in graded:
        was, entries = stored.students.get(one.script.id), one.script.submission.sheet.entries
        if was is None or was.result.paper != one.result.paper or was.result == one.result:
            continue
        parts = one.script.paper.parts
        rekeyed = {part.label for part in parts if was.bases.get(part.label) != basis(part, entries.get(part.label))}
        decided, is_upgrade = set(_decided_labels(one)), stored.qgen != __version__
        if change := regrade_change(one.script.id, was.result, one.result, rekeyed, decided, is_upgrade):
            yield change


def extended_change_log(path: Path, changes: Sequence[MarkChange]) -> bytes:
    """What the file holds, if it exists, and then a dated line for each change."""
    lines = [f"{datetime.now():%Y-%m-%d %H:%M}, qgen {__version__}"]
    for student, label, typed, before, after, why in changed_marks(changes):
        marks = f"{marks_text(before)} → {marks_text(after)}"
        lines.append("  " + " ".join(f"{student}, {label}, {quoted(typed)}: {marks}; {why}".split()))
    return (path.read_bytes() if path.exists() else b"") + "\n".join([*lines, "", ""]).encode(errors="replace")


def _decided_labels(graded: Graded) -> Iterator[str]:
    script, decided = graded.script, graded.decided
    yield from decided.dropped
    yield from (
        result.label for result in graded.result.parts if result.label in decided.extras and result.verdict == "correct"
    )
    for question in script.paper.questions:
        for part in question.parts:
            rulings = standing(
                decided.rulings.get(part.label, ()), part, script.submission.sheet.entries.get(part.label)
            )
            if any(ruling.settles for ruling in rulings):
                yield part.label
            if any(ruling.read_as or ruling.is_blank for ruling in rulings):
                yield from (later.label for later in question.parts if part.step in question.graph.needs(later.step))

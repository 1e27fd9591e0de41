"""Grades what was handed in against an exam's key."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from qgen.authoring.scheme import Scheme
from qgen.engine.key.record import Exam
from qgen.errors import Place, QgenError, suggestion
from qgen.grading.bank_order import parts_named
from qgen.grading.decisions import Decided, mark_all_decided, refusal, standing
from qgen.grading.results import Problem, SheetResult
from qgen.workflows.intake.attribution import MatchedSubmissions, SubmissionMatcher
from qgen.workflows.intake.gathering import gather, holds_many, is_scan
from qgen.workflows.intake.key_choice import KeyedPaths
from qgen.workflows.intake.scripts import Script
from qgen.workflows.intake.student_lookup import is_marked_late
from qgen.workflows.marking.decision_store import Decisions
from qgen.workflows.parallel import Progress, in_batches, no_progress

if TYPE_CHECKING:
    from qgen.grading.changes import MarkChange
    from qgen.workflows.intake.scans.accounting import PageAccount

_SHEETS_PER_JOB = 50
"""Enough to outweigh starting a process and sending it the papers."""
TextOf = Callable[[Script, SheetResult], str]
_Scripts = Sequence[tuple[Script, Decided]]


class Graded(NamedTuple):
    """One script, the decisions that bear on it, and its final marks."""

    script: Script
    decided: Decided
    result: SheetResult


class Grading(NamedTuple):
    """Everything that was graded against one key."""

    key: Path
    exam: Exam
    graded: list[Graded]
    problems: list[Problem]
    matched: MatchedSubmissions
    is_whole_class: bool
    """More was named than one sheet, so that a student with nothing is missing."""
    pages: "PageAccount | None" = None
    """What became of each scanned page, if there are any."""
    changes: Sequence["MarkChange"] = ()
    """The automatic marks that differ from those which the results folder held."""

    @property
    def is_empty(self) -> bool:
        """Whether nothing at all was handed in for this exam, which leaves nothing to write."""
        return not (self.matched.scripts or self.matched.held or self.pages)


def grade(
    keyed: KeyedPaths,
    decisions: Decisions,
    progress: Progress = no_progress,
    page_store: Path | None = None,
    *,
    leave_unmarked: bool = False,
) -> Grading:
    """Reads, matches and marks what is under the paths. Raises `QgenError` if there is nothing.

    It writes only to `page_store`, the folder that keeps scanned pages from one grading to the next.
    With `leave_unmarked`, which is for when nothing is decided, `marked_texts` does the marking.
    """
    key, exam, paths = keyed
    found = [item for path in paths for item in gather(path, exam, key.parent)]
    pages = None
    if (page_store and page_store.exists()) or any(is_scan(item.place.file) for item in found):
        from qgen.workflows.intake.scans.scan_intake import with_scans

        found, pages = with_scans(found, keyed, page_store, decisions.scans, progress)
    if not found:
        raise QgenError(
            "There is no filled-in answer sheet here. Name the folder, zip or spreadsheet that holds the answers.",
            Place(str(paths[0])),
        )
    matcher = SubmissionMatcher(exam, str(key))
    matched = matcher.match(found, decisions.counts)
    scripts = [(script, decisions.about(script)) for script in matched.scripts]
    graded = [] if leave_unmarked else _graded(scripts, exam.scheme, decisions, progress)
    problems = [*matched.problems, *decisions.problems, *(problem for one in scripts for problem in _problems(*one))]
    for script in matched.scripts:
        if listed := decisions.absent.get(script.id):
            message = f"{script.id} is listed as absent, but {script.submission.place} is theirs and has been marked."
            problems.append(Problem.at(listed, f"{message} Remove this line, or the submission."))
        if decisions.late_rule and script.id not in decisions.delays and is_marked_late(script.submission.names):
            message = f"Canvas calls this late. List {script.id} under `late:` with how late, or with 0 to excuse it."
            problems.append(Problem.at(script.submission.place, message))
    if is_whole_class := bool(pages) or len(paths) > 1 or holds_many(paths[0]):
        problems += matcher.missing(matched, decisions.absent, str(paths[0] if len(paths) == 1 else key))
        if exam.students:
            problems += _folder_problems(key, exam)
    return Grading(key, exam, graded, problems, matched, is_whole_class, pages)


def _folder_problems(key: Path, exam: Exam) -> list[Problem]:
    from qgen.workflows.key_history import refuse_disagreeing_folder

    try:
        refuse_disagreeing_folder(key, exam)
    except QgenError as error:
        return [Problem.of(error)]
    return []


def mark_scripts(
    scripts: Sequence[Script], scheme: Scheme, decisions: Decisions, progress: Progress = no_progress
) -> list[Graded]:
    """The scripts' final marks, in their order."""
    return _graded([(script, decisions.about(script)) for script in scripts], scheme, decisions, progress)


def _graded(scripts: _Scripts, scheme: Scheme, decisions: Decisions, progress: Progress) -> list[Graded]:
    results = in_batches(partial(_mark_all, scheme), scripts, _SHEETS_PER_JOB, progress)
    return [
        Graded(script, decided, decisions.with_late_penalty(script.id, result))
        for (script, decided), result in zip(scripts, results, strict=True)
    ]


def marked_texts(grading: Grading, text_of: TextOf, progress: Progress = no_progress) -> Iterator[str]:
    """`text_of` each script and its marks. Scripts that `grade` left unmarked are marked now, and no marks are kept."""
    if grading.graded:
        return (text_of(script, result) for script, _, result in grading.graded)
    scripts = [(script, Decisions().about(script)) for script in grading.matched.scripts]
    return in_batches(partial(_mark_as_texts, grading.exam.scheme, text_of), scripts, _SHEETS_PER_JOB, progress)


def _mark_all(scheme: Scheme, scripts: _Scripts) -> list[SheetResult]:
    sheets = [
        (paper, submission.sheet.entries, student.id if student else submission.sheet.student, decided)
        for (_, student, paper, submission), decided in scripts
    ]
    return mark_all_decided(sheets, scheme)


def _mark_as_texts(scheme: Scheme, text_of: TextOf, scripts: _Scripts) -> list[str]:
    return [*map(text_of, (script for script, _ in scripts), _mark_all(scheme, scripts))]


def _problems(script: Script, decided: Decided) -> Iterator[Problem]:
    """Lines and marks that could not be used. The rest of the sheet is marked."""
    sheet, parts = script.submission.sheet, {part.label: part for part in script.paper.parts}
    for label, entry in (sheet.entries | script.submission.marks).items():
        if entry.text and label not in parts and not parts_named(script.paper, label):
            file = script.submission.marks_files.get(label, sheet.file)
            yield Problem(file, f"The paper has no part {label}.{suggestion(label, parts)}", entry.line)
    for stray in sheet.stray:
        yield Problem(sheet.file, f"`{stray.text[:60]}` has no label, such as `1a:`, so it was not marked.", stray.line)
    for label, rulings in decided.rulings.items():
        current = standing(rulings, parts[label], sheet.entries.get(label))
        deciding = next((ruling for ruling in current if ruling.settles), None)
        if deciding and label not in decided.dropped and (fault := refusal(deciding, parts[label])):
            message = f"Part {label} of {script.id} waits for review: {fault}."
            yield Problem.at(deciding.place, message)

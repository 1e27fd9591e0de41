"""`qgen.grade`: the marks of answer sheets, or of a whole class."""

import json
from os import PathLike
from pathlib import Path

from msgspec import Struct, to_builtins

from qgen.api.graded_paper import GradedPaper
from qgen.errors import OptionError
from qgen.grading.changes import ChangedMark, changed_marks
from qgen.grading.results import Problem, SheetResult
from qgen.workflows.intake.scripts import Script
from qgen.workflows.marking.grade_paths import grade_paths
from qgen.workflows.parallel import Progress, no_progress


class Grades(Struct, frozen=True):
    """What `qgen grade --json` prints. In a notebook it shows one paper's parts, or a class's totals."""

    key: Path | None
    """The key that was used, or None where the sheets had several."""
    papers: tuple[GradedPaper, ...]
    problems: tuple[Problem, ...]
    """Input that could not be used, and students who are held or missing. Each has `file`, `line` and `message`."""
    changes: tuple[ChangedMark, ...] = ()
    """The automatic marks that differ from those which the results folder held. The command lists them as text."""

    def _repr_html_(self) -> str:
        from qgen.api.notebook import notebook_html

        only_paper = self.papers[0]._repr_html_() if len(self.papers) == 1 else ""
        return only_paper + notebook_html("grades.html", grades=self)


def grade(
    *paths: str | PathLike[str],
    exam: str | PathLike[str] | None = None,
    output: str | PathLike[str] | None = None,
    reveal: bool = False,
    record: bool = False,
    progress: Progress = no_progress,
) -> Grades:
    """Marks whatever `qgen grade` does: sheets, folders, zips and spreadsheets. The keywords are its options.

    `progress` is told how many sheets are marked, out of how many. Raises `QgenError` if nothing could be graded;
    otherwise whatever could not be used is among the result's `problems`.
    """
    if not paths:
        raise OptionError("Name what to grade: an answer sheet, a folder, a zip or a spreadsheet.")
    graded = grade_paths([*map(Path, paths)], _path(exam), _path(output), progress)
    if not graded.gradings:
        raise graded.errors[0]
    if record:
        from qgen.practice.jobs import record_gradings

        record_gradings(graded.gradings)
    marked = (one for grading in graded.gradings for one in grading.graded)
    papers = (_graded_paper(script, result, reveal) for script, _, result in marked)
    changes = changed_marks(change for grading in graded.gradings for change in grading.changes)
    return Grades(graded.key, tuple(papers), tuple(graded.problems), tuple(changes))


def paper_json(script: Script, result: SheetResult, reveal: bool) -> str:
    """One member of `Grades.papers`, as JSON."""
    return json.dumps(to_builtins(_graded_paper(script, result, reveal)), check_circular=False)


def _graded_paper(script: Script, result: SheetResult, reveal: bool) -> GradedPaper:
    return GradedPaper.of(script.submission.sheet.file, script.paper, result, reveal)


def _path(given: str | PathLike[str] | None) -> Path | None:
    return None if given is None else Path(given)

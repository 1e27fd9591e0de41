"""Grades answer sheets against an exam's key."""

import re
from pathlib import Path
from typing import NamedTuple

from qgen.answers.limits import MAX_SHEET_BYTES
from qgen.answers.sheet import Sheet, decode_sheet
from qgen.engine.record import Exam, Paper
from qgen.errors import Place, QgenError, suggestion
from qgen.grading.marking import mark_paper
from qgen.grading.results import Problem, SheetResult


class Graded(NamedTuple):
    file: str
    paper: Paper
    result: SheetResult
    problems: list[Problem]
    """Lines of the sheet that could not be used. The rest of it is marked."""


def read_sheet(path: Path) -> Sheet:
    try:
        with path.open("rb") as stream:
            return decode_sheet(stream.read(MAX_SHEET_BYTES + 1), str(path))
    except OSError as error:
        raise QgenError(f"Cannot read this file: {error.strerror}.", Place(str(path))) from None


def plain_code(code: str) -> str:
    return re.sub("[^A-Z0-9]", "", code.upper())


class Grader:
    def __init__(self, exam: Exam, key: Path) -> None:
        self.exam, self.key = exam, key
        self._papers = {plain_code(paper.code): paper for paper in exam.papers}

    def paper_of(self, sheet: Sheet) -> Paper:
        if not sheet.paper:
            cure = "Add a line `paper: CODE`, with the code that is printed on each page of the exam."
            raise QgenError(f"This sheet does not say which paper it answers. {cure}", Place(sheet.file, 1))
        if (paper := self._papers.get(plain_code(sheet.paper))) is None:
            codes = [paper.code for paper in self.exam.papers]
            held = f"is the key to paper {codes[0]}" if len(codes) == 1 else "has no such paper"
            raise QgenError(
                f"This sheet is for paper {sheet.paper[:40]}, but {self.key} {held}. "
                "Check the code, or name the right exam with --exam.",
                Place(sheet.file, sheet.paper_line),
            )
        return paper

    def grade(self, sheet: Sheet) -> Graded:
        paper = self.paper_of(sheet)
        labels = {part.label for part in paper.parts}
        problems = [
            Problem(sheet.file, f"The paper has no part {label}.{suggestion(label, labels)}", entry.line)
            for label, entry in sheet.entries.items()
            if label not in labels and entry.text
        ]
        problems += [
            Problem(
                sheet.file,
                f"`{stray.text[:60]}` has no label, such as `1a:`, so it was not marked.",
                stray.line,
            )
            for stray in sheet.stray
        ]
        return Graded(sheet.file, paper, mark_paper(paper, sheet.entries, self.exam.scheme, sheet.student), problems)


def as_problem(error: QgenError) -> Problem:
    place = error.place or Place("")
    return Problem(place.file, error.message, place.line)

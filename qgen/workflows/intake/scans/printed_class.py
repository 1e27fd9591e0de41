"""A class's papers as they were printed: all that reading a scan may know. It holds no key."""

from pathlib import Path
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

from qgen.answers.inputs import AnswerInput
from qgen.engine.key.record import Exam, Student
from qgen.errors import Place, QgenError
from qgen.render.pdf.page_marks import (
    BOXES_FILE,
    PAGE_SIZES,
    SPARE,
    SPARE_SHEETS_FILE,
    BoxesByStudent,
    PageCode,
    PrintedBox,
    id_tag,
)
from qgen.workflows.folders import HANDOUT


class PrintedPaper(NamedTuple):
    student: Student
    boxes: list[PrintedBox]
    inputs: dict[str, AnswerInput]
    """By label."""


class PrintedClass(NamedTuple):
    folder: Path
    size: tuple[float, float]
    """The pages' width and height in millimetres."""
    papers: dict[tuple[str, str], PrintedPaper]
    """By the paper and the student of a page's code."""
    spare_tag: str
    is_compact: bool
    """The boxes stand on answer sheets."""
    id_caption: str
    """The words before the student's id, on the line where they write their name."""

    @classmethod
    def of(cls, exam: Exam, folder: Path) -> Self:
        """Raises `QgenError` if the exam's folder has no usable `boxes.json`."""
        path = folder / BOXES_FILE
        try:
            boxes = msgspec.json.decode(path.read_bytes(), type=BoxesByStudent)
        except (OSError, msgspec.DecodeError):
            raise QgenError(
                "Scans need this file, which is missing or damaged. qgen writes it for a class that it prints as PDFs.",
                Place(str(path)),
            ) from None
        shared: dict[bytes, AnswerInput] = {}

        def bare(entry: AnswerInput) -> AnswerInput:
            """Without its texts, and held once, since every worker is sent the whole class."""
            options, items = ("",) * len(entry.options), ("",) * len(entry.items)
            entry = replace(entry, form="", options=options, items=items, symbols={})
            return shared.setdefault(msgspec.json.encode(entry), entry)

        inputs = {paper.code: {part.label: bare(part.answer.input()) for part in paper.parts} for paper in exam.papers}
        papers = {
            (student.paper, id_tag(student.id)): PrintedPaper(student, boxes[student.id], inputs[student.paper])
            for student in exam.students
            if student.id in boxes
        }
        size, is_compact = PAGE_SIZES[exam.cover.page_size], exam.cover.layout == "compact"
        return cls(folder, size, papers, id_tag(exam.papers[0].code), is_compact, exam.language.say("Student id"))

    def has(self, code: PageCode) -> bool:
        """Whether the code is that of a page of this exam."""
        return code[:2] in self.papers or code[:2] == (SPARE, self.spare_tag)

    def by_student(self) -> dict[str, PrintedPaper]:
        """The papers by their students' ids."""
        return {paper.student.id: paper for paper in self.papers.values()}

    def paper_of(self, code: PageCode) -> PrintedPaper:
        return self.papers[code.paper, code.student]

    def boxes_on(self, code: PageCode) -> list[PrintedBox]:
        return [] if code.paper == SPARE else [box for box in self.paper_of(code).boxes if box.page == code.page]

    def inputs(self, code: PageCode) -> dict[str, AnswerInput]:
        return {} if code.paper == SPARE else self.paper_of(code).inputs

    def pdf_of(self, code: PageCode) -> Path:
        """The file that holds the page as it was printed."""
        if code.paper == SPARE:
            return self.folder / SPARE_SHEETS_FILE
        return self.handout_of(self.paper_of(code).student)

    def handout_of(self, student: Student) -> Path:
        return self.folder / HANDOUT / f"{student.file}.pdf"

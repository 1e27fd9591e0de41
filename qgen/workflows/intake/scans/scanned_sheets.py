"""A class's scanned pages as submissions, and as problems where a person must act first."""

from collections.abc import Iterator, Sequence

from qgen.answers.inputs import AnswerInput, Cells, Picked
from qgen.answers.sheet.parsing import Handwriting, Sheet, TypedAnswer
from qgen.errors import Place
from qgen.phrases import series
from qgen.workflows.intake.scans.accounting import PageAccount, StudentPages
from qgen.workflows.intake.scans.printed_class import PrintedClass, PrintedPaper
from qgen.workflows.intake.scans.store import BoxReading, PartReading, ScannedPage
from qgen.workflows.intake.submission import Submission, Unusable

_WHERE = "in `qgen mark`, or in the results folder's decisions.yaml"
WRITTEN_ELSEWHERE = "the box is empty, but the student has written elsewhere on the paper"
"""The problem of an empty box that has nothing in or near it."""


def scanned_submissions(account: PageAccount, printed: PrintedClass) -> Iterator[Submission | Unusable]:
    """A submission for each student whose pages have all come, once each. Anyone else with a page is held."""
    for page, why in account.waiting:
        yield Unusable(Place(page.source), f"{why} Assign or discard page {page.id} {_WHERE}.", ())
    papers = printed.by_student()
    has_stray_pages = any(page.state != "foreign" for page, _ in account.waiting)
    for student, own in account.students.items():
        first = (own.numbered[min(own.numbered)] if own.numbered else own.extra_work)[0]
        if why := _why_held(student, own):
            yield Unusable(Place(first.source), why, (student,), is_other_file=True, student=student)
        else:
            yield _submission(papers[student], own, first.source, has_stray_pages)


def _why_held(student: str, own: StudentPages) -> str:
    if not own.numbered:
        return f"This is extra work by {student}, but no page of their paper has been scanned."
    if own.missing:
        named = f"{'Pages' if own.missing[1:] else 'Page'} {series([*map(str, own.missing)])} of {student}'s paper"
        state = "are missing" if own.missing[1:] else "is missing"
        return f"{named} {state}. Scan what is missing, or say that it is lost: {_WHERE}."
    for rivals in own.rivals:
        assert rivals[0].code
        scans = series([f"{page.assigned_from or page.id} ({page.source})" for page in rivals])
        return f"Page {rivals[0].code.page} of {student}'s paper has scans that differ: {scans}. Discard one {_WHERE}."
    return ""


def _submission(paper: PrintedPaper, own: StudentPages, source: str, has_stray_pages: bool) -> Submission:
    pages = [found[0] for _, found in sorted(own.numbered.items())]
    # Working is not read, so any of it may be the answer that a box lacks.
    written = (*(page.id for page in pages if page.has_writing), *(page.id for page in own.extra_work))
    if_empty = "the box is empty, and a page that may hold its answer is not yet assigned" if has_stray_pages else ""
    if_empty = WRITTEN_ELSEWHERE if written else if_empty
    entries = {box.label: TypedAnswer("", 0, f"page {box.page} is lost") for box in paper.boxes}
    for page in pages:
        for part in page.parts:
            entries[part.label] = _answer(page, part, paper.inputs[part.label], if_empty, written)
    sheet = Sheet(source, paper.student.paper, paper.student.id, None, entries)
    return Submission(sheet, (), pages=tuple(page.id for page in (*pages, *own.extra_work)))


def _answer(
    page: ScannedPage, part: PartReading, entry: AnswerInput, if_empty: str, written: tuple[str, ...]
) -> TypedAnswer:
    is_bubbles = any(box.option for box in part.boxes)
    filled, doubt = [box for box in part.boxes if box.text], part.doubt
    held: Picked | Cells | None = None
    if not filled:
        text, doubt = "", doubt or if_empty
    elif is_bubbles:
        held = _picked(filled, entry)
        text = entry.text_of(held) if held else ", ".join(f"{box.entry or ''}{box.text}" for box in filled)
        doubt = doubt or ("" if held else "two bubbles are filled where one is asked for")
    elif filled[0].entry:
        held = _cells(filled)
        text = entry.text_of(held)
    else:
        text = filled[0].text
    area = part.with_stray_ink or part.area
    may_lack_a_row = bool(if_empty) and isinstance(held, Picked) and None in held.positions
    is_guess = bool(filled) and (part.has_side_marks or may_lack_a_row or not is_bubbles)
    ink = Handwriting(page.id, area, is_guess, elsewhere=() if filled else written)
    return TypedAnswer(text, 0, doubt, held, ink)


def _picked(filled: Sequence[BoxReading], entry: AnswerInput) -> Picked | None:
    """None where there is more than one in a row that takes one."""
    positions = [entry.buttons.index(box.text) for box in filled]
    if entry.control == "many":
        return Picked(tuple(positions))
    by_row = {box.entry or 1: position for box, position in zip(filled, positions, strict=True)}
    rows = range(1, (entry.row_count or 1) + 1)
    return Picked(tuple(map(by_row.get, rows))) if len(by_row) == len(filled) else None


def _cells(filled: Sequence[BoxReading]) -> Cells:
    """From the first cell to the last row and column that hold anything."""
    texts = {box.entry if isinstance(box.entry, tuple) else (1, box.entry or 1): box.text for box in filled}
    rows, columns = (range(1, max(side) + 1) for side in zip(*texts, strict=True))
    return Cells(tuple(tuple(texts.get((row, column), "") for column in columns) for row in rows))

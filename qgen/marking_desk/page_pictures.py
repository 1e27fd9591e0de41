"""Scanned pages and answers as pictures, with whatever names the student covered over."""

from collections.abc import Iterator

from qgen.engine.key.record import Student
from qgen.marking_desk.open_results import OpenResults, StudentAnswer
from qgen.render.pdf.page_marks import PAGE_SIZES, Area, code_areas
from qgen.workflows.folders import HANDOUT
from qgen.workflows.intake.scans.name_lines import ABOVE_LINE_MM, name_lines
from qgen.workflows.intake.scans.store import PICTURE_PIXELS_PER_MM, ScannedPage, picture_file
from qgen.workflows.marking.handwriting_pictures import jpeg, open_page_picture, pixel_box, surroundings

_BESIDE_MM = 40
_MARGIN_MM = 17
"""The header and footer, which print the student's id, lie within this of the edge."""
_NAME_LINE_MM = 55
"""Where its place is not known, the line for a name is taken to end this far down."""
_COVER_GREY = 205


def shown_area(results: OpenResults, answer: StudentAnswer) -> Area | None:
    """What an answer's picture shows, if it has one."""
    entry, size = answer.entry, PAGE_SIZES[results.exam.cover.page_size]
    if not (entry and entry.handwriting and picture_file(results.scans.folder, entry.handwriting.page).is_file()):
        return None
    return surroundings(entry, size, _BESIDE_MM)


def page_jpeg(results: OpenResults, page_id: str, hidden: Student | None, area: Area | None = None) -> bytes | None:
    """A stored page, or an area of it, with the name and id of `hidden` covered. None if it has no picture."""
    page = results.scans.pages.get(page_id)
    if page is None or (picture := open_page_picture(results.scans.folder, page_id)) is None:
        return None
    if hidden:
        boxes = [(box, picture.crop(box)) for box in (pixel_box(part.area) for part in page.parts if part.area)]
        size = picture.width / PICTURE_PIXELS_PER_MM, picture.height / PICTURE_PIXELS_PER_MM
        for cover in _naming_areas(results, page, hidden, size):
            picture.paste(_COVER_GREY, pixel_box(cover))
        for box, writing in boxes:  # an answer is never covered
            picture.paste(writing, box)
    return jpeg(picture.crop(pixel_box(area)) if area else picture)


def _naming_areas(
    results: OpenResults, page: ScannedPage, student: Student, size: tuple[float, float]
) -> Iterator[Area]:
    width, height = size
    printed_width, printed_height = PAGE_SIZES[results.exam.cover.page_size]
    if not page.code or abs(width - printed_width) + abs(height - printed_height) > 1:
        # It was not aligned, so it may be at any scale and either way up.
        yield from (Area(0, top, width, height / 5) for top in (0, height * 4 / 5))
        return
    yield from (Area(0, 0, width, _MARGIN_MM), Area(0, height - _MARGIN_MM, width * 0.45, _MARGIN_MM))
    yield from code_areas(width, height)
    handout = results.key.parent / HANDOUT / f"{student.file}.pdf"
    words = [results.exam.language.say("Student id"), student.name]
    lines = name_lines(handout, page.code.page, words) if page.state == "placed" else None
    if lines is None or (page.code.page == 1 and not lines):
        yield Area(0, 0, width, _NAME_LINE_MM)
    yield from (line for line in lines or () if _MARGIN_MM < line.top + ABOVE_LINE_MM < height - _MARGIN_MM)

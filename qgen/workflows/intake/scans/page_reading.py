"""Reads pages: whose each is and what its boxes hold. It is given no key."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, cast

import cv2
import pypdfium2
from msgspec.structs import replace

from qgen.errors import Place, QgenError
from qgen.render.pdf.page_marks import SPARE, Area, PageCode
from qgen.workflows.files import write_whole
from qgen.workflows.intake.scans.alignment import (
    PIXELS_PER_MM,
    FoundCode,
    aligned,
    find_codes,
    has_corner_marks,
)
from qgen.workflows.intake.scans.box_reading import read_part, with_margins
from qgen.workflows.intake.scans.cleaning import cleaned
from qgen.workflows.intake.scans.name_lines import name_lines
from qgen.workflows.intake.scans.page_images import Grey, page_pictures, rendered_page
from qgen.workflows.intake.scans.page_ink import PageInk, is_empty_paper
from qgen.workflows.intake.scans.printed_class import PrintedClass
from qgen.workflows.intake.scans.store import FORMAT, PICTURE_PIXELS_PER_MM, PartReading, ScannedPage, picture_file


class PageToRead(NamedTuple):
    id: str
    source: str
    file: Path
    number: int
    assigned: PageCode | None = None
    """What a person says it is. Its own codes then only help to align it."""
    assigned_from: str = ""


class ReadingJob(NamedTuple):
    printed: PrintedClass
    store: Path
    pages: Sequence[PageToRead]


def read_pages(job: ReadingJob) -> list[ScannedPage]:
    """Reads each page, and writes its picture to the store's folder."""
    cv2.setNumThreads(1)  # each core has a process of its own
    by_file: Mapping[Path, list[PageToRead]] = {page.file: [] for page in job.pages}
    for page in job.pages:
        by_file[page.file].append(page)
    return [
        _read_page(job, page, picture)
        for file, pages in by_file.items()
        for page, picture in zip(pages, page_pictures(file, [page.number for page in pages]), strict=True)
    ]


def is_same_sheet(printed: PrintedClass, store: Path, first: ScannedPage, second: ScannedPage) -> bool:
    """Whether two pages with one code are scans of one sheet of paper. In doubt they are not."""
    assert first.code
    if any(part.area is None for part in (*first.parts, *second.parts)):
        return False
    clean = _clean_page(printed, first.code)
    pictures = [next(page_pictures(picture_file(store, page.id), [1])) for page in (first, second)]
    enlarged = (cv2.resize(picture, clean.shape[::-1]) for picture in pictures if picture is not None)
    inks = [PageInk(cast(Grey, picture), clean) for picture in enlarged]
    return all(map(_may_agree, first.parts, second.parts)) and len(inks) == 2 and inks[0].is_same_writing(inks[1])


def _may_agree(one: PartReading, other: PartReading) -> bool:
    """A doubtful reading may differ from the other, unless that is blank: one scan then shows what the other lacks."""
    if one.boxes == other.boxes:
        return True
    return bool(one.doubt or other.doubt) and all(p.doubt or any(box.text for box in p.boxes) for p in (one, other))


def _read_page(job: ReadingJob, page: PageToRead, picture: Grey | None) -> ScannedPage:
    result = ScannedPage(FORMAT, page.id, page.source, "damaged", assigned_from=page.assigned_from)
    if picture is None or min(picture.shape) < 64:
        return result
    picture = cleaned(picture)
    codes = find_codes(picture)
    # Two codes that differ are two pages in one picture.
    code = page.assigned or (codes[0].code if len({found.code for found in codes}) == 1 else None)
    if code and job.printed.has(code):
        result, picture = _read_own_page(job.printed, replace(result, code=code), codes, picture)
    elif code:
        result = replace(result, state="foreign", code=code)
    elif codes or has_corner_marks(picture):
        result = replace(result, state="uncoded")
    else:
        result = replace(result, state="blank" if is_empty_paper(picture) else "unknown")
    if result.state != "blank":
        jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 70])[1]
        write_whole(picture_file(job.store, page.id), jpeg.tobytes())
    return result


def _read_own_page(
    printed: PrintedClass, page: ScannedPage, codes: Sequence[FoundCode], picture: Grey
) -> tuple[ScannedPage, Grey]:
    """The page with its readings, and the picture to keep of it."""
    assert page.code
    clean, boxes = _clean_page(printed, page.code), printed.boxes_on(page.code)
    labels = dict.fromkeys(box.label for box in boxes)
    if (flat := aligned(picture, codes, clean, printed.size)) is None:
        parts = [PartReading(label, None, (), "the page could not be aligned") for label in labels]
        has_writing = True
    else:
        ink, inputs = PageInk(flat, clean), printed.inputs(page.code)
        loose = ink.loose_writing([*with_margins(box.box for box in boxes), *_line_for_name(printed, page.code)])
        parts = [read_part(ink, label, boxes, inputs[label], loose) for label in labels]
        has_writing = bool(loose)
        shrink = PICTURE_PIXELS_PER_MM / PIXELS_PER_MM
        picture = cast(Grey, cv2.resize(flat, None, fx=shrink, fy=shrink, interpolation=cv2.INTER_AREA))
    if page.code.paper == SPARE:
        return replace(page, state="spare" if has_writing else "blank"), picture
    return replace(page, state="placed", parts=tuple(parts), has_writing=has_writing), picture


def _line_for_name(printed: PrintedClass, code: PageCode) -> list[Area]:
    """A paper has one on its front, and on an answer sheet. A question that speaks of ids comes after it."""
    if code.paper == SPARE or not (code.page == 1 or (printed.is_compact and printed.boxes_on(code))):
        return []
    return (name_lines(printed.pdf_of(code), code.page, [printed.id_caption]) or [])[:1]


def _clean_page(printed: PrintedClass, code: PageCode) -> Grey:
    file = printed.pdf_of(code)
    try:
        with closing(pypdfium2.PdfDocument(file)) as document:
            return rendered_page(document, code.page, PIXELS_PER_MM)
    except (OSError, pypdfium2.PdfiumError):
        raise QgenError("Scans are compared with this file, which is missing or damaged.", Place(str(file))) from None

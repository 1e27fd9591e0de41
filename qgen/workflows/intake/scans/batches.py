"""Reads a batch of scans into a store. No page is read twice, and an interrupted batch goes on where it stopped."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing

from msgspec.structs import replace

from qgen.errors import QgenError, suggestion
from qgen.render.pdf.page_marks import PageCode, id_tag
from qgen.workflows.intake.scans.accounting import second_reading_id
from qgen.workflows.intake.scans.page_images import page_count
from qgen.workflows.intake.scans.page_reading import PageToRead, ReadingJob, is_same_sheet, read_pages
from qgen.workflows.intake.scans.page_rulings import PageRulings
from qgen.workflows.intake.scans.printed_class import PrintedClass
from qgen.workflows.intake.scans.scan_files import ScanFile
from qgen.workflows.intake.scans.store import ScannedPage, ScanStore, picture_file
from qgen.workflows.parallel import Progress, in_parallel

_PAGES_PER_JOB = 16


def pages_of(file: ScanFile) -> list[PageToRead]:
    """Each page of a scan, not yet read. Raises `QgenError` if the file cannot be opened."""
    count, name = page_count(file.path), file.found.place.file.encode(errors="replace").decode()
    return [
        PageToRead(f"{file.digest}-{number}", f"{name}, page {number}" if count > 1 else name, file.path, number)
        for number in range(1, count + 1)
    ]


def assigned_pages(store: ScanStore, rulings: PageRulings, printed: PrintedClass) -> Iterator[PageToRead]:
    """The pages that a person has given a student and a number, to be read from their stored pictures.

    Raises `QgenError` for a ruling on a page that the store or the student's paper lacks.
    """
    papers = printed.by_student()
    for page_id, (place, student, number) in rulings.pages.items():
        if (page := store.pages.get(page_id)) is None:
            raise QgenError(f"No scanned page has the id {page_id}.{suggestion(page_id, store.pages)}", place)
        if student is None or number is None:
            continue
        if student not in papers or not (picture := picture_file(store.folder, page_id)).exists():
            raise QgenError(f"Page {page_id} cannot be read as a page of {student}'s paper.", place)
        code = PageCode(papers[student].student.paper, id_tag(student), number, 0)
        if number not in range(1, (count := page_count(printed.pdf_of(code))) + 1):
            raise QgenError(f"{student}'s paper has pages 1 to {count}.", place)
        code = code._replace(pages=count)
        if code != page.code:
            yield PageToRead(second_reading_id(page_id, code), page.source, picture, 1, code, page_id)


def read_into(store: ScanStore, pages: Sequence[PageToRead], printed: PrintedClass, progress: Progress) -> None:
    """Reads and stores those of the pages that the store lacks."""

    def is_new(page: PageToRead) -> bool:
        known = store.pages.get(page.id)
        # A late student's page was foreign before they were added.
        return not known or (known.state == "foreign" and known.code is not None and printed.has(known.code))

    new = list({page.id: page for page in pages if is_new(page)}.values())
    jobs = [
        ReadingJob(printed, store.folder, new[start : start + _PAGES_PER_JOB])
        for start in range(0, len(new), _PAGES_PER_JOB)
    ]
    sheets: dict[PageCode | None, list[ScannedPage]] = defaultdict(list)
    for page in store.pages.values():
        sheets[page.code] += [page] if page.state == "placed" else []
    with closing(in_parallel(read_pages, jobs)) as finished:
        for done, page in enumerate((page for batch in finished for page in batch), 1):
            if page.state == "placed":
                twin = next((p for p in sheets[page.code] if is_same_sheet(printed, store.folder, p, page)), None)
                page = replace(page, same_as=twin.same_as or twin.id) if twin else page
                sheets[page.code].append(page)
            store.add(page)
            progress(done, len(new))

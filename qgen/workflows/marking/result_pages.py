"""Writes a results folder's feedback pages and class report."""

import gc
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from qgen.answers.sheet.parsing import TypedAnswer
from qgen.engine.key.record import Cover, Exam
from qgen.grading.analysis.responses import Marked
from qgen.grading.results import Problem
from qgen.render.pdf.page_marks import PAGE_SIZES
from qgen.render.web.feedback import feedback_html
from qgen.render.web.report import report_html
from qgen.workflows.folders import FEEDBACK_FOLDER, REPORT_FILE
from qgen.workflows.generating.seating import safe_stem
from qgen.workflows.marking.handwriting_pictures import ink_pictures
from qgen.workflows.parallel import Progress, in_batches, no_progress

_PAGES_PER_JOB = 10
_SIGNATURE = b'<meta name="generator" content="qgen">'


class ScannedAnswers(NamedTuple):
    """The folder of scanned pages, and each marked sheet's handwritten answers by label."""

    store: Path
    entries: Sequence[Mapping[str, TypedAnswer]]


_Page = tuple[Path, Marked, Mapping[str, TypedAnswer]]


def write_pages(
    folder: Path,
    exam: Exam,
    marked: Sequence[Marked],
    problems: Sequence[Problem],
    progress: Progress = no_progress,
    layouts: Path | None = None,
    scanned: ScannedAnswers | None = None,
) -> None:
    """Writes the class report into `folder`, and a page for each sheet into its `feedback` folder."""
    home = folder / FEEDBACK_FOLDER
    home.mkdir(exist_ok=True)
    store, entries = scanned or (None, [{}] * len(marked))
    pages = list(zip((home / f"{stem}.html" for stem in _stems(marked)), marked, entries, strict=True))
    list(in_batches(partial(_write_all, exam.cover, layouts, store), pages, _PAGES_PER_JOB, progress))
    # A file's name, which problems quote, need not be valid Unicode.
    (folder / REPORT_FILE).write_bytes(report_html(exam, marked, problems, layouts).encode(errors="replace"))


def _stems(marked: Sequence[Marked]) -> list[str]:
    """With no roster, a page takes its name from the sheet's `student:`."""
    stems, uses = [], dict[str, int]()
    for student, _, result in marked:
        stem = student.file if student else safe_stem(result.student or "answers")
        uses[stem.lower()] = use = uses.get(stem.lower(), 0) + 1
        stems.append(stem if use == 1 else f"{stem} ({use})")
    return stems


def _write_all(cover: Cover, layouts: Path | None, scans: Path | None, pages: Sequence[_Page]) -> list[int]:
    """The size of each page."""
    sizes = []
    for path, marked, entries in pages:
        ink = ink_pictures(scans, entries, PAGE_SIZES[cover.page_size]) if scans else None
        sizes.append(path.write_bytes(feedback_html(cover, *marked, layouts, ink).encode(errors="replace")))
        gc.collect(0)  # a layout's context is a cycle that holds the whole page
    return sizes


def stale_pages(folder: Path, draft: Path) -> list[Path]:
    """qgen's feedback pages in `folder` that `draft` has no new copy of. People's own files are left out."""
    pages = (
        page for page in (folder / FEEDBACK_FOLDER).glob("*.html") if not (draft / page.relative_to(folder)).exists()
    )
    return [page for page in pages if page.is_file() and _SIGNATURE in page.read_bytes()]

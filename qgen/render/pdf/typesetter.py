"""Documents as PDFs: many in one engine run, then split."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from qgen.document.output_choices import Engine
from qgen.document.paper import Document
from qgen.errors import QgenError
from qgen.render.fonts import BUILT_IN_FONTS, FontChoice
from qgen.render.layout import has_own_layout
from qgen.render.pdf.batch import EngineRun, picture_files
from qgen.render.pdf.joiner import pdf_of
from qgen.render.pdf.latex_engine import global_assignment, run_latex
from qgen.render.pdf.page_marks import PrintedBox
from qgen.render.pdf.pdf_objects import Pages, PdfReader, plain_form
from qgen.render.pdf.stamping import stamped

_PICTURES = (".pdf", ".png", ".jpg", ".jpeg")
_NOT_SCANNABLE = (
    "Some or all papers cannot be scanned: they have no page marks and are not in boxes.json. A layout for scanning "
    "draws its boxes with the built-in macros, and leaves the margins' corners and top centre empty. If your layouts "
    "are copies from an earlier release, keep in macros.tex or macros.typ only what you changed."
)


class Typeset(NamedTuple):
    """One document, as an engine has set it."""

    content: Pages
    engine: Engine
    overflows: tuple[str, ...]
    """The places where something runs into the margin, or was shrunk below 80% to fit."""
    notes: tuple[str, ...] = ()
    """What the user should be told of this document."""
    boxes: list[PrintedBox] | None = None
    """Where the boxes of a class's paper are. None if its pages carry no marks for scanning."""

    @property
    def pdf(self) -> bytes:
        """The document as a file of its own."""
        return pdf_of(self.content)

    @property
    def pages(self) -> int:
        return len(self.content)


def typeset(
    documents: Sequence[Document], engine: Engine, layouts: Path | None = None, fonts: FontChoice = BUILT_IN_FONTS
) -> list[Typeset]:
    """A PDF for each document, in order. Raises `QgenError` naming the question or layout that cannot be set."""
    if not documents:
        return []
    is_own_layout = has_own_layout(layouts, "tex" if engine == "latex" else "typ")
    with tempfile.TemporaryDirectory(prefix="qgen-") as name:
        folder = Path(name)
        _write_pictures(picture_files(documents, fonts.folder), layouts, folder)
        notes: tuple[str, ...] = ()
        if engine == "typst":
            from qgen.render.pdf.typst_engine import run_typst

            runs = run_typst(documents, layouts, folder, fonts)
        elif len(documents) > 1 and (place := global_assignment(layouts)):
            runs = (run_latex([document], layouts, folder) for document in documents)
            notes = (f"{place} sets something globally, so each paper was typeset alone, which is slower.",)
        else:
            return list(_split(run_latex(documents, layouts, folder), documents, engine, is_own_layout))
        return [
            result._replace(notes=result.notes + notes)
            for run, document in zip(runs, documents, strict=True)
            for result in _split(run, [document], engine, is_own_layout)
        ]


def _split(run: EngineRun, documents: Sequence[Document], engine: Engine, is_own_layout: bool) -> Iterator[Typeset]:
    # A layout may have changed how the engine stores its objects.
    objects = PdfReader(plain_form(run.pdf) if is_own_layout else run.pdf)
    # A wrong count could put one student's pages, or a solution, into another's handout.
    if len(run.page_counts) != len(documents) or sum(run.page_counts) != len(objects.page_numbers):
        raise QgenError(
            "Cannot tell the papers apart: the layout must start and end each one as the built-in one does."
        )
    remaining = iter(objects.page_numbers)
    for position, (document, count) in enumerate(zip(documents, run.page_counts, strict=True)):
        pages = list(islice(remaining, count))
        overflows = tuple(dict.fromkeys(spot.name for spot in run.overflows if spot.document == position))
        if document.is_for_class:
            content, boxes = stamped(objects, pages, document, is_own_layout)
            yield Typeset(content, engine, overflows, (_NOT_SCANNABLE,) if boxes is None else (), boxes)
        else:
            yield Typeset(list(map(objects.page, pages)), engine, overflows)


def _write_pictures(files: Mapping[str, bytes], layouts: Path | None, folder: Path) -> None:
    for name, content in files.items():
        (folder / name).write_bytes(content)
    for picture in layouts.glob("*") if layouts else ():
        if picture.suffix.lower() in _PICTURES and not picture.is_symlink():
            shutil.copyfile(picture, folder / picture.name)

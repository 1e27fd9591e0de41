"""Where an exam goes, and its documents as files."""

import os
from collections.abc import Mapping, Set
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from qgen.document.output_choices import Engine, EngineRequest, OutputFormat, PageSize, PaperLayout
from qgen.document.paper import Document
from qgen.engine.key.record import Cover
from qgen.errors import Place, QgenError
from qgen.render.layout import refuse_left_out
from qgen.render.pdf.batch import picture_files
from qgen.render.pdf.engine_choice import as_written_in_latex, typeset_as_written
from qgen.render.pdf.page_marks import PrintedBox
from qgen.render.pdf.pdf_objects import Pages
from qgen.workflows.files import unused_path
from qgen.workflows.folders import HANDOUT, KEY_FILE, PRINT_FILE, SHEET_FILE

_EXAM_FILES = (KEY_FILE, SHEET_FILE, HANDOUT, PRINT_FILE, "exam.pdf", "solutions.pdf")


@dataclass(frozen=True)
class Output:
    """Where and how an exam is written."""

    folder: Path | None = None
    format: OutputFormat = "pdf"
    engine: EngineRequest = "auto"
    page_size: PageSize | None = None
    layout: PaperLayout | None = None

    def applied_to(self, cover: Cover, usual_layout: PaperLayout) -> Cover:
        """The bank's cover with these choices made. `usual_layout` holds if neither names one."""
        layout = self.layout or cover.layout or usual_layout
        return replace(cover, page_size=self.page_size or cover.page_size, layout=layout)


def new_folder(requested: Path | None) -> Path:
    """The folder asked for, or an unused one. Raises `QgenError` if it holds an exam already."""
    if requested and (found := [name for name in _EXAM_FILES if os.path.lexists(requested / name)]):
        raise QgenError(
            f"This folder holds an exam already ({found[0]}). Name another, or leave out -o.",
            Place(str(requested)),
        )
    return requested or unused_path("exam")


class PrintedFiles(NamedTuple):
    files: dict[str, bytes]
    """Each document under its name and the format's suffix, with any figures that a source needs beside it.

    A marker's key has no PDF of its own, since a class's keys are stacked in one.
    """
    boxes: dict[str, list[PrintedBox]]
    """By document, for the PDFs that can be scanned."""
    notes: tuple[str, ...] = ()
    """What the user should be told, each thing once."""
    engines: frozenset[Engine] = frozenset()
    pages: Mapping[str, Pages] = {}
    """By document, if the format is PDF."""


def printed(
    documents: Mapping[str, Document], output: Output, layouts: Path | None, fonts: Path | None = None
) -> PrintedFiles:
    """The documents in the output's format, with the course's folders of layouts and fonts if it has them.

    Raises `QgenError` naming a question, character or layout that cannot be set.
    """
    if output.format == "html":
        from qgen.render.web.html import document_html

        refuse_left_out(list(documents.values()), layouts, "html")
        return PrintedFiles(
            {f"{name}.html": document_html(each, layouts).encode() for name, each in documents.items()}, {}
        )
    if output.format == "tex":
        return _as_latex_sources(documents, layouts)
    results = typeset_as_written(list(documents.values()), output.engine, layouts, fonts)
    pdfs = dict(zip(documents, results, strict=True))
    return PrintedFiles(
        {f"{name}.pdf": result.pdf for name, result in pdfs.items() if documents[name].kind != "key"},
        {name: result.boxes for name, result in pdfs.items() if result.boxes is not None},
        tuple(dict.fromkeys(note for result in results for note in result.notes)),
        frozenset(result.engine for result in results),
        {name: result.content for name, result in pdfs.items()},
    )


def _as_latex_sources(documents: Mapping[str, Document], layouts: Path | None) -> PrintedFiles:
    from qgen.render.pdf.latex import latex_source

    files: dict[str, bytes] = {}
    notes: dict[str, None] = {}
    for name, original in documents.items():
        document, said = as_written_in_latex(original)
        notes |= dict.fromkeys(said)
        files[f"{name}.tex"] = latex_source([document], layouts).encode()
        beside = PurePosixPath(name).with_name
        files |= {beside(figure).as_posix(): content for figure, content in picture_files([document]).items()}
    return PrintedFiles(files, {}, tuple(notes))


def sole_engine(engines: Set[Engine]) -> Engine | None:
    """The engine that set every PDF, if one did."""
    return min(engines) if len(engines) == 1 else None

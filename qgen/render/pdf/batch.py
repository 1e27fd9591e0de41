"""The source of several documents for one engine run, and which question each of its lines belongs to."""

import hashlib
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from markupsafe import Markup

from qgen.document.blocks import Figure, Image, images_in
from qgen.document.images.image_store import image_content
from qgen.document.paper import Document, PartView, QuestionView
from qgen.errors import QgenError
from qgen.render.layout import fill_layout, has_own_layout, refuse_left_out
from qgen.render.pdf.arrangement import layout_functions
from qgen.render.pdf.box_drawings import BoxDrawing
from qgen.render.pdf.stored_parts import StoredParts
from qgen.render.printer import Printer, all_blocks

LARGE_PRINT_POINTS = 18
Margins: TypeAlias = Literal["usual", "narrow", "lowered"]
"""At a page's top and bottom. The usual ones have room for a class's page marks."""


class BatchPlace(NamedTuple):
    """A place in a batch: the document's position, and words that name the place to an author."""

    document: int
    name: str


class EngineRun(NamedTuple):
    """What an engine made of a batch."""

    pdf: bytes
    page_counts: list[int]
    overflows: list[BatchPlace]


class Dialect(NamedTuple):
    """What a batch's source needs in one engine's language."""

    printer: Callable[[bool], Printer]
    """For a document that is, or is not, in large print."""
    suffix: str
    """Of its layout files."""
    marker: str
    """A line that prints nothing, with `{}` for a spot's number."""
    part_marker: str
    """A line that says whose the next plain answer box is, with `{}` for the part's label."""
    enclosed: Callable[[str, Document, bool, Margins], str]
    """A document's source, cut off from its neighbours', in its size of type and, if asked, with its boxes' links."""
    outlines: Callable[[BoxDrawing], str]


class BatchSource:
    """Fills a layout for each document. The layout calls `spot()` wherever a question or part starts."""

    def __init__(self, dialect: Dialect, layouts: Path | None, has_links: bool = True) -> None:
        self._dialect, self._layouts, self._has_links = dialect, layouts, has_links
        self.spots = [BatchPlace(0, "the page layout")]
        # A course's layout may set a part differently for each student, and a source to read should hold every part.
        self._stored_parts = StoredParts(is_used=has_links and not has_own_layout(layouts, dialect.suffix))
        own = layouts and layouts / f"paper.{dialect.suffix}"
        self._ignores_scanning = bool(own and own.is_file() and b"is_for_class" not in own.read_bytes())

    def margins(self, document: Document) -> Margins:
        """A course's layout that makes no provision for scanning has its header moved below the page's code."""
        if self._ignores_scanning:
            return "lowered" if self._has_links and document.is_for_class and document.kind == "exam" else "usual"
        is_compact = document.kind != "exam" or document.layout == "compact"
        return "narrow" if is_compact and not document.is_for_class else "usual"

    def macros(self, **values: object) -> str:
        """The built-in macros, then the course's. So a copy of an earlier release's file lacks nothing."""
        name = f"macros.{self._dialect.suffix}"
        folders = [None, self._layouts] if self._layouts and (self._layouts / name).is_file() else [None]
        return "\n".join(fill_layout(self._dialect.printer(False), folder, name, **values) for folder in folders)

    def fill(self, documents: Sequence[Document]) -> str:
        """Raises `QgenError` if a layout is faulty, or would leave out something that a document holds."""
        refuse_left_out(documents, self._layouts, self._dialect.suffix)
        return "".join(self._fill_one(*numbered) for numbered in enumerate(documents))

    def _fill_one(self, position: int, document: Document) -> str:
        _, suffix, marker, part_marker, enclosed, outlines = self._dialect
        printer, margins = self._dialect.printer(document.large_print), self.margins(document)

        def spot(question: QuestionView | None = None, part: PartView | None = None, name: str = "") -> Markup:
            if question:
                name = f"question {part.label if part else question.number} ({question.source})"
            self.spots.append(BatchPlace(position, name or "the title and instructions"))
            line = marker.format(len(self.spots) - 1)
            return Markup(f"{line}\n{part_marker.format(part.label)}" if part and margins == "lowered" else line)

        start, has_links = spot(), self._has_links and document.is_for_class
        layout = f"{'spare' if document.kind == 'spare' else 'paper'}.{suffix}"
        values = layout_functions(document, printer, outlines) | {
            "spot": spot,
            "has_links": has_links,
            "logo_name": image_name,
        }
        values["kept_alike"] = partial(self._stored_parts.source, document)
        try:
            filled = fill_layout(printer, self._layouts, layout, document=document, **values)
        except QgenError as error:
            raise error if error.place else typesetting_error(self.spots[-1], error.message) from None
        return f"{start}\n{enclosed(filled, document, has_links, margins)}\n"

    def spots_by_line(self, source: str) -> list[BatchPlace]:
        """The spot of each line of the source, counting from 1."""
        marker = re.compile(re.escape(self._dialect.marker).replace(r"\{\}", r"(\d+)"))
        spots = [self.spots[0]]
        for line in source.split("\n"):
            found = marker.fullmatch(line.strip())
            spots.append(self.spots[int(found[1])] if found else spots[-1])
        return spots


def typesetting_error(spot: BatchPlace, cause: str) -> QgenError:
    """An error that names the question or other place where typesetting failed."""
    return QgenError(f"Cannot typeset {spot.name}: {cause}")


def figure_name(figure: Figure) -> str:
    """The file that a source includes the figure from. Equal figures share one."""
    digest = hashlib.sha256(f"{figure.kind}\n{figure.settings}\n{figure.language!r}".encode()).hexdigest()
    return f"figure-{digest[:16]}.pdf"


def image_name(image: Image) -> str:
    """The file that a source includes the image from."""
    return f"image-{image.name}"


def picture_files(documents: Sequence[Document], font_folder: Path | None = None) -> dict[str, bytes]:
    """The files that the documents' LaTeX or Typst source needs beside it."""
    from qgen.render.figures import figure_pdf

    figures = {block for document in documents for block in all_blocks(document) if isinstance(block, Figure)}
    shown = (image for each in documents for image in images_in(each))
    images = {image_name(image): image_content(image.name) for image in shown}
    return {figure_name(figure): figure_pdf(figure, font_folder) for figure in figures} | images

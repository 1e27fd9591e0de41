"""Documents as LaTeX. The `\\Q...` macros are defined in layouts/macros.tex."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import pylatex
from pylatex.utils import NoEscape

from qgen.document.blocks import Figure, Image, ItemList, Table, Working
from qgen.document.paper import Document
from qgen.render.characters import latex_text
from qgen.render.fitting import code_lines, column_shares, table_rows, with_breaks
from qgen.render.pdf.batch import LARGE_PRINT_POINTS, BatchSource, Dialect, Margins, figure_name, image_name
from qgen.render.pdf.box_drawings import BoxDrawing, Outline
from qgen.render.pdf.latex_maths import latex_maths
from qgen.render.printer import Printer, related_sides

PACKAGES = ("amsmath", "amssymb", "graphicx", "color")
_CELL_SIDES = {"": "", "center": r"\QCentred", "right": r"\QFlushRight"}
_BODY = "% the documents"
_QUARTER_CIRCLE = (1 + 0.552j, 0.552 + 1j, 1j)
"""The points of a curve from 1 to i."""


def _typewriter(text: str) -> str:
    return latex_text(text).replace(" ", r"\ ").replace("{'}", r"\textquotesingle{}")


class LatexPrinter(Printer):
    """Prints source in which users' text stays text."""

    runs_both_ways = False

    def __init__(self, is_large_print: bool = False) -> None:
        self._is_large_print = is_large_print

    def text(self, text: str) -> str:
        return latex_text(with_breaks(text))

    def code(self, text: str) -> str:
        return rf"\texttt{{{_typewriter(with_breaks(text))}}}"

    def maths(self, latex: str) -> str:
        formula = latex_maths(latex)
        return rf"\QInline{{{formula}}}" if r"\begin" in latex else f"${formula or ' '}$"

    def strong(self, content: str) -> str:
        return rf"\textbf{{{content}}}"

    def emphasis(self, content: str) -> str:
        return rf"\emph{{{content}}}"

    def paragraph(self, content: str) -> str:
        return rf"\QLine {content}\par"

    def lead_in(self, content: str) -> str:
        return rf"\QLine {content}\QKeepWithNext"

    def heading(self, content: str) -> str:
        return rf"\QHeading{{{content}}}"

    def display(self, latex: str) -> str:
        return rf"\QDisplay{{{latex_maths(latex)}}}"

    def maths_row(self, items: Sequence[str]) -> str:
        return r"\QRow{" + "".join(f"\\QValue{{{latex_maths(item)}}}%\n" for item in items) + "}"

    def working(self, working: Working) -> str:
        lines = [rf"\QWorking{{{latex_maths(working.subject)}}}"]
        for relation, (first, *others) in related_sides(working):
            lines.append(rf"\QSide{{{relation}}}{{{latex_maths(first)}}}")
            lines += (rf"\QPiece{{{latex_maths(piece)}}}" for piece in others)
        return "\n".join([*lines, r"\QEndWorking"])

    def code_block(self, text: str) -> str:
        return r"\QCode{" + "\n".join(rf"\QCodeLine{{{_typewriter(line)}}}" for line in code_lines(text)) + "}"

    def item_list(self, items: ItemList) -> str:
        labels = (f"{number}." if items.numbered else r"\textbullet" for number in range(1, len(items.items) + 1))
        return "\n".join(
            rf"\QItem{{{label}}}{self.blocks(item)}\QEndItem" for label, item in zip(labels, items.items, strict=True)
        )

    def table(self, table: Table) -> str:
        rows = [[self.inlines(cell) for cell in row] for row in table_rows(table)]
        if not rows:
            return ""
        if table.header:
            rows[0] = [self.strong(cell) for cell in rows[0]]
        sides = [_CELL_SIDES[table.alignment(at)] for at in range(len(rows[0]))]
        lines = [
            "&".join(f"{side}{{{cell}}}" for side, cell in zip(sides, row, strict=True)) + r"\QEndRow" for row in rows
        ]
        if table.header:
            lines[0] += r"\QHeaderRule"
        shares = column_shares(table, self._is_large_print)
        wrapped = "&".join(rf"\QCell{{{share:.4f}}}##\QEndCell" for share in shares)
        return rf"\def\QWrappedColumns{{{wrapped}}}\QTable{{" + "\n".join(lines) + "}"

    def figure(self, figure: Figure) -> str:
        return rf"\QFigure{{{figure_name(figure)}}}"

    def image(self, image: Image) -> str:
        return rf"\QImage{{{image_name(image)}}}{{{image.width:g}mm}}{{{image.height:g}mm}}"

    def image_row(self, images: Sequence[str]) -> str:
        return r"\QImageRow{" + r"\hskip4mm\relax".join(images) + "}"


@lru_cache(maxsize=256)
def _outlines(drawing: BoxDrawing) -> str:
    path = " ".join(_path(outline, drawing.height) for outline in drawing.outlines)
    outlines = rf"\QOutlines{{{drawing.width:g}mm}}{{{drawing.height:g}mm}}{{{drawing.kind}}}{{{path}}}"
    letters = (
        rf"\QLetter{{{x:g}mm}}{{{drawing.height - y:.3f}mm}}{{{latex_text(text)}}}" for text, x, y in drawing.letters
    )
    return "%\n".join([outlines, *letters])


def _path(outline: Outline, whole_height: float) -> str:
    """PDF's path commands, in millimetres from the bottom left of the drawing."""
    left, top, width, height = outline.area
    bottom = whole_height - top - height
    if not outline.is_round:
        return f"{left + 0.1:.2f} {bottom + 0.1:.2f} {width - 0.2:.2f} {height - 0.2:.2f} re"
    radius = width / 2
    centre = complex(left + radius, bottom + radius)
    points = [centre + radius * 1j**turn * point for turn in range(4) for point in _QUARTER_CIRCLE]
    words = [f"{point.real:.2f} {point.imag:.2f}" for point in points]
    return " ".join([words[-1], "m", *(" ".join([*words[at : at + 3], "c"]) for at in range(0, 12, 3)), "h"])


def _enclosed(source: str, document: Document, has_links: bool, margins: Margins) -> str:
    settings = rf"\QTextSize{{{LARGE_PRINT_POINTS}}}" * document.large_print + r"\QLinkstrue" * has_links
    settings += {"usual": "", "narrow": r"\QNarrowMargins", "lowered": r"\QLoweredHeader"}[margins]
    return f"\\QOpen{settings}\n{source}\n\\QClose"


_DIALECT = Dialect(cache(LatexPrinter), "tex", "% spot {}", r"\QPartLabel{{{}}}%", _enclosed, _outlines)


def latex_batch(documents: Sequence[Document], layouts: Path | None, has_links: bool = True) -> tuple[str, BatchSource]:
    """The documents as one LaTeX file, and the means to name the question at any of its lines."""
    batch = BatchSource(_DIALECT, layouts, has_links)
    # Latin Modern sets the text only: Computer Modern's maths fonts look the same and embed far smaller.
    source = pylatex.Document(
        document_options="11pt", lmodern=False, textcomp=False, page_numbers=False, inputenc=None, indent=True
    )
    for package in PACKAGES:
        source.packages.append(pylatex.Package(package))
    source.preamble.append(NoEscape(batch.macros()))
    source.append(NoEscape(_BODY))
    opening, _, closing = source.dumps().rpartition(_BODY)  # PyLaTeX would copy a class's megabytes many times
    return f"{opening}\n{batch.fill(documents)}{closing}\n", batch


def latex_source(documents: Sequence[Document], layouts: Path | None = None) -> str:
    """A file that one run of pdflatex typesets, given `picture_files` beside it."""
    return latex_batch(documents, layouts, has_links=False)[0]

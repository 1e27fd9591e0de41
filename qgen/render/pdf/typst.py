"""Documents as Typst. The functions that it calls are defined in layouts/macros.typ."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from itertools import starmap
from pathlib import Path

from markupsafe import Markup

from qgen.document.blocks import Figure, Image, Inlines, ItemList, Table, Working
from qgen.document.direction import has_leftward_letters
from qgen.document.paper import Document
from qgen.render.characters import typst_string
from qgen.render.fitting import code_lines, column_shares, table_rows, with_breaks
from qgen.render.fonts import FontChoice
from qgen.render.layout import has_own_layout
from qgen.render.pdf.batch import LARGE_PRINT_POINTS, BatchSource, Dialect, Margins, figure_name, image_name
from qgen.render.pdf.box_drawings import BoxDrawing
from qgen.render.pdf.maths_width import most_width
from qgen.render.pdf.typst_maths import typst_maths
from qgen.render.printer import Printer, related_sides

_LINE_EMS = 43
"""The room for a step of a solution, with the built-in macros and type."""
_NARROWEST_LINE = 0.75
"""The share of that which a prompt or a list in an exam still has."""
_RELATION_EMS = 1.34


def _array(items: Iterable[str]) -> str:
    return "(" + "".join(f"{item}, " for item in items) + ")"


def _displayed(latex: str) -> str:
    return f"$display({typst_maths(latex) or 'zws'})$"


class TypstPrinter(Printer):
    """Prints markup in which all text is in strings. A semicolon ends each call, whatever follows it."""

    def __init__(self, is_own_layout: bool, runs_both_ways: bool, is_large_print: bool) -> None:
        # A formula that is certainly narrower than the line is set without being measured.
        self._line_ems = 0 if is_own_layout or is_large_print else _LINE_EMS
        self.runs_both_ways, self._is_large_print = runs_both_ways, is_large_print

    def _is_narrow(self, latex: str) -> bool:
        return most_width(latex) < _NARROWEST_LINE * self._line_ems

    def text(self, text: str) -> str:
        return "#" + typst_string(with_breaks(re.sub(r"[ \t\r\n]+", " ", text))) + ";"

    def code(self, text: str) -> str:
        return f"#raw({typst_string(with_breaks(text))});"

    def maths(self, latex: str) -> str:
        if r"\begin" not in latex:
            return f"${typst_maths(latex)}$"
        return f"#{'whole' if self._is_narrow(latex) else 'inline'}({_displayed(latex)});"

    def strong(self, content: str) -> str:
        return f"#strong[{content}];"

    def emphasis(self, content: str) -> str:
        return f"#emph[{content}];"

    def directed(self, content: str, direction: str, is_block: bool) -> str:
        if not direction:
            return content
        return f"#text(dir: {direction})[{content}];"

    def paragraph(self, content: str) -> str:
        return f"#par[{content}]"

    def lead_in(self, content: str) -> str:
        return f"#block(sticky: true, par[{content}])"

    def heading(self, content: str) -> str:
        return f"#subheading[{content}]"

    def display(self, latex: str) -> str:
        return f"#{'narrow-' * self._is_narrow(latex)}centred({_displayed(latex)})"

    def maths_row(self, items: Sequence[str]) -> str:
        return f"#{'narrow-' * all(map(self._is_narrow, items))}values({_array(map(_displayed, items))})"

    def working(self, working: Working) -> str:
        if self._fits_one_line(working):  # as one formula, which Typst sets in half the time
            runs = [working.subject, *(run for sign, pieces in related_sides(working) for run in (sign, *pieces))]
            return f"#one-line-working($display({' '.join(map(typst_maths, filter(None, runs)))})$)"
        sides = (
            _array([f"${typst_maths(relation)}$" if relation else "none", *map(_displayed, pieces)])
            for relation, pieces in related_sides(working)
        )
        return f"#working({_displayed(working.subject)}, {_array(sides)})"

    def _fits_one_line(self, working: Working) -> bool:
        subject, widths = most_width(working.subject), [most_width(piece) for side in working.sides for piece in side]
        return 0 < subject + sum(widths) + _RELATION_EMS * len(working.sides) < self._line_ems

    def code_block(self, text: str) -> str:
        return f"#code-block({_array(map(typst_string, code_lines(text)))})"

    def item_list(self, items: ItemList) -> str:
        contents = "".join(f"[{self.blocks(item)}]" for item in items.items)
        return f"#{'enum' if items.numbered else 'list'}(tight: false){contents}"

    def table(self, table: Table) -> str:
        def cell(column: int, content: Inlines) -> str:
            side = table.alignment(column)
            return f"align({side})[{self.inlines(content)}]" if side else f"[{self.inlines(content)}]"

        rows = [_array(starmap(cell, enumerate(row))) for row in table_rows(table)]
        if not rows:
            return ""
        header = rows.pop(0) if table.header else "()"
        shares = _array(f"{share:.4f}fr" for share in column_shares(table, self._is_large_print))
        return f"#ruled-table({header}, {_array(rows)}, {shares})"

    def figure(self, figure: Figure) -> str:
        return f'#picture("{figure_name(figure)}")'

    def image(self, image: Image) -> str:
        return f'#own-image("{image_name(image)}", {image.width:g}mm, {image.height:g}mm);'

    def image_row(self, images: Sequence[str]) -> str:
        return f"#image-row[{'#h(4mm, weak: true);#sym.zws;'.join(images)}]"


@lru_cache(maxsize=256)
def _outlines(drawing: BoxDrawing) -> str:
    outlines = (
        _array([*(f"{length:g}mm" for length in outline.area), str(outline.is_round).lower()])
        for outline in drawing.outlines
    )
    letters = (_array([f"{x:g}mm", f"{y:g}mm", typst_string(text)]) for text, x, y in drawing.letters)
    return f'"{drawing.kind}", {_array(outlines)}, {_array(letters)}'


def _enclosed(source: str, document: Document, has_links: bool, margins: Margins) -> str:
    language = document.language
    size = f", size: {LARGE_PRINT_POINTS}pt" * document.large_print
    settings = f"lang: {typst_string(language.code.partition('-')[0])}, dir: {language.direction}{size}"
    return f"#set text({settings})\n{source}"


@cache
def _dialect(is_own_layout: bool, runs_both_ways: bool) -> Dialect:
    printer = cache(partial(TypstPrinter, is_own_layout, runs_both_ways))
    return Dialect(printer, "typ", "#spot({})", '#part-label.update("{}")', _enclosed, _outlines)


def typst_source(document: Document, layouts: Path | None, fonts: FontChoice) -> tuple[str, BatchSource]:
    """The document as a Typst file, and the means to name the question at any of its lines."""
    runs_both_ways = document.language.direction == "rtl" or has_leftward_letters(document)
    batch = BatchSource(_dialect(has_own_layout(layouts, "typ"), runs_both_ways), layouts)
    families = Markup("".join(f", {typst_string(family)}" for family in fonts.families))
    macros = batch.macros(course_fonts=families, margins=batch.margins(document), large_print=document.large_print)
    return f"{macros}\n{batch.fill([document])}", batch

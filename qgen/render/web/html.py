"""Documents as HTML, and pages that work offline as one file."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from markupsafe import Markup, escape

from qgen.document.blank_tables import split_blanks
from qgen.document.blocks import Blocks, Figure, Image, Inlines, ItemList, Table, Working
from qgen.document.direction import direction_of, has_rightward_numbers
from qgen.document.images.image_store import has_image, image_content
from qgen.document.markdown import parse_blocks
from qgen.document.paper import Document
from qgen.languages.language import ENGLISH
from qgen.phrases import sentence
from qgen.render.layout import fill_layout
from qgen.render.printer import Printer, related_sides
from qgen.render.web.data_address import data_address
from qgen.render.web.mathml import mathml
from qgen.render.web.verdicts import LINE_SIGNS, VERDICT_SIGNS
from qgen.scores import marks_text, percent_text

MathsPrinter = Callable[[str], str]
"""From LaTeX to HTML."""
_PIXELS_PER_MM = 4.4
"""As a page's type is larger than a paper's."""
_FORMULA_AND_PUNCTUATION = re.compile(r'<span class="maths[^"]*"><math[^<]*(?:<(?!/span>)[^<]*)*</span>[,.;:?!)]+')


def _with_punctuation_tied(html: str) -> str:
    """A browser would otherwise break the line between a formula and its comma."""
    return _FORMULA_AND_PUNCTUATION.sub(r'<span class="unbroken">\g<0></span>', html)


class HtmlPrinter(Printer):
    """Prints blocks as HTML. `maths` sets each formula."""

    def __init__(self, maths: MathsPrinter = mathml) -> None:
        self._maths = maths

    def inlines(self, inlines: Inlines) -> str:
        html = _with_punctuation_tied(super().inlines(inlines))
        # The table or page round it may run from the right.
        is_at_risk = has_rightward_numbers(inlines) and direction_of(inlines) == "ltr"
        return f'<span dir="ltr">{html}</span>' if is_at_risk else html

    def text(self, text: str) -> str:
        return str(escape(text))

    def code(self, text: str) -> str:
        return f"<code>{escape(text)}</code>"

    def maths(self, latex: str) -> str:
        return self._displayed(latex) if r"\begin" in latex else f'<span class="maths">{self._maths(latex)}</span>'

    def _displayed(self, latex: str) -> str:
        formula = self._maths(rf"\displaystyle {latex}")
        return f'<span class="maths wide">{formula}</span>'

    def strong(self, content: str) -> str:
        return f"<strong>{content}</strong>"

    def emphasis(self, content: str) -> str:
        return f"<em>{content}</em>"

    def directed(self, content: str, direction: str, is_block: bool) -> str:
        """Only right-to-left text is marked. A page in such a language lets the browser judge the rest."""
        tag = "div" if is_block else "span"
        return f'<{tag} dir="rtl">{content}</{tag}>' if direction == "rtl" else content

    def paragraph(self, content: str) -> str:
        return f"<p>{_with_punctuation_tied(content)}</p>"

    def heading(self, content: str) -> str:
        return f"<h3>{content}</h3>"

    def display(self, latex: str) -> str:
        return f'<div class="display">{self._displayed(latex)}</div>'

    def maths_row(self, items: Sequence[str]) -> str:
        # The spaces keep the values apart on a site that drops the stylesheet.
        row = '<span class="gap"> &emsp; </span>'.join(map(self._displayed, items))
        return f'<div class="values">{row}</div>'

    def working(self, working: Working) -> str:
        sides = []
        for relation, (first, *others) in related_sides(working):
            pieces = [f"{{}}{relation} {first}" if relation else first, *others]
            sides.append(f'<span class="side">{"".join(map(self._displayed, pieces))}</span>')
        subject = self._displayed(working.subject) if working.subject else ""
        return f'<div class="working">{subject}<span class="sides">{"".join(sides)}</span></div>'

    def code_block(self, text: str) -> str:
        return f"<pre>{self.code(text)}</pre>"

    def item_list(self, items: ItemList) -> str:
        tag = "ol" if items.numbered else "ul"
        content = "".join(f"<li>{self.blocks(item)}</li>" for item in items.items)
        return f"<{tag}>{content}</{tag}>"

    def table(self, table: Table) -> str:
        def rest(column: int, cell: Inlines) -> str:
            side = table.alignment(column)
            return f' align="{side}"' * bool(side) + f">{self.inlines(cell)}"

        header = "".join(f'<th scope="col"{rest(*cell)}</th>' for cell in enumerate(table.header))
        rows = ("".join(f"<td{rest(*cell)}</td>" for cell in enumerate(row)) for row in table.rows)
        head = f"<thead><tr>{header}</tr></thead>" if header else ""
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f'<div class="table"><table>{head}<tbody>{body}</tbody></table></div>'

    def figure(self, figure: Figure) -> str:
        from qgen.document.figures.catalogue import alt_text
        from qgen.render.figures import figure_svg

        svg = figure_svg(figure, is_for_browser=True)
        return f'<figure role="img" aria-label="{escape(alt_text(figure))}">{svg}</figure>'

    def image(self, image: Image) -> str:
        # Marks that were stored under an earlier key may quote an image that the present key lacks.
        if not has_image(image.name):
            return self.text(image.alt)
        alt, width = escape(image.alt or "image"), round(image.width * _PIXELS_PER_MM) or 1
        style = "max-width: 100%; vertical-align: middle; margin: 0.2em 0"
        return f'<img src="{self.image_source(image)}" alt="{alt}" width="{width}" style="{style}">'

    def image_source(self, image: Image) -> str:
        """Where the page finds the image's file."""
        return data_address(image_content(image.name), image.name.rpartition(".")[2])

    def image_row(self, images: Sequence[str]) -> str:
        return f'<div style="text-align: center; margin: 0.6em 0">{" ".join(images)}</div>'


_PRINTER = HtmlPrinter()


def blocks_html(blocks: Blocks) -> Markup:
    """The blocks as HTML that a layout may insert as it is."""
    return Markup(_PRINTER.blocks(blocks))


def inlines_html(inlines: Inlines) -> Markup:
    """The inlines as HTML that a layout may insert as it is."""
    return Markup(_PRINTER.inlines(inlines))


def _with_code(message: str) -> Markup:
    """A message quotes what was typed, so it is no Markdown. Only its backticks are markup."""
    return Markup(re.sub("`([^`]+)`", r"<code>\1</code>", str(escape(message))))


def _css_string(text: str) -> Markup:
    return Markup('"' + re.sub(r"[^\w -]", lambda found: f"\\{ord(found[0]):06x} ", text) + '"')


_IN_EVERY_PAGE: dict[str, object] = {
    "css_string": _css_string,
    "language": ENGLISH,
    "line_signs": LINE_SIGNS,
    "logo_address": _PRINTER.image_source,
    "markdown": parse_blocks,
    "marks_text": marks_text,
    "percent_text": percent_text,
    "sentence": sentence,
    "split_blanks": split_blanks,
    "verdict_signs": VERDICT_SIGNS,
    "with_code": _with_code,
}


def page_html(name: str, layouts: Path | None = None, /, **values: object) -> str:
    """Fills the named layout, which usually extends base.html. The page is in English unless `language` is given.

    A file in the folder `layouts` replaces the built-in one of its name. Raises `QgenError` for a faulty layout.
    """
    return fill_layout(_PRINTER, layouts, name, **_IN_EVERY_PAGE | values)


def document_html(document: Document, layouts: Path | None = None) -> str:
    """A paper, its solutions or its key, as one page that needs no other file."""
    return page_html("paper.html", layouts, document=document, language=document.language)

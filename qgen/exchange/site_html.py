"""Questions as HTML for a learning site, which has MathJax but none of qgen's styles."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from markupsafe import escape
from msgspec.structs import replace

from qgen.document.blocks import Figure, Image, Table, Working
from qgen.document.figures.catalogue import alt_text
from qgen.document.images.image_store import image_content
from qgen.document.latex.tex import standard_latex
from qgen.document.markdown import parse_blocks, parse_inlines
from qgen.document.paper import Labelled, PartView, QuestionView
from qgen.engine.key.record import Part, Question
from qgen.engine.solution.documents import solved_view
from qgen.exchange.fields import ExportedOption
from qgen.phrases import counted
from qgen.render.figures import figure_svg
from qgen.render.printer import related_sides
from qgen.render.web.html import HtmlPrinter

_PIXELS_PER_INCH = 240
_SHOWN_PER_INCH = 120
_PICTURE = b"#set page(width: auto, height: auto, margin: 1mm, fill: white)\n#image(bytes(sys.inputs.svg))"
_STARTS_MATHS = re.compile(r"\\(?=[(\[$]|begin|ref|eqref)|\$(?=\$)")
_WORDS = re.compile(r"(\\text[a-z]{0,2})\{((?:\\.|[^\\{}])*)\}")
_LONGEST_UNBROKEN = 70
_CELL = 'style="border: 1px solid #999; padding: 0.2em 0.6em"'


class SitePrinter(HtmlPrinter):
    """Images and figures become files in `images`, since the sites strip or refuse inline ones."""

    def __init__(self, image_folder: str) -> None:
        super().__init__(_for_mathjax)
        self._image_folder = image_folder
        self.images: dict[str, bytes] = {}

    def text(self, text: str) -> str:
        # MathJax finds no delimiter that an element splits.
        return _STARTS_MATHS.sub(r"<span>\g<0></span>", super().text(text))

    def display(self, latex: str) -> str:
        return f'<div style="text-align: center">{super().display(latex)}</div>'

    def maths_row(self, items: Sequence[str]) -> str:
        return _indented(super().maths_row(items))

    def working(self, working: Working) -> str:
        """With little markup, as Canvas counts it against a comment's length. Lines wrap between formulas."""
        formulas = [working.subject] if working.subject else []
        for relation, (first, *others) in related_sides(working):
            formulas.append(f"{{}}{relation} {first}" if relation else first)
            for piece in others:
                if len(formulas[-1] + piece) > _LONGEST_UNBROKEN:
                    formulas.append(piece)
                else:
                    formulas[-1] += f" {piece.removeprefix('{}')}"
        shown = (
            self.maths(latex) if r"\begin" in latex else _for_mathjax(rf"\displaystyle {latex}") for latex in formulas
        )
        return _indented(" ".join(shown))

    def table(self, table: Table) -> str:
        cells = re.sub("<t[dh](?=[ >])", rf"\g<0> {_CELL}", super().table(table))
        return cells.replace("<table>", '<table style="border-collapse: collapse; margin: 0.6em 0">')

    def figure(self, figure: Figure) -> str:
        image = _png(figure)
        name = f"{hashlib.sha256(image).hexdigest()[:16]}.png"
        self.images[name] = image
        width = int.from_bytes(image[16:20]) * _SHOWN_PER_INCH // _PIXELS_PER_INCH
        source, alt = f"{self._image_folder}/{name}", escape(alt_text(figure))
        return f'<p><img src="{source}" alt="{alt}" width="{width}" style="max-width: 100%"></p>'

    def image_source(self, image: Image) -> str:
        self.images[image.name] = image_content(image.name)
        return f"{self._image_folder}/{image.name}"

    def line(self, markdown: str) -> str:
        return self.inlines(parse_inlines(markdown))

    def markdown(self, markdown: str) -> str:
        return self.blocks(parse_blocks(markdown))

    def offer(self, offer: ExportedOption) -> str:
        """It keeps its letter, which the solution refers to."""
        return f"{offer.label}. {self.line(offer.text)}" if offer.label else self.line(offer.text)

    def hint(self, html: str) -> str:
        return self.paragraph(self.emphasis(html))

    def listed(self, rows: Iterable[Labelled]) -> str:
        return "".join(_indented(f"{row.label}. {self.inlines(row.content)}") for row in rows)

    def prompt(self, part: PartView, remark: str = "") -> str:
        head, body = f"<strong>({part.letter})</strong> {f'[{remark}] ' if remark else ''}", self.blocks(part.prompt)
        return f"<p>{head}{body[3:]}" if body.startswith("<p>") else self.paragraph(head) + body

    def unmarked(self, part: PartView) -> str:
        """A part that is not answered here is still shown, as later ones may build on what it says."""
        return self.prompt(part, "not marked here") + self.listed((*part.items, *part.options))

    def standing_alone(self, view: QuestionView, position: int) -> str:
        """One part's prompt, after everything that it may refer to."""
        earlier = "".join(map(self.unmarked, view.parts[:position]))
        asked = view.parts[position]
        if earlier:
            earlier = f'<div style="color: #555">{earlier}</div><hr>{self.hint(f"Answer part ({asked.letter}) only.")}'
        return self.blocks(view.text) + earlier + self.prompt(asked)

    def solution(self, question: Question) -> str:
        return "".join(self.solution_pieces(question))

    def solution_pieces(self, question: Question) -> list[str]:
        """The worked solution, block by block."""
        pieces = []
        for part in solved_view(question, 1).parts:
            answer = self.paragraph(f"{self.strong('Answer:')} {self.inlines(part.answer)}") if part.answer else ""
            working, remarks = ([self.blocks((block,)) for block in blocks] for blocks in (part.solution, part.remarks))
            pieces += [self.prompt(part), *working, answer, *remarks]
        return pieces

    def part_solution(self, question: Question, part: Part) -> str:
        """With all the working that the part needs, from the givens on."""
        return self.solution(replace(question, parts=(part,)))


def marks_phrase(marks: float) -> str:
    """Marks in words, as `2 marks`, with enough decimals to type into the site."""
    return counted(round(marks, 4), "mark")


def _for_mathjax(latex: str) -> str:
    """Inside `\\text`, MathJax prints the backslash of an escape such as `\\%`, so each is set outside."""

    def split(words: re.Match[str]) -> str:
        pieces = re.sub(r"\\[%#&_]", lambda escaped: f"}}{escaped[0]}{words[1]}{{", words[2])
        return words[0] if pieces == words[2] else f"{{{words[1]}{{{pieces}}}}}"

    return rf"\({escape(_WORDS.sub(split, standard_latex(latex)))}\)"


def _indented(html: str) -> str:
    # Without the margins, matrices touch where a line wraps.
    html = html.replace('class="maths wide"', 'style="display: inline-block; margin: 0.2em 0"')
    return f'<div style="margin: 0.4em 0 0.4em 1.5em">{html}</div>'


@lru_cache(maxsize=256)
def _png(figure: Figure) -> bytes:
    import typst

    inputs = {"svg": figure_svg(figure)}
    image = typst.compile(_PICTURE, format="png", ppi=_PIXELS_PER_INCH, sys_inputs=inputs, ignore_system_fonts=True)
    assert isinstance(image, bytes)
    return image

"""What the PDF layouts call to arrange one document. docs/layouts.md lists these names."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from markupsafe import Markup

from qgen.document.blocks import Block, Blocks, DisplayMath, Emphasis, Figure, ImageRow, MathRow, Paragraph, Table, Text
from qgen.document.paper import AnswerBox, Document, PartView, QuestionView
from qgen.languages.language import Language
from qgen.render.fitting import PAGE_MM, box_size, most_height, option_columns
from qgen.render.pdf.blank_table_plan import blank_table_plan, split_if_it_fits
from qgen.render.pdf.box_drawings import BoxDrawing, answer_sheet_rows, box_drawing
from qgen.render.printer import Printer
from qgen.scores import marks_text

_MOST_WORK_AND_BOX_MM = 175
_MOST_REPEATED_ROWS = 26
_LARGE_PRINT_GROWTH = 2.7
"""Large print has taller lines, and more of them."""
_PAIRS = (("{", "}"), (r"\begin", r"\end"), (r"\left", r"\right"))
_said = lru_cache(maxsize=1024)(Language.say)


class MarksColumn(NamedTuple):
    heading: str
    marks: str


def layout_functions(document: Document, printer: Printer, outlines: Callable[[BoxDrawing], str]) -> dict[str, object]:
    """By name, the functions for this document's layout. `outlines` prints a drawing in the engine's language."""
    language = document.language

    def pieces(english: str, **values: Markup) -> Markup:
        runs = language.pieces(english, **values)
        return Markup("".join(run if isinstance(run, Markup) else printer.text(str(run)) for run in runs))

    return {
        "say": partial(_said, language),
        "pieces": pieces,
        "marks": partial(_marks_words, language),
        "marks_columns": partial(_marks_columns, document),
        "opening_and_givens": partial(_opening_and_givens, document),
        "prompt_with_precision": _prompt_with_precision,
        "option_columns": lambda options: option_columns(options, document.large_print),
        "box_drawing": lambda box: box_drawing(box, document),
        "outlines": lambda drawing: Markup(outlines(drawing)),
        "box_hint": lambda box: box.divided_hint if box.divided and document.is_for_class else box.hint,
        "room_above": partial(_room_above, document),
        "split_blanks": partial(split_if_it_fits, document),
        "blank_table_plan": partial(blank_table_plan, document),
        "answer_sheet_rows": partial(answer_sheet_rows, document),
        "is_tall": lambda part: _most_part_height(document, part) > PAGE_MM,
        "most_heights": partial(_most_heights, document),
    }


_marks_words = lru_cache(maxsize=256)(Language.say_marks)


def _marks_columns(document: Document) -> list[list[MarksColumn]]:
    """The marks grid's columns, in as many grids as the page's width asks for."""
    columns = [MarksColumn(str(question.number), marks_text(question.marks)) for question in document.questions]
    columns.append(MarksColumn(document.language.say("Total"), marks_text(document.marks)))
    most = 6 if document.large_print else 11
    return [columns[first : first + most] for first in range(0, len(columns), most)]


def _opening_and_givens(document: Document, question: QuestionView) -> tuple[Blocks, Blocks]:
    """The text, cut before its first values or table, or else after its last figure or before its last block.

    A table that is too long to repeat stays before the cut, with all that precedes it.
    """
    text = tuple(map(_wrapping, question.text)) if document.large_print else question.text
    after_figure = max(
        (at + 1 for at, block in enumerate(text[:-1]) if isinstance(block, Figure | ImageRow)), default=-1
    )
    most_rows = _MOST_REPEATED_ROWS // (2 if document.large_print else 1)
    long = [at + 1 for at, block in enumerate(text) if isinstance(block, Table) and len(block.rows) > most_rows]
    cut = next((at for at, block in enumerate(text) if isinstance(block, MathRow | Table)), after_figure)
    cut = long[-1] if long else cut
    return text[:cut], text[cut:]


def _wrapping(block: Block) -> Block:
    """A display of formulas side by side as a row that wraps, where it would otherwise shrink to fit."""
    if not isinstance(block, DisplayMath):
        return block
    formulas = tuple(filter(str.strip, block.latex.split(r"\qquad")))
    is_whole = all(each.count(opening) == each.count(closing) for each in formulas for opening, closing in _PAIRS)
    return MathRow(formulas) if len(formulas) > 1 and is_whole else block


def _prompt_with_precision(part: PartView) -> Blocks:
    if not (part.box and part.box.precision):
        return part.prompt
    note = Emphasis((Text(f"({part.box.precision})".replace(" ", "\u00a0", 1)),))
    if part.prompt and isinstance(last := part.prompt[-1], Paragraph):
        return *part.prompt[:-1], Paragraph((*last.content, Text(" "), note))
    return *part.prompt, Paragraph((note,))


def _room_above(document: Document, box: AnswerBox) -> float:
    return max(0, min(box_size(box).room_above, _MOST_WORK_AND_BOX_MM - box_drawing(box, document).height))


def _most_part_height(document: Document, part: PartView) -> float:
    height = most_height(part) * (_LARGE_PRINT_GROWTH if document.large_print else 1)
    if part.box and document.layout == "booklet":
        height += _room_above(document, part.box) + box_drawing(part.box, document).height
    return height


def _most_heights(document: Document, question: QuestionView) -> tuple[float, float]:
    """Bounds for the question's heading with its text, and for any of its parts."""
    text = most_height(question) * (_LARGE_PRINT_GROWTH if document.large_print else 1)
    if any(part.is_blank for part in question.parts):
        return text, PAGE_MM + 1
    return text, max((_most_part_height(document, part) for part in question.parts), default=0)

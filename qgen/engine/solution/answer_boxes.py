"""The box for each part's answer, chosen from the part's key-free input description."""

from typing import Literal

from qgen.answers.base import precision_words
from qgen.answers.inputs import AnswerInput
from qgen.document.paper import AnswerBox, BubbleRows, EntryCells
from qgen.engine.key.record import Part
from qgen.languages.language import Language
from qgen.maths.values import shape_of

_LINES_PER_STEP = (1.5, 2.5, 3.5)
"""Room to work out a number, a vector and a matrix."""
_MOST_WORK_LINES = 12
_VECTOR_ROW = 6
_MOST_VECTOR_ROWS = 6
_MATRIX_SIDES = (4, 6, 8, 10)
_MOST_BUBBLES_EACH_WAY = 20


def answer_box(part: Part, steps: int, language: Language) -> AnswerBox:
    """The box for a part whose answer needs `steps` new steps."""
    takes = part.answer.input()
    per_step = float(takes.control == "formula") if takes.axes is None else _LINES_PER_STEP[takes.axes]
    usual_lines = min(_MOST_WORK_LINES, round(per_step * (steps + 0.5)))
    precision = precision_words(takes.precision, language) if takes.precision else ""
    hint = part.answer.form(language)
    if precision and part.answer.conditions:  # the student chooses the numbers, and may keep them short
        at_most = language.say("at most {precision}", precision=precision)
        hint, precision = hint.replace(precision, at_most), at_most
    divided = _cells(shape_of(part.answer.value())) if takes.control == "grid" else _bubbles(takes, language)
    return AnswerBox(
        takes.kind,
        hint,
        usual_lines if part.work_lines is None else part.work_lines,
        "short" if part.answer.is_shape else _size(takes),
        divided,
        _divided_hint(takes, precision, language) if divided else "",
        precision,
    )


def _size(takes: AnswerInput) -> Literal["short", "long", "tall", "prose"]:
    if takes.is_prose:
        return "prose"
    if takes.control == "grid":
        return "tall"
    return "short" if takes.axes == 0 or takes.buttons else "long"


def _bubbles(takes: AnswerInput, language: Language) -> BubbleRows | None:
    fits = takes.buttons and max(len(takes.buttons), takes.row_count) <= _MOST_BUBBLES_EACH_WAY
    headings = () if takes.options else (language.say("T"), language.say("F"))
    return BubbleRows(takes.buttons, takes.row_count, headings) if fits else None


def _cells(shape: tuple[int, ...]) -> EntryCells | None:
    """More cells than entries, in a few fixed sizes that hide the answer's own. None if no grid is large enough."""
    if len(shape) == 1:
        rows = shape[0] // _VECTOR_ROW + 1
        return EntryCells(rows, _VECTOR_ROW, is_vector=True) if rows <= _MOST_VECTOR_ROWS else None
    return next((EntryCells(side, side, is_vector=False) for side in _MATRIX_SIDES if side > max(shape)), None)


def _divided_hint(takes: AnswerInput, precision: str, language: Language) -> str:
    if takes.control == "grid":
        if takes.axes == 1:
            order = language.say("one entry in each cell, from the left")
        else:
            order = language.say("one entry in each cell, from the top left")
        return "; ".join(filter(None, (order, precision)))
    if takes.is_order:
        return language.say("fill in one bubble in each row; row 1 comes first")
    if takes.row_count:
        return language.say("fill in one bubble in each row")
    return language.say("fill in all that apply") if takes.control == "many" else language.say("fill in one bubble")

"""The expected answer to a part, from its step's value."""

from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from qgen.answers.base import AskedStep, Option
from qgen.answers.inputs import letter
from qgen.answers.registry import ANSWER_TYPES, AnyAnswer
from qgen.authoring.spec_reader import read_credit
from qgen.authoring.tables import Row, Rows, stays_last
from qgen.authoring.yaml_nodes import Source
from qgen.engine.draw.text_filler import TextFiller
from qgen.engine.formulas import tidy
from qgen.engine.graph import Graph
from qgen.engine.unroll.asks import Ask
from qgen.maths.precision import Precision
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Expr, names_in
from qgen.maths.values import (
    Infinity,
    MathError,
    Value,
    as_key,
    describe,
    entries,
    is_formula,
    is_numeric,
    is_vast,
    is_whole,
    shape_of,
    to_expr,
)

_LETTERS_PER_LINE, _SHORT_ANSWER_LINES, _PAGE_LINES = 55, 10, 25
"""In handwriting."""


def kind_of(ask: Ask, value: Value) -> str:
    """The answer type that a step states, or else the one its value implies. Raises `MathError` if neither fits."""
    stated = ask.spec.type
    if is_formula(value) and stated in (None, "formula"):
        return "formula"
    if stated and ANSWER_TYPES[stated].axes is None:
        return stated
    if not stated and isinstance(value, tuple) and all(isinstance(word, str) for word in value):
        return "sequence"
    if isinstance(value, bool) and not stated:
        raise MathError('It is true or false. Write `type: choice`, `options: [Yes, No]` and where(test, "Yes", "No").')
    if not is_numeric(value):
        raise MathError("Its value is not a number. State its `type`, such as choice or text.")
    rank = len(shape_of(value))
    if rank > 2 or (stated and ANSWER_TYPES[stated].axes != rank):
        raise MathError(f"Its value is {describe(value)}, which cannot be asked as {stated or 'one part'}.")
    return stated or ("integer" if _is_count(ask, value) else "number", "vector", "matrix")[rank]


def _is_count(ask: Ask, value: Value) -> bool:
    if ask.conditions:  # an example in whole numbers does not bind the student to them
        return ask.spec.decimals == 0 and is_whole(value)
    is_exact = is_whole(value) or all(isinstance(entry, int | Infinity) for entry in entries(value))
    return is_exact and ask.spec.decimals is None and ask.spec.figures is None


def precision_of(ask: Ask, value: Value) -> Precision | None:
    """How finely a part's value is asked for. None if it is exact. Raises `MathError` if it cannot be asked."""
    answer_type = ANSWER_TYPES[kind_of(ask, value)]
    inexact = answer_type.holds_numbers and is_numeric(value) and (answer_type.axes == 0 or not _is_count(ask, value))
    if inexact and any(map(is_vast, entries(value))):
        raise MathError("Its value is too large for decimals or figures. Ask for a whole number.")
    return ask.precision if inexact else None


def computed_answer(ask: Ask, value: Value, tolerance: Value, graph: Graph) -> AnyAnswer | None:
    """The answer to a part. None for a type that has options or prose, which `worded_answer` makes."""
    answer_type, spec = ANSWER_TYPES[kind_of(ask, value)], ask.spec
    if answer_type.needs:
        return None
    if not answer_type.may_be_infinite and is_numeric(value) and any(isinstance(x, Infinity) for x in entries(value)):
        raise MathError("Its value is infinite, which cannot be typed. Ask for a step after the mask.")
    step = AskedStep(value, precision_of(ask, value), tolerance, tuple(map(str, spec.units)))
    step = replace(step, accept=ask.accept, reject=ask.reject, ends=spec.ends or "", spelling=spec.spelling or "")
    step = replace(step, patterns=tuple(map(str, spec.patterns)))
    if answer_type.control == "formula":
        key = tidy(to_expr(value))
        step = AskedStep(key, symbols=_symbols(ask, key, graph), without=tuple(map(str, spec.without)))
    return answer_type.from_step(step)


def _symbols(ask: Ask, key: Expr, graph: Graph) -> dict[str, Symbol]:
    symbols, using = graph.record.symbols, ask.spec.using
    if not using:
        return symbols
    if missing := [name for name in names_in(key) if name not in using]:
        raise MathError(f"Its value uses `{missing[0]}`, so `using` must list it.")
    sizes = {size for name in using for size in symbols[name].size_names}
    return {name: symbol for name, symbol in symbols.items() if name in using or name in sizes}


def worded_answer(ask: Ask, value: Value, filler: TextFiller, rng: Random) -> AnyAnswer:
    """The answer to a part that has options or prose. The options' order is drawn from `rng`."""
    spec, shuffle = ask.spec, ask.spec.shuffle is not False

    def listed(rows: Rows, shuffle: bool) -> tuple[Option, ...]:
        order = rng.sample(rows.rows, len(rows.rows)) if shuffle else rows.rows
        if shuffle and not ask.before:
            last = [row for row in rows.rows if stays_last(str(row.cells.get("text", "")))]
            order = [*(row for row in order if row not in last), *last]
        return tuple(
            Option(
                row.key,
                _cell(row, "text", ask, filler.question),
                _cell(row, "why", ask, filler.explanation),
                read_credit(row.cells.get("credit")),
            )
            for row in order
        )

    model, *rubric = (filler.explanation(text, ask.bindings) if text else "" for text in (spec.model, *spec.rubric))
    step = AskedStep(value, items=listed(ask.items, False), before=ask.before, model=model, rubric=tuple(rubric))
    is_long = (answer_lines(ask, model) or 0) > _SHORT_ANSWER_LINES
    step = replace(step, rubric_marks=spec.rubric_marks, is_long=is_long)
    while True:
        options = listed(ask.options, shuffle)
        options = _under_own_letters(options) if shuffle and not ask.before else options
        answer = ANSWER_TYPES[kind_of(ask, value)].from_step(replace(step, options=options))
        # The printed order must not be an answer.
        if not (shuffle and ask.before and answer.accepts(tuple(option.key for option in options))):
            return answer


def _under_own_letters(options: tuple[Option, ...]) -> tuple[Option, ...]:
    """An option that is itself a letter, such as blood group B, goes under that letter, so that `B` means one thing."""
    placed = list(options)
    for at in range(len(placed)):
        for own in [own for own, option in enumerate(placed) if option.says(letter(at))][:1]:
            placed[at], placed[own] = placed[own], placed[at]
    return tuple(placed)


def answer_lines(ask: Ask, model: str) -> int | None:
    """The lines in a written part's box: the author's, or else room for the model answer. None for the usual box."""
    if ask.spec.work_lines is not None:
        return ask.spec.work_lines
    displayed = model.count("$$") // 2 + model.count(r"\[") + model.count(r"\\")
    lines = min(len(model) // _LETTERS_PER_LINE + 2 * displayed, _PAGE_LINES)
    return lines if lines > _SHORT_ANSWER_LINES else None


def _cell(row: Row, column: str, ask: Ask, fill: Callable[[Source, dict[str, int]], str]) -> str:
    cell = row.cells.get(column, row.key if column == "text" else "")
    if isinstance(cell, Source):
        return fill(cell, dict(ask.bindings))
    return as_key(cell)

"""One step's working as chains of equalities: formula, numbers put in, stages between, result.

Every side works out, as it is printed, to the result as it is printed.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from qgen.document.blocks import Working
from qgen.engine.formulas import fold, tidy
from qgen.engine.graph import Graph, GraphRecord, Values
from qgen.engine.sigmoid_name import SIGMOID, with_sigmoid_named
from qgen.maths.evaluate import evaluate
from qgen.maths.expression_latex import ExpressionPrinter, Printed, atom
from qgen.maths.formula_values import formula_value
from qgen.maths.notation import value_latex
from qgen.maths.precision import Precision
from qgen.maths.shape_inference import Shapes
from qgen.maths.tree import Call, Expr, Lit, Name, call, is_call, names_in, walk
from qgen.maths.values import Value, is_formula, is_numeric, shape_of, to_expr, with_values
from qgen.maths.worked_lines.digits import PrintedValue, listed, numerals
from qgen.maths.worked_lines.one_entry import SpeltEntry, spelt_entry
from qgen.maths.worked_lines.sides import FilledSide, SideLayout, filled, is_compound, make_side, printable, true_side
from qgen.maths.worked_lines.stages import TABLE_READS, ByShape, stages_of

_COLUMN = re.compile(r"\\begin\{bmatrix\}([^&]*?)\\end\{bmatrix\}")
_LEAST_DIGITS = 3
_MOST_CELLS = 4
_names = lru_cache(maxsize=4096)(names_in)


def working_lines(
    graph: Graph, step: str, values: Values, precision: Precision, asked: bool, *, brief: bool = False
) -> tuple[Working, ...]:
    """The step's line of working and, after that of a large step, a line that works one entry in full.

    An asked step ends at the precision asked for. `brief` is for a step like one that was just shown: it does not
    write its matrices out again. A step that only picks an option or a cell has no lines.
    """
    lines, notation = _step_lines(graph, step, values, precision, asked, brief), graph.record.notation
    if SIGMOID not in notation:
        return lines
    return tuple(
        Working(
            line.subject, tuple(tuple(with_sigmoid_named(piece, notation) for piece in side) for side in line.sides)
        )
        for line in lines
    )


def _step_lines(
    graph: Graph, step: str, values: Values, precision: Precision, asked: bool, brief: bool
) -> tuple[Working, ...]:
    value, expr, subject = values[step], graph.steps[step], graph.latex(step)
    if is_formula(value):
        return (_formula_working(graph, step, values),)
    reads = graph.reads(step)
    if constants := [name for name in reads if name in graph.formulas and _is_constant(values.get(name))]:
        values = {**values, **{name: evaluate(values[name], {}) for name in constants}}
    if shape_of(value) and str in map(type, value.flat):
        return ()  # options' keys, picked entry by entry
    if not is_numeric(value) and not shape_of(value):
        return _words_working(graph, step, values)
    shown = precision if precision.digits >= _LEAST_DIGITS else Precision(_LEAST_DIGITS, precision.significant)
    result = numerals(value, precision if asked else shown, asked=asked)
    if is_call(expr, "subs"):
        return (_chain(subject, _substituted_sides(graph, expr, values, shown, result), _last(result)),)
    return _computed_lines(graph, step, ByShape(values, reads), shown, result, brief)


def _computed_lines(
    graph: Graph, step: str, shaped: ByShape, shown: Precision, result: PrintedValue, brief: bool
) -> tuple[Working, ...]:
    expr, values = graph.steps[step], shaped.values
    stages = stages_of(expr, shaped)
    formula = _in_notation(graph, expr, values) if graph.reads(step) else None
    numbers = None
    is_repeat = brief and stages.later and not stages.hides_arithmetic
    if stages.numbers and not (is_repeat and _holds_matrix(stages.numbers, values)):
        if not stages.hides_arithmetic:
            numbers = true_side(stages.numbers, values, graph.steps, shown, result)
        if not numbers and (entry := spelt_entry(expr, values, graph.steps)):
            return _lines_by_entry(graph, step, values, formula, entry, shown, result)
    later = [true_side(side, values, graph.steps, shown, result) for side in stages.later]
    return (_chain(graph.latex(step), [formula, numbers, *later], _last(result)),)


def _lines_by_entry(
    graph: Graph,
    step: str,
    values: Values,
    formula: FilledSide | None,
    entry: SpeltEntry,
    shown: Precision,
    result: PrintedValue,
) -> tuple[Working, ...]:
    subject, number = graph.latex(step), result.items[entry.place]
    own = PrintedValue((), [number], number.is_exact)
    stages = stages_of(entry.expr, ByShape(entry.values, names_in(entry.expr)))
    layouts = filter(None, (stages.numbers, *stages.later))
    sides = [true_side(layout, entry.values, entry.rounded, shown, own) for layout in layouts]
    if not result.shape:
        return (_chain(subject, [formula, *sides], _last(result)),)
    cells = _cells(graph.steps[step])
    if sum(map(is_compound, cells)) > _MOST_CELLS:  # as after `each`: one entry's formula stands for them all
        formula = None
        if len(cells) == len(result.items):
            sides.insert(0, _in_notation(graph, cells[entry.place], values))
    entry_line = _chain(_entry_latex(subject, entry.place, result.shape), sides, _last(own))
    return _chain(subject, [formula], _last(result)), entry_line


def _is_constant(formula: Value) -> bool:
    return is_formula(formula) and not names_in(formula)


def _cells(expr: Expr) -> list[Expr]:
    return [cell for item in expr.args for cell in _cells(item)] if is_call(expr, "list") else [expr]


def _holds_matrix(side: SideLayout, values: Values) -> bool:
    return any(len(shape_of(values[name])) > 1 for slot in side.slots for name in names_in(slot))


def _last(result: PrintedValue) -> FilledSide:
    return FilledSide(result.pieces(), result.is_exact)


def _chain(subject: str, sides: Iterable[FilledSide | None], last: FilledSide) -> Working:
    """A side that repeats another is left out, and one next to rounded numbers gets the sign ≈."""
    seen = {subject, " ".join(last.pieces)}
    kept = []
    for side in sides:
        if side and side.pieces and (text := " ".join(side.pieces)) not in seen:
            seen.add(text)
            kept.append(side)
    printed, was_exact = [], True
    for pieces, is_exact in (*kept, last):
        first, *rest = pieces or (r"\cdots",)
        printed.append((first if is_exact and was_exact else rf"\approx {first}", *rest))
        was_exact = is_exact
    return Working(subject, tuple(printed))


def _in_notation(graph: Graph, expr: Expr, values: Values) -> FilledSide:
    """The expression in the question's names, with what it reads from a table put in."""
    side = _named_side(_notation_alone(graph), expr, ByShape(values, _names(expr)))
    if not side.slots:
        return FilledSide(side.pieces)
    cells = (evaluate(slot, values) for slot in side.slots)
    return filled(side, [numerals(cell, None) for cell in cells])


@lru_cache(maxsize=4096)
def _notation_alone(graph: Graph) -> Graph:
    """It is equal for draws that differ only in their options, as their graphs are not."""
    return Graph(GraphRecord({}, notation=graph.record.notation))


@lru_cache(maxsize=4096)
def _named_side(notation: Graph, expr: Expr, shaped: ByShape) -> SideLayout:
    return make_side(expr, lambda node: is_call(node, *TABLE_READS), shaped.values, notation.latex)


def _entry_latex(subject: str, place: int, shape: tuple[int, ...]) -> str:
    printer = ExpressionPrinter(lambda node, _: atom(subject) if isinstance(node, Name) else None, lambda _: 0)
    position = (Lit(int(index) + 1) for index in np.unravel_index(place, shape))
    return printer.print(call("entry", Name(""), *position)).latex


def _substituted_sides(
    graph: Graph, expr: Call, values: Values, shown: Precision, result: PrintedValue
) -> list[FilledSide | None]:
    """A formula, and then the formula with numbers for its symbols."""
    formula, *pairs = (evaluate(arg, values) for arg in expr.args)
    formula, numbers = tidy(to_expr(formula)), dict(zip(pairs[::2], pairs[1::2], strict=True))
    rounded = {
        symbol
        for symbol, source in zip(numbers, expr.args[2::2], strict=False)
        if is_compound(source) or not graph.steps.keys().isdisjoint(names_in(source))
    }
    # The bare formula equals the step only where the question itself gives the symbols these values.
    stated = expr if any(isinstance(value, Lit) for value in expr.args[2::2]) else formula
    put_in = stages_of(formula, ByShape(numbers, names_in(formula))).numbers
    return [
        _formula_side(stated, graph),
        put_in and true_side(put_in, numbers, rounded, shown, result),
    ]


def _words_working(graph: Graph, step: str, values: Values) -> tuple[Working, ...]:
    expr, value = graph.steps[step], values[step]
    is_made = isinstance(expr, Call) and expr.op not in ("list", "where") and not isinstance(value, bool)
    if not is_made or any(is_call(node, *TABLE_READS) for node in walk(expr)):
        return ()
    words = listed([(value_latex(word),) for word in value]) if isinstance(value, tuple) else (value_latex(value),)
    formula = _in_notation(graph, expr, values)
    return (_chain(graph.latex(step), [formula], FilledSide(words)),)


def as_shape(working: Working) -> Working:
    """The line with each column of sizes written as people write a shape: (4, 45, 200)."""

    def tupled(piece: str) -> str:
        return _COLUMN.sub(lambda column: "(" + column[1].replace(r" \\", ",") + ")", piece)

    return Working(working.subject, tuple(tuple(map(tupled, side)) for side in working.sides))


def _side(printed: Printed) -> FilledSide:
    return FilledSide(printable(printed))


def _formula_printer(graph: Graph, formulas: dict[str, Expr]) -> ExpressionPrinter:
    rank = Shapes(graph.record.symbols, formulas).rank
    return ExpressionPrinter(lambda node, _: atom(graph.latex(node.name)) if isinstance(node, Name) else None, rank)


@lru_cache(maxsize=4096)
def _formula_side(formula: Expr, graph: Graph) -> FilledSide:
    return _side(_formula_printer(graph, {}).print(formula))


@lru_cache(maxsize=4096)
def formula_latex(formula: Expr, graph: Graph) -> str:
    """A formula, tidied, in the graph's notation."""
    return with_sigmoid_named(_formula_printer(graph, {}).print(tidy(formula)).latex, graph.record.notation)


def _formula_working(graph: Graph, step: str, values: Values) -> Working:
    written = graph.record.derivations.get(step, graph.steps[step])
    written = written.args[0] if is_call(written, "exact") else written
    read = tuple((name, formula_value(Name(name), values, graph.steps)) for name in names_in(written) if name in values)
    return _formula_line(graph, step, written, read, values[step])


@lru_cache(maxsize=4096)
def _formula_line(graph: Graph, step: str, written: Expr, read: tuple[tuple[str, Expr], ...], value: Expr) -> Working:
    """Most draws of a template have the same formulas, so their lines are kept."""
    put_in = fold(with_values(written, dict(read)))
    # The formula that `subs` starts from does not equal its result.
    before: tuple[Expr, ...] = () if is_call(written, "subs") else (written, put_in)
    if is_call(written, "diff") and isinstance(written.args[0], Name):
        before = (put_in,)  # as written, it would only repeat the step's name
    printer = _formula_printer(graph, dict(read))
    return _chain(graph.latex(step), [_side(printer.print(side)) for side in before], _side(printer.print(tidy(value))))

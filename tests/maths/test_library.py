"""The contract that every entry of the function library keeps, tried on every mix of some sample arguments."""

import itertools
import re
from collections import Counter
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from random import Random

import mpmath
import msgspec
import numpy as np
import pytest

from qgen.answers.types.formula import Formula
from qgen.checking.printed_working import line_fault
from qgen.document.latex.subset import check_maths
from qgen.engine.graph import Graph, GraphRecord
from qgen.engine.solution.step_working import working_lines
from qgen.maths import library
from qgen.maths.entry_terms import EntryTerm
from qgen.maths.evaluate import evaluate
from qgen.maths.expression_latex import ExpressionPrinter, atom
from qgen.maths.operation import Keyword, Layout
from qgen.maths.operations import CONSTANTS, FUNCTIONS, OPERATIONS
from qgen.maths.parse import parse
from qgen.maths.precision import Precision
from qgen.maths.shape_inference import Shapes
from qgen.maths.shape_rules import Misfit, depends_on_values
from qgen.maths.symbolic import to_sympy
from qgen.maths.symbols import Symbol
from qgen.maths.traced import Kind, Tape, Traced, untraced
from qgen.maths.tree import Call, Expr, Lit, Name, names_in
from qgen.maths.values import MathError, entries, is_formula, is_numeric, map_entries, shape_of
from qgen.maths.worked_lines.one_entry import spelt_entry
from tests.answers.test_formula import verdict

RANDOM = Random(3)
SHAPES = {"x": (), "y": (), "u": (4,), "v": (4,), "k": (2,), "A": (4, 4), "B": (2, 4), "K": (2, 2), "T": (2, 4, 4)}
SHAPES |= {"w": (3,), "z": (3,)}
VALUES = {
    name: map_entries(lambda _: RANDOM.uniform(0.1, 0.9), np.empty(shape) if shape else 0)
    for name, shape in SHAPES.items()
}
VALUES |= {"sentence": "to be or not", "keys": ("a", "b", "a", "c"), "key": "a", "formula": parse("2 * a")}
SYMBOLS = {name: Symbol("real", name, tuple(map(Lit, shape))) for name, shape in SHAPES.items()}
SAMPLES = [*map(Name, VALUES), Lit(1), Lit(2)]
KEYWORDS = {"axis": ("0", "-1", "[0, 1]"), "keepdims": ("true",), "by": ("[1, 2, 2, 1]",), "value": ("x",)}


@cache
def calls(name):
    """Calls of the operation that have a value, with it."""
    entry = OPERATIONS[name]
    counts = range(entry.least, max(entry.least, min(2, entry.arity[1] or 2)) + 1)
    mixes = [args for count in counts for args in itertools.product(SAMPLES, repeat=count)]
    found = [*with_values(Call(name, args) for args in mixes)]
    found = Random(0).sample(found, min(60, len(found)))
    options = [
        Call(f"{keyword}=", (parse(text),)) for keyword in entry.keywords for text in KEYWORDS.get(keyword, ("1", "2"))
    ]
    return [*found, *with_values(Call(name, (*expr.args, option)) for expr, _ in found[:20] for option in options)]


def with_values(exprs):
    for expr in exprs:
        try:
            yield expr, evaluate(expr, VALUES)
        except MathError:
            continue


def numeric_calls(name):
    return [(expr, value) for expr, value in calls(name) if is_numeric(value) and set(names_in(expr)) <= set(SHAPES)]


def floats(value):
    return [float(entry) for entry in entries(value)]


each_operation = pytest.mark.parametrize("name", OPERATIONS)


@each_operation
def test_it_has_a_value_a_cost_a_notation_and_a_stored_form(name):
    assert calls(name), "no sample argument suits it: add one"
    printer = ExpressionPrinter(
        lambda node, _: atom(node.name) if isinstance(node, Name) else None,
        lambda node: len(shape_of(evaluate(node, VALUES))),
    )
    for expr, value in calls(name)[:: 1 + len(calls(name)) // 12]:
        assert msgspec.json.decode(msgspec.json.encode(expr), type=Expr) == expr
        if name in CONSTANTS or not isinstance(value, Keyword):
            is_free = OPERATIONS[name].rearranges or not is_numeric(value) or not shape_of(value)
            assert OPERATIONS[name].work(*(evaluate(arg, VALUES) for arg in expr.args)) >= (0 if is_free else 1), expr
            check_maths(printer.print(expr).latex)


@each_operation
def test_its_shape_rule_gives_the_shape_of_its_value(name):
    agreed = 0
    for expr, value in calls(name):
        try:
            shape = Shapes(SYMBOLS).of(expr)
        except Misfit:
            continue
        assert tuple(length.generic for length in shape) == shape_of(value), expr
        agreed += 1
    assert agreed or OPERATIONS[name].shape is depends_on_values


@each_operation
def test_a_trace_finds_its_value_and_its_slopes(name):
    for expr, value in numeric_calls(name)[::3]:
        tape = Tape()
        known = {used: map_entries(partial(tape.record, kind=Kind.OTHER), VALUES[used]) for used in names_in(expr)}
        traced = evaluate(expr, known, tape.given)
        assert [float(untraced(entry)) for entry in entries(traced)] == pytest.approx(floats(value)), expr
        if known:
            moved = names_in(expr)[0]
            slopes = dict.fromkeys((entry.position for entry in entries(known[moved])), 1.0)
            for position, node in enumerate(tape.nodes):
                if node.inputs:
                    slopes[position] = sum(slopes.get(source, 0) * slope for source, slope in node.inputs)
            ours = [slopes.get(entry.position, 0) if isinstance(entry, Traced) else 0 for entry in entries(traced)]
            above, below = (evaluate(expr, VALUES | {moved: VALUES[moved] + by}) for by in (1e-6, -1e-6))
            nudged = [(a - b) / 2e-6 for a, b in zip(floats(above), floats(below), strict=True)]
            assert ours == pytest.approx(nudged, rel=1e-3, abs=1e-4), expr


@each_operation
def test_it_takes_high_precision_numbers(name):
    precise = {used: map_entries(mpmath.mpf, VALUES[used]) for used in SHAPES}
    for expr, value in numeric_calls(name)[::5]:
        assert floats(evaluate(expr, precise, mpmath.mpf)) == pytest.approx(floats(value)), expr


@each_operation
def test_a_spelt_out_entry_has_that_entrys_value(name):
    for expr, value in numeric_calls(name)[::2]:
        if entry := spelt_entry(expr, VALUES, ()):
            assert not any(isinstance(number, EntryTerm) for number in entry.values.values())
            assert float(evaluate(entry.expr, entry.values)) == pytest.approx(floats(value)[entry.place]), expr


@pytest.mark.parametrize(
    "name", [name for name in OPERATIONS if name not in ("slice", "subs") and not name.endswith("=")]
)
def test_its_working_is_true_as_printed(name):
    for expr, value in calls(name)[:: 1 + len(calls(name)) // 15]:
        if not is_formula(value) and "formula" not in names_in(expr):
            graph = Graph(GraphRecord({"result": expr} | {used: Lit(0) for used in SHAPES}))
            lines = working_lines(graph, "result", VALUES | {"result": value}, Precision(), asked=False)
            for position, line in enumerate(lines):
                for piece in (piece for side in line.sides for piece in side):
                    check_maths(piece)
                assert not (is_numeric(value) and line_fault(line, not position and bool(names_in(expr)))), expr


@pytest.mark.parametrize("name", [name for name, entry in OPERATIONS.items() if entry.sympy])
def test_sympy_agrees_with_it(name):
    on_numbers = [(expr, value) for expr, value in numeric_calls(name) if set(names_in(expr)) <= {"x", "y"}]
    assert on_numbers
    for (expr, _), at in itertools.product(on_numbers[:4], (VALUES, {"x": -1.7, "y": 2.6}, {"x": 2.6, "y": -1.7})):
        with suppress(MathError):
            value, form = evaluate(expr, at), to_sympy(expr)
            assert float(form.subs({symbol: at[symbol.name] for symbol in form.free_symbols})) == pytest.approx(value)


@pytest.mark.parametrize("name", [name for name, entry in FUNCTIONS.items() if entry.takes(1) and not entry.decides])
def test_it_has_no_jump_unless_it_decides(name):
    for at in (-1.0, -0.5, 0.0, 0.5, 1.0):
        with suppress(MathError):
            sides = [evaluate(Call(name, (Name("x"),)), {"x": at + by}) for by in (-1e-9, 0, 1e-9)]
            if is_numeric(sides[0]):
                assert floats(sides[0]) == pytest.approx(floats(sides[2]), abs=1e-6)


def test_no_two_entries_share_a_name():
    modules = (import_module(f"{library.__name__}.{found.name}") for found in iter_modules(library.__path__))
    kinds = ("FUNCTIONS", "CONSTANTS", "OPERATORS")
    names = Counter(entry.name for module in modules for kind in kinds for entry in getattr(module, kind, ()))
    assert set(names.values()) == {1}
    assert names.keys() <= OPERATIONS.keys()


@pytest.mark.parametrize("name", [name for name, entry in OPERATIONS.items() if entry.definition])
def test_its_definition_has_its_value(name):
    at = {"x": VALUES["u"]}
    assert floats(evaluate(parse(OPERATIONS[name].definition), at)) == pytest.approx(
        floats(evaluate(Call(name, (Name("x"),)), at))
    )


@pytest.mark.parametrize("name", [name for name, entry in FUNCTIONS.items() if entry.least == 1])
def test_a_formula_may_be_typed_as_the_solution_prints_it(name):
    """At worst a person looks. The key is doubled, since `tanh(x)` alone is asked to be written out."""
    printer = ExpressionPrinter(
        lambda node, _: atom(node.name) if isinstance(node, Name) else None, lambda node: Shapes(SYMBOLS).rank(node)
    )
    for expr in (expr for expr, _ in numeric_calls(name) if expr.args in [(Name(one),) for one in "xkK"]):
        answer = Formula(Call("mul", (Lit(2), expr)), SYMBOLS)
        if not answer.problem():
            is_named = not isinstance(FUNCTIONS[name].notation, Layout)
            assert verdict(answer, printer.print(answer.key).latex) in ("right", "right" if is_named else "review")


def test_the_reference_lists_every_function_and_keyword():
    page = (Path(__file__).parents[2] / "docs" / "functions.md").read_text(encoding="utf-8")
    words = [*FUNCTIONS, *CONSTANTS, *(keyword for entry in FUNCTIONS.values() for keyword in entry.keywords)]
    assert [word for word in words if not re.search(rf"[`( ]{word}[`(=]", page)] == []


def test_every_operation_of_a_format_1_key_is_still_there():
    stored = """add sub mul matmul div floordiv mod pow neg lt le gt ge eq ne and or not list entry lookup key_where
        keys_where exp log log10 sqrt sin cos sinh cosh sech tanh sigmoid relu softmax abs sign floor ceil round clip
        where sum prod mean max min argmax argmin all any binomial len shape zeros ones eye transpose outer diag concat
        norm matrix_power det spectral_radius sigma_max subs expand factor simplify"""
    assert set(stored.split()) <= OPERATIONS.keys()

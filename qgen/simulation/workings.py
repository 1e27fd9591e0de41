"""A part's working as a student might type it, line by line, with or without one fault in it."""

from collections.abc import Iterator
from math import inf
from random import Random
from typing import Literal, NamedTuple

from qgen.grading.explaining.causes import changed_at, nodes_with_paths
from qgen.grading.explaining.luck import as_floats
from qgen.grading.explaining.number_slips import digits_swapped, with_entry
from qgen.grading.explaining.own_work import OwnWork
from qgen.grading.explaining.slip_catalogue import catalogue_for
from qgen.grading.explaining.steps_to_part import StepsToPart
from qgen.maths.evaluate import evaluate
from qgen.maths.notation import GREEK
from qgen.maths.operations import OPERATIONS
from qgen.maths.precision import Precision, exact_text
from qgen.maths.text import expr_text
from qgen.maths.tree import Call, Expr, Lit, Name, is_call, names_in, rewrite, walk
from qgen.maths.values import MathError, Value, entries, is_numeric, map_entries, shape_of, to_expr

FaultKind = Literal["arithmetic", "miscopied", "method"]
_MOST_LINES = 12
_LIKELY_SLIPS = 12
_OWN_NAMES = ("u", "v", "w", "p", "q", "r", "s", "z", "A", "B", "temp", "k1", "k2")


class TypedWorking(NamedTuple):
    lines: list[str]
    value: Value
    """What the last line ends with."""
    faulty_line: int | None


def typed_working(
    work: OwnWork, to_part: StepsToPart, precision: Precision | None, rng: Random, fault: FaultKind | None = None
) -> TypedWorking | None:
    """Some lines are skipped, out of order or in other names. None if the steps cannot be written with that fault."""
    steps = [name for name, expr in to_part.steps.items() if _has_arithmetic(expr)]
    values, names = dict(to_part.values), (*to_part.inputs, *to_part.steps)
    if (
        not 0 < len(steps) <= _MOST_LINES
        or to_part.step not in steps
        or not all(map(_is_finite, map(values.get, names)))
    ):
        return None
    if any(is_call(node, "where", "floordiv") for name in steps for node in walk(to_part.steps[name])):
        return None  # these are said in words
    faulty = rng.choice(steps) if fault else None
    own_names = dict(zip(steps, rng.sample(_OWN_NAMES, len(steps)), strict=True))
    label = rng.choice([_label] * 2 + [lambda name: f"{own_names[name]} = ", lambda _: ""])
    kept = Precision(max(work.question.working_figures or 0, 5), significant=True)
    lines = {}
    try:
        for name, expr in to_part.steps.items():
            if name == faulty and fault == "method":
                expr = rng.choice(catalogue_for(work).within([name])[:_LIKELY_SLIPS]).changes[name]
            written = _with_numbers(expr, values)
            if name == faulty and not _has_arithmetic(written):
                return None  # a bare number is no line of working
            if name == faulty and fault == "miscopied":
                written = rng.choice(list(_miscopied(written)))
            value = evaluate(written, {})
            if shape_of(value) != shape_of(values[name]) or not _is_finite(value):
                return None
            sides = [written, *([half] if rng.random() < 0.3 and (half := _half_worked(written, kept)) else [])]
            if name == faulty and fault == "arithmetic":
                value = misworked(value, precision, rng)
            values[name] = _rounded(value, precision if precision and name == to_part.step else kept)
            if name in steps and (name in (faulty, to_part.step) or rng.random() < 0.85):
                texts = [*(expr_text(side, _rank) for side in sides), _text(values[name])]
                lines[name] = label(name) + " = ".join(dict.fromkeys(texts))
    except (MathError, IndexError, OverflowError):
        return None
    *order, last = lines
    if rng.random() < 0.15:
        rng.shuffle(order)
    order.append(last)
    return TypedWorking([lines[name] for name in order], values[last], order.index(faulty) if faulty else None)


def misworked(value: Value, precision: Precision | None, rng: Random) -> Value:
    """The value with an error in one entry, such as a slip in arithmetic makes."""
    unlucky = rng.choice([at for at, entry in enumerate(entries(value)) if abs(entry) != inf] or [0])
    number = entries(value)[unlucky]
    if type(number) is int or precision is None:
        return with_entry(value, unlucky, number + rng.choice([1, 2, 10, 100]))
    if rng.random() < 0.25 and abs(number) > 20 * precision.unit(number):
        return with_entry(value, unlucky, -number)
    return with_entry(value, unlucky, number + rng.choice([-1, 1]) * rng.randint(40, 300) * precision.unit(number))


def _label(name: str) -> str:
    """A student does not know the template's longer names."""
    return f"{name} = " if all(len(word) <= 2 or word in GREEK for word in name.split("_")) else ""


def _is_finite(value: Value) -> bool:
    return bool(as_floats(value, shape_of(value)))


def _has_arithmetic(expr: Expr) -> bool:
    return isinstance(expr, Call) and (not OPERATIONS[expr.op].rearranges or any(map(_has_arithmetic, expr.args)))


def _with_numbers(expr: Expr, values: dict[str, Value]) -> Expr:
    if isinstance(expr, Name) or (not _has_arithmetic(expr) and names_in(expr)):
        if not is_numeric(value := evaluate(expr, values)):
            raise MathError("A setting or a word cannot be written as numbers.")
        return to_expr(map_entries(lambda x: x if type(x) is int else float(x), value))
    return Call(expr.op, tuple(_with_numbers(arg, values) for arg in expr.args)) if isinstance(expr, Call) else expr


def _half_worked(expr: Expr, kept: Precision) -> Expr | None:
    """With each product and power worked out."""

    def worked(node: Expr) -> Expr:
        return to_expr(_rounded(evaluate(node, {}), kept)) if is_call(node, "mul", "matmul", "pow") else node

    half = rewrite(expr, worked)
    return half if _has_arithmetic(half) else None


def _miscopied(expr: Expr) -> Iterator[Expr]:
    for path, node in nodes_with_paths(expr):
        if isinstance(node, Lit) and type(node.value) in (int, float):
            for copy in [*digits_swapped(node.value)[:1], *([-node.value] if node.value < 0 else [])]:
                yield changed_at(expr, path, lambda _, copy=copy: Lit(copy))


def _rounded(value: Value, precision: Precision) -> Value:
    return map_entries(lambda entry: entry if type(entry) is int else precision.round(entry), value)


def _rank(expr: Expr) -> int:
    return len(shape_of(evaluate(expr, {})))


def _text(value: Value) -> str:
    return f"[{', '.join(map(_text, value))}]" if shape_of(value) else exact_text(value)

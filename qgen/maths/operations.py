"""The function library: each operation's value, arity and notation, in one row.

`key.json` stores graphs in these operations, so an operation's name and meaning never change.
"""

import math
import operator
from collections.abc import Callable
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from qgen.maths import arrays, scalars
from qgen.maths.arrays import entrywise
from qgen.maths.traced import Traced, untraced
from qgen.maths.tree import Expr
from qgen.maths.values import MathError, Value, as_key, entries, map_entries, shape_of, to_expr


class Binding(IntEnum):
    LOGIC = 1
    COMPARISON = 2
    SUM = 3
    PRODUCT = 4
    POWER = 5
    ATOM = 6


class Infix(NamedTuple):
    latex: str
    binding: Binding


class Prefix(NamedTuple):
    """A name followed by its arguments in brackets."""

    latex: str


class Pattern(NamedTuple):
    """LaTeX in which `#1`, `#2` stand for the arguments."""

    latex: str


class Operation(NamedTuple):
    apply: Callable[..., Value]
    least: int
    most: int | None
    notation: Infix | Prefix | Pattern | None = None
    """None prints the operation's own name as a prefix."""


def _arithmetic(function: Callable[[Any, Any], Value]) -> Callable[[Value, Value], Value]:
    def apply(a: Value, b: Value) -> Value:
        if isinstance(a, str | tuple) or isinstance(b, str | tuple):
            raise MathError("Arithmetic needs numbers, but this is text or a table row.")
        return function(a, b)

    return apply


def _compare(holds: Callable[[Any, Any], bool], latex: str) -> Operation:
    return Operation(entrywise(scalars.comparison(holds), 2), 2, 2, Infix(latex, Binding.COMPARISON))


def _where(test: Any, yes: Any, no: Any) -> Any:
    return scalars.as_rival(yes if untraced(test) else no, yes, no)


def _lookup(key: Value, *pairs: Value) -> Value:
    return pairs[2 * pairs[::2].index(str(untraced(key))) + 1]


def _keys_where(keys: tuple[str, ...], holds: Value) -> tuple[str, ...]:
    if isinstance(holds, str | tuple):
        return tuple(sorted((holds,) if isinstance(holds, str) else holds))
    return tuple(sorted(key for key, flag in zip(keys, entries(holds), strict=True) if untraced(flag)))


def _key_where(keys: tuple[str, ...], holds: Value) -> str:
    if not shape_of(holds) and not isinstance(holds, tuple):
        return as_key(untraced(holds))
    if len(found := _keys_where(keys, holds)) != 1:
        raise MathError(f"A choice needs exactly one option that holds, and this draw has {len(found)}.")
    return found[0]


def _binomial(n: Value, k: Value) -> Value:
    if untraced(n) > 10_000:
        raise MathError("binomial takes numbers up to 10,000.")
    count = math.comb(untraced(n), untraced(k))
    return n.stepped(count, math.inf) if isinstance(n, Traced) else count


def _subs(formula: Expr, *pairs: Value) -> Value:
    from qgen.maths.evaluate import evaluate

    return evaluate(to_expr(formula), dict(zip(pairs[::2], pairs[1::2], strict=True)))


def _same(value: Value) -> Value:
    return value


_largest, _smallest = arrays.extreme(max), arrays.extreme(min)
_divide = entrywise(scalars.divide, 2)
_floor_divide = entrywise(scalars.floor_divide, 2)
_above = scalars.comparison(operator.gt)

OPERATORS: dict[str, Operation] = {
    "add": Operation(_arithmetic(operator.add), 2, 2, Infix("+", Binding.SUM)),
    "sub": Operation(operator.sub, 2, 2, Infix("-", Binding.SUM)),
    "mul": Operation(_arithmetic(operator.mul), 2, 2),
    "matmul": Operation(operator.matmul, 2, 2),
    "div": Operation(_divide, 2, 2, Pattern(r"\frac{#1}{#2}")),
    "floordiv": Operation(_floor_divide, 2, 2, Pattern(r"\left\lfloor \frac{#1}{#2} \right\rfloor")),
    "mod": Operation(lambda a, b: a - b * _floor_divide(a, b), 2, 2, Infix(r"\operatorname{mod}", Binding.PRODUCT)),
    "pow": Operation(entrywise(scalars.power, 2), 2, 2),
    "neg": Operation(operator.neg, 1, 1),
    "lt": _compare(operator.lt, "<"),
    "le": _compare(operator.le, r"\le"),
    "gt": _compare(operator.gt, ">"),
    "ge": _compare(operator.ge, r"\ge"),
    "eq": _compare(operator.eq, "="),
    "ne": _compare(operator.ne, r"\ne"),
    "and": Operation(entrywise(lambda a, b: bool(a and b), 2), 2, 2, Infix(r"\text{ and }", Binding.LOGIC)),
    "or": Operation(entrywise(lambda a, b: bool(a or b), 2), 2, 2, Infix(r"\text{ or }", Binding.LOGIC)),
    "not": Operation(entrywise(operator.not_), 1, 1),
    "list": Operation(arrays.literal, 1, None),
    "entry": Operation(arrays.entry, 2, 3),
    "lookup": Operation(_lookup, 3, None),
    "key_where": Operation(_key_where, 2, 2),
    "keys_where": Operation(_keys_where, 2, 2),
}
"""What syntax and tables turn into. An author cannot call these by name."""

IDENTITIES = ("expand", "factor", "simplify")
"""Functions that change how a formula is printed, never its value."""

FUNCTIONS: dict[str, Operation] = {
    "exp": Operation(entrywise(scalars.exp), 1, 1, Prefix(r"\exp")),
    "log": Operation(entrywise(scalars.log), 1, 1, Prefix(r"\ln")),
    "log10": Operation(entrywise(scalars.log10), 1, 1, Prefix(r"\log_{10}")),
    "sqrt": Operation(entrywise(scalars.sqrt), 1, 1, Pattern(r"\sqrt{#1}")),
    "sin": Operation(entrywise(scalars.sin), 1, 1, Prefix(r"\sin")),
    "cos": Operation(entrywise(scalars.cos), 1, 1, Prefix(r"\cos")),
    "sinh": Operation(entrywise(scalars.sinh), 1, 1, Prefix(r"\sinh")),
    "cosh": Operation(entrywise(scalars.cosh), 1, 1, Prefix(r"\cosh")),
    "sech": Operation(entrywise(scalars.sech), 1, 1),
    "tanh": Operation(entrywise(scalars.tanh), 1, 1, Prefix(r"\tanh")),
    "sigmoid": Operation(entrywise(scalars.sigmoid), 1, 1, Prefix(r"\sigma")),
    "relu": Operation(lambda x: _largest(x, 0), 1, 1, Prefix(r"\operatorname{ReLU}")),
    "softmax": Operation(arrays.softmax, 1, 1),
    "abs": Operation(abs, 1, 1, Pattern(r"\left| #1 \right|")),
    "sign": Operation(entrywise(lambda x: _above(x, 0 * x) - _above(0 * x, x)), 1, 1),
    "floor": Operation(entrywise(scalars.floor), 1, 1, Pattern(r"\left\lfloor #1 \right\rfloor")),
    "ceil": Operation(entrywise(scalars.ceil), 1, 1, Pattern(r"\left\lceil #1 \right\rceil")),
    "round": Operation(lambda x, *places: map_entries(lambda item: scalars.rounded(item, *places), x), 1, 2),
    "clip": Operation(lambda x, low, high: _smallest(_largest(x, low), high), 3, 3),
    "where": Operation(entrywise(_where, 3), 3, 3),
    "sum": Operation(arrays.total, 1, 1),
    "prod": Operation(arrays.product, 1, 1),
    "mean": Operation(lambda x: scalars.divide(arrays.total(x), len(entries(x))), 1, 1),
    "max": Operation(_largest, 1, 30, Prefix(r"\max")),
    "min": Operation(_smallest, 1, 30, Prefix(r"\min")),
    "argmax": Operation(arrays.position_of(operator.gt, max), 1, 1),
    "argmin": Operation(arrays.position_of(operator.lt, min), 1, 1),
    "all": Operation(lambda x: all(map(untraced, entries(x))), 1, 1),
    "any": Operation(lambda x: any(map(untraced, entries(x))), 1, 1),
    "binomial": Operation(_binomial, 2, 2, Pattern(r"\binom{#1}{#2}")),
    "len": Operation(len, 1, 1),
    "shape": Operation(lambda x: arrays.literal(*shape_of(x)), 1, 1),
    "zeros": Operation(arrays.filled(0), 1, 2, Pattern(r"\mathbf{0}")),
    "ones": Operation(arrays.filled(1), 1, 2, Pattern(r"\mathbf{1}")),
    "eye": Operation(arrays.eye, 1, 1, Pattern("I")),
    "transpose": Operation(arrays.transpose, 1, 1),
    "outer": Operation(arrays.outer, 2, 2),
    "diag": Operation(arrays.diag, 1, 1),
    "concat": Operation(arrays.concat, 2, None),
    "norm": Operation(arrays.norm, 1, 1, Pattern(r"\left\lVert #1 \right\rVert")),
    "matrix_power": Operation(arrays.matrix_power, 2, 2),
    "det": Operation(arrays.measure(np.linalg.det), 1, 1, Prefix(r"\det")),
    "spectral_radius": Operation(
        arrays.measure(lambda matrix: max(abs(np.linalg.eigvals(matrix)))), 1, 1, Prefix(r"\rho")
    ),
    "sigma_max": Operation(arrays.measure(lambda matrix: np.linalg.norm(matrix, 2)), 1, 1, Prefix(r"\sigma_{\max}")),
    "subs": Operation(_subs, 3, None),
    **dict.fromkeys(IDENTITIES, Operation(_same, 1, 1)),
}

OPERATIONS = OPERATORS | FUNCTIONS

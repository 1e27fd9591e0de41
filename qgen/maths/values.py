"""What an expression evaluates to.

Vectors and matrices are NumPy arrays of Python objects. That keeps integers exact at any size, and lets one
function library serve floats, mpmath numbers and the traced numbers that tolerances come from.
"""

import sys
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias, TypeGuard

import numpy as np

from qgen.errors import QgenError
from qgen.maths.tree import Call, Expr, Lit, names_in, substitute

Value: TypeAlias = Any
"""A number, an array, a truth value, a row's key, a tuple of keys, or (for a formula) an expression."""


class MathError(QgenError):
    """An expression that cannot be parsed or has no value."""


def from_plain(plain: Any) -> Value:
    """A value from its JSON form, in which a matrix is a list of rows."""
    if not isinstance(plain, list | tuple):
        return plain
    if all(isinstance(item, str) for item in plain):
        return tuple(plain)
    return np.array(plain, dtype=object)


def to_plain(value: Value) -> Any:
    if isinstance(value, np.ndarray | tuple):
        return [to_plain(item) for item in value]
    return float(value) if isinstance(value, Fraction) else value


def to_expr(value: Value) -> Expr:
    if is_formula(value):
        return value
    if isinstance(value, np.ndarray):
        return Call("list", tuple(to_expr(item) for item in value))
    if isinstance(value, Fraction):
        whole = Lit(value.numerator)
        return whole if value.denominator == 1 else Call("div", (whole, Lit(value.denominator)))
    return Lit(value)


def with_values(expr: Expr, values: Mapping[str, Value]) -> Expr:
    """The expression with each name that has a value replaced by it."""
    return substitute(expr, {name: to_expr(values[name]) for name in names_in(expr) if name in values})


def as_key(value: Value) -> str:
    """A value as a table's key or cell spells it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def shape_of(value: Value) -> tuple[int, ...]:
    return value.shape if isinstance(value, np.ndarray) else ()


def entries(value: Value) -> list[Any]:
    """The entries row by row; a single number is its own only entry."""
    return value.ravel().tolist() if isinstance(value, np.ndarray) else [value]


def map_entries(function: Callable[[Any], Any], value: Value) -> Value:
    if not isinstance(value, np.ndarray):
        return function(value)
    return np.array([function(entry) for entry in value.flat], dtype=object).reshape(value.shape)


def is_formula(value: Value) -> TypeGuard[Expr]:
    return isinstance(value, Expr)


def is_numeric(value: Value) -> bool:
    first = value.flat[0] if isinstance(value, np.ndarray) else value
    return isinstance(first, int | float | Fraction) and not isinstance(first, bool)


def is_vast(number: Any) -> bool:
    """Whether it is an exact number that no float can hold."""
    return type(number) in (int, Fraction) and abs(number) > sys.float_info.max


def is_whole(value: Value) -> bool:
    """Whether it was computed in integers alone. A float that happens to be 2.0 is not whole."""
    return all(type(entry) is int for entry in entries(value))

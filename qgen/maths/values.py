"""What an expression evaluates to.

Vectors and matrices are NumPy arrays of Python objects. That keeps integers exact at any size, and lets one
function library serve floats, mpmath numbers and the traced numbers that tolerances come from.
"""

import math
import sys
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, TypeAlias, TypeGuard

import numpy as np

from qgen.errors import QgenError
from qgen.maths.tree import Call, Expr, Lit, Name, names_in, substitute

Value: TypeAlias = Any
"""A number, an array, a truth value, a word or row's key, a tuple of those, or (for a formula) an expression."""

MAX_ENTRIES = 10_000
MAX_RANK = 4
MAX_INTEGER_DIGITS = 4000
MAX_INTEGER_BITS = int(MAX_INTEGER_DIGITS * math.log2(10))


class MathError(QgenError):
    """An expression that cannot be parsed or has no value."""


class TooLarge(MathError):
    """An expression that has a value, but one past what qgen computes."""


def _staying_infinite(method: Callable[..., float]) -> Callable[..., Any]:
    def apply(self: float, *others: Any) -> Any:
        if others and isinstance(others[0], np.ndarray):
            return map_entries(lambda other: apply(self, other), others[0])
        result = method(self, *map(float, others))
        return Infinity(result) if math.isinf(result) else result

    return apply


class Infinity(float):
    """The infinity that an author wrote, as in a mask. A plain infinite float is an overflow, and is refused."""

    __slots__ = ()
    __add__ = __radd__ = _staying_infinite(float.__add__)
    __mul__ = __rmul__ = _staying_infinite(float.__mul__)
    __sub__, __rsub__ = _staying_infinite(float.__sub__), _staying_infinite(float.__rsub__)
    __truediv__, __rtruediv__ = _staying_infinite(float.__truediv__), _staying_infinite(float.__rtruediv__)
    __neg__, __abs__ = _staying_infinite(float.__neg__), _staying_infinite(float.__abs__)


def checked(value: Value) -> Value:
    """The value, if no entry has overflowed and all are of a size that can be printed. Else raises `MathError`."""
    for entry in entries(value) if type(value) is np.ndarray else (value,):
        kind = type(entry)
        if kind is float:
            if not math.isfinite(entry):
                raise MathError(_NOT_A_NUMBER if math.isnan(entry) else "The result is too large to hold.")
        elif (kind is int and entry.bit_length() > MAX_INTEGER_BITS) or (
            kind is Fraction and max(abs(entry.numerator), entry.denominator) >> MAX_INTEGER_BITS
        ):
            raise MathError(f"The result has over {MAX_INTEGER_DIGITS:,} digits.")
    return value


_NOT_A_NUMBER = "The result has no value, like 0 * inf. To mask entries, write where(keep, x, -inf)."


def checked_shape(shape: tuple[int, ...]) -> tuple[int, ...]:
    """The shape, if an array may have it. Else raises `MathError`."""
    if len(shape) > MAX_RANK:
        raise MathError(f"An array may have at most {MAX_RANK} axes.")
    if (shape and min(shape) < 1) or math.prod(shape) > MAX_ENTRIES:
        raise MathError(f"Sizes must be positive whole numbers that give at most {MAX_ENTRIES:,} entries.")
    return shape


def describe(value: Value) -> str:
    """What kind of value it is, for a message: "a 2 x 3 matrix"."""
    if isinstance(value, str | tuple):
        return "text"
    if is_formula(value):
        return "a formula"
    match shape_of(value):
        case ():
            return "a number"
        case (length,):
            return f"a vector of {length}"
        case shape:
            return f"a {' x '.join(map(str, shape))} {'matrix' if len(shape) == 2 else 'array'}"


def from_plain(plain: Any) -> Value:
    """A value from its JSON form, in which a matrix is a list of rows."""
    if not isinstance(plain, (list, tuple)):
        return Infinity(plain) if type(plain) is float and math.isinf(plain) else plain
    if not plain or (isinstance(plain[0], str) and all(isinstance(item, str) for item in plain)):
        return tuple(plain)
    array = np.array(plain, dtype=object)
    numbers = entries(array)
    return map_entries(from_plain, array) if math.inf in numbers or -math.inf in numbers else array


def word_array(words: str | tuple[str, ...]) -> Value:
    """Words as an array, so that NumPy can index or compare them."""
    return np.array(words, dtype=object)


def to_plain(value: Value) -> Any:
    """A value's JSON form."""
    if isinstance(value, np.ndarray | tuple):
        return [to_plain(item) for item in value]
    return float(value) if isinstance(value, Fraction) else value


def to_expr(value: Value) -> Expr:
    """An expression that has the value, and that `key.json` can hold."""
    if is_formula(value):
        return value
    if type(value) is Infinity:
        return Call("inf", ()) if value > 0 else Call("neg", (Call("inf", ()),))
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
    """An array's shape, or () for any other value."""
    return value.shape if type(value) is np.ndarray else ()


def entries(value: Value) -> list[Any]:
    """The entries row by row; a single number is its own only entry."""
    return [value] if type(value) is not np.ndarray else (value if value.ndim == 1 else value.ravel()).tolist()


def map_entries(function: Callable[[Any], Any], value: Value) -> Value:
    """`function` of each entry, in the value's shape. A value that is no array is one entry."""
    if type(value) is not np.ndarray:
        return function(value)
    return np.array([*map(function, entries(value))], dtype=object).reshape(value.shape)


_NODES = (Lit, Name, Call)
_NUMBERS = (float, int, Fraction)


def is_formula(value: Value) -> TypeGuard[Expr]:
    """Whether the value is an expression tree."""
    return type(value) in _NODES


def is_numeric(value: Value) -> bool:
    """Whether the value is a number or an array of numbers. Truth values are not."""
    first = value.item(0) if type(value) is np.ndarray else value
    return isinstance(first, _NUMBERS) and type(first) is not bool


def is_vast(number: Any) -> bool:
    """Whether it is an exact number that no float can hold."""
    return type(number) in (int, Fraction) and abs(number) > sys.float_info.max


def is_whole(value: Value) -> bool:
    """Whether it was computed in integers alone. A float that happens to be 2.0 is not whole."""
    return all(type(entry) is int for entry in entries(value))

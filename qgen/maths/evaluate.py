"""The value of an expression."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from qgen.maths.operations import OPERATIONS
from qgen.maths.scalars import MAX_INTEGER_BITS, MAX_INTEGER_DIGITS
from qgen.maths.tree import Call, Expr, Lit, Name
from qgen.maths.values import MathError, Value, entries, is_formula, shape_of

_SIGNS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "matmul": "@", "pow": "**"}


def evaluate(expr: Expr, values: Mapping[str, Value], lift: Callable[[Any], Any] | None = None) -> Value:
    """`lift` turns each literal into the kind of number that `values` holds."""
    if type(expr) is Name:
        try:
            return values[expr.name]
        except KeyError:
            raise MathError(f"`{expr.name}` has no value here.") from None
    if type(expr) is Lit:
        return expr.value if lift is None else lift(expr.value)
    assert type(expr) is Call
    args = []
    for arg in expr.args:  # most are names, and marking a class evaluates millions
        args.append(values[arg.name] if type(arg) is Name and arg.name in values else evaluate(arg, values, lift))
    try:
        return OPERATIONS[expr.op].apply(*args)
    except (ArithmeticError, ValueError, TypeError, AttributeError, IndexError) as error:
        raise MathError(_explain(expr.op, args, error)) from None


def checked(value: Value) -> Value:
    """The value, if every entry is finite and of a size that can be printed."""
    for entry in entries(value):
        kind = type(entry)
        if kind is float:
            if not math.isfinite(entry):
                raise MathError("The result is too large to hold.")
        elif (kind is int and entry.bit_length() > MAX_INTEGER_BITS) or (
            kind is Fraction and max(abs(entry.numerator), entry.denominator) >> MAX_INTEGER_BITS
        ):
            raise MathError(f"The result has over {MAX_INTEGER_DIGITS:,} digits.")
    return value


def describe(value: Value) -> str:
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
            return f"a {' x '.join(map(str, shape))} matrix"


def _explain(op: str, args: list[Value], error: Exception) -> str:
    name = _SIGNS.get(op, op)
    if isinstance(error, ZeroDivisionError):
        return f"`{name}` divides by zero."
    if isinstance(error, OverflowError):
        return f"The result of `{name}` is too large to hold."
    if "domain" in str(error) or "expected a" in str(error):
        return f"`{name}` is not defined for that value."
    return f"`{name}` cannot take {' and '.join(map(describe, args))}."

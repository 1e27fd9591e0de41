"""Functions of single numbers: ints, fractions, floats, mpmath numbers and traced numbers alike."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from qgen.maths.traced import Traced, untraced
from qgen.maths.values import MathError

MAX_INTEGER_DIGITS = 4000
MAX_INTEGER_BITS = int(MAX_INTEGER_DIGITS * math.log2(10))

Scalar = Callable[[Any], Any]


def smooth(name: str, function: Scalar, slope: Callable[[float, float], float]) -> Scalar:
    """A function by mpmath's name for it, its float form, and its derivative from (input, output)."""

    def apply(x: Any) -> Any:
        if isinstance(x, float | int | Fraction):
            return function(x)
        if isinstance(x, Traced):
            y = function(x.value)
            return x.through(y, slope(x.value, y))
        return getattr(x.context, name)(x)

    return apply


exp = smooth("exp", math.exp, lambda x, y: y)
log = smooth("log", math.log, lambda x, y: 1 / x)
log10 = smooth("log10", math.log10, lambda x, y: 1 / (x * math.log(10)))
sqrt = smooth("sqrt", math.sqrt, lambda x, y: 0.5 / y if y else 0.0)
sin = smooth("sin", math.sin, lambda x, y: math.cos(x))
cos = smooth("cos", math.cos, lambda x, y: -math.sin(x))
sinh = smooth("sinh", math.sinh, lambda x, y: math.cosh(x))
cosh = smooth("cosh", math.cosh, lambda x, y: math.sinh(x))
sech = smooth("sech", lambda x: 1 / math.cosh(x), lambda x, y: -y * math.tanh(x))
tanh = smooth("tanh", math.tanh, lambda x, y: 1 - y * y)


def sigmoid(x: Any) -> Any:
    # Spelt out, because most calculators have no such key: the exponential gets rounded too.
    return exp(x) if untraced(x) < -700 else 1 / (1 + exp(-x))


def divide(a: Any, b: Any) -> Any:
    if type(a) is int and type(b) is int:
        return Fraction(a, b)
    return a / b


def power(base: Any, exponent: Any) -> Any:
    plain_base, plain_exponent = untraced(base), untraced(exponent)
    if isinstance(plain_base, int | Fraction) and isinstance(plain_exponent, int | Fraction):
        size = max(abs(plain_base.numerator), plain_base.denominator)
        if size > 1 and abs(Fraction(plain_exponent)) > MAX_INTEGER_BITS / math.log2(size):
            raise MathError(f"A power gives a number of over {MAX_INTEGER_DIGITS:,} digits.")
    result = base**exponent
    if isinstance(untraced(result), complex):
        raise ValueError("math domain error")
    return result


def settled(x: Any) -> Any:
    """A number without its binary noise, so that 0.1 + 0.2 equals 0.3 and floor(0.29 * 100) is 29."""
    x = untraced(x)
    return float(f"{x:.13g}") if isinstance(x, float) else x


def comparison(holds: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def compare(a: Any, b: Any) -> bool:
        if isinstance(a, Traced) and isinstance(b, Traced):
            a.weigh_against(b)
        return holds(settled(a), settled(b))

    return compare


def whole_part(rule: Callable[[Any], int]) -> Scalar:
    """Floor or ceiling."""

    def apply(x: Any) -> Any:
        plain = settled(x)
        if isinstance(x, Traced):
            return x.stepped(rule(plain), abs(plain - round(plain)))
        return rule(plain)

    return apply


floor = whole_part(math.floor)
ceil = whole_part(math.ceil)


def rounded(x: Any, decimals: Any = None) -> Any:
    """Halves round away from zero, as by hand."""
    scale = power(10, untraced(decimals) or 0)
    size = floor(abs(x) * scale + 0.5)
    whole = -size if untraced(x) < 0 else size
    return whole if decimals is None else whole / scale


def floor_divide(a: Any, b: Any) -> Any:
    if isinstance(a, Traced) and type(a.value) is int and type(untraced(b)) is int:
        return a.stepped(a.value // untraced(b), math.inf)
    return floor(divide(a, b))


def as_rival(chosen: Any, *rivals: Any) -> Any:
    """A float if any rival is one, so that an answer's type never depends on which of them wins."""
    return float(chosen) if type(chosen) is int and any(type(r) is float for r in rivals) else chosen

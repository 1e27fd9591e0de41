"""Functions of single numbers: ints, fractions, floats, decimals, mpmath numbers and traced numbers alike."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import reduce
from typing import Any

from qgen.maths.budget import spend
from qgen.maths.traced import Traced, untraced
from qgen.maths.values import MAX_INTEGER_BITS, MAX_INTEGER_DIGITS, MathError, Value, checked, entries

_FRACTION_EFFORT, _TRACED_EFFORT = 40, 40
_LARGEST_SETTING = 10**15

Scalar = Callable[[Any], Any]


def _decimal_exp(x: Decimal) -> Decimal:
    with localcontext() as context:
        context.prec += 10
        return (x / 2**20).exp() ** 2**20  # the series is far shorter near 0


def _decimal_tanh(x: Decimal) -> Decimal:
    with localcontext() as context:
        if -x.adjusted() > context.prec:
            return x
        context.prec += max(0, -x.adjusted())  # the digits that cancel near 0
        decay = _decimal_exp(-2 * abs(x))
        return ((1 - decay) / (1 + decay)).copy_sign(x)


DECIMAL_FUNCTIONS: dict[str, Scalar] = {
    "exp": _decimal_exp,
    "log": Decimal.ln,
    "sqrt": Decimal.sqrt,
    "tanh": _decimal_tanh,
}


def smooth(name: str, function: Scalar, slope: Callable[[float, float], float]) -> Scalar:
    """A function by mpmath's name for it, its float form, and its derivative from (input, output)."""

    def apply(x: Any) -> Any:
        if type(x) is float or isinstance(x, float | int | Fraction):
            return function(x)
        if isinstance(x, Traced):
            y = function(x.value)
            return x.through(y, slope(x.value, y))
        if type(x) is Decimal:
            return DECIMAL_FUNCTIONS[name](x)
        return x.context.log(x, 2) if name == "log2" else getattr(x.context, name)(x)

    return apply


exp = smooth("exp", math.exp, lambda x, y: y)
log = smooth("log", math.log, lambda x, y: 1 / x)
log10 = smooth("log10", math.log10, lambda x, y: 1 / (x * math.log(10)))
log2 = smooth("log2", math.log2, lambda x, y: 1 / (x * math.log(2)))
sqrt = smooth("sqrt", math.sqrt, lambda x, y: 0.5 / y if y else 0.0)
sin = smooth("sin", math.sin, lambda x, y: math.cos(x))
cos = smooth("cos", math.cos, lambda x, y: -math.sin(x))
tan = smooth("tan", math.tan, lambda x, y: 1 + y * y)
asin = smooth("asin", math.asin, lambda x, y: 1 / max(math.cos(y), 1e-8))
acos = smooth("acos", math.acos, lambda x, y: -1 / max(math.sin(y), 1e-8))
atan = smooth("atan", math.atan, lambda x, y: 1 / (1 + x * x))
radians = smooth("radians", math.radians, lambda x, y: math.pi / 180)
degrees = smooth("degrees", math.degrees, lambda x, y: 180 / math.pi)
sinh = smooth("sinh", math.sinh, lambda x, y: math.cosh(x))
cosh = smooth("cosh", math.cosh, lambda x, y: math.sinh(x))
sech = smooth("sech", lambda x: 1 / math.cosh(x), lambda x, y: -y * math.tanh(x))
tanh = smooth("tanh", math.tanh, lambda x, y: 1 - y * y)


def sigmoid(x: Any) -> Any:
    """1 / (1 + exp(-x)), without overflow for a very negative x."""
    # Spelt out, because most calculators have no such key: the exponential gets rounded too.
    return exp(x) if untraced(x) < -700 else 1 / (1 + exp(-x))


def divide(a: Any, b: Any) -> Any:
    """The quotient, which is exact for two whole numbers."""
    if type(a) is int and type(b) is int:
        return Fraction(a, b)
    return a / b


def power(base: Any, exponent: Any) -> Any:
    """The power. Raises `MathError` before it would be too long a number, and `ValueError` if it is complex."""
    if type(exponent) is int and type(base) is float:
        return base**exponent
    plain_base, plain_exponent = untraced(base), untraced(exponent)
    if isinstance(plain_base, int | Fraction) and isinstance(plain_exponent, int | Fraction):
        size = max(abs(plain_base.numerator), plain_base.denominator)
        if size > 1 and max(plain_exponent, -plain_exponent) > MAX_INTEGER_BITS / math.log2(size):
            raise MathError(f"A power gives a number of over {MAX_INTEGER_DIGITS:,} digits.")
    result = base + 1 if type(base) is Decimal and base == exponent == 0 else base**exponent  # decimals refuse 0**0
    if isinstance(untraced(result), complex):
        raise ValueError("math domain error")
    return result


def settled(x: Any) -> Any:
    """A number without its binary noise, so that 0.1 + 0.2 equals 0.3 and floor(0.29 * 100) is 29."""
    x = untraced(x)
    return float(f"{x:.13g}") if isinstance(x, float) else x


def comparison(holds: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    """The test without binary noise. A trace learns how close it was."""

    def compare(a: Any, b: Any) -> bool:
        if isinstance(a, Traced) and isinstance(b, Traced):
            a.weigh_against(b)
        return holds(settled(a), settled(b))

    return compare


def whole_part(rule: Callable[[Any], int]) -> Scalar:
    """The function of one number that rounds it to a whole one by `rule`, which is floor or ceiling."""

    def apply(x: Any) -> Any:
        plain = settled(x)
        if isinstance(x, Traced):
            return x.stepped(rule(plain), abs(plain - round(plain)))
        return rule(plain)

    return apply


floor = whole_part(math.floor)
ceil = whole_part(math.ceil)


def rounded(x: Any, decimals: Any = None) -> Any:
    """The number rounded as by hand, with halves away from zero."""
    scale = power(10, 0 if decimals is None else whole(decimals))
    size = floor(abs(x) * scale + 0.5)
    signed = -size if untraced(x) < 0 else size
    return signed if decimals is None else signed / scale


def floor_divide(a: Any, b: Any) -> Any:
    """The quotient, rounded down. For two whole numbers, rounding in the working cannot tip it."""
    if isinstance(a, Traced) and type(a.value) is int and type(untraced(b)) is int:
        return a.stepped(a.value // untraced(b), math.inf)
    return floor(divide(a, b))


def as_rival(chosen: Any, *rivals: Any) -> Any:
    """A float if any rival is one, so that an answer's type never depends on which of them wins."""
    return float(chosen) if type(chosen) is int and any(type(r) is float for r in rivals) else chosen


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    def among(*numbers: Any) -> Any:
        chosen = pick(numbers, key=untraced)
        if tape := next((number.tape for number in numbers if isinstance(number, Traced)), None):
            winner, *rivals = (tape.given(number) for number in (chosen, *numbers))
            for rival in rivals:
                if type(winner) is type(rival) is Traced and settled(rival) != settled(winner):
                    winner.weigh_against(rival)  # rounding could let it win, and bring its own error along
        return as_rival(chosen, *numbers)

    return among


largest, smallest = _extreme(max), _extreme(min)


def bounded(op: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """The operation, for a long run of it in which an exact number could grow without end."""

    def apply(a: Any, b: Any) -> Any:
        result = op(a, b)
        if type(exact := untraced(result)) is not float:
            spend(effort_of(checked(exact)))
        return result

    return apply


def total(numbers: list[Any]) -> Any:
    """The sum. Truth values count as 1 and 0."""
    return reduce(bounded(operator.add) if Fraction in map(type, numbers) else operator.add, numbers) + 0


def product(numbers: list[Any]) -> Any:
    """The product of one or more numbers."""
    return reduce(bounded(operator.mul), numbers)


def truth(test: Any) -> bool:
    """Whether a condition holds. Raises `MathError` for text, since "no" would count as true."""
    if isinstance(test, str | tuple):
        raise MathError(f"A condition must be true or false, not the text `{test}`. Compare it with something.")
    return bool(untraced(test))


def whole(number: Any) -> int:
    """A size, an axis or another setting as a plain integer. Raises `ValueError` if it is not whole."""
    plain = untraced(number)
    if type(plain) is int:
        return plain
    if abs(plain) > _LARGEST_SETTING:
        raise OverflowError
    if plain != int(plain):
        raise ValueError
    return int(plain)


def wholes(setting: Value) -> tuple[int, ...]:
    """`whole` of one number, or of each in a list."""
    return tuple(map(whole, entries(setting)))


def effort_of(value: Value) -> int:
    """How many ordinary multiplications it costs to multiply by the value's longest or slowest entry."""
    if type(value) is int:
        return 1 + (value.bit_length() >> 8) ** 2
    effort = 1
    for entry in entries(value):
        if type(entry) is float:
            continue
        kind, factor = type(entry), 1
        if kind is Traced:
            entry, factor = entry.value, _TRACED_EFFORT
            kind = type(entry)
        if kind is int:
            factor += (entry.bit_length() >> 8) ** 2
        elif kind is Fraction:
            factor += _FRACTION_EFFORT + ((entry.numerator.bit_length() + entry.denominator.bit_length()) >> 7) ** 2
        if factor > effort:
            effort = factor
    return effort

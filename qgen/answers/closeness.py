"""When a typed number counts as the expected one."""

import math
from collections.abc import Sequence

from qgen.answers.candidates import ANY_SIZE, Candidate, Unreadable, shortened
from qgen.maths.precision import Precision, exact_text
from qgen.maths.scalars import settled
from qgen.maths.values import MathError, Value, shape_of

_MOST_PLACES = 12


def as_float(value: Value) -> float:
    """The value as a float. Whatever is not one finite number gives NaN, which is close to nothing."""
    try:
        number = math.nan if getattr(value, "ndim", 0) else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan
    return number if math.isfinite(number) else math.nan


def as_count(value: Value) -> int | float:
    """An exact integer if the value is whole."""
    if type(value) is int:
        return value
    number = as_float(value)
    return int(value) if number.is_integer() else number


def within(value: Value, key: float, tolerance: float) -> bool:
    """The edge is included, though binary may hold it a hair outside."""
    return abs(as_float(value) - key) <= tolerance * (1 + 1e-9) + abs(key) * 1e-15


def same_count(value: Value, key: int | float) -> bool:
    """Whether a value equals a count. A mistake's key may not be whole, and any rounding of that matches."""
    if type(key) is int:
        return isinstance(value, int | float) and value == key
    number = as_float(value)
    places = next((place for place in range(_MOST_PLACES) if round(number, place) == number), _MOST_PLACES)
    return within(number, key, 0.5 * 10.0**-places)


def moved_tolerance(tolerance: float, old: float, new: float, precision: Precision | None) -> float:
    """The tolerance for the key `new`: as many units in its last place as `tolerance` is in that of `old`."""
    if not precision or not precision.significant:
        return tolerance
    if not new or math.isnan(new) or math.isnan(old):
        return 0.0
    return tolerance / precision.unit(old) * precision.unit(new) if precision.unit(old) else 0.0


def range_text(key: float, tolerance: float, precision: Precision) -> str:
    """The least and greatest accepted numbers at the precision asked for."""
    unit = precision.unit(key)
    low = math.ceil((key - tolerance) / unit - 1e-9) * unit
    high = math.floor((key + tolerance) / unit + 1e-9) * unit
    if low > high:
        return f"{exact_text(key - tolerance)} to {exact_text(key + tolerance)}"
    ends = (precision.text(low), precision.text(high))
    return " to ".join(dict.fromkeys(ends))


def whole_key(number: Value) -> int:
    """A step's value as an integer. Raises `MathError` if it is not whole."""
    if settled(number) % 1:
        raise MathError(f"Its value, {float(number):g}, is not a whole number. Use floor, ceil or round.")
    return int(settled(number))


def by_size(candidates: Sequence[Candidate], keys: Sequence[Value], shape: tuple[int, ...] = ()) -> Candidate:
    """The one meaning that suits the keys' shape and size: 1.248 for `1,248`. Raises `Unreadable` if in doubt."""
    if len(candidates) == 1 and candidates[0].sizes == ANY_SIZE:
        return candidates[0]
    if len(candidates) > 1:
        fitting = [one for one in candidates if _lengths(shape_of(one.value)) == _lengths(shape)]
        candidates = fitting or [one for one in candidates if shape_of(one.value) == shape_of(candidates[0].value)]
    size = max(map(abs, keys))
    suited = {one.shown: one for one in candidates if not (size < one.sizes[0] or size > one.sizes[1])}
    if len(suited) == 1:
        return suited.popitem()[1]
    shown = " or ".join(dict.fromkeys(shortened(one.shown) for one in candidates))
    raise Unreadable(f"it could be {shown}" if " or " in shown else "it is not clear where each number ends")


def _lengths(shape: tuple[int, ...]) -> list[int]:
    return [length for length in shape if length != 1]

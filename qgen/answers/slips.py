"""Errors that any question can have, so no template declares them."""

import math
from collections.abc import Callable, Sequence

from qgen.answers.base import Slip
from qgen.answers.closeness import as_float
from qgen.maths.precision import Precision
from qgen.maths.values import Value

SIGN = Slip("sign", "The size is right, but the sign is wrong.")
TRANSPOSED = Slip("transposed", "This is the transpose of the answer: rows and columns are swapped.")
WRONG_ORDER = Slip("wrong_order", "The numbers are right, but they are in the wrong order.")
REVERSED = Slip("reversed", "This is the right order backwards.")
OPPOSITE = Slip("opposite", "This is the exact opposite of the answer. Check what the question asks for.")


def wrong_shape(found: str, expected: str) -> Slip:
    return Slip("wrong_shape", f"You gave {found}, but the answer is {expected}.")


def wrong_ones(numbers: Sequence[int | str], one: str = "item", several: str = "items") -> str:
    return f"Wrong {one if len(numbers) == 1 else several}: {', '.join(map(str, numbers))}."


def numeric_slip(
    typed: Sequence[Value],
    keys: Sequence[Value],
    precision: Precision | None,
    accepts: Callable[[list[Value]], bool],
) -> Slip | None:
    """The one slip, if any, that explains every entry of a wrong answer."""
    if accepts([-entry for entry in typed]):
        return SIGN
    pairs = [(as_float(entry), as_float(key)) for entry, key in zip(typed, keys, strict=True)]
    if any(math.isnan(entry + key) for entry, key in pairs):
        return None
    entry, key = max(pairs, key=lambda pair: abs(pair[1]))
    if not entry or not key:
        return None
    if precision and _rounded_early(pairs, precision):
        return Slip("too_few_decimals", f"This is rounded too far. Give {precision}.")
    orders = math.log10(abs(entry)) - math.log10(abs(key))
    power = round(orders)
    # Near zero the tolerance spans several digits, so the leading digits must agree too.
    if 0 < abs(power) < 100 and abs(orders - power) < 0.03 and accepts([_shifted(entry, -power) for entry in typed]):
        factor = f"{10 ** abs(power):,}" if abs(power) < 7 else f"10^{abs(power)}"
        size = "large" if power > 0 else "small"
        return Slip("power_of_ten", f"The digits are right, but the value is {factor} times too {size}.")
    return None


def _shifted(entry: Value, power: int) -> Value:
    return entry * 10**power if power > 0 else entry / 10**-power


def _rounded_early(pairs: list[tuple[float, float]], precision: Precision) -> bool:
    coarser = (Precision(digits, precision.significant) for digits in range(1, precision.digits))
    return any(all(entry == fewer.round(key) for entry, key in pairs) for fewer in coarser)

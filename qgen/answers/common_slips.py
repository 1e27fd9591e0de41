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
    """The slip of an answer with another shape than the key. Both shapes are in words, as `a 2 × 3 matrix`."""
    return Slip("wrong_shape", f"You gave {found}, but the answer is {expected}.")


def wrong_ones(numbers: Sequence[int | str], one: str = "item", several: str = "items") -> str:
    """A sentence that lists what is wrong, as `Wrong items: 1, 3.`"""
    return f"Wrong {one if len(numbers) == 1 else several}: {', '.join(map(str, numbers))}."


def numeric_slip(
    typed: Sequence[Value], keys: Sequence[Value], precision: Precision | None, accepts: Callable[[list[Value]], bool]
) -> Slip | None:
    """The one slip, if any, that explains every entry of a wrong answer."""
    if accepts([-entry for entry in typed]):
        return SIGN
    pairs = [(as_float(entry), as_float(key)) for entry, key in zip(typed, keys, strict=True)]
    entry, key = max(pairs, key=lambda pair: abs(pair[1]))
    if entry and key and not any(math.isnan(sum(pair)) for pair in pairs):
        coarser = (Precision(n, precision.significant) for n in range(1, precision.digits)) if precision else ()
        if any(all(one == fewer.round(exact) for one, exact in pairs) for fewer in coarser):
            return Slip("too_few_decimals", f"This is rounded too far. Give {precision}.")
        orders = math.log10(abs(entry)) - math.log10(abs(key))
        power = abs(round(orders))
        # Near zero the tolerance spans several digits, so the leading digits must agree too.
        is_shifted = 0 < power < 100 and abs(abs(orders) - power) < 0.03
        if is_shifted and accepts([one / 10**power if orders > 0 else one * 10**power for one in typed]):
            factor, size = f"{10**power:,}" if power < 7 else f"10^{power}", "large" if orders > 0 else "small"
            return Slip("power_of_ten", f"The digits are right, but the value is {factor} times too {size}.")
    if len(keys) == 1:
        return None
    if accepts(in_order_of_size(typed, keys)):
        return WRONG_ORDER
    resigned = [abs(one) if exact >= 0 else -abs(one) for one, exact in zip(typed, keys, strict=True)]
    return SIGN if accepts(resigned) else None


def in_order_of_size(typed: Sequence[Value], keys: Sequence[Value]) -> list[Value]:
    """The typed numbers with the smallest where the smallest key is, and so on."""
    by_place = dict(zip(sorted(range(len(keys)), key=keys.__getitem__), sorted(typed), strict=True))
    return [by_place[place] for place in range(len(keys))]

"""A tolerance as decimal numbers, so that a site's binary arithmetic accepts just what qgen does."""

import math
from decimal import Decimal
from typing import NamedTuple

from qgen.maths.precision import Precision

MOST_DIGITS = 13
"""Both sites hold numbers as floats, and Moodle widens every range by 1e-14 of its key."""
_SPARE_PLACES = 2
_TOO_LONG = f"its answer needs more than {MOST_DIGITS} digits, which a site's floating-point numbers blur"


class Inexpressible(Exception):
    """A part that the site would mark wrongly. The message says why."""


class KeyedNumber(NamedTuple):
    key: int | float
    tolerance: float
    precision: Precision | None
    """None for a number that is exact."""


class Range(NamedTuple):
    centre: Decimal
    margin: Decimal

    def covers(self, number: Decimal) -> bool:
        return abs(number - self.centre) <= self.margin


def unit_power(target: KeyedNumber, most_places: int) -> int:
    """The power of ten to ask a number in units of. It moves in threes, to say little of the answer's size."""
    if not target.precision:
        return 0
    places = target.precision.places(target.key)
    if places > most_places:
        return -3 * math.ceil((places - most_places) / 3)
    return 3 * (-places // 3) if places < 0 and abs(target.key) >= 10**MOST_DIGITS else 0


def accepted(target: KeyedNumber, power: int, most_places: int) -> Range:
    """The range that earns the marks, in units of `10**power`. Raises `Inexpressible` if the site would blur it.

    Each end lies midway between two numbers that could be typed, never on one.
    """
    if not abs(target.key) < 1e300:
        raise Inexpressible(_TOO_LONG)
    key = Decimal(str(target.key)).scaleb(-power)
    room = min(most_places, MOST_DIGITS - 1 - key.adjusted()) if key else most_places
    asked = target.precision.places(target.key) + power if target.precision else 0
    if asked > room:
        raise Inexpressible(_TOO_LONG)
    if not target.precision:
        return Range(round(key, room), Decimal(0))
    step = Decimal(1).scaleb(-min(asked + _SPARE_PLACES, room))
    # As in marking, an edge counts though binary may hold it a hair outside.
    reach = Decimal(str(target.tolerance)).scaleb(-power) * Decimal("1.000000001") + abs(key).scaleb(-15)
    low, high = math.ceil((key - reach) / step), math.floor((key + reach) / step)
    if low > high:
        raise Inexpressible("its tolerance is finer than the site can tell")
    return Range((low + high) * step / 2, (high - low + 1) * step / 2)


def as_written(target: KeyedNumber, power: int) -> Range:
    """The range with its own centre and tolerance, in units of `10**power`, short enough not to widen a box."""
    numbers = (Decimal(one if type(one) is int else f"{one:.9g}") for one in (target.key, target.tolerance))
    return Range(*(number.scaleb(-power) for number in numbers))


def shown_key(target: KeyedNumber, power: int) -> Decimal:
    """The key as the solution prints it, in units of `10**power`."""
    return Decimal(target.precision.text(target.key) if target.precision else str(target.key)).scaleb(-power)


def decimal_text(number: Decimal) -> str:
    """The number with no exponent, no trailing zeros and no sign on 0."""
    return f"{number.normalize() + 0:f}"

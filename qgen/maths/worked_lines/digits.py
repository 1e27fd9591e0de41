"""Numbers as a line of working prints them."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
from msgspec import Struct

from qgen.maths.notation import matrix_latex, number_latex, value_latex
from qgen.maths.precision import Precision, exact_text
from qgen.maths.scalars import settled
from qgen.maths.values import Infinity, Value, entries, is_vast

_SPECK, _SMALL = 1e-14, 0.01
_UNIT_OF_COUNTS = 1e-3
_NOISE = 1e-13
_SAFE_SCALED, _CLEAR_OF_TIE = 1e9, 1e-4
_TOO_LONG = 10**60
_NEVER_ROUNDED = (int, bool, str, tuple)
_TALLEST_COLUMN = 6
_MOST_ROWS, _MOST_COLUMNS, _MOST_LISTED = 24, 12, 100


class PrintedNumber(Struct, frozen=True):
    latex: str
    value: Any
    """What a reader takes it for."""
    is_exact: bool
    unit: float
    """One in the last place that it vouches for."""


@lru_cache(maxsize=8192, typed=True)
def in_full(number: Any) -> PrintedNumber:
    """A given number, or anything that is never rounded."""
    if type(number) is int and abs(number) >= _TOO_LONG:
        digits = str(number)
        return PrintedNumber(rf"{digits[:12]} \ldots {digits[-6:]}", number, True, 0.0)
    return PrintedNumber(value_latex(int(number) if type(number) is bool else number), number, True, 0.0)


@lru_cache(maxsize=8192, typed=True)
def as_asked(number: Any, precision: Precision) -> PrintedNumber:
    """At just the precision that a part asks for."""
    if type(number) is not float and isinstance(number, int | Infinity):
        return in_full(number)
    return _rounded(float(number), precision)


def _rounded(number: float, precision: Precision) -> PrintedNumber:
    if precision.digits and not precision.significant:
        scaled = abs(number) * 10.0**precision.digits
        # Python's own format is much faster, and differs only next to a tie or to 0.
        if 1 < scaled < _SAFE_SCALED and abs(scaled % 1 - 0.5) > _CLEAR_OF_TIE:
            printed = float(text := f"{number:.{precision.digits}f}")
            return PrintedNumber(text, printed, abs(printed - number) <= _NOISE * abs(printed), 10.0**-precision.digits)
    printed = float(text := precision.text(number))
    return PrintedNumber(
        number_latex(text), printed, abs(printed - number) <= _NOISE * abs(printed), precision.unit(printed)
    )


@lru_cache(maxsize=8192, typed=True)
def in_working(number: Any, precision: Precision) -> PrintedNumber:
    """The number as working prints it: rounded, unless one more digit gives it in full. A small one gets figures."""
    if type(number) is not float and (isinstance(number, int | Infinity) or is_vast(number)):
        return in_full(number if isinstance(number, int | Infinity) else round(number))
    plain = float(number)
    if not precision.significant and abs(plain) <= _SPECK:
        return PrintedNumber("0", 0.0, not plain, precision.unit(1))
    is_small = not precision.significant and abs(plain) < _SMALL
    if is_small:
        precision = Precision(precision.digits, significant=True)
    if abs(plain - round(plain, precision.places(plain) + (not is_small))) <= _NOISE * abs(plain):
        text = exact_text(settled(plain))
        places = max(precision.places(plain), 0 if "e" in text else len(text.partition(".")[2]))
        return PrintedNumber(number_latex(text), number, True, 10.0**-places)
    return _rounded(plain, precision)


class PrintedValue(Struct, frozen=True):
    """A whole value, entry by entry."""

    shape: tuple[int, ...]
    items: list[PrintedNumber]
    is_exact: bool

    def value(self) -> Value:
        """What a reader takes it for."""
        numbers = [item.value for item in self.items]
        return np.array(numbers, dtype=object).reshape(self.shape) if self.shape else numbers[0]

    def latex(self) -> str:
        """For a number, a vector or a matrix."""
        if not self.shape:
            return self.items[0].latex
        cells = [item.latex for item in self.items]
        return matrix_latex(_rows(cells, self.shape[1]) if self.shape[1:] else [[cell] for cell in cells])

    def pieces(self) -> tuple[str, ...]:
        """For any rank and size: a line may break between the pieces, and what no page could hold is cut short."""
        if not self.shape:
            return (self.items[0].latex,)
        if len(self.shape) > 2:
            parts = [
                PrintedValue(self.shape[1:], items, self.is_exact).pieces()
                for items in _rows(self.items, math.prod(self.shape[1:]))
            ]
            return listed(_shortened(parts, _MOST_COLUMNS, (r"\ldots",)), r"\bigg[", r"\bigg]")
        cells = [item.latex for item in self.items]
        if len(self.shape) == 2:
            rows = [_shortened(row, _MOST_COLUMNS, r"\cdots") for row in _rows(cells, self.shape[1])]
            return (matrix_latex(_shortened(rows, _MOST_ROWS, [r"\vdots"] * len(rows[0]))),)
        if len(cells) > _TALLEST_COLUMN:
            return listed([(cell,) for cell in _shortened(cells, _MOST_LISTED, r"\ldots")], "[", "]")
        return (self.latex(),)

    def agrees_with(self, value: Value, units: float) -> bool:
        """Whether each entry of `value` is within so many units in the last place printed here."""
        numbers, units = entries(value), units * (1 + 1e-9)
        if len(numbers) != len(self.items):
            return False
        for number, item in zip(numbers, self.items, strict=True):
            if number != item.value and not abs(number - item.value) <= units * (item.unit or _UNIT_OF_COUNTS):
                return False
        return True


def numerals(value: Value, precision: Precision | None, *, asked: bool = False) -> PrintedValue:
    """A value as working prints it, as a part asks for it, or with no precision in full."""
    if type(value) is not np.ndarray:
        if precision is None or type(value) in _NEVER_ROUNDED:
            return PrintedValue((), [in_full(value)], True)
        item = (as_asked if asked else in_working)(value, precision)
        return PrintedValue((), [item], item.is_exact)
    if precision is None:
        return PrintedValue(value.shape, [*map(in_full, value.flat)], True)
    write = as_asked if asked else in_working
    items = [write(entry, precision) for entry in value.flat]
    return PrintedValue(value.shape, items, False not in [item.is_exact for item in items])


def listed(items: list[tuple[str, ...]], opening: str = "", closing: str = "") -> tuple[str, ...]:
    """The items' pieces, with commas between the items."""
    pieces = [piece for item in items for piece in (*item[:-1], item[-1] + r",\,")]
    pieces[0] = opening + pieces[0]
    pieces[-1] = pieces[-1].removesuffix(r",\,") + closing
    return tuple(pieces)


def _rows(items: list[Any], length: int) -> list[list[Any]]:
    return [items[start : start + length] for start in range(0, len(items), length)]


def _shortened(items: list[Any], most: int, dots: Any) -> list[Any]:
    return items if len(items) <= most else [*items[:3], dots, items[-1]]

"""How finely a number is asked for, and how it is written at that precision."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from typing import SupportsFloat

from msgspec import Struct

from qgen.phrases import counted

WORKING_FIGURES = 5
"""The significant figures that every paper tells students to keep in their working."""
_BY_HAND = Context(prec=400, rounding=ROUND_HALF_UP)


class Precision(Struct, frozen=True, omit_defaults=True):
    """A number of decimal places or, with `significant`, of significant figures."""

    digits: int = 3
    significant: bool = False

    def __str__(self) -> str:
        return counted(self.digits, "significant figure" if self.significant else "decimal place")

    def places(self, number: SupportsFloat) -> int:
        """The decimal place of the last digit asked for; negative left of the point."""
        if not self.significant:
            return self.digits
        size = abs(float(number))
        return self.digits - 1 - math.floor(math.log10(size) + 1e-12) if size else self.digits

    def unit(self, number: SupportsFloat) -> float:
        """One unit in that last place."""
        return 10.0 ** -self.places(number)

    def tolerance(self, key: SupportsFloat) -> float:
        """One unit in the last place on each side of the key, both as it is and as it is printed."""
        if self.significant and not key:
            return 0.0  # it has no figures, and 3.7e-8 is not 0
        unit = self.unit(key)
        return unit * (1 + abs(math.remainder(key, unit)) / unit)

    def round(self, number: SupportsFloat) -> float:
        """To this precision, with halves away from zero. An infinity stays as it is."""
        if not math.isfinite(plain := float(number)):
            return plain
        return round(plain, self.digits) if self._is_plain(plain) else float(self._decimal(plain))

    def text(self, number: SupportsFloat) -> str:
        """As a student would write it: `0.400`, `3.70e-8`. Integers are written in full."""
        if isinstance(number, int):
            return str(number)
        if self._is_plain(plain := float(number)):
            return f"{plain:z.{self.digits}f}"
        rounded = self._decimal(plain)
        if not rounded:
            return f"{abs(rounded):f}"
        if self.significant and not -4 < rounded.adjusted() < 6:
            return f"{rounded:.{self.digits - 1}e}".replace("e+", "e")
        return f"{rounded:f}"

    def _is_plain(self, number: float) -> bool:
        """Whether Python's own rounding, which is far quicker, gives the same: to decimals, and far from a tie."""
        scaled = abs(number) * 10.0**self.digits
        return not self.significant and self.digits >= 0 and scaled < 1e9 and abs(scaled % 1 - 0.5) > 1e-4

    @lru_cache(maxsize=4096)  # noqa: B019 (precisions are few, and a solution prints each number several times)
    def _decimal(self, number: float) -> Decimal:
        # Through 15 digits, so that a tie which binary holds as 0.12349999... rounds as it does by hand.
        exact = Decimal(f"{number:.15g}")
        rounded = exact.quantize(Decimal(1).scaleb(-self.places(number)), context=_BY_HAND)
        # 0.9996 to three figures is 1.00, not 1.000.
        return rounded.quantize(Decimal(1).scaleb(-self.places(rounded)), context=_BY_HAND)


def figures_in(number: SupportsFloat) -> int:
    """How many significant figures a given number has, without the zeros at its end: 2 for 0.015 and for 1500."""
    return len(exact_text(number).partition("e")[0].replace(".", "").strip("-0"))


def exact_text(number: SupportsFloat) -> str:
    """A given number with all its digits and no more: `0.5`, `2`, `1e-6`."""
    if isinstance(number, int):
        return str(number)
    digits, _, exponent = f"{float(number) + 0.0:.15g}".partition("e")
    return f"{digits}e{int(exponent)}" if exponent else digits

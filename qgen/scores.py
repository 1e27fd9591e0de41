"""Marks are kept unrounded in every sum and file. Only the functions here round them, for people to read."""

import math
from functools import lru_cache

_NOISE = 1e-9


def exact_marks(marks: float) -> float:
    """Marks without binary noise: 0.1 + 0.2 gives 0.3, three thirds give the int 1, and one third stays as it is."""
    if type(marks) is int:
        return marks
    short = round(marks, 6)
    if abs(short - marks) > _NOISE:
        return marks
    return int(short) if short == int(short) else short


def marks_text(marks: float) -> str:
    """Marks to at most two decimals, with halves away from zero: `2`, `0.33`, and `0.63` for 0.625."""
    return _rounded_text(marks, 2)


@lru_cache(maxsize=256)
def percent_text(share: float) -> str:
    """A share as a whole percentage, or with decimals where that would wrongly read 0% or 100%: `99.6%`."""
    percent = exact_marks(100 * share)
    texts = (_rounded_text(percent, places) for places in range(8))
    return next((text for text in texts if text not in ("0", "100")), f"{percent:.0f}") + "%"


def _rounded_text(number: float, places: int) -> str:
    size = math.floor(abs(number) * 10**places + 0.5 + _NOISE) / 10**places
    return f"{-size if number < 0 and size else size:.{places + 1}f}".rstrip("0").rstrip(".")

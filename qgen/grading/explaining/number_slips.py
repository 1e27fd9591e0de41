"""Numbers that are miscopied. Unlike the slips of `slip_rules`, these depend on a draw's digits."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from qgen.grading.explaining.causes import ROUNDED_EARLY, Cause
from qgen.grading.explaining.luck import as_floats
from qgen.grading.explaining.steps_to_part import StepsToPart
from qgen.maths.precision import Precision, exact_text, figures_in
from qgen.maths.tree import Lit, Name
from qgen.maths.values import Value, entries, shape_of, to_expr

_MOST_ENTRIES = 16
_WRONG_UNITS = (1000, 0.001)


class Miscopy:
    """One entry of a given or a result is `copy`, where it should be `written`."""

    __slots__ = ("_copy", "_name", "_position", "_to_part", "_written", "rarity")

    def __init__(
        self, rarity: float, to_part: StepsToPart, name: str, position: int, written: Value, copy: Value
    ) -> None:
        self.rarity, self._to_part = rarity, to_part
        self._name, self._position, self._written, self._copy = name, position, written, copy

    def value_in(self, to_part: StepsToPart) -> Value | None:
        return to_part.value_from(self._name, with_entry(to_part.values[self._name], self._position, self._copy))

    def readings(self) -> list[tuple[Cause, ...]]:
        name, value = self._name, self._to_part.values[self._name]
        words = "the {1} in {0}" if shape_of(value) else "{0}, which is {1},"
        kind = ROUNDED_EARLY if not shape_of(value) and self._copy in shortened(self._written) else "miscopied"
        is_taken = kind == ROUNDED_EARLY or self._copy in _scaled(self._written, _WRONG_UNITS)
        verb = "taken" if is_taken else "miscopied"
        words += " loses its minus sign" if self._copy == -self._written else f" is {verb} as {{2}}"
        changes = self._to_part.reading_as({name: to_expr(with_entry(value, self._position, self._copy))})
        return [(Cause(changes, name, kind, words, (Name(name), Lit(self._written), Lit(self._copy))),)]


def with_entry(value: Value, position: int, number: Value) -> Value:
    """The value with one of its entries, counted row by row from 0, replaced."""
    if not shape_of(value):
        return number
    changed = value.copy()
    changed.flat[position] = number
    return changed


@lru_cache(maxsize=4096, typed=True)
def digits_swapped(number: int | float) -> tuple[int | float, ...]:
    """0.24 for 0.42, 14270 for 14720, and 2.4 for 4.2."""
    text = exact_text(number)
    digits = text.partition("e")[0]
    places = [at for at, sign in enumerate(digits) if sign.isdigit()] if len(digits) < 16 else []
    return tuple(
        type(number)(f"{text[:a]}{text[b]}{text[a + 1 : b]}{text[a]}{text[b + 1 :]}")
        for a, b in pairwise(places)
        if text[a] != text[b] and (a > places[0] or "0" not in (text[a], text[b]))
    )


@lru_cache(maxsize=4096, typed=True)
def shortened(number: int | float) -> tuple[int | float, ...]:
    """The shorter numbers that may be used in place of this one: 9.8 and 10 for 9.81."""
    figures = figures_in(number) if abs(number) < 1e15 else 0
    fewer = range(figures - 2, figures) if figures > 2 else ()
    return tuple(dict.fromkeys(type(number)(Precision(kept, significant=True).round(number)) for kept in fewer))


def _scaled(number: int | float, factors: tuple[float, ...]) -> list[float]:
    return [float(f"{number * factor:.12g}") for factor in factors]


def miscopies(to_part: StepsToPart, precision: Precision | None) -> Iterator[Miscopy]:
    """The ways to miscopy a number that the steps use, for a part that is asked to `precision`."""
    shown = precision or Precision()
    for name in (to_part.step, *to_part.inputs, *list(to_part.steps)[-4:-1]):
        numbers = entries(value := to_part.values[name])
        if len(numbers) > _MOST_ENTRIES or not as_floats(value, shape_of(value)):
            continue
        is_input = name in to_part.inputs
        is_given = is_input and name not in to_part.route.overrides
        for position, entry in enumerate(numbers):
            written = entry if type(entry) is int else float(entry) if is_given else shown.round(entry)
            for copy in digits_swapped(written):
                yield Miscopy(2.8 if is_input or name == to_part.step else 3.8, to_part, name, position, written, copy)
            if written < 0 and (is_input or len(numbers) > 1):
                yield Miscopy(3.2, to_part, name, position, written, -written)
            for copy in _scaled(written, (10, 0.1)) if is_given and written and len(numbers) == 1 else ():
                yield Miscopy(4.6, to_part, name, position, written, copy)


def converted_givens(to_part: StepsToPart) -> Iterator[Miscopy]:
    """Givens that are rounded, if the answer is close; or else in a unit with another prefix."""
    for name in to_part.inputs:
        if name not in to_part.route.overrides and type(given := to_part.values[name]) in (int, float):
            if to_part.wrong.is_close:
                yield from (Miscopy(2.5, to_part, name, 0, given, copy) for copy in shortened(given))
            elif given and as_floats(given, ()):
                yield from (Miscopy(4.6, to_part, name, 0, given, copy) for copy in _scaled(given, _WRONG_UNITS))

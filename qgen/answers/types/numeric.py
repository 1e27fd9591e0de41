"""What a number, a vector and a matrix share. Each is judged entry by entry, and a number is its own only entry."""

from collections.abc import Iterable
from typing import Any, Self, cast

import numpy as np
from msgspec.structs import replace

from qgen.answers.base import Answer, Comparison, FormulaPrinter, Reading
from qgen.answers.candidates import Candidate
from qgen.answers.closeness import by_size, range_text, same_count, within
from qgen.answers.common_slips import numeric_slip
from qgen.answers.inputs import AnswerInput
from qgen.answers.reading.grids import bracketed, grid_readings, shape_of_rows
from qgen.answers.reading.numerals import single_number
from qgen.languages.language import ENGLISH, Language
from qgen.maths.notation import value_latex
from qgen.maths.precision import exact_text
from qgen.maths.values import Value, entries


class Numeric(Answer, frozen=True):
    may_have_conditions = True
    tolerance = cast(Any, 0.0)  # Laid out as the key is. It is absolute, with the edge included.

    def tolerances(self) -> list[float]:
        return flat(self.tolerance)

    def with_tolerance(self, tolerance: Value) -> Self:
        spread = np.full(shape_of_rows(self.key), tolerance, dtype=float).tolist()
        return replace(self, tolerance=spread) if self.precision else self

    def accepted_range(self) -> str | None:
        if not self.precision or self.is_example:
            return None
        pairs = zip(flat(self.key), self.tolerances(), strict=True)
        return bracketed((range_text(*pair, self.precision) for pair in pairs), shape_of_rows(self.key))

    def typed(self) -> str:
        texts = (self.precision.text(float(key)) if self.precision else exact_text(key) for key in flat(self.key))
        return bracketed(texts, shape_of_rows(self.key))

    def markdown(self, formula_latex: FormulaPrinter, language: Language = ENGLISH) -> str:
        return f"${value_latex(self.value(), self.precision.text if self.precision else exact_text)}$"

    @classmethod
    def parse(cls, text: str, asked: AnswerInput) -> list[Candidate]:
        return grid_readings(text, asked) if cls.axes else single_number(text, asked)

    def settle(self, candidates: list[Candidate]) -> Reading:
        if (unrounded := candidates[-1]).departures:
            is_better = self.accepts(unrounded.value) and not self.accepts(candidates[0].value)
            candidates = [unrounded] if is_better else candidates[:-1]
        meant = by_size(candidates, flat(self.key), shape_of_rows(self.key))
        return Reading(meant.value, meant.shown)

    def diagnose(self, value: Value) -> Comparison:
        slip = numeric_slip(entries(value), flat(self.key), self.precision, lambda new: all(self.verdicts(new)))
        return Comparison(False, slip)

    def verdicts(self, typed: list[Value]) -> Iterable[bool]:
        """Whether each entry is right, row by row."""
        if self.precision:
            return map(within, typed, flat(self.key), self.tolerances())
        return map(same_count, typed, flat(self.key))


def flat(nested: Any) -> list[Any]:
    """The entries of a number, a list or a list of rows."""
    if not isinstance(nested, list):
        return [nested]
    return [entry for row in nested for entry in row] if nested and isinstance(nested[0], list) else nested

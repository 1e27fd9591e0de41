"""Vectors and matrices."""

from typing import Any, ClassVar, Self

import numpy as np

from qgen.answers import common_slips
from qgen.answers.base import AskedStep, Comparison, Piece, Reading
from qgen.answers.candidates import Candidate
from qgen.answers.closeness import as_count, as_float, moved_tolerance
from qgen.answers.inputs import Control
from qgen.answers.reading.grids import shape_of_rows, shown_grid
from qgen.answers.types.numeric import Numeric, flat
from qgen.languages.language import phrase
from qgen.maths.precision import Precision
from qgen.maths.values import Value, entries, map_entries, shape_of, to_plain


class _Array(Numeric, frozen=True):
    key: list[Any]
    tolerance: list[Any]
    precision: Precision | None
    """None for whole numbers, which are exact."""

    control: ClassVar[Control] = "grid"
    holds_numbers = True

    @classmethod
    def from_step(cls, step: AskedStep) -> Self:
        if step.precision:
            return cls(to_plain(map_entries(float, step.value)), to_plain(step.tolerance), step.precision)
        return cls(to_plain(step.value), np.zeros(shape_of(step.value)).tolist(), None)

    def rekeyed(self, value: Value) -> Self:
        keys = map_entries(as_float if self.precision else as_count, np.atleast_1d(np.asarray(value, object)))
        old = list(zip(self.tolerances(), flat(self.key), strict=True))
        if keys.shape != shape_of_rows(self.key):
            old = [max(old)] * keys.size
        moved = [moved_tolerance(*before, key, self.precision) for before, key in zip(old, entries(keys), strict=True)]
        return type(self)(keys.tolist(), np.reshape(moved, keys.shape).tolist(), self.precision)

    def settle(self, candidates: list[Candidate]) -> Reading:
        meant, shape = super().settle(candidates), shape_of_rows(self.key)
        if (value := meant.value).shape == shape:
            return meant
        if entries(value) == [0]:  # The zero vector or matrix.
            value = np.full(shape, value.item(), object)
        # A vector may be typed as a row or a column, and a matrix of one row or column as a vector.
        elif self.axes == 1 and 1 in value.shape:
            value = value.ravel()
        elif value.ndim == 1 and 1 in shape and value.size == max(shape):
            value = value.reshape(shape)
        return Reading(value, shown_grid(value))

    def accepts(self, value: Value) -> bool:
        return shape_of(value) == shape_of_rows(self.key) and all(self.verdicts(entries(value)))

    def diagnose(self, value: Value) -> Comparison:
        shape = shape_of_rows(self.key)
        turned = common_slips.TRANSPOSED if self.accepts(value.T) else None
        if value.shape != shape:
            return Comparison(False, turned or common_slips.wrong_shape(_described(value.shape), _described(shape)))
        names = (f"({at[0] + 1}, {at[1] + 1})" if at[1:] else str(at[0] + 1) for at in np.ndindex(shape))
        given = (entry if entry == entry else None for entry in entries(value))
        pieces = tuple(map(Piece, names, given, flat(self.key), self.verdicts(entries(value))))
        wrong = [piece.name for piece in pieces if not piece.right]
        headings = ("entry", "entries") if value.ndim == 1 else ("at (row, column)",) * 2
        note = "No entry is right." if len(wrong) == len(pieces) else common_slips.wrong_ones(wrong, *headings)
        return Comparison(False, turned or super().diagnose(value).slip, "" if turned else note, pieces=pieces)


class Vector(_Array, frozen=True, tag="vector"):
    key: list[int | float]
    tolerance: list[float]

    prompt = phrase("a vector of {entries}, as [a, b, ...]")
    axes: ClassVar[int | None] = 1


class Matrix(_Array, frozen=True, tag="matrix"):
    key: list[list[int | float]]
    tolerance: list[list[float]]

    prompt = phrase("a matrix of {entries}, row by row, as [[a, b, ...], [c, d, ...], ...]")
    axes = 2


def _described(shape: tuple[int, ...]) -> str:
    if len(shape) > 1:
        return f"a {' × '.join(map(str, shape))} matrix"
    return "one number" if shape == (1,) else f"a vector of {shape[0]} entries"

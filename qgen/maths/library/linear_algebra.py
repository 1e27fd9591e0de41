"""Products, powers, inverses and measures of matrices."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from qgen.maths import scalars
from qgen.maths.arrays import eye
from qgen.maths.budget import spend
from qgen.maths.operation import AFTER_FIRST, Layout, Operation, Prefix, on_entries, per_input, size_of
from qgen.maths.shape_rules import Operands, Shape, a_number, is_square, like_first
from qgen.maths.traced import Kind, Traced, untraced
from qgen.maths.values import MathError, Value, checked, checked_shape

_MAX_POWER = 1000
_SINGULAR = 1e12
_MEASURE_COST = per_input(10)
_divide = on_entries(scalars.divide, 2)


def _outer(column: Value, row: Value) -> Value:
    checked_shape((column.size, row.size))
    return column.reshape(-1, 1) * row.ravel()


def _outer_shape(operands: Operands) -> Shape | None:
    column, row = operands.shapes
    return column + row if len(column) == len(row) == 1 else None


def _square(operands: Operands) -> Shape | None:
    return operands.shapes[0] if is_square(operands.shapes[0]) else None


def _cubic(matrix: Value, *_: Value) -> int:
    return 2 * size_of(matrix) * len(matrix)


def _exponent(times: Value) -> int:
    if abs(untraced(times)) > _MAX_POWER:
        raise MathError(f"matrix_power takes a power from -{_MAX_POWER:,} to {_MAX_POWER:,}.")
    return scalars.whole(times)


def _matrix_power(matrix: Value, times: Value) -> Value:
    result = eye(len(_square_matrix(matrix)))
    power = _exponent(times)
    matrix = _inverse(matrix) if power < 0 else matrix
    for _ in range(abs(power)):
        spend(_cubic(matrix) * (scalars.effort_of(result) - 1))  # the cost rule cannot see whole numbers grow
        result = checked(result @ matrix)
    return result


def _square_matrix(matrix: Value) -> Value:
    if matrix.shape != (len(matrix), len(matrix)):
        raise ValueError
    return matrix


def _inverse(matrix: Value) -> Value:
    """As by hand: by the formula for 2 x 2, and by elimination for any other size. Exact for whole numbers."""
    size = len(_square_matrix(matrix))
    if not np.linalg.cond(matrix.astype(float)) < _SINGULAR:
        raise MathError("The matrix is singular, so it has no inverse.")
    if size == 2:
        (a, b), (c, d) = matrix
        return _divide(np.array([[d, -b], [-c, a]], dtype=object), a * d - b * c)
    rows = np.hstack([matrix, eye(size)])
    for column in range(size):
        spend(4 * size * size * scalars.effort_of(rows[column]))  # fractions grow as it goes
        pivot = column + int(np.argmax(np.abs(rows[column:, column].astype(float))))
        rows[[column, pivot]] = rows[[pivot, column]]
        unit_row = _divide(rows[column], rows[column, column])
        rows = rows - np.multiply.outer(rows[:, column], unit_row)
        rows[column] = unit_row
    return rows[:, size:]


def _solution_shape(operands: Operands) -> Shape | None:
    matrix, right = operands.shapes
    return right if is_square(matrix) and len(right) <= 2 and right[:1] == matrix[:1] else None


def _measured(function: Callable[[np.ndarray], Any], matrix: Value) -> Value:
    """One number that LAPACK finds from a matrix. A trace sees it as one operation."""
    plain = matrix.astype(float)
    result = float(function(plain))
    traced = [(index, item) for index, item in np.ndenumerate(matrix) if isinstance(item, Traced)]
    if not traced:
        return result
    spend(len(traced) * _MEASURE_COST(matrix))
    slopes = []
    for index, item in traced:
        nudged = plain.copy()
        nudged[index] += 1e-6
        slopes.append((item.position, (float(function(nudged)) - result) / 1e-6))
    return traced[0][1].tape.record(result, Kind.OTHER, *slopes)


def _measure(name: str, function: Callable[[np.ndarray], Any], latex: str) -> Operation:
    return Operation(name, partial(_measured, function), (1, 1), a_number, _MEASURE_COST, Prefix(latex))


def _eigenvalues(matrix: Value) -> Value:
    """The largest first."""
    found = np.linalg.eigvals(_square_matrix(matrix).astype(float))
    if np.abs(found.imag).max() > 1e-7 * np.abs(found).max():
        raise MathError("The matrix has complex eigenvalues.")

    def ranked(place: int, plain: np.ndarray) -> Any:
        return np.sort(np.linalg.eigvals(plain).real)[-1 - place]

    return np.array([_measured(partial(ranked, place), matrix) for place in range(len(matrix))], dtype=object)


def _cross(a: Value, b: Value) -> Value:
    if not a.shape == b.shape == (3,):
        raise ValueError
    return a[[1, 2, 0]] * b[[2, 0, 1]] - a[[2, 0, 1]] * b[[1, 2, 0]]


def _trace(matrix: Value) -> Value:
    return scalars.total(list(_square_matrix(matrix).diagonal()))


FUNCTIONS = (
    Operation(
        "outer",
        _outer,
        (2, 2),
        _outer_shape,
        lambda column, row: size_of(column) * size_of(row),
        Layout("outer_product"),
        typed=("outer",),
        one_entry=_outer,
    ),
    Operation(
        "matrix_power",
        _matrix_power,
        (2, 2),
        _square,
        lambda matrix, times: _cubic(matrix) * abs(_exponent(times)),
        Layout("power"),
        settings=AFTER_FIRST,
    ),
    Operation("inv", _inverse, (1, 1), _square, _cubic, Layout("inverse"), typed=("inv",)),
    Operation(
        "solve",
        lambda matrix, right: _inverse(matrix) @ right,
        (2, 2),
        _solution_shape,
        lambda matrix, right: _cubic(matrix) + 2 * len(matrix) * size_of(right),
        Layout("solution"),
    ),
    Operation("trace", _trace, (1, 1), a_number, per_input(), Prefix(r"\operatorname{tr}"), one_entry=_trace),
    Operation("cross", _cross, (2, 2), like_first, per_input(2), Layout("cross_product"), one_entry=_cross),
    Operation(
        "eigenvalues",
        _eigenvalues,
        (1, 1),
        lambda operands: operands.shapes[0][:1] if is_square(operands.shapes[0]) else None,
        lambda matrix: len(matrix) * _MEASURE_COST(matrix),
    ),
    _measure("det", np.linalg.det, r"\det"),
    _measure("spectral_radius", lambda matrix: max(abs(np.linalg.eigvals(matrix))), r"\rho"),
    _measure("sigma_max", lambda matrix: np.linalg.norm(matrix, 2), r"\sigma_{\max}"),
)

"""The most that rounding by hand can change the result of each operation of a trace."""

import math
from collections.abc import Mapping, Sequence

from qgen.maths.precision import Precision
from qgen.maths.traced import Kind, Node

_LARGEST = 1e290
_FACTORING = (Kind.PRODUCT, Kind.QUOTIENT)
_MAX_REGROUPED = 12


def operation_errors(nodes: Sequence[Node], own: Precision, by_step: Mapping[str, list[Precision]]) -> list[float]:
    """Work is rounded to `own` or, in the steps that `by_step` lists, to the coarsest of their precisions."""
    errors: list[float] = []
    exact: list[bool] = []  # nothing on the way to it was rounded
    on_grid: list[bool] = []  # as a person holds it, it has no more digits than the precision
    fixed_unit = None if own.significant else own.unit(1)
    has_one_grid = fixed_unit is not None and not by_step
    for position, (value, kind, inputs, step) in enumerate(nodes):
        precisions = by_step.get(step)
        if type(value) is int and (abs(value) >= _LARGEST or (fixed_unit and not precisions)):
            unit, fits = 0.0, True
        else:
            unit = max(p.unit(value) for p in precisions) if precisions else fixed_unit or own.unit(value)
            fits = abs(math.remainder(value, unit)) < 1e-7 * unit if abs(value) < _LARGEST else True
        # Only significant figures round a whole number.
        if kind is Kind.GIVEN or (type(value) is int and unit <= 1):
            is_exact, error = True, 0.0
        elif inputs and exact[inputs[0][0]] and exact[inputs[-1][0]] and fits:
            is_exact, error = all(exact[source] for source, _ in inputs), 0.0
        else:
            # Sums, and whole multiples, of numbers with so many decimals have no more decimals.
            is_multiple = kind is Kind.PRODUCT and any(exact[i] and nodes[i].value % 1 == 0 for i, _ in inputs)
            stays_on_grid = (kind is Kind.SUM or is_multiple) and has_one_grid and all(on_grid[i] for i, _ in inputs)
            is_exact, error = False, 0.0 if stays_on_grid or kind is Kind.SIGN else unit / 2
        if fixed_unit and unit and kind in _FACTORING and (other_way := _regrouped(nodes, position, unit, errors)):
            is_exact, error = False, unit / 2 + other_way
        errors.append(error)
        exact.append(is_exact)
        on_grid.append(fits or kind is not Kind.GIVEN)
    return errors


def _regrouped(nodes: Sequence[Node], position: int, unit: float, errors: list[float]) -> float:
    """How much more error a product of three can take in another order, as `(c / n) * g` has over `c * g / n`.

    The factor that is left to the last magnifies the rounding of the other two. Nobody leaves a large one.
    """
    value, _, inputs, step = nodes[position]
    extra = 0.0
    for inner, outer_slope in inputs:
        if value and nodes[inner].kind in _FACTORING and nodes[inner].step == step and abs(value) < _LARGEST:
            for source, slope in nodes[inner].inputs:
                factor = nodes[source].value
                multiplies = outer_slope * slope * factor / value > 0
                gain = abs(factor if multiplies else 1 / factor)
                if 1 < gain <= _MAX_REGROUPED and abs(math.remainder(value / gain, unit)) > 1e-7 * unit:
                    extra = max(extra, gain * unit / 2 - abs(outer_slope) * errors[inner])
    return extra

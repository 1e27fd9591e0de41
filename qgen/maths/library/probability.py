"""Factorials, and the distributions that a statistics course has tables of."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from qgen.maths import scalars
from qgen.maths.operation import EVERY, Layout, Operation, Prefix, entrywise, per_output
from qgen.maths.traced import Kind, Traced, untraced
from qgen.maths.values import MathError, TooLarge, Value, entries

_MAX_FACTORIAL = 1000
_MAX_FREEDOM = 1000
_NUDGE = 1e-6
_FURTHEST = 2.0**100
_CDF_COST, _HALVINGS = 2000, 200

Curve = Callable[..., float]
"""A function of a number and of any degrees of freedom."""


def _factorial(n: Any) -> Any:
    if not 0 <= untraced(n) <= _MAX_FACTORIAL:  # below 0 it is infinite
        raise TooLarge(f"factorial takes numbers from 0 to {_MAX_FACTORIAL:,}.")
    count = math.factorial(scalars.whole(n))
    return n.stepped(count, math.inf) if isinstance(n, Traced) else count


def _factorial_cost(counts: Value) -> int:
    return sum(int(min(abs(untraced(n)), _MAX_FACTORIAL)) for n in entries(counts))


def _normal_cdf(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2


def _normal_density(z: float) -> float:
    return math.exp(-z * z / 2) / math.sqrt(2 * math.pi)


def _t_cdf(t: float, freedom: float) -> float:
    import mpmath

    tail = float(mpmath.betainc(freedom / 2, 0.5, 0, freedom / (freedom + mpmath.mpf(t) ** 2), regularized=True)) / 2
    return 1 - tail if t > 0 else tail


def _t_density(t: float, freedom: float) -> float:
    scale = math.exp(math.lgamma((freedom + 1) / 2) - math.lgamma(freedom / 2)) / math.sqrt(freedom * math.pi)
    return float(scale * (1 + t * t / freedom) ** (-(freedom + 1) / 2))


def _chi2_cdf(x: float, freedom: float) -> float:
    import mpmath

    return float(mpmath.gammainc(freedom / 2, 0, x / 2, regularized=True)) if x > 0 else 0.0


def _chi2_density(x: float, freedom: float) -> float:
    half = freedom / 2
    return math.exp((half - 1) * math.log(x / 2) - x / 2 - math.lgamma(half)) / 2 if x > 0 else 0.0


@lru_cache(maxsize=1024)
def _quantile(cdf: Curve, share: float, *freedom: float) -> float:
    if not 0 < share < 1:
        raise ValueError("math domain error")
    if cdf(0.0, *freedom) == share:
        return 0.0
    if not cdf(-_FURTHEST, *freedom) < share <= cdf(_FURTHEST, *freedom):
        raise OverflowError
    low, high = -1.0, 1.0
    while not cdf(low, *freedom) < share <= cdf(high, *freedom):
        low, high = 2 * low, 2 * high
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if cdf(middle, *freedom) < share else (low, middle)
        if math.isclose(low, high, rel_tol=1e-14):
            break
    return high


def _from_table(curve: Curve, slope: Curve) -> Callable[..., Any]:
    """One look-up, for every kind of number. `slope` takes the input, the output and any degrees of freedom."""

    def apply(x: Any, *settings: Any) -> Any:
        plain, freedom = float(untraced(x)), [float(untraced(setting)) for setting in settings]
        if not all(0 < degrees <= _MAX_FREEDOM for degrees in freedom):
            raise MathError(f"The degrees of freedom must be above 0, and at most {_MAX_FREEDOM:,}.")
        y = curve(plain, *freedom)
        slopes = [(x, slope(plain, y, *freedom))] if isinstance(x, Traced) else []
        if settings and isinstance(settings[0], Traced) and type(settings[0].value) is float:  # as in Welch's test
            slopes.append((settings[0], (curve(plain, freedom[0] + _NUDGE) - y) / _NUDGE))
        inputs = ((number.position, by) for number, by in slopes)
        return slopes[0][0].tape.record(y, Kind.OTHER, *inputs) if slopes else y

    return apply


def _distribution(name: str, cdf: Curve, density: Curve, inputs: int, latex: str) -> tuple[Operation, Operation]:
    forwards = _from_table(cdf, lambda x, _, *freedom: density(x, *freedom))
    backwards = _from_table(lambda *args: _quantile(cdf, *args), lambda _, x, *freedom: 1 / density(x, *freedom))
    usual: dict[str, Any] = {"cost": per_output(_CDF_COST)}
    return (
        entrywise(f"{name}_cdf", forwards, inputs, notation=Prefix(latex), **usual),
        entrywise(f"{name}_quantile", backwards, inputs, notation=Prefix(f"{latex}^{{-1}}"), **usual),
    )


FUNCTIONS = (
    entrywise("factorial", _factorial, notation=Layout("factorial"), cost=_factorial_cost, settings=EVERY),
    *_distribution("normal", _normal_cdf, _normal_density, 1, r"\Phi"),
    *_distribution("t", _t_cdf, _t_density, 2, r"F_{t}"),
    *_distribution("chi2", _chi2_cdf, _chi2_density, 2, r"F_{\chi^2}"),
)

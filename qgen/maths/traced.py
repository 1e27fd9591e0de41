"""Numbers that record the arithmetic done on them, one entry for each operation that a person would do."""

import math
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np

from qgen.maths.values import Infinity, is_vast

Weights = tuple[tuple[int, float], ...]
"""Positions on the tape, each with a factor."""


class Kind(Enum):
    """What an operation does, as far as its rounding is concerned."""

    GIVEN = auto()
    SIGN = auto()
    SUM = auto()
    PRODUCT = auto()
    QUOTIENT = auto()
    POWER = auto()
    OTHER = auto()


class TapeEntry(NamedTuple):
    """One operation and its result."""

    value: Any
    kind: Kind
    inputs: Weights
    """The position of each operand on the tape, with the derivative by it."""
    step: str


class Decision(NamedTuple):
    """A comparison or a floor, whose outcome flips if the weighted nodes move by `margin`."""

    weights: Weights
    margin: float
    step: str


class Tape:
    """The operations of one solution in the order done, and the decisions that rest on them."""

    def __init__(self) -> None:
        self.nodes: list[TapeEntry] = []
        self.decisions: list[Decision] = []
        self.step = ""

    def begin(self, step: str) -> None:
        """What is recorded from now on belongs to this step."""
        self.step = step

    def record(self, value: Any, kind: Kind, *inputs: tuple[int, float]) -> "Traced":
        self.nodes.append(TapeEntry(value, kind, inputs, self.step))
        return Traced(value, len(self.nodes) - 1, self)

    def given(self, value: Any) -> Any:
        """A number as an exact input. Anything else is returned as it is."""
        if isinstance(value, Traced | bool | str | tuple | Infinity) or not hasattr(value, "real"):
            return value
        return self.record(value, Kind.GIVEN)

    def written(self, value: Any) -> Any:
        """An answer that was written down rounded. The student may have gone on from more digits."""
        return self.record(value, Kind.OTHER) if type(value) is float else self.given(value)


def _binary(method: Any) -> Any:
    def lifted(self: "Traced", other: Any) -> Any:
        if type(other) is not Traced:
            if isinstance(other, np.ndarray | Infinity):
                return NotImplemented
            other = self.tape.record(other, Kind.GIVEN)
        return method(self, other)

    return lifted


class Traced:
    """Adding a given 0 and multiplying by a given 0 or 1 take no work, so they leave no entry."""

    __slots__ = ("position", "tape", "value")

    def __init__(self, value: Any, position: int, tape: Tape) -> None:
        self.value = value
        self.position = position
        self.tape = tape

    def __float__(self) -> float:
        return float(self.value)

    def _is_given(self, number: int) -> bool:
        return bool(self.value == number) and self.tape.nodes[self.position].kind is Kind.GIVEN

    def through(self, value: Any, slope: float, kind: Kind = Kind.OTHER) -> "Traced":
        return self.tape.record(value, kind, (self.position, slope))

    def stepped(self, value: Any, margin: float) -> "Traced":
        """The result of a step function, which stays `value` until this number moves by `margin`."""
        self.tape.decisions.append(Decision(((self.position, 1.0),), margin, self.tape.step))
        return self.tape.record(value, Kind.SIGN, (self.position, 0.0))

    def weigh_against(self, other: "Traced") -> None:
        weights = ((self.position, 1.0), (other.position, -1.0))
        margin = math.inf if type(self.value) is type(other.value) is int else abs(self.value - other.value)
        self.tape.decisions.append(Decision(weights, margin, self.tape.step))

    def _add(self, other: "Traced", sign: int = 1) -> "Traced":
        if other._is_given(0):
            return self
        if self._is_given(0):
            return other if sign > 0 else -other
        value = self.value + sign * other.value
        return self.tape.record(value, Kind.SUM, (self.position, 1.0), (other.position, sign))

    def _multiply(self, other: "Traced") -> "Traced":
        for factor, rest in ((self, other), (other, self)):
            if factor._is_given(0):
                return factor
            if factor._is_given(1):
                return rest
            if factor._is_given(-1):
                return -rest
        inputs = (self.position, other.value), (other.position, self.value)
        return self.tape.record(self.value * other.value, Kind.PRODUCT, *inputs)

    def _divide(self, other: "Traced") -> "Traced":
        value = self.value / other.value
        if other._is_given(1) or self._is_given(0):
            return self
        inputs = (self.position, 1 / other.value), (other.position, -value / other.value)
        return self.tape.record(value, Kind.QUOTIENT, *inputs)

    def _power(self, other: "Traced") -> "Traced":
        base, exponent = self.value, other.value
        if other._is_given(1) or self._is_given(1):
            return self
        value = base**exponent
        if self._is_given(0):
            return self.tape.record(value, Kind.GIVEN)
        by_base = exponent * value / base if base and not is_vast(exponent * value) else 0.0
        by_exponent = value * math.log(base) if base > 0 and isinstance(exponent, float) else 0.0
        return self.tape.record(value, Kind.POWER, (self.position, by_base), (other.position, by_exponent))

    def __neg__(self) -> "Traced":
        if self.tape.nodes[self.position].kind is Kind.GIVEN:
            return self.tape.record(-self.value, Kind.GIVEN)
        return self.through(-self.value, -1.0, Kind.SIGN)

    def __abs__(self) -> "Traced":
        return -self if self.value < 0 else self

    __add__ = __radd__ = _binary(_add)
    __sub__ = _binary(lambda self, other: self._add(other, -1))
    __rsub__ = _binary(lambda self, other: other._add(self, -1))
    __mul__ = __rmul__ = _binary(_multiply)
    __truediv__ = _binary(_divide)
    __rtruediv__ = _binary(lambda self, other: other._divide(self))
    __pow__ = _binary(_power)
    __rpow__ = _binary(lambda self, other: other._power(self))


def untraced(number: Any) -> Any:
    """The plain value of a traced number. Anything else is returned as it is."""
    return number.value if type(number) is Traced else number

"""Shapes whose lengths may be symbols, and the rules that several operations share."""

import operator
from collections.abc import Callable, Mapping
from typing import TypeAlias

from msgspec import Struct

from qgen.maths.tree import Expr, Lit, call, members


class Misfit(Exception):
    """Shapes that an operation cannot take."""


class Length:
    """Lengths are equal if they agree at one far-flung choice of sizes, so `h + d` is `d + h`."""

    __slots__ = ("expr", "generic")

    def __init__(self, generic: int, expr: Expr) -> None:
        self.generic = generic
        self.expr = expr

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Length) and self.generic == other.generic

    def __hash__(self) -> int:
        return hash(self.generic)

    def _with(self, op: str, other: "Length") -> "Length":
        return Length(getattr(operator, op)(self.generic, other.generic), call(op, self.expr, other.expr))

    def __add__(self, other: "Length") -> "Length":
        return self._with("add", other)

    def __sub__(self, other: "Length") -> "Length":
        return self._with("sub", other)

    def __mul__(self, other: "Length") -> "Length":
        return self._with("mul", other)

    def __floordiv__(self, other: "Length") -> "Length":
        return self._with("floordiv", other)


Shape: TypeAlias = tuple[Length, ...]


def fixed(count: int) -> Length:
    """The length of an axis that has `count` entries at every size."""
    return Length(count, Lit(count))


ONE = fixed(1)


class Operands(Struct, frozen=True):
    """What a shape rule can read of a call. `exprs` and `shapes` leave out the keywords."""

    exprs: tuple[Expr, ...]
    shapes: tuple[Shape, ...]
    keywords: Mapping[str, Expr]
    length: Callable[[Expr], Length]
    """The length that an expression in sizes stands for. Raises `Misfit` for any other."""

    def axes(self, default: tuple[int, ...] | None = None) -> list[int]:
        """The axes of the first operand that `axis=` names, from 0. With none named: `default`, or all of them."""
        rank = len(self.shapes[0])
        named = [self.length(axis).generic for axis in members(self.keywords["axis"])] if self.has("axis") else default
        if named is None:
            return list(range(rank))
        if not all(-rank <= axis < rank for axis in named):
            raise Misfit("the array has no such axis")
        return [axis % rank for axis in named]

    def has(self, keyword: str) -> bool:
        return keyword in self.keywords


ShapeRule: TypeAlias = Callable[[Operands], Shape | None]
"""The shape of a call's result, or None if the operands do not fit."""


def depends_on_values(operands: Operands) -> None:
    """For an operation whose operands' shapes do not settle its result's. It cannot stand in a formula."""


def a_number(operands: Operands) -> Shape:
    """The rule for an operation whose result is one number."""
    return ()


def like_first(operands: Operands) -> Shape:
    """The rule for an operation whose result has its first operand's shape."""
    return operands.shapes[0]


def broadcast(operands: Operands) -> Shape | None:
    """The rule for an operation that goes entry by entry. None if the shapes do not fit."""
    return broadcast_shapes(*operands.shapes)


def broadcast_shapes(*shapes: Shape) -> Shape | None:
    """NumPy's rule: shapes are aligned at their ends, and a length of 1 stretches."""
    if len(arrays := [shape for shape in shapes if shape]) < 2:
        return arrays[0] if arrays else ()
    result: Shape = ()
    for back in range(1, 1 + max(map(len, shapes), default=0)):
        lengths = [shape[-back] for shape in shapes if len(shape) >= back and shape[-back] != ONE] or [ONE]
        if len(set(lengths)) > 1:
            return None
        result = (lengths[0], *result)
    return result


def is_square(shape: Shape) -> bool:
    """Whether it is a square matrix's shape."""
    return len(shape) == 2 and shape[0] == shape[1]

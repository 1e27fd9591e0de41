"""Whether the sides of a line of working are equal, however a student may have meant and rounded them."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise

from qgen.grading.explaining.causes import changed_at, nodes_with_paths
from qgen.grading.explaining.confusions import in_degrees
from qgen.grading.explaining.luck import as_floats
from qgen.grading.working.sums import Sum, as_sum, literals, relative_gap, value_of
from qgen.maths.tree import Call, Expr, Lit, call, is_call, rewrite, walk
from qgen.maths.values import entries, shape_of

_SLACK = 1.05
_FITS = 0.005
_LEAST_ROUNDED_WHOLE = 100
"""Among decimals, 7187 may stand for 7187.04."""
IsExact = Callable[[float], bool]
"""Whether a number is known to be unrounded."""


def as_meant(sums: tuple[Sum, ...], operations: Collection[str]) -> tuple[Sum, ...]:
    """With `log` to the base, angles in the unit, and products and quotients of the kind that fit the result.

    Where none fits, logarithms and angles are the question's, if that is nearer. Its steps use these `operations`.
    """
    if len(sums) < 2 or relative_gap(sums[0], sums[-1]) < _FITS:
        return sums
    for change in _other_meanings(sums[0]):
        if rewrite(sums[0].expr, change) != sums[0].expr:
            meant = _rewritten(sums, change)
            if relative_gap(meant[0], meant[-1]) < _FITS:
                return meant
    usual = _rewritten(sums, _in_degrees) if "radians" in operations else sums
    for op in ("log10", "log2") if "log" not in operations and "ln" not in sums[0].text else ():
        usual = _rewritten(usual, _logarithm_as(op)) if op in operations else usual
    return min(sums, usual, key=lambda one: relative_gap(one[0], one[-1]))


def _rewritten(sums: tuple[Sum, ...], change: Callable[[Expr], Expr]) -> tuple[Sum, ...]:
    return tuple(as_sum(side.text, rewrite(side.expr, change)) or side for side in sums)


def false_equality(sums: Sequence[Sum], text: str, is_exact: IsExact) -> tuple[Sum, Sum] | None:
    """Of the sums in a line's text, the first two that differ however they are read or rounded."""
    for left, right in pairwise(sums):
        is_comparable = left.is_worked and shape_of(left.value) == shape_of(right.value)
        if is_comparable and not any(
            _agree(one, other, sums[-1], is_exact) for one, other in _readings(left, right, "%" in text)
        ):
            return left, right
    return None


def _readings(left: Sum, right: Sum, has_percent: bool) -> Iterator[tuple[Sum, Sum]]:
    yield left, right
    # In `5.4/12 = 0.45%` the first side is a percentage too.
    if has_percent and (share := as_sum(left.text, call("div", left.expr, Lit(100)))):
        yield share, right
    # In `3*4 = 6*2 + 5 = 17` the second side goes on from the first.
    first = right.expr
    while is_call(first, "add", "sub", "mul", "div"):
        first = first.args[0]
        if start := as_sum(right.text, first):
            yield left, start
    for change in _other_meanings(left):
        other = rewrite(left.expr, change)
        if other != left.expr and (meant := as_sum(left.text, other)):
            yield meant, as_sum(right.text, rewrite(right.expr, change)) or right


def _logarithm_as(op: str) -> Callable[[Expr], Expr]:
    return lambda node: Call(op, node.args) if is_call(node, "log") else node


def _in_degrees(node: Expr) -> Expr:
    return in_degrees(node) if is_call(node, "sin", "cos", "tan") else node


def _product_as(op: str) -> Callable[[Expr], Expr]:
    def change(node: Expr) -> Expr:
        if is_call(node, "mul", "matmul") and all(shape_of(value_of(arg)) for arg in node.args):
            return Call(op, node.args)
        return node

    return change


def _under_one_bar(ops: tuple[str, ...]) -> Callable[[Expr], Expr]:
    """A fraction bar is often typed with no brackets: `a / 2*g`, `a - b / c`. It reaches across these operations."""

    def change(node: Expr) -> Expr:
        if not is_call(node, *ops):
            return node
        left, right = node.args
        if is_call(left, "div"):
            return call("div", left.args[0], call(node.op, left.args[1], right))
        return call("div", call(node.op, left, right.args[0]), right.args[1]) if is_call(right, "div") else node

    return change


def _quotient_inside(node: Expr) -> Expr:
    """So are a root sign and an exponent that reach over a quotient: `sqrt 8/2`, `e^-t/2`."""
    if is_call(node, "div") and is_call(top := node.args[0], "sqrt", "exp", "pow"):
        return call(top.op, *top.args[:-1], call("div", top.args[-1], node.args[1]))
    return node


_OTHER_MEANINGS = (
    ({"div"}, _under_one_bar(("mul",))),
    ({"div"}, _under_one_bar(("mul", "add", "sub"))),
    ({"div"}, _quotient_inside),
    ({"log"}, _logarithm_as("log10")),
    ({"log"}, _logarithm_as("log2")),
    ({"sin", "cos", "tan"}, _in_degrees),
    ({"list"}, _product_as("matmul")),
    ({"list"}, _product_as("mul")),
)
"""Each with the operations of which a side needs one, for the change to make a difference."""


def _other_meanings(side: Sum) -> list[Callable[[Expr], Expr]]:
    used = {node.op for node in walk(side.expr) if type(node) is Call}
    return [change for needed, change in _OTHER_MEANINGS if not used.isdisjoint(needed)]


def _agree(left: Sum, right: Sum, stated: Sum, is_exact: IsExact) -> bool:
    if len(left.numbers) != len(right.numbers):
        return False
    gaps = [abs(a - b) - 1e-12 * abs(a) for a, b in zip(left.numbers, right.numbers, strict=True)]
    # A result may be cut short in place of being rounded, which leaves it less than a unit out.
    room = [0.0 if right.is_worked else 0.999 * _result_unit(right, at, left) for at in range(len(gaps))]
    if all(gap <= allowed for gap, allowed in zip(gaps, room, strict=True)):
        return True
    decimals = [
        side.unit(number) for side in (right, stated) for number in literals(side.expr) if type(number) is float
    ]
    unit = max(decimals, default=0.0) if not right.is_worked else min(decimals, default=0.0)
    has_decimals = float in map(type, (*literals(left.expr), *literals(right.expr)))
    for side in (left, right) if right.is_worked else (left,):
        doubt = _doubt(side, unit, is_exact, _LEAST_ROUNDED_WHOLE if has_decimals else math.inf)
        room = [allowed + _SLACK * more for allowed, more in zip(room, doubt, strict=True)]
    return all(gap <= allowed for gap, allowed in zip(gaps, room, strict=True))


def _result_unit(result: Sum, at: int, worked: Sum) -> float:
    """A large whole number that ends in zeros may be rounded, unless it comes of whole numbers and ends in just one."""
    number = result.numbers[at]
    digits = f"{abs(number):.0f}"
    zeros = len(digits) - len(digits.rstrip("0")) if number.is_integer() and number else 0
    if zeros > (type(entries(worked.value)[at]) is int) and len(digits) - zeros > 1:
        return 0.501 * 10.0**zeros
    return result.unit(number)


def _doubt(side: Sum, unit: float, is_exact: IsExact, least_whole: float) -> list[float]:
    """How far each entry could move, if each number was rounded and each operation's result rounded to `unit`.

    Whole numbers from `least_whole` up may have been rounded too.
    """
    doubt = [0.0] * len(side.numbers)
    for path, node in nodes_with_paths(side.expr):
        if isinstance(node, Lit):
            is_long = type(node.value) is int and least_whole <= abs(node.value) < 1e15
            is_rounded = (type(node.value) is float or is_long) and not is_exact(node.value)
            nudge = side.unit(node.value) / 2 if is_rounded else 0.0
        elif path and unit and not is_call(node, "list", "neg"):
            value = value_of(node)
            numbers = as_floats(value, shape_of(value)) or []
            fits = all(abs(number / unit - round(number / unit)) < 1e-7 for number in numbers if abs(number) < 1e15)
            nudge = 0.0 if fits else unit / 2 * len(numbers)
        else:
            continue
        if nudge:
            moved = value_of(changed_at(side.expr, path, lambda node, by=nudge: call("add", node, Lit(by))))
            for at, number in enumerate(as_floats(moved, shape_of(moved)) or ()):
                doubt[at] += abs(number - side.numbers[at])
    return doubt

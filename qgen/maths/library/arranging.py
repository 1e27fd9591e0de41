"""Operations that make arrays, or pick and move their entries, with no arithmetic."""

import itertools
import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from msgspec.structs import replace

from qgen.maths.arrays import eye, literal, padded, sizes
from qgen.maths.operation import AFTER_FIRST, EVERY, Layout, Operation, Pattern, per_input, size_of
from qgen.maths.scalars import whole, wholes
from qgen.maths.shape_rules import (
    ONE,
    Operands,
    Shape,
    ShapeRule,
    a_number,
    depends_on_values,
    fixed,
    is_square,
    like_first,
)
from qgen.maths.traced import untraced
from qgen.maths.tree import Expr, Lit, is_call, members
from qgen.maths.values import MAX_RANK, MathError, Value, checked_shape, entries, shape_of, word_array

_EACH = per_input()


def _arranging(
    name: str, value: Callable[..., Value], arity: tuple[int, int | None], shape: ShapeRule, **fields: Any
) -> Operation:
    usual: dict[str, Any] = {"cost": _EACH, "one_entry": value, "rearranges": True}
    return Operation(name, value, arity, shape, **(usual | fields))


def _list_shape(operands: Operands) -> Shape | None:
    first, *rest = operands.shapes
    return (fixed(1 + len(rest)), *first) if len(first) < MAX_RANK and all(shape == first for shape in rest) else None


def _stated_shape(operands: Operands) -> Shape:
    return tuple(map(operands.length, operands.exprs))


def _filled(name: str, number: int) -> Operation:
    return _arranging(
        name,
        lambda *lengths: np.full(sizes(*lengths), number, dtype=object),
        (1, MAX_RANK),
        _stated_shape,
        cost=lambda *lengths: math.prod(sizes(*lengths)),
        notation=Pattern(rf"\mathbf{{{number}}}"),
        typed=(name,),
        settings=EVERY,
    )


def _index(position: Value, length: int) -> Any:
    """NumPy's index for a position that counts from 1: a number, a slice, a vector of numbers or a mask."""
    if isinstance(position, slice):
        first, last = _index(position.start, length), _index(length if position.stop is None else position.stop, length)
        return slice(first, last + 1, position.step)
    if isinstance(position, np.ndarray):
        if all(type(flag) is bool for flag in position.flat):
            return position.astype(bool)
        return np.array([_index(number, length) for number in position.flat]).reshape(position.shape)
    number = untraced(position)
    if type(number) is bool or number % 1 or not 1 <= number <= length:
        raise MathError(f"The index {number} is out of range: there are {length} entries, from 1.")
    return int(number) - 1


def _entry(array: Value, *positions: Value) -> Value:
    """Brackets count from 1 and never wrap round."""
    if len(positions) == 1 and type(at := positions[0]) is int and shape_of(array) and 1 <= at <= len(array):
        return array[at - 1]
    held = word_array(array) if isinstance(array, tuple) else array
    lengths = (*shape_of(held), *[0] * len(positions))
    picked = held[tuple(map(_index, positions, lengths))]
    if not isinstance(picked, np.ndarray):
        return picked
    if not picked.size:
        raise MathError("These brackets pick no entries.")
    return tuple(picked.flat) if isinstance(array, tuple) else picked


def _entry_cost(array: Value, *positions: Value) -> int:
    listed = [shape_of(position) for position in positions if shape_of(position)]
    if not listed:
        return 10 + (size_of(array) if slice in map(type, positions) else 0)
    rest = [
        n
        for n, position in zip(np.shape(array), (*positions, *[EVERY] * MAX_RANK), strict=False)
        if type(position) is slice
    ]
    return 20 * math.prod(np.broadcast_shapes(*listed)) * math.prod(rest)


def _entry_shape(operands: Operands) -> Shape | None:
    array, *positions = operands.shapes
    if len(positions) > len(array) or any(positions):
        return None
    sliced = []
    for position, length in zip(operands.exprs[1:], array, strict=False):
        if is_call(position, "slice"):
            first, step, *last = map(operands.length, position.args)
            sliced.append(((last[0] if last else length) - first) // step + ONE)
    return *sliced, *array[len(positions) :]


def _slice(first: Value, step: Value, last: Value = None) -> slice:
    if whole(step) < 1:
        raise MathError("A slice's step must be positive. To reverse an array, use flip.")
    return slice(first, last, whole(step))


def _transpose(array: Value, *axes: Value) -> Value:
    if not isinstance(array, np.ndarray):
        return array
    return array.transpose(*map(whole, axes)) if axes else array.T


def _transposed_shape(operands: Operands) -> Shape | None:
    shape, axes = operands.shapes[0], [operands.length(axis).generic for axis in operands.exprs[1:]]
    if not axes:
        return shape[::-1]
    return tuple(shape[axis] for axis in axes) if sorted(axes) == list(range(len(shape))) else None


def _reshape(array: Value, *lengths: Value) -> Value:
    wanted = [number for length in lengths for number in wholes(length)]
    if min(wanted) < -1:
        raise ValueError
    shaped = array.reshape(wanted)
    checked_shape(shaped.shape)
    return shaped


def _reshaped(operands: Operands) -> Shape | None:
    lengths = [operands.length(member) for expr in operands.exprs[1:] for member in members(expr)]
    count = reduce(operator.mul, operands.shapes[0], ONE)
    stated = reduce(operator.mul, (length for length in lengths if length.generic > 0), ONE)
    shape = tuple(count // stated if length.generic == -1 else length for length in lengths)
    return shape if reduce(operator.mul, shape) == count else None


def _concat(*parts: Value, axis: Value = None) -> Value:
    """Words and vectors end to end; matrices side by side, unless `axis` says otherwise."""
    if all(isinstance(part, str | tuple) for part in parts):
        return tuple(word for part in parts for word in ((part,) if isinstance(part, str) else part))
    if any(isinstance(part, str | tuple) for part in parts):
        raise TypeError
    arrays = [part if isinstance(part, np.ndarray) else literal(part) for part in parts]
    return np.hstack(arrays) if axis is None else np.concatenate(arrays, whole(axis))


def _concat_shape(operands: Operands) -> Shape | None:
    first, *rest = shapes = [shape or (ONE,) for shape in operands.shapes]
    axis = replace(operands, shapes=(first,)).axes((min(1, len(first) - 1),))[0]
    if any(
        len(shape) != len(first) or shape[:axis] + shape[axis + 1 :] != first[:axis] + first[axis + 1 :]
        for shape in rest
    ):
        return None
    return *first[:axis], reduce(operator.add, (shape[axis] for shape in shapes)), *first[axis + 1 :]


def _pad(array: Value, width: Value, *, value: Value = 0) -> Value:
    return padded(array, wholes(width) * (1 if shape_of(width) else min(2, array.ndim)), value)


def _padded_shape(operands: Operands) -> Shape | None:
    shape, width = operands.shapes[0], operands.exprs[1]
    widths: tuple[Expr, ...] = members(width) if is_call(width, "list") else (width,) * min(2, len(shape))
    if len(widths) > len(shape):
        return None
    widths = (Lit(0),) * (len(shape) - len(widths)) + widths
    return tuple(length + fixed(2) * operands.length(width) for length, width in zip(shape, widths, strict=True))


def _flip(array: Value, *, axis: Value = None) -> Value:
    return array[::-1] if isinstance(array, tuple) else np.flip(array, None if axis is None else wholes(axis))


def _repeat(array: Value, times: Value, *, axis: Value = None) -> Value:
    axes = range(array.ndim) if axis is None else wholes(axis)
    sizes(array.size * sizes(times)[0] ** len(axes))
    return reduce(lambda result, along: result.repeat(whole(times), along), axes, array)


def _repeated_shape(operands: Operands) -> Shape:
    axes, times = operands.axes(), operands.length(operands.exprs[1])
    return tuple(length * times if axis in axes else length for axis, length in enumerate(operands.shapes[0]))


def _triangle(name: str, keep: Callable[..., Any]) -> Operation:
    def value(matrix: Value, offset: Value = 0) -> Value:
        if matrix.ndim < 2:
            raise ValueError
        return np.where(keep(np.ones(matrix.shape, dtype=bool), whole(offset)), matrix, 0)

    return _arranging(name, value, (1, 2), like_first, settings=AFTER_FIRST)


def _diag(array: Value) -> Value:
    sizes(*array.shape[:1] * 2)
    return np.diag(array)


def _diag_shape(operands: Operands) -> Shape | None:
    (shape,) = operands.shapes
    return shape * 2 if len(shape) == 1 else shape[:1] if is_square(shape) else None


def _unique(items: Value) -> Value:
    listed = items if isinstance(items, tuple) else entries(items)
    return literal(*{untraced(item): item for item in listed}.values())


def _all_sequences(values: Value, length: Value) -> Value:
    """A row for each sequence, in counting order."""
    return np.array([*itertools.product(entries(values), repeat=_sequences_shape(values, length)[1])], dtype=object)


def _sequences_shape(values: Value, length: Value) -> tuple[int, ...]:
    if len(shape_of(values)) != 1:
        raise MathError("Write all_sequences([0, 1], length), with a list of numbers.")
    return checked_shape((len(values) ** sizes(length)[0], whole(length)))


OPERATORS = (
    _arranging("list", literal, (1, None), _list_shape, cost=per_input(5), notation=Layout("listed")),
    _arranging(
        "entry",
        _entry,
        (2, 1 + MAX_RANK),
        _entry_shape,
        cost=_entry_cost,
        notation=Layout("entry"),
        settings=AFTER_FIRST,
    ),
    _arranging("slice", _slice, (2, 3), a_number, notation=Layout("slice"), settings=EVERY),
)

FUNCTIONS = (
    _arranging("len", len, (1, 1), a_number, cost=lambda _: 1, rearranges=False),
    _arranging(
        "shape",
        lambda array: literal(*array.shape),
        (1, 1),
        lambda operands: (fixed(len(operands.shapes[0])),),
        cost=lambda _: 1,
        rearranges=False,
    ),
    _filled("zeros", 0),
    _filled("ones", 1),
    _arranging(
        "eye",
        eye,
        (1, 1),
        lambda operands: _stated_shape(operands) * 2,
        cost=lambda size: math.prod(sizes(size, size)),
        notation=Pattern("I"),
        typed=("eye",),
        settings=EVERY,
    ),
    _arranging(
        "transpose",
        _transpose,
        (1, 1 + MAX_RANK),
        _transposed_shape,
        cost=lambda *_: 1,
        notation=Layout("transposed"),
        typed=("transpose",),
        settings=AFTER_FIRST,
    ),
    _arranging("reshape", _reshape, (2, 1 + MAX_RANK), _reshaped, settings=AFTER_FIRST),
    _arranging(
        "flatten",
        lambda array: array.ravel(),
        (1, 1),
        lambda operands: (reduce(operator.mul, operands.shapes[0], ONE),),
    ),
    _arranging(
        "concat",
        _concat,
        (2, None),
        _concat_shape,
        notation=Layout("concatenated"),
        typed=("concat", "cat", "concatenate"),
        keywords=("axis",),
    ),
    _arranging("pad", _pad, (2, 2), _padded_shape, keywords=("value",), settings=AFTER_FIRST),
    _arranging("flip", _flip, (1, 1), like_first, keywords=("axis",)),
    _arranging("repeat", _repeat, (2, 2), _repeated_shape, keywords=("axis",), settings=AFTER_FIRST),
    _triangle("tril", np.tril),
    _triangle("triu", np.triu),
    _arranging("diag", _diag, (1, 1), _diag_shape, cost=lambda array: len(array) ** 2, typed=("diag",)),
    _arranging(
        "all_sequences",
        _all_sequences,
        (2, 2),
        depends_on_values,
        cost=lambda values, length: math.prod(_sequences_shape(values, length)),
        one_entry=None,
        settings=AFTER_FIRST,
    ),
    _arranging("unique", _unique, (1, 1), depends_on_values, cost=per_input(10), one_entry=None),
)

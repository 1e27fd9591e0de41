"""Functions over the entries of an array, or along its axes: sums, statistics, softmax and sorting."""

import operator
from collections.abc import Callable
from functools import partial, reduce
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from msgspec.structs import replace

from qgen.maths import scalars
from qgen.maths.arrays import literal
from qgen.maths.entry_terms import as_call, term_call
from qgen.maths.operation import AFTER_FIRST, Operation, Pattern, Prefix, on_entries, per_input, per_output
from qgen.maths.shape_rules import ONE, Operands, Shape, broadcast, like_first
from qgen.maths.traced import untraced
from qgen.maths.values import MathError, Value, entries, shape_of

Combine = Callable[..., Any]
"""Makes one number, or a list of them, from a list of numbers."""


def _by_rows(change: Callable[[list[Any]], list[Any]], array: Value, axis: Value) -> Value:
    """The array with `change` applied to each line of entries along one axis."""
    if isinstance(array, tuple):
        return literal(*change(list(array)))
    if not shape_of(array):
        return change([array])[0]
    if array.ndim == 1 and scalars.whole(axis) in (0, -1):
        return np.array(change(array.tolist()), dtype=object)
    moved = np.moveaxis(array, scalars.whole(axis), -1)
    rows = np.array([change(row) for row in moved.reshape(-1, moved.shape[-1]).tolist()], dtype=object)
    return np.moveaxis(rows.reshape((*moved.shape[:-1], -1)), -1, scalars.whole(axis))


def _groups(array: Value, labels: Value) -> list[Value]:
    numbers = np.array(scalars.wholes(labels))
    if shape_of(labels) != shape_of(array)[:1] or numbers.min() < 1:
        raise MathError("`by` needs a group's number, from 1, for each row.")
    if missing := set(range(1, min(numbers.max(), len(numbers)) + 1)).difference(numbers):
        raise MathError(f"Group {min(missing)} has no rows.")
    return [array[numbers == group] for group in range(1, numbers.max() + 1)]


def reducing(combine: Combine) -> Callable[..., Value]:
    """`combine` over all entries, along `axis`, or over the rows of each group that `by` numbers."""

    def apply(array: Value, *, axis: Value = None, keepdims: Value = False, by: Value = None, **more: Value) -> Value:
        if isinstance(array, str | tuple):
            raise TypeError
        if by is not None:
            if axis is not None or untraced(keepdims):
                raise MathError("`by` goes over rows, and takes neither `axis` nor `keepdims`.")
            return literal(*(apply(group, axis=0, **more) for group in _groups(array, by)))
        if axis is None and not untraced(keepdims):
            return combine(entries(array), **more)
        axes = tuple(range(array.ndim)) if axis is None else scalars.wholes(axis)
        moved = np.moveaxis(array, axes, range(-len(axes), 0))
        kept = moved.shape[: -len(axes)]
        rows = moved.reshape(int(np.prod(kept)), -1).tolist()
        result = np.array([combine(row, **more) for row in rows], dtype=object).reshape(kept)
        return np.expand_dims(result, axes) if untraced(keepdims) else result[()]

    return apply


def _reduced_shape(operands: Operands) -> Shape | None:
    if operands.has("by"):
        return None
    axes, (shape,) = operands.axes(), operands.shapes
    if operands.has("keepdims") and operands.length(operands.keywords["keepdims"]).generic:
        return tuple(ONE if axis in axes else length for axis, length in enumerate(shape))
    return tuple(length for axis, length in enumerate(shape) if axis not in axes)


def _reduction(name: str, combine: Combine, spelt: Combine | None = None, weight: int = 10, **fields: Any) -> Operation:
    """`spelt` is `combine` for terms."""
    keywords = ("axis", "keepdims", "by", *fields.pop("keywords", ()))
    fields |= {"keywords": keywords, "one_entry": spelt and reducing(spelt)}
    return Operation(name, reducing(combine), (1, 1), _reduced_shape, per_input(weight), **fields)


def mean(numbers: list[Any]) -> Any:
    """The mean of numbers of any kind, traced ones included."""
    return scalars.divide(scalars.total(numbers), len(numbers))


def _variance(numbers: list[Any], ddof: Value = 0) -> Any:
    centre = mean(numbers)
    return scalars.divide(scalars.total([(x - centre) ** 2 for x in numbers]), len(numbers) - scalars.whole(ddof))


def _spelt_variance(terms: list[Any], ddof: Value = 0) -> Any:
    centre = term_call("mean", term_call("list", *terms))
    return scalars.total([(x - centre) ** 2 for x in terms]) / (len(terms) - scalars.whole(ddof))


def _median(numbers: list[Any]) -> Any:
    ordered = _sorted(numbers)
    return mean(ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1])


def _extreme(name: str, pick: Callable[..., Any]) -> Operation:
    """`max` or `min`: over one array, or entry by entry over several."""

    def either(over_one: Callable[..., Value], over_several: Callable[..., Value]) -> Callable[..., Value]:
        return lambda *args, **keywords: (over_several if args[1:] else over_one)(*args, **keywords)

    entry = _reduction(
        name, lambda numbers: pick(*numbers), notation=Prefix("\\" + name), typed=(name, f"{name}imum("), decides=True
    )
    return replace(
        entry,
        value=either(entry.value, lambda *args: on_entries(pick, len(args))(*args)),
        arity=(1, 30),
        shape=lambda operands: broadcast(operands) if operands.shapes[1:] else _reduced_shape(operands),
        cost=either(entry.cost, per_output(10)),
        one_entry=either(reducing(lambda terms: term_call(name, *terms)), as_call(name)),
    )


def _position_of(name: str, largest: bool) -> Operation:
    def find(numbers: list[Any]) -> int:
        return ranking(numbers, largest, 1)[0] + 1

    entry = _reduction(name, find, lambda terms: term_call(name, term_call("list", *terms)), 40, decides=True)
    return replace(entry, keywords=("axis", "keepdims"))


_in_order = scalars.comparison(operator.le)


def ranking(numbers: list[Any], descending: bool, count: int | None = None) -> list[int]:
    """The positions, from 0, of the first `count` numbers in order. Of equal numbers the earlier comes first."""
    order = sorted(range(len(numbers)), key=lambda i: scalars.settled(numbers[i]), reverse=descending)
    kept = order[:count]
    for a, b in (*pairwise(kept), *((kept[-1], rival) for rival in order[len(kept) :])):
        _in_order(numbers[a], numbers[b])  # so that a trace sees how close each race was
    return kept


def _sorted(numbers: list[Any], descending: bool = False, count: int | None = None) -> list[Any]:
    return [numbers[i] for i in ranking(numbers, descending, count)]


def _positions(numbers: list[Any], descending: bool = False, count: int | None = None) -> list[int]:
    return [i + 1 for i in ranking(numbers, descending, count)]


def _along(change: Callable[[list[Any]], list[Any]]) -> Callable[..., Value]:
    return lambda array, *, axis=-1: _by_rows(change, array, axis)


def _sorting(name: str, order: Combine) -> Operation:
    return Operation(name, _along(order), (1, 1), like_first, per_input(60), keywords=("axis",), decides=True)


def _top(name: str, order: Combine) -> Operation:
    def value(array: Value, count: Value, *, axis: Value = -1) -> Value:
        if not 1 <= scalars.whole(count) <= np.shape(array)[scalars.whole(axis)]:
            raise MathError(f"`{name}` takes from one of the entries to all of them.")
        return _by_rows(partial(order, descending=True, count=scalars.whole(count)), array, axis)

    def shape(operands: Operands) -> Shape:
        axes, count = operands.axes((-1,)), operands.length(operands.exprs[1])
        return tuple(count if axis in axes else length for axis, length in enumerate(operands.shapes[0]))

    return Operation(name, value, (2, 2), shape, per_input(60), keywords=("axis",), settings=AFTER_FIRST, decides=True)


def _running(name: str, op: Callable[[Any, Any], Any]) -> Operation:
    def value(array: Value, *, axis: Value = None) -> Value:
        line, along = (array.ravel(), 0) if axis is None else (array, axis)
        return _by_rows(lambda row: list(accumulate(row, scalars.bounded(op))), line, along)

    def shape(operands: Operands) -> Shape:
        lengths = operands.shapes[0]
        return lengths if operands.has("axis") else (reduce(operator.mul, lengths, ONE),)

    return Operation(name, value, (1, 1), shape, per_input(10), keywords=("axis",), one_entry=value)


def _softmax(scores: list[Any]) -> list[Any]:
    largest = max(map(untraced, scores))
    if largest == -float("inf"):
        raise MathError("A softmax needs a score that is not masked in every row.")
    return _shares([scalars.exp(score - largest if abs(largest) > 300 else score) for score in scores])


def _shares(numbers: list[Any]) -> list[Any]:
    whole = scalars.total(numbers)
    return [number / whole for number in numbers]


def _squares(numbers: list[Any]) -> Any:
    return scalars.total([x * x for x in numbers])


FUNCTIONS = (
    _reduction("sum", scalars.total, scalars.total, typed=("sum", "Σ")),
    _reduction("prod", scalars.product, scalars.product),
    _reduction("mean", mean, mean),
    _reduction("var", _variance, _spelt_variance, 30, keywords=("ddof",)),
    _reduction(
        "std",
        lambda numbers, ddof=0: scalars.sqrt(_variance(numbers, ddof)),
        lambda terms, ddof=0: term_call("sqrt", _spelt_variance(terms, ddof)),
        30,
        keywords=("ddof",),
    ),
    _reduction("median", _median, weight=60, decides=True),
    _reduction(
        "norm",
        lambda numbers: scalars.sqrt(_squares(numbers)),
        lambda terms: term_call("sqrt", scalars.total([x**2 for x in terms])),
        notation=Pattern(r"\left\lVert #1 \right\rVert"),
        typed=("norm",),
        definition="sum(x**2) ** (1 / 2)",
    ),
    _reduction("all", lambda tests: all(map(scalars.truth, tests))),
    _reduction("any", lambda tests: any(map(scalars.truth, tests))),
    _extreme("max", scalars.largest),
    _extreme("min", scalars.smallest),
    _position_of("argmax", largest=True),
    _position_of("argmin", largest=False),
    Operation(
        "softmax",
        _along(_softmax),
        (1, 1),
        like_first,
        per_input(10),
        definition="exp(x) / sum(exp(x))",
        typed=("softmax",),
        keywords=("axis",),
        one_entry=_along(lambda terms: _shares([term_call("exp", term) for term in terms])),
    ),
    _running("cumsum", operator.add),
    _running("cumprod", operator.mul),
    _sorting("sort", _sorted),
    _sorting("argsort", _positions),
    _top("top_k", _sorted),
    _top("arg_top_k", _positions),
)

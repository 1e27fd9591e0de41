"""Functions of vectors and matrices, built from scalar arithmetic so that every kind of number works."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from qgen.maths import scalars
from qgen.maths.traced import Kind, Traced, untraced
from qgen.maths.values import MathError, Value, entries, map_entries, shape_of

MAX_ENTRIES = 10_000


def entrywise(function: Callable[..., Any], inputs: int = 1) -> Callable[..., Value]:
    broadcast = np.frompyfunc(function, inputs, 1)

    def apply(*args: Value) -> Value:
        for arg in args:
            if type(arg) is np.ndarray:
                return broadcast(*args)
        return function(*args)

    return apply


def literal(*items: Value) -> Value:
    if all(isinstance(item, str) for item in items):
        return items
    if any(isinstance(item, str | tuple) or shape_of(item) != shape_of(items[0]) for item in items):
        raise MathError("A list must hold numbers only, or rows of one length.")
    return np.array(items, dtype=object)


def sizes(*lengths: Value) -> tuple[int, ...]:
    shape = tuple(untraced(length) for length in lengths)
    if not all(type(length) is int and length > 0 for length in shape) or math.prod(shape) > MAX_ENTRIES:
        raise MathError(f"Sizes must be positive whole numbers that give at most {MAX_ENTRIES:,} entries.")
    return shape


def filled(number: int) -> Callable[..., Value]:
    return lambda *lengths: np.full(sizes(*lengths), number, dtype=object)


def eye(size: Value) -> Value:
    return diag(np.ones(sizes(size, size)[0], dtype=object))


def entry(array: Value, *positions: Value) -> Value:
    """Brackets count from 1 and never wrap round."""
    for position in map(untraced, positions):
        length = len(array) if isinstance(array, np.ndarray | tuple) else 0
        if type(position) is not int or not 1 <= position <= length:
            raise MathError(f"The index {position} is out of range: there are {length} entries, from 1.")
        array = array[position - 1]
    return array


def pooled(args: tuple[Value, ...]) -> list[Any]:
    return [item for arg in args for item in entries(arg)]


def total(*args: Value) -> Value:
    return reduce(operator.add, pooled(args)) + 0


def product(*args: Value) -> Value:
    return reduce(operator.mul, pooled(args))


def extreme(pick: Callable[..., Any]) -> Callable[..., Value]:
    """The largest or smallest entry of one argument, or the entrywise one of several."""

    def among(*numbers: Any) -> Any:
        chosen = pick(numbers, key=untraced)
        if tape := next((number.tape for number in numbers if isinstance(number, Traced)), None):
            winner, *rivals = (tape.given(number) for number in (chosen, *numbers))
            for rival in rivals:
                if type(winner) is type(rival) is Traced and scalars.settled(rival) != scalars.settled(winner):
                    winner.weigh_against(rival)  # rounding could let it win, and bring its own error along
        return scalars.as_rival(chosen, *numbers)

    return lambda *args: among(*entries(args[0])) if len(args) == 1 else entrywise(among, len(args))(*args)


def position_of(beats: Callable[[Any, Any], bool], pick: Callable[..., Any]) -> Callable[[Value], int]:
    compare = scalars.comparison(beats)

    def find(vector: Value) -> int:
        numbers = entries(vector)
        best: int = pick(range(len(numbers)), key=lambda i: untraced(numbers[i]))
        for rival in numbers[:best] + numbers[best + 1 :]:
            compare(numbers[best], rival)  # so that a trace sees how close the race was
        return best + 1

    return find


def softmax(scores: Value) -> Value:
    if len(shape_of(scores)) == 2:
        return literal(*map(softmax, scores))
    largest = max(map(untraced, entries(scores)))
    powers = map_entries(scalars.exp, scores - largest if abs(largest) > 300 else scores)
    return powers / total(powers)


def transpose(array: Value) -> Value:
    return array.T if isinstance(array, np.ndarray) else array


def outer(column: Value, row: Value) -> Value:
    sizes(np.size(column), np.size(row))
    return np.multiply.outer(column.ravel(), row.ravel())


def diag(array: Value) -> Value:
    sizes(len(array), len(array))
    return np.diag(array)


def concat(*parts: Value) -> Value:
    """Vectors end to end; matrices side by side."""
    return np.hstack([part if isinstance(part, np.ndarray) else literal(part) for part in parts])


def norm(array: Value) -> Value:
    return scalars.sqrt(total(array * array))


def matrix_power(matrix: Value, times: Value) -> Value:
    if not 0 <= untraced(times) <= 1000:
        raise MathError("matrix_power takes a power from 0 to 1,000.")
    return reduce(operator.matmul, [matrix] * untraced(times), eye(len(matrix)))


def measure(function: Callable[[np.ndarray], Any]) -> Callable[[Value], Value]:
    """One number that LAPACK finds from a matrix. A trace sees it as one operation."""

    def apply(matrix: Value) -> Value:
        plain = matrix.astype(float)
        result = float(function(plain))
        traced = [(index, item) for index, item in np.ndenumerate(matrix) if isinstance(item, Traced)]
        if not traced:
            return result
        slopes = []
        for index, item in traced:
            nudged = plain.copy()
            nudged[index] += 1e-6
            slopes.append((item.position, (float(function(nudged)) - result) / 1e-6))
        return traced[0][1].tape.record(result, Kind.OTHER, *slopes)

    return apply

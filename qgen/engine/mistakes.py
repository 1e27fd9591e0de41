"""What a declared mistake makes of the asked steps."""

from qgen.engine.graph import Graph, StepError, Values
from qgen.maths.values import Value, entries, is_formula, is_numeric, is_vast, shape_of, to_expr


def mistaken_values(graph: Graph, values: Values, mistake: int, steps: tuple[str, ...]) -> dict[str, Value]:
    """The steps' values under one declared mistake, less those that it does not reach or leaves with no value."""
    reached = tuple(step for step in steps if graph.affects(mistake, step))
    try:
        changed = graph.evaluate(values, mistake=mistake, targets=reached) if reached else {}
        found = {step: as_answer(changed[step], values[step]) for step in reached}
    except StepError:
        found = {step: _mistaken_value(graph, values, mistake, step) for step in reached}
    return {step: value for step, value in found.items() if value is not None}


def _mistaken_value(graph: Graph, values: Values, mistake: int, step: str) -> Value | None:
    try:
        return as_answer(graph.evaluate(values, mistake=mistake, targets=(step,))[step], values[step])
    except StepError:
        return None


def as_answer(value: Value, key: Value) -> Value | None:
    """A mistaken value in the form of the step's true one. None if the two cannot be compared."""
    if type(value) is type(key) and type(key) in (int, float):
        return value
    value = _like(value, key)
    return value if _is_comparable(value, key) else None


def _is_comparable(value: Value, key: Value) -> bool:
    """An array is no answer where one number is asked, and a float cannot be weighed against a vast integer."""
    numbers = [*entries(value), *entries(key)]
    kinds = set(map(type, numbers))
    overflows = kinds not in ({int}, {float}) and any(map(is_vast, numbers))
    return bool(shape_of(key) or not shape_of(value)) and not overflows


def _like(value: Value, key: Value) -> Value:
    """An empty sum is the number 0, which stands for zeros of the key's shape."""
    if is_formula(key):
        return to_expr(value)
    if shape_of(key) and is_numeric(key) and type(value) is int and value == 0:
        return key * 0
    return value

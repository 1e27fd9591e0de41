"""What a declared mistake makes of the asked steps."""

from qgen.engine.graph import Graph, StepError, Values
from qgen.maths.tree import Call, Lit, Name
from qgen.maths.values import Value, entries, is_numeric, is_vast, shape_of, to_expr


def mistaken_values(
    graph: Graph, values: Values, mistake: int, steps: tuple[str, ...], overrides: Values | None = None
) -> dict[str, Value]:
    """The steps that the mistake reaches and leaves with a value: a wrong transpose may not fit, for one."""
    reached = tuple(step for step in steps if graph.affects(mistake, step))
    try:
        changed = graph.evaluate(values, overrides, mistake=mistake, targets=reached) if reached else {}
    except StepError:
        singly = (mistaken_values(graph, values, mistake, (step,), overrides) for step in reached if reached[1:])
        return {step: value for found in singly for step, value in found.items()}
    alike = {step: _like(changed[step], values[step]) for step in reached}
    return {step: value for step, value in alike.items() if _is_comparable(value, values[step])}


def _is_comparable(value: Value, key: Value) -> bool:
    """An array is no answer where one number is asked, and a float cannot be weighed against a vast integer."""
    numbers = [*entries(value), *entries(key)]
    overflows = any(map(is_vast, numbers)) and any(type(number) is not int for number in numbers)
    return bool(shape_of(key) or not shape_of(value)) and not overflows


def _like(value: Value, key: Value) -> Value:
    """An empty sum is the number 0, which stands for zeros of the key's shape."""
    if isinstance(key, Lit | Name | Call):
        return to_expr(value)
    if shape_of(key) and is_numeric(key) and type(value) is int and value == 0:
        return key * 0
    return value

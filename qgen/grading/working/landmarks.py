"""The values that a part's solution passes through, to which lines of working are matched."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from qgen.engine.graph import Graph
from qgen.grading.explaining.causes import NodePath, changed_at, nodes_with_paths
from qgen.grading.explaining.luck import as_floats
from qgen.grading.explaining.number_slips import with_entry
from qgen.grading.explaining.steps_to_part import StepsToPart
from qgen.maths.evaluate import evaluate
from qgen.maths.tree import Call, Expr, Name, is_call
from qgen.maths.values import MathError, Value, shape_of, to_expr

_MOST_LANDMARKS = 400


class Landmark(Struct, frozen=True):
    """A given, a step or a piece of a step; or one entry of any of these."""

    name: str
    path: NodePath
    node: Expr
    value: Value
    numbers: list[float]
    entry: int | None = None
    is_negated: bool = False
    """It is minus the piece at `path`."""

    def changed_to(self, to_part: StepsToPart, value: Value) -> dict[str, Expr]:
        """The changes that give it another value."""
        value = -value if self.is_negated else value
        new = to_expr(value if self.entry is None else with_entry(self.value, self.entry, value))
        if self.name in to_part.steps:
            return {self.name: changed_at(to_part.steps[self.name], self.path, lambda _: new)}
        return to_part.reading_as({self.name: new})


def landmarks(to_part: StepsToPart) -> list[Landmark]:
    """The values that right working passes through on these steps, in the order of working."""
    found: list[Landmark] = []
    for name in to_part.inputs:
        found += _with_entries(name, (), Name(name), to_part.values[name])
    for name, expr in to_part.steps.items():
        for path, node in nodes_with_paths(expr):
            if not path:
                found += _with_entries(name, (), Name(name), to_part.values[name])
            elif isinstance(node, Call) and len(found) < _MOST_LANDMARKS:
                try:
                    value = evaluate(node, to_part.values)
                except MathError:
                    continue
                found += _with_entries(name, path, node, value)
                if node.op in ("mul", "div") and is_call(first := node.args[0], "neg") and type(value) is float:
                    # For -t/τ, people work out t/τ.
                    size = Call(node.op, (*first.args, node.args[1]))
                    found.append(Landmark(name, path, size, -value, [-value], is_negated=True))
    return found


def _with_entries(name: str, path: NodePath, node: Expr, value: Value) -> Iterator[Landmark]:
    if numbers := as_floats(value, shape_of(value)):
        yield Landmark(name, path, node, value, numbers)
        if shape_of(value) and len(numbers) <= 16:
            yield from (Landmark(name, path, node, value, [number], at) for at, number in enumerate(numbers))


@lru_cache(maxsize=1024)
def spellings(graph: Graph, name: str) -> set[str]:
    """How a student may type a name, as `squeezed` leaves it: by the template's word for it, or as it is printed."""
    return {squeezed(name), squeezed(re.sub(r"\\(?:text|mathrm|mathbf|operatorname)\b", "", graph.latex(name)))}


def squeezed(name: str) -> str:
    """The name with only its letters and digits, so that `h_1` and `h1` are equal."""
    return re.sub(r"[\W_]", "", name)


def is_near(numbers: Sequence[float], others: Sequence[float], reach: float) -> bool:
    """Entry by entry, to within `reach`, or 0.1% of a large number that is not exact."""
    if len(numbers) != len(others):
        return False
    for a, b in zip(numbers, others, strict=True):  # a plain loop, since each line meets every landmark
        if (gap := abs(a - b)) > reach and gap > (1e-3 if reach else 1e-12) * abs(b):
            return False
    return True

"""Whether an answer meets its part's `accept_if` conditions, with allowance for its having been rounded.

Only a condition's outermost comparisons get that allowance. The steps inside it are worked exactly from what was
written, so a unit whose input is exactly at its threshold does what the question says.
"""

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from qgen.answers.base import Condition
from qgen.engine.graph import Graph, Values
from qgen.maths.budget import work_budget
from qgen.maths.evaluate import evaluate
from qgen.maths.precision import Precision
from qgen.maths.traced import Kind, Tape, Traced, untraced
from qgen.maths.tree import Call, Expr, Name, call, is_call, names_in
from qgen.maths.values import MathError, Value, entries, is_numeric, is_whole, map_entries, shape_of

_UNITS_ALLOWED = {"eq": 1.0, "le": 0.55, "ge": 0.55, "lt": 0.55, "gt": 0.55}
"""An equation gets the unit that every answer does. A bound gets what rounding alone can do, so 0.999 is under 1."""
_MOST_SHARE_OF_AN_ARRAY = 0.1
"""Otherwise [0.001, 0] would be orthogonal to everything."""
_LARGEST_DENOMINATOR = 10**7

Truths = NDArray[np.bool_]


class Unmet(NamedTuple):
    """A condition that an answer fails."""

    condition: Condition
    truths: Truths | None
    """Where its test holds, entry by entry. None if the answer leaves the test with no value."""
    values: Values


def unmet_conditions(
    graph: Graph,
    values: Values,
    conditions: tuple[Condition, ...],
    written: Values,
    precisions: Mapping[str, Precision | None],
) -> Iterator[Unmet]:
    """The conditions that fail when the `written` answers, of these `precisions`, stand in for their steps.

    `values` holds the givens and the true steps.
    """
    tester = _ConditionTester(graph, values, written, precisions)
    for condition in conditions:
        try:
            if not (truths := tester.truths(without_all(condition.test))).all():
                yield Unmet(condition, truths, tester.values)
        except MathError:
            yield Unmet(condition, None, values)


class WrittenWork:
    """Works steps from `written` answers. `values` holds the givens and the true steps.

    Fractions are used while they stay short, so that 0.3 + 0.3 + 0.3 - 0.9 is exactly 0.
    """

    def __init__(self, graph: Graph, values: Values, written: Values) -> None:
        self._graph, self._plain = graph, (values, written)
        self._exact = [
            {name: map_entries(_as_fraction, value) if is_numeric(value) else value for name, value in held.items()}
            for held in self._plain
        ]

    def values(self, steps: tuple[str, ...]) -> dict[str, Value]:
        """All the values, with `steps` worked afresh. Raises `MathError` if one has none."""
        try:
            with work_budget():
                return self._graph.evaluate(*self._exact, targets=steps, lift=_as_fraction)
        except MathError:
            with work_budget():
                return self._graph.evaluate(*self._plain, targets=steps)


def without_all(test: Expr) -> Expr:
    """The test without an `all(...)` round it, which adds nothing, since a test must hold at every entry."""
    return test.args[0] if is_call(test, "all") and len(test.args) == 1 else test


def as_truths(value: Value) -> Truths:
    """A test's value as an array. Raises `MathError` if it is not true or false."""
    if not all(isinstance(entry, bool | np.bool_) for entry in entries(value)):
        raise MathError("It must be true or false, such as `u @ v == 0`.")
    return np.asarray(value, dtype=bool)


def _as_fraction(entry: Any) -> Any:
    if type(entry) is not float or not math.isfinite(entry):
        return entry
    simple = Fraction(entry).limit_denominator(_LARGEST_DENOMINATOR)
    return simple if math.isclose(simple, entry, rel_tol=1e-15) else entry


def _as_real(value: Value) -> Value:
    return map_entries(lambda entry: Fraction(entry) if type(entry) is int else entry, value)


class _ConditionTester:
    def __init__(self, graph: Graph, values: Values, written: Values, precisions: Mapping[str, Precision | None]):
        self._graph, self._true, self._precisions = graph, values, precisions
        self._written = {step: _as_real(value) if precisions.get(step) else value for step, value in written.items()}
        self._work = WrittenWork(graph, values, self._written)
        self.values: Values = values

    def truths(self, test: Expr) -> Truths:
        self.values = self._work.values(names_in(test))
        with work_budget():
            return self._truths(test)

    def _truths(self, test: Expr) -> Truths:
        match test:
            case Name(name) if name in self._graph.steps and name not in self._written:
                return self._truths(self._graph.steps[name])
            case Call("and" | "or" as op, (left, right)):
                one, other = self._truths(left), self._truths(right)
                return np.asarray(one & other if op == "and" else one | other)
            case Call("all" | "any" as op, (inner,)):
                return np.asarray(self._truths(inner).all() if op == "all" else self._truths(inner).any())
        truths = as_truths(evaluate(test, self.values, _as_fraction))
        if truths.all() or not is_call(test, *_UNITS_ALLOWED) or not self._units:
            return truths
        sides = [evaluate(side, self.values, _as_fraction) for side in test.args]
        if not all(map(is_numeric, sides)):
            return truths
        gap = evaluate(call("sub", *test.args), self.values, _as_fraction)
        # Only a threshold or a floor makes a whole number of a rounded one, and rounding does not move those.
        return truths if is_whole(gap) else np.asarray(truths | self._within_rounding(test, gap))

    @cached_property
    def _units(self) -> dict[str, list[float]]:
        """For each answer that may be rounded, a unit in the last place of each entry."""
        units = {}
        for step, value in self._written.items():
            if (precision := self._precisions.get(step)) and is_numeric(value):
                most = _MOST_SHARE_OF_AN_ARRAY * max(map(abs, entries(value))) if shape_of(value) else math.inf
                units[step] = [
                    min(precision.unit(x), most) if x or not precision.significant else 0 for x in entries(value)
                ]
        return units

    def _within_rounding(self, test: Call, gap: Value) -> Truths:
        """Where the gap between a comparison's sides is no more than rounding could make it, to first order."""
        tape, count = Tape(), sum(map(len, self._units.values()))
        known = {name: map_entries(tape.given, self._true[name]) for name in self._true.keys() - self._graph.steps}
        moves: dict[int, NDArray[np.float64]] = {}
        for step, value in self._written.items():
            units = iter(self._units.get(step, ()))

            def lifted(entry: Value, units: Iterator[float] = units) -> Value:
                if (unit := next(units, None)) is None:
                    return tape.given(entry)
                traced = tape.record(float(entry), Kind.OTHER)
                moves[traced.position] = unit * np.eye(1, count, len(moves))[0]
                return traced

            known[step] = map_entries(lifted, value)
        written = {step: known.pop(step) for step in self._written}
        try:
            with work_budget():
                values = self._graph.evaluate(known, written, targets=names_in(test), lift=tape.given)
                traced_gap = evaluate(call("sub", *test.args), values, tape.given)
        except (MathError, OverflowError):
            return np.asarray(False)
        with np.errstate(all="ignore"):
            for position, node in enumerate(tape.nodes):
                if terms := [float(slope) * moves[source] for source, slope in node.inputs if source in moves]:
                    moves[position] = sum(terms[1:], terms[0])

        def is_within(pair: tuple[Value, Value]) -> bool:
            exact, traced = pair
            moved = moves.get(traced.position) if isinstance(traced, Traced) else None
            allowed = 0.0 if moved is None else _UNITS_ALLOWED[test.op] * float(np.abs(moved).sum())
            is_on_strict_bound = test.op in ("lt", "gt") and abs(exact) <= 1e-9 * allowed
            return bool(abs(untraced(traced)) <= allowed < math.inf and allowed and not is_on_strict_bound)

        pairs = zip(entries(gap), entries(traced_gap), strict=True)
        return np.array([*map(is_within, pairs)]).reshape(shape_of(gap))

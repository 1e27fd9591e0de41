"""The steps between a student's earlier answers and one part, ready to be worked hundreds of times."""

from collections.abc import Hashable
from functools import cache, cached_property, lru_cache

from qgen.engine.graph import Graph, Values
from qgen.grading.explaining.causes import Cause, Changes, made_together
from qgen.grading.explaining.luck import WrongNumbers
from qgen.grading.explaining.own_work import OwnWork, Route, mistaken
from qgen.maths.budget import OverBudget, work_budget
from qgen.maths.evaluate import evaluate
from qgen.maths.formula_values import formula_value
from qgen.maths.tree import Expr, substitute
from qgen.maths.values import MathError, Value

_WORK = 250_000
"""The most that one search may spend, in the units of `work_budget`. Most tries redo only some of the steps."""
_MOST_TRIES = 250
_Plan = list[tuple[str, Expr]]
"""Names, each with the expression that gives its value, in the order of working."""


class _StepsOnRoute:
    """The steps that a route works. It is the same for every draw of a graph, and so is made once."""

    def __init__(self, graph: Graph, causes: tuple[Cause, ...], step: str, fixed: frozenset[str]) -> None:
        graph, mistake = mistaken(graph, causes)
        self._true_steps, self._made = graph.steps, {} if mistake is None else graph.mistakes[mistake].changes
        exprs, order = {**graph.steps, **self._made}, graph.order((step,), fixed, mistake)
        self.steps = {name: exprs[name] for name in order if name in exprs and name not in fixed}
        self.inputs = [name for name in order if name not in self.steps and name not in graph.record.symbols]
        self.reads, self._all_steps = graph.reads_with(mistake), graph.steps.keys() | self.steps.keys()
        self.changing = cache(self._changing)
        self.plans: dict[Hashable, _Plan | None] = {}

    def plan(self, changes: Changes) -> _Plan | None:
        """What to work again for these changes. None if they clash with the route's causes."""
        if not self._made.keys().isdisjoint(changes):
            if (together := made_together(self._true_steps, (self._made, changes))) is None:
                return None
            changes = {name: together[name] for name in changes}
        return [(name, changes[name] if name in changes else self.steps[name]) for name in self.changing(*changes)]

    def _changing(self, *changed: str) -> list[str]:
        """In order: the givens and steps among these names, and the steps that rest on any of them."""
        stale, found = set(changed), [name for name in changed if name not in self._all_steps]
        for name in self.steps:
            if name in stale or not stale.isdisjoint(self.reads[name]):
                stale.add(name)
                found.append(name)
        return found


_distinct_steps = lru_cache(maxsize=1024)(_StepsOnRoute)


@lru_cache(maxsize=2048)
def _steps_on_route(graph: Graph, causes: tuple[Cause, ...], step: str, fixed: frozenset[str]) -> _StepsOnRoute:
    """Routes that differ only in answers which the step does not read are one."""
    changed, mistake = mistaken(graph, causes)
    return _distinct_steps(graph, causes, step, fixed.intersection(changed.order((step,), fixed, mistake)))


class StepsToPart:
    """`values` is what `OwnWork.worked` gives for the route. `steps` holds those that the route works, in order."""

    def __init__(self, work: OwnWork, step: str, route: Route, values: dict[str, Value]) -> None:
        self.step, self.route, self.values = step, route, values
        self._work, self._formulas = work, work.graph.formulas
        self._on_route = _steps_on_route(work.graph, route.causes, step, frozenset(route.overrides))
        self.steps = self._on_route.steps
        self.inputs = self._on_route.inputs
        """The givens and the earlier answers that the steps read."""

    @property
    def wrong(self) -> WrongNumbers:
        """The student's answer to the part, beside what the route gives."""
        return self._work.wrong_numbers(self.step, self.route)

    @cached_property
    def affordable_tries(self) -> int:
        """How often a search may work the steps. It is counted, not timed, so marks are alike on every machine."""
        try:
            with work_budget() as meter:
                self._reworked(self.values.copy(), [*self.steps.items()])
        except OverBudget:
            return 0
        return min(_MOST_TRIES, _WORK // (1 + meter.spent))

    def reading_as(self, exprs: Changes) -> dict[str, Expr]:
        """The changes that put these expressions for steps, givens or earlier answers."""
        answers = {name: expr for name, expr in exprs.items() if name in self.route.overrides}
        readers = (step for step in self.steps if not answers.keys().isdisjoint(self._on_route.reads[step]))
        changes = {step: substitute(self.steps[step], answers) for step in readers} if answers else {}
        return changes | {name: expr for name, expr in exprs.items() if name not in answers}

    def value(self, changes: Changes, slip: Hashable = None) -> Value | None:
        """The part's step with these further changes made; None if that leaves it with no value.

        Name the `slip` that makes them if it is tried on many draws, and its plan is kept.
        """
        plans = self._on_route.plans
        if slip is None or slip not in plans:
            plans[slip] = self._on_route.plan(changes)
        return None if (plan := plans[slip]) is None else self._reworked(self.values.copy(), plan)

    def evaluated(self, name: str, values: Values) -> Value:
        """One of the steps, from these values of what it reads. Raises `MathError` if it has none."""
        expr = self.steps[name]
        return formula_value(expr, values, self.steps) if name in self._formulas else evaluate(expr, values)

    def value_from(self, name: str, value: Value) -> Value | None:
        """The part's step if a given, an earlier answer or a step on the way had this value."""
        if name == self.step:
            return value
        plans = self._on_route.plans
        if (plan := plans.get(name)) is None:
            plan = plans[name] = [
                (later, self.steps[later]) for later in self._on_route.changing(name) if later != name
            ]
        return self._reworked({**self.values, name: value}, plan)

    def _reworked(self, values: dict[str, Value], plan: _Plan) -> Value | None:
        formulas = self._formulas
        try:
            for name, expr in plan:
                values[name] = formula_value(expr, values, self.steps) if name in formulas else evaluate(expr, values)
        except MathError:
            return None
        return values[self.step]


@lru_cache(maxsize=8)  # several searches go the same way to a part
def steps_to(work: OwnWork, step: str, route: Route) -> StepsToPart | None:
    """The steps that a route works to reach `step`. None if the route leaves that step with no value."""
    values = work.worked(step, route)
    return StepsToPart(work, step, route, values) if values else None

"""What a question's steps come to when they are worked from a student's own answers, with their mistakes made."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice
from operator import ne
from types import MappingProxyType

from msgspec import Struct

from qgen.answers.base import Answer
from qgen.engine.graph import Graph, Mistake, StepError, Values
from qgen.engine.key.record import Part, Question
from qgen.engine.mistakes import as_answer
from qgen.grading.explaining.causes import Cause, made_together, stem
from qgen.grading.explaining.luck import WrongNumbers, as_floats
from qgen.maths.operations import FUNCTIONS
from qgen.maths.tree import Call
from qgen.maths.values import Value, entries, is_numeric, shape_of

MAX_ROUTES = 200
_ROUTES_WITH_A_CAUSE = 8
_NEAR_UNITS = 10
_FAR_UNITS = 40
_FAR_SHARE = 0.02
_Names = tuple[str, ...]


class Route:
    """One way that a student may have reached an answer.

    `own` holds the steps for which they used their own answer, and `true` those for which they used the true value,
    whatever they answered there. `overrides` holds both.
    """

    __slots__ = ("causes", "overrides", "own", "true")

    def __init__(self, own: Values, true: Values = MappingProxyType({}), causes: tuple[Cause, ...] = ()) -> None:
        self.own, self.true, self.causes = own, true, causes
        self.overrides = {**true, **own} if true else own

    def with_causes(self, causes: tuple[Cause, ...]) -> "Route":
        return Route(self.own, self.true, causes)


class Account(Struct, frozen=True):
    """A route, and the value that it leads to."""

    route: Route
    value: Value


class OwnWork:
    """`readings` holds the value of each answered part by its step, and `wrong` the steps of those not right."""

    def __init__(self, question: Question, readings: Mapping[str, Value], wrong: set[str]) -> None:
        self.question = question
        self.graph = question.graph
        self.readings = readings
        self._wrong = wrong
        self._plainest: dict[str, Route] = {}
        self._routes: dict[str, list[Route]] = {}
        self._written: dict[str, Route] = {}
        self._worked: dict[tuple[str, Route], dict[str, Value] | None] = {}
        self._misses: dict[tuple[str, Route], WrongNumbers] = {}

    @cached_property
    def values(self) -> dict[str, Value]:
        """The givens, and every step's true value."""
        return self.question.solve()

    @cached_property
    def declared(self) -> tuple[Cause, ...]:
        return _declared_causes(self.graph)

    @cached_property
    def answers(self) -> dict[str, Value]:
        """The answers that later steps can be worked from: those with the key's shape and no entry left out."""
        keys = {part.step: part.answer for part in self.question.parts}
        return {step: value for step, value in self.readings.items() if self._is_whole(step, value, keys[step])}

    def _is_whole(self, step: str, value: Value, key: Answer) -> bool:
        if step not in self._wrong and not key.conditions:
            return True
        return shape_of(value) == shape_of(key.value()) and not has_gaps(value)

    @cached_property
    def forms(self) -> tuple[object, ...]:
        """Each value's name, and its shape or type."""
        return *self.values, *[shape_of(value) or type(value) for value in self.values.values()]

    @cached_property
    def _answered(self) -> frozenset[str]:
        return frozenset(self.answers)

    @cached_property
    def given_numbers(self) -> list[set[Value]]:
        """The entries of each numeric given."""
        givens = (value for name, value in self.values.items() if name not in self.graph.steps)
        return [set(entries(value)) for value in givens if is_numeric(value)]

    def wrong_before(self, step: str) -> bool:
        return not self._wrong.isdisjoint(self.graph.before(step))

    def is_wrong(self, step: str) -> bool:
        return step in self._wrong

    def accept(self, step: str) -> None:
        """Counts an answer as right after all, so that what builds on it is right too."""
        self._wrong = self._wrong - {step}
        self._plainest.clear()
        self._routes.clear()

    def reaches(self, cause: Cause, step: str) -> bool:
        return self.graph.is_changed_by(cause.changes, step)

    def plainest_route(self, step: str) -> Route:
        """From each wrong answer as it was written, and from the true value of each right one."""
        if step not in self._plainest:
            own, true = {}, {}
            for other, answer in self.answers.items():
                if other == step or step in self.graph.before(other):
                    continue
                if other in self._wrong:
                    own[other] = answer
                else:
                    true[other] = self.values[other]
            self._plainest[step] = Route(own, true)
        return self._plainest[step]

    def written_route(self, step: str) -> Route:
        """From each answer as it was written."""
        if step not in self._written:
            self._written[step] = Route({other: self.answers[other] for other in self.plainest_route(step).overrides})
        return self._written[step]

    def routes(self, step: str) -> Iterator[Route]:
        """All of the student's own answers first; then with some wrong ones true, or worked again."""
        first = self._first_routes(step)
        yield from first
        if len(first) == _ROUTES_WITH_A_CAUSE:
            yield from islice(self._branches(step), len(first), None)

    def _first_routes(self, step: str) -> list[Route]:
        if step not in self._routes:
            self._routes[step] = [*islice(self._branches(step), _ROUTES_WITH_A_CAUSE)]
        return self._routes[step]

    def nearest(self, step: str) -> frozenset[str]:
        """The answered steps that this one reads, directly or through steps with no answer."""
        return self.graph.nearest(step, self._answered)

    def _unanswered_before(self, step: str) -> frozenset[str]:
        """The givens and the steps with no answer that lie between the student's answers and this step."""
        return self.graph.reached(step, self._answered) - self._answered

    def shares_a_value(self, step: str, other: str) -> bool:
        """Whether both rest directly on a value that the student has not written down."""
        return not self._unanswered_before(step).isdisjoint(self._unanswered_before(other))

    def kinds_of_step(self, step: str) -> set[str]:
        """The values and the functions that working the step takes, with indices ignored."""
        names = self._unanswered_before(step) | {step}
        roots = (self.graph.steps.get(name) for name in names)
        functions = {root.op for root in roots if isinstance(root, Call) and root.op in FUNCTIONS}
        return {stem(name) for name in names} | functions

    def _branches(self, last: str) -> Iterator[Route]:
        before = self.graph.before(last)
        for own, true in _ways_to(self.graph, last, self._answered & before, before & self._wrong):
            yield Route({step: self.answers[step] for step in own}, {step: self.values[step] for step in true})

    def account_with(self, part: Part, choices: list[tuple[Cause, ...]]) -> Account | None:
        """An account of the answer by the first of these sets of causes that gives it, and that shows in it."""
        return self.best_account(part, self._accounts_with(part, choices)) if choices else None

    def _accounts_with(self, part: Part, choices: list[tuple[Cause, ...]]) -> Iterator[Account]:
        for start, tried in self._starts(part.step, choices):
            fixed = frozenset(start.overrides) if tried else frozenset()
            worked = self.graph.reached(part.step, fixed) - fixed
            for causes in tried:
                is_made = not worked.isdisjoint(causes[-1].changes)
                if is_made and (value := self._value_with(causes, part.step, start)) is not None:
                    yield Account(start.with_causes(causes), value)

    def _starts(self, step: str, choices: list[tuple[Cause, ...]]) -> Iterator[tuple[Route, list[tuple[Cause, ...]]]]:
        """Each route, with the sets of causes that could give a new value on it."""
        yield Route({}), choices
        # A mistake may read a step that the true working does not, so every answer that is not downstream counts.
        plainest = self.plainest_route(step)
        if plainest.own:
            tried = choices if self.wrong_before(step) else [made for made in choices if self._reads_more(made[-1])]
            yield self.written_route(step), tried
            yield from ((route, choices) for route in self._first_routes(step)[1:])
        # One that spans several steps may have been made only since the last right answer, or in this step alone.
        behind_right = set(plainest.true).union(*map(self.graph.before, plainest.true))
        yield Route({}, plainest.true), [made for made in choices if not behind_right.isdisjoint(made[-1].changes)]
        if here := [made for made in choices if step in made[-1].changes and len(made[-1].changes) > 1]:
            earlier = {name: self.values[name] for name in self.graph.needs(step)[:-1] if name in self.graph.steps}
            yield Route({}, earlier), [made for made in here if not made[-1].changes.keys().isdisjoint(earlier)]

    def _reads_more(self, cause: Cause) -> bool:
        return cause.declared is None or self.graph.reads_other_steps(cause.declared)

    def best_account(self, part: Part, accounts: Iterable[Account]) -> Account | None:
        """The first that fits to one unit, or else the first that fits once its own rounding is allowed for."""
        near, is_near = [], None
        for account in accounts:
            is_near = is_near or self._nearness(part)
            if not is_near(account.value):
                continue
            if not self.fits_closely(part, account.value):
                near.append(account)
            elif self._shows(part, account):
                return account
        return next((one for one in near if self._fits_as_rounded(part, one) and self._shows(part, one)), None)

    def _nearness(self, part: Part) -> Callable[[Value], bool]:
        """A quick test that rules out the values which no rounding could turn into the part's answer."""
        answer, typed = part.answer, self.readings[part.step]
        if has_gaps(typed):
            return lambda _: False
        if not answer.precision or answer.axes is None:
            return lambda value: type(value) is not int or type(typed) is not int or value == typed
        shape, first = shape_of(typed), entries(typed)[0]
        reach = self._farthest(part, first)
        if not as_floats(typed, shape):  # too vast for the quick test
            return lambda _: True
        return lambda value: bool((numbers := as_floats(value, shape)) and abs(numbers[0] - first) <= reach)

    def _farthest(self, part: Part, entry: float) -> float:
        """How far honest rounding could move an entry. A paper that names no figures for the working allows more."""
        assert part.answer.precision
        unit, own = part.answer.precision.unit(entry), max(part.answer.tolerances())
        return own + (
            _NEAR_UNITS * unit if self.question.working_figures else _FAR_UNITS * unit + _FAR_SHARE * abs(entry)
        )

    def _shows(self, part: Part, account: Account) -> bool:
        """Whether the last of the causes makes a difference to this part."""
        route = account.route
        if not route.causes:
            return True
        without = self.value(part.step, route.with_causes(route.causes[:-1]))
        return not (part.answer if without is None else part.answer.rekeyed(without)).accepts(account.value)

    def steps_as_worked(self, route: Route) -> dict[str, Value]:
        """Each step's expression, with the route's causes written into it."""
        graph, mistake = mistaken(self.graph, route.causes)
        return graph.steps if mistake is None else graph.steps | graph.mistakes[mistake].changes

    def names_on(self, step: str, route: Route) -> tuple[str, ...]:
        """The givens, answers and steps that the route takes to the step, in the order of working."""
        graph, mistake = mistaken(self.graph, route.causes)
        return graph.order((step,), frozenset(route.overrides), mistake)

    def worked(self, step: str, route: Route) -> dict[str, Value] | None:
        """Every value on the way to the step, and the true value of the rest. None if the step has no value."""
        if not route.causes and not route.own and (not route.true or not self.graph.formulas):
            return self.values
        if (step, route) not in self._worked:
            graph, mistake = mistaken(self.graph, route.causes)
            self._worked[step, route] = graph.reworked(self.values, route.overrides, mistake, step)
        return self._worked[step, route]

    def wrong_numbers(self, step: str, route: Route) -> WrongNumbers:
        """The student's answer for the step, beside what the route gives."""
        if (step, route) not in self._misses:
            answer = next(part.answer for part in self.question.parts if part.step == step)
            values = self.worked(step, route)
            self._misses[step, route] = WrongNumbers(answer, self.readings[step], values and values[step])
        return self._misses[step, route]

    def value(self, step: str, route: Route) -> Value | None:
        """None if the route leaves the step with no value, or if its causes do not reach the step."""
        if not route.causes:
            return values[step] if (values := self.worked(step, route)) else None
        return self._value_with(route.causes, step, route)

    def _value_with(self, causes: tuple[Cause, ...], step: str, start: Route) -> Value | None:
        graph, mistake = mistaken(self.graph, causes)
        if mistake is None or not graph.affects(mistake, step):
            return None
        values = graph.reworked(self.values, start.overrides, mistake, step)
        return values and as_answer(values[step], self.values[step])

    def fits_closely(self, part: Part, value: Value) -> bool:
        """Whether the part's answer is `value`, to one unit in the last place."""
        answer, typed = part.answer, self.readings[part.step]
        if (precision := answer.precision) is None or not is_numeric(typed) or answer.axes is None:
            return typed == value if type(typed) is type(value) is int else answer.rekeyed(value).accepts(typed)
        return all(abs(a - b) <= precision.tolerance(b) * 1.000001 for a, b in _pairs(typed, value))

    def _fits_as_rounded(self, part: Part, account: Account) -> bool:
        """Whether the answer is the account's value within the part's own tolerance, or that of the route."""
        answer, typed, route, value = part.answer, self.readings[part.step], account.route, account.value
        if not answer.precision or answer.axes is None:
            return False
        if any(abs(a - b) > self._farthest(part, a) for a, b in _pairs(typed, value)):
            return False
        if (rekeyed := answer.rekeyed(value)).accepts(typed):
            return True
        from qgen.engine.draw.rounding import Trace  # few answers come this far

        graph, mistake = mistaken(self.graph, route.causes)
        figures = self.question.working_figures
        asked = {part.step: part.answer.precision for part in self.question.parts}
        try:
            trace = Trace(graph, self.values, asked, [part.step], route.overrides, mistake, figures=figures)
            return rekeyed.with_tolerance(trace.tolerance(part.step)).accepts(typed)
        except (StepError, OverflowError):  # a trace works in floats, which a vast count does not fit
            return False


@lru_cache(maxsize=1024)
def _ways_to(graph: Graph, last: str, answered: frozenset[str], wrong: frozenset[str]) -> list[tuple[_Names, _Names]]:
    """For each route: the steps for which it takes the student's answer, and those where it takes the true value."""
    forks: list[tuple[frozenset[str], _Names, _Names]] = [(graph.nearest(last, answered), (), ())]
    position, ways = graph.needs(last).index, []
    for _ in range(MAX_ROUTES):
        if not forks:
            break
        pending, own, true = forks.pop()
        while pending:
            step = max(pending, key=position)
            pending = pending - {step}
            if not wrong.isdisjoint(graph.before(step)):
                forks.append((pending | graph.nearest(step, answered), own, true))
            if step in wrong:
                forks.append((pending, own, (*true, step)))
            own = (*own, step)
        if own:
            ways.append((own, true))
    return ways


@lru_cache(maxsize=1024)
def _declared_causes(graph: Graph) -> tuple[Cause, ...]:
    return tuple(Cause(mistake.changes, declared=at) for at, mistake in enumerate(graph.mistakes))


def mistaken(graph: Graph, causes: tuple[Cause, ...]) -> tuple[Graph, int | None]:
    """A graph, and the position in it of a mistake that makes all the causes. None if they change nothing together."""
    if len(causes) == 1 and causes[0].declared is not None:
        return graph, causes[0].declared
    return _with_causes_made(graph, causes) if causes else (graph, None)


@lru_cache(maxsize=2048)  # a class makes the same slips, and a graph keeps the plans that it has worked out
def _with_causes_made(graph: Graph, causes: tuple[Cause, ...]) -> tuple[Graph, int | None]:
    changes = made_together(graph.steps, (cause.changes for cause in causes))
    return (graph.with_mistake(Mistake("", changes)), 0) if changes else (graph, None)


def has_gaps(value: Value) -> bool:
    """Whether cells of a grid were left empty."""
    return bool(shape_of(value)) and any(map(ne, numbers := entries(value), numbers))


def _pairs(typed: Value, value: Value) -> list[tuple[float, float]]:
    """Entry by entry; one pair that is far apart if the two cannot be compared."""
    if type(typed) is type(value) is float:
        return [(typed, value)]
    if shape_of(typed) != shape_of(value) or not is_numeric(value) or max(map(abs, entries(value))) > 1e300:
        return [(1e300, 1.0)]
    return list(zip(entries(typed), entries(value), strict=True))

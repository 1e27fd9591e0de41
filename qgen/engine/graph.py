"""A flat graph of named steps, and the one evaluation that serves keys, mistakes and follow-through."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from qgen.maths.evaluate import evaluate
from qgen.maths.evaluator import Lift
from qgen.maths.formula_values import formula_value, free_symbols, reading_as_numbers
from qgen.maths.notation import name_latex
from qgen.maths.symbols import Symbol
from qgen.maths.tree import Call, Expr, names_in
from qgen.maths.values import MathError, Value, checked

Values = Mapping[str, Value]


class Mistake(Struct, frozen=True, omit_defaults=True):
    name: str
    changes: dict[str, Expr]
    convention: bool = False
    """It is the right working under a convention that the question does not use."""


class GraphRecord(Struct, frozen=True, omit_defaults=True):
    steps: dict[str, Expr]
    mistakes: tuple[Mistake, ...] = ()
    symbols: dict[str, Symbol] = {}
    notation: dict[str, str] = {}
    """LaTeX for the names whose default notation is not wanted."""
    derivations: dict[str, Expr] = {}
    """Steps as written, where `steps` holds them with their derivatives worked out."""
    words: dict[str, str] = {}
    """Reasons and feedback that are the same for every draw."""


class StepError(MathError):
    def __init__(self, message: str, step: str) -> None:
        super().__init__(message)
        self.args = (message, step)
        self.step = step


_OnStep = Callable[[str], None]
_Action = tuple[str, Expr, Mapping[str, Expr] | None]
"""A step, its expression and, if it is a formula, the steps whose expressions may stand for their values in it."""


class Graph:
    """A record, with the orders of evaluation that have been worked out for it."""

    def __init__(self, record: GraphRecord, reads: dict[str, tuple[str, ...]] | None = None) -> None:
        self.record = record
        self.steps = record.steps
        self.mistakes = record.mistakes
        if reads:
            self._reads = reads
        self._plans: dict[Any, tuple[_Action, ...]] = {}
        self._needs: dict[str, tuple[str, ...]] = {}
        self._before: dict[str, frozenset[str]] = {}
        self._reached: dict[tuple[str, frozenset[str]], frozenset[str]] = {}
        self._orders: dict[Any, tuple[str, ...]] = {}
        self._mistaken_reads: dict[int, Mapping[str, tuple[str, ...]]] = {}
        self._other_reads: dict[int | None, object] = {}
        """How each mistake changes what steps read. Mistakes that do so alike share their orders of working."""
        self._free_symbols: dict[int | None, dict[str, set[str]]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return _shared_graph, (self._encoded,)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Graph) and self._encoded == other._encoded)

    def __hash__(self) -> int:
        return hash(self._encoded)

    @cached_property
    def _reads(self) -> dict[str, tuple[str, ...]]:
        return {name: names_in(expr) for name, expr in self.steps.items()}

    @cached_property
    def _encoded(self) -> bytes:
        return msgspec.json.encode(self.record)

    @cached_property
    def id(self) -> str:
        import hashlib  # slow to load, and grading needs no id

        return hashlib.sha256(self._encoded).hexdigest()[:16]

    def with_mistake(self, mistake: Mistake) -> "Graph":
        """The same steps, with this as their only mistake."""
        graph = Graph(replace(self.record, mistakes=(mistake,)), self._reads)
        graph._needs, graph._before, graph._orders = self._needs, self._before, self._orders
        return graph

    @cached_property
    def formulas(self) -> set[str]:
        """The symbols, and the steps whose values are formulas in them."""
        return set(self._symbolic(None))

    def latex(self, name: str) -> str:
        return self.record.notation.get(name) or name_latex(name)

    def reads(self, step: str) -> tuple[str, ...]:
        return self._reads.get(step, ())

    def needs(self, step: str) -> tuple[str, ...]:
        """Every given and step that a step rests on, in the order of working, and then the step itself."""
        if step not in self._needs:
            self._needs[step] = in_working_order([step], self.reads)
        return self._needs[step]

    def before(self, step: str) -> frozenset[str]:
        """Every given and step that a step rests on."""
        if step not in self._before:
            self._before[step] = frozenset(self.needs(step)[:-1])
        return self._before[step]

    def is_changed_by(self, changes: Mapping[str, Expr], step: str) -> bool:
        """Whether any of these names is the step, or one that it rests on."""
        return step in changes or not self.before(step).isdisjoint(changes)

    @np.errstate(all="ignore")  # `checked` reports an overflow
    def evaluate(
        self,
        known: Values,
        overrides: Values | None = None,
        *,
        mistake: int | None = None,
        targets: tuple[str, ...] | None = None,
        lift: Lift | None = None,
        on_step: _OnStep | None = None,
    ) -> dict[str, Value]:
        """The steps' values, with some replaced by `overrides` and with one mistake made.

        `known` holds the givens. If it holds the true steps too, those that stay as they are cost nothing.
        """
        values = {**known, **overrides} if overrides else dict(known)
        key = frozenset(overrides or ()), mistake, targets, self.steps.keys() <= known.keys()
        if (plan := self._plans.get(key)) is None:
            plan = self._plans[key] = self._plan(*key)
        return _carried_out(plan, values, lift, on_step)

    def reworked(self, solved: Values, overrides: Values, mistake: int | None, step: str) -> dict[str, Value] | None:
        """As `evaluate` for one target, where `solved` holds the true steps. None if the step has no value.

        Marking does this a hundred times for each sheet, so it is the caller who silences NumPy's overflow warning.
        """
        try:
            if (plan := self._plans.get(key := (step, mistake, *overrides))) is None:
                plan = self._plans[key] = self._plan(frozenset(overrides), mistake, (step,), solved=True)
            return _carried_out(plan, {**solved, **overrides})
        except StepError:
            return None

    def affects(self, mistake: int, step: str) -> bool:
        return self.is_changed_by(self.mistakes[mistake].changes, step)

    def reads_other_steps(self, mistake: int) -> bool:
        """Whether the mistake makes a step read another that its true working does not rest on."""
        return mistake in self._wider_mistakes

    @cached_property
    def _wider_mistakes(self) -> set[int]:
        return {
            at
            for at, mistake in enumerate(self.mistakes)
            for step, expr in mistake.changes.items()
            if any(name in self.steps and name not in self.needs(step) for name in names_in(expr))
        }

    def nearest(self, step: str, among: frozenset[str]) -> frozenset[str]:
        """Those of `among` that a step rests on with none of the others in between."""
        return (among & self.reached(step, among)) - {step}

    def reached(self, step: str, among: frozenset[str]) -> frozenset[str]:
        """The step, and all that it rests on, back to the nearest of `among`."""
        if (reached := self._reached.get((step, among))) is None:
            reached = self._reached[step, among] = frozenset(self.order((step,), among - {step}))
        return reached

    def order(self, targets: tuple[str, ...], fixed: frozenset[str], mistake: int | None = None) -> tuple[str, ...]:
        """All that the targets rest on, back to the `fixed` steps, in the order of working with the mistake made."""
        reads = self.reads_with(mistake)
        if (key := (targets, fixed, self._other_reads.get(mistake))) not in self._orders:
            self._orders[key] = in_working_order(targets, lambda name: () if name in fixed else reads.get(name, ()))
        return self._orders[key]

    def reads_with(self, mistake: int | None) -> Mapping[str, tuple[str, ...]]:
        """The names that each step reads when the mistake is made."""
        if mistake is None:
            return self._reads
        if mistake not in self._mistaken_reads:
            changes = self.mistakes[mistake].changes
            read = ((name, names_in(expr)) for name, expr in changes.items())
            other = tuple((name, names) for name, names in read if names != self._reads.get(name))
            self._other_reads[mistake], self._mistaken_reads[mistake] = other or None, self._reads | dict(other)
        return self._mistaken_reads[mistake]

    def _plan(
        self, fixed: frozenset[str], mistake: int | None, targets: tuple[str, ...] | None, solved: bool
    ) -> tuple[_Action, ...]:
        changes = {} if mistake is None else self.mistakes[mistake].changes
        steps = self.steps | changes
        reads, order = self.reads_with(mistake), self.order(targets or tuple(steps), fixed, mistake)
        stale, plan = set(fixed), list[_Action]()
        symbolic = self._symbolic(mistake)
        constant = [name for name, symbols in symbolic.items() if not symbols]
        unfixed = {name: expr for name, expr in steps.items() if name not in fixed} if symbolic else {}
        for name in order:
            if name not in steps or name in fixed:
                continue
            if not solved or name in changes or not stale.isdisjoint(reads[name]):
                stale.add(name)
                if name in symbolic:
                    plan.append((name, steps[name], unfixed))
                else:
                    plan.append((name, reading_as_numbers(steps[name], constant), None))
        return tuple(plan)

    def _symbolic(self, mistake: int | None) -> dict[str, set[str]]:
        """For each symbol and formula, the symbols in its value with the mistake made."""
        if mistake in self._free_symbols:
            return self._free_symbols[mistake]
        steps = self.steps | ({} if mistake is None else self.mistakes[mistake].changes)
        reads = self.reads_with(mistake)
        free = {name: {name} for name in self.record.symbols}
        for name in in_working_order(steps, lambda step: reads.get(step, ())) if free else ():
            if name in steps and (symbols := free_symbols(steps[name], free)):
                free[name] = symbols
        exact = {name: set[str]() for name, expr in steps.items() if type(expr) is Call and expr.op == "exact"}
        return self._free_symbols.setdefault(mistake, exact | free)


def _carried_out(
    plan: tuple[_Action, ...], values: dict[str, Value], lift: Lift | None = None, on_step: _OnStep | None = None
) -> dict[str, Value]:
    for name, expr, exact_steps in plan:
        if on_step:
            on_step(name)
        try:
            if exact_steps is not None:
                values[name] = formula_value(expr, values, exact_steps)
            else:
                values[name] = checked(evaluate(expr, values, lift))
        except MathError as error:
            raise StepError(error.message, name) from None
    return values


@lru_cache(maxsize=1024)
def _shared_graph(record: bytes) -> Graph:
    """Equal graphs that come from other processes are one object, which keeps the orders that it has worked out."""
    return Graph(msgspec.json.decode(record, type=GraphRecord))


def in_working_order(targets: Iterable[str], reads: Callable[[str], Iterable[str]]) -> tuple[str, ...]:
    """Each name just before it is first needed, which is the order that a solution is written in."""
    done: dict[str, None] = {}
    is_done = done.__contains__
    for start in targets:
        path = {start: filterfalse(is_done, reads(start))} if start not in done else {}
        while path:
            name, remaining = next(reversed(path.items()))
            used = next(remaining, None)
            if used is None:
                done[name] = None
                del path[name]
            elif used in path:
                circle = [*list(path)[list(path).index(used) :], used]
                raise StepError(f"These depend on each other in a circle: {' -> '.join(circle)}.", used)
            else:
                path[used] = filterfalse(is_done, reads(used))
    return tuple(done)

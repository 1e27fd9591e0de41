"""How far the rounding that a paper permits can move each answer.

A paper lets students keep a stated number of significant figures in their working, in whatever order they work, and
go on from an earlier answer as they wrote it. The bound is first-order, over a trace of the solution.
"""

import math
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from typing import Any, NamedTuple

from qgen.engine.draw.operation_errors import operation_errors
from qgen.engine.graph import Graph, Values, in_working_order
from qgen.maths.operations import OPERATIONS
from qgen.maths.precision import WORKING_FIGURES, Precision
from qgen.maths.traced import Kind, Tape, Traced, Weights, untraced
from qgen.maths.tree import Call, walk
from qgen.maths.values import Value, entries, map_entries

MAX_UNITS = 15
"""The widest tolerance that a drawn variant may need, in units of the last place asked for."""
_CALCULATOR_FIGURES = 10
_WORKING_UNITS = 3
"""Up to this, a wider tolerance is better than asking for more figures: it takes the worst order and the worst luck."""
_SECOND_ORDER = 1.01
_BINARY_NOISE = 1e-15
_THRESHOLD_MARGIN = 10
"""A tipped comparison costs a whole part, so a draw leaves room for working that keeps one figure too few."""
_FLOOR_ERROR = 0.005
"""The most that working may move a number which is then rounded to a whole one."""


class _Effects(NamedTuple):
    """What an entry's error is made of."""

    working: float
    """The error if every operation is off by its whole size. Scale it by the relative error of one rounding."""
    answers: list[tuple[float, int, str]]
    """The earlier answers that it goes on from: how much each is magnified, its place on the tape, and its step."""


@lru_cache(maxsize=4096)
def has_threshold(graph: Graph, step: str) -> bool:
    """Whether a step rests on a comparison or a floor, which rounding could tip."""
    exprs = [graph.steps[name] for name in graph.needs(step) if name in graph.steps]
    return any(isinstance(node, Call) and OPERATIONS[node.op].decides for expr in exprs for node in walk(expr))


@lru_cache(maxsize=4096)
def _answer_order(graph: Graph, asked: tuple[str, ...]) -> dict[str, int]:
    """The parts in the order printed, except that each comes after those that it rests on."""
    return {step: rank for rank, step in enumerate(in_working_order(asked, graph.reads)) if step in asked}


class Trace:
    """One traced solution of the steps in `targets`. Raises `StepError` if one has no value.

    `asked` gives each part's step and precision, in order. `answers` stand in for steps. `figures` is how many
    significant figures the working keeps; by default, as few as leave it within a few units of every answer.
    """

    def __init__(
        self,
        graph: Graph,
        givens: Values,
        asked: Mapping[str, Precision | None],
        targets: Collection[str],
        answers: Values | None = None,
        mistake: int | None = None,
        figures: int | None = None,
    ) -> None:
        self._graph, self._asked, self._targets, self._figures = graph, asked, targets, figures
        self._tape = tape = Tape()
        self._effects: dict[tuple[int, str], _Effects] = {}
        self._errors: dict[tuple[int, str], float] = {}
        self._written_errors: dict[tuple[int, str], float] = {}
        known = {name: map_entries(tape.given, value) for name, value in givens.items() if name not in graph.steps}
        overrides = {}
        for step, answer in (answers or {}).items():
            tape.begin(step)
            overrides[step] = map_entries(tape.written, answer)
        self._values = graph.evaluate(
            known,
            overrides,
            mistake=mistake,
            targets=tuple(targets),
            lift=tape.given,
            on_step=tape.begin,
        )

    def key(self, step: str) -> Value:
        """The step's value, with 0 where terms cancel and binary leaves a speck such as 5.6e-17."""
        return map_entries(self._settled, self._values[step])

    def tolerance(self, step: str) -> Value:
        """For each entry, how far permitted rounding can move it as it is written down; at least a unit."""
        return map_entries(lambda entry: self._tolerance(entry, step, self._error(entry, step)), self._values[step])

    def reach(self, step: str) -> Value:
        """As `tolerance`, without the unit that is allowed to everyone."""
        precision = self._precision(step)
        return map_entries(lambda x: _as_written(float(x), self._error(x, step), precision), self._values[step])

    def usable_tolerance(self, step: str) -> Value:
        """As `tolerance`, for numbers that are not drawn again.

        Where going on from an earlier answer would wipe out an entry, and so let any answer pass, only the
        rounding of the working is allowed for. Follow-through still credits a student who did go on from it.
        """
        precision = self._precision(step)

        def of_entry(entry: Any) -> float:
            key, tolerance = self._settled(entry), self._tolerance(entry, step, self._error(entry, step))
            if tolerance <= max(MAX_UNITS * precision.unit(key), abs(key)) or precision.significant:
                return tolerance
            return self._tolerance(entry, step, self._one_rounding * self._followed(((entry.position, 1.0),)).working)

        return map_entries(of_entry, self._values[step])

    @cached_property
    def figures(self) -> int:
        """The significant figures that the working is taken to keep."""
        if self._figures:
            return self._figures
        in_units = [
            self._effects_on(entry.position, step).working / (_WORKING_UNITS * precision.unit(key))
            for step in self._targets
            if (precision := self._asked.get(step))
            for entry in entries(self._values[step])
            if isinstance(entry, Traced) and ((key := self._settled(entry)) or not precision.significant)
        ]
        floors = (made.weights for made in self._tape.decisions if len(made.weights) == 1 and made.margin < math.inf)
        in_units += [self._followed(self._inexact(weights)).working / _FLOOR_ERROR for weights in floors]
        worst = max(in_units, default=0.0)
        enough = (n for n in range(WORKING_FIGURES, _CALCULATOR_FIGURES) if worst * 5 * 10.0**-n <= 1)
        return next(enough, _CALCULATOR_FIGURES)

    def is_close_call(self, step: str) -> bool:
        """Whether rounding could tip a comparison or a floor that the step rests on."""
        needed = set(self._graph.needs(step))
        for weights, margin, made_in in self._tape.decisions:
            if made_in in needed and margin < math.inf:
                working, answers = self._followed(self._inexact(weights), step)
                reach = _THRESHOLD_MARGIN * self._one_rounding * working + self._carried(answers)
                if reach > 0 and reach >= margin:
                    return True
        return False

    @property
    def length(self) -> int:
        return len(self._tape.nodes)

    def operations(self, steps: Collection[str]) -> int:
        """How many operations the steps take by hand."""
        nodes = self._tape.nodes
        live = {entry.position for step in steps for entry in entries(self._values[step]) if isinstance(entry, Traced)}
        live |= {position for decision in self._tape.decisions for position, _ in decision.weights}
        for position in range(len(nodes) - 1, -1, -1):
            if position in live:
                live.update(source for source, _ in nodes[position].inputs)
        return sum(nodes[position].kind not in (Kind.GIVEN, Kind.SIGN) for position in live)

    def _precision(self, step: str) -> Precision:
        precision = self._asked[step]
        assert precision is not None
        return precision

    @cached_property
    def _order(self) -> dict[str, int]:
        return _answer_order(self._graph, tuple(self._asked))

    @cached_property
    def _one_rounding(self) -> float:
        """The largest relative error of one rounding in the working."""
        return 5 * 10.0**-self.figures

    def _tolerance(self, entry: Any, step: str, error: float) -> float:
        precision, value = self._precision(step), float(untraced(entry))
        if math.isinf(value):
            return 0.0
        key = self._settled(entry) if precision.significant else value
        if not precision.significant and error < 0.99 * precision.unit(key):
            return precision.tolerance(key)  # it can be rounded no further than to the key's neighbour
        speck = abs(value - key)  # what a calculator may show for 0
        if (
            precision.significant
            and not key
            and isinstance(entry, Traced)
            and self._operation_errors[1][entry.position]
        ):
            return 2 * speck
        return max(precision.tolerance(key), _as_written(key, error, precision), 2 * speck)

    def _error(self, entry: Any, step: str) -> float:
        return self._error_at(entry.position, step) if isinstance(entry, Traced) else 0.0

    def _error_at(self, position: int, step: str) -> float:
        """How far a student's value can be from the true one, before they round it as the answer to `step`."""
        if (position, step) not in self._errors:
            working, answers = self._effects_on(position, step)
            error, size = self._one_rounding * working + self._carried(answers), abs(self._tape.nodes[position].value)
            # An error that is a large share of the value compounds.
            self._errors[position, step] = error * (_SECOND_ORDER + (min(error / size, 1.0) if size > error else 0.0))
        return self._errors[position, step]

    def _carried(self, answers: Iterable[tuple[float, int, str]]) -> float:
        total = 0.0
        for gain, position, step in answers:
            if (position, step) not in self._written_errors:
                self._written_errors[position, step] = self._written_error(position, step)
            total += gain * self._written_errors[position, step]
        return total

    def _written_error(self, position: int, step: str) -> float:
        node, precision = self._tape.nodes[position], self._precision(step)
        if not node.inputs and node.kind is not Kind.GIVEN:  # a student's own, who may have gone on from more digits
            error = precision.unit(node.value) / 2
        else:
            error = _as_written(node.value, self._error_at(position, step), precision)
        # A quotient or a logarithm moves further than its slope says, if the error is a large share of the value.
        return error * (1 + 2 * error / max(abs(node.value), error)) if error else 0.0

    def _effects_on(self, position: int, step: str) -> _Effects:
        if (position, step) not in self._effects:
            self._effects[position, step] = self._followed(((position, 1.0),), step)
        return self._effects[position, step]

    def _followed(self, weights: Weights, step: str | None = None, errors: list[float] | None = None) -> _Effects:
        """Follows a weighted sum of nodes backwards, as far as the answers that come before `step`."""
        nodes, errors = self._tape.nodes, errors or self._operation_errors[0]
        written = self._written if step is not None else {}
        order = self._order
        rank = order.get(step or "", math.inf)
        effects: dict[int, float] = {}
        for position, weight in weights:
            effects[position] = effects.get(position, 0.0) + weight
        working, answers = 0.0, []
        pending = sorted({-position for position, _ in weights})  # a heap, latest first
        while pending:
            position = -heappop(pending)
            if not (effect := effects.pop(position, 0.0)):
                continue
            if position in written and (earlier := [other for other in written[position] if order[other] < rank]):
                size = nodes[position].value
                answers.append((abs(effect), position, max(earlier, key=lambda s: self._precision(s).unit(size))))
                continue
            working += abs(effect) * errors[position]
            for source, slope in nodes[position].inputs:
                if source in effects:
                    effects[source] += effect * slope
                elif errors[source] or source in written or nodes[source].inputs:
                    effects[source] = effect * slope
                    heappush(pending, -source)
        return _Effects(working, answers)

    @cached_property
    def _operation_errors(self) -> tuple[list[float], list[bool]]:
        return operation_errors(self._tape.nodes)

    def _inexact(self, weights: Weights) -> Weights:
        """Nobody takes a reciprocal to find that 120 / 60 is exactly 2."""
        _, is_exact = self._operation_errors
        return tuple(pair for pair in weights if not is_exact[pair[0]] or pair[0] in self._written)

    @cached_property
    def _written(self) -> dict[int, list[str]]:
        """The parts that ask for each node. A student who meets an answer's value again need not work it again."""
        by_position: dict[int, list[str]] = {}
        by_size: dict[float, list[str]] = {}
        for step, precision in self._asked.items():
            for entry in entries(self._values[step]) if precision and step in self._values else ():
                if isinstance(entry, Traced):
                    by_position.setdefault(entry.position, []).append(step)
                    by_size.setdefault(abs(entry.value), []).append(step)
        _, is_exact = self._operation_errors
        for position, node in enumerate(self._tape.nodes):
            if not is_exact[position] and (steps := by_size.get(abs(node.value))):
                by_position[position] = steps
        return by_position

    def _settled(self, entry: Any) -> float:
        value = float(untraced(entry))
        if not (isinstance(entry, Traced) and 0 < abs(value) < 1e-6):
            return value
        noise = [abs(node.value) * _BINARY_NOISE if type(node.value) is float else 0.0 for node in self._tape.nodes]
        return value if abs(value) > self._followed(((entry.position, 1.0),), errors=noise).working else 0.0


def _as_written(value: float, error: float, precision: Precision) -> float:
    """How far from `value` a number can be that was within `error` of it, and was then rounded or not."""
    if not error < 1e290 or math.isinf(value):
        return error
    farthest = error
    for sign in (1, -1):
        end = sign * value + error
        if (unit := precision.unit(end)) and abs(end) < 1e15 * unit and (end or not precision.significant):
            farthest = max(farthest, abs(math.floor(end / unit + 0.5 + 1e-9) * unit - sign * value))
    return farthest if farthest > 1e-12 * abs(value) else 0.0

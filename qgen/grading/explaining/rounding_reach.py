"""How far working that is rounded too early can move an answer, in whatever order it is done."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations, islice

from qgen.engine.graph import StepError
from qgen.grading.explaining.own_work import OwnWork
from qgen.grading.explaining.steps_to_part import StepsToPart
from qgen.maths.precision import Precision
from qgen.maths.traced import Kind, Tape, TapeEntry, Traced
from qgen.maths.values import Value, entries, map_entries

MOST_FACTORS = 60
"""Of a power that somebody would multiply out."""
_MOST_REGROUPED = 7
_LEAST_UNITS = 10
"""Nobody goes on from a quotient that rounding has left with one figure."""
_CHAINED = (Kind.PRODUCT, Kind.QUOTIENT)
_TWO_FIGURES = Precision(2, significant=True)


def rounding_reaches(work: OwnWork, to_part: StepsToPart, precisions: Iterable[Precision]) -> Iterator[list[float]]:
    """For each precision, about how far each entry of the answer can move. Nothing where it cannot be traced."""
    with suppress(StepError, ArithmeticError):
        results = _traced(work, to_part)
        for precision in precisions:
            yield [_reach(entry, precision) if isinstance(entry, Traced) else 0.0 for entry in results]


def _traced(work: OwnWork, to_part: StepsToPart) -> list[Value]:
    """The answer's entries, with the operations that lead to them."""
    tape = Tape()
    lifted = partial(map_entries, tape.given)
    givens = {name: lifted(value) for name, value in work.values.items() if name not in work.graph.steps}
    answers = {step: lifted(value) for step, value in to_part.route.own.items()}
    return entries(work.graph.evaluate(givens, answers, targets=(to_part.step,), lift=tape.given)[to_part.step])


def _reach(result: Traced, precision: Precision) -> float:
    """About how far it can move if each operation before the last is rounded."""
    gains, reach, nodes = {result.position: 1.0}, 0.0, result.tape.nodes
    for position in range(result.position, -1, -1):
        if gain := gains.get(position):
            node = nodes[position]
            for source, slope in node.inputs:
                gains[source] = gains.get(source, 0.0) + gain * slope
            # A sum of rounded numbers has no more decimals than they have.
            may_grow = node.kind not in (Kind.GIVEN, Kind.SIGN) and (node.kind is not Kind.SUM or precision.significant)
            own = _error(node.value, precision) if may_grow and position < result.position else 0.0
            reach += abs(gain) * max(own, _error_in_another_order(node, nodes, precision))
    return reach


def _error(number: float, precision: Precision) -> float:
    """The most that rounding moves it, for a student who keeps two figures of a small number."""
    is_short = abs(precision.round(number) - number) <= 1e-12 * abs(number)
    return 0.0 if is_short else min(precision.unit(number), _TWO_FIGURES.unit(number)) / 2


def _error_in_another_order(node: TapeEntry, nodes: list[TapeEntry], precision: Precision) -> float:
    """Of a power that is multiplied out, or of a product or quotient in which other factors are taken first."""
    if node.kind is Kind.POWER:
        left, right = nodes[node.inputs[0][0]], nodes[node.inputs[-1][0]]
        times = abs(right.value) if type(right.value) is int and right is not left else 1
        firsts = [left.value**power for power in range(2, min(times, MOST_FACTORS))]
        return math.hypot(*(abs(node.value / first) * _error(first, precision) for first in firsts if first))
    factors = [*islice(_factors(node, nodes), _MOST_REGROUPED + 1)] if node.value else []
    sizes = range(1, min(len(factors), 4)) if len(factors) <= _MOST_REGROUPED else ()
    groups = (group for size in sizes for group in combinations(factors, size))
    # A number that is only copied is not rounded, but its reciprocal is.
    firsts = [abs(math.prod(x**side for x, side in group)) for group in groups if group[1:] or group[0][1] < 0]
    usable = (first for first in firsts if first and first >= _LEAST_UNITS * precision.unit(first))
    return max((abs(node.value / first) * _error(first, precision) for first in usable), default=0.0)


def _factors(node: TapeEntry, nodes: list[TapeEntry]) -> Iterator[tuple[float, int]]:
    """What a chain of products and quotients is made of, each with 1 if it multiplies and -1 if it divides."""
    pending = [(node, 1)]
    while pending:
        node, side = pending.pop()
        if node.kind not in _CHAINED:
            yield float(node.value), side
            continue
        (left, _), (right, _) = node.inputs
        pending += [(nodes[left], side), (nodes[right], side if node.kind is Kind.PRODUCT else -side)]

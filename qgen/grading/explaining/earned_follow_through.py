"""Whether an answer that follows from an earlier error took any work, or is one that anybody could have written."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import takewhile

import numpy as np

from qgen.answers.base import Answer
from qgen.engine.key.record import Part
from qgen.grading.explaining.causes import ROUNDED_EARLY, Cause
from qgen.grading.explaining.own_work import Account, OwnWork, Route
from qgen.grading.read_parts import ReadPart
from qgen.maths.evaluate import apply_operation
from qgen.maths.operations import OPERATIONS
from qgen.maths.precision import Precision, figures_in
from qgen.maths.tree import Call, Expr, Lit
from qgen.maths.values import MathError, Value, entries, is_formula, is_numeric, is_vast, shape_of

_NEGLIGIBLE = 0.01
"""The most that can pass for nothing, however coarsely a part is asked."""
_UNDER_ONE = 0.999
"""A count of less than one is no count."""
_FEW_UNITS = 40
_FILLER_PARTS = 3
_WRONG_VALUES = ("misworked", "arithmetic", "miscopied", ROUNDED_EARLY)
_ARITHMETIC = ("add", "sub", "mul", "div", "matmul")


def fillers(read: Sequence[ReadPart]) -> set[Value]:
    """A sheet's only number, its only letter, and any number that it wrongly gives for several different keys."""
    numeric = [item for item in read if is_numeric(item.reading.value)]
    wrong_for = defaultdict(list)
    for item in numeric:
        if not item.comparison.right and len(numbers := set(entries(item.reading.value))) == 1:
            wrong_for[min(numbers)].append(item.part.answer)
    often = ((number, answers) for number, answers in wrong_for.items() if len(answers) >= _FILLER_PARTS)
    repeated = {number for number, answers in often if len({one.typed() for one in answers}) >= _FILLER_PARTS}
    if len(numeric) > 1:
        first = entries(numeric[0].reading.value)[0]
        if all(number == first for item in numeric for number in entries(item.reading.value)):
            repeated.add(first)
    chosen = [item for item in read if item.part.answer.is_selection]
    if len(chosen) > 1 and len({item.reading.shown for item in chosen}) == 1:
        repeated |= {item.reading.value for item in chosen}
    return repeated


def is_token(answer: Answer, value: Value, repeated: set[Value]) -> bool:
    """Whether the value is one of the `repeated` fillers, or next to 0 where the key is not."""
    if not is_numeric(value):
        if is_formula(value):  # where the key has no symbol either, such as exp(2) - 1, only a bare number is idle
            return isinstance(value, Lit) if _is_constant(answer.value()) else _is_constant(value)
        return answer.is_selection and value in repeated
    small = _negligible(answer.precision) if answer.precision or answer.axes is None else _UNDER_ONE
    return repeated.issuperset(entries(value)) or (_is_within(value, small) and not _is_within(answer.value(), small))


def _is_constant(formula: Expr) -> bool:
    if isinstance(formula, Call):
        return formula.op in ("zeros", "ones", "eye") or all(map(_is_constant, formula.args))
    return isinstance(formula, Lit)


def is_a_given(work: OwnWork, value: Value) -> bool:
    """Whether a numeric value is a given, or all its entries are copied from one."""
    return is_numeric(value) and any(map(set(entries(value)).issubset, work.given_numbers))


def took_work(
    work: OwnWork, part: Part, account: Account, sources: list[Part], repeated: set[Value], shown: Mapping[Cause, Part]
) -> bool:
    """Whether an answer that follows from an earlier error took work, and is not one that anybody could have written.

    `sources` are the earlier wrong parts that it follows from, or that first showed its causes. `shown` has the first
    part that showed each cause.
    """
    answer, typed, route = part.answer, work.readings[part.step], account.route
    used = [source for source in sources if source.step in route.own]
    if any(is_token(source.answer, work.readings[source.step], set()) for source in used):
        return False
    if not is_numeric(typed) or not is_numeric(account.value):
        is_restated = answer.is_selection and any(part.step in cause.changes for cause in route.causes)
        guessed = (
            is_token(one.answer, value := work.readings[one.step], repeated) or is_unit(one.answer, value)
            for one in sources
        )
        return not (is_restated or is_token(answer, typed, repeated) or any(guessed))
    if is_token(answer, typed, repeated) or (is_unit(answer, account.value) and not is_unit(answer, answer.value())):
        return False
    if _repeats_an_earlier_answer(work, part):
        return False
    # An earlier answer that a mistake or slip accounts for is no guess, however round it is, unless it is copied.
    explained = {one.step for cause, one in shown.items() if cause.kind not in _WRONG_VALUES}
    is_earned = any(one.step in explained and not is_a_given(work, work.readings[one.step]) for one in used)
    if not is_earned and all(_looks_guessed(work, one) for one in (part, *sources)):
        return False
    try:
        theirs = _OperationCount(work, part, route)
        # A step that was worked out wrongly is held as its bare value, which hides the work that went into it.
        if not theirs.has_shortcut and (theirs.total or any(cause.kind in _WRONG_VALUES for cause in route.causes)):
            return True
        on_true_values = Route({step: work.values[step] for step in route.own}, route.true, route.causes)
        if not theirs.total:
            return not _OperationCount(work, part, on_true_values.with_causes(())).total
        return 2 * theirs.total >= _OperationCount(work, part, on_true_values).total
    except MathError:
        return True


def _looks_guessed(work: OwnWork, part: Part) -> bool:
    """Whether an answer is a given; or is one small or round number where the key has more to it."""
    typed, precision = work.readings[part.step], part.answer.precision
    if not is_numeric(typed):
        return part.answer.is_selection
    if is_a_given(work, typed):
        return True
    keys = entries(part.answer.value())
    if len(numbers := set(entries(typed))) > 1 or is_vast(number := numbers.pop()):
        return False
    if len(set(keys)) > 1:
        return True
    key = precision.round(keys[0]) if precision else keys[0]
    return _is_plain(number, precision) and not _is_plain(key, precision)


def _is_plain(number: Value, precision: Precision | None) -> bool:
    is_round = figures_in(number) <= 1
    if precision is None:  # a small count is round as often as not
        return is_round and abs(number) >= 100
    return is_round or (not precision.significant and abs(number) < _FEW_UNITS * precision.unit(1))


def _repeats_an_earlier_answer(work: OwnWork, part: Part) -> bool:
    numbers = set(entries(work.readings[part.step]))
    earlier = takewhile(lambda other: other.step != part.step, work.question.parts)
    return any(
        work.is_wrong(other.step)
        and is_numeric(value := work.readings[other.step])
        and set(entries(value)) == numbers
        and other.answer.typed() != part.answer.typed()
        for other in earlier
    )


def _negligible(precision: Precision | None) -> float:
    return min(10 * precision.unit(1), _NEGLIGIBLE) if precision and not precision.significant else 0.0


def _is_within(value: Value, reach: float, centre: int = 0) -> bool:
    if not is_numeric(value):
        return False
    for entry in entries(value):  # noqa: SIM110 (the first entry nearly always settles it)
        if not abs(abs(entry) - centre) <= reach:
            return False
    return True


def is_unit(answer: Answer, value: Value) -> bool:
    """Whether computed numbers are all 0, 1 or -1. For a count, 1 is an ordinary answer."""
    precision = answer.precision
    if precision is None or not is_numeric(value):
        return False
    return all(abs(entry) < 2 and abs(precision.round(entry)) in (0, 1) for entry in entries(value))


class _OperationCount:
    """The operations on a route, less those that a 0, a 1 or a saturated function makes pointless."""

    def __init__(self, work: OwnWork, part: Part, route: Route) -> None:
        steps, fixed = work.steps_as_worked(route), route.overrides
        self._small = _negligible(part.answer.precision)
        self._counted: dict[str, tuple[Value, int]] = {}
        self.has_shortcut = False
        for name in work.names_on(part.step, route):
            if name in work.graph.formulas:
                raise MathError("A formula's operations are not counted.")
            is_worked = name in steps and name not in fixed
            self._counted[name] = self._count(steps[name]) if is_worked else (fixed.get(name, work.values.get(name)), 0)
        self.total = self._counted[part.step][1]

    def _count(self, node: Expr) -> tuple[Value, int]:
        if not isinstance(node, Call):
            return (node.value, 0) if isinstance(node, Lit) else self._counted[node.name]
        args, total = [], 0
        for arg, count in (counted := [*map(self._count, node.args)]):
            args.append(arg)
            total += count
        value = apply_operation(node.op, args)
        if node.op == "neg" or OPERATIONS[node.op].rearranges or not is_numeric(value):
            return value, total
        may_saturate = self._small and node.op not in _ARITHMETIC
        if _is_within(value, self._small) or (may_saturate and _is_within(value, self._small / 5, 1)):
            self.has_shortcut = True
            return value, 0
        for arg, count in counted:
            if self._is_same(arg, value):
                self.has_shortcut = True
                return value, count
        return value, total + 1

    def _is_same(self, arg: Value, value: Value) -> bool:
        if type(arg) is type(value) is not np.ndarray:
            return bool(abs(arg - value) <= (self._small / 16 if type(value) is float else 0))
        if shape_of(arg) != shape_of(value) or not is_numeric(arg):
            return False
        for a, b in zip(entries(arg), entries(value), strict=True):
            if not (a == b or (type(b) is float and not is_vast(a) and abs(a - b) <= self._small / 16)):
                return False
        return True

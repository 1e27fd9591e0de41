"""Working that is rounded to fewer digits than the paper asks for."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import combinations, islice, starmap

from qgen.engine.graph import StepError
from qgen.engine.key.record import Part
from qgen.grading.explaining.causes import ROUNDED_EARLY, Cause
from qgen.grading.explaining.luck import MOST_LUCK, WrongNumbers, as_floats
from qgen.grading.explaining.own_work import Account, OwnWork
from qgen.grading.explaining.stretch import Stretch, stretch_to
from qgen.maths.evaluate import apply_operation
from qgen.maths.operations import OPERATIONS
from qgen.maths.precision import Precision
from qgen.maths.traced import Kind, Tape, TapeEntry, Traced
from qgen.maths.tree import Call, Expr, Lit, Name
from qgen.maths.values import MathError, Value, entries, is_numeric, map_entries, to_expr

_SMALL_MISSES = ((3, math.inf), (15, 0.02), (math.inf, 0.005))
"""A miss is small if it is within both limits of any pair: in units of the last place, and as a share of the size."""
_USUAL_DECIMALS = Precision(3)
_LEAST_UNITS = 10
"""Nobody goes on from a quotient that rounding has left with one figure."""
_MOST_FACTORS, _MOST_REGROUPED = 60, 7
_FIGURES_OF_A_SMALL_NUMBER = (2, 3, 12)
_CHAINED = (Kind.PRODUCT, Kind.QUOTIENT)
_TWO_FIGURES, _USUAL_FIGURES = Precision(2, significant=True), Precision(3, significant=True)


class Rounding:
    """The results in `names` are rounded; with `is_thorough`, so is each operation on the way to the part's answer."""

    def __init__(
        self, stretch: Stretch, precision: Precision, names: list[str], rarity: float, is_thorough: bool = False
    ) -> None:
        self._stretch, self._precision, self._names, self._is_thorough = stretch, precision, names, is_thorough
        self.rarity = rarity
        self._least_figures, self._has_small_number = 0, False

    def with_small_numbers_spared(self) -> Iterator["Rounding"]:
        """This; and then, if working it left a number with one figure or none, the same with more kept of those."""
        yield self
        for figures in _FIGURES_OF_A_SMALL_NUMBER if self._has_small_number else ():
            other = Rounding(self._stretch, self._precision, self._names, self.rarity, self._is_thorough)
            other._least_figures = figures
            yield other

    def value_in(self, stretch: Stretch) -> Value | None:
        return self._worked().get(stretch.step)

    def readings(self) -> list[tuple[Cause, ...]]:
        stretch, values = self._stretch, self._worked()
        names = [*self._names, *[stretch.step] * self._is_thorough]
        changes = stretch.reading_as({name: to_expr(values[name]) for name in names if name in values})
        if len(names) == 1 and not self._is_thorough:
            words = f"{{0}} is rounded to {self._precision}"
            return [(Cause(changes, names[0], ROUNDED_EARLY, words, (Name(names[0]),)),)]
        return [(Cause(changes, stretch.step, ROUNDED_EARLY, _as_you_go(self._precision)),)]

    def _worked(self) -> dict[str, Value]:
        """Empty if the rounding leaves a step with no value."""
        stretch = self._stretch
        values = {name: stretch.values[name] for name in stretch.inputs}
        try:
            values |= {name: self._rounded(values[name]) for name in self._names if name in values}
            for name, expr in stretch.steps.items():
                value = self._value(expr, values) if self._is_thorough else stretch.evaluated(name, values)
                values[name] = self._rounded(value) if name in self._names else value
        except (MathError, OverflowError, ValueError):
            return {}
        return values

    def _value(self, node: Expr, values: dict[str, Value]) -> Value:
        if not isinstance(node, Call):
            return node.value if isinstance(node, Lit) else values.get(node.name)
        args = [self._value(arg, values) for arg in node.args]
        written = [self._rounded(x) if _works(arg) else x for arg, x in zip(node.args, args, strict=True)]
        return apply_operation(node.op, written)

    def _rounded(self, value: Value) -> Value:
        return map_entries(self._rounded_entry, value) if is_numeric(value) else value

    def _rounded_entry(self, number: Value) -> Value:
        if type(number) is int or not number:
            return number
        places = self._precision.places(number)
        if abs(number) < 10.0 ** (1 - places):
            self._has_small_number = True
            places = Precision(self._least_figures, True).places(number) if self._least_figures else places
        # A hair more makes a half round away from zero, as by hand, in a fraction of the time of `Precision.round`.
        return round(number * (1 + 1e-13), places)


def roundings(stretch: Stretch, precision: Precision) -> Iterator[Rounding]:
    """The ways to round more coarsely than to `precision`, at which the part is asked."""
    names, digits = _inexact(stretch), precision.digits
    coarser = [Precision(fewer, precision.significant) for fewer in range(max(1, digits - 2), digits)]
    if not precision.significant:
        coarser += [_USUAL_FIGURES, *[Precision(digits + 1)] * (digits < 3)]
    for other in coarser:
        yield from _throughout(stretch, other, names)
        for name in names[-3:] if len(names) > 1 and other != _USUAL_FIGURES else ():
            yield Rounding(stretch, other, [name], 2.9)


def rounded_as_usual(work: OwnWork, part: Part) -> Account | None:
    """An account by working that keeps only three decimals, or as many digits as the answer does.

    That is so common that it is always taken. But where luck could have supplied the match, and the digits are not
    the answer's own, the cause is put as a possibility, and changes no step.
    """
    if (close := _close_miss(work, part)) is None:
        return None
    wrong, stretch, precision = close
    usual = dict.fromkeys((precision, _USUAL_DECIMALS))
    ways = ((kept, way) for kept in usual for way in _throughout(stretch, kept, _inexact(stretch)))
    variants = ((kept, way, variant) for kept, way in ways for variant in way.with_small_numbers_spared())
    for tried, (kept, way, variant) in enumerate(variants, 1):
        value = variant.value_in(stretch)
        if (numbers := as_floats(value, wrong.shape)) and wrong.is_met_by(numbers):
            if (kept == precision and variant is way) or tried * wrong.luck(numbers) <= MOST_LUCK:
                return Account(stretch.route.with_causes(variant.readings()[0]), value)
            return _possibly(stretch, kept, value)
    return None


def _possibly(stretch: Stretch, kept: Precision, value: Value) -> Account:
    return Account(stretch.route.with_causes((Cause({}, stretch.step, ROUNDED_EARLY, _as_you_go(kept)),)), value)


def within_rounding(work: OwnWork, part: Part, is_habit: bool = False) -> Account | None:
    """An account of an answer that such rounding could give in another order of working. Its cause changes no step.

    Only a small miss is taken so, unless `is_habit` says that another part shows early rounding. Steps may then be
    rounded as any of the answers is.
    """
    if (close := _close_miss(work, part)) is None:
        return None
    wrong, stretch, precision = close
    centre = as_floats(stretch.values[part.step], wrong.shape) or wrong.expected
    rows = [(abs(a - b), unit, abs(b)) for a, b, unit in zip(wrong.typed, centre, wrong.units, strict=True)]
    if not is_habit and not all(starmap(_is_small, rows)):
        return None
    others = (other.answer.precision for other in work.question.parts if is_habit)
    results = _traced(work, stretch)
    for kept in filter(None, dict.fromkeys((precision, _USUAL_DECIMALS, *others))):
        try:
            reaches = [_reach(entry, kept) if isinstance(entry, Traced) else 0.0 for entry in results]
        except ArithmeticError:
            return None
        if any(reaches) and all(miss <= reach + unit for (miss, unit, _), reach in zip(rows, reaches, strict=True)):
            return _possibly(stretch, kept, work.readings[part.step])
    return None


def _is_small(miss: float, unit: float, size: float) -> bool:
    return any(miss <= units * unit and miss <= share * (size or unit) for units, share in _SMALL_MISSES)


def _close_miss(work: OwnWork, part: Part) -> tuple[WrongNumbers, Stretch, Precision] | None:
    """If the answer is near enough for rounding to be the cause: it, and the way to it from the answers as written."""
    precision = part.answer.precision
    plainest = stretch_to(work, part.step, work.plainest_route(part.step)) if precision else None
    if not (precision and plainest and plainest.wrong.is_close):
        return None
    stretch = stretch_to(work, part.step, work.written_route(part.step))
    return (plainest.wrong, stretch, precision) if stretch else None


def _as_you_go(precision: Precision) -> str:
    return f"the working is rounded to {precision} as you go"


def _throughout(stretch: Stretch, precision: Precision, names: list[str]) -> Iterator[Rounding]:
    if names:
        yield Rounding(stretch, precision, names, 2.2)
    if any(_works(arg) for expr in stretch.steps.values() if isinstance(expr, Call) for arg in expr.args):
        yield Rounding(stretch, precision, names, 2.2, is_thorough=True)


def _inexact(stretch: Stretch) -> list[str]:
    """The earlier answers and the steps on the way that have decimals to lose."""
    names = (*filter(stretch.route.overrides.__contains__, stretch.inputs), *list(stretch.steps)[:-1])
    return [name for name in names if type(value := stretch.values[name]) is not int and is_numeric(value)]


def _works(node: Expr) -> bool:
    """Whether it gives a new number, which a student would write down."""
    if not isinstance(node, Call) or not node.args or node.op == "neg" or node.op.endswith("="):
        return False
    return not (OPERATIONS[node.op].rearranges or OPERATIONS[node.op].decides)


def _traced(work: OwnWork, stretch: Stretch) -> list[Value]:
    """The answer's entries, with the operations that lead to them. Empty if they cannot be traced."""
    tape = Tape()
    lifted = partial(map_entries, tape.given)
    givens = {name: lifted(value) for name, value in work.values.items() if name not in work.graph.steps}
    answers = {step: lifted(value) for step, value in stretch.route.own.items()}
    try:
        return entries(work.graph.evaluate(givens, answers, targets=(stretch.step,), lift=tape.given)[stretch.step])
    except (StepError, ArithmeticError):
        return []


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
        firsts = [left.value**power for power in range(2, min(times, _MOST_FACTORS))]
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

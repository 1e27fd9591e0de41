"""Working that is rounded to fewer digits than the paper asks for."""

import math
from collections.abc import Iterator
from itertools import starmap

from qgen.engine.key.record import Part
from qgen.grading.explaining.causes import ROUNDED_EARLY, Cause
from qgen.grading.explaining.luck import MOST_LUCK, WrongNumbers, as_floats
from qgen.grading.explaining.own_work import Account, OwnWork
from qgen.grading.explaining.rounding_reach import MOST_FACTORS, rounding_reaches
from qgen.grading.explaining.steps_to_part import StepsToPart, steps_to
from qgen.maths.evaluate import apply_operation, evaluate
from qgen.maths.operations import OPERATIONS
from qgen.maths.precision import Precision
from qgen.maths.tree import Call, Expr, Name
from qgen.maths.values import MathError, Value, is_numeric, map_entries, to_expr

_SMALL_MISSES = ((3, math.inf), (15, 0.02), (math.inf, 0.005))
"""A miss is small if it is within both limits of any pair: in units of the last place, and as a share of the size."""
_USUAL_DECIMALS = Precision(3)
_FIGURES_OF_A_SMALL_NUMBER = (2, 3, 12)
_USUAL_FIGURES = Precision(3, significant=True)


class Rounding:
    """The results in `names` are rounded; with `is_thorough`, so is each operation on the way to the part's answer."""

    def __init__(
        self, to_part: StepsToPart, precision: Precision, names: list[str], rarity: float, is_thorough: bool = False
    ) -> None:
        self._to_part, self._precision, self._names, self._is_thorough = to_part, precision, names, is_thorough
        self.rarity = rarity
        self._least_figures, self._is_by_hand = 0, False
        self._has_small_number = self._has_long_way = False

    def variants(self) -> Iterator["Rounding"]:
        """This; and then, if working it showed that they could differ, the same with more kept of the numbers that it
        left with one figure or none, and with powers and sigmoids worked the long way."""
        yield self
        for figures in (0, *_FIGURES_OF_A_SMALL_NUMBER) if self._has_small_number else (0,):
            for is_by_hand in (False, True) if self._has_long_way else (False,):
                if figures or is_by_hand:
                    other = Rounding(self._to_part, self._precision, self._names, self.rarity, self._is_thorough)
                    other._least_figures, other._is_by_hand = figures, is_by_hand
                    yield other

    def value_in(self, to_part: StepsToPart) -> Value | None:
        return self._worked().get(to_part.step)

    def readings(self) -> list[tuple[Cause, ...]]:
        to_part, values = self._to_part, self._worked()
        names = [*self._names, *[to_part.step] * self._is_thorough]
        changes = to_part.reading_as({name: to_expr(values[name]) for name in names if name in values})
        if len(names) == 1 and not self._is_thorough:
            words = f"{{0}} is rounded to {self._precision}"
            return [(Cause(changes, names[0], ROUNDED_EARLY, words, (Name(names[0]),)),)]
        return [(Cause(changes, to_part.step, ROUNDED_EARLY, _as_you_go(self._precision)),)]

    def _worked(self) -> dict[str, Value]:
        """Empty if the rounding leaves a step with no value."""
        to_part = self._to_part
        values = {name: to_part.values[name] for name in to_part.inputs}
        try:
            values |= {name: self._rounded(values[name]) for name in self._names if name in values}
            for name, expr in to_part.steps.items():
                value = self._value(expr, values) if self._is_thorough else to_part.evaluated(name, values)
                values[name] = self._rounded(value) if name in self._names else value
        except (MathError, OverflowError, ValueError):
            return {}
        return values

    def _value(self, node: Expr, values: dict[str, Value]) -> Value:
        if not isinstance(node, Call):
            return evaluate(node, values)
        args = [self._value(arg, values) for arg in node.args]
        written = [self._rounded(x) if _works(arg) else x for arg, x in zip(node.args, args, strict=True)]
        is_multiple = node.op == "pow" and type(written[1]) is int and 2 < written[1] <= MOST_FACTORS
        if is_multiple or node.op == "sigmoid":
            self._has_long_way = True
            if self._is_by_hand:
                return self._multiplied_out(*written) if is_multiple else self._sigmoid(*written)
        return apply_operation(node.op, written)

    def _multiplied_out(self, base: Value, times: int) -> Value:
        power = apply_operation("mul", [base, base])
        for _ in range(times - 2):
            power = apply_operation("mul", [self._rounded(power), base])
        return power

    def _sigmoid(self, x: Value) -> Value:
        decay = self._rounded(apply_operation("exp", [apply_operation("neg", [x])]))
        return apply_operation("div", [1, self._rounded(apply_operation("add", [1, decay]))])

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


def roundings(to_part: StepsToPart, precision: Precision) -> Iterator[Rounding]:
    """The ways to round more coarsely than to `precision`, at which the part is asked."""
    names, digits = _inexact(to_part), precision.digits
    coarser = [Precision(fewer, precision.significant) for fewer in range(max(1, digits - 2), digits)]
    if not precision.significant:
        coarser += [_USUAL_FIGURES, *[Precision(digits + 1)] * (digits < 3)]
    for other in coarser:
        yield from _throughout(to_part, other, names)
        for name in names[-3:] if len(names) > 1 and other != _USUAL_FIGURES else ():
            yield Rounding(to_part, other, [name], 2.9)


def rounded_as_usual(work: OwnWork, part: Part) -> Account | None:
    """An account by working that keeps only three decimals, or as many digits as the answer does.

    That is so common that it is always taken. But where luck could have supplied the match, and the digits are not
    the answer's own, the cause is put as a possibility, and changes no step.
    """
    if (close := _close_miss(work, part)) is None:
        return None
    wrong, to_part, precision = close
    usual = dict.fromkeys((precision, _USUAL_DECIMALS))
    names = _inexact(to_part)
    ways = ((kept, Rounding(to_part, kept, names, 0, thorough)) for kept in usual for thorough in (False, True))
    variants = ((kept, way, variant) for kept, way in ways for variant in way.variants())
    for tried, (kept, way, variant) in enumerate(variants, 1):
        value = variant.value_in(to_part)
        if (numbers := as_floats(value, wrong.shape)) and wrong.is_met_by(numbers):
            if (kept == precision and variant is way) or tried * wrong.luck(numbers) <= MOST_LUCK:
                return Account(to_part.route.with_causes(variant.readings()[0]), value)
            return _possibly(to_part, kept, value)
    return None


def _possibly(to_part: StepsToPart, kept: Precision, value: Value) -> Account:
    return Account(to_part.route.with_causes((Cause({}, to_part.step, ROUNDED_EARLY, _as_you_go(kept)),)), value)


def within_rounding(work: OwnWork, part: Part, is_habit: bool = False) -> Account | None:
    """An account of an answer that such rounding could give in another order of working. Its cause changes no step.

    Only a small miss is taken so, unless `is_habit` says that another part shows early rounding. Steps may then be
    rounded as any of the answers is.
    """
    if (close := _close_miss(work, part)) is None:
        return None
    wrong, to_part, precision = close
    centre = as_floats(to_part.values[part.step], wrong.shape) or wrong.expected
    rows = [(abs(a - b), unit, abs(b)) for a, b, unit in zip(wrong.typed, centre, wrong.units, strict=True)]
    if not is_habit and not all(starmap(_is_small, rows)):
        return None
    others = (other.answer.precision for other in work.question.parts if is_habit)
    usual = [*filter(None, dict.fromkeys((precision, _USUAL_DECIMALS, *others)))]
    for kept, reaches in zip(usual, rounding_reaches(work, to_part, usual), strict=False):
        if any(reaches) and all(miss <= reach + unit for (miss, unit, _), reach in zip(rows, reaches, strict=True)):
            return _possibly(to_part, kept, work.readings[part.step])
    return None


def _is_small(miss: float, unit: float, size: float) -> bool:
    return any(miss <= units * unit and miss <= share * (size or unit) for units, share in _SMALL_MISSES)


def _close_miss(work: OwnWork, part: Part) -> tuple[WrongNumbers, StepsToPart, Precision] | None:
    """If the answer is near enough for rounding to be the cause: it, and the way to it from the answers as written."""
    precision = part.answer.precision
    plainest = steps_to(work, part.step, work.plainest_route(part.step)) if precision else None
    if not (precision and plainest and plainest.wrong.is_close):
        return None
    to_part = steps_to(work, part.step, work.written_route(part.step))
    return (plainest.wrong, to_part, precision) if to_part else None


def _as_you_go(precision: Precision) -> str:
    return f"the working is rounded to {precision} as you go"


def _throughout(to_part: StepsToPart, precision: Precision, names: list[str]) -> Iterator[Rounding]:
    if names:
        yield Rounding(to_part, precision, names, 2.2)
    if any(_works(arg) for expr in to_part.steps.values() if isinstance(expr, Call) for arg in expr.args):
        yield Rounding(to_part, precision, names, 2.2, is_thorough=True)


def _inexact(to_part: StepsToPart) -> list[str]:
    """The earlier answers and the steps on the way that have decimals to lose."""
    names = (*filter(to_part.route.overrides.__contains__, to_part.inputs), *list(to_part.steps)[:-1])
    return [name for name in names if type(value := to_part.values[name]) is not int and is_numeric(value)]


def _works(node: Expr) -> bool:
    """Whether it gives a new number, which a student would write down."""
    if not isinstance(node, Call) or not node.args or node.op == "neg" or node.op.endswith("="):
        return False
    return not (OPERATIONS[node.op].rearranges or OPERATIONS[node.op].decides)

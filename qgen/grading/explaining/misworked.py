"""Finds one wrong value, of a step that was not asked or of a given, from which several wrong answers all follow."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from operator import mul, sub, truediv

import numpy as np

from qgen.engine.key.record import Part
from qgen.grading.explaining.causes import Cause
from qgen.grading.explaining.luck import WrongNumbers, as_floats
from qgen.grading.explaining.own_work import OwnWork
from qgen.grading.explaining.steps_to_part import StepsToPart, steps_to
from qgen.maths.precision import Precision
from qgen.maths.tree import Name
from qgen.maths.values import Value, entries, is_whole, map_entries, shape_of, to_expr

_MOST_ENTRIES = 9
_MOST_ROUNDS = 8
_NUDGE = 1e-5
_FAR, _MOST_LOG_RATIO = 5, 30
_Floats = list[float]


def misworked_values(work: OwnWork, parts: Sequence[Part], others: Sequence[Part]) -> Iterator[tuple[Cause, float]]:
    """Causes that give all the wrong numeric answers of `parts` that they reach, each with its luck.

    Each cause reaches at least two parts, of which `others`, whose answers are not numbers, may be one.
    """
    to_parts = {part.step: steps_to(work, part.step, work.plainest_route(part.step)) for part in (*parts, *others)}
    readers: dict[str, list[StepsToPart]] = {}
    for to_part in filter(None, to_parts.values()):
        for name in (*reversed(to_part.steps), *to_part.inputs):
            if name not in work.answers:
                readers.setdefault(name, []).append(to_part)
    wrong = {part.step: worked.wrong for part in parts if (worked := to_parts[part.step])}
    spent = 0
    for name in sorted(readers, key=lambda name: name not in work.graph.steps):
        numeric = [to_part for to_part in readers[name] if to_part.step in wrong and wrong[to_part.step].typed]
        if len(readers[name]) < 2 or not numeric or (len(numeric) < 2 and name not in work.graph.steps):
            continue
        value = numeric[0].values[name]
        is_affordable = spent < min(to_part.affordable_tries for to_part in numeric)
        if is_affordable and 0 < len(as_floats(value, shape_of(value)) or ()) <= _MOST_ENTRIES:
            fit = _Fit(name, value, numeric, [wrong[to_part.step] for to_part in numeric])
            is_step = name in work.graph.steps
            for found, luck in fit.solutions(may_all_be_wrong=is_step):
                yield _cause(name, found, is_step), luck
            spent += fit.tries


def _cause(name: str, value: Value, is_step: bool) -> Cause:
    shown = to_expr(map_entries(lambda x: x if type(x) is int else Precision(3, significant=True).round(x), value))
    kind, words = ("misworked", "{0} comes out as {1}") if is_step else ("miscopied", "{0} is read as {1}")
    return Cause({name: to_expr(value)}, name, kind, words, (Name(name), shown))


def _best_move(slopes: list[_Floats], misses: _Floats) -> _Floats:
    """`slopes` has, for each free entry, how the misses change with it."""
    if len(slopes) == 1 and (weight := math.hypot(*slopes[0])) > 1e-100:  # the usual case, at a tenth of the cost
        return [-sum(map(mul, misses, slopes[0])) / weight / weight]
    return [*map(float, np.linalg.lstsq(np.array(slopes).T, -np.array(misses))[0])]


def _moved(point: _Floats, free: Sequence[int], move: _Floats) -> _Floats:
    moved = point.copy()
    for at, by in zip(free, move, strict=True):
        moved[at] += by
    return moved


class _Fit:
    """Least squares for one name's value, by Gauss-Newton, with each answer's miss measured in its tolerances.

    The vectors are so short that lists are quicker than arrays.
    """

    def __init__(self, name: str, value: Value, to_parts: list[StepsToPart], wrong: list[WrongNumbers]) -> None:
        self._name, self._value, self._to_parts, self._wrong = name, value, to_parts, wrong
        self._true = [*map(float, entries(value))]
        self._typed = [entry for answer in wrong for entry in answer.typed]
        self._reaches = [reach or 0.5 for answer in wrong for reach in answer.reaches]
        self.tries = 0

    def solutions(self, may_all_be_wrong: bool) -> Iterator[tuple[Value, float]]:
        """With one entry wrong; and then with all of them wrong."""
        size = len(self._true)
        misses = self._misses_of([answer.expected for answer in self._wrong])
        self.tries += 1
        if misses is None or (slopes := self._slopes(self._true, misses, range(size))) is None:
            return
        choices = [[at] for at in range(size)] + ([list(range(size))] if size > 1 and may_all_be_wrong else [])
        for free in choices:
            found = self._solved(self._true, free, misses, [slopes[at] for at in free])
            if (found := found or (self._from_afar(misses, slopes[0]) if size == 1 else None)) is None:
                continue
            value = self._as_value(found)
            if is_whole(self._value) and not any(answer.reaches[0] for answer in self._wrong):
                value = map_entries(round, value)
            if (numbers := self._answers(value)) is not None:
                chances = sorted(c for one, x in zip(self._wrong, numbers, strict=True) for c in one.entry_luck(x))
                # Each free entry can be chosen to fit one entry of the answers, which is then no evidence.
                yield value, len(choices) * math.prod(chances[len(free) :])

    def _from_afar(self, misses: _Floats, slopes: _Floats) -> _Floats | None:
        """A number in the wrong unit is too far off for a straight line to find, but the answers go as its powers."""
        (true,), typed, reach = self._true, self._typed[-1], self._reaches[-1]
        right = typed + misses[-1] * reach
        if typed * right <= 0 or 1 / _FAR < typed / right < _FAR:
            return None
        power, ratio = slopes[-1] * reach * true / right, math.log(typed / right)
        if abs(ratio) >= _MOST_LOG_RATIO * abs(power):
            return None
        there = self._misses(point := [true * math.exp(ratio / power)])
        again = there and self._slopes(point, there, [0])
        return self._solved(point, [0], there, again) if there and again else None

    def _solved(self, point: _Floats, free: list[int], misses: _Floats, slopes: list[_Floats]) -> _Floats | None:
        for turn in range(_MOST_ROUNDS):
            move, size, foreseen = _best_move(slopes, misses), math.hypot(*misses), misses
            for column, by in zip(slopes, move, strict=True):
                foreseen = [miss + slope * by for miss, slope in zip(foreseen, column, strict=True)]
            if math.hypot(*foreseen) > max(2 * len(misses) ** 0.5, (0.5 if turn else 0.8) * size):
                return None
            for _ in range(4):
                new = self._misses(trial := _moved(point, free, move))
                if new is not None and math.hypot(*new) <= size + 1e-9:
                    break
                move = [by / 3 for by in move]
            else:
                break
            is_settled = max(map(abs, map(sub, new, misses))) < 0.2
            point, misses = trial, new
            if is_settled or max(map(abs, misses)) < 0.4 or (again := self._slopes(point, misses, free)) is None:
                break
            slopes = again
        return point if max(map(abs, misses)) <= 1 else None

    def _slopes(self, point: _Floats, misses: _Floats, free: Sequence[int]) -> list[_Floats] | None:
        columns = []
        for at in free:
            nudge = _NUDGE * (abs(point[at]) or 1)
            if not nudge or (moved := self._misses(_moved(point, [at], [nudge]))) is None:
                return None
            columns.append([change / nudge for change in map(sub, moved, misses)])
        return columns if math.isfinite(sum(map(sum, columns))) else None

    def _misses(self, point: _Floats) -> _Floats | None:
        numbers = self._answers(self._as_value(point))
        return None if numbers is None else self._misses_of(numbers)

    def _misses_of(self, numbers: list[_Floats]) -> _Floats | None:
        misses = [*map(truediv, map(sub, chain(*numbers), self._typed), self._reaches)]
        return misses if math.hypot(*misses) < 1e100 else None

    def _as_value(self, point: _Floats) -> Value:
        return np.array(point, dtype=object).reshape(shape) if (shape := shape_of(self._value)) else point[0]

    def _answers(self, value: Value) -> list[_Floats] | None:
        self.tries += 1
        found = []
        for to_part, wrong in zip(self._to_parts, self._wrong, strict=True):
            if not (numbers := as_floats(to_part.value_from(self._name, value), wrong.shape)):
                return None
            found.append(numbers)
        return found

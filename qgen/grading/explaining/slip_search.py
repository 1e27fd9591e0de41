"""Finds the undeclared slips that give one wrong answer, each with the chance that it does so by luck."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from heapq import nsmallest
from itertools import combinations, islice
from operator import attrgetter
from typing import Protocol, TypeGuard

from qgen.engine.key.record import Part
from qgen.grading.explaining.causes import Cause, Changes, made_together
from qgen.grading.explaining.early_rounding import roundings
from qgen.grading.explaining.luck import FORMULA_LUCK, WrongNumbers, as_floats, luck_among, most_rivals
from qgen.grading.explaining.number_slips import converted_givens, miscopies
from qgen.grading.explaining.own_work import Account, OwnWork, Route
from qgen.grading.explaining.slip_catalogue import PossibleSlip, catalogue_for
from qgen.grading.explaining.steps_to_part import StepsToPart, steps_to
from qgen.maths.values import Value, is_formula, shape_of

_FORMULA_TRIES = 30
_PAIRED_SLIPS = 12
_PAIR_TRIES = 14
_PAIR_RARITY = 7
_RAREST_ON_SUPPORT = 3.3
_COMMON = 2.3
"""The rarity up to which slips are tried where they are unlikely to be the cause."""
_LEAST_NUMBER_RARITY = 2.2
"""Of the slips that depend on a draw's digits. None is built until the search gets this far."""
_RARITY = attrgetter("rarity")


Suspect = tuple[Account, float]
"""With the chance that one of the slips tried so far would have fitted this well by accident."""


class _Candidate(Protocol):
    @property
    def rarity(self) -> float: ...

    def value_in(self, to_part: StepsToPart) -> Value | None:
        """The part's step with the slip made."""

    def readings(self) -> list[tuple[Cause, ...]]:
        """The causes that it may stand for in the whole question."""


class _Pair:
    rarity = _PAIR_RARITY

    def __init__(self, changes: Changes, one: PossibleSlip | Cause, other: PossibleSlip | Cause) -> None:
        self._changes, self._both = changes, (one, other)

    def value_in(self, to_part: StepsToPart) -> Value | None:
        return to_part.value(self._changes)

    def readings(self) -> list[tuple[Cause, ...]]:
        firsts, seconds = ([(one,)] if isinstance(one, Cause) else one.readings() for one in self._both)
        return [first + second for first in firsts for second in seconds]


class SlipSearch:
    """`known` are the causes that the student has shown elsewhere. `support` is the least factor by which other
    parts could reduce an account's luck: the search stops where not even that would make a match worth reporting.

    It also stops at `most_rarity`, which a caller lowers once it has a slip.
    """

    def __init__(self, work: OwnWork, part: Part, known: tuple[Cause, ...], support: float) -> None:
        self._work, self._part, self._support = work, part, support
        self._ways = _ways_to_part(work, part.step, known)
        self._rivals = 0
        self._rivals_before: dict[tuple[float, ...], int] = {}
        self._pairable: dict[tuple[float, ...], PossibleSlip | Cause] = {}
        self.rarity, self.most_rarity = 0.0, float("inf")

    def suspects(self) -> Iterator[Suspect]:
        """Accounts with one new slip, likeliest first, and then with two. `rarity` is that of the last one given."""
        if (first := next(self._ways, None)) is None:
            return
        if is_formula(self._work.readings[self._part.step]):
            yield from self._in_formula(first)
            return
        wrong = first.wrong
        if not self._may_find(wrong, 1):
            return
        yield from self._among(first, islice(self._singles(first, wrong), first.affordable_tries))
        likeliest = dict(self._pairable)
        # A student seldom leaves their own answers behind, or drops a habit, and slips as well.
        for to_part in self._ways if self.most_rarity > _PAIR_RARITY else ():
            yield from self._among(to_part, self._of_steps(to_part, _COMMON)[: to_part.affordable_tries // 8])
        # Two accidents at once are rare, so a pair has to be far less lucky than a single slip.
        self._rivals = 10 * self._rivals + 100
        is_open = self.most_rarity > _PAIR_RARITY and all(cause.declared is not None for cause in first.route.causes)
        if is_open and first.affordable_tries and self._may_find(wrong, _PAIR_RARITY):
            yield from self._among(first, self._pairs(first, wrong, likeliest))

    def _of_steps(self, to_part: StepsToPart, most_rarity: float = math.inf) -> list[PossibleSlip]:
        slips = catalogue_for(self._work).within(to_part.steps)
        return slips[: bisect_right(slips, most_rarity, key=_RARITY)]

    def _singles(self, to_part: StepsToPart, wrong: WrongNumbers) -> Iterator[_Candidate]:
        # A change to a step seldom leaves the other entries as they were.
        of_steps = self._of_steps(to_part, _COMMON if wrong.has_one_wrong_entry else math.inf)
        first = bisect_right(of_steps, _LEAST_NUMBER_RARITY, key=_RARITY)
        yield from of_steps[:first]
        if self.most_rarity >= _LEAST_NUMBER_RARITY:
            precision = self._part.answer.precision
            rounded = roundings(to_part, precision) if precision and wrong.is_close else ()
            converted = converted_givens(to_part) if precision else ()
            yield from sorted((*of_steps[first:], *rounded, *miscopies(to_part, precision), *converted), key=_RARITY)

    def _in_formula(self, to_part: StepsToPart) -> Iterator[Suspect]:
        # With the student's formula as the key, its values are worked out once for all the tries.
        theirs = self._part.answer.rekeyed(self._work.readings[self._part.step])
        for tried, slip in enumerate(self._of_steps(to_part)[:_FORMULA_TRIES], 1):
            if slip.rarity > self.most_rarity:
                return
            if is_formula(value := slip.value_in(to_part)) and theirs.accepts(value):
                yield from self._accused(to_part, slip, value, luck_among(tried, slip.rarity) * FORMULA_LUCK)

    def _among(self, to_part: StepsToPart, slips: Iterable[_Candidate]) -> Iterator[Suspect]:
        wrong, rarity, allowed = to_part.wrong, None, 0.0
        for slip in slips:
            if slip.rarity != rarity:
                rarity, allowed = slip.rarity, self._most_rivals(wrong.least_luck, slip.rarity)
            if rarity > self.most_rarity or self._rivals > allowed:
                return
            if not (numbers := as_floats(value := slip.value_in(to_part), wrong.shape)):
                continue
            if len(self._pairable) < _PAIRED_SLIPS and _may_pair(slip) and numbers != wrong.expected:
                self._pairable.setdefault(tuple(numbers), slip)
            if not wrong.is_rival(numbers):
                continue
            if (seen := tuple(numbers)) not in self._rivals_before:
                self._rivals = self._rivals_before[seen] = self._rivals + 1
            if wrong.fits(numbers):
                luck = luck_among(self._rivals_before[seen], rarity) * wrong.luck(numbers)
                yield from self._accused(to_part, slip, value, luck)

    def _most_rivals(self, least_luck: float, rarity: float) -> float:
        """After more rivals than this, no slip so rare could be worth reporting."""
        return most_rivals(least_luck * (self._support if rarity <= _RAREST_ON_SUPPORT else 1), rarity)

    def _may_find(self, wrong: WrongNumbers, rarity: float) -> bool:
        return self._rivals <= self._most_rivals(wrong.least_luck, rarity)

    def _accused(self, to_part: StepsToPart, slip: _Candidate, value: object, luck: float) -> Iterator[Suspect]:
        self.rarity = slip.rarity
        for causes in slip.readings():
            yield Account(to_part.route.with_causes(to_part.route.causes + causes), value), luck

    def _pairs(
        self, to_part: StepsToPart, wrong: WrongNumbers, slips: dict[tuple[float, ...], PossibleSlip | Cause]
    ) -> Iterator[_Candidate]:
        """Two likely slips or declared mistakes, whose effects would together come nearest to the answer."""
        if wrong.has_one_wrong_entry:
            return
        singles = list(slips.items())
        for cause in self._work.declared:
            is_new = cause not in to_part.route.causes and not cause.changes.keys().isdisjoint(to_part.steps)
            if is_new and (numbers := as_floats(to_part.value(cause.changes, cause), wrong.shape)):
                singles.insert(0, (tuple(numbers), cause))
        pairs = combinations(singles, 2)
        for (_, one), (_, other) in nsmallest(_PAIR_TRIES, pairs, lambda pair: wrong.gap_with(pair[0][0], pair[1][0])):
            if changes := made_together(self._work.graph.steps, (one.changes, other.changes)):
                yield _Pair(changes, one, other)


def _may_pair(slip: _Candidate) -> TypeGuard[PossibleSlip]:
    """Two counts that are off by one can reach almost any near miss."""
    return isinstance(slip, PossibleSlip) and slip.kind != "off_by_one"


def _ways_to_part(work: OwnWork, step: str, known: tuple[Cause, ...]) -> Iterator[StepsToPart]:
    """From the student's own answers with their known causes, and without; then from true values."""
    plainest = work.plainest_route(step)
    routes = [plainest]
    if known and (value := work.value(step, with_known := plainest.with_causes(known))) is not None:
        without, shape = work.value(step, plainest), shape_of(value)
        if is_formula(value) or as_floats(value, shape) != as_floats(without, shape):
            # A slip that was made in another step may be a habit, or may not.
            is_upstream = any(not cause.step or cause.step in work.graph.needs(step) for cause in known)
            routes.insert(0 if is_upstream else 1, with_known)
    if work.wrong_before(step):
        routes.append(Route({}, {other: work.values[other] for other in plainest.overrides}))
    return filter(None, (steps_to(work, step, route) for route in routes))

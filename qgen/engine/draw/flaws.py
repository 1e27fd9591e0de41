"""What makes a draw unfit for an exam, and what merely makes it a poorer one."""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import lru_cache
from random import Random
from typing import NamedTuple

from qgen.engine.draw.attempt import Attempt, RuledOut, is_met
from qgen.engine.draw.open_parts import passing_idle_answer, require_right_example
from qgen.engine.draw.rounding import MAX_UNITS, has_threshold
from qgen.engine.graph import StepError, in_working_order
from qgen.engine.unroll.structure import Requirement, Structure
from qgen.errors import Place
from qgen.maths.budget import work_budget
from qgen.maths.tree import names_in
from qgen.maths.values import Value, entries, is_formula, is_numeric, shape_of

_PROBES = 12
_ZERO = -1
"""Stands where a mistake's position would, for the answer 0 that takes no work."""


class Flaw(NamedTuple):
    """A reason to draw again. Its message completes "No draw of the template ..."."""

    message: str
    place: Place
    names: tuple[str, ...]
    """The givens and steps that it rests on. If none of them can be drawn again, the flaw is accepted."""
    fatal: bool = True
    of_requirement: bool = False


class Gap(Enum):
    """How far apart two values of one part are."""

    NONE = auto()
    NARROW = auto()
    CLEAR = auto()


def flaws_of(attempt: Attempt) -> Iterator[Flaw]:
    """Every flaw of a draw, lazily, with the cheapest to find first."""
    yield from (unmet(rule) for rule in attempt.structure.requirements if not is_met(rule, attempt.values))
    yield from _idle_answers(attempt)
    yield from _unfair_rounding(attempt)
    yield from _hidden_mistakes(attempt)


def sources(structure: Structure, names: tuple[str, ...]) -> set[str]:
    """Everything that the names rest on, through steps and computed givens."""
    return set(in_working_order(names, lambda name: structure.with_handed.reads(name) or structure.reads.get(name, ())))


def unmet(requirement: Requirement) -> Flaw:
    """The fatal flaw of a draw that fails a requirement."""
    source, expr, givens = requirement
    return Flaw(f"meets the requirement `{source}`", source.place, (*names_in(expr), *givens), of_requirement=True)


def _idle_answers(attempt: Attempt) -> Iterator[Flaw]:
    structure = attempt.structure
    for ask in (ask for ask in attempt.asks if ask.conditions):
        require_right_example(attempt, ask)
        names = tuple(name for stated in ask.conditions for name in names_in(stated.condition.test))
        if not sources(structure, names).isdisjoint(structure.random) and passing_idle_answer(attempt, ask):
            yield Flaw(f"keeps an idle answer to `{ask.step}` from passing", ask.spec.place, names, fatal=False)


def _unfair_rounding(attempt: Attempt) -> Iterator[Flaw]:
    for ask, written in zip(attempt.asks, attempt.structure.asks, strict=True):
        step, place = ask.step, ask.spec.place
        if ask.conditions:
            continue
        if attempt.precisions[step]:
            pairs = list(zip(entries(attempt.values[step]), entries(attempt.tolerances[step]), strict=True))
            if attempt.is_loose(ask):
                cure = "ask for more decimals in the parts that it goes on from, or for fewer in this one"
                yield Flaw(f"keeps the rounding error of `{step}` within {MAX_UNITS} units: {cure}", place, (step,))
            near_zero = all(abs(key) <= 2 * tolerance for key, tolerance in pairs)
            is_unusually_small = ask.spec.figures != written.spec.figures and not _is_mostly_small(
                attempt.structure, step
            )
            if is_unusually_small or (near_zero and _can_differ(attempt.structure, None, _ZERO, step)):
                yield Flaw(f"keeps `{step}` clear of 0{_own_tolerances(attempt, [step])}", place, (step,), fatal=False)
        if has_threshold(attempt.structure.graph, step) and attempt.trace.is_close_call(step):
            yield Flaw(f"keeps `{step}` clear of a threshold that rounding could tip", place, (step,))


def _own_tolerances(attempt: Attempt, steps: list[str]) -> str:
    """The end of a flaw's message, if the author set the tolerance of any of the steps."""
    named = [f"`{ask.step}`" for ask in attempt.asks if ask.step in steps and ask.spec.tolerance is not None]
    return f": narrow the `tolerance` of {' and '.join(named)}" if named else ""


def _hidden_mistakes(attempt: Attempt) -> Iterator[Flaw]:
    structure = attempt.structure
    steps = tuple(attempt.precisions)
    first_seen: dict[int, str] = {}
    for position, mistake in enumerate(structure.graph.mistakes):
        values, place = attempt.mistaken(position), structure.mistake_places[position]
        gaps = {step: gap(attempt, step, value, attempt.values[step]) for step, value in values.items()}
        changed = [step for step in gaps if gaps[step] is not Gap.NONE]
        if changed and Gap.NARROW not in gaps.values():
            first_seen[position] = changed[0]
            continue
        names = (*steps, *(name for expr in mistake.changes.values() for name in names_in(expr)))
        message = f"tells the mistake `{mistake.name}` from the key"
        if not changed:
            if not mistake.convention and _can_differ(structure, position, None, None):
                yield Flaw(message, place, names, fatal=False)
            continue
        if Gap.CLEAR not in gaps.values():
            yield Flaw(message + _own_tolerances(attempt, changed), place, names, fatal=not mistake.convention)
        for step in changed:
            if gaps[step] is Gap.NARROW and (step == changed[0] or step in mistake.changes):
                yield Flaw(f"{message} in `{step}`{_own_tolerances(attempt, [step])}", place, names, fatal=False)
        first_seen[position] = changed[0]
    yield from _alike_mistakes(attempt, first_seen)


def _alike_mistakes(attempt: Attempt, first_seen: Mapping[int, str]) -> Iterator[Flaw]:
    """`first_seen` gives, by a mistake's position, the first part that it shows in."""
    structure, mistakes = attempt.structure, attempt.structure.graph.mistakes
    for position, step in first_seen.items():
        for other in first_seen:
            if other >= position or mistakes[position].convention:
                break
            if step not in (theirs := attempt.mistaken(other)):
                continue
            apart = gap(attempt, step, attempt.mistaken(position)[step], theirs[step]) is Gap.CLEAR
            if not apart and _can_differ(structure, position, other, step):
                message = f"tells the mistakes `{mistakes[other].name}` and `{mistakes[position].name}` apart"
                yield Flaw(message, structure.mistake_places[position], tuple(attempt.precisions), fatal=False)


def gap(attempt: Attempt, step: str, one: Value, other: Value) -> Gap:
    """How far apart two values of a part are. Clear means that their hand-rounded forms cannot be confused."""
    kind = type(one)
    if kind is type(other) and kind in (int, str, tuple) and step not in attempt.tolerances:
        return Gap.NONE if one == other else Gap.CLEAR
    key = attempt.values[step]
    if is_formula(key):
        answer = attempt.answers[step]
        assert answer is not None
        return Gap.NONE if answer.rekeyed(other).accepts(one) else Gap.CLEAR
    tolerances = entries(attempt.tolerances.get(step, 0))
    if step in attempt.tolerances and is_numeric(one) and is_numeric(other):
        if not shape_of(one) == shape_of(other) == shape_of(key):
            return Gap.NONE if _equal(one, other, noise=1e-7 * min(tolerances)) else Gap.CLEAR
        for a, b, tolerance in zip(entries(one), entries(other), tolerances, strict=True):
            if abs(a - b) > 3 * tolerance + 1e-11 * min(abs(a), abs(b)):
                return Gap.CLEAR
        return Gap.NONE if _equal(one, other, noise=1e-7 * min(tolerances)) else Gap.NARROW
    return Gap.NONE if _equal(one, other, noise=0) else Gap.CLEAR


def _equal(one: Value, other: Value, noise: float) -> bool:
    if shape_of(one) != shape_of(other):
        return False
    return all(
        a == b or abs(a - b) <= 1e-11 * min(abs(a), abs(b)) + noise
        if float in (type(a), type(b)) and is_numeric(a) and is_numeric(b)
        else a == b
        for a, b in zip(entries(one), entries(other), strict=True)
    )


@lru_cache(maxsize=256)
def _probes(structure: Structure) -> list[Attempt]:
    rng, probes = Random(0), []
    for _ in range(_PROBES if structure.random & structure.draws.keys() else 1):
        try:
            with work_budget():
                probes.append(Attempt(structure, rng))
        except (StepError, RuledOut):
            continue
    return probes


def _is_mostly_small(structure: Structure, step: str) -> bool:
    """Whether most draws ask the step in significant figures. If not, a paper that did would be the odd one out."""
    precisions = [probe.precisions[step] for probe in _probes(structure)]
    return 2 * sum(bool(precision and precision.significant) for precision in precisions) >= len(precisions)


@lru_cache(maxsize=8192)
def _can_differ(structure: Structure, one: int | None, other: int | None, step: str | None) -> bool:
    """Whether two solutions differ for some other numbers. Each is the key (None), 0, or a mistake's position.

    If not, they are equal for this structure, and drawing again would only remove a kind of variant.
    """
    for probe in _probes(structure):
        ours, theirs = _solution(probe, one), _solution(probe, other)
        for name in [step] if step else probe.precisions:
            pair = ours.get(name, probe.values[name]), theirs.get(name, probe.values[name])
            if gap(probe, name, *pair) is not Gap.NONE:
                return True
    return False


def _solution(attempt: Attempt, which: int | None) -> Mapping[str, Value]:
    if which == _ZERO:
        return {step: attempt.values[step] * 0 for step in attempt.tolerances}
    return {} if which is None else attempt.mistaken(which)

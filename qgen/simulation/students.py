"""Realistic answers for a dry run: right ones, blanks, and mistakes and slips carried forward, some with working."""

from collections.abc import Sequence
from random import Random

import numpy as np

from qgen.engine.key.record import Paper, Part, Question
from qgen.grading.explaining.causes import Cause
from qgen.grading.explaining.early_rounding import Rounding, roundings
from qgen.grading.explaining.luck import as_floats
from qgen.grading.explaining.number_slips import Miscopy, miscopies
from qgen.grading.explaining.own_work import OwnWork, Route
from qgen.grading.explaining.slip_catalogue import PossibleSlip, catalogue_for
from qgen.grading.explaining.steps_to_part import steps_to
from qgen.maths.tree import Lit, call
from qgen.maths.values import Value, entries, is_formula, is_numeric, map_entries, shape_of
from qgen.simulation.typing_styles import retyped
from qgen.simulation.workings import FaultKind, misworked, typed_working

_BLANK_SHARE = 0.2
_DECLARED_SHARE = 0.6
_SLIP_SHARE = 0.6
"""Of the errors that are not declared mistakes. The rest are in arithmetic."""
_WORKING_SHARE = {True: 0.15, False: 0.03}
"""By whether they err: a student who is unsure is likelier to show how they got there."""
_FAULTS: tuple[FaultKind, ...] = ("arithmetic", "miscopied")
_LIKELY_SLIPS = 20
_SPREAD = 8
"""The concentration of the students' abilities about the class's accuracy."""


@np.errstate(all="ignore")  # a slip may overflow
def simulated_answers(paper: Paper, accuracy: float, rng: Random) -> dict[str, str]:
    """Typed text by label. `accuracy` is the class's chance of doing a part without a new error."""
    ability = rng.betavariate(_SPREAD * accuracy, _SPREAD * (1 - accuracy)) if 0 < accuracy < 1 else accuracy
    typed = {}
    for question in paper.questions:
        student = _SimulatedStudent(question, rng)
        for part in question.parts:
            typed[part.label] = student.answer(part, errs=rng.random() >= ability)
    return typed


class _SimulatedStudent:
    """Within a question, they go on from their own answers and keep to one mistake or slip."""

    def __init__(self, question: Question, rng: Random) -> None:
        self._work, self._rng = OwnWork(question, {}, set()), rng
        self._own: dict[str, Value] = {}
        self._causes: tuple[Cause, ...] = ()

    def answer(self, part: Part, errs: bool) -> str:
        rng, answer = self._rng, part.answer
        if errs and rng.random() < _BLANK_SHARE:
            return ""
        if answer.is_prose:
            return "I am not sure." if errs else " ".join(answer.typed().split())
        if errs and not self._causes and self._takes_up_a_cause(part):
            errs = False
        value, text = self._worked(part, self._causes), ""
        if (
            answer.axes is not None
            and rng.random() < _WORKING_SHARE[errs]
            and (shown := self._with_working(part, errs))
        ):
            value, text = shown
        elif errs:
            value = self._spoiled(part, value)
        if shape_of(value) == shape_of(self._work.values[part.step]):
            self._own[part.step] = map_entries(answer.precision.round, value) if answer.precision else value
        return text or retyped(answer.rekeyed(value), rng)

    def _route(self, part: Part, causes: tuple[Cause, ...]) -> Route:
        return Route({step: value for step, value in self._own.items() if step != part.step}, causes=causes)

    def _worked(self, part: Part, causes: tuple[Cause, ...]) -> Value:
        for made in (causes, ()):
            if (value := self._work.value(part.step, self._route(part, made))) is not None:
                return value
        return self._work.values[part.step]

    def _takes_up_a_cause(self, part: Part) -> bool:
        if self._rng.random() < _DECLARED_SHARE:
            causes = self._rng.sample(self._work.declared, len(self._work.declared))
        else:
            causes = self._slips(part) if self._rng.random() < _SLIP_SHARE else []
        unmistaken = part.answer.rekeyed(self._worked(part, ()))
        for cause in causes:
            value = self._worked(part, (cause,))
            is_sound = cause.declared is not None or _is_like(value, unmistaken.value())
            if is_sound and not unmistaken.accepts(value):
                self._causes = (cause,)
                return True
        return False

    def _slips(self, part: Part) -> list[Cause]:
        work, rng = self._work, self._rng
        to_part = steps_to(work, part.step, self._route(part, ())) if part.answer.axes is not None else None
        if to_part is None:
            return []
        if rng.random() < 0.25:
            precision = part.answer.precision
            likely: Sequence[Miscopy | Rounding | PossibleSlip]
            likely = [*miscopies(to_part, precision), *(roundings(to_part, precision) if precision else ())]
            likely = [slip for slip in likely if slip.rarity < 3]
        else:
            likely = catalogue_for(work).within(to_part.steps)[:_LIKELY_SLIPS]
        return [likely[at].readings()[0][0] for at in rng.sample(range(len(likely)), min(len(likely), 4))]

    def _with_working(self, part: Part, errs: bool) -> tuple[Value, str] | None:
        to_part = steps_to(self._work, part.step, self._route(part, self._causes))
        fault = self._rng.choice(_FAULTS) if errs else None
        typed = to_part and typed_working(self._work, to_part, part.answer.precision, self._rng, fault)
        if not typed or (errs and part.answer.accepts(typed.value)):
            return None
        return typed.value, "\n".join(typed.lines)

    def _spoiled(self, part: Part, value: Value) -> Value:
        if is_formula(value):
            return call("mul", Lit(2), value)
        if is_numeric(value):
            return misworked(value, part.answer.precision, self._rng)
        return part.answer.rekeyed(value).spoiled(self._rng)


def _is_like(value: Value, key: Value) -> bool:
    """Whether a student would write it down: it has the key's shape, and is not absurdly large."""
    numbers = as_floats(value, shape_of(key))
    return bool(numbers and max(map(abs, numbers)) < 1000 * (1 + max(map(abs, entries(key)))))

"""The arithmetic behind one part's mark: its steps, worked from the student's own values."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from qgen.answers.sheet.parsing import TypedAnswer
from qgen.authoring.scheme import Scheme
from qgen.document.blocks import Working
from qgen.engine.graph import Graph, StepError, in_working_order
from qgen.engine.key.record import Part, Question
from qgen.engine.solution.step_working import working_lines
from qgen.grading.explaining.causes import Cause
from qgen.grading.explaining.own_work import OwnWork, Route
from qgen.grading.explaining.slip_wording import cause_words
from qgen.grading.question_marks import QuestionMarker
from qgen.grading.read_parts import ReadPart, read_parts
from qgen.maths.precision import Precision
from qgen.maths.values import shape_of


class Arithmetic(NamedTuple):
    own: dict[str, str]
    """The student's answers that it starts from, by label, as they were read."""
    true: list[str]
    """The labels of wrong answers for which the true value stands."""
    causes: list[str]
    """Markdown: each mistake or slip that is made on the way."""
    steps: list[Working]
    leads_to: str
    is_their_answer: bool


@np.errstate(all="ignore")  # a slip may overflow
def own_arithmetic(
    question: Question, part: Part, entries: Mapping[str, TypedAnswer], scheme: Scheme
) -> Arithmetic | None:
    """The route that marking found, or else the plainest one. None where the key alone explains the mark."""
    items = read_parts(question, entries)
    shown = {item.part.step: item.reading.shown for item in items if isinstance(item, ReadPart)}
    marker = QuestionMarker(question, items, scheme, set())
    work, account = marker.work, marker.account.accounts.get(part.step)
    if part.step in shown and not account and not work.is_wrong(part.step):
        return None
    route = account.route if account else next(work.routes(part.step), None) if work.wrong_before(part.step) else None
    if route is None or (value := work.value(part.step, route)) is None:
        return None
    graph, fixed = _as_worked(work, route), route.overrides
    used = in_working_order([part.step], lambda name: () if name in fixed else graph.reads(name))
    steps = []
    with suppress(StepError):
        values = graph.evaluate(question.givens(), fixed, targets=(part.step,))
        precision = part.answer.precision or Precision()
        worked = (name for name in used if name in graph.steps and name not in fixed)
        steps = [line for name in worked for line in working_lines(graph, name, values, precision, name == part.step)]
    fits = shape_of(value) == shape_of(part.answer.value())
    return Arithmetic(
        {p.label: shown[p.step] for p in question.parts if p.step in route.own and p.step in used},
        [p.label for p in question.parts if p.step in route.true and p.step in used and work.is_wrong(p.step)],
        [_described(work, cause) for cause in route.causes],
        steps,
        part.answer.rekeyed(value).typed() if fits or account else "a value of another shape",
        account is not None,
    )


def _described(work: OwnWork, cause: Cause) -> str:
    if cause.declared is None:
        return f"a slip: {cause_words(work.graph, cause, work.values)}"
    return f"the mistake `{work.graph.mistakes[cause.declared].name}`"


def _as_worked(work: OwnWork, route: Route) -> Graph:
    """With the route's causes written into the steps, so that their printed working shows them."""
    steps, record = work.steps_as_worked(route), work.graph.record
    derivations = {name: expr for name, expr in record.derivations.items() if steps[name] is record.steps[name]}
    return Graph(replace(record, steps=steps, derivations=derivations))

"""The slips that students are likely to make in a question, and that its template does not declare."""

import numpy as np

from qgen.engine.key.record import Question
from qgen.grading.explaining.luck import as_floats
from qgen.grading.explaining.own_work import OwnWork, Route
from qgen.grading.explaining.slip_catalogue import catalogue_for
from qgen.grading.explaining.slip_wording import cause_words
from qgen.grading.explaining.steps_to_part import steps_to
from qgen.grading.part_marks import escaped
from qgen.grading.results import FoundSlip
from qgen.maths.values import shape_of

_MOST_RARITY = 2


@np.errstate(all="ignore")  # a slip may overflow
def undeclared_slips(question: Question, most: int = 5) -> list[FoundSlip]:
    """Up to `most` slips, likeliest first, that give a numeric part a wrong answer which no declared mistake gives.

    Each one's `say` is Markdown: "Part a gives 0.455 if $U$ is transposed."
    """
    work = OwnWork(question, {}, set())
    found: dict[str, tuple[float, FoundSlip]] = {}
    for at, part in enumerate(question.parts):
        route = Route({}, {other.step: work.values[other.step] for other in question.parts[:at]})
        to_part = steps_to(work, part.step, route) if part.answer.axes is not None else None
        if to_part is None:
            continue
        starts = (route, Route({}))
        declared = (work.value(part.step, one.with_causes((cause,))) for cause in work.declared for one in starts)
        taken = [part.answer, *(part.answer.rekeyed(value) for value in declared if value is not None)]
        for slip in catalogue_for(work).within(to_part.steps)[: to_part.affordable_tries]:
            if slip.rarity > _MOST_RARITY:
                break
            value = to_part.value(slip.changes)
            if as_floats(value, shape_of(part.answer.value())) and not any(one.accepts(value) for one in taken):
                taken.append(answer := part.answer.rekeyed(value))
                cause, letter = slip.readings()[0][0], part.label.lstrip("0123456789")
                words = cause_words(work.graph, cause, work.values)
                say = f"{f'Part {letter}' if letter else 'The question'} gives {escaped(answer.typed())} if {words}."
                found.setdefault(words, (slip.rarity, FoundSlip(cause.step, cause.kind, say)))
    return [slip for _, slip in sorted(found.values(), key=lambda pair: pair[0])[:most]]

"""Marks a paper, question by question."""

from collections.abc import Mapping, Sequence
from itertools import chain

import numpy as np
from msgspec.structs import replace

from qgen.answers.sheet.parsing import TypedAnswer
from qgen.authoring.scheme import Scheme
from qgen.engine.key.record import Paper, Question
from qgen.grading.explaining.earned_follow_through import fillers
from qgen.grading.question_marks import QuestionMarker, results_of
from qgen.grading.read_parts import ReadPart, read_parts
from qgen.grading.results import PartResult, SheetResult, sheet_result
from qgen.maths.values import Value

KEPT = "The marking has changed since, and this keeps the marks that it had earned."
_TOGETHER = 50
"""How many questions go through each stage of marking together."""
_Answers = Mapping[str, TypedAnswer]
_Items = list[ReadPart | PartResult]


def mark_paper(paper: Paper, answers: _Answers, scheme: Scheme) -> SheetResult:
    """A paper's automatic marks, with no student's id. `answers` is by label, and a part that it lacks is blank."""
    return mark_papers([(paper, answers)], scheme)[0]


@np.errstate(all="ignore")  # a slip may overflow
def mark_papers(sheets: Sequence[tuple[Paper, _Answers]], scheme: Scheme) -> list[SheetResult]:
    """`mark_paper` for each. Like questions are taken together, which keeps the processor's caches warm."""
    places = [(row, at) for row, (paper, _) in enumerate(sheets) for at in range(len(paper.questions))]
    places.sort(key=lambda place: sheets[place[0]][0].questions[place[1]].slot)
    read: list[dict[int, _Items]] = [{} for _ in sheets]
    for row, at in places:
        paper, answers = sheets[row]
        read[row][at] = read_parts(paper.questions[at], answers)
    repeated = [fillers([item for item in chain(*one.values()) if isinstance(item, ReadPart)]) for one in read]
    marked: list[list[list[PartResult]]] = [[[] for _ in paper.questions] for paper, _ in sheets]
    for start in range(0, len(places), _TOGETHER):
        some = places[start : start + _TOGETHER]
        markers = [
            QuestionMarker(sheets[row][0].questions[at], read[row][at], scheme, repeated[row]) for row, at in some
        ]
        for (row, at), results in zip(some, results_of(markers), strict=True):
            paper, answers = sheets[row]
            marked[row][at] = _with_former_keys(results, paper.questions[at], answers, repeated[row])
    return [sheet_result(paper, None, chain(*parts)) for (paper, _), parts in zip(sheets, marked, strict=True)]


def _with_former_keys(
    marked: list[PartResult], question: Question, answers: _Answers, repeated: set[Value]
) -> list[PartResult]:
    for former in question.former:
        as_before = read_parts(former.question, answers)
        earlier = QuestionMarker(former.question, as_before, former.scheme, repeated).results()
        marked = list(map(_never_lower, marked, earlier))
    return marked


def _never_lower(now: PartResult, before: PartResult) -> PartResult:
    if now.score >= before.score:
        return now
    return replace(before, feedback=KEPT)

"""What the attempts at one question say about the student."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from qgen.grading.results import PartResult
from qgen.practice.answering.attempt_rules import marked_attempts, mastery_credit
from qgen.practice.store.stored_records import AnsweredQuestion, PartAttempt, QuestionProfile

_LEAST_MARKS = 0.5
"""So that a part with no marks still counts."""


class QuestionOutcome(NamedTuple):
    id: tuple[str, int]
    """The paper's id and the question's number."""
    day: date
    profile: QuestionProfile
    share: float
    """The credit for the whole question, from 0 to 1. A part that was not tried or not read earns none."""
    mistakes: dict[str, PartResult]
    """By name, the verdict in which each mistake first showed."""
    right_at_once: frozenset[str]
    """The letters of the parts that were right at the first attempt, with no hint."""


def outcome_of(answered: AnsweredQuestion) -> QuestionOutcome | None:
    """How a question went. None while nothing is marked, or if a mock exam's time did not reach it."""
    attempts = marked_attempts(answered.attempts)
    if not attempts or (answered.kind == "mock" and all(one.result.verdict == "blank" for one in attempts)):
        return None
    by_letter: dict[str, list[PartAttempt]] = defaultdict(list)
    mistakes: dict[str, PartResult] = {}
    for attempt in attempts:
        result = attempt.result
        by_letter[result.label[-1]].append(attempt)
        if name := result.cause_name:
            mistakes.setdefault(name, result)
    parts = [(made[0].result.marks or _LEAST_MARKS, mastery_credit(made)) for made in by_letter.values()]
    marks = max(answered.profile.marks, sum(marks for marks, _ in parts))
    firsts = ((letter, made[0]) for letter, made in by_letter.items())
    return QuestionOutcome(
        id=(answered.paper, answered.number),
        day=date.fromtimestamp(attempts[0].time),
        profile=answered.profile,
        share=sum(marks * credit for marks, credit in parts) / marks,
        mistakes=mistakes,
        right_at_once=frozenset(letter for letter, one in firsts if one.result.verdict == "correct" and not one.hints),
    )

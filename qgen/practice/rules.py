"""How many attempts a part gets, and what each counts for."""

from collections.abc import Iterable

from qgen.answers.base import Answer
from qgen.grading.results import PartResult
from qgen.practice.records import Attempt, Kind, PartWork

RIGHT = ("correct", "follow_through")
_USUAL_TRIES = 3
_TRIES = {"choice": 1, "select": 1, "true_false": 1, "written": 1, "matching": 2, "ordering": 2}
"""Fewer where the feedback on one attempt all but gives the answer."""
_LEFT_AFTER_A_RETRY = 0.5
_LEFT_AFTER_A_HINT = 0.75


def tries_allowed(kind: Kind, answer: Answer) -> int:
    return _TRIES.get(answer.kind, _USUAL_TRIES) if kind == "question" else 1


def is_settled(kind: Kind, answer: Answer, work: PartWork) -> bool:
    """Whether the part takes no further answer."""
    is_right = any(attempt.result.verdict in RIGHT for attempt in work.attempts)
    return is_right or work.revealed or len(work.attempts) >= tries_allowed(kind, answer)


def awaits_own_mark(answer: Answer, work: PartWork) -> bool:
    return answer.kind == "written" and bool(work.attempts) and work.attempts[-1].result.verdict == "review"


def share_of(result: PartResult) -> float:
    return max(0.0, result.score / result.marks) if result.marks else float(result.verdict in RIGHT)


def marked(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Without those that wait for a person, which say nothing yet."""
    return [attempt for attempt in attempts if attempt.result.verdict != "review"]


def credit(attempts: Iterable[Attempt]) -> float:
    """What one part's attempts count for towards mastery, from 0 to 1. Only an unaided first attempt counts in full."""
    shares = (
        share_of(attempt.result) * _LEFT_AFTER_A_RETRY**retries * _LEFT_AFTER_A_HINT**attempt.hints
        for retries, attempt in enumerate(marked(attempts))
    )
    return max(shares, default=0.0)

"""How many attempts a part gets, and what each counts for."""

from collections import defaultdict
from collections.abc import Iterable

from qgen.answers.inputs import AnswerInput
from qgen.engine.key.record import Paper, Part
from qgen.grading.results import PartResult, SheetResult, sheet_result
from qgen.practice.store.stored_records import PaperKind, PartAttempt, PartWork

_LEFT_AFTER_A_RETRY = 0.5
_LEFT_AFTER_A_HINT = 0.75


def attempts_left(kind: PaperKind, asked: AnswerInput, work: PartWork) -> int:
    """0 once the part is right or its solution has been seen.

    In a practice question a follow-through uses no attempt, so that the part can be reworked from the true values.
    """
    if work.revealed or _has_verdict(work, "correct"):
        return 0
    if kind != "question":
        return 0 if work.attempts else 1
    used = sum(attempt.result.verdict != "follow_through" for attempt in work.attempts)
    return max(0, _attempts_allowed(asked) - used)


def _attempts_allowed(asked: AnswerInput) -> int:
    """Fewer where the feedback on one attempt all but gives the answer."""
    if asked.control == "rows" and asked.options:
        return 2
    return 1 if asked.buttons or asked.is_prose else 3


def is_finished(kind: PaperKind, asked: AnswerInput, work: PartWork) -> bool:
    """Whether the student is done with the part: it takes no more answers, or has earned its follow-through."""
    return not attempts_left(kind, asked, work) or _has_verdict(work, "follow_through")


def _has_verdict(work: PartWork, verdict: str) -> bool:
    return any(attempt.result.verdict == verdict for attempt in work.attempts)


def awaits_own_mark(asked: AnswerInput, work: PartWork) -> bool:
    """Whether it is a written answer that the student has handed in, and has yet to mark against the rubric."""
    return asked.is_prose and bool(work.attempts) and work.attempts[-1].result.verdict == "review"


def best_result(part: Part, work: PartWork) -> PartResult:
    """The verdict whose marks a part holds, since a worse retry takes none away. An untried part is blank."""
    results = (attempt.result for attempt in reversed(work.attempts))
    return max(results, key=lambda result: result.score, default=PartResult(part.label, "blank", 0, part.marks))


def paper_result(paper: Paper, work: defaultdict[str, PartWork]) -> SheetResult:
    """The marks that a paper holds so far. Every page that shows a score takes it from here."""
    return sheet_result(paper, None, (best_result(part, work[part.label]) for part in paper.parts))


def marked_attempts(attempts: Iterable[PartAttempt]) -> list[PartAttempt]:
    """The attempts, without those that could not be read or wait for a person."""
    return [attempt for attempt in attempts if attempt.result.verdict != "review"]


def mastery_credit(attempts: Iterable[PartAttempt]) -> float:
    """What one part's attempts count for towards mastery, from 0 to 1. Only an unaided first attempt counts in full."""
    shares = (
        _share(attempt.result) * _LEFT_AFTER_A_RETRY**retries * _LEFT_AFTER_A_HINT**attempt.hints
        for retries, attempt in enumerate(marked_attempts(attempts))
    )
    return max(shares, default=0.0)


def _share(result: PartResult) -> float:
    if not result.marks:
        return float(result.verdict in ("correct", "follow_through"))
    return max(0.0, result.score / result.marks)

"""What the attempts at one question say about the student."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from qgen.practice.records import Answered, Attempt, Profile
from qgen.practice.rules import credit, marked

_LEAST_MARKS = 0.5
"""So that a part with no marks still counts."""


class Outcome(NamedTuple):
    id: tuple[str, int]
    day: date
    profile: Profile
    share: float
    """The credit for the parts that were tried, from 0 to 1."""
    weight: float
    """How much of the question was tried, up to 1."""
    mistakes: dict[str, str]
    """The feedback for each mistake that was made, by name."""


def outcome_of(answered: Answered) -> Outcome | None:
    """None while nothing is marked, and for a question that a mock exam's time did not reach."""
    attempts = marked(answered.attempts)
    if not attempts or (answered.kind == "mock" and all(one.result.verdict == "blank" for one in attempts)):
        return None
    by_part: dict[str, list[Attempt]] = defaultdict(list)
    mistakes: dict[str, str] = {}
    for attempt in attempts:
        by_part[attempt.result.label].append(attempt)
        if attempt.result.mistake:
            mistakes.setdefault(attempt.result.mistake, attempt.result.feedback)
    parts = [(max(made[0].result.marks, _LEAST_MARKS), credit(made)) for made in by_part.values()]
    tried = sum(marks for marks, _ in parts)
    return Outcome(
        id=(answered.paper, answered.number),
        day=date.fromtimestamp(attempts[0].time),
        profile=answered.profile,
        share=sum(marks * earned for marks, earned in parts) / tried,
        weight=tried / max(tried, answered.profile.marks),
        mistakes=mistakes,
    )

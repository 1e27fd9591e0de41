"""Whose marks differ between two gradings of the same papers, and why."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from qgen.document.plain import plain_text
from qgen.engine.key.record import Exam, Part
from qgen.grading.results import PartResult, SheetResult
from qgen.scores import marks_text

_VERDICTS = {"follow_through": "follow-through", "partial": "partly right", "review": "for a marker to decide"}


class PartChange(NamedTuple):
    before: PartResult
    after: PartResult
    why: str
    """Plain text."""


class MarkChange(NamedTuple):
    """One student's two totals, with the parts that differ."""

    student: str
    before: float
    after: float
    parts: list[PartChange]


class ChangedMark(NamedTuple):
    """One part of one student's paper whose mark differs from the last grading's."""

    student: str
    label: str
    typed: str
    before: float
    after: float
    why: str


def changed_marks(changes: Iterable[MarkChange]) -> Iterator[ChangedMark]:
    """The changes, part by part."""
    for change in changes:
        for was, now, why in change.parts:
            yield ChangedMark(change.student, now.label, now.typed, was.score, now.score, why)


def rekey_changes(
    old: Exam, before: Mapping[str, SheetResult], new: Exam, after: Mapping[str, SheetResult]
) -> Iterator[MarkChange]:
    """The changes from one key to another. `before` and `after` are the marks under each, by student."""
    old_parts, new_parts = ({(p.code, part.label): part for p in e.papers for part in p.parts} for e in (old, new))

    def why(code: str, was: PartResult, now: PartResult) -> str:
        return _key_change(old_parts[code, was.label], new_parts[code, was.label], now, old.scheme != new.scheme)

    for student, was in before.items():
        if parts := _changed_parts(was, after[student], partial(why, was.paper)):
            yield MarkChange(student, was.score, after[student].score, parts)


def regrade_change(
    student: str,
    before: SheetResult,
    after: SheetResult,
    rekeyed: Collection[str],
    decided: Collection[str],
    is_upgrade: bool,
) -> MarkChange | None:
    """How a sheet's automatic marks differ from its last grading, if they do.

    `rekeyed` labels the parts whose answer or key is new. `decided` labels those that a person's decision settles.
    `is_upgrade` says that the last grading was by another version of qgen.
    """

    def why(was: PartResult, now: PartResult) -> str:
        if was.label in rekeyed:
            return "the key changed" if was.typed.split() == now.typed.split() else "the answer is another one"
        if _was_rounded(was, now):
            return "marks are no longer rounded"
        old, new = (_VERDICTS.get(result.verdict, result.verdict) for result in (was, now))
        reading = f"It is read as {now.read_as}." if now.read_as and now.read_as != was.read_as else ""
        said = " ".join(filter(None, (reading, now.reason, plain_text(now.feedback))))
        verdict = f"was {old}, is now {new}" if old != new else f"{new}, for other marks"
        cause = "qgen was upgraded; " if is_upgrade else ""
        return f"{cause}{verdict}: {said}" if said else cause + verdict

    parts = [part for part in _changed_parts(before, after, why) if part.before.label not in decided]
    rounded = [part for part in parts if _was_rounded(part.before, part.after)]
    if parts != rounded or marks_text(before.score) == marks_text(after.score):
        parts = [part for part in parts if part not in rounded]
    return MarkChange(student, before.score, after.score, parts) if parts else None


def _was_rounded(was: PartResult, now: PartResult) -> bool:
    return (was.verdict, was.score, was.marks) == (now.verdict, round(now.score, 2), now.marks)


def _changed_parts(
    before: SheetResult, after: SheetResult, why: Callable[[PartResult, PartResult], str]
) -> list[PartChange]:
    return [
        PartChange(was, now, why(was, now))
        for was, now in zip(before.parts, after.parts, strict=True)
        if (was.score, was.marks, was.verdict == "review") != (now.score, now.marks, now.verdict == "review")
    ]


def _key_change(old: Part, new: Part, result: PartResult, scheme_changed: bool) -> str:
    if result.verdict == "review":
        return "the key changed, so a marker must look again"
    if old.answer.typed() != new.answer.typed():
        return f"the key was {old.answer.typed()} and is now {new.answer.typed()}"
    if old.marks != new.marks:
        return f"it was out of {marks_text(old.marks)} and is now out of {marks_text(new.marks)}"
    if old.answer.accepted_range() != new.answer.accepted_range():
        return f"the range was {old.answer.accepted_range()} and is now {new.answer.accepted_range()}"
    if old.answer != new.answer:
        return "other answers are accepted now"
    return "the marking scheme changed" if scheme_changed else "the working that it follows from changed"

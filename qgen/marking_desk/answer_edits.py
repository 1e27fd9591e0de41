"""What a marker's keys do to answers."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from qgen.answers.candidates import NotAnAnswer, Unreadable
from qgen.engine.key.part_inputs import read_answer
from qgen.errors import QgenError
from qgen.grading.decisions import marks_given, points_made
from qgen.marking_desk.answer_groups import may_share_marks
from qgen.marking_desk.open_results import OpenResults, StudentAnswer
from qgen.marking_desk.standing_decisions import (
    decisions_to_choose,
    has_rivals,
    if_confirmed,
    overriding,
    present_decision,
)
from qgen.phrases import counted, sentence, series
from qgen.workflows.marking.desk_journal import AnswerDecision, DeskAction, SharedComment, Subject

EditKind = Literal["confirm", "read", "blank", "marks", "full", "zero", "point", "comment", "note", "keep", "clear"]
MAX_TEXT = 5000
_SUMMARIES: dict[EditKind, str] = {
    "confirm": "Confirmed the reading of",
    "read": "Gave a reading for",
    "blank": "Found nothing written for",
    "marks": "Gave marks to",
    "full": "Gave full marks to",
    "zero": "Gave no marks to",
    "point": "Changed the rubric points of",
    "comment": "Changed the comments on",
    "note": "Wrote a note on",
    "keep": "Chose a decision for",
    "clear": "Cleared the decision on",
}


class AnswerEdit(Struct, frozen=True):
    kind: EditKind
    text: str = ""
    """What was typed, or else a point's number, a shared comment's id or a ruling's fingerprint."""


def edit_answers(
    results: OpenResults,
    marker: str,
    groups: Sequence[Sequence[StudentAnswer]],
    edit: AnswerEdit,
    new_comment: tuple[Subject, SharedComment] | None = None,
) -> DeskAction:
    """Stores the edit for every answer as one action, with any comment that is made for it, and marks them again.

    Raises `QgenError`, and changes nothing, if it does not suit one of them.
    """
    if len(edit.text) > MAX_TEXT:
        raise QgenError(f"That is longer than {MAX_TEXT:,} characters.")
    values: list[tuple[Subject, AnswerDecision | SharedComment | None]] = [new_comment] if new_comment else []
    for group in groups:
        is_shareable = may_share_marks(group)
        for answer in group:
            if override := overriding(results, answer):
                raise QgenError("This override goes before any marker. Change it there.", override.place)
            try:
                decision = _edited(results, answer, edit)
            except Unreadable as error:
                raise QgenError(sentence(error.reason)) from None
            shared = new_comment[1] if new_comment else _shared_comment(results, answer, edit)
            gives_marks = decision.marks not in ("", "0") or (shared is not None and shared.marks != 0)
            if gives_marks and not is_shareable:
                raise QgenError("These students' keys differ, so give marks one by one. Press g to split the group.")
            is_judged = edit.kind in ("marks", "zero") or (shared is not None and shared.marks != 0)
            if is_judged and if_confirmed(results, answer) and answer.entry:
                decision = replace(decision, read_as=answer.entry.text)  # for later parts to follow from
            values.append((answer.subject, None if decision == AnswerDecision() else decision))
    answers = [answer for group in groups for answer in group]
    names = series(dict.fromkeys(answer.name for answer in answers))
    summary = f"{_SUMMARIES[edit.kind]} {counted(len(answers), 'answer')} to {names}"
    action = results.journal.record(marker, summary, values)
    results.mark_again(answer.alias for answer in answers)
    return action


def _shared_comment(results: OpenResults, answer: StudentAnswer, edit: AnswerEdit) -> SharedComment | None:
    if edit.kind != "comment":
        return None
    versions = results.journal.standing(("comment", answer.name, edit.text))
    if not (versions and isinstance(comment := versions[-1].value, SharedComment)):
        raise QgenError("That comment has been deleted.")
    return comment


def _edited(results: OpenResults, answer: StudentAnswer, edit: AnswerEdit) -> AnswerDecision:
    """Raises `Unreadable` with the reason for a refusal."""
    now, part, text = present_decision(results, answer), answer.part, edit.text.strip()
    has_rubric = bool(part.answer.rubric)
    if edit.kind in ("note", "comment") and has_rivals(results, answer):
        raise Unreadable("choose between the markers' decisions first")
    match edit.kind:
        case "confirm":
            if not (answer.entry and if_confirmed(results, answer)):
                raise Unreadable("this answer has no reading to confirm")
            return replace(now, read_as=answer.entry.text)
        case "read":
            _check_reading(answer, text)
            return replace(now, read_as=text, is_blank=False, marks="")
        case "blank":
            return AnswerDecision(is_blank=True, note=now.note, overrules=now.overrules)
        case "marks":
            return replace(now, marks=_plain(marks_given(text, part.marks)), is_blank=False)
        case "full":
            return replace(now, marks=_plain(part.marks), points="all" * has_rubric, is_blank=False)
        case "zero":
            return replace(now, marks="" if has_rubric else "0", points="none" * has_rubric, is_blank=False)
        case "point":
            made = (points_made(now.points, part) if now.points else set()) ^ points_made(text, part)
            return replace(now, marks="", points=" ".join(str(one + 1) for one in sorted(made)), is_blank=False)
        case "comment":
            kept = tuple(comment for comment in now.comments if comment != text)
            return replace(now, comments=kept if text in now.comments else (*kept, text))
        case "note":
            return replace(now, note=text)
        case "keep":
            for ruling, decision, _ in decisions_to_choose(results, answer):
                if ruling.fingerprint == text:
                    return replace(decision, overrules=now.overrules)
            raise Unreadable("that decision has changed since it was shown")
        case "clear":
            return AnswerDecision(overrules=now.overrules)


def _check_reading(answer: StudentAnswer, text: str) -> None:
    if answer.part.answer.is_prose:
        raise Unreadable("qgen does not mark prose, so give this answer marks or rubric points")
    if not text:
        raise Unreadable("type what the student meant. If they gave no answer, press Escape and then b")
    try:
        read_answer(answer.question, answer.part, text)
    except NotAnAnswer as error:
        raise Unreadable(f"{error.reason}. To give it no marks, press Escape and then x") from None
    except Unreadable as error:
        raise Unreadable(f"the reading must be {answer.part.answer.form()}: {error.reason}") from None


def _plain(marks: float) -> str:
    return f"{marks:.12f}".rstrip("0").rstrip(".")

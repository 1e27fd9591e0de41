"""A group of answers as the row that a marker sees."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from qgen.document.paper import PartView, QuestionView
from qgen.engine.solution.documents import question_view
from qgen.grading.decisions import Ruling
from qgen.grading.results import PartResult
from qgen.grading.shown_key import shown_key
from qgen.marking_desk.answer_groups import empty_boxes, key_of, version
from qgen.marking_desk.open_results import AnswerState, OpenResults, StudentAnswer, part_result
from qgen.marking_desk.page_pictures import shown_area
from qgen.marking_desk.shared_marks import SharedItem, shared_items
from qgen.marking_desk.standing_decisions import decisions_to_choose, if_confirmed, overriding, present_decision
from qgen.render.pdf.page_marks import Area
from qgen.workflows.marking.desk_journal import AnswerDecision

_MOST_NAMED = 6


class AnswerRow(NamedTuple):
    answer: StudentAnswer
    """The first of its group, which stands for all."""
    student_count: int
    key: str
    key_count: int
    version: str
    state: AnswerState
    who: str
    area: Area | None
    """What its picture shows of a scanned page."""
    decision: AnswerDecision
    if_confirmed: PartResult | None
    why: str
    """Why it waits, in plain text."""
    unread_sources: list[str]
    """The earlier parts that it is worked from, and that give nothing to follow through yet."""
    empty_box_count: int
    """Of the student's answers that one look through their pages would settle with this one."""
    choices: list[tuple[Ruling, str]]
    """The decisions that the marker may adopt, each with who made it."""
    override: Ruling | None
    items: list[SharedItem]
    question: QuestionView
    asked: PartView
    siblings: list[PartResult]
    """The student's results for the question's other parts."""


def answer_row(results: OpenResults, group: Sequence[StudentAnswer], show_names: bool) -> AnswerRow:
    """Unless `show_names`, nothing that qgen adds to the row tells who the students are."""
    answer, question = group[0], group[0].question
    state, decision = results.states[answer.name][answer.alias], present_decision(results, answer)
    view, preview = question_view(question, 0, results.exam.language), if_confirmed(results, answer)
    choices = decisions_to_choose(results, answer)
    is_plain = (state == "disputed" and len(choices) > 1) or (preview and answer.entry and not answer.entry.problem)
    why = "" if is_plain or (answer.part.answer.is_prose and _is_plain_prose(answer)) else answer.result.reason
    hide = (lambda text: text) if show_names else (lambda text: without_names(answer, text))
    others = (part.label for part in question.parts if part is not answer.part)
    return AnswerRow(
        answer,
        len(group),
        shown_key(answer.part, preview or answer.result),
        len(set(map(key_of, group))),
        version(results, group),
        state,
        who_text(group, show_names),
        shown_area(results, answer),
        decision,
        preview,
        hide(why) if state in ("waiting", "disputed") else "",
        _unread_sources(answer) if len(group) == 1 else [],
        len(empty_boxes(results, answer)),
        [(ruling, hide(by)) for ruling, _, by in choices],
        overriding(results, answer),
        shared_items(results, answer, decision),
        view,
        view.parts[question.parts.index(answer.part)],
        [part_result(answer.graded.result, label) for label in others] if len(group) == 1 else [],
    )


def who_text(group: Sequence[StudentAnswer], show_names: bool) -> str:
    """The students' names and ids, or else a short alias for a student who is alone."""
    if not show_names:
        return "" if group[1:] else f"#{group[0].alias[:4]}"
    scripts = [answer.graded.script for answer in group]
    names = [f"{one.student.name} ({one.id})" if one.student and one.student.name else one.id for one in scripts]
    return "; ".join(names[:_MOST_NAMED]) + (f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else "")


def without_names(answer: StudentAnswer, text: str) -> str:
    """One of qgen's own messages, less the student's files, name and id."""
    script = answer.graded.script
    files = [*script.submission.unread, script.submission.sheet.file]
    for file in filter(None, files):
        text = text.replace(file, "a file of theirs")
    for name in filter(None, (script.id, script.student.name if script.student else "")):
        text = re.sub(rf"(?<![\w.`]){re.escape(name)}(?![^\W_])", "…", text)
    return text


def _is_plain_prose(answer: StudentAnswer) -> bool:
    """Whether it waits only because a person marks all prose."""
    entry, lapsed = answer.entry, answer.graded.decided.rulings.get(answer.part.label, ())
    is_written = bool(entry and (entry.handwriting or (entry.text and not entry.problem)))
    return is_written and not any(ruling.settles for ruling in lapsed)


def _unread_sources(answer: StudentAnswer) -> list[str]:
    sources = answer.sources if answer.result.score < answer.result.marks else []
    return [one.label for one in sources if one.read_as is None and one.verdict != "blank" and one.score < one.marks]

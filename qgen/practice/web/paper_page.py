"""What a paper's page shows. This is the one place that decides whether any of the key is sent."""

from typing import NamedTuple
from zlib import crc32

from markupsafe import Markup

from qgen.document.blocks import Blocks, Inlines
from qgen.document.markdown import parse_blocks, parse_inlines
from qgen.document.paper import Document, PartView, QuestionView
from qgen.grading.results import PartResult, SheetResult
from qgen.phrases import counted
from qgen.practice.answering.attempt_rules import best_result, mastery_credit, paper_result
from qgen.practice.answering.drafts import is_blank, what_is_missing
from qgen.practice.answering.paper_in_progress import PaperInProgress
from qgen.practice.store.stored_records import QuestionProfile, StoredPaper
from qgen.practice.web.answer_preview import AnswerPreview, answer_preview
from qgen.render.web.answer_controls import control_html
from qgen.render.web.verdicts import VERDICT_SIGNS


class PartStatus(NamedTuple):
    """What stands under a part's controls. It is sent again whenever they change."""

    label: str
    is_blank: bool
    is_unchecked: bool
    """The controls hold something that `result` is not about."""
    preview: AnswerPreview
    notice: str
    """Why the answer that was just checked was not counted."""
    can_check_unfinished: bool
    result: PartResult | None
    """The latest attempt's."""
    shows_typed: bool
    """The controls do not show the answer that was marked."""
    best_score: float
    counts_for: float | None
    """Its credit towards mastery, if retries or hints have made that less than its marks."""
    is_open: bool
    is_new: bool
    """This request has marked it, or has said why it could not."""


class PartPage(NamedTuple):
    view: PartView
    control: Markup
    status: PartStatus
    hints: list[Blocks]
    hints_left: int
    can_be_helped: bool
    solution: PartView | None
    model_answer: Blocks
    rubric: list[Inlines]
    """With the model answer, only while a written answer waits for the student's own mark."""


class QuestionPage(NamedTuple):
    view: QuestionView
    parts: list[PartPage]
    score: float
    is_counted: bool


class PaperPage(NamedTuple):
    stored: StoredPaper
    document: Document
    profile: QuestionProfile
    """Of the first question."""
    questions: list[QuestionPage]
    result: SheetResult
    is_finished: bool
    time_allowed: str

    @property
    def parts(self) -> list[PartPage]:
        return [part for question in self.questions for part in question.parts]

    @property
    def has_marks(self) -> bool:
        return any(part.status.result or part.model_answer for part in self.parts)


def paper_page(opened: PaperInProgress) -> PaperPage:
    """All that the page of a paper shows, as the student's work stands."""
    prepared = opened.prepared
    result = paper_result(prepared.paper, opened.work)
    best = {part.label: part for part in result.parts}
    questions = [
        QuestionPage(
            view,
            [_part_page(opened, part) for part in view.parts],
            sum(best[part.label].score for part in view.parts),
            best[view.parts[0].label].counted,
        )
        for view in prepared.document.questions
    ]
    is_finished = all(map(opened.is_finished, prepared.parts))
    duration = prepared.exam.cover.duration
    return PaperPage(opened.stored, prepared.document, prepared.profiles[0], questions, result, is_finished, duration)


def page_state(opened: PaperInProgress) -> dict[str, object]:
    """What the page's script keeps in step with. `revision` changes whenever the page must be fetched again."""
    work = {label: opened.work[label] for label in opened.prepared.parts}
    # Not whole results: a fresh one and its stored copy print differently, as 1 and 1.0 do.
    marked = [
        (label, attempt.result.verdict, float(attempt.result.score), attempt.result.typed)
        for label, one in work.items()
        for attempt in one.attempts
    ]
    helped = [(one.hints, one.revealed) for one in work.values()]
    return {
        "revision": crc32(ascii((marked, helped)).encode()),
        "drafts": {label: one.draft for label, one in work.items()},
        "now": opened.now,
        "deadline": opened.stored.deadline if opened.stored.is_running_mock else None,
    }


def _part_page(opened: PaperInProgress, view: PartView) -> PartPage:
    label, prepared = view.label, opened.prepared
    answer, work = prepared.parts[label].answer, opened.work[label]
    attempts_left, can_be_helped = opened.attempts_left(label), opened.can_be_helped(label)
    awaits_own_mark = opened.awaits_own_mark(label)
    attempts = counted(attempts_left, "attempt") + (" left" if work.attempts else "")
    shows_attempts = attempts_left and opened.stored.kind == "question"
    return PartPage(
        view=view,
        control=control_html(view, prepared.inputs[label], prepared.exam.language, attempts if shows_attempts else ""),
        status=part_status(opened, label),
        hints=prepared.hints[label][: work.hints] if work.hints and not work.revealed else [],
        hints_left=max(0, len(prepared.hints[label]) - work.hints) if can_be_helped and attempts_left else 0,
        can_be_helped=can_be_helped,
        solution=prepared.solutions[label] if work.revealed else None,
        model_answer=parse_blocks(answer.value()) if awaits_own_mark else (),
        rubric=[*map(parse_inlines, answer.rubric)] if awaits_own_mark else [],
    )


def part_status(opened: PaperInProgress, label: str) -> PartStatus:
    """What stands under one part's controls, such as its last verdict or a preview of its draft."""
    prepared, work = opened.prepared, opened.work[label]
    asked, is_open = prepared.inputs[label], opened.attempts_left(label) > 0
    last = work.attempts[-1] if work.attempts and not opened.awaits_own_mark(label) else None
    notice, credit = opened.notices.get(label, ""), mastery_credit(work.attempts)
    result = last.result if last else None
    # In practice, checking says what cannot be read, and costs nothing. A mock exam has only this warning.
    has_preview = not notice and (opened.stored.is_running_mock or asked.control == "formula")
    is_changed = bool(last and not last.draft.has_same_answer(work.draft))
    return PartStatus(
        label=label,
        is_blank=is_blank(work.draft),
        is_unchecked=opened.is_unchecked(label),
        preview=answer_preview(prepared.question_of(label), asked, work.draft) if has_preview else AnswerPreview(),
        notice=notice,
        can_check_unfinished=is_open and bool(notice) and notice == what_is_missing(asked, work.draft),
        result=opened.as_shown(result) if result else None,
        shows_typed=is_changed or bool(asked.buttons and isinstance(work.draft.answer, str)),
        best_score=best_result(prepared.parts[label], work).score,
        counts_for=credit if result and result.verdict == "correct" and credit < 1 else None,
        is_open=is_open,
        is_new=bool(notice) or label in opened.newly_marked,
    )


def check_summary(opened: PaperInProgress) -> str:
    """What a check has just done, in a line that is also read aloud."""
    said = []
    for label in opened.prepared.parts:
        name = opened.name_of(label)
        if label in opened.notices:
            said.append(f"{name} not counted")
        elif label in opened.newly_marked:
            verdict = opened.work[label].attempts[-1].result.verdict
            said.append(f"{name} {'for you to mark' if verdict == 'review' else VERDICT_SIGNS[verdict].words.lower()}")
    return ", ".join(said) or "There is no new answer to check."

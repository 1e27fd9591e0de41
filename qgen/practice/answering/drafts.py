"""What a part's controls hold, as the grader takes it."""

from qgen.answers.inputs import AnswerInput, Cells, Picked
from qgen.answers.reading.statement import ANSWER_LINE
from qgen.answers.sheet.parsing import TypedAnswer
from qgen.practice.store.stored_records import PartDraft


def is_blank(draft: PartDraft) -> bool:
    """Whether the student has entered neither an answer nor any working."""
    return not (_has_answer(draft) or draft.working.strip())


def _has_answer(draft: PartDraft) -> bool:
    answer = draft.answer
    if isinstance(answer, Picked):  # with no positions it is "none of these"
        return not answer.positions or any(position is not None for position in answer.positions)
    return bool("".join(map("".join, answer.rows) if isinstance(answer, Cells) else answer).strip())


def fits_control(asked: AnswerInput, draft: PartDraft) -> bool:
    """Whether the part's control could have held it. Any part may hold text."""
    answer = draft.answer
    if isinstance(answer, Cells):
        return asked.control == "grid" and len(set(map(len, answer.rows))) == 1
    if not isinstance(answer, Picked):
        return True
    count = {"one": 1, "rows": asked.row_count, "many": len(set(answer.positions))}.get(asked.control)
    allowed = {*range(len(asked.buttons)), *([None] if asked.row_count else [])}
    return len(answer.positions) == count and allowed.issuperset(answer.positions)


def what_is_missing(asked: AnswerInput, draft: PartDraft) -> str:
    """For a draft that is not blank: what to do to finish it, or nothing if it is finished."""
    answer = draft.answer
    if not _has_answer(draft):
        return "put your answer in the box below your working"
    if isinstance(answer, Cells) and not all(cell.strip() for row in answer.rows for cell in row):
        return "fill in every cell, or remove the rows and columns that you do not need"
    if isinstance(answer, Picked) and None in answer.positions:
        return "choose one in every row"
    if isinstance(answer, Picked) and asked.is_order and len(set(answer.positions)) < len(answer.positions):
        return "use each letter once"
    return ""


def as_typed_answer(asked: AnswerInput, draft: PartDraft) -> TypedAnswer:
    """Its text is the working with the answer as a last line, as on a sheet. Buttons and cells are passed as such."""
    text = f"\n{ANSWER_LINE} ".join(filter(None, (draft.working.strip(), asked.text_of(draft.answer).strip())))
    held = draft.answer if not isinstance(draft.answer, str) and _has_answer(draft) else None
    return TypedAnswer(text, 0, held=held)

"""Feedback as it is shown while parts of its question can still be answered."""

import re
from collections.abc import Sequence

from qgen.document.blocks import Paragraph, Text
from qgen.document.markdown import parse_blocks
from qgen.engine.key.record import Part, Question
from qgen.grading.results import PartResult
from qgen.practice.answering.giveaways import holds_answer, states_answer

_CLAUSE = re.compile(r"(?s)(?:\\.|\$\$.*?\$\$|\$.*?\$|(`+).*?\1|.)+?(?:[.:;!?]\s+|\Z)")


def feedback_while_open(result: PartResult, question: Question, open_parts: Sequence[Part]) -> str:
    """A result's feedback, in Markdown, without the clauses that give away the answer to one of the open parts."""
    own = next(part for part in question.parts if part.label == result.label)
    if own in open_parts and own.answer.is_selection:  # the reasons name the right options
        return "The reasons come after your last attempt."
    worked_from = {own.step, *question.graph.needs(own.step)}
    # One corrected entry completes an array whose others the student has right.
    theirs = Paragraph((Text(result.read_as or ""),))
    known = (theirs,) if own in open_parts and own.answer.axes and not holds_answer(theirs, question, own) else ()

    def gives_away(text: str) -> bool:
        blocks = (*parse_blocks(text), *known)
        judges = ((holds_answer if part.step in worked_from else states_answer, part) for part in open_parts)
        return any(judge(blocks, question, part) for judge, part in judges)

    if not (open_parts and result.feedback and gives_away(result.feedback)):
        return result.feedback
    kept = ""
    for clause in _CLAUSE.finditer(result.feedback):
        kept += "(…) " if gives_away(kept + clause[0]) else clause[0]
    return f"{kept.strip()}\n\nWhat is left out would give an answer away, so it waits until that part is done."

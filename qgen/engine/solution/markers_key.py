"""A paper's key on one page, for marking by hand: answers, accepted ranges and the mistakes' values."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from qgen.answers.base import Answer
from qgen.document.blocks import Emphasis, Inline, Inlines, Paragraph, Strong, Text
from qgen.document.markdown import parse_inlines
from qgen.document.paper import Document
from qgen.document.translation import in_language
from qgen.engine.key.record import Exam, Paper, Part, Question, Student
from qgen.engine.solution.documents import SolvedQuestion, WrongAnswer, brief_answer, with_minus_signs
from qgen.engine.solution.front_matter import title_block
from qgen.engine.solution.solved_parts import answer_markdown, as_example
from qgen.scores import marks_text

_ROOMY_PARTS = 24
"""Up to this many parts get a line each. Beyond it, a question's parts run on, to stay on one page."""
_RANGE = r"(?P<least>[^\s\[]+) to (?P<greatest>[^\s,\]]+)"


def key_document(exam: Exam, paper: Paper, student: Student | None, solved: Sequence[SolvedQuestion]) -> Document:
    """The key of one paper, headed with its student if it has only one."""
    groups = list(map(_parts, paper.questions, solved))
    if len(paper.parts) <= _ROOMY_PARTS:
        groups = [[part] for parts in groups for part in parts]
    entries = map(_run_on, groups)
    head = title_block(exam, paper, student)
    legend = exam.language.say(
        "Each part gives [its marks], the answer, (the accepted range), and what each known mistake leads to."
    )
    body = (Paragraph((Emphasis((Text(legend),)),)), *in_language(exam.language, tuple(entries)))
    return replace(head, kind="key", details=head.details[-1:], body=body, large_print=False)


def _run_on(parts: list[Inlines]) -> Paragraph:
    first, *rest = parts
    return Paragraph((*first, *(inline for part in rest for inline in (Text(" • "), *part))))


def _parts(question: Question, solved: SolvedQuestion) -> list[Inlines]:
    return [tuple(_part(part, solved.wrong_answers[part.step], question)) for part in question.parts]


def _part(part: Part, traps: list[WrongAnswer], question: Question) -> Iterator[Inline]:
    answer = part.answer
    yield from (Strong((Text(part.label),)), Text(f" [{marks_text(part.marks)}] "))
    before, _, after = as_example(question, part, question.language).partition("{answer}")
    yield from (Text(before), Strong(_value(answer, question)), Text(after))
    if (accepted := answer.accepted_range()) and accepted != answer.typed():
        say = question.language.say
        accepted = re.sub(_RANGE, lambda ends: say("{least} to {greatest}", **ends.groupdict()), accepted)
        yield Text(with_minus_signs(f" ({accepted})"))
    for trap in traps:
        yield from (Text("; "), Emphasis((Text(trap.name.replace("_", " ")),)), Text(" "))
        yield from trap.value


def _value(answer: Answer, question: Question) -> Inlines:
    if answer.is_prose:
        points = answer.rubric or [answer_markdown(answer, question.graph)]
        return parse_inlines(" ".join(" / ".join(points).split()))
    return brief_answer(answer, question)

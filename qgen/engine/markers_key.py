"""A paper's key on one page, for marking by hand: answers, accepted ranges and the mistakes' values."""

from collections.abc import Iterator

from qgen.answers.array import Matrix, Vector
from qgen.answers.base import Answer
from qgen.answers.formula import Formula
from qgen.answers.number import Number
from qgen.answers.written import Written
from qgen.document.blocks import Block, Emphasis, Inline, Inlines, Paragraph, Strong, Text
from qgen.document.markdown import parse_inlines
from qgen.document.paper import Document
from qgen.engine.graph import Graph
from qgen.engine.record import Exam, Paper, Part, Question, Student
from qgen.engine.solution import Pitfall, answer_markdown, pitfalls
from qgen.maths.precision import exact_text


def key_document(exam: Exam, paper: Paper, student: Student | None = None) -> Document:
    legend = "Each part: [marks], the answer, (the accepted range), and then what each known mistake gives."
    body = [block for number, question in enumerate(paper.questions, 1) for block in _question(question, number)]
    return Document(
        kind="key",
        title=exam.cover.title,
        code=paper.code,
        details=(f"Total: {exact_text(paper.marks)} marks", legend),
        student_name=student.name if student else "",
        student_id=student.id if student else "",
        body=tuple(body),
        page_size=exam.cover.page_size,
    )


def _question(question: Question, number: int) -> Iterator[Block]:
    traps = pitfalls(question, question.solve())
    for part in question.parts:
        yield Paragraph(tuple(_part(part, traps[part.step], question.graph)))


def _part(part: Part, traps: list[Pitfall], graph: Graph) -> Iterator[Inline]:
    answer = part.answer
    yield from (Strong((Text(part.label),)), Text(f" [{exact_text(part.marks)}] "))
    yield Strong(_value(answer, graph))
    if isinstance(answer, Number | Vector | Matrix) and (accepted := answer.accepted_range()) != answer.typed():
        yield Text(f" ({accepted})")
    for trap in traps:
        yield from (Text("; "), Emphasis((Text(trap.name.replace("_", " ")),)), Text(" "))
        yield from _value(trap.answer, graph)


def _value(answer: Answer, graph: Graph) -> Inlines:
    if isinstance(answer, Written):
        return parse_inlines(" ".join(" / ".join(answer.rubric or [answer.key]).split()))
    return parse_inlines(answer_markdown(answer, graph)) if isinstance(answer, Formula) else (Text(answer.typed()),)

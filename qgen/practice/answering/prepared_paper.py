"""A drawn paper, with its wording, hints and solutions worked out once."""

from collections.abc import Sequence
from functools import cached_property

from qgen.answers.inputs import AnswerInput
from qgen.authoring.library import Library
from qgen.document.blocks import Blocks
from qgen.document.paper import Document, PartView
from qgen.engine.key.part_inputs import input_of
from qgen.engine.key.record import Exam, Question
from qgen.engine.solution.documents import exam_document, solved_view
from qgen.practice.answering.hints import hints_by_part
from qgen.practice.answering.profiles import question_profile
from qgen.practice.store.stored_records import QuestionProfile, question_number
from qgen.render.web.html import blocks_html, inlines_html


class PreparedPaper:
    """An exam that has one paper. Its dictionaries are by label."""

    def __init__(self, exam: Exam, profiles: Sequence[QuestionProfile]) -> None:
        self.exam, self.profiles = exam, profiles
        self.paper = exam.papers[0]
        self.parts = {part.label: part for part in self.paper.parts}

    def question_of(self, label: str) -> Question:
        return self.paper.questions[question_number(label) - 1]

    def warmed(self) -> "PreparedPaper":
        """Does all that a page will ask of it, to fill the caches. Raises `QgenError` if any of it cannot be shown."""
        for view in self.document.questions:
            blocks_html(view.text)
        for label, part in self.parts.items():
            part.answer.accepts(part.answer.value())
            solved = self.solutions[label]
            for blocks in (solved.prompt, solved.solution, solved.remarks, *self.hints[label]):
                blocks_html(blocks)
            for inlines in (solved.answer, *(entry.content for entry in (*solved.items, *solved.options))):
                inlines_html(inlines)
        return self

    @cached_property
    def document(self) -> Document:
        """The paper as it is printed, which holds nothing of the key."""
        return exam_document(self.exam, self.paper)

    @cached_property
    def inputs(self) -> dict[str, AnswerInput]:
        return {label: input_of(self.question_of(label), part) for label, part in self.parts.items()}

    @cached_property
    def solutions(self) -> dict[str, PartView]:
        numbered = enumerate(self.paper.questions, 1)
        views = (solved_view(question, number, self.exam.language) for number, question in numbered)
        return {part.label: part for view in views for part in view.parts}

    @cached_property
    def hints(self) -> dict[str, list[Blocks]]:
        return {label: hints for question in self.paper.questions for label, hints in hints_by_part(question).items()}


def prepare_paper(exam: Exam, library: Library) -> PreparedPaper:
    """An exam's only paper, ready to be practised. `library` is as `question_profile` takes it."""
    return PreparedPaper(exam, [question_profile(question, library) for question in exam.papers[0].questions])

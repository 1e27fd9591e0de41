"""A paper as documents: the exam, which holds nothing of the key, and its solutions."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from qgen.answers.base import Answer
from qgen.answers.inputs import letter
from qgen.document.blocks import Blocks, Emphasis, Inlines, ItemList, Paragraph, Text, images_in
from qgen.document.markdown import parse_blocks, parse_inlines
from qgen.document.paper import Document, Labelled, PartView, QuestionView
from qgen.document.translation import in_language
from qgen.engine.graph import Values
from qgen.engine.key.record import Exam, Paper, Part, Question, Student
from qgen.engine.solution.answer_boxes import answer_box
from qgen.engine.solution.front_matter import (
    instructions,
    own_assumptions,
    pen_instructions,
    section_instructions,
    title_block,
)
from qgen.engine.solution.solved_parts import (
    MistakenValues,
    SolvedPart,
    answer_markdown,
    new_steps,
    pitfalls,
    solve,
)
from qgen.languages.language import ENGLISH, Language
from qgen.maths.precision import WORKING_FIGURES

_STUDENTS_PER_SPARE_SHEET = 4
_SPARE_SHEETS = (5, 500)


class WrongAnswer(NamedTuple):
    """What a known mistake leads to, on one line, with the mistake's name and its feedback in Markdown."""

    name: str
    value: Inlines
    say: str


class SolvedQuestion(NamedTuple):
    """What a question's solution and its marker's key are printed from. It serves any place on a paper."""

    view: QuestionView
    wrong_answers: dict[str, list[WrongAnswer]]
    """By step."""


def solved_question(
    question: Question, language: Language, values: Values | None = None, mistaken: MistakenValues | None = None
) -> SolvedQuestion:
    """A caller that has just drawn the question can give its `values`, and its mistakes', to save working them out."""
    values = question.solve() if values is None else values
    traps = {
        step: [WrongAnswer(each.name, brief_answer(each.answer, question), each.say) for each in found]
        for step, found in pitfalls(question, values, mistaken).items()
    }
    parts = tuple(_solved_part(each, traps[each.part.step], language) for each in solve(question, values, language))
    return SolvedQuestion(QuestionView(0, question.title, question.template, _text(question, language), parts), traps)


def exam_document(exam: Exam, paper: Paper, student: Student | None = None) -> Document:
    """The paper to sit. With a student, it is one of a class's."""
    views = [question_view(question, number, exam.language) for number, question in enumerate(paper.questions, 1)]
    return replace(
        title_block(exam, paper, student),
        body=instructions(exam, paper),
        questions=_sectioned(exam, paper, views),
        logo=next(images_in(parse_blocks(exam.cover.logo)), None),
        cover_page=exam.cover.cover_page,
        formula_sheet=_blocks(exam.cover.formula_sheet, exam.language),
        is_for_class=student is not None,
        pen_instructions=pen_instructions(exam.language) if student else (),
    )


def solutions_document(
    exam: Exam, paper: Paper, student: Student | None = None, solved: Sequence[SolvedQuestion] = ()
) -> Document:
    """The paper's questions, each part with its working, its answer and what the known mistakes lead to."""
    solved = solved or [solved_question(question, exam.language) for question in paper.questions]
    pairs = zip(solved, paper.questions, strict=True)
    views = [_placed(known.view, question, number) for number, (known, question) in enumerate(pairs, 1)]
    remark = exam.language.say(
        "Values are shown rounded but carried in full, so your last digit may differ. Marking allows for that."
    )
    body = parse_blocks(remark) if any(part.answer.precision for part in paper.parts) else ()
    questions = _sectioned(exam, paper, views)
    return replace(title_block(exam, paper, student), kind="solutions", body=body, questions=questions)


def spare_sheets_document(exam: Exam, first_paper: Paper, students: int) -> Document:
    """Numbered sheets for a class's extra work. Their page codes name the class by its first paper."""
    fewest, most = _SPARE_SHEETS
    sheets = max(fewest, min(most, students // _STUDENTS_PER_SPARE_SHEET))
    return replace(title_block(exam, first_paper, None), kind="spare", is_for_class=True, spare_sheets=sheets)


def _sectioned(exam: Exam, paper: Paper, views: list[QuestionView]) -> tuple[QuestionView, ...]:
    own = zip(views, own_assumptions(exam, paper), strict=True)
    views = [replace(view, text=(*view.text, *assumed)) if assumed else view for view, assumed in own]
    previous_sections = ["", *(question.section for question in paper.questions)]
    return tuple(
        replace(view, section=question.section, section_instructions=section_instructions(exam, question))
        if question.section != previous
        else view
        for view, question, previous in zip(views, paper.questions, previous_sections, strict=False)
    )


def question_view(question: Question, number: int, language: Language = ENGLISH) -> QuestionView:
    """A question as it is asked, with a box for each part."""
    parts = tuple(
        replace(_part_view(part, language), box=answer_box(part, len(steps), language))
        for part, steps in zip(question.parts, new_steps(question), strict=True)
    )
    return QuestionView(number, question.title, question.template, _text(question, language), parts)


def solved_view(question: Question, number: int, language: Language = ENGLISH) -> QuestionView:
    """A question with its worked solution, and no boxes."""
    return replace(solved_question(question, language).view, number=number)


def _placed(view: QuestionView, question: Question, number: int) -> QuestionView:
    parts = tuple(replace(shown, label=part.label) for shown, part in zip(view.parts, question.parts, strict=True))
    return replace(view, number=number, parts=parts)


def _text(question: Question, language: Language) -> Blocks:
    text = _blocks(question.text, language)
    if question.working_figures <= WORKING_FIGURES:
        return text
    rule = language.say(
        "In this question, keep at least {count} significant figures in your working.", count=question.working_figures
    )
    return *text, Paragraph((Text(rule),))


def _blocks(markdown: str, language: Language) -> Blocks:
    return in_language(language, parse_blocks(markdown))


def _part_view(part: Part, language: Language) -> PartView:
    items, options = part.answer.items, part.answer.options
    return PartView(
        part.label,
        part.marks,
        _blocks(part.ask, language),
        items=tuple(Labelled(str(number), parse_inlines(item.text)) for number, item in enumerate(items, 1)),
        options=tuple(Labelled(letter(i), parse_inlines(option.text)) for i, option in enumerate(options)),
        is_blank=part.is_blank,
    )


def _solved_part(solved: SolvedPart, traps: list[WrongAnswer], language: Language) -> PartView:
    *earlier, own = solved.steps
    solution = [block for step in (*earlier, own._replace(note="")) for block in step.blocks()]
    is_prose = solved.part.answer.is_prose
    if is_prose:
        solution += [*parse_blocks(solved.answer), _lead_in(language.say("A full answer makes these points:"))]
    if solved.verdicts:
        solution.append(ItemList(tuple(map(parse_blocks, solved.verdicts))))
    remarks = list(parse_blocks(own.note))
    if warnings := [_warning(trap) for trap in traps if trap.say]:
        remarks += [_lead_in(language.say("If you got")), ItemList(tuple(warnings))]
    answer = () if is_prose else parse_inlines(solved.answer)
    return replace(
        _part_view(solved.part, language),
        solution=in_language(language, tuple(solution)),
        answer=in_language(language, answer),
        remarks=in_language(language, tuple(remarks)),
    )


def _lead_in(words: str) -> Paragraph:
    return Paragraph((Emphasis((Text(words),)),))


def _warning(trap: WrongAnswer) -> Blocks:
    """The value and the words are parsed apart, since a class shares the words and not the values."""
    value = (*trap.value, Text(": "))
    first, *rest = parse_blocks(trap.say) or [Paragraph(())]
    if isinstance(first, Paragraph):
        return Paragraph((*value, *first.content)), *rest
    return Paragraph(value), first, *rest


def brief_answer(answer: Answer, question: Question) -> Inlines:
    """An answer on one line: a formula in the question's notation, and anything else as it would be typed."""
    if answer.control in ("formula", "rows", "many"):
        return parse_inlines(answer_markdown(answer, question.graph, question.language))
    return (Text(with_minus_signs(answer.typed())),)


def with_minus_signs(text: str) -> str:
    """The text with true minus signs. A line may break after a hyphen, which would part a number from its sign."""
    return re.sub(r"-(?<![^\s\[(e]-)(?=\d)", "−", text) if "-" in text else text

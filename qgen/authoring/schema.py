"""What a template, a bank and a marking scheme may hold."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from qgen.answers.registry import ANSWER_TYPES
from qgen.authoring.spec_reader import (
    Anything,
    Between,
    Expression,
    Prose,
    Section,
    Tolerance,
    described,
    required,
    syntax_of,
)
from qgen.authoring.yaml_nodes import Source
from qgen.document.output_choices import PageSize, PaperLayout

if TYPE_CHECKING:
    AnswerType = str
else:
    AnswerType = Literal[*ANSWER_TYPES]
Marks = Annotated[float, Between(0, 1000)]
Share = Annotated[float, Between(0, 1)]
Difficulty = Annotated[int, Between(1, 3)]


@dataclass(frozen=True, kw_only=True)
class MistakeSpec(Section):
    SHORT_FOR = "value"
    value: Expression | None = described("Inside a step: what the student computes in its place.")
    change: dict[Source, Expression] = described("The steps that go wrong, each with its wrong form.", {})
    when: Expression | None = described("The mistake exists only in draws where this holds.")
    say: Prose | None = described("Feedback: what went wrong, and what to do instead.")
    tags: list[Source] = described("Labels, such as a syllabus's code for the mistake.", [])


@dataclass(frozen=True, kw_only=True)
class RubricPointSpec(Section):
    SHORT_FOR = "text"
    text: Prose = required("What an answer must say.")
    marks: Marks | None = described("What it earns. By default the points share the part's marks equally.")


@dataclass(frozen=True, kw_only=True)
class ConditionSpec(Section):
    SHORT_FOR = "test"
    test: Expression = required("What must hold. The step's name stands for the student's answer.")
    say: Prose | None = described("Feedback for an answer that fails it.")


@dataclass(frozen=True, kw_only=True)
class PartCreditSpec(Section):
    value: Expression = required("The number or the words.")
    credit: Share = required("The share of the marks that they earn.")
    tolerance: Tolerance | None = described("How far a number may be from `value`, in place of the step's own.")
    say: Prose | None = described("Feedback for this answer.")


@dataclass(frozen=True, kw_only=True)
class StepSpec(Section):
    SHORT_FOR = "value"
    value: Expression | None = described("The step's expression. Leave it out to ask an included step.")
    ask: Prose | None = described("The question. A step without it is worked but not asked.")
    at: list[Expression] = described("For an indexed step, the indices to ask.", [])
    when: Expression | None = described("The step exists only in draws where this holds.")
    marks: list[Marks] = described("Marks for each part asked (1), or a list with one for each index in `at`.", [])
    work_lines: Annotated[int, Between(0, 30)] | None = described(
        "Blank lines above the part's box, or in a written part's."
    )
    type: AnswerType | None = described("The answer type, where it does not follow from the value.")
    decimals: Annotated[int, Between(0, 10)] | None = described("Decimal places to ask for (3).")
    figures: Annotated[int, Between(1, 10)] | None = described("Significant figures to ask for.")
    tolerance: Tolerance | None = described("How far an answer may be off, such as 0.01 or 2%, in place of qgen's own.")
    units: list[Source] = described("For a number: spellings of its unit, which may be typed beside it.", [])
    claim: Expression | None = described("What the step must equal, such as grad(L, W).", key="is")
    why: Prose | None = described("The short reason that the solution gives for the step.")
    note: Prose | None = described("A remark after the step's answer in the solution.")
    working: Prose | None = described("In place of the automatic working: hide, result, or your own Markdown.")
    symbol: Source | None = described("The step's name in LaTeX.")
    handed: Annotated[int, Between(0, 10)] | None = described(
        "Round to this many decimals and treat as a given, which the text can show."
    )
    options: Expression | None = described("The table, drawn rows or list of texts to choose from or put in order.")
    items: Expression | None = described("For matching: the table or rows to find an option for.")
    shuffle: bool | None = described("Whether the options' order is drawn (true).")
    ends: Literal["[]", "(]", "[)", "()", "any"] | None = described("For an interval: which of its ends belong to it.")
    accept: list[Source] = described("For text or code: other right answers, or a table cell that lists them.", [])
    reject: list[Source] = described("For text or code: known wrong answers, or a table cell that lists them.", [])
    patterns: list[Source] = described("For text: other right answers, in which * is any text and \\* a star.", [])
    spelling: Literal["exact", "exact_case"] | None = described(
        "For text: every character counts, and with exact_case so do capitals."
    )
    accept_if: list[ConditionSpec] = described("For many right answers: conditions that each of them meets.", [])
    part_credit: list[PartCreditSpec] = described("For a number or text: other answers that earn part marks.", [])
    using: list[Source] = described("For a formula: the symbols that the answer may use (all).", [])
    without: list[Source] = described("For a formula: functions that the answer must write out.", [])
    model: Prose | None = described("For a written answer: the model answer.")
    points: list[RubricPointSpec] = described("For a written answer: the points that earn its marks.", [], key="rubric")
    mistakes: dict[Source, MistakeSpec] = described("Wrong forms of this step, by name.", {})

    @property
    def rubric(self) -> list[Source]:
        return [point.text for point in self.points]

    @property
    def rubric_marks(self) -> tuple[float, ...]:
        """Empty where the points have no marks of their own."""
        return tuple(point.marks for point in self.points if point.marks is not None)

    @property
    def is_definition(self) -> bool:
        """False for an entry that only adds keys to a step defined elsewhere."""
        return self.value is not None or (self.type is not None and ANSWER_TYPES[self.type].control == "prose")


@dataclass(frozen=True, kw_only=True)
class OptionSpec(Section):
    SHORT_FOR = "text"
    text: Prose = required("The option.")
    why: Prose | None = described("Why it is right or wrong.")


@dataclass(frozen=True, kw_only=True)
class TemplateSpec(Section):
    title: Prose | None = described("The question's heading.")
    topic: Source | None = described("The topic that banks and reports group by (the folder's name).")
    difficulty: Difficulty = described("From 1, recall or one operation, to 3, a long calculation.", 2)
    tags: list[Source] = described("Labels that a bank's pool can select by.", [])
    skills: list[Source] = described("The syllabus skills that the question examines.", [])
    minutes: Annotated[float, Between(0.1, 600)] | None = described("Time needed (1.5 for each mark).")
    use: list[Source] = described("Ids of files whose sections merge into this one.", [])
    index: dict[Source, Source] = described("Indices and their ranges, such as `t: 1..T`.", {})
    tables: dict[Source, dict[Source, Anything]] = described("Pools of rows, each row by its key.", {})
    given: dict[Source, Expression] = described("The question's values: draws or constants.", {})
    conventions: list[Source] = described("Givens that a bank can set and the question states.", [])
    symbols: dict[Source, Expression] = described(
        "Symbols for formulas: size, real, positive, vector(d) or matrix(h, d).", {}
    )
    notation: dict[Source, Source] = described("LaTeX for givens, steps and symbols, by name.", {})
    require: list[Expression] = described("Conditions that every draw must meet.", [])
    text: Prose | None = described("The question's setting, in Markdown with $LaTeX$ and << Jinja >>.")
    steps: dict[Source, StepSpec] = described("The solution, one named expression to a step.", {})
    mistakes: dict[Source, MistakeSpec] = described("Mistakes that change several steps, by name.", {})
    ask: Prose | None = described("For a plain multiple-choice question, in place of `steps`: the question.")
    right: list[OptionSpec] = described("With `ask`: the right option. With several, students select all.", [])
    wrong: list[OptionSpec] = described("With `ask`: the wrong options.", [])


@dataclass(frozen=True, kw_only=True)
class EntrySpec(Section):
    SHORT_FOR = "template"
    template: Source | None = described("A template's id, or a path ending in .yaml.")
    topic: list[Source] = described("Draw from the templates with one of these topics.", [])
    tag: list[Source] = described("Draw from the templates with one of these tags.", [])
    difficulty: list[Difficulty] = described("Draw from the templates with one of these difficulties.", [])
    pool: list[Source] = described("Draw from these templates.", [])
    pick: Annotated[int, Between(1, 200)] = described("How many questions this entry gives.", 1)
    given: dict[Source, Expression] = described("Values to pin.", {})
    marks: Marks | dict[Source, Marks] | None = described("The question's total, or marks by step.")


@dataclass(frozen=True, kw_only=True)
class SectionSpec(Section):
    title: Prose = required("The section's heading.")
    shuffle: bool | None = described("Whether each paper draws the order of this section's questions.")
    instructions: Prose | None = described("Printed under the section's heading.")
    answer_any: Annotated[int, Between(1, 200)] | None = described("How many of its questions count: the best.")
    questions: list[EntrySpec] = required("The section's questions.")


@dataclass(frozen=True, kw_only=True)
class BankSpec(Section):
    title: Prose | None = described("The paper's title.")
    description: Prose | None = described("One line for `qgen list`.")
    course: Prose | None = described("The course's name or code.")
    date: Prose | None = described("The date, printed as it is typed.")
    duration: Prose | None = described("The time allowed: minutes, or text such as `2 hours`.")
    instructions: Prose | None = described("Added to the standard instructions.")
    grader: Source | None = described("The marking scheme's name or path (standard).")
    page_size: PageSize = described("The paper size.", "a4")
    layout: PaperLayout | None = described("Questions close together, or room to work in.")
    cover_page: bool = described("Whether the paper has a front page with a marks grid.", False)
    logo: Source | None = described("A PNG, JPEG, SVG or PDF file beside the bank or in the course's images/.")
    formula_sheet: Prose | None = described("Formulas, printed after the questions.")
    language: Source | None = described("The language of the paper's fixed words, such as de (en).")
    shuffle: bool = described("Whether each paper draws the order of its questions.", False)
    conventions: dict[Source, Source] = described("A row for each convention, for the whole paper.", {})
    questions: list[EntrySpec] = described("The questions, for a paper without sections.", [])
    sections: list[SectionSpec] = described("The sections.", [])


@dataclass(frozen=True, kw_only=True)
class SchemeSpec(Section):
    description: Prose | None = described("One line for `qgen list`.")
    follow_through: Share = described("The share of marks for a part that follows from a wrong one.", 1)
    partial_entries: bool = described("Whether right entries of a vector or matrix earn their share.", True)
    partial_selections: bool = described("Whether a partly right selection, matching or order does.", True)
    method: Share = described("The share of marks for a wrong answer whose working shows the right method.", 0)
    negative: Share = described("The share of its marks that a wrong choice or selection costs.", 0)


Assumption = Literal["column_vectors", "natural_logs", "d_for_gradient", "sigma_for_sigmoid"]
ASSUMPTIONS: tuple[Assumption, ...] = get_args(Assumption)


@dataclass(frozen=True, kw_only=True)
class CourseSpec(Section):
    assume: list[Assumption] | None = described("Which of qgen's assumptions hold in the course's templates (all).")


FILES: dict[str, Any] = {"template": TemplateSpec, "bank": BankSpec, "grader": SchemeSpec}


def json_schema(kind: str) -> dict[str, Any]:
    """The JSON Schema that an editor checks one of `FILES` by."""
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"qgen {kind}"}
    return head | syntax_of(FILES[kind]).json_schema

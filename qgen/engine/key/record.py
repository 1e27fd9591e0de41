"""A drawn exam. `key.json` stores these structs, so their fields are a file format."""

import json
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import Any, Literal

from msgspec import Struct

from qgen.answers.registry import AnyAnswer
from qgen.authoring.scheme import Scheme
from qgen.document.output_choices import EngineRequest, OutputFormat, PageSize, PaperLayout
from qgen.engine.graph import Graph
from qgen.languages.language import ENGLISH, Language
from qgen.maths.precision import WORKING_FIGURES
from qgen.maths.values import Value, from_plain
from qgen.scores import exact_marks

_parsed = lru_cache(maxsize=4096)(json.loads)  # a class repeats its givens
STATED_ASSUMPTIONS = ("column_vectors", "natural_logs")


class CreditedAnswer(Struct, frozen=True, omit_defaults=True):
    """A number or a text, other than the key, for which the author gives a share of the marks."""

    value: int | float | str
    credit: float
    tolerance: float | None = None
    """None if it is compared as the key is."""
    say: str = ""


class Part(Struct, frozen=True, omit_defaults=True):
    label: str
    step: str
    ask: str
    marks: int | float
    answer: AnyAnswer
    work_lines: int | None = None
    """Blank lines above its box in a booklet, if the author set them. For prose, the lines in its box."""
    is_blank: bool = False
    """Whether it is a cell of a table in the question's text. `ask` then holds that cell's headings."""
    credited: tuple[CreditedAnswer, ...] = ()
    """The first that a wrong answer matches gives its share."""


class Question(Struct, frozen=True, omit_defaults=True):
    """One draw of a template. Its wording is Markdown."""

    template: str
    title: str
    topic: str
    graph: Graph
    given: dict[str, str]
    """Each value as JSON text, exactly as printed."""
    text: str
    parts: tuple[Part, ...]
    minutes: float
    words: dict[str, str] = {}
    """Reasons and feedback that depend on the draw. The graph holds the rest."""
    section: str = ""
    slot: int = 0
    """Its position in the bank, which is the same on every paper of a class however they are shuffled."""
    pinned: tuple[str, ...] = ()
    """The givens that the bank fixed."""
    skills: tuple[str, ...] = ()
    difficulty: int = 0
    """From 1 to 3. It is 0 in a key that is too old to hold it, the skills or the tags."""
    mistake_tags: dict[str, tuple[str, ...]] = {}
    """By name, for the mistakes that have tags."""
    language: Language = ENGLISH
    """For reading answers, so of a course's own words it holds only those that a student may type."""
    former: tuple["FormerKey", ...] = ()
    """Keys that were replaced with a promise to lower no mark. A part earns the best that any of them gives."""
    working_figures: int = WORKING_FIGURES
    """The significant figures that its tolerances take students to keep in their working."""
    answer_any: int = 0
    """How many questions of its section count, if not all do. They carry equal marks."""
    assumes: tuple[str, ...] = STATED_ASSUMPTIONS
    """Which of these it takes for granted, so that the paper must say them."""

    @property
    def marks(self) -> float:
        return exact_marks(sum(part.marks for part in self.parts))

    def content(self) -> tuple[object, ...]:
        """Equal for two variants that differ at most in the order of their options."""
        lists = (listed for part in self.parts for listed in (part.answer.items, part.answer.options))
        texts = (frozenset(option.text for option in listed) for listed in lists)
        return self.text, *(part.ask for part in self.parts), *texts

    def givens(self) -> dict[str, Value]:
        return {name: from_plain(_parsed(text)) for name, text in self.given.items()}

    def solve(self) -> dict[str, Value]:
        """The givens and every step's true value."""
        return self.graph.evaluate(self.givens())

    def wording(self, role: Literal["why", "note", "working", "say"], subject: str | int) -> str:
        """A step's reason, note or own working, or the feedback for a mistake by its position in the graph."""
        key = f"{role} {subject}"
        return self.words.get(key) or self.graph.record.words.get(key, "")


class FormerKey(Struct, frozen=True):
    question: Question
    scheme: Scheme


class Paper(Struct, frozen=True):
    code: str
    questions: tuple[Question, ...]

    @property
    def marks(self) -> float:
        """The most that can be earned."""
        return exact_marks(sum(question.marks for question in self.counted(lambda question: question.marks)))

    def counted(self, score: Callable[[Question], float]) -> list[Question]:
        """The questions that count, in order: in a section with `answer_any`, those with the best `score`."""
        counted: list[Question] = []
        for (_, limit), members in groupby(self.questions, lambda question: (question.section, question.answer_any)):
            section = list(members)
            best = sorted(range(len(section)), key=lambda at: -score(section[at]))[:limit] if limit else None
            counted += section if best is None else [section[at] for at in sorted(best)]
        return counted

    @property
    def parts(self) -> list[Part]:
        return [part for question in self.questions for part in question.parts]


class Student(Struct, frozen=True, omit_defaults=True):
    id: str
    paper: str
    file: str
    """The id as a safe file name, with no suffix."""
    name: str = ""
    email: str = ""
    section: str = ""
    canvas_id: str = ""
    """Canvas's own number for the student, which its gradebook matches first."""
    login: str = ""
    id_number: str | None = None
    """The roster's SIS User ID or ID number, empty if the student has none. None in a key that did not record it."""
    large_print: bool = False
    extra_time: str = ""
    """As the roster has it, such as `25%` or `30 minutes`."""


class Cover(Struct, frozen=True, omit_defaults=True):
    """What every paper of an exam says at its head."""

    title: str
    course: str = ""
    date: str = ""
    duration: str = ""
    instructions: str = ""
    page_size: PageSize = "a4"
    language: Language = ENGLISH
    layout: PaperLayout | None = None
    cover_page: bool = False
    logo: str = ""
    """The Markdown of an image."""
    formula_sheet: str = ""
    section_instructions: dict[str, str] = {}
    """Markdown, by the section's title."""


class SlotRecord(Struct, frozen=True, omit_defaults=True):
    """One question of a class's bank, with its pool drawn."""

    template: str
    """An id, or a path from the exam's folder."""
    pinned: dict[str, str] = {}
    sizes: dict[str, Any] = {}
    """The givens that the whole class shares. Rows of a table are `{"table": name, "keys": key or keys}`."""
    marks: int | float | dict[str, int | float] | None = None
    section: str = ""
    shuffled: bool = False
    part_marks: tuple[int | float, ...] = ()
    """The marks that the class's papers print, which a late paper keeps whatever its template now says."""
    answer_any: int = 0
    language: Language = ENGLISH


class Recipe(Struct, frozen=True, omit_defaults=True):
    """How a class's papers were made, so that a late student can have one more like them."""

    slots: tuple[SlotRecord, ...]
    courses: tuple[str, ...]
    """The course folders that were searched, as paths from the exam's folder."""
    format: OutputFormat
    engine: EngineRequest
    versions: int | None = None


class Exam(Struct, frozen=True, omit_defaults=True):
    cover: Cover
    scheme: Scheme
    seed: str
    papers: tuple[Paper, ...]
    students: tuple[Student, ...] = ()
    """Empty for a single practice paper."""
    recipe: Recipe | None = None
    bank: str = ""
    """The bank's name, or its path from the exam's folder, so that its marks can be read again."""

    @property
    def language(self) -> Language:
        return self.cover.language

    def questions_in(self, slot: int) -> list[Question]:
        """Each paper's draw of one of the bank's questions."""
        return [question for paper in self.papers for question in paper.questions if question.slot == slot]

"""A whole document: an exam paper, its solutions, a marker's key or spare sheets. Layouts print these structs."""

from typing import Literal

from msgspec import Struct

from qgen.document.blocks import Blocks, Image, Inlines
from qgen.document.output_choices import PageSize, PaperLayout
from qgen.languages.language import ENGLISH, Language


class Labelled(Struct, frozen=True):
    """An option with its letter, or an item with its number."""

    label: str
    content: Inlines


class BubbleRows(Struct, frozen=True):
    """A bubble for each option, in one row or in a numbered row for each item."""

    options: tuple[str, ...]
    items: int = 0
    headings: tuple[str, ...] = ()
    """What is printed above the bubbles, where the paper's language does not use the options' own letters."""


class EntryCells(Struct, frozen=True):
    """A cell for each entry of a vector or matrix, with some to spare."""

    rows: int
    columns: int
    is_vector: bool
    """If so, the entries run on from one row to the next."""


class AnswerBox(Struct, frozen=True):
    """Where the answer goes. It never shows the answer's size, which may be what is being examined."""

    kind: str
    """The answer type's name, such as `number` or `choice`."""
    hint: str
    """What form to give, as plain text: "a number to 3 decimal places"."""
    work_lines: int
    """Blank lines to leave above the box, for working."""
    size: Literal["short", "long", "tall", "prose"] = "short"
    divided: BubbleRows | EntryCells | None = None
    """On a paper that is scanned, what stands in place of one plain box."""
    divided_hint: str = ""
    """How to fill in the bubbles or cells."""
    precision: str = ""
    """Such as "3 decimal places", for a layout that prints no box. Empty if the answer is exact."""


class PartView(Struct, frozen=True):
    label: str
    """As on the answer sheet: `2b`."""
    marks: float
    prompt: Blocks
    items: tuple[Labelled, ...] = ()
    """The numbered statements of a true/false set, or the things to match."""
    options: tuple[Labelled, ...] = ()
    box: AnswerBox | None = None
    solution: Blocks = ()
    """The working, which reveals the answer. Empty on an exam paper."""
    answer: Inlines = ()
    """The final answer, set off after the working. Empty on an exam paper."""
    remarks: Blocks = ()
    """What follows the answer, such as common mistakes. Empty on an exam paper."""
    is_blank: bool = False
    """Whether a cell of a table in the question's text stands for it."""

    @property
    def letter(self) -> str:
        return self.label.lstrip("0123456789")


class QuestionView(Struct, frozen=True):
    number: int
    title: str
    source: str
    """The template's id, for error messages. Never printed."""
    text: Blocks
    parts: tuple[PartView, ...]
    section: str = ""
    """The title of a section that starts at this question."""
    section_instructions: Blocks = ()
    """What stands under that title."""

    @property
    def marks(self) -> float:
        return sum(part.marks for part in self.parts)


class Document(Struct, frozen=True):
    kind: Literal["exam", "solutions", "key", "spare"]
    """An exam has name and id lines. A key is set in small type, from `body` alone. Spare sheets are for extra work."""
    title: str
    code: str
    """The paper's code, printed on every page."""
    details: tuple[str, ...] = ()
    """Short plain texts under the title: course, date, time allowed, total marks."""
    student_name: str = ""
    student_id: str = ""
    body: Blocks = ()
    """What comes before the questions: the instructions."""
    questions: tuple[QuestionView, ...] = ()
    page_size: PageSize = "a4"
    language: Language = ENGLISH
    layout: PaperLayout = "booklet"
    """Questions close together; or room to work and a box under each part."""
    large_print: bool = False
    logo: Image | None = None
    cover_page: bool = False
    """Whether the title and instructions have a page of their own, with a grid for the marks."""
    marks: float = 0
    """The most that can be earned."""
    formula_sheet: Blocks = ()
    is_for_class: bool = False
    """If so, a PDF has bubbles and cells, room in its margins for the page marks, and an even number of pages."""
    pen_instructions: Blocks = ()
    """How to fill in and correct the boxes of a class's printed paper."""
    spare_sheets: int = 0
    """How many a document of that kind holds."""

    @property
    def parts(self) -> list[PartView]:
        return [part for question in self.questions for part in question.parts]

"""A whole document: an exam paper, its solutions or a marker's key."""

from typing import Literal

from msgspec import Struct

from qgen.document.blocks import Blocks, Inlines


class Labelled(Struct, frozen=True):
    """An option with its letter, or an item with its number."""

    label: str
    content: Inlines


class AnswerBox(Struct, frozen=True):
    """Where the answer goes. It never shows the answer's size, which may be what is being examined."""

    kind: str
    """The answer type: integer, number, vector, matrix, shape, formula, choice, select, true_false,
    matching, ordering, text or written."""
    hint: str
    """What form to give, as plain text: "a number to 3 decimal places"."""
    work_lines: int
    """Blank lines to leave above the box, for working."""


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

    @property
    def marks(self) -> float:
        return sum(part.marks for part in self.parts)


class Document(Struct, frozen=True):
    kind: Literal["exam", "solutions", "key"]
    """An exam has name and id lines. A key is set compactly, from `body` alone."""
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
    page_size: Literal["a4", "letter"] = "a4"

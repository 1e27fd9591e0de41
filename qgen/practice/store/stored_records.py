"""What the history holds. These structs are stored and exported, so their fields are a file format."""

from string import ascii_lowercase
from typing import Literal

from msgspec import Struct

from qgen.answers.inputs import Entered
from qgen.grading.results import PartResult

PaperKind = Literal["question", "mock", "sheet"]
SettingReason = Literal["", "mistake", "weak", "due", "new", "upkeep", "again"]
"""Why a practice question was chosen."""


class QuestionProfile(Struct, frozen=True):
    """What a question, or any draw of a template, examines."""

    template: str
    title: str
    topic: str
    difficulty: int
    skills: tuple[str, ...]
    mistakes: dict[str, tuple[str, ...]]
    """The mistakes that it can expose, by name, each with its tags."""
    marks: float = 0
    mistake_parts: dict[str, str] = {}
    """By mistake, the letters of the parts whose answers it changes."""
    statements: tuple[str, ...] = ()
    """The keys of the table rows that it prints as items or options."""

    def codes(self, mistake: str) -> tuple[str, ...]:
        """What links a mistake to other questions: its tags and its name, or this template if it declares no such."""
        return (*self.mistakes[mistake], mistake) if mistake in self.mistakes else (self.template,)

    def exposes(self) -> frozenset[str]:
        """The codes of every mistake that could show in this question."""
        return frozenset((self.template, *(code for name in self.mistakes for code in self.codes(name))))


class StoredPaper(Struct, frozen=True):
    """A row of the table `papers`. Times are Unix seconds."""

    id: str
    kind: PaperKind
    scope: str
    """The bank and topics that were being practised."""
    reason: SettingReason
    started: float
    deadline: float | None = None
    closed: float | None = None
    """When a question was left, a mock exam was handed in, or a sheet's last part was answered."""
    is_result_seen: bool = False
    """Whether a mock exam's page has been open since it was handed in."""

    @property
    def is_running_mock(self) -> bool:
        return self.kind == "mock" and self.closed is None

    @property
    def ran_out_of_time(self) -> bool:
        return self.closed is not None and self.closed == self.deadline


class PartDraft(Struct, frozen=True):
    """Everything that a part's controls hold. The page's script sends and receives it as JSON."""

    answer: Entered = ""
    working: str = ""
    ticks: tuple[int, ...] = ()
    """The rubric's points that the student finds in a written answer, by position."""
    edited: float = 0
    """When it was typed. Of two drafts of one part the later stands, in whichever order they arrive."""

    def has_same_answer(self, other: "PartDraft") -> bool:
        return (self.answer, self.working) == (other.answer, other.working)


class PartAttempt(Struct, frozen=True):
    number: int
    """From 1, for each part."""
    time: float
    hints: int
    """How many of the part's hints had been seen."""
    result: PartResult
    draft: PartDraft = PartDraft()
    """What was marked."""


class PartWork(Struct):
    draft: PartDraft = PartDraft()
    hints: int = 0
    revealed: bool = False
    """The student has asked for the part's solution."""
    attempts: list[PartAttempt] = []


class AnsweredQuestion(Struct, frozen=True):
    """One question of a paper, with every attempt at its parts."""

    paper: str
    number: int
    kind: PaperKind
    profile: QuestionProfile
    attempts: list[PartAttempt]


def question_number(label: str) -> int:
    """The number of the question that a label is in: 2 for `2b`."""
    return int(label.rstrip(ascii_lowercase))

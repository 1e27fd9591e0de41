"""What the history holds. These structs are stored and exported, so their fields are a file format."""

from string import ascii_lowercase
from typing import Literal

from msgspec import Struct

from qgen.grading.results import PartResult

Kind = Literal["question", "mock", "sheet"]
Reason = Literal["", "mistake", "weak", "due", "new", "upkeep", "again"]


class Profile(Struct, frozen=True):
    """What a question examines."""

    template: str
    title: str
    topic: str
    difficulty: int
    skills: tuple[str, ...]
    mistakes: dict[str, tuple[str, ...]]
    """The mistakes that it can expose, by name, each with its tags."""
    marks: float = 0

    def codes(self, mistake: str) -> tuple[str, ...]:
        """What links a mistake to other questions. A slip that no template declares links to this template alone."""
        return (*self.mistakes[mistake], mistake) if mistake in self.mistakes else (self.template,)

    def exposes(self) -> frozenset[str]:
        return frozenset((self.template, *(code for name in self.mistakes for code in self.codes(name))))


class Heading(Struct, frozen=True):
    """A paper's place in the history."""

    id: str
    kind: Kind
    scope: str
    """The bank and topics that were being practised."""
    reason: Reason
    started: float
    deadline: float | None = None
    closed: float | None = None

    @property
    def is_running_mock(self) -> bool:
        return self.kind == "mock" and self.closed is None


class Attempt(Struct, frozen=True):
    number: int
    """From 1, for each part."""
    time: float
    hints: int
    """How many of the part's hints had been seen."""
    result: PartResult


class PartWork(Struct):
    draft: str = ""
    hints: int = 0
    revealed: bool = False
    """The student has asked for the part's solution."""
    attempts: list[Attempt] = []


class Answered(Struct, frozen=True):
    """One question of a paper, with every attempt at its parts."""

    paper: str
    number: int
    kind: Kind
    profile: Profile
    attempts: list[Attempt]


def question_number(label: str) -> int:
    return int(label.rstrip(ascii_lowercase))

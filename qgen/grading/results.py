"""The marks that a sheet earned."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["correct", "follow_through", "partial", "wrong", "blank", "review"]


class PartResult(Struct, frozen=True):
    label: str
    verdict: Verdict
    score: float
    marks: float
    typed: str = ""
    read_as: str | None = None
    mistake: str | None = None
    """A declared mistake's name, or that of a slip which any question can have."""
    feedback: str = ""
    """Markdown. It never holds what the student typed."""
    reason: str = ""
    """Plain text: why the answer could not be read, or needs a person."""
    follows: dict[str, str] = {}
    """The student's own earlier answers that this one was worked from, by label, as they were read."""
    expected: str | None = None
    """The answer that those lead to."""
    comment: str = ""
    """Plain text from a marker."""


class SheetResult(Struct, frozen=True):
    paper: str
    student: str | None
    parts: tuple[PartResult, ...]
    bonus: float = 0

    @property
    def score(self) -> float:
        """Negative marks never take a paper below 0."""
        return max(0, tidy_marks(sum(part.score for part in self.parts) + self.bonus))

    @property
    def total(self) -> float:
        return tidy_marks(sum(part.marks for part in self.parts))


class Problem(Struct, frozen=True):
    """Input that could not be used."""

    file: str
    message: str
    line: int | None = None


def tidy_marks(marks: float) -> float:
    """To two decimals, and whole where it is whole."""
    rounded = round(marks, 2)
    return int(rounded) if rounded == int(rounded) else rounded

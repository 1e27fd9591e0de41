"""The marks that a sheet earned."""

from typing import Literal, Self

from msgspec import Struct

from qgen.errors import Place, QgenError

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

    @property
    def waiting(self) -> list[str]:
        """The labels of the parts in review."""
        return [part.label for part in self.parts if part.verdict == "review"]

    @property
    def kept(self) -> float:
        """What those parts hold already, by a promise to lower no mark. The score includes it."""
        return tidy_marks(sum(part.score for part in self.parts if part.verdict == "review"))


class Problem(Struct, frozen=True):
    """Input that could not be used."""

    file: str
    message: str
    line: int | None = None

    @classmethod
    def at(cls, place: Place, message: str) -> Self:
        return cls(place.file, message, place.line)

    @classmethod
    def of(cls, error: QgenError) -> Self:
        return cls.at(error.place or Place(""), error.message)

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)


def tidy_marks(marks: float) -> float:
    """To two decimals, and whole where it is whole."""
    rounded = round(marks, 2)
    return int(rounded) if rounded == int(rounded) else rounded

"""One paper's marks, with the fields that `qgen grade --json` prints."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from qgen.document.plain import plain_text
from qgen.engine.key.record import Paper, Part
from qgen.grading.overview import by_topic, shows_key
from qgen.grading.results import CheckedLine, FoundSlip, PartResult, SheetResult, Verdict
from qgen.grading.shown_key import shown_key


class GradedPart(Struct, frozen=True):
    """One part's mark and the reasons for it. All its text is plain text."""

    label: str
    verdict: Verdict
    score: float
    marks: float
    read_as: str | None
    mistake: str | None
    slip: FoundSlip | None
    working: tuple[CheckedLine, ...] | None
    typed: str
    feedback: str
    comment: str
    answer: str | None
    """The right answer. Unless revealed, it is None for a part that is right or can still be tried."""
    accepted: str | None
    """The range that earns the mark, where the answer is given and is not exact."""

    @classmethod
    def of(cls, part: Part, result: PartResult, reveal: bool) -> Self:
        """A marked part. Its key is given only with `reveal`, or where the part was missed for good."""
        gives_key = reveal or (result.verdict != "correct" and shows_key(part, result, reveal))
        return cls(
            label=result.label,
            verdict=result.verdict,
            score=result.score,
            marks=result.marks,
            read_as=result.read_as,
            mistake=result.mistake,
            slip=result.slip and replace(result.slip, say=plain_text(result.slip.say)),
            working=result.working,
            typed=result.typed,
            feedback=result.reason or (result.feedback and plain_text(result.feedback)),
            comment=result.comment,
            answer=shown_key(part, result) if gives_key else None,
            accepted=part.answer.accepted_range() if gives_key else None,
        )


class TopicMarks(Struct, frozen=True):
    score: float
    total: float


class GradedPaper(Struct, frozen=True):
    """One student's marks. In a notebook it shows itself as a table."""

    file: str | None
    """None for answers that came from no file."""
    paper: str
    student: str | None
    score: float
    total: float
    bonus: float
    topics: dict[str, TopicMarks]
    parts: tuple[GradedPart, ...]

    @classmethod
    def of(cls, file: str | None, paper: Paper, result: SheetResult, reveal: bool) -> Self:
        """A marked paper. `reveal` is that of `GradedPart.of`."""
        parts = (GradedPart.of(*pair, reveal) for pair in zip(paper.parts, result.parts, strict=True))
        topics = {topic: TopicMarks(*marks) for topic, marks in by_topic(paper, result).items()}
        return cls(file, result.paper, result.student, result.score, result.total, result.bonus, topics, tuple(parts))

    def _repr_html_(self) -> str:
        from qgen.api.notebook import notebook_html

        return notebook_html("marks.html", paper=self)

"""Reads a question's answers, and compares each with its key alone."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from qgen.answers.base import Comparison, Reading
from qgen.answers.candidates import NotAnAnswer, Unreadable
from qgen.answers.sheet.parsing import TypedAnswer
from qgen.engine.key.part_inputs import read_answer
from qgen.engine.key.record import Part, Question
from qgen.grading.results import PartResult, Verdict
from qgen.maths.values import entries


class ReadPart(NamedTuple):
    part: Part
    typed: str
    reading: Reading
    comparison: Comparison


def read_parts(question: Question, answers: Mapping[str, TypedAnswer]) -> list[ReadPart | PartResult]:
    """One for each part. A part that is blank, unreadable or for a person to mark has its result already."""
    return [_read(question, part, answers.get(part.label)) for part in question.parts]


def _read(question: Question, part: Part, entry: TypedAnswer | None) -> ReadPart | PartResult:
    if entry is None or not (entry.text.strip() or entry.problem):
        return PartResult(part.label, "blank", 0, part.marks)
    if entry.problem:
        return PartResult(part.label, "review", 0, part.marks, entry.text, reason=entry.problem)
    try:
        reading = read_answer(question, part, entry.entered)
        comparison = part.answer.compare(reading)
    except Unreadable as error:
        verdict: Verdict = "wrong" if isinstance(error, NotAnAnswer) else "review"
        return PartResult(part.label, verdict, 0, part.marks, entry.text, reason=str(error))
    if comparison.doubtful:
        reason = comparison.note or "a person must mark this answer"
        return PartResult(part.label, "review", 0, part.marks, entry.text, reading.shown, reason=reason)
    if comparison.slip and comparison.slip.name == "too_few_decimals" and _is_typed_in_full(part, reading, entry.text):
        comparison = replace(comparison, slip=None)
    if len(reading.working) == 1 and not _holds_arithmetic(reading.working[0]):
        reading = replace(reading, working=())  # `h = 0.848` is only an answer
    return ReadPart(part, entry.text, reading, comparison)


def _holds_arithmetic(line: str) -> bool:
    """Whether it has a number before an equals sign, or two such signs."""
    *before, _ = line.replace("≈", "=").split("=")
    return len(before) > 1 or any(map(str.isdecimal, "".join(before)))


def _is_typed_in_full(part: Part, reading: Reading, typed: str) -> bool:
    """0.660 has its three decimals, and is simply not 0.664."""
    precision = part.answer.precision
    texts = [precision.text(float(abs(entry))).lstrip("0") for entry in entries(reading.value)] if precision else []
    return all("." in text and text in typed.replace(",", ".") for text in texts)

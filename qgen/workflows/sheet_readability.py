"""Tells a student, with no key, whether each answer on a sheet can be read."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from qgen.answers.candidates import NO_SIZE, UnknownWord, Unreadable
from qgen.answers.inputs import AnswerInput
from qgen.answers.registry import candidates
from qgen.answers.sheet.descriptions import described_inputs
from qgen.answers.sheet.parsing import Sheet, TypedAnswer
from qgen.grading.results import Problem
from qgen.maths.values import shape_of
from qgen.text_decoding import decode_text
from qgen.workflows.intake.gathering import read_sheet

Status = Literal["read", "blank", "unsure", "unreadable"]


class PartCheck(NamedTuple):
    label: str
    status: Status
    """`unsure` means that the reading depends on what only the key knows."""
    read_as: str | None = None
    reason: str = ""


class SheetCheck(NamedTuple):
    sheet: Sheet
    parts: list[PartCheck]
    problems: list[Problem]

    @property
    def passed(self) -> bool:
        return not self.problems and all(part.status != "unreadable" for part in self.parts)


def check_only(sheet_path: Path) -> SheetCheck:
    """How each answer on a sheet is read. Raises `QgenError` for a file that is no sheet."""
    sheet = read_sheet(sheet_path)
    lines = (decode_text(sheet_path.read_bytes()) or "").splitlines()
    inputs = described_inputs(lines, {label: entry.line for label, entry in sheet.entries.items()})
    parts = [_check(label, entry, inputs[label]) for label, entry in sheet.entries.items()]
    return SheetCheck(sheet, parts, list(_problems(sheet)))


def _problems(sheet: Sheet) -> Iterator[Problem]:
    if not sheet.paper:
        yield Problem(sheet.file, "The line `paper: CODE` is missing. The code is on each page of your paper.")
    if not sheet.entries:
        yield Problem(sheet.file, "There is no answer here. Each starts with its label, as in `1a: 0.25`.")
    for stray in sheet.stray:
        yield Problem(sheet.file, f"`{stray.text[:60]}` has no label, such as `1a:`, and would not count.", stray.line)


def _check(label: str, entry: TypedAnswer, asked: AnswerInput | None) -> PartCheck:
    if entry.problem:
        return PartCheck(label, "unreadable", reason=entry.problem)
    if not entry.text.strip():
        return PartCheck(label, "blank")
    if asked is None:
        return PartCheck(label, "unsure", reason="the sheet's comments, which say what form it takes, are missing")
    try:
        first, *others = sorted(candidates(asked, entry.text), key=lambda one: one.sizes == NO_SIZE)
    except Unreadable as error:
        if isinstance(error, UnknownWord):
            return PartCheck(label, "unsure", reason=f"without the question, it seems that {error}")
        return PartCheck(label, "unreadable", reason=str(error))
    if any(doubt.even for other in others for doubt in other.departures):
        return PartCheck(label, "unsure", reason="it can be read in two ways; add brackets")
    others = [other for other in others if not other.departures and other.sizes != NO_SIZE]
    rivals = {one.shown for one in others if asked.axes is not None and shape_of(one.value) == shape_of(first.value)}
    if rivals - {first.shown}:
        meanings = " or ".join(sorted({first.shown, *rivals}))
        return PartCheck(label, "unsure", reason=f"it may be read as {meanings}; use plain digits and a decimal point")
    return PartCheck(label, "read", first.shown)

"""A machine's reading of handwriting may earn full marks, but never costs one."""

from collections.abc import Mapping

from msgspec.structs import replace

from qgen.answers.sheet.parsing import TypedAnswer
from qgen.authoring.scheme import Scheme
from qgen.engine.key.record import Paper
from qgen.grading.marking import mark_paper
from qgen.grading.results import SheetResult

_UNCONFIRMED = "a person must confirm that this is what the handwriting says"


def mark_unless_guessed_wrong(paper: Paper, entries: Mapping[str, TypedAnswer], scheme: Scheme) -> SheetResult:
    """The marks of `mark_paper`, except that a machine's reading that earns less than full marks waits for review.

    Nothing follows through from a reading that waits, so the parts that rest on it wait too.
    """
    return with_guesses_held(mark_paper(paper, entries, scheme), paper, entries, scheme)


def with_guesses_held(
    result: SheetResult, paper: Paper, entries: Mapping[str, TypedAnswer], scheme: Scheme
) -> SheetResult:
    """The same, from the `result` that `mark_paper` has given for these entries."""
    while short := [one.label for one in result.parts if one.score < one.marks and _is_guess(entries.get(one.label))]:
        entries = {**entries, **{label: replace(entries[label], problem=_UNCONFIRMED) for label in short}}
        result = mark_paper(paper, entries, scheme)
    return result


def _is_guess(entry: TypedAnswer | None) -> bool:
    return bool(entry and entry.handwriting and entry.handwriting.is_guess and not entry.problem)

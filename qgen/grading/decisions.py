"""What people have decided about a sheet, laid over its automatic marks."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from qgen.answers.candidates import NotAnAnswer, Unreadable, quoted
from qgen.answers.sheet.parsing import TypedAnswer
from qgen.authoring.scheme import Scheme
from qgen.engine.key.part_inputs import read_answer
from qgen.engine.key.record import Paper, Part, Question
from qgen.errors import Place
from qgen.grading.machine_readings import mark_unless_guessed_wrong, with_guesses_held
from qgen.grading.marking import KEPT, mark_papers
from qgen.grading.results import PartResult, SheetResult, Verdict, sheet_result
from qgen.maths.text import expr_text
from qgen.scores import exact_marks, marks_text

_NUMBER = r"\d{1,6}(?:[.,]\d*)?(?:e[-+]0\d)?|[.,]\d+"
_MARKS = rf"(?i)\+?({_NUMBER})(?: *(?:/|out of) *({_NUMBER}))?(?: *(?:marks?|points?|pts?))?"
_VULGAR = r"^(\d{0,6}) ?([¼-¾⅐-⅞])"
_ACCEPTED = "This answer is accepted too."
AutomaticMarking = Callable[[Paper, Mapping[str, TypedAnswer], Scheme], SheetResult]


class Ruling(Struct, frozen=True, omit_defaults=True):
    """A person's word on one student's part."""

    student: str
    label: str
    place: Place
    basis: str = ""
    """The `basis` of the part when they ruled."""
    marks: str = ""
    """As typed."""
    read_as: str = ""
    comment: str = ""
    fault: str = ""
    """Why it cannot be used, whatever it says. The part waits for review."""
    points: str = ""
    """The numbers of the rubric's points that the answer makes, as typed: `1 3`, or `none`."""
    is_blank: bool = False
    """The marker found no answer there."""
    adjustments: tuple[float, ...] = ()
    """The marks that its shared comments add or take away."""
    point_worth: tuple[float, ...] = ()
    """What each point of the rubric is worth, where markers may have changed that."""
    overrules: tuple[str, ...] = ()
    """The fingerprints of the rulings that its author saw and set aside."""
    is_disputed: bool = False
    """Its fault is that markers disagree."""

    @property
    def settles(self) -> bool:
        """Whether it bears on the mark, and is more than a comment."""
        return bool(self.marks or self.points or self.read_as or self.fault or self.is_blank or self.adjustments)

    @property
    def summary(self) -> str:
        """What it says, in plain text. Empty for a review entry that nobody has filled in."""
        reading = "(nothing)" if self.is_blank else self.read_as
        said = {"marks": self.marks, "points": self.points, "read_as": reading, "comment": self.comment}
        return "; ".join(f"{name}: {text}" for name, text in said.items() if text)

    def disputed(self, why: str) -> "Ruling":
        """The same, held back because markers disagree."""
        return replace(self, fault=why, is_disputed=True)

    @property
    def fingerprint(self) -> str:
        """A short digest of what it says, which is the same in any file."""
        return short_digest(ascii(self.summary).encode(), 8)


class Extra(Struct, frozen=True):
    """Another answer that earns a part's marks: one as it would be typed, or whatever a named mistake gives."""

    place: Place
    answer: str = ""
    mistake: str = ""


class Decided(Struct, frozen=True):
    """All that bears on one sheet, by label."""

    rulings: Mapping[str, Sequence[Ruling]] = {}
    """The first has the last word."""
    extras: Mapping[str, Sequence[Extra]] = {}
    dropped: frozenset[str] = frozenset()
    bonus: float = 0
    unread: tuple[str, ...] = ()
    """Where the answers to blank parts may be. Those parts then wait for review."""


def basis(part: Part, entry: TypedAnswer | None) -> str:
    """A short digest of the answer and the key, which changes when a ruling on them may no longer hold."""
    answer = part.answer
    typed = " ".join(f"{entry.text} {entry.problem and '?'}".split()) if entry else ""
    facts: tuple[object, ...] = (typed, answer.typed(), part.answer.accepted_range(), answer.rubric, float(part.marks))
    facts += tuple(expr_text(condition.test) for condition in answer.conditions)
    if entry and entry.handwriting:
        facts += (entry.handwriting.page, *entry.handwriting.elsewhere)
    return short_digest(ascii(facts).encode(), 8)


def short_digest(data: bytes, digits: int) -> str:
    """The first hexadecimal digits of the data's SHA-256."""
    import hashlib  # slow to load, and one sheet with no decisions needs none

    return hashlib.sha256(data).hexdigest()[:digits]


def marks_given(typed: str, most: float) -> float:
    """The unrounded value of `1.5`, `1,5`, `1½`, or `1.5/2` where `most` is 2.

    `1/3` is a third where it cannot mean anything else: `most` is 1, or a third. Raises `Unreadable` for other text,
    and for more than `most`.
    """
    plain = re.sub(_VULGAR, lambda found: str(int(found[1] or 0) + unicodedata.numeric(found[2])), typed)
    if not (found := re.fullmatch(_MARKS, unicodedata.normalize("NFKC", plain))):
        raise Unreadable(f"{quoted(typed)} is not a mark from 0 to {marks_text(most)}")
    marks, *stated = [float(number.replace(",", ".")) for number in found.groups() if number]
    if stated and marks_text(stated[0]) != marks_text(most):
        if not stated[0] or most not in (1, exact_marks(marks / stated[0])):
            raise Unreadable(
                f"{quoted(typed)} is not a mark from 0 to {marks_text(most)}. Write a fraction of a mark as a decimal"
            )
        marks = exact_marks(marks / stated[0])
    if marks == float(marks_text(most)):  # full marks as they are printed, such as 0.33 for a third
        return most
    if marks > most:
        raise Unreadable(f"{marks:g} marks are more than the {marks_text(most)} that it is worth")
    return exact_marks(marks)


def point_marks(part: Part) -> list[float]:
    """What each point of a part's rubric is worth."""
    weights = part.answer.rubric_marks or [1] * len(part.answer.rubric)
    return [part.marks * weight / sum(weights) for weight in weights]


def points_made(typed: str, part: Part) -> set[int]:
    """Positions in the rubric, from `1 3`, `all` or `none`. Raises `Unreadable` for anything else."""
    numbers = [str(number) for number in range(1, len(part.answer.rubric) + 1)]
    words = set(re.findall(r"[^\s,;+\[\]]+", typed.lower())) - {"and"}
    words = {"all": set(numbers), "none": set(), "0": set()}.get(typed.lower(), words)
    if not numbers or not words <= set(numbers):
        allowed = f"numbers from 1 to {len(numbers)}, or none" if numbers else "left empty, as there is no rubric"
        raise Unreadable(f"points must be {allowed}")
    return {int(word) - 1 for word in words}


def marks_ruled(ruling: Ruling, part: Part) -> float | None:
    """Its `marks`, or else those of its rubric points, or None if it has neither. Raises `Unreadable`."""
    made = points_made(ruling.points, part) if ruling.points else None
    if ruling.marks:
        return marks_given(ruling.marks, part.marks)
    if made is None:
        return None
    worth = ruling.point_worth or point_marks(part)
    return min(part.marks, exact_marks(sum(worth[position] for position in made)))


def _adjusted(marks: float | None, ruling: Ruling, result: PartResult) -> float | None:
    """With its comments' marks. An answer that has no mark yet starts from full marks if any of them deducts."""
    if not ruling.adjustments:
        return marks
    if marks is None and result.verdict == "review":
        marks = result.marks if min(ruling.adjustments) < 0 else 0
    start = result.score if marks is None else marks
    return max(min(0, start), min(result.marks, exact_marks(start + sum(ruling.adjustments))))


def refusal(ruling: Ruling, part: Part) -> str:
    """Why a ruling cannot be applied, or nothing if it can."""
    try:
        marks_ruled(ruling, part)
    except Unreadable as error:
        return ruling.fault or error.reason
    try:
        if ruling.read_as:
            part.answer.read(ruling.read_as)
    except NotAnAnswer:
        pass
    except Unreadable as error:
        return ruling.fault or f"read_as must be {part.answer.form()}: {error}"
    return ruling.fault


def standing(rulings: Sequence[Ruling], part: Part, entry: TypedAnswer | None) -> list[Ruling]:
    """Those that were made on this answer and this key."""
    now = basis(part, entry) if rulings else ""
    return [ruling for ruling in rulings if ruling.basis == now]


def entries_as_read(paper: Paper, entries: Mapping[str, TypedAnswer], decided: Decided) -> dict[str, TypedAnswer]:
    """The entries with markers' readings in place of what was typed, so that later parts can follow from them."""
    read = dict(entries)
    for part in paper.parts if decided.rulings else ():
        for ruling in reversed(standing(decided.rulings.get(part.label, ()), part, entries.get(part.label))):
            if (ruling.read_as or ruling.is_blank) and not refusal(ruling, part):
                read[part.label] = TypedAnswer(ruling.read_as, 0)
    return read


def mark_decided(
    paper: Paper,
    entries: Mapping[str, TypedAnswer],
    scheme: Scheme,
    student: str | None,
    decided: Decided,
    mark: AutomaticMarking = mark_unless_guessed_wrong,
) -> SheetResult:
    """The final marks of a sheet. With nothing decided, they are those of `mark`, which a caller may cache."""
    results = _decided_parts(paper, entries, scheme, decided, mark)
    for question in paper.questions:
        is_decided = any(part.label in decided.rulings or part.label in decided.extras for part in question.parts)
        for former in question.former if is_decided else ():
            questions = tuple(former.question if other is question else other for other in paper.questions)
            before = _decided_parts(replace(paper, questions=questions), entries, former.scheme, decided, mark)
            results |= {part.label: _kept(results[part.label], before[part.label]) for part in question.parts}
    parts = (_dropped(result) if label in decided.dropped else result for label, result in results.items())
    return sheet_result(paper, student, parts, decided.bonus)


def mark_all_decided(
    sheets: Sequence[tuple[Paper, Mapping[str, TypedAnswer], str | None, Decided]], scheme: Scheme
) -> list[SheetResult]:
    """`mark_decided` for each paper, with its entries, student and decisions. Marking many together is quicker."""
    read = [(paper, entries_as_read(paper, entries, decided)) for paper, entries, _, decided in sheets]
    return [
        mark_decided(paper, entries, scheme, student, decided, partial(_unless_marked, paper, result))
        for (paper, entries, student, decided), result in zip(sheets, mark_papers(read, scheme), strict=True)
    ]


def _unless_marked(
    marked: Paper, result: SheetResult, paper: Paper, entries: Mapping[str, TypedAnswer], scheme: Scheme
) -> SheetResult:
    """Another paper than the one that has its `result` holds a former key."""
    if paper is marked:
        return with_guesses_held(result, paper, entries, scheme)
    return mark_unless_guessed_wrong(paper, entries, scheme)


def _decided_parts(
    paper: Paper, entries: Mapping[str, TypedAnswer], scheme: Scheme, decided: Decided, mark: AutomaticMarking
) -> dict[str, PartResult]:
    automatic = mark(paper, entries_as_read(paper, entries, decided), scheme)
    results = {}
    asked = ((question, part) for question in paper.questions for part in question.parts)
    for (question, part), result in zip(asked, automatic.parts, strict=True):
        if any(_is_extra(extra, question, part, result) for extra in decided.extras.get(part.label, ())):
            result = replace(_scored(result, part.marks), feedback=_ACCEPTED)
        if result.verdict == "blank" and decided.unread:
            result = _waiting(result, f"it is blank, but the answer may be in {', '.join(decided.unread[:3])}")
        if rulings := decided.rulings.get(part.label):
            result = _ruled(result, part, entries.get(part.label), rulings)
        results[part.label] = result
    return results


def _kept(now: PartResult, before: PartResult) -> PartResult:
    """What people decided under a key that was replaced with a promise to lower no mark is the least it earns."""
    if before.verdict == "review" or before.score <= now.score:
        return now
    if now.verdict == "review" and before.score < before.marks:
        reason = f"{now.reason}; it keeps at least its {marks_text(before.score)} of {marks_text(before.marks)}"
        return replace(now, score=before.score, reason=reason, comment=now.comment or before.comment)
    return replace(before, feedback=KEPT, comment=now.comment or before.comment)


def _is_extra(extra: Extra, question: Question, part: Part, result: PartResult) -> bool:
    if result.verdict in ("correct", "blank"):
        return False
    if extra.mistake:
        return result.mistake == extra.mistake
    if result.verdict == "review" and result.read_as is None:
        return False
    answer = part.answer
    try:
        return answer.rekeyed(answer.read(extra.answer).value).accepts(read_answer(question, part, result.typed).value)
    except Unreadable:
        return False


def _ruled(result: PartResult, part: Part, entry: TypedAnswer | None, rulings: Sequence[Ruling]) -> PartResult:
    current = standing(rulings, part, entry)
    comment = next((ruling.comment for ruling in current if ruling.comment), "")
    result = replace(result, typed=entry.text if entry else "", comment=comment)
    deciding = next((ruling for ruling in current if ruling.settles), None)
    if deciding is None:
        is_stale = any(ruling.settles for ruling in rulings)
        return _waiting(result, "the answer or the key has changed since a marker decided this") if is_stale else result
    if fault := refusal(deciding, part):
        return _waiting(result, fault)
    if deciding.is_blank:
        result = replace(result, verdict="blank", reason="")
    if (marks := _adjusted(marks_ruled(deciding, part), deciding, result)) is None:
        return result
    scored = _scored(result, marks)
    if scored is result or marks == part.marks:
        return scored
    return replace(scored, feedback=" ".join(filter(None, (scored.feedback, _markers_reason(deciding, part, marks)))))


def _markers_reason(ruling: Ruling, part: Part, marks: float) -> str:
    reason = f"A marker gave this {marks_text(marks)} out of {marks_text(part.marks)}."
    made = points_made(ruling.points, part) if ruling.points else set(range(len(part.answer.rubric)))
    missed = [f"- {point}" for position, point in enumerate(part.answer.rubric) if position not in made]
    return "\n\n".join([f"{reason} It does not make these points:", "\n".join(missed)]) if missed else reason


def _waiting(result: PartResult, reason: str) -> PartResult:
    return replace(result, verdict="review", score=0, mistake=None, slip=None, feedback="", reason=reason)


def _scored(result: PartResult, score: float) -> PartResult:
    if result.verdict != "review" and score == result.score and result.verdict != "blank":
        return result
    if score == result.marks:
        return replace(result, verdict="correct", score=score, mistake=None, slip=None, feedback="", reason="")
    verdict: Verdict = "partial" if score else "wrong"
    return replace(
        result,
        verdict=verdict,
        score=score,
        reason="",
        feedback=result.feedback if result.mistake or result.slip else "",
    )


def _dropped(result: PartResult) -> PartResult:
    verdict = "blank" if result.verdict == "review" else result.verdict
    return replace(
        result, verdict=verdict, score=0, marks=0, reason="", feedback="This part was dropped, and does not count."
    )

"""Everything that people have decided about a class, and what of it bears on each script."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, Protocol

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from qgen.answers.candidates import Unreadable
from qgen.engine.key.record import Paper, Part
from qgen.errors import Place, QgenError, suggestion
from qgen.grading.bank_order import parts_by_name, parts_named
from qgen.grading.decisions import (
    Decided,
    Extra,
    Ruling,
    basis,
    marks_given,
    marks_ruled,
    points_made,
    refusal,
    short_digest,
)
from qgen.grading.results import Problem, SheetResult
from qgen.scores import exact_marks, marks_text
from qgen.workflows.intake.attribution import CountedFile
from qgen.workflows.intake.scans.page_rulings import PageRulings
from qgen.workflows.intake.scripts import Script

if TYPE_CHECKING:
    from qgen.workflows.marking.late_penalty import LateRule


class LiveRulings(Protocol):
    """Rulings that are worked out when asked for, because what they share can change."""

    def about(self, student: str, paper: Paper) -> Iterator[Ruling]: ...

    def point_worth(self, name: str, part: Part) -> tuple[float, ...] | None: ...


class Decisions(Struct):
    """The one store of decisions. `decisions.yaml`, the review files, spreadsheets and `qgen mark` all fill it."""

    counts: dict[str, CountedFile] = {}
    absent: dict[str, Place] = {}
    """By student, the line that says so."""
    dropped: dict[str, frozenset[str]] = {}
    """Labels, by paper."""
    excused: dict[str, list[tuple[str, Place]]] = {}
    """By student, the names of the questions and parts that are dropped for them alone."""
    late_rule: "LateRule | None" = None
    delays: dict[str, timedelta] = {}
    extras: dict[str, dict[str, list[Extra]]] = {}
    """By paper, and then by label."""
    bonus: dict[str, float] = {}
    class_bonus: float = 0
    overrides: dict[str, list[Ruling]] = {}
    """By student. They are typed with no basis."""
    reviews: dict[str, list[Ruling]] = {}
    desk: LiveRulings | None = None
    scans: PageRulings = field(default_factory=PageRulings)
    problems: list[Problem] = []
    decided_on: dict[str, str] = {}
    """The basis of each override and spreadsheet mark when it was first met. `about` adds the new ones."""
    last_seen: Mapping[str, Mapping[str, str]] = {}
    """Each student's bases in the last results, which is what the author of a new override had before them."""

    def about(self, script: Script) -> Decided:
        """What bears on one script. Raises `QgenError` for a decision about a part that its paper lacks."""
        parts = {part.label: part for part in script.paper.parts}
        rulings = defaultdict(list)
        typed = {ruling.label: ruling for ruling in self._typed_marks(script, parts)}
        claims = self._claims(script, typed)
        typed = {label: ruling for label, ruling in typed.items() if ruling in claims}
        markers = _agreed([ruling for ruling in claims if ruling is not typed.get(ruling.label)], parts)
        joined = (_beside(ruling, typed.get(ruling.label), parts) for ruling in markers)
        for ruling in (*self._overrides(script, parts), *joined, *typed.values()):
            rulings[ruling.label].append(self._with_worth(ruling, script.paper))
        code = script.paper.code
        dropped = self.dropped.get(code, frozenset()).union(self._excused(script))
        bonus = exact_marks(self.class_bonus + self.bonus.get(script.id, 0))
        return Decided(dict(rulings), self.extras.get(code, {}), dropped, bonus, script.submission.unread)

    def claims(self, script: Script) -> list[Ruling]:
        """Each marker's own word on a script, before any two are compared: the desk's, review files', spreadsheets'."""
        parts = {part.label: part for part in script.paper.parts}
        return self._claims(script, {ruling.label: ruling for ruling in self._typed_marks(script, parts)})

    def digest(self, script: Script, decided: Decided) -> str:
        """Changes when anything decided about the script does, but not when the folder moves."""
        nowhere = Place("")
        rulings = (ruling for listed in decided.rulings.values() for ruling in listed)
        said = [replace(one, place=nowhere, fault=one.fault and "?") for one in rulings if one.settles or one.comment]
        extras = {label: [(one.answer, one.mistake) for one in listed] for label, listed in decided.extras.items()}
        lateness = repr((self.late_rule, self.delays[script.id])) if script.id in self.delays else ""
        facts = (said, extras, sorted(decided.dropped), decided.bonus, lateness)
        return short_digest(msgspec.json.encode(facts), 16)

    def intake_digest(self) -> str:
        """Changes with the decisions on which submissions and pages count."""
        pages = sorted((page, ruling.student, ruling.number) for page, ruling in self.scans.pages.items())
        lost = sorted((student, sorted(numbers)) for student, numbers in self.scans.lost.items())
        counts = sorted((student, chosen[0]) for student, chosen in self.counts.items())
        said = (pages, lost, counts, sorted(self.absent))
        return short_digest(ascii(said).encode(), 16) if any(said) else ""

    def with_late_penalty(self, student: str, result: SheetResult) -> SheetResult:
        """The result, less what the student's lateness costs. The penalty is part of its bonus."""
        if self.late_rule is None or student not in self.delays:
            return result
        penalty, reason = self.late_rule.penalty(self.delays[student], result.total)
        return replace(result, bonus=exact_marks(result.bonus - penalty), bonus_reason=reason)

    def _claims(self, script: Script, typed: Mapping[str, Ruling]) -> list[Ruling]:
        at_desk = list(self.desk.about(script.id, script.paper)) if self.desk else []
        set_aside = {(one.label, one.basis, other) for one in at_desk for other in one.overrules}
        written = [*self.reviews.get(script.id, ()), *typed.values()]
        return at_desk + [one for one in written if (one.label, one.basis, one.fingerprint) not in set_aside]

    def _with_worth(self, ruling: Ruling, paper: Paper) -> Ruling:
        if not (self.desk and ruling.points):
            return ruling
        name, part = next(
            (name, part) for name, (_, part) in parts_by_name(paper).items() if part.label == ruling.label
        )
        if (worth := self.desk.point_worth(name, part)) is None:
            return ruling.disputed("two markers gave a rubric point different marks; choose in `qgen mark`")
        return replace(ruling, point_worth=worth)

    def _excused(self, script: Script) -> Iterator[str]:
        for name, place in self.excused.get(script.id, ()):
            if not (parts := parts_named(script.paper, name)):
                labels = [part.label for part in script.paper.parts]
                raise QgenError(f"The paper of {script.id} has no part {name}.{suggestion(name, labels)}", place)
            yield from (part.label for part in parts)

    def _overrides(self, script: Script, parts: Mapping[str, Part]) -> Iterator[Ruling]:
        for ruling in self.overrides.get(script.id, ()):
            if (part := parts.get(ruling.label)) is None:
                message = f"The paper of {script.id} has no part {ruling.label}.{suggestion(ruling.label, parts)}"
                raise QgenError(message, ruling.place)
            seen = self.last_seen.get(script.id, {}).get(part.label)
            yield self._based("override", ruling, seen or basis(part, script.submission.sheet.entries.get(part.label)))

    def _typed_marks(self, script: Script, parts: Mapping[str, Part]) -> Iterator[Ruling]:
        submission, shares = script.submission, dict(_question_shares(script))
        for label, part in parts.items() if submission.marks else ():
            now = basis(part, submission.sheet.entries.get(label))
            if share := shares.get(label):
                yield self._based("typed", share, now)
            elif cell := submission.marks.get(label):
                place = submission.mark_place(label)
                yield self._based("typed", Ruling(script.id, label, place, marks=cell.text, fault=cell.problem), now)
            elif submission.is_marks_only:
                yield Ruling(script.id, label, submission.place, now, fault="its cell is empty; type 0 for no marks")

    def _based(self, source: str, ruling: Ruling, first_seen: str) -> Ruling:
        name = " | ".join(
            (source, ruling.student, ruling.label, ruling.marks, ruling.read_as, *filter(None, [ruling.points]))
        )
        return replace(ruling, basis=self.decided_on.setdefault(name, first_seen))


def _question_shares(script: Script) -> Iterator[tuple[str, Ruling]]:
    """A whole question's mark, shared in proportion among those of its parts that have no mark of their own."""
    submission = script.submission
    for name, cell in submission.marks.items():
        parts = parts_named(script.paper, name) if name[-1].isdigit() else []
        rest = [part for part in parts if part.label not in submission.marks]
        most, room = (exact_marks(sum(part.marks for part in some)) for some in (parts, rest))
        try:
            given = marks_given(cell.text, most)
            own = (marks_given(submission.marks[p.label].text, p.marks) for p in parts if p not in rest)
            left, fault = exact_marks(given - sum(own)), cell.problem
            if not 0 <= left <= room:
                raise Unreadable("its parts' marks do not add up to it")
        except Unreadable as error:
            given, left, fault = 0, 0, f"under {name}, {cell.problem or error.reason}"
        whole = f"The question was marked as a whole: {marks_text(given)} out of {marks_text(most)}."
        for part in parts if fault else rest:
            marks = "" if fault else f"{left * part.marks / (room or 1):.15f}".rstrip("0").rstrip(".")
            comment = whole if len(rest) > 1 and not fault else ""
            yield part.label, Ruling(script.id, part.label, submission.mark_place(name), "", marks, "", comment, fault)


def _disagree(first: Ruling, second: Ruling, part: Part) -> bool:
    """Whether two markers' rulings on one answer both bear on its mark, and say different things."""

    def verdict(ruling: Ruling) -> tuple[object, ...]:
        reading = ruling.read_as, ruling.is_blank
        if refusal(ruling, part):
            return reading, ruling.marks, ruling.points
        points = points_made(ruling.points, part) if first.points and second.points else None
        return reading, marks_ruled(ruling, part), points, ruling.adjustments and (ruling.adjustments, ruling.comment)

    return first.settles and second.settles and verdict(first) != verdict(second)


def _agreed(rulings: Sequence[Ruling], parts: Mapping[str, Part]) -> list[Ruling]:
    """One ruling for each version of an answer, with everyone's comments. Where two disagree, neither counts."""
    agreed: dict[tuple[str, str], Ruling] = {}
    for ruling in (ruling for ruling in rulings if ruling.label in parts):
        earlier = agreed.setdefault(key := (ruling.label, ruling.basis), ruling)
        if earlier is not ruling and _disagree(earlier, ruling, parts[ruling.label]):
            agreed[key] = earlier.disputed(f"{ruling.place} marks it differently; keep one")
        elif earlier is not ruling:
            is_new = ruling.comment not in earlier.comment
            comment = f"{earlier.comment}\n{ruling.comment}".strip() if is_new else earlier.comment
            agreed[key] = replace(earlier if earlier.settles else ruling, comment=comment)
    return list(agreed.values())


def _beside(review: Ruling, typed: Ruling | None, parts: Mapping[str, Part]) -> Ruling:
    """A spreadsheet's mark joins a marker's reading. Where the two give different marks, neither counts."""
    if typed is None or typed.basis != review.basis or not review.settles:
        return review
    part = parts[review.label]
    if refusal(typed, part) or refusal(review, part):
        return review
    if not (review.marks or review.points or review.adjustments):
        return replace(review, marks=typed.marks)
    if not review.adjustments and marks_ruled(typed, part) == marks_ruled(review, part):
        return review
    return review.disputed(f"{typed.place} marks it differently; keep one")

"""`decisions.yaml`, which the instructor edits. qgen writes it once, and from then on only reads it."""

import re
from collections.abc import Iterator
from pathlib import Path

from qgen.answers.candidates import Unreadable
from qgen.authoring.yaml_nodes import MAX_FILE_BYTES, Fields, Items, Node, Source, parse_yaml
from qgen.engine.key.record import Exam, Paper, Part
from qgen.errors import Place, QgenError, suggestion
from qgen.grading.bank_order import in_bank_order, parts_by_name, parts_named
from qgen.grading.decisions import Extra, Ruling
from qgen.scores import marks_text
from qgen.text_decoding import decode_text
from qgen.workflows.intake.attribution import CountedFile, plain_code
from qgen.workflows.intake.scans.page_rulings import PageRuling
from qgen.workflows.intake.student_lookup import StudentIndex
from qgen.workflows.marking.decision_store import Decisions
from qgen.workflows.marking.late_penalty import read_delay, read_late_rule

FORMAT = "1"
BLANK = f"""\
# Your decisions about this exam. Edit this file and grade again; qgen never changes it.
# To use an example, remove the `# ` before it.
format: {FORMAT}

# Which submission counts, for a student with two or with one that is in doubt.
counts:
#   s1024: s1024 (1).yaml

# Students who did not sit the exam. They get no mark, and are no longer reported as missing.
absent:
#   - s1031

# Questions or parts that count for nobody, numbered as in gradebook.csv, or that one student is excused from.
drop:
#   - Q3
#   - Q4b
#   - student: s1024
#     part: Q1a

# More answers that earn full marks. Where papers differ, say which paper the answer is written for.
accept:
#   - part: Q2a
#     answer: forget gate
#   - part: Q5a
#     paper: 7F3K-9Q2M
#     answer: C
#   - part: Q1a
#     mistake: biases_left_out

# One student's part, labelled as on their own paper. Give `marks`, or `read_as` for qgen to mark, or both.
overrides:
#   - student: s1024
#     part: 2b
#     marks: 1.5
#     comment: Allowed on appeal.

# Marks added to a total. A penalty is negative.
bonus:
#   everyone: 1
#   s1024: -2

# A penalty for late work, and who was how late. A day that has begun counts in full.
late:
#   penalty: 10% per day
#   at_most: 50%
#   students:
#     s1024: 1 day 3 hours

# Scanned pages that wait for a person: a page of a student's paper, their extra work, or nothing to mark.
pages:
#   3fa9c2e1b0-17: s1024 page 3
#   3fa9c2e1b0-18: s1024
#   3fa9c2e1b0-19: discard

# Pages of a student's paper that will never be scanned. Their parts wait for review.
lost_pages:
#   s1024: 3, 4
"""
_SECTIONS = ("format", "counts", "absent", "drop", "accept", "overrides", "bonus", "late", "pages", "lost_pages")


def read_decisions(path: Path, exam: Exam, known: set[str]) -> Decisions:
    """The file's decisions. Raises `QgenError` with the line of the first fault.

    `known` holds the ids that earlier results gave to sheets, for an exam with no roster.
    """
    with path.open("rb") as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES or (text := decode_text(data)) is None:
        raise QgenError(f"This must be plain text of at most {MAX_FILE_BYTES:,} bytes.", Place(str(path)))
    if not re.search(r"^[^#\n]*\w", text, re.MULTILINE):
        return Decisions()
    return _DecisionsReader(exam, known).read(parse_yaml(text, str(path)))


def _text(node: Node) -> Source:
    if not isinstance(node, Source):
        raise QgenError("Put this value in single quotes, on one line.", node.place)
    return node


def _listed(node: Node | None) -> list[Node]:
    return node if isinstance(node, Items) else [node] if node else []


def _pairs(node: Node | None) -> Iterator[tuple[Source, Node]]:
    for item in _listed(node):
        if not isinstance(item, Fields):
            raise QgenError("Write this as `name: value`, with a space after the colon.", item.place)
        yield from item.items()


def _fields(node: Node, allowed: tuple[str, ...], required: tuple[str, ...] = ()) -> dict[str, Node]:
    fields = {}
    for key, value in _pairs(node):
        if key.lower() not in allowed:
            raise QgenError(f"`{key}` means nothing here.{suggestion(key, allowed)}", key.place)
        fields[key.lower()] = value
    if lacking := [name for name in required if not fields.get(name)]:
        raise QgenError(f"This entry needs `{lacking[0]}:`.", node.place)
    return fields


def _words(node: Node, allowed: tuple[str, ...], required: tuple[str, ...]) -> dict[str, str]:
    """An entry's values as text. A vector may stand in brackets, as it does on a sheet."""

    def written(value: Node) -> str:
        if isinstance(value, Items):
            return f"[{', '.join(map(written, value))}]"
        return f"{_text(value)} {_text(value).cut_off}".strip()

    return dict.fromkeys(allowed, "") | {key: written(value) for key, value in _fields(node, allowed, required).items()}


class _DecisionsReader:
    def __init__(self, exam: Exam, known: set[str]) -> None:
        self._exam, self._known, self._students = exam, known, StudentIndex(exam.students)
        self._decisions = Decisions()

    def read(self, node: Node) -> Decisions:
        sections, decisions = _fields(node, _SECTIONS), self._decisions
        if (version := sections.get("format")) and version != FORMAT:
            raise QgenError(f"This qgen reads decisions of format {FORMAT} only.", version.place)
        for student, file in _pairs(sections.get("counts")):
            # With no roster, a student who has two submissions is in no results yet.
            student_id = self._student(student, student.place) if self._exam.students else str(student)
            decisions.counts[student_id] = CountedFile(str(_text(file)), file.place)
        for item in _listed(sections.get("absent")):
            typed = _text(item)
            decisions.absent[self._student(typed, item.place) if self._exam.students else str(typed)] = item.place
        for item in _listed(sections.get("drop")):
            self._drop(item)
        for item in _listed(sections.get("accept")):
            self._accept(item)
        for item in _listed(sections.get("overrides")):
            self._override(item)
        for student, amount in _pairs(sections.get("bonus")):
            self._bonus(student, _text(amount))
        if late := sections.get("late"):
            self._late(late)
        for page, ruling in _pairs(sections.get("pages")):
            decisions.scans.pages[page.lower()] = self._page_ruling(_text(ruling))
        for student, numbers in _pairs(sections.get("lost_pages")):
            typed_numbers = " ".join(map(_text, _listed(numbers)))
            if not re.fullmatch(r"(?i)(?:pages? *)?\d{1,4}(?:(?:[ ,;]|and)+\d{1,4})*", typed_numbers):
                raise QgenError("Give the pages' numbers, as `3, 4`.", student.place)
            lost = decisions.scans.lost.setdefault(self._student(student, student.place), set())
            lost.update(map(int, re.findall(r"\d+", typed_numbers)))
        return decisions

    def _page_ruling(self, typed: Source) -> PageRuling:
        if typed.lower() == "discard":
            return PageRuling(typed.place)
        if numbered := re.fullmatch(r"(?i)(.+?),? +(?:page|p\.?) *(\d{1,4})", typed):
            return PageRuling(typed.place, self._student(numbered[1], typed.place), int(numbered[2]))
        return PageRuling(typed.place, self._student(typed, typed.place))

    def _drop(self, node: Node) -> None:
        decisions = self._decisions
        if isinstance(node, Fields):
            fields = _fields(node, ("student", "part"), ("student", "part"))
            excused = decisions.excused.setdefault(self._student(_text(fields["student"]), node.place), [])
            excused += ((str(_text(name)), name.place) for name in _listed(fields["part"]))
            return
        for paper, part in self._parts(_text(node), node.place):
            decisions.dropped[paper.code] = decisions.dropped.get(paper.code, frozenset()) | {part.label}

    def _late(self, node: Node) -> None:
        fields = _fields(node, ("penalty", "at_most", "due", "students"), ("penalty",))
        penalty, at_most, due = (
            str(_text(fields[name])) if fields.get(name) else "" for name in ("penalty", "at_most", "due")
        )
        self._decisions.late_rule = read_late_rule(penalty, at_most, fields["penalty"].place)
        for student, delay in _pairs(fields.get("students")):
            self._decisions.delays[self._student(student, student.place)] = read_delay(_text(delay), due, delay.place)

    def _student(self, typed: str, place: Place) -> str:
        if student := self._students.find(typed):
            return student.id
        if self._exam.students or typed not in self._known:
            raise QgenError(
                f"There is no student {typed}.{suggestion(typed, self._students.by_id or self._known)}", place
            )
        return str(typed)

    def _parts(self, typed: str, place: Place) -> list[tuple[Paper, Part]]:
        """A question's parts, or one part, on every paper."""
        papers, name = self._exam.papers, "Q" + typed.lower().replace(" ", "").removeprefix("q")
        if typed[:1] not in "Qq" and any(tuple(in_bank_order(paper)) != paper.questions for paper in papers):
            raise QgenError(f"The papers are shuffled, so use the numbers of gradebook.csv, such as {name}.", place)
        found = [(paper, part) for paper in papers for part in parts_named(paper, name)]
        if not found:
            raise QgenError(f"The exam has no {name}.{suggestion(name, parts_by_name(papers[0]))}", place)
        return found

    def _accept(self, node: Node) -> None:
        fields = _words(node, ("part", "answer", "mistake", "paper"), ("part",))
        found, place = self._parts(fields["part"], node.place), node.place
        if bool(fields["answer"]) == bool(fields["mistake"]):
            raise QgenError("Give either `answer:` or `mistake:`.", place)
        named = [pair for pair in found if plain_code(fields["paper"]) in ("", plain_code(pair[0].code))]
        if not named:
            raise QgenError(f"The exam has no paper {fields['paper']}.", place)
        if fields["mistake"]:
            questions = (q for paper, part in named for q in paper.questions if part in q.parts)
            keys = (key for question in questions for key in (question, *(old.question for old in question.former)))
            mistakes = {mistake.name for question in keys for mistake in question.graph.mistakes}
            if (mistake := fields["mistake"]) not in mistakes:
                raise QgenError(f"This question has no mistake `{mistake}`.{suggestion(mistake, mistakes)}", place)
            extras = [(paper, part, Extra(place, mistake=mistake)) for paper, part in named]
        else:
            extras = [(paper, part, Extra(place, text)) for paper, part, text in _same(fields, named, found, place)]
        for paper, part, extra in extras:
            self._decisions.extras.setdefault(paper.code, {}).setdefault(part.label, []).append(extra)

    def _override(self, node: Node) -> None:
        fields = _words(node, ("student", "part", "marks", "points", "read_as", "comment"), ("student", "part"))
        student, label = self._student(fields["student"], node.place), fields["part"].lower().replace(" ", "")
        if not (fields["marks"] or fields["points"] or fields["read_as"] or fields["comment"]):
            raise QgenError("This entry needs `marks:`, `read_as:` or `comment:`.", node.place)
        earlier = self._decisions.overrides.setdefault(student, [])
        if twin := next((ruling for ruling in earlier if ruling.label == label), None):
            raise QgenError(f"Line {twin.place.line} overrides part {label} of {student} too. Keep one.", node.place)
        marks, read_as, comment, points = (fields[name] for name in ("marks", "read_as", "comment", "points"))
        earlier.append(Ruling(student, label, node.place, "", marks, read_as, comment, points=points))

    def _bonus(self, student: Source, amount: Source) -> None:
        total = max(paper.marks for paper in self._exam.papers)
        is_number = re.fullmatch(r"[-+]?(?:\d{1,6}(?:[.,]\d*)?|\.\d+)", amount)
        if not is_number or abs(marks := float(amount.replace(",", "."))) > total:
            raise QgenError(
                f"A bonus is a number of marks from -{marks_text(total)} to {marks_text(total)}.", amount.place
            )
        if student.lower() == "everyone":
            self._decisions.class_bonus = marks
        else:
            self._decisions.bonus[self._student(student, student.place)] = marks


def _same(
    fields: dict[str, str], named: list[tuple[Paper, Part]], found: list[tuple[Paper, Part]], place: Place
) -> Iterator[tuple[Paper, Part, str]]:
    """An extra answer as it is typed on each paper where it means the same."""
    model, typed = named[0][1].answer, fields["answer"]
    if len({paper.code for paper, _ in named}) < len(named):
        raise QgenError(f"Name one part, such as {fields['part']}a.", place)
    if any(part.answer != model for _, part in named):
        raise QgenError("This part differs between papers. Add `paper: CODE`, to say which one you mean.", place)
    if model.is_prose:
        raise QgenError("A person marks this part, so it has no accepted answers.", place)
    try:
        value = model.read(typed).value
    except Unreadable as error:
        raise QgenError(f"The answer must be {model.form()}: {error}.", place) from None
    yield from ((paper, part, typed) for paper, part in named)
    if fields["paper"] and any(_listing(named[0][1])):
        for paper, part in found:
            if _listing(part) == _listing(named[0][1]) and _asked(paper, part) == _asked(*named[0]):
                yield paper, part, part.answer.rekeyed(value).typed()


def _listing(part: Part) -> list[set[tuple[str, str]]]:
    """The options and items, in any order."""
    return [{(one.key, one.text) for one in listed} for listed in (part.answer.options, part.answer.items)]


def _asked(paper: Paper, part: Part) -> tuple[str, str]:
    return next(question.text for question in paper.questions if part in question.parts), part.ask

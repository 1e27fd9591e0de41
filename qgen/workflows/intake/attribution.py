"""Whose each submission is, and which one counts for each student."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from qgen.engine.key.record import Exam, Paper, Student
from qgen.errors import Place, QgenError, suggestion
from qgen.grading.results import Problem
from qgen.workflows.intake.scripts import CHOOSE, Script, joined
from qgen.workflows.intake.student_lookup import FileNameIndex, StudentIndex, without_suffix
from qgen.workflows.intake.submission import Submission, Unusable


class CountedFile(NamedTuple):
    """The instructor's word on which submission counts: its path, or enough of the end of it."""

    file: str
    place: Place


class MatchedSubmissions(NamedTuple):
    """One script for each student whose work counts, and what became of all the rest."""

    scripts: list[Script]
    problems: list[Problem]
    held: set[str]
    """Students who seem to have handed something in, none of which counts yet."""
    unread: list[str]
    """Other files from students whose sheet counts, such as their working."""
    readable: list[Submission]
    """All that could be read, whether it counts or not."""


def plain_code(code: str) -> str:
    """A paper's code in capitals, without its hyphen or spaces."""
    return re.sub("[^A-Z0-9]", "", code.upper())


def described(student: Student) -> str:
    """A student's id for a message, with their name in brackets if they have one."""
    return f"{student.id} ({student.name})" if student.name else student.id


class SubmissionMatcher:
    """Matches submissions to the students and papers of one exam. `key` is its key's path, for messages."""

    def __init__(self, exam: Exam, key: str) -> None:
        self._exam, self._key = exam, key
        self._papers = {plain_code(paper.code): paper for paper in exam.papers}
        self._students, self._names = StudentIndex(exam.students), FileNameIndex(exam.students)
        self._named: dict[str, str] = {}
        self._sitters: dict[str, list[Student]] = defaultdict(list)
        for student in exam.students:
            self._sitters[student.paper].append(student)

    def match(self, found: Iterable[Submission | Unusable], choices: Mapping[str, CountedFile]) -> MatchedSubmissions:
        """`choices` is by student. Whatever cannot be matched is a problem in the result, and nothing is raised."""
        listed = list(found)
        submissions = [item for item in listed if isinstance(item, Submission)]
        unusable = [item for item in listed if isinstance(item, Unusable)]
        scripts, problems = self._chosen(submissions, choices)
        taken = {id(script.submission) for script in scripts.values()}
        claims: dict[str, list[Script]] = defaultdict(list)
        suspects: set[str] = set(choices)
        for submission in (submission for submission in submissions if id(submission) not in taken):
            try:
                script = self._script(submission)
                claims[script.id].append(script)
            except QgenError as error:
                unusable.append(Unusable.of(error, submission.names))
                claimed = self._students.find(submission.sheet.student or "")
                suspects |= {claimed.id} if claimed else set()
        for student, rivals in claims.items():
            if student in choices and student not in scripts:
                continue
            try:
                scripts[student] = joined(rivals, scripts.get(student))
            except QgenError as error:
                scripts.pop(student, None)
                suspects.add(student)
                problems.append(Problem.of(error))
        listed_only, sent = [], []
        for item in unusable:
            senders = {item.student} if item.student else self._senders(item.names)
            suspects |= senders
            sent.append((item, senders))
            if len(senders) == 1 and senders <= scripts.keys() and (item.is_other_file or senders <= choices.keys()):
                listed_only.append(item.place.file)
            else:
                problems.append(Problem.at(item.place, item.message))
        # Somebody who practises alone has nobody to look at their other files.
        if self._exam.students or len(scripts) > 1:
            from qgen.workflows.intake.unread import set_against_unread

            scripts, held = set_against_unread(scripts, sent, choices)
            suspects |= held.keys()
            problems += held.values()
        ordered = [scripts[student] for student in self._students.by_id or scripts if student in scripts]
        return MatchedSubmissions(ordered, problems, suspects - scripts.keys(), listed_only, submissions)

    def missing(self, matched: MatchedSubmissions, absent: Collection[str], where: str) -> list[Problem]:
        """Students with nothing that counts, who are not known to be absent."""
        counted = {script.id for script in matched.scripts}
        return [
            Problem(where, f"Nothing counts yet for {described(student)}: see the problem with their file.")
            if student.id in matched.held
            else Problem(where, f"Missing: there is no submission from {described(student)}.")
            for student in self._exam.students
            if student.id not in counted and student.id not in absent
        ]

    def _senders(self, names: tuple[str, ...]) -> set[str]:
        """By the outermost name, which an LMS wrote if there is one."""
        return next(iter(self._names.clues(names)), set())

    def _chosen(
        self, submissions: list[Submission], choices: Mapping[str, CountedFile]
    ) -> tuple[dict[str, Script], list[Problem]]:
        by_ending: dict[str, list[Submission]] = defaultdict(list)
        for submission in submissions if choices else ():
            pieces = _pieces(str(submission.place))
            for start in range(len(pieces)):
                by_ending["/".join(pieces[start:])].append(submission)
        scripts: dict[str, Script] = {}
        problems = []
        for student_id, (file, place) in choices.items():
            matches = by_ending["/".join(_pieces(file))]
            try:
                if len(matches) != 1:
                    count = "Several submissions are" if matches else "No readable submission is"
                    raise QgenError(f"{count} called {file}. Give its path as the list of problems does.", place)
                if other := next((s.id for s in scripts.values() if s.submission is matches[0]), None):
                    raise QgenError(f"{file} counts for {other} already.", place)
                student = self._students.by_id.get(student_id)
                paper = self._papers.get(plain_code(matches[0].sheet.paper or ""))
                own = self._papers[plain_code(student.paper)] if student else self._exam.papers[0]
                scripts[student_id] = Script(student_id, student, paper or own, matches[0])
            except QgenError as error:
                problems.append(Problem.of(error))
        return scripts, problems

    def _script(self, submission: Submission) -> Script:
        sheet = submission.sheet
        if not self._exam.students:
            is_unnamed_row = submission.row and not sheet.paper and len(self._papers) == 1
            paper = self._exam.papers[0] if is_unnamed_row else self._paper(submission)
            return Script(" ".join((sheet.student or self._name_of(submission)).split()), None, paper, submission)
        clues = self._names.clues(submission.names)
        student = self._student(submission, clues)
        paper = self._paper(submission) if sheet.paper else self._papers[plain_code(student.paper)]
        cure = f"It is not marked. To count it, name it {CHOOSE}."
        if paper.code != student.paper:
            sitters = self._sitters[paper.code]
            whose = f", which is {described(sitters[0])}'s" if len(sitters) == 1 else ""
            raise QgenError(
                f"This sheet is from {described(student)}, whose paper is {student.paper}, "
                f"but it answers paper {paper.code}{whose}. {cure}",
                Place(sheet.file, sheet.paper_line),
            )
        if other := next((clue for clue in clues if student.id not in clue), None):
            raise QgenError(
                f"This sheet is for {described(student)}, but its file or folder is named for "
                f"{described(self._students.by_id[min(other)])}. {cure}",
                submission.place,
            )
        return Script(student.id, student, paper, submission)

    def _name_of(self, submission: Submission) -> str:
        """For a sheet that names nobody. Two files never get the same name."""
        place = str(submission.place)
        name = f"row {submission.row}" if submission.row else without_suffix("/".join(submission.names))
        return name if self._named.setdefault(name, place) == place else place

    def _student(self, submission: Submission, clues: list[set[str]]) -> Student:
        if typed := submission.sheet.student:
            if student := self._students.find(typed):
                return student
            if submission.sheet.paper:
                self._paper(submission)  # a sheet from another exam is better told so
            message = f"The class has no student {typed[:40]}.{suggestion(typed[:40], self._students.by_id)}"
            raise QgenError(f"{message} Correct the id, or name this submission {CHOOSE}.", submission.place)
        if submission.row and not submission.sheet.paper:
            raise QgenError("This row names no student. Fill in the id, or delete the row.", submission.place)
        if submission.sheet.entries and not submission.sheet.paper and clues and len(clues[0]) == 1:
            return self._students.by_id[min(clues[0])]
        sitters = self._sitters[self._paper(submission).code]
        named = sitters if len(sitters) == 1 else [s for s in sitters if clues and s.id in clues[0]]
        if len(named) != 1:
            message = f"This sheet does not say whose it is. Add a line `student: ID`, or name it {CHOOSE}."
            raise QgenError(message, submission.place)
        return named[0]

    def _paper(self, submission: Submission) -> Paper:
        sheet = submission.sheet
        if not sheet.paper:
            cure = "Add a line `paper: CODE`, with the code that is printed on each page of the exam."
            place = Place(sheet.file, submission.row or 1)
            raise QgenError(f"This sheet does not say which paper it answers. {cure}", place)
        if (paper := self._papers.get(plain_code(sheet.paper))) is None:
            papers = self._exam.papers
            held = f"is the key to paper {papers[0].code}" if len(papers) == 1 else "has no such paper"
            raise QgenError(
                f"This sheet is for paper {sheet.paper[:40]}, but {self._key} {held}. "
                "Check the code, or name the right exam with --exam.",
                Place(sheet.file, sheet.paper_line),
            )
        return paper


def _pieces(path: str) -> list[str]:
    return [piece for piece in path.replace("\\", "/").split("/") if piece not in ("", ".")]

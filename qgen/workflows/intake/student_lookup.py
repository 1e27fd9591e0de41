"""Whom a typed id points to, or the names of files and folders as students, Canvas and Moodle write them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from qgen.engine.key.record import Student

_CANVAS = r"(?i)([^_\s]+?)_(?:late_)?(\d+)_(?:\d+_|(?=(?:text|link)\.html))(.*)"
"""`lastfirst_USER_ATTACHMENT_original.yaml`, or `lastfirst_USER_text.html`."""
_MOODLE = r"(.+?)_\d+_assignsubmission_[a-z]+_?(.*)"
"""`First Last_PARTICIPANT_assignsubmission_file`, as a folder or before the file's own name."""
_SUFFIXES = r"(?i)(?:\.(?:ya?ml|txt|zip|pdf|docx?|rtf|odt|pages|html?|jpe?g|png|heic))+$"
_COPY = r" ?\(\d+\)$|-\d\d?$"
_SHORTEST_WORD = 3
"""A shorter id, such as 2, counts only as a whole name, since `try 2` names nobody."""


def without_suffix(name: str) -> str:
    """A file's name without the known suffixes at its end: `s1.yaml.txt` gives `s1`, and `j.doe` stays."""
    return re.sub(_SUFFIXES, "", name)


def is_marked_late(names: Sequence[str]) -> bool:
    """Whether Canvas has put LATE into one of a submission's names."""
    return any(re.fullmatch(_CANVAS, name) and name.split("_")[1].lower() == "late" for name in names)


def _letters(name: str) -> str:
    if not name.isascii():
        from anyascii import anyascii

        name = anyascii(name)
    return re.sub("[^a-z0-9]", "", name.lower())


class StudentIndex:
    """Finds a student by an id as it was typed: in another case or with its leading zeros lost, or by their email."""

    def __init__(self, students: Iterable[Student]) -> None:
        self.by_id = {student.id: student for student in students}
        self._loosely: dict[str, list[Student]] = defaultdict(list)
        for student in self.by_id.values():
            self._loosely[student.id.casefold().lstrip("0")].append(student)
            if student.email and student.email.casefold() != student.id.casefold():
                self._loosely[student.email.casefold()].append(student)

    def find(self, typed: str) -> Student | None:
        near = self._loosely.get(typed.casefold().lstrip("0"), ())
        return self.by_id.get(typed) or (near[0] if len(near) == 1 else None)


class FileNameIndex:
    """Finds the students whom a path is named for."""

    def __init__(self, students: Sequence[Student]) -> None:
        self._students = students
        self._by_id: dict[str, set[str]] = defaultdict(set)
        for student in students:
            for text in (student.id, student.file):
                self._by_id[text.casefold()].add(student.id)

    @cached_property
    def _by_canvas_id(self) -> dict[str, set[str]]:
        return {student.canvas_id: {student.id} for student in self._students if student.canvas_id}

    @cached_property
    def _by_name(self) -> dict[str, set[str]]:
        """Each name from any of its words on, since the family name may stand first or last."""
        found = defaultdict(set)
        for student in self._students:
            words = student.name.replace(",", " ").split()
            for start in range(len(words)):
                found[_letters("".join(words[start:] + words[:start]))].add(student.id)
        return found

    def clues(self, names: Sequence[str]) -> list[set[str]]:
        """For each piece of the path that names anybody, the students whom it could mean."""
        last = len(names) - 1
        return [clue for at, name in enumerate(names) for clue in self._clues(name, at == last) if clue]

    def _clues(self, name: str, is_file: bool) -> Iterator[set[str] | None]:
        if whole := self._by_id.get(without_suffix(name).casefold()):
            yield whole
        elif moodle := re.fullmatch(_MOODLE, name):
            yield self._by_name.get(_letters(moodle[1]))
            yield from self._clues(moodle[2], is_file)
        elif canvas := re.fullmatch(_CANVAS, name):
            yield self._by_canvas_id.get(canvas[2]) or self._by_name.get(_letters(canvas[1]))
            yield from self._clues(canvas[3], is_file)
        elif is_file:  # a folder called `COMP 101` is not student 101's
            stem = re.sub(_COPY, "", without_suffix(name)).casefold()
            words = [word for word in re.split(r"[\W_]+", stem) if len(word) >= _SHORTEST_WORD]
            yield self._by_id.get(stem) or set().union(*(self._by_id.get(word, ()) for word in words))

"""Which key marks the paths that a user names. A key that a student could have handed in is never trusted."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from qgen.document.output_choices import OutputFormat
from qgen.engine.key.record import Exam
from qgen.errors import Place, QgenError
from qgen.workflows.folders import HANDOUT, KEY_FILE, MARKERS, SHEET_FILE, SOLUTIONS, key_above, key_in, open_key
from qgen.workflows.intake.gathering import holds_many, read_sheet

_FORMATS = get_args(OutputFormat)
_DISTRUSTED = "This key lies among the submissions, so it is not trusted."
_CURE = "Name the exam's folder with --exam."


class KeyedPaths(NamedTuple):
    """Paths to grade, with the key that marks them."""

    key: Path
    exam: Exam
    paths: list[Path]


def find_keys(paths: Sequence[Path], exam_folder: Path | None) -> tuple[list[KeyedPaths], list[QgenError]]:
    """Groups paths by the key in `exam_folder`, or else by the nearest key above each.

    Returns the groups, and an error for each path with no key to trust. Raises `QgenError` if a class has two keys.
    """
    if exam_folder:
        key = key_in(exam_folder)
        return [KeyedPaths(key, open_key(key), list(paths))], []
    opened, keys_over = cache(open_key), cache(_keys_over)
    found: dict[Path, KeyedPaths] = {}
    errors = []
    for path in paths:
        try:
            if not path.exists():
                raise QgenError("There is no such file or folder.", Place(str(path)))
            key, *further = keys_over(path if path.is_dir() else path.parent)
            for other in further:
                if holds_many(path) or opened(other).students:
                    raise _two_keys(key, other)
            if not _is_trusted(key, opened(key), path):
                raise QgenError(f"{_DISTRUSTED} {_CURE}", Place(str(key)))
            found.setdefault(key.resolve(), KeyedPaths(key, opened(key), [])).paths.append(path)
        except QgenError as error:
            errors.append(error)
    chosen = list(found.values())
    if len(chosen) > 1 and any(keyed.exam.students for keyed in chosen):
        raise _two_keys(chosen[0].key, chosen[1].key)
    return chosen, errors


def _is_trusted(key: Path, exam: Exam, path: Path) -> bool:
    """Whether a key that was found from `path` lies where no student can have put it."""
    home = key.parent
    if path.is_dir():
        return home != path or _is_exam_folder(home, exam)
    if not exam.students:
        # A class's sheet names its student, and a key of anyone's making can claim to have no class.
        return _has_solutions(home, exam) or holds_many(path) or not _names_a_student(path)
    return _has_solutions(home, exam) and (holds_many(path) or home != path.parent)


def _names_a_student(sheet: Path) -> bool:
    return bool(read_sheet(sheet).student)


def _has_solutions(folder: Path, exam: Exam) -> bool:
    if exam.students:
        return (folder / HANDOUT).is_dir() and any((folder / name).is_dir() for name in (SOLUTIONS, MARKERS))
    return any((folder / f"{stem}.{suffix}").exists() for stem in (SOLUTIONS, "exam") for suffix in _FORMATS)


def _is_exam_folder(folder: Path, exam: Exam) -> bool:
    """A student can hand in solutions too, but cannot clear the folder of the others' sheets."""
    handed_in = (file for file in folder.iterdir() if file.suffix.lower() in (".yaml", ".yml", ".zip"))
    return _has_solutions(folder, exam) and all(file.name == SHEET_FILE and not exam.students for file in handed_in)


def _keys_over(folder: Path) -> list[Path]:
    """The nearest key, and those further up that differ from it."""
    key = key_above(folder)
    further = (above / KEY_FILE for above in key.parent.resolve().parents)
    return [key, *(other for other in further if other.is_file() and other.read_bytes() != key.read_bytes())]


def _two_keys(key: Path, other: Path) -> QgenError:
    return QgenError(f"There is another key, {other}, and a class is marked against one. {_CURE}", Place(str(key)))

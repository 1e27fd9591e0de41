"""Finds and opens an exam's key."""

from pathlib import Path

from qgen.engine.key_format import decode_key
from qgen.engine.record import Exam
from qgen.errors import Place, QgenError

KEY_FILE = "key.json"


def key_in(exam: Path) -> Path:
    """The key that `--exam` names, by its folder or itself."""
    key = exam if exam.is_file() else exam / KEY_FILE
    if not key.is_file():
        raise QgenError(f"There is no {KEY_FILE} here. Name the folder that `qgen generate` made.", Place(str(exam)))
    return key


def key_above(start: Path) -> Path:
    """The nearest key in a folder or above it."""
    for folder in (start, *start.resolve().parents):
        if (folder / KEY_FILE).is_file():
            return folder / KEY_FILE
    raise QgenError(
        f"There is no {KEY_FILE} in this folder or above it. Name the exam's folder with --exam.",
        Place(str(start)),
    )


def open_key(path: Path) -> Exam:
    return decode_key(path.read_bytes(), str(path))

"""What an exam's folder and a results folder hold, and how each is found."""

from pathlib import Path

from qgen.engine.key.key_format import decode_key
from qgen.engine.key.record import Exam
from qgen.errors import Place, QgenError

KEY_FILE = "key.json"
SHEET_FILE = "answers.yaml"
PRINT_FILE = "print.pdf"
HANDOUT, SOLUTIONS, MARKERS, OLD_KEYS = "handout", "solutions", "markers", "old-keys"

MARKS_FILE = "marks.json"
BASES_FILE = "decided-on.json"
DECISIONS_FILE = "decisions.yaml"
CHANGES_FILE = "changed-marks.txt"
REVIEW_FOLDER = "review"
DESK_FOLDER = "marking-desk"
SCANNED_PAGES = "scanned-pages"
GRADEBOOK_FILE, CANVAS_FILE, MOODLE_FILE = "gradebook.csv", "canvas.csv", "moodle.csv"
REPORT_FILE, FEEDBACK_FOLDER = "report.html", "feedback"
REWRITTEN = (MARKS_FILE, GRADEBOOK_FILE, CANVAS_FILE, MOODLE_FILE, REPORT_FILE, FEEDBACK_FOLDER)
"""At every grading."""
RESULTS_NAMES = (*REWRITTEN, BASES_FILE, DECISIONS_FILE, CHANGES_FILE, REVIEW_FOLDER, DESK_FOLDER, SCANNED_PAGES)


def key_in(exam: Path) -> Path:
    """The key file that `--exam` names, by its folder or itself. Raises `QgenError` if there is none."""
    key = exam if exam.is_file() else exam / KEY_FILE
    if not key.is_file():
        raise QgenError(f"There is no {KEY_FILE} here. Name the folder that `qgen generate` made.", Place(str(exam)))
    return key


def key_above(start: Path) -> Path:
    """The nearest key file in a folder or above it. Raises `QgenError` if there is none."""
    for folder in (start, *start.resolve().parents):
        if (folder / KEY_FILE).is_file():
            return folder / KEY_FILE
    raise QgenError(
        f"There is no {KEY_FILE} in this folder or above it. Name the exam's folder with --exam.",
        Place(str(start)),
    )


def open_key(path: Path) -> Exam:
    """The exam in a key file. Raises `QgenError` if the file is no whole key, or is from a newer qgen."""
    return decode_key(path.read_bytes(), str(path))


def is_results_folder(path: Path) -> bool:
    """Whether `qgen grade -o` has written to this folder."""
    return (path / BASES_FILE).is_file()


def holds_only_results(path: Path) -> bool:
    """Whether it is a results folder with no sheet in it. Students' files can look like results."""
    handed_in = (file for file in path.rglob("*") if file.suffix.lower() in (".yaml", ".yml", ".zip"))
    return is_results_folder(path) and all(file == path / DECISIONS_FILE for file in handed_in)

"""Gathers what a class handed in, from files, folders, zips and spreadsheets."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from qgen.answers.limits import MAX_SHEET_BYTES
from qgen.answers.sheet import Sheet, decode_sheet
from qgen.errors import Place, QgenError
from qgen.workflows.keys import KEY_FILE
from qgen.workflows.submission import Submission, Unusable

MARKS_FILE = "marks.json"
BASES_FILE = "decided-on.json"
DECISIONS_FILE = "decisions.yaml"
REVIEW_FOLDER = "review"
REWRITTEN = (MARKS_FILE, "gradebook.csv", "canvas.csv", "moodle.csv", "report.html", "feedback")
_RESULTS_NAMES = (*REWRITTEN, BASES_FILE, DECISIONS_FILE, REVIEW_FOLDER)
_SHEETS = (".yaml", ".yml", ".txt")
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_GENERATED = (".pdf", ".tex", ".html", ".svg", ".json")

Found = Submission | Unusable


def is_spreadsheet(path: Path) -> bool:
    return path.suffix.lower() in _SPREADSHEETS and not path.is_dir()


def holds_many(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip" or is_spreadsheet(path)


def is_results_folder(path: Path) -> bool:
    return (path / BASES_FILE).is_file()


def read_sheet(path: Path) -> Sheet:
    try:
        with path.open("rb") as stream:
            return decode_sheet(stream.read(MAX_SHEET_BYTES + 1), str(path))
    except OSError as error:
        raise QgenError(f"Cannot read this file: {error.strerror}.", Place(str(path))) from None


def gather(path: Path, exam_folder: Path) -> Iterator[Found]:
    """Everything under one path that the user named. One bad file never stops the rest."""
    if path.is_dir():
        yield from _in_folder(path, exam_folder.resolve())
    elif is_spreadsheet(path):
        from qgen.workflows.answer_tables import table_submissions

        try:
            yield from table_submissions(path)
        except QgenError as error:
            yield Unusable.of(error, ())
    elif holds_many(path):
        yield from _in_zip(path, ())
    else:
        yield _parsed(lambda: read_sheet(path), path.parts[-2:])


def _is_sheet(name: str) -> bool:
    return name.lower().endswith(_SHEETS)


def _parsed(read: Callable[[], Sheet], names: tuple[str, ...]) -> Found:
    try:
        return Submission(read(), names)
    except QgenError as error:
        return Unusable.of(error, names)


def _other_file(file: str, names: tuple[str, ...]) -> Unusable:
    if names[-1] == KEY_FILE:
        message = "A key among the submissions is never used."
    elif names[-1].lower().endswith(_SPREADSHEETS):
        # A student could hand in a spreadsheet of marks.
        message = "A spreadsheet is read only when it is named itself: `qgen grade FILE`."
    else:
        message = "This is not an answer sheet (.yaml, .yml or .txt). Ask for the sheet, or type its answers into one."
    return Unusable(Place(file), message, names, is_other_file=True)


def _in_zip(path: Path, above: tuple[str, ...]) -> Iterator[Found]:
    from qgen.workflows.archives import members

    if not path.is_file():
        yield Unusable(Place(str(path)), "There is no such file.", above)
        return
    for member in members(path, _is_sheet, MAX_SHEET_BYTES + 1):
        file, names = "/".join((str(path), *member.names)), (*(above or (path.name,)), *member.names)
        if member.fault:
            yield Unusable(Place(file), member.fault, names)
        elif (data := member.data) is None:
            yield _other_file(file, names)
        else:
            yield _parsed(lambda: decode_sheet(data, file), names)  # noqa: B023 (it is called at once)


def _in_folder(root: Path, exam_folder: Path) -> Iterator[Found]:
    from qgen.workflows.archives import is_clutter, is_zip

    unread: list[OSError] = []
    for top, folders, files in os.walk(root, onerror=unread.append):
        folder = Path(top)
        skipped = _RESULTS_NAMES if is_results_folder(folder) else ()
        folders[:] = sorted(name for name in folders if not is_clutter(name) and name not in skipped)
        resolved, above = folder.resolve(), folder.relative_to(root).parts
        is_top, is_handout = resolved == exam_folder, resolved == exam_folder / "handout"
        is_generated = is_top or (resolved.parent == exam_folder and _is_generated_folder(resolved.name))
        for name in sorted(name for name in files if not is_clutter(name) and name not in skipped):
            path, names = folder / name, (*above, name)
            if is_zip(name):
                yield from _in_zip(path, names)
            elif _is_sheet(name) and path.is_file():
                found = _parsed(lambda: read_sheet(path), names)  # noqa: B023 (it is called at once)
                is_unused = isinstance(found, Submission) and (
                    (is_handout and found.is_blank) or (is_top and not (found.sheet.paper or found.sheet.entries))
                )
                yield from () if is_unused else (found,)
            elif not (is_generated and name.lower().endswith(_GENERATED + _SPREADSHEETS)):
                yield _other_file(str(path), names)
    for error in unread:
        yield Unusable(Place(str(error.filename)), f"Cannot read this folder: {error.strerror}.", ())


def _is_generated_folder(name: str) -> bool:
    return name in ("handout", "solutions", "markers", "figures")

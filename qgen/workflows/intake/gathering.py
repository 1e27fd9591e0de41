"""Gathers what a class handed in, from files, folders, zips and spreadsheets."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from qgen.answers.limits import MAX_SHEET_BYTES
from qgen.answers.sheet.parsing import Sheet, decode_sheet, parse_sheet
from qgen.engine.key.record import Exam
from qgen.errors import Place, QgenError
from qgen.workflows.folders import (
    HANDOUT,
    KEY_FILE,
    MARKERS,
    OLD_KEYS,
    RESULTS_NAMES,
    SHEET_FILE,
    SOLUTIONS,
    is_results_folder,
)
from qgen.workflows.intake.submission import Submission, Unusable
from qgen.workflows.parallel import in_batches

_SHEETS_PER_JOB = 400
_SHEETS = (".yaml", ".yml", ".txt")
_ONLINE_TEXT = r"(?i)(?:onlinetext|_assignsubmission_onlinetext_?[/\\]?[^/\\]*|\d_text)\.html$"
"""What was typed into Moodle's page, whose file is named in the site's language, or into Canvas's."""
_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_SCANS = (".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".webp", ".heic", ".heif")
_GENERATED = (".pdf", ".tex", ".html", ".svg", ".json")
_GENERATED_FOLDERS = ((), (HANDOUT,), (SOLUTIONS,), (MARKERS,), (OLD_KEYS,))

Found = Submission | Unusable


class _NoSheetError(QgenError):
    """A note such as "see attached"."""


def is_spreadsheet(path: Path) -> bool:
    """Whether a path's suffix is that of a spreadsheet, and it is no folder."""
    return path.suffix.lower() in _SPREADSHEETS and not path.is_dir()


def is_scan(name: str) -> bool:
    """Whether a file of this name may hold scanned or photographed pages."""
    return name.lower().endswith(_SCANS)


def holds_many(path: Path) -> bool:
    """Whether a path is a folder, a zip, a spreadsheet or a scan, and so may hold a whole class."""
    return path.is_dir() or path.suffix.lower() == ".zip" or is_spreadsheet(path) or is_scan(path.name)


def read_sheet(path: Path) -> Sheet:
    """The answer sheet in a file. Raises `QgenError` if the file cannot be read as one."""
    try:
        with path.open("rb") as stream:
            return _decoded(stream.read(MAX_SHEET_BYTES + 1), str(path))
    except OSError as error:
        raise QgenError(f"Cannot read this file: {error.strerror}.", Place(str(path))) from None


def _decoded(data: bytes, file: str) -> Sheet:
    if not _is_online_text(file) or len(data) > MAX_SHEET_BYTES:
        return decode_sheet(data, file)
    from qgen.workflows.intake.online_text import typed_text

    text = typed_text(data.decode(errors="replace"))
    sheet = parse_sheet(text, file)
    if text and not (sheet.entries or sheet.paper):
        raise _NoSheetError("This text has no labels, such as `1a:`. Type its answers into a sheet.", Place(file))
    return sheet


def _is_online_text(name: str) -> bool:
    return name.lower().endswith(".html") and bool(re.search(_ONLINE_TEXT, name))


def gather(path: Path, exam: Exam, exam_folder: Path) -> Iterator[Found]:
    """Everything under one path that the user named. One bad file never stops the rest."""
    # A site downloads an empty text box as a file too.
    return (item for item in _under(path, exam, exam_folder) if not _is_empty_text_box(item))


def _is_empty_text_box(item: Found) -> bool:
    is_empty = isinstance(item, Submission) and not (item.sheet.entries or item.sheet.paper)
    return is_empty and _is_online_text(item.place.file)


def _under(path: Path, exam: Exam, exam_folder: Path) -> Iterator[Found]:
    if path.is_dir():
        yield from _in_folder(path, exam_folder.resolve())
    elif is_spreadsheet(path):
        from qgen.workflows.intake.answer_tables import table_submissions

        try:
            yield from table_submissions(path, {part.label for paper in exam.papers for part in paper.parts})
        except QgenError as error:
            yield Unusable.of(error, ())
    elif is_scan(path.name):
        yield _other_file(str(path), path.absolute().parts[-2:])
    elif holds_many(path):
        yield from _in_zip(path, ())
    else:
        yield _parsed(partial(read_sheet, path), path.absolute().parts[-2:])


def _is_sheet(name: str) -> bool:
    return name.lower().endswith(_SHEETS) or _is_online_text(name)


def _parsed(read: Callable[[], Sheet], names: tuple[str, ...]) -> Found:
    try:
        sheet = read()
        return Submission(replace(sheet, file=_storable(sheet.file)), tuple(map(_storable, names)))
    except QgenError as error:
        return replace(Unusable.of(error, names), is_other_file=isinstance(error, _NoSheetError))


def _storable(name: str) -> str:
    """A file's name may hold bytes that are no text."""
    return name.encode(errors="replace").decode()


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
    from qgen.workflows.intake.archives import members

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
            yield _parsed(partial(_decoded, data, file), names)


def _in_folder(root: Path, exam_folder: Path) -> Iterator[Found]:
    """What qgen itself wrote, into an exam's folder or a results folder, is no submission."""
    from qgen.workflows.intake.archives import is_clutter, is_zip

    unread: list[OSError] = []
    own_blanks: list[Found] = []
    is_empty = True
    for top, folders, files in os.walk(root, onerror=unread.append):
        folder = Path(top)
        skipped = RESULTS_NAMES if is_results_folder(folder) else ()
        folders[:] = sorted(name for name in folders if not is_clutter(name) and name not in skipped)
        resolved, above = folder.resolve(), folder.relative_to(root).parts
        within = resolved.relative_to(exam_folder).parts[:1] if resolved.is_relative_to(exam_folder) else None
        is_generated = within in _GENERATED_FOLDERS
        kept = sorted(name for name in files if not is_clutter(name) and name not in skipped)
        sheets = [name for name in kept if _is_sheet(str(file := folder / name)) and file.is_file()]
        read = dict(zip(sheets, in_batches(partial(_read_all, folder, above), sheets, _SHEETS_PER_JOB), strict=True))
        for name in kept:
            path, names = folder / name, (*above, name)
            if is_zip(name):
                found = list(_in_zip(path, names))
            elif name in read:
                found = [read[name]]
                if is_generated and isinstance(found[0], Submission) and _is_unused(found[0]):
                    own_blanks += found if within == () and name == SHEET_FILE else []
                    continue
            elif is_generated and name.lower().endswith(_GENERATED + _SPREADSHEETS):
                continue
            else:
                found = [_other_file(str(path), names)]
            is_empty = is_empty and not any(isinstance(item, Submission) for item in found)
            yield from found
    yield from own_blanks if is_empty else ()
    for error in unread:
        yield Unusable(Place(str(error.filename)), f"Cannot read this folder: {error.strerror}.", ())


def _read_all(folder: Path, above: tuple[str, ...], files: Sequence[str]) -> list[Found]:
    return [_parsed(partial(read_sheet, folder / file), (*above, file)) for file in files]


def _is_unused(submission: Submission) -> bool:
    """A handout that nobody filled in, or a file such as a bank or a roster."""
    return submission.is_blank or not (submission.sheet.paper or submission.sheet.entries)

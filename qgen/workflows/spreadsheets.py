"""A spreadsheet file as rows of text."""

import csv
import io
import posixpath
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import fromstring

from qgen.errors import Place, QgenError
from qgen.text_decoding import decode_text

Rows = list[list[str]]

MAX_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_ROWS = 200_000
MAX_CELLS = 5_000_000

ERROR_VALUE = re.compile(r"#[A-Z/0]+[!?]|#N/A|#{3,}|Err:\d+", re.IGNORECASE)
"""What a spreadsheet shows in place of a value."""

_SEPARATORS = "\t;,|"
_QUOTED_CELL = rf'(?<![^{_SEPARATORS}\r\n]) *+"(?:[^"]|"")*+"'
_SAMPLE_ROWS = 200
_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')
_CURE = "Save it as an Excel workbook (.xlsx) with no password, or as CSV."


def read_tables(path: Path) -> dict[str, Rows]:
    """Each worksheet by name, or a text file's one table under its stem. Row `n` of the file is at index `n - 1`.

    All rows of a table have the same length, and cells have no space around them.
    """
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise QgenError(f"A spreadsheet may hold at most {MAX_BYTES // 10**6} MB.")
        tables = _worksheets(data) if data.startswith(_ZIP) else {path.stem: _separated(data)}
        return {name: _squared(rows) for name, rows in tables.items()}
    except OSError as error:
        raise QgenError(f"Cannot read this file: {error.strerror}.", Place(str(path))) from None
    except QgenError as error:
        raise QgenError(error.message, Place(str(path), error.place.line if error.place else None)) from None


def _check_size(rows: int, columns: int) -> None:
    if rows > MAX_ROWS or rows * columns > MAX_CELLS:
        raise QgenError(
            f"This table reaches row {rows:,} and column {columns:,}, and the limit is {MAX_ROWS:,} rows and "
            f"{MAX_CELLS:,} cells. Look for a stray value far from the rest."
        )


def _squared(rows: Rows) -> Rows:
    width = max(map(len, rows), default=0)
    _check_size(len(rows), width)
    return [[cell.strip() for cell in row] + [""] * (width - len(row)) for row in rows]


def _separated(data: bytes) -> Rows:
    text = None if data.startswith((_OLD_EXCEL, b"%PDF", b"{\\rtf")) else decode_text(data)
    if text is None or "\x00" in text:
        raise QgenError(f"This is not a spreadsheet that qgen reads. {_CURE}")
    text = text.removeprefix("\ufeff")
    if stated := re.match(r'"?sep=([^\r\n"])"?[^\r\n]*', text, re.IGNORECASE):
        text = text[stated.end() :]
    separator = stated[1] if stated else _separator(text)
    # Strictly, since a lone quote would otherwise swallow the rows below it.
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True)
    rows: Rows = []
    try:
        for row in islice(reader, MAX_ROWS + 1):
            rows.append(row)
    except csv.Error as error:
        raise QgenError(f"Cannot read this row ({error}). Look for a lone quote.", Place("", len(rows) + 1)) from None
    return rows


def _separator(text: str) -> str:
    """The one that cuts the most of the first rows into the same number of cells. A quoted cell's text has no say.

    `csv.Sniffer` gives up on a title row, and prefers the comma in `0,5;0,25`.
    """
    rows = re.split(r"\r\n?|\n", re.sub(_QUOTED_CELL, "", text[:1_000_000]))[:_SAMPLE_ROWS]
    counts = Counter((mark, row.count(mark)) for mark in _SEPARATORS for row in rows if mark in row)
    return counts.most_common(1)[0][0][0] if counts else _SEPARATORS[0]


def _worksheets(data: bytes) -> dict[str, Rows]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_workbook(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            sheets = {
                name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                for name in book.sheet_names
            }
        tables = {name: [[_typed(cell) for cell in row] for row in rows] for name, rows in sheets.items()}
        archive = zipfile.ZipFile(io.BytesIO(data))
        for name, row, column in _error_cells(archive):
            tables[name][row][column] = "#ERROR!"
        for name, row, column, digits in _padded_cells(archive):
            if tables[name][row][column].isdigit():
                tables[name][row][column] = tables[name][row][column].zfill(digits)
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, LookupError, SyntaxError):
        raise QgenError(f"This is not a whole workbook. {_CURE}") from None
    return tables


def _worksheet_sources(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    files = {link.get("Id"): link.attrib["Target"] for link in fromstring(archive.read("xl/_rels/workbook.xml.rels"))}
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*"):
        file = files[next((value for name, value in sheet.items() if name.endswith("}id")), None)]
        yield sheet.attrib["name"], archive.read(posixpath.join("/xl", file)[1:])


def _error_cells(archive: zipfile.ZipFile) -> Iterator[tuple[str, int, int]]:
    """The worksheet, row and column of each `#N/A` and the like, which Calamine gives as empty."""
    for name, source in _worksheet_sources(archive) if "xl/workbook.xml" in archive.namelist() else ():
        for cell in _FILLED_CELL.finditer(source) if b' t="e"' in source else ():
            if b' t="e"' in cell[0]:
                yield name, int(cell[2]) - 1, _column_number(cell[1]) - 1


def _padded_cells(archive: zipfile.ZipFile) -> Iterator[tuple[str, int, int, int]]:
    """Cells with a format such as `000000`, which shows leading zeros that the stored number lacks.

    Each is its worksheet, row, column and number of digits. Calamine does not report formats.
    """
    styles = archive.read("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else b""
    if b'formatCode="00' not in styles:
        return
    root = fromstring(styles)
    codes = {each.get("numFmtId"): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")}
    formats = {str(i): codes.get(style.get("numFmtId"), "") for i, style in enumerate(root.iterfind("{*}cellXfs/*"))}
    for name, source in _worksheet_sources(archive):
        for cell in _FILLED_CELL.finditer(source):
            style = re.search(rb' s="(\d+)"', cell[0])
            code = formats.get(style[1].decode(), "") if style else ""
            if set(code) == {"0"} and not re.search(rb' t="(?!n")', cell[0]):
                yield name, int(cell[2]) - 1, _column_number(cell[1]) - 1, len(code)


def _column_number(letters: bytes) -> int:
    return sum((code - ord("A") + 1) * 26**place for place, code in enumerate(reversed(letters.strip())))


def _check_workbook(data: bytes) -> None:
    """Calamine makes room for every cell up to the farthest one, so the size is checked before it reads."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise QgenError(f"A workbook may unpack to at most {MAX_UNPACKED_BYTES // 10**6} MB.")
        for name in archive.namelist():
            if "worksheets/" in name:
                rows, letters = 0, b""
                for cell in _FILLED_CELL.finditer(archive.read(name)):
                    rows, letters = max(rows, int(cell[2])), max(letters, cell[1].rjust(3))
                _check_size(rows, _column_number(letters))


def _typed(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        # A spreadsheet keeps 15 digits of what is typed.
        return format(Decimal(f"{cell:.15g}"), "f")
    return str(cell)

"""Decisions about size that both PDF engines share, so that their pages look alike."""

import re
import textwrap
from functools import lru_cache
from typing import NamedTuple

import msgspec

from qgen.document.blocks import (
    Code,
    Emphasis,
    Figure,
    Image,
    Inlines,
    Math,
    Strong,
    Table,
    Text,
    images_in,
)
from qgen.document.latex.nodes import Fenced, Grid
from qgen.document.latex.parser import parse_maths
from qgen.document.paper import AnswerBox, Labelled, PartView, QuestionView
from qgen.document.plain import maths_as_text
from qgen.render.characters import BREAK
from qgen.render.printer import walk_blocks

_LONG_WORD = re.compile(r"\S{22,}")
_CODE_COLUMNS = 78
_TABLE_COLUMNS = 92
_CELL_PADDING = 2.5
_LARGE_PRINT_SCALE = 1.7
_MM_PER_COLUMN = 1.65
_WORK_LINE_MM = 7
_MOST_WORK_AND_BOX_MM = 175
PAGE_MM = 220
_FIELD_NAME = re.compile(r'\{"\w+":')
# In JSON: the end of a matrix's row, of a line of code, and of a list's item or a table's cell.
_LINE_ENDS = ("\\" * 4, "\\n", "],[")


class BoxSize(NamedTuple):
    """In millimetres."""

    width: int
    height: int
    room_above: int


_BOXES = {"short": (70, 12), "long": (120, 14), "tall": (100, 26), "prose": (157, 45)}


def box_size(box: AnswerBox) -> BoxSize:
    """The size of a plain box, and of the room to work above it."""
    width, height = _BOXES[box.size]
    if box.size == "prose":  # the working is the answer, so its room is inside the box
        return BoxSize(width, min(max(height, box.work_lines * _WORK_LINE_MM), _MOST_WORK_AND_BOX_MM), 0)
    return BoxSize(width, height, min(box.work_lines * _WORK_LINE_MM, _MOST_WORK_AND_BOX_MM - height))


def might_fill_a_page(view: QuestionView | PartView) -> bool:
    """False if a question's text, or a part with its plain box, is certainly shorter than a page."""
    size = box_size(view.box) if isinstance(view, PartView) and view.box else BoxSize(0, 0, 0)
    return most_height(view) + size.height + size.room_above > PAGE_MM


def most_height(view: QuestionView | PartView) -> float:
    """A generous bound, in millimetres, for a question's heading and text or a part's prompt and lists.

    Measuring doubles Typst's time and memory, so this spares it the usual cases.
    """
    if isinstance(view, QuestionView):
        blocks, others = (*view.section_instructions, *view.text), [view.section, view.title]
        listed: object = blocks
    else:
        blocks, others = view.prompt, [msgspec.json.encode(each).decode() for each in (*view.items, *view.options)]
        listed = blocks, view.items, view.options
    if any(images_in(listed)):
        return PAGE_MM + 1
    figures = sum(_figure_height(block) for block in walk_blocks(blocks) if isinstance(block, Figure))
    written = _FIELD_NAME.sub("", "".join([msgspec.json.encode(blocks).decode(), *others]))
    lines = len(written.encode()) / 80 + sum(map(written.count, _LINE_ENDS))
    return 12 + 7 * (len(blocks) + len(others)) + 5.5 * lines + figures


@lru_cache(maxsize=256)
def _figure_height(figure: Figure) -> float:
    from qgen.document.figures.catalogue import drawing

    _, top, _, bottom = drawing(figure).bounds
    return bottom - top


@lru_cache(maxsize=1024)
def option_columns(options: tuple[Labelled, ...], is_large_print: bool) -> int:
    """How many options stand side by side."""
    widest = max(_widths(option.content)[1] for option in options) * (_LARGE_PRINT_SCALE if is_large_print else 1)
    counts = (2,) if len(options) == 2 else (3, 2) if len(options) in (3, 5, 6) else (4, 2)
    return next((count for count in counts if (widest + 6) * count <= _TABLE_COLUMNS), 1)


def with_breaks(text: str) -> str:
    """The text, with `BREAK` inside words that might not fit on a line."""
    return _LONG_WORD.sub(lambda word: re.sub(r"(.{8})(?=.{3})", rf"\1{BREAK}", word[0]), text)


def code_lines(text: str) -> list[str]:
    """Lines of code that fit the page. The rest of a long line is indented beyond its start."""
    lines = []
    for line in text.expandtabs(4).splitlines():
        indent = " " * min(len(line) - len(line.lstrip()) + 4, _CODE_COLUMNS // 2)
        lines += textwrap.wrap(line, _CODE_COLUMNS, subsequent_indent=indent, break_on_hyphens=False) or [""]
    return lines


def column_shares(table: Table, is_large_print: bool) -> list[float]:
    """Each column's share of the line, for a table that is too wide as it stands.

    Empty if wrapping its cells cannot help, so that the table must shrink.
    """
    columns = [[_widths(cell) for cell in column] for column in zip(*table_rows(table), strict=True)]
    least = [max(cell[0] for cell in column) + _CELL_PADDING for column in columns]
    most = [max(cell[1] for cell in column) + _CELL_PADDING for column in columns]
    room = _TABLE_COLUMNS / (_LARGE_PRINT_SCALE if is_large_print else 1)
    if sum(least) > _TABLE_COLUMNS or least == most:
        return []
    stretch = min(1.0, max(0.0, room - sum(least)) / (sum(most) - sum(least)))
    widths = [low + stretch * (high - low) for low, high in zip(least, most, strict=True)]
    return [width / sum(widths) for width in widths]


def table_rows(table: Table) -> list[tuple[Inlines, ...]]:
    """The header, if there is one, and the rows, all of one length."""
    rows = [row for row in (table.header, *table.rows) if row]
    length = max(map(len, rows), default=0)
    return [row + ((),) * (length - len(row)) for row in rows]


def cell_millimetres(cell: Inlines) -> tuple[float, float]:
    """Roughly, the width of the widest thing in a table's cell that cannot break, and that of the whole cell."""
    least, whole = _widths(cell)
    return least * _MM_PER_COLUMN, whole * _MM_PER_COLUMN


def _widths(cell: Inlines) -> tuple[float, float]:
    """Roughly, in characters: the widest thing that cannot break, and the whole cell."""
    least = whole = 0.0
    for inline in cell:
        match inline:
            case Text() | Code():
                words = with_breaks(inline.text).replace(BREAK, " ").split()
                widths = (1.35 * max(map(len, words), default=0), 1.15 * len(inline.text))
            case Math():
                widths = (_maths_width(inline.latex),) * 2
            case Image():
                widths = (inline.width / _MM_PER_COLUMN,) * 2
            case Strong() | Emphasis():
                widths = _widths(inline.content)
        least, whole = max(least, widths[0]), whole + widths[1]
    return least, whole


@lru_cache(maxsize=1024)
def _maths_width(latex: str) -> float:
    nodes = (inner for node in parse_maths(latex) for inner in (node.content if isinstance(node, Fenced) else [node]))
    grids = [node for node in nodes if isinstance(node, Grid)]
    return 1.15 * len(maths_as_text(latex)) / max([1, *(len(grid.rows) for grid in grids)]) + 2 * len(grids)

"""Where the outlines and letters of an answer box go. Both engines draw from this, so their boxes are alike.

Lengths are in millimetres from the box's top left corner.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from qgen.document.paper import AnswerBox, BubbleRows, Document, EntryCells, PartView
from qgen.render.fitting import box_size
from qgen.render.pdf.page_marks import TEXT_WIDTH, Area

_WIDEST, _TALLEST = 157, 175
_BUBBLE, _BUBBLE_PITCH, _BUBBLE_ROW, _LETTER_ROW = 5.0, 9.0, 7.0, 4.5
_CELL_WIDTH, _CELL_HEIGHT, _CELL_GAP = 24.0, 10.0, 2.0
_LARGE_PRINT = 1.3
_LEAST_CAPTION = 70
_SHEET_GAP = 6


class Outline(NamedTuple):
    area: Area
    is_round: bool = False
    option: str | None = None
    entry: int | tuple[int, int] | None = None
    """As `PrintedBox` has them."""


class Letter(NamedTuple):
    text: str
    middle: float
    baseline: float


class BoxDrawing(NamedTuple):
    width: float
    """With room for a caption above the outlines."""
    height: float
    outlines: tuple[Outline, ...]
    letters: tuple[Letter, ...] = ()

    @property
    def kind(self) -> Literal["plain", "divided"]:
        first = self.outlines[0]
        return "divided" if first.option or first.entry else "plain"


def box_drawing(box: AnswerBox, document: Document) -> BoxDrawing:
    """Bubbles or cells where a class's paper has them, and otherwise one plain box."""
    return _drawing(box, document.is_for_class, _LARGE_PRINT if document.large_print else 1.0)


@lru_cache(maxsize=1024)
def _drawing(box: AnswerBox, is_divided: bool, scale: float) -> BoxDrawing:
    if is_divided and isinstance(box.divided, BubbleRows):
        return _bubbles(box.divided, scale)
    if is_divided and isinstance(box.divided, EntryCells):
        return _cells(box.divided, scale)
    size = box_size(box)
    width, height = min(_WIDEST, size.width * scale), min(_TALLEST, size.height * scale)
    return BoxDrawing(width, height, (Outline(Area(0, 0, width, height)),))


def _bubbles(bubbles: BubbleRows, scale: float) -> BoxDrawing:
    side, top, start = _BUBBLE * scale, _LETTER_ROW * scale, _BUBBLE_ROW * scale if bubbles.items else 0
    pitch = min(_BUBBLE_PITCH * scale, (_WIDEST - start) / len(bubbles.options))
    lefts = {option: start + column * pitch for column, option in enumerate(bubbles.options)}
    items = [str(item) for item in range(1, bubbles.items + 1)] or [""]
    tops = {item: top + row * _BUBBLE_ROW * scale for row, item in enumerate(items)}
    outlines = tuple(
        Outline(Area(lefts[option], tops[item], side, side), True, option, int(item) if item else None)
        for item in tops
        for option in lefts
    )
    headings = zip(bubbles.headings or bubbles.options, lefts.values(), strict=True)
    letters = (
        *(Letter(heading, left + side / 2, top - 1.5) for heading, left in headings),
        *(Letter(item, 0.3 * start, row + 0.72 * side) for item, row in tops.items() if item),
    )
    last = outlines[-1].area
    return BoxDrawing(max(last.left + side, _LEAST_CAPTION * scale), last.top + side, outlines, letters)


def _cells(cells: EntryCells, scale: float) -> BoxDrawing:
    across = min(_CELL_WIDTH * scale + _CELL_GAP, (_WIDEST + _CELL_GAP) / cells.columns)
    down = _CELL_HEIGHT * scale + _CELL_GAP
    outlines = tuple(
        Outline(
            Area(column * across, row * down, across - _CELL_GAP, down - _CELL_GAP),
            entry=row * cells.columns + column + 1 if cells.is_vector else (row + 1, column + 1),
        )
        for row in range(cells.rows)
        for column in range(cells.columns)
    )
    return BoxDrawing(cells.columns * across - _CELL_GAP, cells.rows * down - _CELL_GAP, outlines)


def answer_sheet_rows(document: Document) -> Iterator[list[PartView]]:
    """The parts in order, as many to a row as their boxes allow."""
    row: list[PartView] = []
    used = 0.0
    for part in document.parts:
        if part.box:
            width = box_drawing(part.box, document).width
            if used + width > TEXT_WIDTH:
                yield row
                row, used = [], 0.0
            row.append(part)
            used += width + _SHEET_GAP
    if row:
        yield row

"""Puts the page marks on a typeset paper, and finds out where its boxes came to lie.

A layout lays a link `qgen:LABEL/KIND` over each box. The engine works out the link's rectangle on the
finished page, so the position is true wherever a layout has moved or scaled the box.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from qgen.document.paper import Document
from qgen.render.pdf.box_drawings import BoxDrawing, Outline, box_drawing
from qgen.render.pdf.joiner import pdf_of
from qgen.render.pdf.page_marks import (
    CODE_MODULES,
    CODE_SIDE,
    PAGE_SIZES,
    QUIET_ZONE,
    SPARE,
    Area,
    PageCode,
    PrintedBox,
    code_areas,
    corner_marks,
    id_tag,
)
from qgen.render.pdf.pdf_objects import Pages, PdfReader

_POINTS_PER_MM = 72 / 25.4
_LINK = re.compile(rb"\(qgen:(\w+)/(\w+)\)")
_RECTANGLE = re.compile(rb"/(?:Rect|MediaBox)\s*\[([^\]]*)\]")
_RUN = 7
"""A third of a code's row, whose few patterns are each drawn once."""
_NO_CODE = "0" * 20


class _Link(NamedTuple):
    label: str
    page: int
    area: Area
    is_plain: bool


class Stamped(NamedTuple):
    pages: Pages
    boxes: list[PrintedBox] | None
    """None if the pages have no marks, since the layout does not tell where every box is or fills the margins."""


def stamped(objects: PdfReader, pages: list[int], document: Document, is_own_layout: bool) -> Stamped:
    """The pages of a class's paper or spare sheets, with the marks on each."""
    width, height = PAGE_SIZES[document.page_size]
    boxes = _boxes_in_order(objects, pages, document, width, height)
    if boxes is None or (is_own_layout and not _has_clear_margins(list(map(objects.page, pages)), width, height)):
        return Stamped(list(map(objects.page, pages)), None)
    paper, owner = (SPARE, document.code) if document.kind == "spare" else (document.code, document.student_id)
    tag, count = id_tag(owner), len(pages)
    overlays = [_marks(PageCode(paper, tag, page, count), width, height) for page in range(1, count + 1)]
    return Stamped(list(map(objects.page, pages, overlays)), boxes)


def _boxes_in_order(
    objects: PdfReader, pages: list[int], document: Document, width: float, height: float
) -> list[PrintedBox] | None:
    """None unless each part's box is printed once, on a page of the expected size and clear of the marks."""
    if any(_differs(_rectangle(objects[page]), (0, 0, width, height)) for page in pages):
        return None
    links = list(_links(objects, pages, height))
    asked = {part.label: part.box for part in document.parts if part.box}
    if sorted(link.label for link in links) != sorted(asked):
        return None
    margin = code_areas(width, height)[0].top + CODE_SIDE
    areas = (link.area for link in links)
    if not all(0 < x < x + w < width and margin < y < y + h < height - margin for x, y, w, h in areas):
        return None
    by_label = {link.label: link for link in links}
    return [each for label, box in asked.items() for each in _printed(by_label[label], box_drawing(box, document))]


def _links(objects: PdfReader, pages: list[int], height: float) -> Iterator[_Link]:
    for number, page in enumerate(pages, 1):
        for annotation in objects.annotations(page):
            if link := _LINK.search(annotation):
                left, bottom, right, top = _rectangle(annotation)
                area = Area(left, height - top, right - left, top - bottom)
                yield _Link(link[1].decode(), number, area, is_plain=link[2] == b"plain")


@lru_cache(maxsize=1024)
def _printed(link: _Link, drawing: BoxDrawing) -> tuple[PrintedBox, ...]:
    """The drawing's outlines, moved and scaled as the link was. A layout may draw one plain box in their place."""
    left, top, width, height = link.area
    across, down = width / drawing.width, height / drawing.height
    whole = Outline(Area(0, 0, drawing.width, drawing.height))
    boxes = []
    for (x, y, w, h), _, option, entry in (whole,) if link.is_plain else drawing.outlines:
        area = Area(round(left + x * across, 2), round(top + y * down, 2), round(w * across, 2), round(h * down, 2))
        boxes.append(PrintedBox(link.label, link.page, area, option, entry))
    return tuple(boxes)


def _rectangle(dictionary: bytes) -> list[float]:
    """Left, bottom, right and top, in millimetres."""
    found = _RECTANGLE.search(dictionary)
    return [float(number) / _POINTS_PER_MM for number in found[1].split()] if found else [0.0] * 4


def _differs(first: list[float], second: tuple[float, ...]) -> bool:
    return any(abs(one - other) > 0.1 for one, other in zip(first, second, strict=True))


def _has_clear_margins(unmarked: Pages, width: float, height: float) -> bool:
    """Whether the marks would cover nothing. Judged on the first two pages and the last, at a pixel a millimetre."""
    import pypdfium2

    areas, gap = corner_marks(width, height) + code_areas(width, height), QUIET_ZONE / 2
    with pypdfium2.PdfDocument(pdf_of(unmarked)) as pages:
        for number in {0, min(1, len(pages) - 1), len(pages) - 1}:
            picture = pages[number].render(scale=1 / _POINTS_PER_MM, grayscale=True).to_numpy()
            for x, y, w, h in areas:
                if picture[round(y - gap) : round(y + h + gap), round(x - gap) : round(x + w + gap)].min() < 240:
                    return False
    return True


def _marks(code: PageCode, width: float, height: float) -> bytes:
    """PDF drawing commands. The squares of a code are one path, since separate fills can show seams."""
    modules, last = _modules(code), (1 << _RUN) - 1
    starts = range(0, CODE_MODULES**2, _RUN)
    path = b"".join([_run_path(start, modules >> start & last) for start in starts])
    return (path + b"f Q\n").join(_placements(width, height))


@lru_cache
def _placements(width: float, height: float) -> tuple[bytes, ...]:
    """The commands before, between and after the two codes' paths."""
    from_top_left = b"%f 0 0 %f 0 %f cm 0 g " % (_POINTS_PER_MM, -_POINTS_PER_MM, height * _POINTS_PER_MM)
    corners = b"".join(b"%g %g %g %g re f " % area for area in corner_marks(width, height))
    module = CODE_SIDE / CODE_MODULES
    first, second = (b"q %g 0 0 %g %g %g cm " % (module, module, x, y) for x, y, _, _ in code_areas(width, height))
    return from_top_left + corners + first, second, b""


@cache
def _run_path(start: int, modules: int) -> bytes:
    row, column = divmod(start, CODE_MODULES)
    dark = re.finditer("1+", f"{modules:0{_RUN}b}"[::-1])
    return b"".join(b"%d %d %d 1 re " % (column + found.start(), row, len(found[0])) for found in dark)


def _modules(code: PageCode) -> int:
    """With its size and mask fixed, a QR code is linear in its pairs of characters.

    So each paper and each page number is encoded once, and not each page of each paper.
    """
    text = code.text()
    return _encoded(text[:16] + _NO_CODE[16:]) ^ _encoded(_NO_CODE[:16] + text[16:]) ^ _encoded(_NO_CODE)


@lru_cache(maxsize=1024)
def _encoded(text: str) -> int:
    """A bit for each square, row by row from the lowest bit."""
    import segno

    matrix = segno.make_qr(text, error="M", version=1, mode="alphanumeric", mask=2, boost_error=False).matrix
    return int(b"".join(matrix).translate(bytes.maketrans(b"\0\1", b"01"))[::-1], 2)

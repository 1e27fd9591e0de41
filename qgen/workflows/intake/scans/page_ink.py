"""What a student's pen added to a page: an aligned picture, less what was printed."""

import math
from collections.abc import Iterable
from typing import NamedTuple, cast

import cv2
import numpy as np

from qgen.render.pdf.page_marks import Area
from qgen.workflows.intake.scans.alignment import PIXELS_PER_MM
from qgen.workflows.intake.scans.page_images import Grey

_INK = 205
"""Anything darker is ink. Pencil is about 130."""
_PRINT_SPREAD_MM = 0.5
"""How far from its place a scan may show what was printed."""
_LEAST_STROKE_MM = 1.2
"""A blot that is smaller both ways is dust, unless it stands where a decimal point would."""
_MARGIN_MM = 14
"""Staples, punched holes, tears and the edge's shadow lie outside it."""
_EDGE_MM = 4
"""The paper's own edge may show this far in."""
_CORNER_MM = 22
"""A staple lies within this of a top corner."""
LEAST_STROKE = 0.6
"""Square millimetres of ink: a thin 1."""


class BoxText(NamedTuple):
    """What the ink in one box or bubble says."""

    text: str
    doubt: str = ""
    """Why a person must look, whatever the text would earn."""


def widened(area: Area, sides: float, above: float, below: float) -> Area:
    """The area with this many millimetres added at each side, above and below."""
    return Area(area.left - sides, area.top - above, area.width + 2 * sides, area.height + above + below)


def enclosing(areas: Iterable[Area]) -> Area:
    """The smallest area that holds all of one or more areas."""
    lefts, tops, widths, heights = np.array(list(areas)).T
    left, top = float(lefts.min()), float(tops.min())
    return Area(left, top, float((lefts + widths).max()) - left, float((tops + heights).max()) - top)


def pixels(area: Area) -> tuple[slice, slice]:
    """The rows and columns of an aligned page that an area covers."""
    left, top, right, bottom = (
        max(0, round(mm * PIXELS_PER_MM))
        for mm in (area.left, area.top, area.left + area.width, area.top + area.height)
    )
    return slice(top, bottom), slice(left, right)


def _square(mm: float) -> Grey:
    side = 2 * round(mm * PIXELS_PER_MM) + 1
    return np.ones((side, side), np.uint8)


def strokes(ink: Grey) -> Grey:
    """A map of ink without its dust."""
    if not ink.any():
        return ink
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink)
    is_stroke = stats[:, [cv2.CC_STAT_WIDTH, cv2.CC_STAT_HEIGHT]].max(axis=1) >= _LEAST_STROKE_MM * PIXELS_PER_MM
    is_stroke[0] = False
    return cast(Grey, is_stroke.view(np.uint8)[labels])


def square_mm(ink: Grey) -> float:
    """How many square millimetres the ink covers."""
    return float(np.count_nonzero(ink)) / PIXELS_PER_MM**2


def is_empty_paper(picture: Grey) -> bool:
    """Whether an evenly lit picture that has no code shows nothing but paper, such as the back of a sheet."""
    height, width = picture.shape
    inner = picture[height // 20 : -height // 20, width // 14 : -width // 14]
    if not inner.size:
        return True
    # The other side's print shows through, pale and blurred. Light pencil is pale too, but stands out sharply.
    is_sharp = cv2.morphologyEx(inner, cv2.MORPH_BLACKHAT, _square(0.4)) > 50
    return square_mm(strokes(((inner < 175) | is_sharp).view(np.uint8))) < 2


class PageInk:
    """`picture` lies pixel for pixel over `clean`, the page as it was printed."""

    def __init__(self, picture: Grey, clean: Grey) -> None:
        self.picture, self._clean = picture, clean
        self._dark = (picture < _INK).view(np.uint8)
        self.ink: Grey = self._dark & (cv2.erode(clean, _square(_PRINT_SPREAD_MM)) > 230)
        """1 where the student wrote, and 0 elsewhere."""

    def shows_outline(self, box: Area) -> bool:
        """Whether the box's printed outline is where it should be, so that what lies there is its content."""
        around = pixels(widened(box, 0.4, 0.4, 0.4))
        outline = self._clean[around] < 128
        seen = cv2.dilate(self._dark[around], _square(0.3))
        return bool(outline.any() and seen[outline].mean() > 0.8)

    def written_in(self, area: Area, but_for: Iterable[Area] = ()) -> float:
        """The square millimetres of pen strokes in an area, outside some others."""
        return square_mm(strokes(self._ink_in(area, but_for)))

    def loose_writing(self, but_for: Iterable[Area]) -> list[Area]:
        """Round each pen stroke on the page, in the margins too, outside some areas and the corners for staples."""
        height, width = (side / PIXELS_PER_MM for side in self.ink.shape)
        inner = Area(_EDGE_MM, _EDGE_MM, width - 2 * _EDGE_MM, height - 2 * _EDGE_MM)
        corners = (Area(left, 0, _CORNER_MM, _CORNER_MM) for left in (0, width - _CORNER_MM))
        ink, found = self._ink_in(inner, [*but_for, *corners]), []
        for outline in cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
            left, top, wide, tall = (length / PIXELS_PER_MM for length in cv2.boundingRect(outline))
            if max(wide, tall) >= _LEAST_STROKE_MM:
                found.append(Area(inner.left + left, inner.top + top, wide, tall))
        return [area for area in found if self._is_from_a_pen(area)]

    def _is_from_a_pen(self, area: Area) -> bool:
        """Holes, tears and stains are solid, and a speck of dirt has little ink near it."""
        around = pixels(widened(area, 3.5, 3.5, 3.5))
        solid = cv2.dilate(cv2.erode(self._dark[around], _square(1)), _square(2.5))
        return square_mm(strokes(self.ink[around] & (solid == 0))) > LEAST_STROKE

    def _ink_in(self, area: Area, but_for: Iterable[Area]) -> Grey:
        rows, columns = pixels(area)
        ink = self.ink[rows, columns].copy()
        for other in but_for:
            shifted = other._replace(
                left=other.left - columns.start / PIXELS_PER_MM, top=other.top - rows.start / PIXELS_PER_MM
            )
            ink[pixels(shifted)] = 0
        return ink

    def band(self, top: float, bottom: float) -> Area:
        """The page between two heights, without its margins."""
        height, width = (side / PIXELS_PER_MM for side in self.ink.shape)
        top, bottom = max(top, _MARGIN_MM + 8), min(bottom, height - _MARGIN_MM - 8)
        return Area(_MARGIN_MM, top, width - 2 * _MARGIN_MM, max(0, bottom - top))

    def is_same_writing(self, other: "PageInk") -> bool:
        """Whether two pictures of one page show one sheet of paper: neither has a stroke that the other lacks."""
        return not (self._adds_to(other) or other._adds_to(self))

    def _adds_to(self, other: "PageInk") -> bool:
        added = self.ink & (self.picture < 185) & (cv2.dilate(other._dark, _square(0.4)) == 0)
        return bool(strokes(added[pixels(self.band(0, math.inf))]).any())

"""Finds a page's codes and corner marks in a picture, and lays the picture over the page as it was printed."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, TypeAlias, cast

import cv2
import numpy as np
import zxingcpp
from numpy.typing import NDArray

from qgen.render.pdf.page_marks import CODE_SIDE, Area, PageCode, code_areas, corner_marks
from qgen.workflows.intake.scans.page_images import Grey

PIXELS_PER_MM = 8
"""The scale of an aligned page."""

Points: TypeAlias = NDArray[np.float64]
"""A row of x and y for each point."""
PageSize: TypeAlias = tuple[float, float]

_QR_CODES = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCode)
_MOST_MISFIT_MM = 2.5
"""How far a curled page may leave a mark from where a flat one has it."""
_TRACKING_SHRINK = 2
_LEAST_AGREEMENT = 0.5
"""The share of the printed page's corners that a picture of it must show in their places."""


class FoundCode(NamedTuple):
    code: PageCode
    corners: Points
    """In the picture, clockwise from the code's own top left."""


def find_codes(picture: Grey) -> list[FoundCode]:
    """The page codes that can be read. Other codes, such as one in a question, are left out."""
    found: dict[tuple[int, int], FoundCode] = {}
    for attempt, scale in _retouched(picture):
        for barcode in zxingcpp.read_barcodes(attempt, formats=_QR_CODES, try_invert=False):
            at = barcode.position
            corners = np.array([(p.x, p.y) for p in (at.top_left, at.top_right, at.bottom_right, at.bottom_left)])
            left, top, width, height = cv2.boundingRect(corners.clip(0).astype(np.int32))
            # A pale code is the other side's, showing through the paper.
            is_printed = (attempt[top : top + height, left : left + width] < 150).any()
            if is_printed and (code := PageCode.from_text(barcode.text)):
                found[at.top_left.x, at.top_left.y] = FoundCode(code, corners / scale)
        if found:
            break
    return list(found.values())


def _retouched(picture: Grey) -> Iterator[tuple[Grey, float]]:
    yield picture, 1
    yield cast(Grey, cv2.GaussianBlur(picture, (0, 0), 1.2)), 1  # for dither and speckle
    larger = cv2.resize(picture, None, fx=1.5, fy=1.5, interpolation=cv2.INTER_CUBIC)
    yield cast(Grey, cv2.addWeighted(larger, 2, cv2.GaussianBlur(larger, (0, 0), 3), -1, 0)), 1.5  # for blur


def has_corner_marks(picture: Grey) -> bool:
    """Whether it looks like a page of an exam, though its codes may be unreadable."""
    corners = _outermost(_solid_squares(picture))
    return corners is not None and cv2.contourArea(corners.astype(np.float32)) > 0.25 * picture.size


def aligned(picture: Grey, codes: Sequence[FoundCode], clean: Grey, size: PageSize) -> Grey | None:
    """The picture, pixel for pixel over `clean`, which is the printed page. None if it cannot be made to fit."""
    squares = _solid_squares(picture)
    guesses = _by_codes(codes, squares, size) if codes else _by_marks_alone(squares, size)
    for to_picture in guesses:
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        in_pixels = to_picture @ np.diag([1 / PIXELS_PER_MM, 1 / PIXELS_PER_MM, 1])
        flat = cv2.warpPerspective(picture, in_pixels, clean.shape[::-1], flags=flags, borderValue=(255,))
        if (straight := _uncurled(cast(Grey, flat), clean)) is not None:
            return straight
    return None


def _solid_squares(picture: Grey) -> Points:
    """The centres of dark, solid, square blots of about a corner mark's size."""
    half = cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    dark = cv2.morphologyEx((half < 150).view(np.uint8), cv2.MORPH_OPEN, np.ones((4, 4), np.uint8))
    longest, centres = max(half.shape), []
    for outline in cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), sides, _ = cv2.minAreaRect(outline)
        is_sized = longest / 200 < min(sides) and max(sides) < min(longest / 36, 1.9 * min(sides))
        if is_sized and cv2.contourArea(outline) > 0.74 * sides[0] * sides[1]:
            centres.append((2 * x + 0.5, 2 * y + 0.5))
    return np.array(centres).reshape(-1, 2)


def _corners_of(area: Area) -> Points:
    right, bottom = area.left + area.width, area.top + area.height
    return np.array([(area.left, area.top), (right, area.top), (right, bottom), (area.left, bottom)])


def _mark_centres(size: PageSize) -> Points:
    return np.array([_corners_of(mark).mean(axis=0) for mark in corner_marks(*size)])


def _mapped(matrix: Points, points: Points) -> Points:
    return cast(Points, cv2.perspectiveTransform(points[None].astype(np.float64), matrix)[0])


def _by_codes(codes: Sequence[FoundCode], squares: Points, size: PageSize) -> Iterator[Points]:
    """Maps from millimetres to the picture that fit the codes and most marks, best first. A code may be either one."""
    places, marks = [_corners_of(area) for area in code_areas(*size)], _mark_centres(size)
    seen = np.vstack([found.corners for found in codes[:2]])
    pixels_per_mm = np.linalg.norm(seen[0] - seen[2]) / (CODE_SIDE * 2**0.5)
    fits = []
    orders = [places, places[::-1]]
    if len(codes) > 1:  # the upper code has the other below it, as seen from its own top edge
        orders = [orders[int((seen[4] - seen[0]) @ (seen[3] - seen[0]) < 0)]]
    for order in orders:
        printed = np.vstack(order[: len(codes)])
        rough = np.linalg.lstsq(np.c_[printed, np.ones(len(printed))], seen)[0]
        expected = np.c_[marks, np.ones(4)] @ rough
        nearest = [np.argsort(np.linalg.norm(squares - point, axis=1))[:3] for point in expected]
        for chosen in product(*([*indices, None] for indices in nearest)):
            used = [(corner, index) for corner, index in enumerate(chosen) if index is not None]
            if len({index for _, index in used}) < max(len(used), 3 - len(codes)):
                continue
            source = np.vstack([printed, *(marks[corner] for corner, _ in used)])
            target = np.vstack([seen, *(squares[index] for _, index in used)])
            if (matrix := _fitted(source, target)) is not None:
                misfit = np.abs(_mapped(matrix, source) - target).max() / pixels_per_mm
                if misfit < _MOST_MISFIT_MM / 2 and len(used) == len(marks):
                    yield matrix
                elif misfit < _MOST_MISFIT_MM:
                    fits.append((misfit - _MOST_MISFIT_MM / 2 * len(used), matrix))
    yield from (matrix for _, matrix in sorted(fits, key=lambda fit: fit[0])[:6])


def _fitted(printed: Points, seen: Points) -> Points | None:
    """Points along one edge of the page say nothing of perspective, so they only turn, scale and shift it."""
    if np.ptp(printed, axis=0).min() > 2 * CODE_SIDE:
        return cast(Points | None, cv2.findHomography(printed, seen)[0])
    matrix = cv2.estimateAffinePartial2D(printed, seen, ransacReprojThreshold=50)[0]
    return None if matrix is None else np.vstack([matrix, (0, 0, 1)])


def _outermost(squares: Points) -> Points | None:
    """The four that lie furthest towards the picture's corners, clockwise."""
    if len(squares) < 4:
        return None
    return squares[[int(np.argmax(squares @ direction)) for direction in ((-1, -1), (1, -1), (1, 1), (-1, 1))]]


def _by_marks_alone(squares: Points, size: PageSize) -> Iterator[Points]:
    """One map for each way up."""
    corners = _outermost(squares)
    for turn in range(4) if corners is not None else ():
        matrix = cv2.findHomography(_mark_centres(size), np.roll(cast(Points, corners), turn, axis=0))[0]
        if matrix is not None:
            yield cast(Points, matrix)


def _uncurled(flat: Grey, clean: Grey) -> Grey | None:
    """Follows the printed page's own corners into the picture, and bends it until they agree. None if too few do."""
    printed, scanned = (
        cv2.GaussianBlur(
            cv2.resize(page, None, fx=1 / _TRACKING_SHRINK, fy=1 / _TRACKING_SHRINK, interpolation=cv2.INTER_AREA),
            (5, 5),
            0,
        )
        for page in (clean, flat)
    )
    coarse = cv2.resize(printed, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    points = 2 * cv2.goodFeaturesToTrack(coarse, 250, 0.003, 14).reshape(-1, 2)
    # A wide search finds a curled page's corners, but handwriting can draw it away from those that have not moved.
    (near, is_near, near_misfit), (far, is_far, far_misfit) = (
        cv2.calcOpticalFlowPyrLK(printed, scanned, points, points.copy(), winSize=(25, 25), maxLevel=level)
        for level in (0, 3)
    )
    stays = (is_near > 0) & ((is_far == 0) | (near_misfit < far_misfit))
    moved, tracked = np.where(stays.reshape(-1, 1), near, far), np.maximum(is_near, is_far)
    shifts, terms = (moved - points) * _TRACKING_SHRINK, _bending_terms(points / printed.shape[::-1])
    weights = is_tracked = tracked.ravel().astype(float)
    for tolerance_mm in (3, 1.5, 0.8, 0.5, 0.3, 0.3):
        # The small constant keeps the bend flat over parts of the page where nothing is printed.
        normal = (terms.T * weights) @ terms + 1e-3 * np.eye(terms.shape[1])
        bend = np.linalg.solve(normal, (terms.T * weights) @ shifts)
        misses = np.linalg.norm(terms @ bend - shifts, axis=1) / PIXELS_PER_MM
        weights = is_tracked / (1 + (misses / tolerance_mm) ** 4)
    places = np.rint(points).astype(int)
    shows_print = cv2.erode(scanned, np.ones((9, 9), np.uint8))[places[:, 1], places[:, 0]] < 235
    if np.mean(is_tracked * shows_print * (misses < 0.4)) < _LEAST_AGREEMENT:
        return None
    height, width = clean.shape
    across, down = np.meshgrid((np.arange(48) + 0.5) / 48, (np.arange(64) + 0.5) / 64)
    field = (_bending_terms(np.c_[across.ravel(), down.ravel()]) @ bend).reshape(64, 48, 2).astype(np.float32)
    flags = cv2.INTER_LINEAR | cv2.WARP_RELATIVE_MAP
    return cast(Grey, cv2.remap(flat, cv2.resize(field, (width, height)), None, flags, borderValue=(255,)))


def _bending_terms(fractions: Points) -> Points:
    """The terms of a polynomial of degree 4, at points given as fractions of the page's width and height."""
    x, y = (2 * fractions - 1).T
    return np.stack([x**i * y**j for i in range(5) for j in range(5 - i)], axis=1)

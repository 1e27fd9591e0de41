"""The number in a box, and whether it is safe to take: the recogniser must be sure, and every stroke accounted for."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple, cast

import cv2
import numpy as np

from qgen.workflows.intake.scans.alignment import PIXELS_PER_MM
from qgen.workflows.intake.scans.page_images import Grey
from qgen.workflows.intake.scans.page_ink import BoxText
from qgen.workflows.intake.scans.recogniser import agreed_text, any_text, number_guesses

_UPSTROKE = 0.3
"""The least slope of the first stroke of a continental 1. The top of a 7 is more level."""
_SURE_AT_A_GLANCE = 0.95
_LEGIBLE = 0.15
_LEGIBLE_IF_SHORT = 0.4
"""A stroke through one or two digits makes the recogniser waver, where the shape of the ink may not show it."""
_LEAST_LEAD = 2
"""How many times as likely a reading must be as all that differ from it in one digit, together."""
_NUMBER = re.compile(r"-?(?:\d+(?:[.,]\d+)*|[.,]\d+)")
_SCIENTIFIC = re.compile(r"-?\d(?:[.,]\d+)?[eE][-+]?\d+")
_WHOLE_NUMBERS = re.compile(r"\(\d+(?:,\d+)*,?\)")
_UNCLEAR = "the handwriting is unclear"
_CROSSED_OUT = "something may be crossed out"


class _Blot(NamedTuple):
    """Ink that hangs together, with the pixels that bound it."""

    left: int
    top: int
    right: int
    bottom: int
    numbers: tuple[int, ...]
    """Its pieces in the map of labels."""

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def joined(self, other: "_Blot") -> "_Blot":
        corner = min(self.left, other.left), min(self.top, other.top)
        return _Blot(
            *corner, max(self.right, other.right), max(self.bottom, other.bottom), self.numbers + other.numbers
        )


def _has_exponent(blots: Sequence[_Blot], tall: Sequence[_Blot]) -> bool:
    """Whether a figure is raised beside the digit before it. The recogniser would read 3² as 32."""
    for blot in blots:
        base = next((digit for digit in reversed(tall) if digit.right < blot.left + blot.width / 2), None)
        if not base or blot.height <= max(0.35 * base.height, 0.5 * blot.width):
            continue
        if blot.bottom < base.top + 0.55 * base.height and blot.top < base.top - 0.1 * base.height:
            return True
    return False


def _longest_level_stroke(ink: Grey) -> int:
    """In pixels, the furthest that ink can be followed to the right. It may waver, as a line drawn by hand does."""
    lengths, longest = np.zeros(len(ink) + 2, int), 0
    for position, column in enumerate(ink.T):
        if position % 4 == 0:
            lengths[1:-1] = np.maximum(lengths[1:-1], np.maximum(lengths[:-2], lengths[2:]))
        lengths[1:-1] = (lengths[1:-1] + 1) * column
        longest = max(longest, int(lengths.max()))
    return longest


def _is_continental_one(shape: Grey) -> bool:
    """Whether what looks like a 7 climbs to its top, and has no bar across its stem."""
    height = len(shape)
    tops, rights = np.where(shape.any(axis=0), shape.argmax(axis=0), height), -shape[:, ::-1].argmax(axis=1)
    start = apex = max(0, int(np.flatnonzero(tops < 0.2 * height)[-1]) - 2)
    while start and tops[start - 1] - tops[start] < 0.17 * height and tops[start - 1] < 0.7 * height:
        start -= 1
    climb = tops[start : start + 2].min() - tops[max(start, apex - 2) : apex + 3].min()
    stem = rights[round(0.25 * height) : round(0.88 * height)]
    has_bar = (stem - np.linspace(stem[0], stem[-1], len(stem))).max() > 0.09 * height
    return bool(climb > _UPSTROKE * (apex - start) and not has_bar)


def _is_struck(shape: Grey) -> bool:
    """Whether a straight stroke runs through a blot and sticks out on both sides, as the bar of a 4 does not."""
    points, (height, width) = np.argwhere(shape.T).astype(np.int32), shape.shape
    near_ink = cv2.dilate(shape, np.ones((3, 3), np.uint8))
    for left, right in combinations(sorted(cv2.convexHull(points).reshape(-1, 2).tolist()), 2):
        across, down = right[0] - left[0], right[1] - left[1]
        if across < max(0.75 * width, 0.5 * abs(down)):
            continue
        columns, rows = np.rint(np.linspace(left, right, 30)).astype(int).T
        sides = (points - left) @ (down, -across) / np.hypot(across, down)
        if near_ink[rows, columns].all() and min(sides.max(), -sides.min()) > max(4, 0.17 * height):
            rest = points[np.abs(sides) > max(4, 0.1 * height), 0]
            if left[0] < rest.min() and rest.max() < right[0]:
                return True
    return False


class _Writing:
    """A box's ink, sorted by shape into digits, a leading minus sign, and points or commas."""

    def __init__(self, picture: Grey, ink: Grey) -> None:
        self._picture, self._ink = picture, ink
        # Blur joins strokes that nearly touch, so only their darker cores are taken.
        cores = ink & (picture < 0.4 * np.percentile(picture[ink > 0], 10) + 0.6 * 255)
        _, self._labels, stats, _ = cv2.connectedComponentsWithStats(cores)
        blots = sorted(_Blot(x, y, x + w, y + h, (n,)) for n, (x, y, w, h, _) in enumerate(stats.tolist()) if n)
        self.height = max(blot.height for blot in blots)
        self.digits: list[_Blot] = []
        self.points: list[_Blot] = []
        self.minus: _Blot | None = None
        tall = [blot for blot in blots if blot.height > 0.5 * self.height]
        self.has_other_marks = _has_exponent(blots, tall)
        for blot in tall:
            self._add_digit(blot)
        for blot in (blot for blot in blots if blot not in tall):
            self._add_small(blot)

    def _add_digit(self, blot: _Blot) -> None:
        last = self.digits[-1] if self.digits else None
        if last and last.right - blot.left > 0.6 * min(last.width, blot.width):
            self.digits[-1] = last.joined(blot)
        else:
            self.digits.append(blot)

    def _add_small(self, blot: _Blot) -> None:
        middle_x, middle_y = (blot.left + blot.right) / 2, (blot.top + blot.bottom) / 2
        gaps = [max(digit.left - middle_x, middle_x - digit.right) for digit in self.digits]
        position = int(np.argmin(gaps))
        digit, gap = self.digits[position], gaps[position]
        depth, size = (middle_y - digit.top) / digit.height, max(blot.width, blot.height) / self.height
        is_speck = max(blot.width, blot.height) < 0.8 * PIXELS_PER_MM
        is_first = blot.right < self.digits[0].left + 0.3 * self.digits[0].width and gap > 0
        is_dash = blot.width > max(1.5 * blot.height, 0.2 * self.height)
        is_within = self.digits[0].left - 0.6 * self.height < middle_x < self.digits[-1].right
        if is_first and is_dash and not self.minus and 0.1 < depth < 0.9 and not (is_speck and gap > self.height):
            self.minus = blot
        elif gap > -0.1 * self.height and 0.66 < depth < 1.4 and blot.width < 0.42 * self.height and is_within:
            self.points.append(blot)
        elif gap < 0.35 * self.height and -0.35 < depth < 1.25 and (gap < 0 or not is_speck):
            self.digits[position] = digit.joined(blot)  # a 5's bar, a 1's foot, or a stroke that the scan broke
        elif not is_speck or size > 0.3:
            self.has_other_marks = True

    def mask(self, *blots: _Blot) -> Grey:
        return np.isin(self._labels, [number for blot in blots for number in blot.numbers]).view(np.uint8)

    def shape(self, blot: _Blot) -> Grey:
        return self.mask(blot)[blot.top : blot.bottom, blot.left : blot.right]

    def line(self) -> Grey:
        """The writing without specks, and with points large enough for the recogniser to see."""
        blots = [*self.digits, *self.points, *filter(None, [self.minus])]
        kept = cv2.dilate(self.mask(*blots), np.ones((5, 5), np.uint8))
        line = np.where(kept, self._picture, np.uint8(255))
        darkest, radius = int(line.min()), max(2, round(0.075 * self.height))
        for point in self.points:
            centre = (point.left + point.right) // 2, min((point.top + point.bottom) // 2, point.top + radius)
            cv2.circle(line, centre, radius, (darkest,), cv2.FILLED, cv2.LINE_AA)
        return _cut_close(line)

    def tidied_line(self) -> Grey:
        """The same, with the digits moved apart and brought to one height, and none wider than a digit usually is."""
        tall, gap = 48, np.full((60, 9), 255, np.uint8)
        cells: list[Grey] = [gap]
        for blot in sorted([*self.digits, *self.points, *filter(None, [self.minus])], key=lambda b: b.left + b.right):
            if blot in self.digits:
                cut = _cut_close(np.where(cv2.dilate(self.mask(blot), np.ones((3, 3), np.uint8)), self._picture, 255))
                width = tall * blot.width / blot.height
                width = min(width, 0.75 * tall) if width < 1.25 * tall else 0.85 * width
                cell = np.pad(cv2.resize(cut, (max(3, round(width)), tall)), ((0, 12), (0, 0)), constant_values=255)
            else:
                cell = np.full((60, 22 if blot is self.minus else 8), 255, np.uint8)
                cell[slice(22, 27) if blot is self.minus else slice(40, 48)] = self._picture.min()
            cells += [cast(Grey, cell), gap]
        return _cut_close(np.hstack(cells))

    def with_its_point(self, text: str) -> str:
        """The text with the one point that the ink shows, if the recogniser passed over it."""
        digits = text.removeprefix("-")
        if len(self.points) != 1 or not digits.isdigit() or len(digits) != len(self.digits):
            return text
        after = sum(digit.left + digit.right > self.points[0].left + self.points[0].right for digit in self.digits)
        return f"{text[:-after]}.{text[-after:]}" if after else text

    def with_its_ones(self, text: str) -> str:
        """The text with a 1 for each 7 that is a continental 1."""
        places = [place for place, character in enumerate(text) if character.isdigit()]
        characters = list(text)
        for place, digit in zip(places, self.digits, strict=True) if len(places) == len(self.digits) else ():
            if text[place] == "7" and _is_continental_one(self.shape(digit)):
                characters[place] = "1"
        return "".join(characters)

    def accounts_for(self, text: str) -> bool:
        """Whether no stroke is left over by this number. A sign or a point may touch a digit, and so not be seen."""
        most = sum(max(1, round(digit.width / (0.42 * self.height))) for digit in self.digits)
        return (
            not self.has_other_marks
            and len(self.digits) <= sum(map(str.isdigit, text)) <= most
            and (text.startswith("-") or not self.minus)
            and text.count(".") + text.count(",") >= len(self.points)
        )

    def is_crossed_out(self) -> bool:
        """Whether a line runs through the digits, or a blot has more loops or strokes than digits of its width have."""
        top, bottom = np.median([(digit.top, digit.bottom) for digit in self.digits], axis=0)
        middle = self._ink[round(0.78 * top + 0.22 * bottom) : round(0.22 * top + 0.78 * bottom)]
        through = middle[:, self.digits[0].left : self.digits[-1].right]
        return _longest_level_stroke(through) > 1.7 * self.height or any(map(self._is_overdrawn, self.digits))

    def is_one_struck_blot(self, text: str) -> bool:
        """For a line too short to be told by its length. It makes one blot of all the digits, and spans it."""
        if self.digits[1:]:
            return False
        shape = self.shape(self.digits[0])
        middle = shape[len(shape) // 5 : -len(shape) // 5]
        return _is_struck(shape) or (len(text) > 1 and _longest_level_stroke(middle) > 0.85 * shape.shape[1])

    def _is_overdrawn(self, digit: _Blot) -> bool:
        mask = np.pad(self.shape(digit), 2)
        outlines, nesting = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
        loops = sum(
            parent >= 0 and cv2.contourArea(outline) > 10
            for outline, parent in zip(outlines, nesting[0, :, 3], strict=True)
        )
        stroke_length = sum(cv2.arcLength(outline, True) for outline in outlines) / 2
        widths = max(1, digit.width / (0.8 * digit.height))
        is_blacked = cv2.distanceTransform(mask, cv2.DIST_L2, 3).max() > max(0.2 * digit.height, 0.7 * PIXELS_PER_MM)
        above_foot = mask[: round(0.8 * len(mask))]  # the foot of a 2 may be long
        straight = cv2.HoughLinesP(above_foot, 1, np.pi / 90, 20, minLineLength=1.4 * self.height, maxLineGap=1)
        is_busy = loops > 2 * round(widths) or stroke_length > 4.6 * widths * digit.height
        return bool(is_blacked or is_busy or (straight is not None and straight.size))


def read_number(picture: Grey, ink: Grey, decimals: int) -> BoxText:
    """The number in a box that holds some ink. `ink` is 1 where the picture has any, and `decimals` were asked for."""
    writing = _Writing(picture, ink)
    if writing.height < 1.8 * PIXELS_PER_MM:
        return BoxText("", _UNCLEAR)
    for guesses in number_guesses([writing.line(), *[writing.tidied_line()] * 2], decimals):
        pointed = (guess._replace(text=writing.with_its_ones(writing.with_its_point(guess.text))) for guess in guesses)
        fitting = [guess for guess in pointed if _NUMBER.fullmatch(guess.text) and writing.accounts_for(guess.text)]
        best = (fitting or guesses)[0]
        if fitting and best.chance > _SURE_AT_A_GLANCE:
            break
    if writing.is_crossed_out() or writing.is_one_struck_blot(best.text):
        return BoxText(best.text, _CROSSED_OUT)
    least = max(_LEGIBLE if len(best.text) > 2 else _LEGIBLE_IF_SHORT, _LEAST_LEAD * best.rivals)
    if fitting and best.chance > least:
        return BoxText(best.text)
    suggestion = suggested_text(picture, ink)
    if _SCIENTIFIC.fullmatch(suggestion.replace(" ", "")):
        return _read_in_form(_SCIENTIFIC, writing, picture, ink)
    return BoxText(best.text if best.chance > 0.05 else suggestion, _UNCLEAR)


def read_whole_numbers(picture: Grey, ink: Grey) -> BoxText:
    """Whole numbers in round brackets, such as (72, 44), in a box that holds some ink."""
    return _read_in_form(_WHOLE_NUMBERS, _Writing(picture, ink), picture, ink)


def _read_in_form(form: re.Pattern[str], writing: _Writing, picture: Grey, ink: Grey) -> BoxText:
    """For text with more than a number's characters, which is read as any text and must then have the form."""
    if writing.is_crossed_out():
        return BoxText(suggested_text(picture, ink), _CROSSED_OUT)
    text = agreed_text(_inked(picture, ink))
    if form.fullmatch(text) and len(writing.digits) <= sum(character not in ".,-" for character in text):
        return BoxText(text.replace(",", ", ") if form is _WHOLE_NUMBERS else text)
    return BoxText(suggested_text(picture, ink), _UNCLEAR)


def suggested_text(picture: Grey, ink: Grey) -> str:
    """What a line of any handwriting may say, for a person to confirm or correct."""
    return any_text(_inked(picture, ink))


def _inked(picture: Grey, ink: Grey) -> Grey:
    return _cut_close(np.where(cv2.dilate(ink, np.ones((3, 3), np.uint8)), picture, np.uint8(255)))


def _cut_close(line: Grey) -> Grey:
    left, top, width, height = cv2.boundingRect((line < 235).view(np.uint8))
    return line[top : top + height, left : left + width]

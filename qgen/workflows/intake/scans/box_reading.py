"""Reads one part's boxes on an aligned page, without the key."""

from collections.abc import Sequence

import numpy as np

from qgen.answers.inputs import AnswerInput
from qgen.render.pdf.page_marks import Area, PrintedBox
from qgen.workflows.intake.scans.bubbles import OVERSHOOT_MM, has_trace, read_bubbles
from qgen.workflows.intake.scans.page_ink import (
    LEAST_STROKE,
    BoxText,
    PageInk,
    enclosing,
    pixels,
    square_mm,
    strokes,
    widened,
)
from qgen.workflows.intake.scans.store import BoxReading, PartReading
from qgen.workflows.intake.scans.written_numbers import read_number, read_whole_numbers, suggested_text

_NAME_LINE_MM = 60
"""On the first page, the student's name is written above this."""


def read_part(
    page: PageInk, label: str, boxes: Sequence[PrintedBox], entry: AnswerInput, has_room_to_work: bool
) -> PartReading:
    """The reading of one part. `boxes` are all that the page has, and `entry` says what the part takes."""
    own = [box for box in boxes if box.label == label]
    others = [box.box for box in boxes if box.label != label]
    area, is_bubbles = enclosing(box.box for box in own), bool(own[0].option)
    texts = read_bubbles(page, own) if is_bubbles else [_read_box(page, box, entry) for box in own]
    doubts = [text.doubt for text in texts if text.doubt]
    if not all(page.shows_outline(box.box) for box in own):
        doubts.insert(0, "the box is not where it was printed")
    insides = [widened(box.box, *[OVERSHOOT_MM * is_bubbles] * 3) for box in own]
    if page.written_in(widened(area, 4, 1.6, 3), [*insides, *others]) > 0.25:
        doubts.append("there is ink outside the box")
    has_side_marks = is_bubbles and (
        any(has_trace(page, box.box) for box, text in zip(own, texts, strict=True) if not text.text)
        or page.written_in(widened(area, 25, 5.5, 6), [*insides, *_with_margins(others)]) > LEAST_STROKE
    )
    stray = None
    if not any(text.text for text in texts):
        top = _top_of_own_room(area, others, own[0].page) if has_room_to_work else 0
        stray = page.writing_below(top, _with_margins(others))
        if has_side_marks or stray:
            doubts.append("the box is empty, but the answer may be elsewhere on the page")
    readings = (BoxReading(text.text, box.option, box.entry) for box, text in zip(own, texts, strict=True))
    shown = enclosing([area, stray]) if stray else None
    return PartReading(label, area, tuple(readings), doubts[0] if doubts else "", has_side_marks, shown)


def _read_box(page: PageInk, box: PrintedBox, entry: AnswerInput) -> BoxText:
    picture, ink = page.picture[pixels(box.box)], page.ink[pixels(box.box)]
    if not strokes(ink).any():
        return BoxText("", "there are faint marks in the box" if _has_faint_marks(page, box.box) else "")
    if entry.axes == 0 or box.entry:
        return read_number(picture, ink, asked.digits if (asked := entry.precision) and not asked.significant else 0)
    if entry.control == "line" and not entry.precision:
        return read_whole_numbers(picture, ink)
    is_one_line = entry.control in ("line", "formula")
    return BoxText(suggested_text(picture, ink) if is_one_line else "", "a person reads this kind of answer")


def _has_faint_marks(page: PageInk, box: Area) -> bool:
    """Light pencil, or writing that a black-and-white scan broke into dots."""
    inside = pixels(widened(box, -1, -1, -1))
    return square_mm(strokes((page.picture[inside] < 220).view(np.uint8))) > 2 or square_mm(page.ink[inside]) > 1.5


def _top_of_own_room(area: Area, others: Sequence[Area], page_number: int) -> float:
    """What is written above this belongs to earlier parts. Nothing tells a later part's working from a stray answer."""
    above = [other.top + other.height + 3 for other in others if other.top + other.height < area.top]
    return max([min(area.top - 6, _NAME_LINE_MM) if page_number == 1 else 0, *above])


def _with_margins(boxes: Sequence[Area]) -> list[Area]:
    """Ink that spills over another part's box belongs to that part."""
    return [widened(box, 4, 3, 3) for box in boxes]

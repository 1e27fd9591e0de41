"""Reads one part's boxes on an aligned page, without the key."""

from collections.abc import Iterable, Sequence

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


def read_part(
    page: PageInk, label: str, boxes: Sequence[PrintedBox], entry: AnswerInput, loose: Sequence[Area]
) -> PartReading:
    """The reading of one part. `entry` says what it takes. The page has these `boxes`, and `loose` strokes outside."""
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
        or page.written_in(widened(area, 25, 5.5, 6), [*insides, *with_margins(others)]) > LEAST_STROKE
    )
    stray = []
    if not any(text.text for text in texts):
        stray = _in_own_room(loose, area, others)
        if has_side_marks or stray:
            doubts.append("the box is empty, but something is written near it")
    readings = (BoxReading(text.text, box.option, box.entry) for box, text in zip(own, texts, strict=True))
    shown = enclosing([area, *stray]) if stray else None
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


def _in_own_room(loose: Sequence[Area], area: Area, others: Sequence[Area]) -> list[Area]:
    """The strokes between the box before and the foot of this one, or the page's foot if no box follows."""
    top = max((other.top + other.height for other in others if other.top + other.height < area.top), default=0)
    foot = area.top + area.height
    is_last = all(other.top < foot for other in others)
    return [stroke for stroke in loose if top < stroke.top and (is_last or stroke.top < foot)]


def with_margins(boxes: Iterable[Area]) -> list[Area]:
    """The boxes, each with the margin in which ink has only spilt over from it."""
    return [widened(box, 4, 3, 3) for box in boxes]

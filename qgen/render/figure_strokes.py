"""The lines and arrowheads of figures, which are the same in every format."""

import math
from typing import NamedTuple

from qgen.document.figures.primitives import Arrow, Pen, Point

INK, FAINT_INK, SHADE = "#000000", "#b4b4b4", "#ececec"
CORNER_MM = 1


class Stroke(NamedTuple):
    """Lengths are in points."""

    thickness: float
    colour: str = INK
    dashes: tuple[float, ...] = ()


STROKES = {
    Pen.PLAIN: Stroke(0.6),
    Pen.FAINT: Stroke(0.4, FAINT_INK),
    Pen.DASHED: Stroke(0.8, dashes=(3.5, 2)),
    Pen.DOTTED: Stroke(1.0, dashes=(1, 1.6)),
    Pen.BOLD: Stroke(1.6),
    Pen.BOLD_DASHED: Stroke(1.5, dashes=(3, 1.5)),
}


def shaft_and_head(arrow: Arrow) -> tuple[tuple[Point, ...], tuple[Point, ...]]:
    """The line to draw, and the triangle to fill."""
    length = 1.2 + 0.7 * STROKES[arrow.pen].thickness
    (x0, y0), (x, y) = arrow.points[-2:]
    scale = length / math.hypot(x - x0, y - y0)
    dx, dy = (x - x0) * scale, (y - y0) * scale
    # The shaft stops inside the head, or it would blunt the tip.
    shaft = (*arrow.points[:-1], (x - 0.8 * dx, y - 0.8 * dy))
    return shaft, ((x, y), (x - dx - 0.38 * dy, y - dy + 0.38 * dx), (x - dx + 0.38 * dy, y - dy - 0.38 * dx))

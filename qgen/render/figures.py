"""Figures as PDF and SVG, from the same shapes. Typst sets the labels of both."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from markupsafe import escape

from qgen.document.blocks import Figure
from qgen.document.figures.catalogue import drawing
from qgen.document.figures.lettering import LINE_HEIGHT, WORD_POINTS, Lettering
from qgen.document.figures.primitives import Arrow, Box, Circle, Label, Pen, Point, Polyline, Shape, Tile
from qgen.render.figure_strokes import CORNER_MM, FAINT_INK, INK, SHADE, STROKES, shaft_and_head
from qgen.render.typst_drawing import LABEL_SIDE_MM, drawing_pdf, has_font, labels_svg

_POINTS_PER_MM = 72 / 25.4
_OPACITIES = {INK: 1, FAINT_INK: 0.35, SHADE: 0.1}
_GLYPH = re.compile(r'<symbol id="([^"]+)"[^>]*>(.*?)</symbol>', re.DOTALL)
_DECIMAL = re.compile(r"\d+\.\d+")
_GLYPH_USE = re.compile(r'<use xlink:href="#([^"]+)" x="([^"]+)" y="([^"]+)"([^>]*)/>')
_MOST_LABELS = 4096
_outlines: dict[Lettering, str] = {}
"""The figures of a class differ in a few labels, so Typst sets each label once."""


@lru_cache(maxsize=256)
def figure_pdf(figure: Figure, font_folder: Path | None = None) -> bytes:
    """One page, cropped to the drawing. Raises `QgenError` for a label that no font has."""
    return drawing_pdf(drawing(figure), font_folder)


@lru_cache(maxsize=256)
def figure_svg(figure: Figure, is_for_browser: bool = False) -> str:
    """An `<svg>` element in the colour of the text around it, unless its shades bear meaning.

    It has no ids, so it can be inlined freely. A label that no installed font has is left to the browser's fonts, or
    else raises `QgenError`.
    """
    picture = drawing(figure)
    left, top, right, bottom = picture.bounds
    width, height = _points(right - left), _points(bottom - top)
    wanted = [shape.content for shape in picture.shapes if isinstance(shape, Label)]
    labels = {
        each: _as_text(each) for each in wanted if is_for_browser and each not in _outlines and not has_font(each)
    }
    labels |= _label_outlines([each for each in wanted if each not in labels])
    content = "".join(_element(shape, labels) for shape in picture.shapes)
    frame = f'viewBox="0 0 {width} {height}" width="{width}pt" height="{height}pt" xmlns="http://www.w3.org/2000/svg"'
    if any(isinstance(shape, Tile) for shape in picture.shapes):
        # On a dark page the text's colour would turn the darkest cell into the lightest.
        frame = f'style="background: white; border: 4px solid white" {frame}'
    else:
        for colour, opacity in _OPACITIES.items():
            for paint in ("fill", "stroke"):
                content = content.replace(f'{paint}="{colour}"', f'{paint}="currentColor" {paint}-opacity="{opacity}"')
    return f'<svg {frame}><g transform="translate({_pair((-left, -top))})" stroke-linejoin="round">{content}</g></svg>'


def _as_text(label: Lettering) -> str:
    lines = label.split("\n") if isinstance(label, str) else [label.base + label.below + label.above]
    middle, look = LABEL_SIDE_MM / 2, f'font-size="{WORD_POINTS}" text-anchor="middle" dominant-baseline="central"'
    heights = (middle + LINE_HEIGHT * (row - (len(lines) - 1) / 2) for row in range(len(lines)))
    return "".join(
        f'<text x="{_points(middle)}" y="{_points(y)}" {look} fill="{INK}">{escape(line)}</text>'
        for y, line in zip(heights, lines, strict=True)
    )


def _label_outlines(labels: list[Lettering]) -> dict[Lettering, str]:
    known = {label: outline for label in labels if (outline := _outlines.get(label)) is not None}
    if new := [label for label in dict.fromkeys(labels) if label not in known]:
        known |= zip(new, map(_with_glyphs_in_place, labels_svg(new)), strict=True)
        if len(_outlines) > _MOST_LABELS:
            _outlines.clear()
        _outlines.update(known)
    return known


def _with_glyphs_in_place(svg: str) -> str:
    """The content of an SVG file, with a glyph's outline at each of its uses, cut to a hundredth of a point."""
    glyphs = {name: _rounded(outline) for name, outline in _GLYPH.findall(svg)}
    content = re.sub(r"^<svg[^>]*>|<defs.*?</defs>|</svg>", "", svg, flags=re.DOTALL)
    return _GLYPH_USE.sub(
        lambda use: f'<g transform="translate({use[2]} {use[3]})"{use[4]}>{glyphs[use[1]]}</g>', content
    )


@lru_cache(maxsize=1024)
def _rounded(outline: str) -> str:
    return _DECIMAL.sub(lambda number: f"{float(number[0]):.2f}", outline)


def _element(shape: Shape, labels: Mapping[Lettering, str]) -> str:
    match shape:
        case Box():
            radius = CORNER_MM * _POINTS_PER_MM - STROKES[shape.pen].thickness / 2
            fill = SHADE if shape.shaded else "none"
            return _rectangle(shape, f'rx="{radius:.2f}" fill="{fill}" {_stroke(shape.pen)}')
        case Tile():
            grey = f"{round(255 * (1 - shape.tone)):02x}" * 3
            return _rectangle(shape, f'fill="#{grey}" {_stroke(Pen.PLAIN)}')
        case Circle():
            place = 'cx="{}" cy="{}" r="{}"'.format(*map(_points, (*shape.centre, shape.radius)))
            return f'<circle {place} fill="{INK if shape.filled else "none"}" {_stroke(Pen.PLAIN)}/>'
        case Arrow():
            shaft, head = shaft_and_head(shape)
            filled = f'<path d="M{" ".join(map(_pair, head))}Z" fill="{STROKES[shape.pen].colour}"/>'
            return _line(shaft, shape.pen) + filled
        case Polyline():
            return _line(shape.points, shape.pen)
        case Label():
            x, y = (place - LABEL_SIDE_MM / 2 for place in shape.centre)
            return f'<g transform="translate({_pair((x, y))})">{labels[shape.content]}</g>'


def _rectangle(shape: Box | Tile, look: str) -> str:
    (x, y), width, height = shape.centre, shape.width, shape.height
    lengths = map(_points, (x - width / 2, y - height / 2, width, height))
    return '<rect x="{}" y="{}" width="{}" height="{}" {}/>'.format(*lengths, look)


def _line(points: tuple[Point, ...], pen: Pen) -> str:
    return f'<path d="M{" ".join(map(_pair, points))}" fill="none" {_stroke(pen)}/>'


def _stroke(pen: Pen) -> str:
    thickness, colour, dashes = STROKES[pen]
    pattern = f' stroke-dasharray="{" ".join(map(str, dashes))}"' if dashes else ""
    return f'stroke="{colour}" stroke-width="{thickness}"{pattern}'


def _pair(point: Point) -> str:
    return f"{_points(point[0])} {_points(point[1])}"


def _points(millimetres: float) -> str:
    return f"{millimetres * _POINTS_PER_MM:.2f}"

"""Has Typst draw a figure as a PDF, or its labels alone as SVG."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Literal

from qgen.document.figures.lettering import LINE_HEIGHT, SYMBOL_POINTS, WORD_POINTS, Lettering
from qgen.document.figures.primitives import Arrow, Box, Circle, Drawing, Label, Pen, Point, Polyline, Shape, Tile
from qgen.errors import QgenError
from qgen.render.characters import beyond_latex, typst_string
from qgen.render.figure_strokes import CORNER_MM, INK, SHADE, STROKES, shaft_and_head
from qgen.render.fonts import FontChoice, choose_fonts, font_for

if TYPE_CHECKING:
    import typst

LABEL_SIDE_MM = 200
"""A label is set in the middle of a square this large."""
_COMPILING = Lock()
"""A server's threads share the compilers."""
_ACCENTS = {
    "hat": "hat",
    "tilde": "tilde",
    # An arrow only as wide as its letter is too short to show which way it points.
    "forward": "arrow, size: #0.97em",
    "backward": "arrow.l, size: #0.97em",
}
_PREAMBLE = f"""#set document(date: none)
#set page(margin: 0mm, fill: none)
#set text(size: {WORD_POINTS}pt, fill: rgb("{INK}"), kerning: false)
#set text(top-edge: 0.75em, bottom-edge: -0.25em)
#set par(leading: {LINE_HEIGHT}mm - 1em)
#show math.equation: set text(size: {SYMBOL_POINTS}pt)
#let centred(body) = box(width: {LABEL_SIDE_MM}mm, height: {LABEL_SIDE_MM}mm, align(center + horizon, body))
#let (to, start) = (curve.line, curve.move)
""" + "".join(
    f'#let {pen.name} = (thickness: {thickness}pt, paint: rgb("{colour}"), join: "round", '
    f"dash: ({''.join(f'{length}pt, ' for length in dashes) or 'none'}))\n"
    for pen, (thickness, colour, dashes) in STROKES.items()
)


def drawing_pdf(picture: Drawing, font_folder: Path | None) -> bytes:
    """One page, cropped to the drawing. Raises `QgenError` for a label that no font has."""
    left, top, right, bottom = picture.bounds
    lines = [
        f"#set page(width: {_mm(right - left)}, height: {_mm(bottom - top)})",
        f"#let at(x, y, body) = place(top + left, dx: x - {_mm(left)}, dy: y - {_mm(top)}, body)",
        *map(_shape, picture.shapes),
    ]
    return _compiled(lines, "pdf", font_folder)[0]


def labels_svg(labels: Sequence[Lettering]) -> list[str]:
    """An SVG file of each label's square, in points. Raises `QgenError` as `drawing_pdf` does."""
    pages = [f"#page(width: auto, height: auto, {_lettering(label)})" for label in labels]
    return [page.decode() for page in _compiled(pages, "svg", None)]


def has_font(label: Lettering) -> bool:
    """Whether `labels_svg`, which has no course's fonts, can set the label."""
    return not choose_fonts(beyond_latex(_lettering(label)), None)[1]


def _compiled(lines: list[str], file_format: Literal["pdf", "svg"], font_folder: Path | None) -> list[bytes]:
    source = "\n".join(lines)
    # Typst has all that LaTeX has, which spares most figures the search for fonts.
    fonts, lacking = choose_fonts(beyond_latex(source), font_folder)
    if lacking:
        raise QgenError(f"No font has '{min(lacking)}' in a figure. Install one, such as {font_for(min(lacking))}.")
    families = ", ".join(map(typst_string, ("New Computer Modern", *fonts.families)))
    source = f"#set text(font: ({families}))\n{_PREAMBLE}{source}"
    with _COMPILING:
        files = _compiler(fonts).compile(source.encode(), format=file_format, pdf_standards="1.5", pdf_tags=False)
    assert files is not None
    return files if isinstance(files, list) else [files]


@lru_cache(maxsize=8)
def _compiler(fonts: FontChoice) -> "typst.Compiler":
    """A compiler that is kept lays out again only what differs from its last figure."""
    import typst

    return typst.Compiler(font_paths=fonts.book(), ignore_system_fonts=True)


@lru_cache(maxsize=4096)
def _shape(shape: Shape) -> str:
    match shape:
        case Box():
            fill = f'rgb("{SHADE}")' if shape.shaded else "none"
            return _rectangle(shape, f"radius: {CORNER_MM}mm, fill: {fill}, stroke: {shape.pen.name}")
        case Tile():
            return _rectangle(shape, f"fill: luma({255 * (1 - shape.tone):.0f}), stroke: {Pen.PLAIN.name}")
        case Circle():
            fill, side = f'rgb("{INK}")' if shape.filled else "none", 2 * shape.radius
            circle = f"circle(radius: {_mm(shape.radius)}, fill: {fill}, stroke: {Pen.PLAIN.name})"
            return _centred_at(shape.centre, side, side, circle)
        case Arrow():
            shaft, head = shaft_and_head(shape)
            colour = STROKES[shape.pen].colour
            return _curve(shaft, f"stroke: {shape.pen.name}") + _curve(head, f'fill: rgb("{colour}")')
        case Polyline():
            return _curve(shape.points, f"stroke: {shape.pen.name}")
        case Label():
            return _centred_at(shape.centre, LABEL_SIDE_MM, LABEL_SIDE_MM, _lettering(shape.content))


def _rectangle(shape: Box | Tile, look: str) -> str:
    rectangle = f"rect(width: {_mm(shape.width)}, height: {_mm(shape.height)}, {look})"
    return _centred_at(shape.centre, shape.width, shape.height, rectangle)


def _curve(points: tuple[Point, ...], paint: str) -> str:
    first, *rest = (f"({_mm(x)}, {_mm(y)})" for x, y in points)
    return f"#at(0mm, 0mm, curve({paint}, start({first}){''.join(f', to({point})' for point in rest)}))"


def _lettering(content: Lettering) -> str:
    if isinstance(content, str):
        lines = ' + "\\n" + '.join(map(typst_string, content.split("\n")))
        return f"centred(text({lines}))"
    base = _maths(content.base)
    if content.accent:
        base = f"accent({base}, {_ACCENTS[content.accent]})"
    scripts = (("br", content.below), ("tr", content.above))
    return f"centred($attach({base}{''.join(f', {corner}: {_maths(text)}' for corner, text in scripts if text)})$)"


def _maths(text: str) -> str:
    """Character by character, so that letters are italic and nothing is read as markup."""
    return " ".join(f"#symbol({typst_string(character)})" for character in text)


def _centred_at(centre: Point, width: float, height: float, body: str) -> str:
    return f"#at({_mm(centre[0] - width / 2)}, {_mm(centre[1] - height / 2)}, {body})"


def _mm(length: float) -> str:
    return f"{length:.3f}mm"

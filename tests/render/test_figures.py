import re
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import typst

from qgen.document.figures.catalogue import drawing, make_figure
from qgen.document.figures.primitives import Label, bounds_of
from qgen.render.figures import figure_pdf, figure_svg

EXAMPLES = [
    make_figure("unrolled", {"steps": 100, "layers": 2, "losses": True, "truncate_after": 50}),
    make_figure("unrolled", {"steps": 3, "layers": 2, "bidirectional": True}),
    make_figure("stack", {"names": ["".join(map(chr, range(33, 100))), "".join(map(chr, range(100, 127)))]}),
    make_figure("gru", {}),
    make_figure("plot", {"y": [[1e-6, 2e-6], [3e-6, 0]], "style": "bars", "labels": ["a", "b"], "x_label": "x"}),
    make_figure("grid", {"values": [[1, -2.5], [float("-inf"), 0]], "rows": ["a", "b"], "highlight": [1, 1]}),
    make_figure("lstm", {"path": True}),
    make_figure("gradient_plot", {"factors": [0.5, 1, 1.5], "threshold": 0.001}),
    make_figure("encoder_decoder", {"attention": True}),
    make_figure("layout", {}),
]
each_example = pytest.mark.parametrize("figure", EXAMPLES, ids=lambda figure: figure.kind)
PIXELS_PER_MM = 8


@each_example
def test_the_pdf_is_one_cropped_page_that_pdflatex_accepts(figure):
    pdf = figure_pdf(figure)
    (page,) = pypdfium2.PdfDocument(pdf)
    left, top, right, bottom = drawing(figure).bounds
    assert pdf.startswith(b"%PDF-1.5")
    assert [side * 25.4 / 72 for side in page.get_size()] == pytest.approx([right - left, bottom - top], abs=0.01)


@each_example
def test_labels_are_printed_within_the_room_kept_for_them(figure):
    picture = drawing(figure)
    (page,) = pypdfium2.PdfDocument(figure_pdf(figure))
    for item in list(page.get_objects()):
        if not isinstance(item, pypdfium2.PdfTextObj):
            page.remove_obj(item)
    ink = page.render(scale=PIXELS_PER_MM * 25.4 / 72).to_numpy()[:, :, 0] < 128
    origin = np.array(picture.bounds[:2] * 2)
    stray = ink.copy()
    for label in (shape for shape in picture.shapes if isinstance(shape, Label)):
        left, top, right, bottom = np.rint((bounds_of(label) - origin) * PIXELS_PER_MM).astype(int)
        assert ink[top:bottom, left:right].any()
        stray[top - 1 : bottom + 1, left - 1 : right + 1] = False
    assert not stray.any()


@each_example
def test_the_svg_has_no_ids_and_takes_the_colour_of_the_page(figure):
    svg = figure_svg(figure)
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    assert not re.search(r" id=|href=|url\(", svg)
    paints = set(re.findall(r'(?:fill|stroke)="([^"]*)"', svg))
    if figure.kind in ("plot", "grid"):  # these examples have shades, which must not turn round on a dark page
        assert "currentColor" not in paints
        assert "background: white" in svg
    else:
        assert paints == {"none", "currentColor"}


@each_example
def test_the_svg_shows_what_the_pdf_does(figure):
    source = b'#set page(width: auto, height: auto, margin: 0pt)\n#image(bytes(sys.inputs.svg), format: "svg")'
    of_svg = typst.compile(source, sys_inputs={"svg": figure_svg(figure)}, ignore_system_fonts=True)
    pages = (pypdfium2.PdfDocument(pdf)[0] for pdf in (of_svg, figure_pdf(figure)))
    first, second = (page.render(scale=6, grayscale=True).to_numpy().astype(int) for page in pages)
    height, width = np.minimum(first.shape, second.shape)
    assert (abs(first[:height, :width] - second[:height, :width]) > 200).sum() < 0.01 * (second < 128).sum()


def test_typst_includes_the_pdf(tmp_path):
    (tmp_path / "cell.pdf").write_bytes(figure_pdf(make_figure("lstm", {})))
    (tmp_path / "paper.typ").write_text('#image("cell.pdf")', encoding="utf-8")
    (page,) = pypdfium2.PdfDocument(typst.compile(tmp_path / "paper.typ", ignore_system_fonts=True))
    assert "candidate" in page.get_textpage().get_text_bounded()


@pytest.mark.parametrize("name", ["#(1+1)", '")#x("', "$a_b$ *c* <d> @e", "a\\u{41} // b", "[x] -- `y`"])
def test_text_stays_text(name):
    (page,) = pypdfium2.PdfDocument(figure_pdf(make_figure("stack", {"names": [name]})))
    assert page.get_textpage().get_text_bounded() == name

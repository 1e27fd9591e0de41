"""A class's pages, rasterised and read as a scanner would."""

import io
import random
import shutil
from functools import cache
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
import zxingcpp
from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFilter

from qgen.document.markdown import parse_blocks, parse_inlines
from qgen.document.paper import AnswerBox, BubbleRows, Document, EntryCells, Labelled, PartView, QuestionView
from qgen.render.pdf.page_marks import PAGE_SIZES, SPARE, PageCode, code_areas, corner_marks, id_tag
from qgen.render.pdf.pdf_objects import plain_form
from qgen.render.pdf.typesetter import typeset

BUILT_IN = Path(__file__).parents[2] / "qgen" / "render" / "layouts"
EARLIER = Path(__file__).with_name("layouts_of_format_1")
SUFFIXES = {"latex": "tex", "typst": "typ"}
DIVISIONS = {
    "a": None,
    "b": BubbleRows(("A", "B", "C")),
    "c": BubbleRows(("T", "F"), 2),
    "d": EntryCells(2, 6, is_vector=True),
    "e": EntryCells(4, 4, is_vector=False),
}


def question(number):
    options = tuple(Labelled(letter, parse_inlines(f"Option {letter}")) for letter in "ABC")
    parts = tuple(
        PartView(f"{number}{letter}", 1, parse_blocks("Find it."), (), options * (letter == "b"), box)
        for letter, divided in DIVISIONS.items()
        for box in [AnswerBox("number", "a number", 3, divided=divided, divided_hint="fill in")]
    )
    return QuestionView(number, "Title", "t", parse_blocks(f"Givens{number} are these."), parts)


PAPER = Document(
    "exam", "Midterm", "7F3K-9Q2M", (), "Ada", "s/1024", questions=(question(1), question(2)), is_for_class=True
)
VARIANTS = {
    "booklet": PAPER,
    "compact on letter": replace(PAPER, layout="compact", page_size="letter", student_id="other"),
    "large print with a cover": replace(PAPER, large_print=True, cover_page=True),
}


@cache
def typeset_variants(engine):
    return dict(zip(VARIANTS, typeset(list(VARIANTS.values()), engine), strict=True))


def pictures(pdf, dpi):
    return [page.render(scale=dpi / 72, grayscale=True).to_pil() for page in pypdfium2.PdfDocument(pdf)]


def codes_in(picture):
    return [PageCode.from_text(found.text) for found in zxingcpp.read_barcodes(picture, formats=zxingcpp.QRCode)]


def assert_outlines_are_at(boxes, pdf):
    """Ink at the middle of each side, to 0.3 mm, and none inside."""
    pages = [np.asarray(picture) for picture in pictures(pdf, 254)]
    for printed in boxes:
        page, (left, top, width, height) = pages[printed.page - 1], (round(10 * length) for length in printed.box)
        x, y = left + width // 2, top + height // 2
        for across, down in ((left, y), (left + width, y), (x, top), (x, top + height)):
            assert page[down - 3 : down + 4, across - 3 : across + 4].min() < 100, printed
        gap = width // 5 if printed.option else 5
        assert page[top + gap : top + height - gap, left + gap : left + width - gap].min() > 250, printed


@pytest.mark.parametrize("name", VARIANTS)
def test_every_box_is_where_it_is_listed(engine, name):
    result = typeset_variants(engine)[name]
    first = [(box.label, box.entry, box.option) for box in result.boxes if box.label[0] == "1"]
    assert first == [
        ("1a", None, None),
        *(("1b", None, option) for option in "ABC"),
        *(("1c", item, option) for item in (1, 2) for option in "TF"),
        *(("1d", entry, None) for entry in range(1, 13)),
        *(("1e", (row, column), None) for row in range(1, 5) for column in range(1, 5)),
    ]
    assert len(result.boxes) == 2 * len(first)
    assert_outlines_are_at(result.boxes, result.pdf)
    assert b"qgen:" not in plain_form(result.pdf)
    assert (result.notes, result.overflows) == ((), ())


@pytest.mark.parametrize("name", VARIANTS)
def test_every_page_has_its_code_twice_and_as_text_and_four_corner_marks(engine, name):
    document, result = VARIANTS[name], typeset_variants(engine)[name]
    size = PAGE_SIZES[document.page_size]
    assert result.pages % 2 == 0
    for number, picture in enumerate(pictures(result.pdf, 127), 1):
        found = zxingcpp.read_barcodes(picture)
        code = PageCode("7F3K-9Q2M", id_tag(document.student_id), number, result.pages)
        assert [(each.text, each.extra["UEC"]) for each in found] == [(code.text(), 1)] * 2  # no error to correct
        corners = sorted((each.position.top_left.x / 5, each.position.top_left.y / 5) for each in found)
        assert np.allclose(corners, [area[:2] for area in code_areas(*size)], atol=0.4)
        for left, top, width, height in corner_marks(*size):
            assert (
                picture.crop(
                    [5 * n for n in (left + 0.3, top + 0.3, left + width - 0.3, top + height - 0.3)]
                ).getextrema()[1]
                < 50
            )
        text = "".join(pypdfium2.PdfDocument(result.pdf)[number - 1].get_textpage().get_text_range().split())
        assert f"{document.student_id}·7F3K-9Q2M" in text
        assert f"Page{number}of{result.pages}" in text


def test_a_compact_papers_boxes_start_on_a_fresh_sheet(engine):
    result = typeset_variants(engine)["compact on letter"]
    assert min(box.page for box in result.boxes) == 3


def scanned(picture, rng):
    """150 dpi, skewed, in black and white, with both top corners lost under a staple."""
    for corner, side in ((0, 1), (picture.width, -1)):
        ImageDraw.Draw(picture).polygon([(corner, 0), (corner + side * 480, 0), (corner, 480)], fill=0)
    turned = picture.rotate(rng.uniform(-5, 5) + rng.choice([0, 180]), Image.BILINEAR, expand=True, fillcolor=255)
    threshold = rng.randint(100, 160)
    return turned.reduce(2).filter(ImageFilter.GaussianBlur(0.5)).point(lambda grey: 255 * (grey > threshold))


def photographed(picture, rng):
    """1,500 by 2,000 pixels, from an angle, blurred, in shadow and saved as a JPEG."""
    picture = picture.reduce(2)
    width, height = picture.size
    outwards = ((0, -1), (0, -1), (0, -1), (height, 1), (width, 1), (height, 1), (width, 1), (0, -1))
    corners = [edge + sign * rng.uniform(20, 180) for edge, sign in outwards]
    seen = picture.transform((1500, 2000), Image.QUAD, corners, Image.BICUBIC, fillcolor=90)
    shaded = np.asarray(seen.filter(ImageFilter.GaussianBlur(0.8))) * np.linspace(0.45, 0.9, 2000)[:, None] + 20
    Image.fromarray(shaded.astype(np.uint8)).save(saved := io.BytesIO(), "JPEG", quality=60)
    return Image.open(saved)


@pytest.mark.parametrize("capture", [scanned, photographed])
def test_codes_survive_a_poor_scan_or_a_photo(capture):
    result, rng = typeset_variants("typst")["booklet"], random.Random(1)
    for number, picture in enumerate(pictures(result.pdf, 300), 1):
        assert set(codes_in(capture(picture, rng))) == {PageCode("7F3K-9Q2M", id_tag("s/1024"), number, result.pages)}


def test_spare_sheets_have_codes_of_their_own(engine):
    (result,) = typeset([replace(PAPER, kind="spare", questions=(), spare_sheets=2)], engine)
    codes = [codes_in(picture) for picture in pictures(result.pdf, 127)]
    assert codes == [[PageCode(SPARE, id_tag("7F3K-9Q2M"), page, 4)] * 2 for page in (1, 2, 3, 4)]


def test_a_codes_text():
    code = PageCode("7F3K-9Q2M", "0000ABCD", 35, 1295)
    assert code.text() == "7F3K9Q2M0000ABCD0ZZZ"
    assert PageCode.from_text(code.text()) == code
    assert [PageCode.from_text(text) for text in ("", "https://example.org", "7F3K9Q2M0000ABCD0302")] == [None] * 3
    assert len({id_tag(f"{number:05}") for number in range(20_000)}) == 20_000


def test_a_paper_for_one_has_no_marks_bubbles_or_links(engine):
    (result,) = typeset([replace(PAPER, is_for_class=False)], engine)
    assert result.boxes is None
    assert result.notes == ()
    assert all(picture.crop((0, 0, 100, 100)).getextrema()[0] == 255 for picture in pictures(result.pdf, 127))


@pytest.mark.parametrize(
    ("names", "is_scannable"),
    [(["macros"], True), (["title", "wording"], True), (["paper"], True), (["macros", "paper", "title"], False)],
)
def test_copies_of_the_first_layouts_work_and_give_true_boxes_or_none(engine, names, is_scannable, tmp_path):
    for name in names:
        shutil.copy(EARLIER / f"{name}.{'txt' if name == 'wording' else SUFFIXES[engine]}", tmp_path)
    matrix = parse_blocks(r"$\begin{bmatrix}71&72\\73&74\end{bmatrix}$")
    solutions = replace(PAPER, kind="solutions", is_for_class=False, body=matrix)
    spare = replace(PAPER, kind="spare", questions=(), spare_sheets=1)
    long_header = replace(PAPER, title="A title that is long enough to reach the middle of the page")
    *results, _, _ = typeset([long_header, VARIANTS["compact on letter"], solutions, spare], engine, tmp_path)
    for result in results:
        assert bool(codes_in(pictures(result.pdf, 127)[0])) == is_scannable
        if is_scannable:
            assert_outlines_are_at(result.boxes, result.pdf)
        else:
            assert result.boxes is None
            assert "cannot be scanned" in result.notes[0]


def own_layout(folder, name, old, new):
    text = (BUILT_IN / name).read_text(encoding="utf-8")
    assert old in text
    (folder / name).write_text(text.replace(old, new), encoding="utf-8")
    return folder


def test_boxes_that_a_layout_moves_and_scales_are_still_true(engine, tmp_path):
    change = {
        "latex": (r"}{<< answer_box(part) >>}", r"}{\scalebox{0.8}{<< answer_box(part) >>}\kern11mm}"),
        "typst": (", << answer_box(part) >>)\n", ", move(dx: -11mm, scale(80%, << answer_box(part) >>)))\n"),
    }[engine]
    (result,) = typeset([PAPER], engine, own_layout(tmp_path, f"paper.{SUFFIXES[engine]}", *change))
    assert result.boxes[0].box.width == pytest.approx(56, abs=0.1)
    assert_outlines_are_at(result.boxes, result.pdf)


@pytest.mark.parametrize("fault", ["box left out", "header under the code", "other page size"])
def test_a_layout_that_would_mislead_a_scanner_gets_no_marks(engine, fault, tmp_path):
    change = {
        "box left out": ("if part.box and", "if part.box and not loop.last and"),
        "header under the code": ('<< say("Paper {code}", code=document.code) >>', "Wide words " * 12),
        "other page size": ('document.page_size == "letter"', "true"),
    }[fault]
    own_layout(tmp_path, f"paper.{SUFFIXES[engine]}", *change)
    (result,) = typeset([PAPER], engine, tmp_path)
    assert result.boxes is None
    assert not codes_in(pictures(result.pdf, 127)[0])

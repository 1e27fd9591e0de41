"""Text in any script is printed as written or refused, whichever engine is at hand."""

import os
import re
import shutil

import pypdfium2
import pytest
import typst

from qgen.document.direction import direction_of
from qgen.document.figures.catalogue import make_figure
from qgen.document.markdown import parse_blocks, parse_inlines
from qgen.errors import QgenError
from qgen.languages.language import Language
from qgen.render import fonts
from qgen.render.figures import figure_svg
from qgen.render.pdf.engine_choice import as_written_in_latex, typeset_as_written
from qgen.render.pdf.pdf_objects import plain_form
from qgen.render.web.html import blocks_html


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    """Results must not depend on what this machine has installed."""
    real = typst.Fonts
    monkeypatch.setattr(fonts, "_book", lambda folder, _, embedded: real(False, embedded, [folder] if folder else []))
    fonts.choose_fonts.cache_clear()
    yield
    fonts.choose_fonts.cache_clear()


@pytest.fixture
def chinese_font(tmp_path):
    """A course's fonts/ folder, with a font that draws a triangle for each of a few characters."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((400, 700)), pen.lineTo((800, 0)), pen.closePath()
    triangle = pen.glyph()
    glyphs = {ord(character): f"uni{ord(character):04X}" for character in "权利力王芳क"}
    names = [".notdef", *glyphs.values()]
    font = FontBuilder(1000)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(glyphs)
    font.setupGlyf(dict.fromkeys(names, triangle))
    font.setupHorizontalMetrics(dict.fromkeys(names, (900, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Triangles", "styleName": "Regular", "psName": "Triangles"})
    font.setupOS2(fsType=0)
    font.setupPost()
    (tmp_path / "fonts").mkdir()
    font.save(tmp_path / "fonts" / "triangles.ttf")
    return tmp_path / "fonts"


def text_of(result):
    pages = pypdfium2.PdfDocument(result.pdf)
    return re.sub(r"[\s\u200b]", "", "".join(page.get_textpage().get_text_range() for page in pages))


def uses_font(result, name):
    return name.encode() in plain_form(result.pdf)


def is_by_latex(result):
    return not uses_font(result, "NewCM")


@pytest.mark.parametrize("words", ["Градиент затухает", "Σοφία Παπά", "κενο", "Nguyễn", "Łódź", r"$\text{если } x$"])
def test_a_question_is_printed_as_written(paper_with, words):
    (result,) = typeset_as_written([paper_with(*parse_blocks(words))], "auto", None, None)
    assert all(word in text_of(result) for word in re.findall(r"\b(?!text|x)\w+", words))
    assert result.notes == ()


def test_the_courses_font_prints_questions_and_names(paper_with, chinese_font):
    paper = paper_with(*parse_blocks(r"权利 or **权力**, $\text{力}$"), student_name="王芳")
    (result,) = typeset_as_written([paper], "auto", None, chinese_font)
    assert "权利or权力,力" in text_of(result) and "王芳" in text_of(result)
    assert uses_font(result, "Triangles") and result.notes == ()


def test_a_question_that_no_font_has_is_refused_with_the_font_that_it_needs(paper_with, chinese_font):
    with pytest.raises(QgenError, match=r"'梯度' .* question 7 \(my/template\).* Noto Serif CJK"):
        typeset_as_written([paper_with(*parse_blocks("权 梯度"))], "auto", None, chinese_font)
    with pytest.raises(QgenError, match=r"in the title.* Noto Sans Devanagari"):
        typeset_as_written([paper_with(title="परीक्षा")], "auto", None, None)


def test_the_systems_fonts_are_used_only_where_they_must_be(paper_with, chinese_font, monkeypatch):
    def book(folder, system, embedded):
        return typst.Fonts(False, embedded, [chinese_font] * system)

    monkeypatch.setattr(fonts, "_book", book)
    assert fonts.choose_fonts(frozenset("Жℝ"), None) == (fonts.BUILT_IN_FONTS, frozenset())
    (result,) = typeset_as_written([paper_with(*parse_blocks("权利"))], "auto", None, None)
    assert uses_font(result, "Triangles")


def test_latex_refuses_a_question_and_owns_up_to_a_name(paper_with):
    with pytest.raises(QgenError, match=r"LaTeX has no font for 'Да' .* question 7"):
        as_written_in_latex(paper_with(*parse_blocks("Да")))
    paper, (note,) = as_written_in_latex(paper_with(*parse_blocks("α ≤ 2"), student_name="Zoë Παπά"))
    assert paper.student_name == "Zoë Papa"
    assert note.startswith("Zoë Παπά is printed as Zoë Papa")


def test_each_paper_of_a_class_gets_an_engine_that_has_its_name(paper_with, pdflatex):
    names = ["Zoë", "Иван", "王芳", "Ann"]
    results = typeset_as_written([paper_with(student_name=name) for name in names], "auto", None, None)
    for name, result in zip(["Zoë", "Иван", "WangFang", "Ann"], results, strict=True):
        assert name in text_of(result)
    assert list(map(is_by_latex, results)) == [True, False, False, True]
    assert [len(result.notes) for result in results] == [0, 0, 1, 0]


def test_a_name_does_not_cost_a_paper_the_courses_layout(paper_with, pdflatex, tmp_path):
    (tmp_path / "title.tex").write_text(r"\QLine Crest\par", encoding="utf-8")
    papers = [paper_with(student_name="Иван"), paper_with(*parse_blocks("Да"))]
    named, russian = typeset_as_written(papers, "auto", tmp_path, None)
    assert "Crest" in text_of(named) and "Иван is printed as Ivan" in named.notes[0]
    assert "Да" in text_of(russian) and "title.tex" in russian.notes[0]


@pytest.mark.parametrize(
    "fault",
    [
        "kill -SEGV $$",
        "echo %PDF-1.7 cut short > batch.pdf",
        'echo "I can\'t find the format file" >&2; exit 1',
        "echo '! LaTeX Error: File pdftex.def not found.' > batch.log; exit 1",
        "echo '!pdfTeX error: pdflatex (file ec-lmr10): Font ec-lmr10 at 657 not found' > batch.log; exit 1",
    ],
)
def test_typst_takes_over_from_a_broken_pdflatex(paper_with, pdflatex, tmp_path, monkeypatch, fault):
    (tmp_path / "pdflatex").write_text(f"#!{shutil.which('sh')}\n{fault}\n", encoding="utf-8")
    (tmp_path / "pdflatex").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    (result,) = typeset_as_written([paper_with(*parse_blocks("Words"))], "auto", None, None)
    assert "Words" in text_of(result) and result.notes[0].startswith("pdflatex failed, so Typst")
    with pytest.raises(QgenError):
        typeset_as_written([paper_with()], "latex", None, None)


def test_a_faulty_layout_is_not_hidden_by_typst(paper_with, pdflatex, tmp_path):
    (tmp_path / "title.tex").write_text(r"\nosuchcommand", encoding="utf-8")
    with pytest.raises(QgenError, match="Undefined control sequence"):
        typeset_as_written([paper_with()], "auto", tmp_path, None)


@pytest.mark.parametrize(
    ("text", "direction"),
    [
        ("LSTM היא רשת", "rtl"),
        (r"احسب $\operatorname{softmax}(z)$", "rtl"),
        ("What does שלום mean?", "ltr"),
        ("$x$", "ltr"),
    ],
)
def test_direction(text, direction):
    assert direction_of(parse_inlines(text)) == direction


@pytest.mark.parametrize("code", ["en", "he"])
def test_each_paragraph_runs_its_own_way(paper_with, code):
    paper = paper_with(*parse_blocks("LSTM היא רשת טובה\n\nQuite so!"), language=Language(code))
    (result,) = typeset_as_written([paper], "auto", None, None)
    text = pypdfium2.PdfDocument(result.pdf)[0].get_textpage()
    x = {text.get_text_range(index, 1): text.get_charbox(index)[0] for index in range(text.count_chars())}
    assert x["M"] > x["ש"] > x["ט"] > 300 > x["!"]


def from_the_left(result, characters):
    """The characters in the order in which they stand on the first page's lowest line that has the first of them."""
    text = pypdfium2.PdfDocument(result.pdf)[0].get_textpage()
    boxes = [(text.get_text_range(index, 1), text.get_charbox(index)) for index in range(text.count_chars())]
    line = min(box[1] for character, box in boxes if character == characters[0])
    placed = sorted((box[0], character) for character, box in boxes if abs(box[1] - line) < 6)
    return "".join(character for _, character in placed if character in characters)


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("הערך הוא −8 מעלות", "−8"),
        ("הווקטור הוא [4, −8, 9] כאן", "4−89"),
        ("המטריצה היא [[4, 6], [8, 9]] כאן", "4689"),
        ("חשבו את הערך הזה כאן *(4 kw)*", "4kw"),
        ("ב-8 בערב", "8-"),  # a hyphen, not a sign
    ],
)
def test_numbers_run_from_the_left_in_a_leftward_sentence(paper_with, text, seen):
    (result,) = typeset_as_written([paper_with(*parse_blocks(text))], "auto", None, None)
    assert from_the_left(result, seen) == seen


def test_words_in_a_formula_are_set_in_the_texts_font(paper_with, chinese_font):
    (result,) = typeset_as_written([paper_with(*parse_blocks(r"$v_{\text{क}}$"))], "auto", None, chinese_font)
    assert uses_font(result, "Triangles")  # the maths font has this letter too, but joins none


def test_a_figures_label_takes_the_courses_font_or_the_browsers_or_is_refused(paper_with, chinese_font):
    figure = make_figure("stack", {"names": ["权利<"]})
    (result,) = typeset_as_written([paper_with(figure)], "auto", None, chinese_font)
    assert "权利<" in text_of(result) and uses_font(result, "Triangles")
    assert ">权利&lt;</text>" in blocks_html((figure,))
    with pytest.raises(QgenError, match="No font has '利' in a figure"):
        figure_svg(figure)

"""Real PDFs from both engines, read back."""

import re
import unicodedata
import zlib
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
import typst
from msgspec.structs import replace

from qgen.document.blocks import CodeBlock, DisplayMath, MathRow, Paragraph, Text, Working
from qgen.document.figures.catalogue import make_figure
from qgen.document.markdown import parse_blocks
from qgen.document.paper import AnswerBox, PartView, QuestionView
from qgen.errors import QgenError
from qgen.render.pdf.batch import picture_files
from qgen.render.pdf.engine_choice import choose_engine
from qgen.render.pdf.joiner import on_whole_sheets, stack_in
from qgen.render.pdf.latex import latex_source
from qgen.render.pdf.maths_width import most_width
from qgen.render.pdf.pdf_objects import pages_of
from qgen.render.pdf.typesetter import typeset
from qgen.render.pdf.typst_maths import typst_maths

MM = 72 / 25.4
FIGURE = make_figure("stack", {"names": ["Embedding", "Secret"]})


def pages(pdf):
    texts = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf))
    return [" ".join(unicodedata.normalize("NFKC", text).replace("\u200b", "").split()) for text in texts]


def squeezed(pdf):
    return "".join(pages(pdf)).replace(" ", "")


def boxes(pdf, wanted):
    """Left, bottom, right and top of each character among `wanted` on the first page."""
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    found = (
        index for index in range(text.count_chars()) if chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)) in wanted
    )
    return [text.get_charbox(index) for index in found]


def ink_stays_inside_the_margins(pdf):
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(grayscale=True).to_numpy()
        margin = int((page.get_width() - 166 * MM) / 2) - 3
        if min(picture[:, :margin].min(), picture[:, -margin:].min(), picture[-25:].min()) < 250:
            return False
    return True


@pytest.fixture(scope="module")
def results(samples):
    """The samples as an engine typesets them."""
    return cache(lambda engine: typeset(samples, engine))


def test_every_page_has_the_code_and_its_place_in_its_own_document(results, engine):
    for result in results(engine):
        texts = pages(result.pdf)
        assert len(texts) == result.pages
        for number, text in enumerate(texts, 1):
            assert "7F3K-9Q2M" in text
            assert f"Page {number} of {len(texts)}" in text
        assert result.overflows == ()
        assert ink_stays_inside_the_margins(result.pdf)


def test_both_engines_print_the_same_numbers(results, pdflatex):
    for pair in zip(results("latex"), results("typst"), strict=True):
        first, second = (sorted(re.findall(r"0\.\d{3}|91,648|1,024", squeezed(each.pdf))) for each in pair)
        assert first == second != []
    assert squeezed(results("latex")[1].pdf).count("0.8642") == 4


def test_an_exam_holds_nothing_of_the_other_documents(results, engine):
    exam, solutions, _ = results(engine)
    for secret in ("0.7319", "0.8642", "mistake", "Solutions"):
        assert secret in squeezed(solutions.pdf)
        assert secret not in squeezed(exam.pdf)
    packed = re.findall(rb"(?s)/Type/ObjStm.*?stream\n(.*?)\nendstream", exam.pdf)
    objects = b"".join([exam.pdf, *map(zlib.decompress, packed)])
    assert len(re.findall(rb"/Type\s*/Page\b", objects)) == exam.pages
    assert len(exam.pdf) < 250_000


def test_a_figure_is_stored_only_in_the_document_that_shows_it(engine, paper_with):
    documents = [paper_with(), paper_with(FIGURE)]
    without, shown = typeset(documents, engine)
    assert "Secret" in squeezed(shown.pdf)
    assert b"/Form" in shown.pdf
    assert b"/Form" not in without.pdf
    (name,) = picture_files(documents)
    assert name in latex_source(documents)


def test_no_part_leaves_its_box_and_no_heading_is_stranded(samples, engine):
    def question(number):
        box = AnswerBox("number", "a number", number * 7 % 40)
        part = PartView(f"{number}a", 1, parse_blocks(f"Prompt{number}."), box=box)
        return QuestionView(number, "Title", "t", parse_blocks("Some words. " * 9 * number), (part,))

    (result,) = typeset([replace(samples[0], questions=tuple(map(question, range(1, 15))))], engine)
    for text in pages(result.pdf):
        assert re.findall(r"Prompt(\d+)", text) == re.findall(r"Answer (\d+)a", text)
        followed = re.findall(r"Question \d+(?:, continued.*?Prompt|\b.*?Some words)", text)
        assert len(followed) == text.count("Question")
    assert squeezed(result.pdf).count("Prompt") == 14
    assert ink_stays_inside_the_margins(result.pdf)


def test_a_short_working_is_one_line_and_a_long_one_is_aligned(engine, paper_with):
    long_side = ("1.2345", *[r"+ 1.2345 \times 6.789"] * 12)
    short, long = typeset([paper_with(Working("x", (("y",), side, ("3",)))) for side in [("2",), long_side]], engine)
    assert len({round(box[1]) for box in boxes(short.pdf, "=")}) == 1
    signs = boxes(long.pdf, "=")
    assert len({round(box[1]) for box in signs}) == 3
    assert max(box[0] for box in signs) - min(box[0] for box in signs) < 0.5
    assert long.overflows == ()


def table(columns, rows, cell):
    return parse_blocks("|head" * columns + "|\n" + "|-" * columns + "|\n" + (f"|{cell}" * columns + "|\n") * rows)


def test_wide_and_long_things_wrap(engine, paper_with):
    matrix = r"\begin{bmatrix}" + r"\\".join(["&".join(["-0.1234"] * 4)] * 4) + r"\end{bmatrix}"
    contents = [
        [CodeBlock("x = " + "f(argument), " * 30 + "y" * 200)],
        [Paragraph((Text("W" * 300),))],
        parse_blocks(f"`{'long_name.' * 30}`"),
        table(4, 3, "many words in one cell " * 5),
        table(3, 120, "entry"),
        [MathRow((f"W = {matrix}",) * 5)],
        [Working(r"\mathit{a\ very\ long\ subject\ indeed}", ((matrix + matrix, f"+ {matrix}"), (matrix,)))],
        parse_blocks("- item\n" * 150),
    ]
    named = paper_with(kind="exam", title="Long title " * 30, student_name="Name " * 40, student_id="9" * 60)
    results = typeset([*(paper_with(*blocks) for blocks in contents), named], engine)
    assert [result.overflows for result in results] == [()] * 9
    assert [ink_stays_inside_the_margins(result.pdf) for result in results] == [True] * 9
    assert squeezed(results[1].pdf).count("W") == 300 + "Worked solutions".count("W")
    assert squeezed(results[4].pdf).count("entry") == 360


def test_a_part_or_text_taller_than_a_page_continues_overleaf(engine, paper_with):
    talls = ["entry " * 1500, "- entry\n" * 70, "entry\n\n" * 70, "```\n" + "entry\n" * 90 + "```"]
    box = AnswerBox("written", "prose", 99)
    questions = [
        QuestionView(1, "T", "t", parse_blocks(tall), (PartView("1a", 1, parse_blocks(tall), box=box),))
        for tall in talls
    ]
    results = typeset([paper_with(questions=(question,)) for question in questions], engine)
    assert [squeezed(result.pdf).count("entry") for result in results] == [3000, 140, 140, 180]
    assert all(ink_stays_inside_the_margins(result.pdf) and not result.overflows for result in results)


def test_what_must_shrink_far_is_reported_for_its_own_document(engine, paper_with):
    contents = [[DisplayMath("x + " * 60 + "x")], [], table(20, 2, "$0.123456$"), [Working("x", (("9" * 200,),))]]
    results = typeset([paper_with(*blocks) for blocks in contents], engine)
    named = ("question 7a (my/template)",)
    assert [result.overflows for result in results] == [named, (), named, named]
    assert all(ink_stays_inside_the_margins(result.pdf) for result in results)


def test_names_and_titles_stay_text(engine, paper_with):
    texts = ["R&D_50%", "#import x", "a--b---c", '"q"', r"\input{x}", "$x$ ~^", "<<a>>,,", "*b* @c // ]", "Łódź"]
    expected = {text: text for text in texts} | {"e\u0301": "é", "a\n\nb": "ab", "σ≤1": "σ≤1"}
    documents = [paper_with(kind="exam", title=text, student_name=text) for text in expected]
    for result, text in zip(typeset(documents, engine), expected.values(), strict=True):
        assert f"Name{text.replace(' ', '')}Student" in squeezed(result.pdf)


def test_letter_and_a4_mix_in_one_batch(engine, paper_with):
    results = typeset([paper_with(page_size="letter"), paper_with()], engine)
    sizes = [tuple(map(round, pypdfium2.PdfDocument(result.pdf).get_page_size(0))) for result in results]
    assert sizes == [(612, 792), (595, 842)]


@pytest.mark.parametrize("latex", [r"\input{notes}", "x^1^2", r"\frac{1}"])
def test_a_failure_names_the_question(paper_with, pdflatex, latex):
    with pytest.raises(QgenError, match=r"^Cannot typeset question 7a \(my/template\): .{5,250}$"):
        typeset([paper_with(), paper_with(DisplayMath(latex))], "latex")


def test_a_course_overrides_one_layout_file(engine, paper_with, tmp_path):
    (tmp_path / "title.tex").write_text(r"\QLine Own << document.title >>\par", encoding="utf-8")
    (tmp_path / "title.typ").write_text("Own << document.title >>", encoding="utf-8")
    (result,) = typeset([paper_with(title="R&D_#1")], engine, tmp_path)
    assert "Own R&D_#1" in pages(result.pdf)[0]


def test_the_manuals_layout_prints_its_crest(paper_with, pdflatex, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "layouts.md").read_text(encoding="utf-8")
    layout = re.search(r"```latex\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "title.tex").write_text(layout, encoding="utf-8")
    (tmp_path / "crest.png").write_bytes(typst.compile(b"#set page(width: 9pt, height: 9pt)", format="png"))
    (result,) = typeset([paper_with(kind="exam", student_name="Ada")], "latex", tmp_path)
    assert "Candidate Ada" in pages(result.pdf)[0]
    assert b"/Image" in result.pdf


def test_a_typst_layout_cannot_import_a_package_but_text_may_speak_of_one(paper_with, tmp_path):
    title = '#import "@preview/x:0.1.0"'
    assert title in pages(typeset([paper_with(title=title)], "typst")[0].pdf)[0]
    (tmp_path / "title.typ").write_text('#import "@local/absent:0.1.0"', encoding="utf-8")
    with pytest.raises(QgenError, match="cannot import"):
        typeset([paper_with()], "typst", tmp_path)


def test_a_broken_layout_is_named_with_its_line(paper_with, pdflatex, tmp_path):
    (tmp_path / "title.tex").write_text("\n<< document.titel >>", encoding="utf-8")
    with pytest.raises(QgenError, match=r"title\.tex:2: .*titel"):
        typeset([paper_with()], "latex", tmp_path)


def test_a_layout_cannot_read_a_file_outside_its_run(engine, paper_with, tmp_path):
    private = tmp_path / "private.tex"
    private.write_text("private", encoding="utf-8")
    (tmp_path / "title.tex").write_text(rf"\input{{{private.as_posix()}}}", encoding="utf-8")
    (tmp_path / "title.typ").write_text(f'#read("{private.as_posix()}")', encoding="utf-8")
    with pytest.raises(QgenError, match="not found"):
        typeset([paper_with()], engine, tmp_path)


def test_a_run_that_never_ends_is_stopped(paper_with, pdflatex, tmp_path, monkeypatch):
    monkeypatch.setattr("qgen.render.pdf.latex_engine._SECONDS_TO_START", 0.1)
    (tmp_path / "title.tex").write_text(r"\def\again{\again}\again", encoding="utf-8")
    with pytest.raises(QgenError, match="did not finish"):
        typeset([paper_with()], "latex", tmp_path)


def test_with_tex_auto_is_latex(pdflatex):
    assert choose_engine("auto") == "latex"


def test_without_tex_auto_is_typst_and_latex_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert choose_engine("auto") == "typst"
    with pytest.raises(QgenError, match="pdflatex is not installed"):
        choose_engine("latex")


def test_joined_papers_start_on_fresh_sheets_and_share_fonts(results, engine, tmp_path):
    exam, _, key = results(engine)
    with stack_in(tmp_path / "pile.pdf") as pile:
        pile.add(map(on_whole_sheets, [key.content, exam.content] * 5))
        for _ in range(5):  # as papers that are read back from their files
            pile.add(on_whole_sheets(pages_of(each.pdf)) for each in (key, exam))
    joined = (tmp_path / "pile.pdf").read_bytes()
    assert pages(joined) == [*pages(key.pdf), "", *pages(exam.pdf), *[""] * (exam.pages % 2)] * 10
    assert len(joined) < 3 * len(exam.pdf)


@pytest.mark.parametrize(
    "latex",
    [
        "WWWMMM + mmmwww",
        r"\operatorname{softmax}(W_{hh} h_{t-1} + b) \approx -0.1234 \times 10^{-5}",
        r"\begin{bmatrix}-0.125 & 1 \\ 2 & -33.5\end{bmatrix} \odot \begin{pmatrix}1 \\ 2\end{pmatrix}",
        r"\frac{\partial L}{\partial W} \qquad \sum_{t=1}^{T} \sqrt{x} \Longrightarrow \text{if so, 1,024}",
    ],
)
def test_the_bound_on_a_formulas_width_holds(latex, tmp_path):
    source = tmp_path / "width.typ"
    source.write_text(f"#context [#metadata(measure($display({typst_maths(latex)})$).width / text.size)<w>]", "utf-8")
    ems = float(typst.query(source, "<w>", field="value", one=True))
    assert ems <= most_width(latex) < 2.5 * ems

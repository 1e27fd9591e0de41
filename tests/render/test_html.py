import re

import pytest
from msgspec.structs import replace

from qgen.document.blocks import Working
from qgen.document.figures.catalogue import alt_text, make_figure
from qgen.document.markdown import parse_blocks, parse_inlines
from qgen.engine.image_links import read_image
from qgen.exchange.site_html import SitePrinter
from qgen.render.web.html import HtmlPrinter, blocks_html, document_html


def test_a_page_needs_no_other_file_and_an_exam_holds_no_solution(samples):
    exam, solutions, _ = map(document_html, samples)
    assert "<math>" in exam
    assert not re.search(r'(?:src=|href=|url\()"(?!data:)', solutions)
    assert "0.7319" in solutions
    assert "0.7319" not in exam


def test_text_stays_text(paper_with):
    blocks = parse_blocks("<script> `<script>` $\\text{<script>}$\n\n```\n<script>\n```")
    page = document_html(paper_with(*blocks, title="<script>", student_name="<script>"))
    assert "<script>" not in page
    assert page.count("&lt;script&gt;") == 7


def test_the_maths_printer_can_be_swapped():
    assert r"\(a&lt;\sigma\)" in SitePrinter("images").inlines(parse_inlines("$a < σ$"))


def test_approx_replaces_the_equals_sign_and_no_subject_means_no_first_sign():
    page = HtmlPrinter(lambda latex: latex).working(Working("", (("a", "+ b"), ("c",), (r"\approx 1",))))
    assert re.sub(r"<.*?>|\\displaystyle|[{} ]", "", page) == r"a+b=c\approx1"


def test_a_figure_is_inline_and_described():
    figure = make_figure("stack", {"names": ["Embedding", "Dense"]})
    assert f'aria-label="{alt_text(figure)}"><svg' in blocks_html((figure,))


def test_a_course_overrides_the_stylesheet(paper_with, tmp_path):
    (tmp_path / "style.css").write_text("body { color: teal }", encoding="utf-8")
    assert "body { color: teal }" in document_html(paper_with(), tmp_path)


def test_maths_has_a_shadow_only_when_it_scrolls(paper_with, browser):
    page = browser.new_page(viewport={"width": 360, "height": 700})
    page.set_content(document_html(paper_with(*parse_blocks(f"$$a + b$$\n\n$$\\frac{{{'a + ' * 40}b}}{{2}}$$"))))
    displays = page.locator(".display").all()
    before = [display.screenshot() for display in displays]
    page.add_style_tag(content=".maths { background: linear-gradient(var(--paper) 0 0) local !important }")
    assert [display.screenshot() == shot for display, shot in zip(displays, before, strict=True)] == [True, False]
    page.close()


def test_a_formula_keeps_its_punctuation_on_its_line(paper_with, browser):
    page = browser.new_page()
    page.set_content(document_html(paper_with(*parse_blocks("Write it as $Ah + B$, and give $B$."))))
    comma_starts_a_line = """(width) => {
        const paragraph = document.querySelector(".maths").closest("p");
        paragraph.style.width = `${width}px`;
        const comma = document.createRange();
        comma.selectNode(paragraph.querySelector(".maths").nextSibling);
        return comma.getClientRects()[0].left <= paragraph.getBoundingClientRect().left;
    }"""
    assert not [width for width in range(120, 260, 2) if page.evaluate(comma_starts_a_line, width)]
    page.close()


def test_the_page_shows_what_an_exam_office_adds(samples, browser, tmp_path):
    (tmp_path / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 30"><circle r="9"/></svg>'
    )
    exam = samples[0]
    first = replace(exam.questions[0], section="Part A", section_instructions=parse_blocks("Answer any two."))
    additions = {"logo": read_image("logo.svg", tmp_path / "bank.yaml"), "formula_sheet": parse_blocks("Bayes' rule")}
    page = browser.new_page()
    page.set_content(document_html(replace(exam, questions=(first,), large_print=True, layout="compact", **additions)))
    assert page.evaluate("[...document.images].map((image) => image.naturalWidth / image.naturalHeight)") == [2]
    assert re.search(r"Part A\s+Answer any two\..*Formula sheet\s+Bayes' rule", page.inner_text("main"), re.S)
    assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 21
    assert page.locator(".answer-box").count() == 0
    assert page.locator(".answer-form").count() == len(first.parts)
    page.close()


@pytest.mark.parametrize("text", ["|ערך|\n|-|\n|-8|", "- שלום עולם\n- -8", "הערך הוא -8 מעלות"])
def test_a_sign_stays_left_of_its_number_among_leftward_text(samples, browser, text):
    page = browser.new_page()
    page.set_content(document_html(replace(samples[0], body=parse_blocks(text), questions=())))
    sign, digit = page.evaluate(
        """() => {
          const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
          while (texts.nextNode() && !texts.currentNode.data.includes("-8"));
          const node = texts.currentNode, at = node.data.indexOf("-8");
          return [at, at + 1].map((i) => {
            range.setStart(node, i), range.setEnd(node, i + 1);
            return range.getBoundingClientRect().x;
          });
        }"""
    )
    page.close()
    assert sign < digit

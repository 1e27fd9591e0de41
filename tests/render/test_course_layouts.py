"""A course's own layout files either work, or are refused with the step to take."""

import re

import pytest
from msgspec.structs import replace

from qgen.document.blocks import Image
from qgen.document.markdown import parse_blocks
from qgen.document.paper import Document, QuestionView
from qgen.errors import QgenError
from qgen.render.web.handout import handout_html
from qgen.render.web.html import document_html

PAPER = Document("exam", "Quiz", "7F3K-9Q2M", questions=(QuestionView(1, "Title", "t", (), ()),), marks=7.5)


def test_a_courses_stylesheet_follows_the_built_in_one(tmp_path):
    (tmp_path / "style.css").write_text("h1 { color: teal; }", encoding="utf-8")
    page = document_html(PAPER, tmp_path)
    assert page.index(".logo {") < page.index("h1 { color: teal; }")


@pytest.mark.parametrize(
    "line", ["<< longest >>", '<% include "handout.js" %>', "<% for a, b in [[1]] %><% endfor %>", "<< [].pop() >>"]
)
def test_a_layout_that_no_longer_fits_is_refused_with_its_line_and_the_step(tmp_path, line):
    (tmp_path / "title.html").write_text(f"<h1>Title</h1>\n{line}", encoding="utf-8")
    with pytest.raises(QgenError, match=r"copy the file from .*layouts again") as raised:
        document_html(PAPER, tmp_path)
    assert (raised.value.place.file, raised.value.place.line) == (str(tmp_path / "title.html"), 2)


def test_a_script_that_the_handout_would_ignore_is_refused(tmp_path):
    (tmp_path / "handout.js").write_text("", encoding="utf-8")
    with pytest.raises(QgenError, match=r"handout_saving\.js"):
        handout_html(PAPER, "", tmp_path, {})


@pytest.mark.parametrize(
    ("name", "field", "value"),
    [("title.html", "logo", Image("", "0" * 16 + ".png", 9, 9)), ("paper.html", "formula_sheet", parse_blocks("$x$"))],
)
def test_a_page_layout_may_not_drop_what_the_bank_asks_for(tmp_path, name, field, value):
    (tmp_path / name).write_text("<p>Own</p>", encoding="utf-8")
    assert "Own" in handout_html(PAPER, "", tmp_path, {})
    with pytest.raises(QgenError, match=f"does not print the paper's `{field}`") as raised:
        handout_html(replace(PAPER, **{field: value}), "", tmp_path, {})
    assert raised.value.place.file == str(tmp_path / name)


def test_a_page_has_a_grid_of_marks_only_with_a_cover_page():
    assert "Awarded" not in document_html(PAPER)
    words = re.sub("<[^>]+>", " ", document_html(replace(PAPER, cover_page=True))).split()
    assert " ".join(words).count("Question Marks Awarded 1 0 Total 7.5") == 1

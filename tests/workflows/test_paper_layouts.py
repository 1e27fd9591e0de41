"""What a bank, a roster and `--layout` do to the printed paper, on both engines."""

import json
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
import typst
import zxingcpp
from msgspec.structs import replace

import qgen
from qgen.document.markdown import parse_blocks
from qgen.document.paper import AnswerBox, Document, PartView, QuestionView
from qgen.engine.key.record import Student
from qgen.errors import QgenError
from qgen.render.pdf.page_marks import PageCode, id_tag
from qgen.render.pdf.typesetter import typeset
from qgen.workflows.generating.output import Output
from qgen.workflows.generating.plan import plan_exam
from qgen.workflows.generating.single_paper import generate_paper
from qgen.workflows.generating.whole_class import add_students, generate_class

TEMPLATE = """
title: Arrays
topic: t
given: {n: "integer(3, 9)"}
text: Let $n = << n >>$.
steps:
  count: {value: 2 * n, ask: Double it., marks: 1, work_lines: LINES}
  pair: {value: "[n, 2 * n]", ask: List both., marks: 2}
  table: {value: "[[n, 1, 2], [3, 4, n]]", ask: Tabulate., marks: 3}
"""
BANK = """
title: Final
duration: 2 hours
logo: crest.png
cover_page: true
formula_sheet: The sigmoid is increasing.
sections:
  - {title: First section, instructions: Use no calculator., questions: [t/arrays]}
  - {title: Second section, answer_any: 1, questions: [t/arrays, t/arrays]}
"""
STUDENTS = [Student("a1", "", "", "Ada"), Student("b2", "", "", "Bob", large_print=True, extra_time="25%")]
engines = pytest.mark.parametrize("engine", ["latex", "typst"])


def pages(pdf):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)]


def letter_height(pdf, page, word):
    text = pypdfium2.PdfDocument(pdf)[page].get_textpage()
    _, bottom, _, top = text.get_charbox(text.search(word, match_case=True).get_next()[0])
    return top - bottom


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"templates/t/arrays.yaml": TEMPLATE.replace("LINES", "2"), "question_banks/final.yaml": BANK}
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True)
        Path(name).write_text(text, encoding="utf-8")
    Path("question_banks/crest.png").write_bytes(typst.compile(b"#set page(width: 9pt, height: 9pt)", format="png"))
    return tmp_path


@engines
def test_what_an_exam_office_asks_for(course, engine):
    written = generate_class(plan_exam("final", "1"), STUDENTS, None, Output(Path("exam"), engine=engine))
    usual, large = (Path(f"exam/handout/{name}.pdf").read_bytes() for name in ("a1", "b2"))
    cover, *rest = pages(usual)
    assert "Question 1 2 3 Total Marks 6 6 6 12 Awarded" in cover
    assert "Time allowed: 2 hours" in cover
    assert "To correct an answer" in cover
    assert b"/Image" in usual
    assert "First section Use no calculator. Question 1" in rest[0]
    assert "Second section Answer one question of this section." in " ".join(rest)
    assert any("Formula sheet The sigmoid is increasing." in page and "Answer" not in page for page in rest[-2:])
    assert "Time allowed: 150 minutes, including extra time of 25%" in pages(large)[0]
    assert letter_height(large, 0, "Name") / letter_height(usual, 0, "Name") == pytest.approx(18 / 10.95, rel=0.03)
    assert written.notices == ()


def test_boxes_json_hides_an_arrays_size_and_grows_with_late_students(course):
    generate_class(plan_exam("final", "1"), STUDENTS[:1], 1, Output(Path("exam")))
    before = json.loads(Path("exam/boxes.json").read_bytes())
    exam = add_students(Path("exam"), STUDENTS).exam
    boxes = json.loads(Path("exam/boxes.json").read_bytes())
    assert list(boxes) == ["a1", "b2"]
    assert boxes["a1"] == before["a1"] != boxes["b2"]
    assert [box.get("entry") for box in boxes["a1"] if box["label"][0] == "1"] == [
        *(None, 1, 2, 3, 4, 5, 6),
        *([row, column] for row in range(1, 5) for column in range(1, 5)),
    ]
    assert {key for box in boxes["a1"] for key in box} == {"label", "page", "box", "entry"}
    pictures = (page.render(scale=2).to_pil() for page in pypdfium2.PdfDocument("exam/print.pdf"))
    assert [PageCode.from_text(zxingcpp.read_barcode(picture).text) for picture in pictures] == [
        PageCode(exam.papers[0].code, id_tag(student), page, count)
        for student in ("a1", "b2")
        for count in [len(pages(f"exam/handout/{student}.pdf"))]
        for page in range(1, count + 1)
    ]


def test_a_step_sets_its_room_to_work(course):
    def first_box_top(lines):
        Path("templates/t/arrays.yaml").write_text(TEMPLATE.replace("LINES", str(lines)), encoding="utf-8")
        generate_class(plan_exam("final", "1"), 1, None, Output(Path(f"exam{lines}")))
        return json.loads(Path(f"exam{lines}/boxes.json").read_bytes())["001"][0]["box"][1]

    assert first_box_top(10) - first_box_top(0) == pytest.approx(70, abs=0.1)


@engines
def test_an_earlier_layout_can_be_scanned_but_may_not_drop_the_formula_sheet(course, engine):
    name = "paper.tex" if engine == "latex" else "paper.typ"
    Path("layouts").mkdir()
    shutil.copy(Path(__file__).parents[1] / "render" / "layouts_of_format_1" / name, "layouts")
    written = generate_class(plan_exam("t/arrays", "1"), 2, None, Output(Path("exam"), engine=engine))
    assert not written.notices
    boxes = json.loads(Path("exam/boxes.json").read_text(encoding="utf-8"))["002"]
    assert [box["label"] for box in boxes] == [part.label for part in written.exam.papers[1].parts]
    assert "Answer 1c" in " ".join(pages("exam/handout/002.pdf"))
    with pytest.raises(QgenError, match="does not print the paper's `cover_page`"):
        generate_paper(plan_exam("final", "1"), Output(Path("one"), engine=engine))


@engines
def test_the_default_paper_is_compact_and_at_most_six_pages(engine, tmp_path):
    generate_paper(plan_exam(None, "3"), Output(tmp_path / "exam", engine=engine))
    texts = pages(tmp_path / "exam" / "exam.pdf")
    assert len(texts) <= 6
    assert "Answer 1a" not in " ".join(texts)
    assert "decimal places)" in " ".join(texts)
    assert not (tmp_path / "exam" / "boxes.json").exists()


@engines
@pytest.mark.parametrize("seed", ["63", "133"])
def test_a_default_paper_with_many_figures_is_at_most_six_pages_of_letter(engine, seed, tmp_path):
    generate_paper(plan_exam(None, seed), Output(tmp_path / "exam", engine=engine, page_size="letter"))
    assert len(pages(tmp_path / "exam" / "exam.pdf")) <= 6


@engines
@pytest.mark.parametrize("layout", ["booklet", "compact"])
@pytest.mark.parametrize("opening", [1, 400])
def test_every_page_with_a_part_has_that_questions_givens(engine, layout, opening):
    def question(number):
        box = AnswerBox("number", "a number", 3 + number)
        parts = tuple(
            PartView(f"{number}{x}", 1, parse_blocks(f"Ask{number}. " + "More. " * 90), box=box) for x in "abcdefgh"
        )
        return QuestionView(
            number, "T", "t", parse_blocks("Words. " * opening + f"\n\n```values\n77{number}\n```"), parts
        )

    (result,) = typeset(
        [Document("exam", "T", "C", questions=tuple(map(question, range(1, 5))), layout=layout)], engine
    )
    for text in pages(result.pdf):
        assert set(re.findall(r"Ask(\d)", text)) <= set(re.findall(r"77(\d)", text))
    assert ", continued" in " ".join(pages(result.pdf))
    assert " ".join(pages(result.pdf)).count("Ask") == 32


@engines
@pytest.mark.parametrize("place", ["body", "text", "prompt"])
def test_a_long_table_repeats_its_heading_and_loses_no_row(engine, place):
    table = parse_blocks("|Heading|b|\n|-|-|\n" + "|entry|x|\n" * 130)
    blocks = dict.fromkeys(["body", "text", "prompt"], parse_blocks("Words.")) | {place: table}
    part = PartView("1a", 1, blocks["prompt"], box=AnswerBox("number", "a number", 1))
    question = QuestionView(1, "T", "t", blocks["text"], (part,))
    (result,) = typeset([Document("exam", "T", "C", body=blocks["body"], questions=(question,))], engine)
    texts = pages(result.pdf)
    assert [text.count("Heading") for text in texts] == [int("entry" in text) for text in texts]
    assert " ".join(texts).count("entry") == 130
    assert max(text.count("entry") for text in texts) < 60


@engines
@pytest.mark.parametrize("large_print", [False, True])
def test_values_after_a_long_table_are_repeated_and_every_further_page_names_its_question(engine, large_print):
    text = parse_blocks("|a|b|\n|-|-|\n" + "|entry|x|\n" * 60 + "\n```values\nk = 7731\n```")
    boxes = [AnswerBox("number", "a number", lines) for lines in (12, 12, 12, 12, 25)]
    prompts = ["Ask."] * 4 + ["Last.\n\n" * (2 if large_print else 7)]
    parts = tuple(
        PartView(f"1{x}", 1, parse_blocks(ask), box=box) for x, ask, box in zip("abcde", prompts, boxes, strict=True)
    )
    paper = Document("exam", "T", "C", questions=(QuestionView(1, "T", "t", text, parts),), large_print=large_print)
    texts = pages(pdf := typeset([paper], engine)[0].pdf)
    assert all(text.count("7731") == 1 for text in texts if "Ask" in text)
    assert "Question 1, continued" in texts[-1]
    assert (
        letter_height(pdf, len(texts) - 1, "Question 1, cont") > 14
    ) == large_print  # a Q is nine tenths of the type's size


@engines
def test_a_wrapped_tables_columns_stay_apart_in_large_print(engine):
    table = parse_blocks("|Day|Reading|Remark|\n|-|-|-|\n|1|2|" + "Some long remark. " * 8 + "|")
    (result,) = typeset([Document("exam", "T", "C", body=table, large_print=True)], engine)
    text = pypdfium2.PdfDocument(result.pdf)[0].get_textpage()
    day, reading = (text.search(word, match_case=True).get_next()[0] for word in ("Day", "Reading"))
    assert text.get_charbox(reading)[0] - text.get_charbox(day + 2)[2] > 10


@engines
def test_one_papers_layout_does_not_reach_the_next(engine, tmp_path):
    (tmp_path / "title.tex").write_text(
        r'<% if document.title == "big" %>\LARGE\color{red}<% endif %>', encoding="utf-8"
    )
    (tmp_path / "title.typ").write_text(
        '<% if document.title == "big" %>#set text(20pt)<% endif %>\n', encoding="utf-8"
    )
    plain = Document("exam", "plain", "C", body=parse_blocks("Words."))
    results = typeset([plain, replace(plain, title="big"), plain, replace(plain, title="big")], engine, tmp_path)
    before, big, after, _ = (pypdfium2.PdfDocument(result.pdf)[0].render().to_numpy().tobytes() for result in results)
    assert before == after != big


@pytest.mark.parametrize(
    ("macros", "title", "is_slow"),
    [
        ("", r"<% if document.title == 'big' %>\global\def\QRule#1{Leaked}<% endif %>\QRule{1pt}", True),
        (r"\def\seen{}\def\see{\seen\gdef\seen{Again}}", r"\see", True),
        ("", r"\newcounter{sheet}\stepcounter{sheet}\thesheet", True),
        (r"\newcounter{sheet}\setcounter{sheet}{4}", r"\stepcounter{sheet}\thesheet", False),
        ((Path(qgen.__file__).parent / "render/layouts/macros.tex").read_text(encoding="utf-8"), "Title", False),
    ],
    ids=["global", "in a macro", "allocation", "counter", "a copy of the built-in macros"],
)
def test_a_paper_in_a_batch_is_as_it_is_alone_whatever_a_layout_sets_globally(tmp_path, macros, title, is_slow):
    (tmp_path / "macros.tex").write_text(macros, encoding="utf-8")
    (tmp_path / "title.tex").write_text(title + "\n", encoding="utf-8")
    plain = Document("exam", "plain", "C", body=parse_blocks("Words."))
    _, second = typeset([replace(plain, title="big"), plain], "latex", tmp_path)
    assert pages(second.pdf) == pages(typeset([plain], "latex", tmp_path)[0].pdf)
    assert any("typeset alone" in note for note in second.notes) == is_slow


@engines
def test_in_large_print_a_row_of_formulas_wraps_and_does_not_shrink(engine):
    text = parse_blocks("$$" + r" \qquad ".join([r"h_t = \tanh(W h_{t-1} + b),"] * 4) + "$$")
    question = QuestionView(1, "T", "t", text, (PartView("1a", 1, parse_blocks("Ask.")),))
    (result,) = typeset([Document("exam", "T", "C", questions=(question,), large_print=True)], engine)
    assert result.overflows == ()
    assert pages(result.pdf)[0].count("tanh") == 4


@engines
@pytest.mark.parametrize("remark", ["x", "A long remark. " * 12], ids=["natural", "wrapped"])
def test_a_tables_columns_are_aligned_as_its_markdown_says(engine, remark):
    table = parse_blocks(f"|a|b|c|d|\n|-|--:|:-:|-|\n|111|222|333|{remark}|\n|4|5|6|x|")
    text = pypdfium2.PdfDocument(typeset([Document("exam", "T", "C", body=table)], engine)[0].pdf)[0].get_textpage()

    def left(word, offset=0):
        return text.get_charbox(text.search(word, match_whole_word=True).get_next()[0] + offset, loose=True)[0]

    assert [left("4"), left("5"), left("6")] == pytest.approx([left("111"), left("222", 2), left("333", 1)], abs=0.3)


def long_question(rows, **part):
    text = parse_blocks("|Heading|b|\n|-|-|\n" + "|entry|x|\n" * rows)
    return QuestionView(1, "T", "t", text, (PartView("1a", 1, parse_blocks("Ask."), **part),))


@engines
def test_a_part_that_a_long_table_pushes_overleaf_takes_rows_along_or_names_its_question(engine):
    box = AnswerBox("number", "a number", 12)
    papers = [Document("exam", "T", "C", questions=(long_question(rows, box=box),)) for rows in range(56, 104, 8)]
    lasts = [pages(result.pdf)[-1] for result in typeset(papers, engine)]
    assert all("entry" in text or "Question 1, continued" in text for text in lasts)


@engines
def test_solutions_start_under_their_title_though_a_question_is_longer_than_a_page(engine):
    (result,) = typeset([Document("solutions", "T", "C", questions=(long_question(70),))], engine)
    assert "entry" in pages(result.pdf)[0]


@engines
def test_a_long_title_and_name_keep_a_classs_header_where_a_printer_reaches(course, engine):
    Path("question_banks/final.yaml").write_text(BANK.replace("Final", "General chemistry and more " * 3), "utf-8")
    students = [Student("s1234567", "", "", "María José Fernández de la Peña y Ordóñez")]
    generate_class(plan_exam("final", "1"), students, None, Output(Path("exam"), engine=engine))
    page = pypdfium2.PdfDocument("exam/handout/s1234567.pdf")[1]
    text = page.get_textpage()
    header = text.get_text_bounded(bottom=page.get_height() - 22 * 72 / 25.4, right=page.get_width() / 2)
    assert "s1234567" in header
    assert len(header.strip().splitlines()) == 2


@engines
def test_an_answer_sheet_that_is_handed_in_alone_asks_for_a_name_if_none_is_printed(course, engine):
    qgen.generate("final", output="exam", copies=1, layout="compact", engine=engine)
    assert any("Answer sheet Name Student id 001" in text for text in pages("exam/handout/001.pdf"))

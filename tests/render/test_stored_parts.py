import pypdfium2
from msgspec.structs import replace

from qgen.document.markdown import parse_blocks
from qgen.document.paper import AnswerBox, BubbleRows, Document, PartView, QuestionView
from qgen.render.pdf.latex import latex_batch, latex_source
from qgen.render.pdf.typesetter import typeset

PART = PartView(
    "1a", 2, parse_blocks("Which is $x_1$?"), box=AnswerBox("choice", "a letter", 2, divided=BubbleRows(("A", "B")))
)


def paper(part=PART, lines=1, **fields):
    question = QuestionView(1, "Title", "own", parse_blocks("Some text.\n\n" * lines), (part,))
    return replace(
        Document("exam", "T", "2345-6789", student_id="7", questions=(question,), is_for_class=True), **fields
    )


def pictures(result):
    return [page.render(grayscale=True).to_numpy().tobytes() for page in pypdfium2.PdfDocument(result.pdf)]


def test_a_paper_is_the_same_in_a_batch_as_alone():
    papers = [
        paper(),
        paper(lines=4),
        paper(large_print=True),
        paper(layout="compact"),
        paper(is_for_class=False),
        paper(replace(PART, marks=3)),
        paper(replace(PART, box=replace(PART.box, work_lines=6))),
    ]
    assert latex_batch(papers, None)[0].count("Which is") == len(papers) - 1
    for document, in_batch in zip(papers, typeset(papers, "latex"), strict=True):
        (alone,) = typeset([document], "latex")
        assert (pictures(in_batch), in_batch.boxes) == (pictures(alone), alone.boxes)


def test_every_part_is_written_out_in_a_source_to_read_and_under_a_courses_layout(tmp_path):
    (tmp_path / "title.tex").write_text("", encoding="utf-8")
    assert latex_source([paper()] * 2).count("Which is") == 2
    assert latex_batch([paper()] * 2, tmp_path)[0].count("Which is") == 2

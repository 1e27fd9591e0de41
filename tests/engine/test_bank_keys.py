"""What a bank says about the whole paper reaches the key, or is refused."""

import io
import json
from base64 import b64decode

import pytest
from PIL import Image as pillow

from qgen.authoring.library import Library
from qgen.engine.draw.cover import cover_of
from qgen.engine.draw.papers import choose_slots, draw_paper
from qgen.engine.key.key_format import encode_key
from qgen.engine.key.record import Exam
from qgen.errors import QgenError

ONE = "questions: [gru/blend]\n"
SECTION = (
    "sections:\n  - title: A\n    answer_any: {}\n    questions:\n      - {{template: gru/blend, marks: 4, pick: 2}}\n"
)


@pytest.fixture
def drawn(tmp_path):
    def draw(text):
        (tmp_path / "course/images").mkdir(parents=True)
        (tmp_path / "course/question_banks").mkdir()
        for name in ("course/images/logo.png", "outside.png"):
            pillow.new("RGB", (600, 200), "navy").save(tmp_path / name)
        (tmp_path / "course/images/notes.png").write_text("no picture")
        (tmp_path / "course/question_banks/b.yaml").write_text(text)
        library = Library([tmp_path / "course"])
        bank = library.bank("b")
        return cover_of(bank), draw_paper(choose_slots(bank, library, "1"), "1")

    return draw


def test_the_key_holds_the_logo(drawn):
    cover, paper = drawn(ONE + "logo: logo.png")
    key = json.loads(encode_key(Exam(cover, Library().scheme("standard"), "1", (paper,))))
    (stored,) = key["images"].values()
    assert pillow.open(io.BytesIO(b64decode(stored))).getcolors() == [(600 * 200, (0, 0, 128))]


def test_only_the_questions_to_answer_count_towards_the_total(drawn):
    _, paper = drawn(SECTION.format(1))
    assert (len(paper.questions), paper.marks) == (2, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ONE + "logo: ../../outside.png", "outside the course"),
        (ONE + "logo: notes.png", "not a PNG"),
        (ONE + "formula_sheet: $a + b", "not closed"),
        (SECTION.format(3), "more than this section's 2"),
        (SECTION.format(1) + "      - {template: gru/blend, marks: 5}\n", "the same `marks`"),
    ],
)
def test_a_faulty_bank_is_refused(drawn, text, cause):
    with pytest.raises(QgenError, match=cause):
        drawn(text)

"""A class is marked in batches, with much cached between sheets. None of that may change a mark or a word."""

from random import Random

from qgen.answers.sheet.parsing import TypedAnswer
from qgen.engine.draw.papers import assemble
from qgen.grading.marking import mark_paper, mark_papers
from qgen.simulation.students import simulated_answers
from tests.support import trials


def test_a_sheet_earns_the_same_alone_and_among_others_in_any_order():
    rng, scheme = Random(1), trials.LIBRARY.scheme("standard")
    drawn = [trials.papers(template, 4) for template in ("params/stack", "bptt/scalar", "outputs/regression")]
    rows = [[paper.questions[0] for paper in row] for row in zip(*drawn, strict=True)]
    papers = [assemble(rng.sample(row, rng.randint(2, 3))) for row in rows * 5]
    sheets = [
        (paper, {label: TypedAnswer(text, 1) for label, text in simulated_answers(paper, 0.5, rng).items()})
        for paper in papers
    ]
    alone = [mark_paper(paper, answers, scheme) for paper, answers in sheets]
    assert any(part.slip for result in alone for part in result.parts)
    assert mark_papers(sheets, scheme) == alone
    assert mark_papers(sheets[::-1], scheme) == alone[::-1]
